"""Strict reading of the values that callers pass in: `True`, `1.0` and `"1"` are not 1."""

import operator
import reprlib
from collections.abc import Iterable, Mapping
from enum import Enum
from itertools import islice
from numbers import Real
from typing import Any, Final, TypeVar

from monopol_rules.core.errors import IllegalAction, InvalidArgument
from monopol_rules.core.refusals import TOO_LARGE, WRONG_TYPE
from monopol_rules.core.seats import TABLE

T = TypeVar("T")

MAX_NUMBER: Final = 10**9
"""The largest number that a caller may give."""
MAX_COUNT: Final = 2**53
"""The largest number in a state, and JavaScript's limit. It leaves room above `MAX_NUMBER`."""
MAX_ITEMS: Final = 2_000


def brief(value: object) -> str:
    """A short repr for an error message, however large the value is."""
    if isinstance(value, int) and value.bit_length() > 64:
        return "a huge number"
    # Only plain values are quoted: a state passed by mistake must not spill hands or a seed.
    if value is None or isinstance(value, int | float | str | Enum):
        return reprlib.repr(value)
    if isinstance(value, type):
        return f"the class {value.__name__}"
    package, _, inside = type(value).__module__.partition(".")
    if package == "monopol_rules" and not inside.startswith("core"):
        return f"{inside.partition('.')[0]}.{type(value).__name__}"
    return f"a value of type {type(value).__name__}"


def whole(value: Any) -> int | None:
    """`value` as a plain `int` if it is a whole number (NumPy's too), and else `None`."""
    if type(value) is int:
        return value
    if isinstance(value, (bool, Enum)):
        return None
    try:
        return int(operator.index(value))
    except TypeError:
        return None


def truth(value: Any) -> bool | None:
    """`value` as a plain `bool` if it is one (NumPy's too), and else `None`."""
    is_numpys = getattr(value, "shape", None) == () and getattr(value, "dtype", None) == "bool"
    return bool(value) if isinstance(value, bool) or is_numpys else None


def read_timeout(timeout: Any) -> float:
    if isinstance(timeout, bool) or not isinstance(timeout, Real) or not 0 < timeout <= MAX_NUMBER:  # type: ignore[operator]
        raise InvalidArgument(f"timeout must be a number of seconds above 0, not {brief(timeout)}")
    return float(timeout)


def read_seat(players: int, value: object) -> int:
    """Check a seat that a caller gave. It may be a player's, or `TABLE`."""
    return TABLE if value is TABLE or whole(value) == TABLE else read_player(players, value)


def read_player(players: int, value: object) -> int:
    """Check a seat that a caller gave. It must be a player's."""
    seat = whole(value)
    if seat is None or not 0 <= seat < players:
        raise InvalidArgument(
            f"there is no seat {brief(value)}: seats are whole numbers from 0 to {players - 1}"
        )
    return seat


def is_collection(value: object) -> bool:
    """Whether `value` is a collection of items, and not text, a mapping or a single item."""
    return isinstance(value, Iterable) and not isinstance(value, str | bytes | bytearray | Mapping)


def wrong_type(field: str, expected: str, value: object) -> IllegalAction:
    return IllegalAction(WRONG_TYPE(field=field, expected=expected, got=brief(value)))


def action_number(field: str, value: object) -> int:
    """Check the type and size of a number in an action. The rules decide if it is legal."""
    number = whole(value)
    if number is None:
        raise wrong_type(field, "a whole number", value)
    if abs(number) > MAX_NUMBER:
        raise IllegalAction(TOO_LARGE(field=field, limit=MAX_NUMBER))
    return number


def action_seat(value: int) -> int:
    return TABLE if value is TABLE else action_number("a seat", value)


def action_items(field: str, values: Iterable[T]) -> list[T]:
    """The items of a collection in an action."""
    if not is_collection(values):
        raise wrong_type(field, "a tuple or a list", values)
    items = list(islice(values, MAX_ITEMS + 1))
    if len(items) > MAX_ITEMS:
        raise IllegalAction(TOO_LARGE(field=f"the number of items in {field}", limit=MAX_ITEMS))
    return items
