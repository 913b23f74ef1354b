"""Random choices that shrink well: Hypothesis shrinks a `Random` towards drawing zeros."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


def one_in(rng: Random, odds: int) -> bool:
    return rng.randrange(odds) == odds - 1


def pick(rng: Random, items: Sequence[T]) -> T:
    """Like `choice`, which under Hypothesis would build the whole of a lazy list."""
    return items[rng.randrange(len(items))]


def some(rng: Random, items: Sequence[T], low: int, high: int) -> list[T]:
    """From `low` to `high` of the items, or all of them if they are too few."""
    left = list(items)
    count = min(rng.randint(low, high), len(left))
    return [left.pop(rng.randrange(len(left))) for _ in range(count)]


def near_seat(rng: Random, players: int) -> int:
    """A seat, or now and then a number just outside the seats."""
    return pick(rng, (players, -1)) if one_in(rng, 12) else rng.randrange(players)
