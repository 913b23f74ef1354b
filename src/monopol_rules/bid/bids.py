"""Every bid that a hand can make. Fifty money cards can make 161,051, so the list is lazy."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import cache, lru_cache
from math import prod

from monopol_rules.bid.actions import PlaceBid
from monopol_rules.bid.cards import MONEY_VALUES, Cards
from monopol_rules.core.immutable import recently_used
from monopol_rules.core.lazy import LazyActions


def money_counts(hand: tuple[int, ...]) -> list[int]:
    """How many cards of each value, from 1 to 5, a sorted hand holds."""
    counts, start = [], 0
    for value in MONEY_VALUES:
        stop = bisect_right(hand, value, start)
        counts.append(stop - start)
        start = stop
    return counts


@cache
def _runs_of(value: int, count: int) -> tuple[tuple[int, ...], ...]:
    """The ways to bid cards of one value: none, one, two and so on."""
    return tuple((value,) * taken for taken in range(count + 1))


class Bids(LazyActions[PlaceBid]):
    """All bids from one hand. Each digit of an index says how many cards of one value to bid.

    The lowest digit counts the ones. So the empty bid comes first, and bidding everything comes
    last.
    """

    __slots__ = ("_counts", "_digits", "_player")

    def __init__(self, player: int, hand: Cards) -> None:
        self._player = player
        self._counts = money_counts(hand)
        self._digits = [
            (count + 1, _runs_of(value, count))
            for value, count in zip(MONEY_VALUES, self._counts, strict=True)
            if count
        ]
        self._length = prod([base for base, _ in self._digits])

    def _at(self, index: int) -> PlaceBid:
        cards: tuple[int, ...] = ()
        for base, runs in self._digits:
            cards = runs[index % base] + cards
            index //= base
        return recently_used(PlaceBid, self._player, cards)

    def _find(self, action: object) -> int | None:
        if type(action) is not PlaceBid or action.player != self._player:
            return None
        rising = action.cards[::-1]
        if rising and not (rising[0] in MONEY_VALUES and rising[-1] in MONEY_VALUES):
            return None
        index, weight = 0, 1
        for taken, count in zip(money_counts(rising), self._counts, strict=True):
            if taken > count:
                return None
            index += taken * weight
            weight *= count + 1
        return index


@lru_cache(maxsize=4096)
def bids_from(player: int, money: Cards) -> Sequence[PlaceBid]:
    """Cached, as the same hands keep coming up. Up to four cards, the bids are a plain tuple."""
    bids = Bids(player, money)
    return bids if len(money) > 4 else tuple(bids)
