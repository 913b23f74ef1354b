"""Who is likely to win a game of Monopol Bid.

A view tells one hand at most. For each other seat, the features count what a hand of its size
holds on average, given the cards that the viewer cannot see.
"""

from functools import lru_cache
from typing import Final, NamedTuple

from monopol_rules.bid import Bidding, Card, NopeWindow, PropertySet, State, View
from monopol_rules.bid.rounds import overtime_left
from monopol_rules.bid.secrets import face_up_cards
from monopol_rules.bid.state import in_game
from monopol_rules.bots import odds
from monopol_rules.bots.bid.bidding import purse
from monopol_rules.bots.bid.values import Goal, Tableau, goal_of, shortfalls, tableau_of
from monopol_rules.bots.bid.weights import WEIGHTS
from monopol_rules.core.immutable import by_identity

LOOKAHEAD: Final = 2
_CARDS_IN_A_NEW_SET: Final = 3
_FAR: Final = 6
_MOST_OF_A_CARD: Final = 8  # House rules can make hands far larger than any that was fitted.
_MOST_MONEY: Final = 80
_LARGEST_HAND: Final = 30
# In the last rounds before a round limit, the standing on points takes over (B14).
_ROUNDS_FOR_POINTS_TO_TELL: Final = 6
_SET_AT_THE_LIMIT: Final = 3.0
_PROPERTY_AT_THE_LIMIT: Final = 0.6

FEATURES: Final = (
    *("complete", "one_set_left", "one_short", "two_short", "properties", "wilds_laid"),
    *("cards_to_go", "nearness", "last_cards_in_pile", "other_cards_in_pile", "targets"),
    *("within_steals", "loose_cards", "leads"),
    *("hand_seen", "unseen_hand_size", "unseen_wilds", "unseen_steals", "unseen_nopes"),
    *("wilds", "steals", "nopes", "draw_twos", "money", "good_steals", "nearness_with_hand"),
    *("about_to_win", "cards_past_nopes", "waits_to_host", "needs_the_auction", "card_pending"),
    *("last_host", "hosts_before_last", "last_host_after_no_sale", "hosts_no_more"),
    *("leads_with_no_turn_left", "sets_behind", "last_host_one_set_left"),
    *("last_host_steals", "last_host_within_steals", "last_host_properties"),
    *("steals_that_tell", "wilds_that_tell", "nopes_that_tell", "steals_with_one_set_left"),
    *("hand_that_tells", "properties_while_wilds_are_held"),
)
"""The numbers that predict one seat's chances, in the order of `features`."""


class _Sets(NamedTuple):
    """What one seat's sets say, in the light of the others' and of the pile."""

    features: tuple[float, ...]
    to_go: int
    """How many more cards would win."""
    targets: float
    """How much the seat could gain by stealing."""
    within_steals: float
    """1 if one theft could win, 1/2 if it takes two, and so on."""
    complete: int
    properties: int
    lacks: dict[int, int]
    one_set_left: bool
    leads: bool
    behind: bool
    """It has fewer complete sets than another seat."""


class _Hand(NamedTuple):
    wilds: float
    steals: float
    nopes: float


def chances(table: State | View) -> list[float]:
    """By seat, the share of the win that it can expect in a game that is not over."""
    playing = in_game(table)
    strengths = odds.strengths(features(table), _weights(len(playing), *lateness(table)))
    limit = table.rules.round_limit
    if limit is not None and (time := (limit - table.round + 1) / _ROUNDS_FOR_POINTS_TO_TELL) < 1:
        for seat, own in enumerate(_sets_of(table)):
            points = _SET_AT_THE_LIMIT * own.complete + _PROPERTY_AT_THE_LIMIT * own.properties
            strengths[seat] = time * strengths[seat] + (1 - time) * points
    return odds.chances(strengths, playing)


def lateness(table: State | View) -> tuple[float, float]:
    """How far the auctions have come, and how far the rounds after them. Both go from 0 to 1."""
    sold = 1 - _pile_size(table) / sum(goal_of(table.rules).sizes)
    return sold * sold, table.overtime / max(table.overtime + overtime_left(table), 1)


@lru_cache(maxsize=1024)
def _weights(players: int, sold: float, overtime: float) -> list[float]:
    return [start + sold * late + overtime * end for start, late, end in WEIGHTS[players]]


