"""House rules."""

from collections.abc import Mapping
from enum import Enum
from typing import Final, TypeVar

import attrs

from monopol_rules.bid.cards import Card, Color
from monopol_rules.core import values
from monopol_rules.core.errors import InvalidRules
from monopol_rules.core.immutable import FrozenDict, Immutable

K = TypeVar("K", bound=Enum)

MAX_COPIES: Final = 200
MAX_SET_SIZE: Final = 50
MAX_SETS_TO_WIN: Final = 500
MAX_STARTING_HAND: Final = 500
MAX_OVERTIME_LAPS: Final = 1_000

# The totals, 50 money cards and 32 action cards, are known. This split of them is assumed (B1).
_DECK: Final = {card: 10 if card.money else 8 for card in Card}
_SET_SIZES: Final = dict.fromkeys(Color, 3) | {
    Color.BROWN: 2,
    Color.DARK_BLUE: 2,
    Color.RAILROAD: 4,
    Color.UTILITY: 2,
}


def _counts(
    name: str, given: Mapping[K, int], usual: dict[K, int], low: int, high: int
) -> Mapping[K, int]:
    kind = type(next(iter(usual)))
    if not isinstance(given, Mapping):
        raise InvalidRules(
            f"{name} must be a mapping from {kind.__name__} to a count, not {values.brief(given)}"
        )
    if not given:
        raise InvalidRules(f"{name} is empty; leave it out to get the usual counts")
    counts = dict(usual)
    for key, count in given.items():
        if type(key) is not kind:
            raise InvalidRules(
                f"a key of {name} must be a {kind.__name__}, not {values.brief(key)}"
            )
        counts[key] = values.rule_number(f"{name}[{key!r}]", count, low, high)
    return FrozenDict(counts)


def _deck(value: Mapping[Card, int]) -> Mapping[Card, int]:
    deck = _counts("deck", value, _DECK, 0, MAX_COPIES)
    if not any(count for card, count in deck.items() if card.money):
        raise InvalidRules("deck has no money cards, so no property could ever be won")
    return deck


def _set_sizes(value: Mapping[Color, int]) -> Mapping[Color, int]:
    return _counts("set_sizes", value, _SET_SIZES, 1, MAX_SET_SIZE)


def _sets_to_win(value: int) -> int:
    return values.rule_number("sets_to_win", value, 1, MAX_SETS_TO_WIN)


def _starting_hand(value: int) -> int:
    return values.rule_number("starting_hand", value, 0, MAX_STARTING_HAND)


def _losers_keep_bids(value: bool) -> bool:
    return values.rule_switch("losers_keep_bids", value)


def _overtime_laps(value: int) -> int:
    return values.rule_number("overtime_laps", value, 0, MAX_OVERTIME_LAPS)


@attrs.frozen(kw_only=True)
class Rules(Immutable):
    """House rules for Monopol Bid. The defaults are the rulebook's game.

    A card or color that `deck` or `set_sizes` leaves out keeps its usual count. `None` lifts
    `round_limit` or `max_offers`; `max_offers=0` turns trading off. With `manual_chance`, the
    game waits for each `DealCard` and `TurnProperty`.
    """

    sets_to_win: int = attrs.field(default=3, converter=_sets_to_win)
    starting_hand: int = attrs.field(default=5, converter=_starting_hand)
    deck: Mapping[Card, int] = attrs.field(default=FrozenDict(_DECK), converter=_deck)
    set_sizes: Mapping[Color, int] = attrs.field(
        default=FrozenDict(_SET_SIZES), converter=_set_sizes
    )
    losers_keep_bids: bool = attrs.field(default=False, converter=_losers_keep_bids)
    overtime_laps: int = attrs.field(default=3, converter=_overtime_laps)
    round_limit: int | None = attrs.field(default=500, converter=values.as_round_limit)
    max_offers: int | None = attrs.field(default=3, converter=values.as_max_offers)
    manual_chance: bool = attrs.field(default=False, converter=values.as_manual_chance)


def all_of(counts: Mapping[K, int]) -> tuple[K, ...]:
    """Every card of a `deck`, or every property of `set_sizes`, in order."""
    cards: list[K] = []
    for kind, count in counts.items():
        cards += [kind] * count
    return tuple(cards)
