"""How a game ended."""

from collections.abc import Callable, Iterable
from enum import Enum

import attrs


class Ending(Enum):
    """Why a game ended."""

    LAST_STANDING = "last_standing"
    FORTUNE = "fortune"
    THREE_SETS = "three_sets"
    PROPERTIES_EXHAUSTED = "properties_exhausted"
    TIME = "time"

    def __repr__(self) -> str:
        return f"Ending.{self.name}"


def _in_seat_order(seats: Iterable[int]) -> tuple[int, ...]:
    return tuple(sorted(seats))


@attrs.frozen
class Outcome:
    """Who won, and why. Several `winners` share the win."""

    winners: tuple[int, ...] = attrs.field(converter=_in_seat_order)
    reason: Ending


def best_of(seats: Iterable[int], score: Callable[[int], tuple[int, ...]]) -> tuple[int, ...]:
    """The seats with the highest score."""
    scores = {seat: score(seat) for seat in seats}
    best = max(scores.values())
    return tuple(seat for seat, own in scores.items() if own == best)