def features(table: State | View) -> list[tuple[float, ...]]:
    phase, players, hands = table.phase, table.players, _hands(table)
    all_nopes = sum([hand.nopes for hand, _, _ in hands])
    all_wilds = sum([hand.wilds for hand, _, _ in hands])
    rounds_left = _pile_size(table) + (table.on_auction is not None) + overtime_left(table)
    pending = phase.play.player if isinstance(phase, NopeWindow) and not phase.cancelled else None
    by_seat = []
    for seat, sets in enumerate(_sets_of(table)):
        (wilds, steals, nopes), size, seen = hands[seat]
        waits = (seat - table.host) % players
        if not waits and isinstance(phase, Bidding):
            waits = players
        from_the_end = (table.host + rounds_left - 1 - seat) % players
        last_host = from_the_end == 0
        own: tuple[float, ...]
        if seen is None:
            own = (0, size, wilds, steals, nopes, 0, 0, 0, 0, 0, 0, 0, 0)
        else:
            good_steals = min(steals, sets.targets)
            nearness = 1 / (max(sets.to_go - wilds - good_steals, 0) + 1)
            draw_twos = min(seen.count(Card.DRAW_TWO), _MOST_OF_A_CARD)
            money = min(sum(purse(seen)), _MOST_MONEY)
            about_to_win = nearness == 1 and not waits
            own = (1, 0, 0, 0, 0, wilds, steals, nopes, draw_twos, money)
            own += (good_steals, nearness, about_to_win)
        lacking = sets.lacks.get(table.on_auction or 0, _FAR)
        by_seat.append(
            (
                *sets.features,
                *own,
                max(wilds + steals + 2 * nopes - all_nopes, 0),
                waits / players,
                (table.on_auction is not None) / (lacking * sets.to_go),
                (seat == pending) / sets.to_go,
                last_host,
                from_the_end == 1,
                from_the_end == players - 1,
                waits >= rounds_left,
                waits >= rounds_left and sets.leads,
                sets.behind,
                last_host and sets.one_set_left,
                last_host * steals,
                last_host * sets.within_steals,
                last_host * sets.properties,
                steals * sets.within_steals,
                wilds / sets.to_go,
                nopes / sets.to_go,
                steals * sets.one_set_left,
                size / sets.to_go,
                sets.properties * min(all_wilds, _MOST_OF_A_CARD),
            )
        )
    return by_seat


def _pile_size(table: State | View) -> int:
    if isinstance(table, View):
        return table.property_pile_size
    return len(table.unseen_properties) + len(table.under_pile)


def _hands(table: State | View) -> list[tuple[_Hand, int, tuple[Card, ...] | None]]:
    """By seat: its action cards, its number of cards, and the hand itself if it can be seen."""
    if isinstance(table, State):
        return [(_counted(hand), min(len(hand), _LARGEST_HAND), hand) for hand in table.hands]
    deck, seen = table.rules.deck, [*face_up_cards(table), *table.hand]
    unseen = max(table.draw_pile_size + sum(table.hand_sizes) - len(table.hand), 1)
    wild, steal, nope = [
        (deck[card] - seen.count(card)) / unseen for card in (Card.WILD, Card.STEAL, Card.NOPE)
    ]
    hands: list[tuple[_Hand, int, tuple[Card, ...] | None]] = []
    for seat, size in enumerate(table.hand_sizes):
        size = min(size, _LARGEST_HAND)
        if seat == table.viewer:
            hands.append((_counted(table.hand), size, table.hand))
        else:
            hands.append((_Hand(size * wild, size * steal, size * nope), size, None))
    return hands


@lru_cache(maxsize=4096)
def _counted(hand: tuple[Card, ...]) -> _Hand:
    cards = Card.WILD, Card.STEAL, Card.NOPE
    return _Hand(*[min(hand.count(card), _MOST_OF_A_CARD) for card in cards])


def _sets_of(table: State | View) -> list[_Sets]:
    key = goal_of(table.rules), tuple(map(tableau_of, table.sets))
    return _judge_sets(*key, tuple(map(_locked, table.sets)))


@by_identity
def _locked(sets: tuple[PropertySet, ...]) -> tuple[int, ...]:
    """The color of each real property in a complete set."""
    return tuple([own.color for own in sets if own.complete for _ in range(own.properties)])


@lru_cache(maxsize=1024)
def _judge_sets(
    goal: Goal, tableaus: tuple[Tableau, ...], locked: tuple[tuple[int, ...], ...]
) -> list[_Sets]:
    unsold, loose, loose_wilds = list(goal.sizes), [0] * len(goal.sizes), 0
    points = []
    for tableau, colors in zip(tableaus, locked, strict=True):
        properties = len(colors)
        for color in colors:
            unsold[color] -= 1
        for color, real, wilds in tableau.started:
            unsold[color] -= real
            loose[color] += real
            loose_wilds += wilds
            properties += real
        points.append((tableau.complete, properties))
    # What a seat with none of a color would have to steal for a whole set.
    whole_sets = [size for size, cards in zip(goal.sizes, loose, strict=True) if 0 < size <= cards]
    best, by_seat = max(points), []
    for tableau, (complete, properties) in zip(tableaus, points, strict=True):
        needed, nearest = max(goal.sets - complete, 1), shortfalls(goal, tableau)
        to_go = sum(nearest[:needed]) + _CARDS_IN_A_NEW_SET * max(needed - len(nearest), 0)
        lacks: dict[int, int] = {}
        steals = list(whole_sets)
        last_cards = other_cards = wilds_laid = own_loose = 0
        targets = 0.0
        for color, real, wilds in tableau.started:
            lacks[color] = lacking = goal.sizes[color] - real - wilds
            wilds_laid += wilds
            own_loose += real
            last_cards += unsold[color] * (lacking == 1)
            other_cards += unsold[color] * (lacking == 2)
            targets += (loose[color] > real) / lacking
            if loose[color] - real + loose_wilds - wilds >= lacking:
                steals.append(lacking)
        within_steals = 1 / sum(sorted(steals)[:needed]) if len(steals) >= needed else 0
        own = (complete, needed == 1, nearest.count(1), nearest.count(2), properties, wilds_laid)
        rest = (to_go, 1 / to_go, last_cards, other_cards, targets, within_steals, own_loose)
        leads = (complete, properties) == best
        standing = (needed == 1, leads, complete < best[0])
        facts = (to_go, targets, within_steals, complete, properties, lacks, *standing)
        by_seat.append(_Sets((*own, *rest, leads), *facts))
    return by_seat
