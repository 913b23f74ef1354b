"""Every bid that a hand can make. Fifty money cards can make 161,051, so the list is lazy."""

from bisect import bisect_right

from monopol_rules.bid.actions import PlaceBid
from monopol_rules.bid.cards import MONEY_VALUES, Cards
from monopol_rules.core.lazy import LazyActions


def money_counts(hand: tuple[int, ...]) -> list[int]:
    """How many cards of each value, from 1 to 5, a sorted hand holds."""
    counts, start = [], 0
    for value in MONEY_VALUES:
        stop = bisect_right(hand, value, start)
        counts.append(stop - start)
        start = stop
    return counts


def _trusted_bid(player: int, cards: tuple[int, ...]) -> PlaceBid:
    """A `PlaceBid` of cards that are sorted already. Its constructor would look at each one."""
    bid = object.__new__(PlaceBid)
    object.__setattr__(bid, "player", player)
    object.__setattr__(bid, "cards", cards)
    return bid


class Bids(LazyActions[PlaceBid]):
    """An index is a number with a digit for each value: how many such cards the bid holds.

    The ones are the lowest digit, so the empty bid comes first and all the money last.
    """

    __slots__ = ("_counts", "_player")

    def __init__(self, player: int, hand: Cards) -> None:
        self._player = player
        self._counts = money_counts(hand)
        self._length = 1
        for count in self._counts:
            self._length *= count + 1

    def _at(self, index: int) -> PlaceBid:
        cards: tuple[int, ...] = ()
        for value, count in enumerate(self._counts, start=1):
            index, taken = divmod(index, count + 1)
            cards = (value,) * taken + cards
        return _trusted_bid(self._player, cards)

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
