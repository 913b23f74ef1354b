"""The cards (B1), and a set of properties."""

from bisect import bisect_left, insort
from collections.abc import Iterable
from enum import IntEnum
from typing import Final, TypeVar

import attrs


class _Named(IntEnum):
    """Ordered like numbers, but shown by name."""

    def __repr__(self) -> str:
        return f"{type(self).__name__}.{self.name}"

    def __format__(self, format_spec: str) -> str:
        return format(str(self), format_spec)


class Card(_Named):
    """A card of the draw pile. A money card equals its value: `Card.MONEY_3 == 3`."""

    MONEY_1 = 1
    MONEY_2 = 2
    MONEY_3 = 3
    MONEY_4 = 4
    MONEY_5 = 5
    STEAL = 6
    DRAW_TWO = 7
    WILD = 8
    NOPE = 9

    @property
    def money(self) -> int:
        """What the card is worth in a bid: 0 for an action card."""
        return int(self) if self in MONEY_VALUES else 0

    def __str__(self) -> str:
        return _ACTION_CARD_NAMES.get(self) or f"${int(self)}"


class Color(_Named):
    """One of the ten sets of properties, in the board game's order."""

    BROWN = 1
    LIGHT_BLUE = 2
    PINK = 3
    ORANGE = 4
    RED = 5
    YELLOW = 6
    GREEN = 7
    DARK_BLUE = 8
    RAILROAD = 9
    UTILITY = 10

    def __str__(self) -> str:
        return self.name.lower().replace("_", " ")


@attrs.frozen
class PropertySet:
    """One player's set of a `color`: the number of real `properties`, and of `wilds` on them.

    A `complete` set is locked (B11).
    """

    color: Color
    properties: int
    wilds: int = 0
    complete: bool = False


MONEY_VALUES: Final = (1, 2, 3, 4, 5)
MONEY_CARD: Final = {value: Card(value) for value in MONEY_VALUES}
STEAL: Final = Card.STEAL
DRAW_TWO: Final = Card.DRAW_TWO
WILD: Final = Card.WILD
NOPE: Final = Card.NOPE
_ACTION_CARD_NAMES: Final = {STEAL: "Steal!", DRAW_TWO: "+2", WILD: "Wild!", NOPE: "Nope!"}

_Kind = TypeVar("_Kind", Card, Color)

Cards = tuple[Card, ...]
"""A hand or a pile. It is always sorted, so that its order reveals nothing."""


def added(cards: Cards, more: Iterable[Card]) -> Cards:
    changed = [*cards]
    for card in more:
        insort(changed, card)
    return tuple(changed)


def removed(cards: tuple[_Kind, ...], fewer: Iterable[int]) -> tuple[_Kind, ...]:
    """`cards` without `fewer`, all of which must be in it."""
    changed = list(cards)
    for card in fewer:
        del changed[bisect_left(changed, card)]
    return tuple(changed)


def money_cards(values: Iterable[int]) -> Iterable[Card]:
    return map(MONEY_CARD.__getitem__, values)
