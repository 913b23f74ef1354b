"""What is true of every state that the rules allow."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import chain, pairwise
from typing import Any

from monopol_rules.bid import action_cards, auction, dealing, rounds
from monopol_rules.bid.actions import Play
from monopol_rules.bid.cards import MONEY_VALUES, NOPE, Card, Color, PropertySet
from monopol_rules.bid.options import Ties
from monopol_rules.bid.phases import (
    Bidding,
    CardsDue,
    Dealing,
    Drawing,
    HostTurn,
    NopeWindow,
    Redealing,
    TurningProperty,
)
from monopol_rules.bid.refusals import NOUNS
from monopol_rules.bid.secrets import face_up_cards, seen_properties
from monopol_rules.bid.sets import open_sets, set_order
from monopol_rules.bid.state import State, View, in_game
from monopol_rules.core.errors import InvalidState
from monopol_rules.core.invariants import (
    GAME_WOULD_BE_OVER,
    OUT_BUT_HOLDING,
    require,
    require_number,
    require_numbers,
    require_row,
    require_seats,
    require_tuple_of,
)
from monopol_rules.core.outcome import Ending, Outcome
from monopol_rules.core.refusals import Refusal
from monopol_rules.core.seats import still_in_from

# These two leave out the total, since it would reveal cards in other hands.
TOO_MANY_CARDS = Refusal(
    "too_many_cards", "That is too many: the game has only {limit} × {card:card}", nouns=NOUNS
)
TOO_MANY_PROPERTIES = Refusal(
    "too_many_properties",
    "That is too many: the game has only {limit} for {color:set}",
    nouns=NOUNS,
)
SET_TOO_LARGE = Refusal(
    "set_too_large", "{color:set} has room for {limit} cards, not {have}", nouns=NOUNS
)


def validate(state: State) -> None:
    require_number("host", state.host, 0, state.players - 1)
    _validate_piles(state)
    require_row("sets", state.sets, state.players)
    for seat in range(state.players):
        validate_sets(state.sets[seat], state.rules.set_sizes)
    _validate_bids(state)
    _validate_resigned(state)
    cards = chain(state.draw_pile, face_up_cards(state), *state.hands)
    _require_all_there(cards, state.rules.deck)
    properties = chain(state.unseen_properties, seen_properties(state))
    _require_all_there(properties, state.rules.set_sizes)
    _validate_overtime(state)
    if state.outcome is None:
        _validate_phase(state)
    _validate_outcome(state)


def validate_counts(view: View) -> None:
    """Check that a view's cards add up to the game's, so that the unseen ones can be dealt."""
    require_row("sets", view.sets, view.players)
    require_row("shown", view.shown, view.players)
    require_numbers("hand_sizes", view.hand_sizes, view.players)
    for sets, shown in zip(view.sets, view.shown, strict=True):
        validate_sets(sets, view.rules.set_sizes)
        _require_money("a shown bid", shown)
    if isinstance(view.phase, Bidding):
        require_seats("bidders", view.phase.bidders, view.players)
    face_up = face_up_cards(view)
    require(
        Counter([*face_up, *view.hand]) <= Counter(view.rules.deck)
        and Counter(seen_properties(view)) <= Counter(view.rules.set_sizes),
        "it shows more cards of one kind than the game has (B1)",
    )
    require(view.viewer is not None or not view.hand, "a spectator has no hand")
    require(
        (view.viewer is None or len(view.hand) == view.hand_sizes[view.viewer])
        and len(face_up) + sum(view.hand_sizes) <= sum(view.rules.deck.values()),
        "hand_sizes does not fit the rest",
    )


def _require_sorted(name: str, cards: Any, kind: type) -> None:
    require_tuple_of(name, cards, kind)
    if list(cards) != sorted(cards):
        raise InvalidState(f"{name} must be sorted")


def _validate_piles(state: State) -> None:
    require_row("hands", state.hands, state.players)
    for hand in state.hands:
        _require_sorted("a hand", hand, Card)
    _require_sorted("draw_pile", state.draw_pile, Card)
    _require_sorted("discards", state.discards, Card)
    _require_sorted("spent", state.spent, Card)
    require(not any(card.money for card in state.spent), "only action cards are spent (B4)")
    _require_sorted("unseen_properties", state.unseen_properties, Color)
    require_tuple_of("under_pile", state.under_pile, Color)
    require(
        state.on_auction is None or type(state.on_auction) is Color, "on_auction must be a Color"
    )


def validate_sets(sets: tuple[PropertySet, ...], set_sizes: Mapping[Color, int]) -> None:
    require_tuple_of("a player's sets", sets, PropertySet)
    for group in sets:
        require(type(group.color) is Color, "a set's color must be a Color")
        require_number("a set's properties", group.properties)
        require_number("a set's wilds", group.wilds)
        require(group.properties, "a set holds at least one real property (B9)")
        cards, size = group.properties + group.wilds, set_sizes[group.color]
        if cards > size:
            raise SET_TOO_LARGE.of_state("B11", color=group.color, limit=size, have=cards)
        require(
            group.complete is (cards == size), "a set is complete exactly when it is full (B11)"
        )
    require(list(sets) == sorted(sets, key=set_order), "sets must be sorted by color")
    started = [group.color for group in sets if not group.complete]
    require(len(started) == len(set(started)), "a player has one incomplete set of a color (B11)")


def _require_all_there(found: Iterable[int], counts: Mapping[Any, int]) -> None:
    seen = Counter(found)
    for kind, count in counts.items():
        if seen[kind] != count:
            raise InvalidState(
                f"every card is accounted for: the game has {count} of {kind!r}, "
                f"not {seen[kind]} (B1)"
            )


def _require_money(name: str, cards: tuple[int, ...]) -> None:
    require_tuple_of(name, cards, int)
    if not set(cards).issubset(MONEY_VALUES) or list(cards) != sorted(cards, reverse=True):
        raise InvalidState(f"{name} must be money values from 1 to 5, the highest first")


def _validate_bids(state: State) -> None:
    require_row("sealed", state.sealed, state.players)
    require_row("shown", state.shown, state.players)
    for hand, sealed, shown in zip(state.hands, state.sealed, state.shown, strict=True):
        _require_money("a shown bid", shown)
        if sealed is not None:
            _require_money("a sealed bid", sealed)
            require(not Counter(sealed) - Counter(hand), "a sealed bid is still in the hand (B5)")
    if state.on_auction is None:
        require(
            not any(state.shown) and set(state.sealed) == {None},
            "there are no bids without a property on auction (B5)",
        )


def _validate_resigned(state: State) -> None:
    require(in_game(state), "at least one player is left (B15)")
    for seat, out in enumerate(state.resigned):
        bids = state.shown[seat] or state.sealed[seat] is not None
        if out and (state.hands[seat] or bids or open_sets(state, seat)):
            raise OUT_BUT_HOLDING.of_state("B15", seat=seat)
    if isinstance(state.phase, HostTurn):
        require(not state.resigned[state.host], "a resigned player is not asked as host (B15)")


def _validate_overtime(state: State) -> None:
    require_number("overtime", state.overtime, 0, state.rules.overtime_laps * state.players)
    if rounds.in_overtime(state):
        require(
            state.outcome is not None or rounds.overtime_left(state),
            "the game would be over already: no property or overtime is left (B14)",
        )
    elif not any(state.resigned):  # Their properties go back to the pile, in overtime too (B15).
        require(state.overtime == 0, "overtime begins only when no property is left (B14)")


def _validate_phase(state: State) -> None:
    phase = state.phase
    require(
        isinstance(phase, Bidding) == (state.on_auction is not None),
        "a property is on auction exactly during the bidding (B5)",
    )
    if not isinstance(phase, HostTurn | NopeWindow | Drawing):
        require(not state.spent, "spent cards join the discards when the auction starts (B4)")
    if isinstance(phase, CardsDue):
        _validate_cards_due(state, phase)
    elif isinstance(phase, TurningProperty):
        require(state.unseen_properties, "the table turns up only an unseen property (B5)")
    elif isinstance(phase, NopeWindow):
        _validate_window(state, phase)
    elif isinstance(phase, Bidding):
        _validate_bidding(state, phase)


def _validate_cards_due(state: State, phase: CardsDue) -> None:
    due, everyone = phase.due, still_in_from(state.resigned, state.host)
    require_tuple_of("due", due, int)
    if isinstance(phase, Drawing):
        orders = [everyone, (state.host, state.host) if state.host in everyone else ()]
        tails = [order[start:] for order in orders for start in range(len(order))]
        fits = due in [dealing.within_hand_limit(state, tail)[0] for tail in tails]
    else:
        dealt_to = [seat for seat in everyone if type(phase) is Dealing or seat in due]
        fits = (tuple(dealt_to) * state.rules.starting_hand)[-len(due) :] == due
    require(
        due and fits,
        "cards are due up the seats from the host, or to the host for a +2 (B2, B3, B7)",
    )
    if isinstance(phase, Redealing):
        require(state.rules.redeal_without_money, "these rules deal no hand again (B2)")
    needed = len(due) if type(phase) is Dealing else 1
    require(len(state.draw_pile) >= needed, "the draw pile holds the card that is due (B3)")


def _require_seat_order(name: str, seats: tuple[int, ...], players: int) -> None:
    require_seats(name, seats, players)
    require(list(seats) == sorted(seats), f"{name} must be in seat order")


def _validate_window(state: State, window: NopeWindow) -> None:
    play = window.play
    require(isinstance(play, Play) and play.player == state.host, "only the host plays cards (B4)")
    victim = getattr(play, "victim", play.player)
    is_void = 0 <= victim < state.players and action_cards.is_void(state, play)
    violation = None if is_void else action_cards.check_target(state, play)
    require(violation is None, f"the pending card has no legal target: {violation}")
    require_tuple_of("nopes", window.nopes, int)
    for seat in window.nopes:
        require_number("a seat in nopes", seat, 0, state.players - 1)
    played_by = (play.player, *window.nopes)
    require(all(a != b for a, b in pairwise(played_by)), "nobody nopes their own card (B10)")
    _require_seat_order("waiting", window.waiting, state.players)
    require(set(window.waiting) <= set(in_game(state)), "a resigned player is not asked (B15)")
    require(played_by[-1] not in window.waiting, "nobody answers their own card (B10)")
    require(
        play.card in state.spent and state.spent.count(NOPE) >= len(window.nopes),
        "the pending card and its Nopes lie among the spent cards (B4)",
    )


def _validate_bidding(state: State, bidding: Bidding) -> None:
    _require_seat_order("bidders", bidding.bidders, state.players)
    _require_seat_order("waiting", bidding.waiting, state.players)
    require_number("ties", bidding.ties)
    have_sealed = [seat for seat, cards in enumerate(state.sealed) if cards is not None]
    require(
        sorted([*have_sealed, *bidding.waiting]) == list(bidding.bidders),
        "each bidder has either sealed a bid or is waited for (B5)",
    )
    totals = auction.bid_totals(state)
    leaders = tuple(seat for seat in in_game(state) if totals[seat] == max(totals))
    rule = state.rules.ties
    require(
        bidding.bidders == leaders
        and (len(leaders) > 1 or any(state.resigned))
        and any(totals) == (bidding.ties > 0 and rule is Ties.ADD),
        "everyone bids at first, and after a tie only those who tied (B6)",
    )
    require(
        rule is Ties.ADD or bidding.ties < (auction.MOST_TIES if rule is Ties.AGAIN else 1),
        "so many ties would have sent the property under the pile (B6)",
    )


def _validate_outcome(state: State) -> None:
    if len(left := in_game(state)) == 1:
        expected, clause = Outcome(left, Ending.LAST_STANDING), "B15"
    elif winners := rounds.winners_by_sets(state):
        expected, clause = Outcome(winners, Ending.THREE_SETS), "B13"
    elif state.outcome is None:
        return
    else:
        exhausted = rounds.in_overtime(state) and not rounds.overtime_left(state)
        reason = Ending.PROPERTIES_EXHAUSTED if exhausted else Ending.TIME
        expected, clause = Outcome(rounds.winners_on_points(state), reason), "B14"
    if state.outcome is None:
        raise GAME_WOULD_BE_OVER.of_state(clause)
    require(state.outcome == expected, f"the outcome of this position is {expected} ({clause})")
