"""Dealing Bid's unseen cards afresh, so that every card that a seat has played was in its hand.

The draw pile is made anew at each shuffle, and what goes into it is public. So each unseen draw
must take a card of its own pile, and each card that a seat has shown needs an earlier draw of
that seat. This is a matching problem, and it is solved from those public facts alone.
"""

from collections import Counter, defaultdict
from random import Random
from typing import NamedTuple

from monopol_rules.bid import Card


class Draw(NamedTuple):
    seat: int
    pile: int


class Shown(NamedTuple):
    """`seat` held `card`, and had got it by one of its first `draws` draws."""

    seat: int
    card: Card
    draws: int


def redeal(
    draws: list[Draw], piles: list[Counter[Card]], shown: list[Shown], random: Random
) -> list[Card]:
    """A card for each draw. `shown` is in the order of play."""
    deal = _Deal(draws, piles, random)
    for each in shown:
        deal.account_for(each)
    return deal.fill()


class _Deal:
    def __init__(self, draws: list[Draw], piles: list[Counter[Card]], random: Random) -> None:
        self._random = random
        self._pile_of = [draw.pile for draw in draws]
        self._left = [pile.copy() for pile in piles]
        self._draws_of: dict[int, list[int]] = defaultdict(list)
        for index, draw in enumerate(draws):
            self._draws_of[draw.seat].append(index)
        self._pinned: dict[int, Shown] = {}
        self._takers: dict[tuple[int, Card], list[int]] = defaultdict(list)
        self.steps = 0

    def account_for(self, shown: Shown) -> None:
        homeless = [shown]
        while homeless:
            self.steps += 1
            shown = homeless.pop(self._random.randrange(len(homeless)))
            index = self._pick_draw(shown)
            pile = self._pile_of[index]
            if index in self._pinned:
                homeless.append(self._unpin(index))
            if not self._left[pile][shown.card]:
                homeless.append(self._unpin(self._random.choice(self._takers[pile, shown.card])))
            self._pinned[index] = shown
            self._left[pile][shown.card] -= 1
            self._takers[pile, shown.card].append(index)

    def _pick_draw(self, shown: Shown) -> int:
        by_cost: tuple[list[int], ...] = ([], [], [])
        for index in self._draws_of[shown.seat][: shown.draws]:
            pile = self._pile_of[index]
            left, other = self._left[pile][shown.card], self._pinned.get(index)
            if left or self._takers[pile, shown.card]:
                same = other is not None and other.card == shown.card
                by_cost[(other is not None) + (not left and not same)].append(index)
        free, one, two = by_cost
        if free:
            return self._random.choice(free)
        options = two if two and (not one or self._random.random() < 0.02) else one
        return self._random.choice(options)

    def _unpin(self, index: int) -> Shown:
        shown, pile = self._pinned.pop(index), self._pile_of[index]
        self._left[pile][shown.card] += 1
        self._takers[pile, shown.card].remove(index)
        return shown

    def fill(self) -> list[Card]:
        rest = [sorted(pile.elements()) for pile in self._left]
        for cards in rest:
            self._random.shuffle(cards)
        return [
            self._pinned[index].card if index in self._pinned else rest[pile].pop()
            for index, pile in enumerate(self._pile_of)
        ]
