"""Seats. The players have 0, 1, 2 and so on, and chance has the seat `TABLE`."""

from enum import IntEnum
from functools import cache
from typing import Any, Final

import attrs


class _TableSeat(IntEnum):
    # Far from any player's seat, so that indexing with it fails loudly.
    TABLE = 0x7AB1E

    def __repr__(self) -> str:
        return "TABLE"

    __str__ = __repr__

    def __format__(self, format_spec: str) -> str:
        return format("TABLE", format_spec)


TABLE: Final[int] = _TableSeat.TABLE
"""The seat that rolls the dice and deals the cards under manual chance, and that calls time."""

ONLY_TABLE: Final = (TABLE,)


@cache
def seats_without(seats: tuple[int, ...], seat: int) -> tuple[int, ...]:
    return tuple(other for other in seats if other != seat)


@cache
def still_in_from(out: tuple[bool, ...], start: int) -> tuple[int, ...]:
    """The seats whose flag in `out` is false, in playing order from `start`."""
    return tuple(seat for seat in seats_from(start, len(out)) if not out[seat])


def nobody_out() -> Any:
    """The default of `resigned`, for pickles from before that field existed."""
    return attrs.Factory(lambda table: (False,) * table.players, takes_self=True)


@cache
def seats_from(start: int, players: int) -> tuple[int, ...]:
    """Every seat, in playing order from `start`."""
    return tuple((start + step) % players for step in range(players))


@cache
def seats_after(seat: int, players: int) -> tuple[int, ...]:
    """The other seats, beginning on the left of `seat`."""
    return seats_from(seat, players)[1:]
