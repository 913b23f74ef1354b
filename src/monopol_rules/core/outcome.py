"""How a game ended, and how its seats are ranked."""

from collections.abc import Callable, Iterable, Sequence
from enum import Enum
from typing import TypeAlias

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


@attrs.frozen
class AnyPlacing:
    """The base of each game's `Placing`. The game adds the figures that decide."""

    seat: int
    place: int
    out: bool


Score: TypeAlias = Callable[[int], tuple[int, ...]]
"""A seat's figures, the most important first. The higher, the better."""


def scored_as(outcome: Outcome | None) -> Ending:
    """A game that goes on is ranked as if time were called."""
    return Ending.TIME if outcome is None else outcome.reason


def ranked(players: int, in_game: Sequence[int], score: Score) -> list[tuple[int, int, bool]]:
    """Every seat with its place and whether it is out, best first. Equals share a place."""
    scores = [(True, score(seat)) if seat in in_game else (False, ()) for seat in range(players)]
    places = [1 + sum(other > own for other in scores) for own in scores]
    in_order = sorted(range(players), key=places.__getitem__)
    return [(seat, places[seat], seat not in in_game) for seat in in_order]


def best_of(seats: Iterable[int], score: Score) -> tuple[int, ...]:
    """The seats with the highest score."""
    scores = {seat: score(seat) for seat in seats}
    best = max(scores.values())
    return tuple(seat for seat, own in scores.items() if own == best)
