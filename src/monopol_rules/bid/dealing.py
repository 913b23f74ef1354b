"""The opening deal, and drawing cards (B2, B3)."""

from bisect import insort
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from monopol_rules.bid import refusals
from monopol_rules.bid.actions import DealCard
from monopol_rules.bid.cards import Card, added, removed
from monopol_rules.bid.events import (
    CardDrawn,
    DiscardsShuffled,
    DrawsMissed,
    HandFull,
    HandRedealt,
    RoundStarted,
)
from monopol_rules.bid.options import DECK_TOO_SMALL, Rules, all_of
from monopol_rules.bid.phases import HOST_TURN, CardsDue, Dealing, Drawing, Redealing
from monopol_rules.bid.state import Draft, State, Table, hand_of
from monopol_rules.core.chance import draw_below, take_at_random
from monopol_rules.core.errors import Violation
from monopol_rules.core.immutable import replaced, reused
from monopol_rules.core.seats import still_in_from

_Seats = tuple[int, ...]


def set_up(players: int, rules: Rules, first: int, seed: int) -> Draft:
    cards = sum(rules.deck.values())
    if cards < players * rules.starting_hand:
        raise DECK_TOO_SMALL.of_rules(cards=cards, players=players, hand=rules.starting_hand)
    return bare_table(players, rules, first, seed)


def bare_table(players: int, rules: Rules, first: int, seed: int) -> Draft:
    return Draft(
        rules=rules,
        players=players,
        round=1,
        host=first,
        phase=HOST_TURN,
        hands=((),) * players,
        sets=((),) * players,
        draw_pile=all_of(rules.deck),
        discards=(),
        spent=(),
        unseen_properties=all_of(rules.set_sizes),
        under_pile=(),
        on_auction=None,
        sealed=(None,) * players,
        shown=((),) * players,
        overtime=0,
        offer=None,
        offers_used=(0,) * players,
        outcome=None,
        seed=seed,
        draws=0,
    )


def deal_hands(draft: Draft) -> None:
    _go_on(draft, Dealing, still_in_from(draft.resigned, draft.host) * draft.rules.starting_hand)


def _redeal(draft: Draft) -> None:
    """B2, `redeal_without_money`: show, discard and redeal each hand with no money, once."""
    seats = []
    for seat in still_in_from(draft.resigned, draft.host):
        hand = draft.hands[seat]
        if hand and not any(card.money for card in hand):
            draft.tell(HandRedealt, seat, hand)
            draft.discards = added(draft.discards, hand)
            draft.hands = replaced(draft.hands, seat, ())
            seats.append(seat)
    _go_on(draft, Redealing, tuple(seats) * draft.rules.starting_hand)


def start_round(draft: Draft) -> None:
    draft.tell(RoundStarted, draft.round, draft.host)
    draw(draft, still_in_from(draft.resigned, draft.host))


def draw(draft: Draft, due: tuple[int, ...]) -> None:
    """Deal a card to each seat in `due`. Then it is the host's turn."""
    if draft.rules.hand_limit is not None:
        due, full = within_hand_limit(draft, due)
        for seat in full:
            draft.tell(HandFull, seat)
    _go_on(draft, Drawing, due)


def hand_is_full(table: Table, player: int, *, more: int = 0) -> bool:
    """B3: whether the hand, with `more` cards, has reached the `hand_limit`."""
    limit = table.rules.hand_limit
    return limit is not None and len(hand_of(table, player)) + more >= limit


def within_hand_limit(game: State | Draft, due: _Seats) -> tuple[_Seats, _Seats]:
    """Split `due` into the draws that happen, and those that a full hand skips (B3, B7)."""
    drawn, full = list[int](), list[int]()
    for seat in due:
        (full if hand_is_full(game, seat, more=drawn.count(seat)) else drawn).append(seat)
    return tuple(drawn), tuple(full)


def go_on_without(draft: Draft, player: int) -> None:
    """B15: deal no more cards to a player who resigns."""
    assert isinstance(draft.phase, CardsDue)
    _go_on(draft, type(draft.phase), tuple([seat for seat in draft.phase.due if seat != player]))


def _go_on(draft: Draft, phase: type[CardsDue], due: _Seats) -> None:
    """Wait for the cards that are still to be dealt, or else move on from `phase`."""
    if due and not draft.draw_pile:  # B3
        if draft.discards:
            draft.tell(DiscardsShuffled, len(draft.discards))
            draft.draw_pile, draft.discards = draft.discards, ()
        else:
            draft.tell(DrawsMissed, due)
            due = ()
    if phase is Drawing:
        draft.phase = reused(Drawing, due) if due else HOST_TURN
    elif due:
        draft.phase = phase(due)
    elif phase is Dealing and draft.rules.redeal_without_money:
        _redeal(draft)
    else:
        start_round(draft)


def card_outcomes(state: State) -> Sequence[tuple[DealCard, Fraction]]:
    pile = state.draw_pile
    return tuple(
        (reused(DealCard, card), Fraction(count, len(pile)))
        for card, count in Counter(pile).items()
    )


def draw_card(game: State | Draft) -> DealCard:
    pile = game.draw_pile
    return reused(DealCard, pile[draw_below(len(pile), game.seed, game.draws)])


def check_deal(state: State, action: DealCard) -> Violation | None:
    if action.card not in state.draw_pile:
        return refusals.CARD_NOT_IN_PILE("B3", card=action.card)
    return None


def deal_card(draft: Draft, action: DealCard) -> None:
    draft.draw_pile = removed(draft.draw_pile, (action.card,))
    _hand_out(draft, draft.phase, [action.card])


def deal_all_due(draft: Draft) -> None:
    """A faster way to repeat `draw_card` and `deal_card` until the deal or the pile runs out."""
    phase: Any = draft.phase  # It is a `CardsDue`; an assert would be slow.
    pile = [*draft.draw_pile]
    cards = take_at_random(pile, len(phase.due), draft.seed, draft.draws)
    draft.draws += len(cards)
    draft.draw_pile = tuple(pile)
    _hand_out(draft, phase, cards)


def _hand_out(draft: Draft, phase: Any, cards: list[Card]) -> None:
    hands, tell, due = [*draft.hands], draft.tell, phase.due
    for place, card in enumerate(cards):
        player = due[place]
        hand = [*hands[player]]
        insort(hand, card)
        hands[player] = tuple(hand)
        tell(CardDrawn, player, card)
    draft.hands = tuple(hands)
    _go_on(draft, type(phase), due[len(cards) :])
