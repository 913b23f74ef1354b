"""Reading the keyword arguments of `position` and `edit`."""

from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from typing import Any, TypeAlias, TypeVar

from monopol_rules.core.errors import InvalidState
from monopol_rules.core.invariants import require
from monopol_rules.core.values import MAX_ITEMS, MAX_NUMBER, brief, is_collection, truth, whole

T = TypeVar("T")

BySeat: TypeAlias = Mapping[int, T] | Iterable[T]
"""A value for every seat in order, or a mapping that names some of the seats."""


def read_number(name: str, value: object) -> int:
    number = whole(value)
    if number is None:
        raise InvalidState(f"{name} must be a whole number, not {brief(value)}")
    require(number <= MAX_NUMBER, f"{name} must be at most {MAX_NUMBER:,}, not {brief(number)}")
    return number


def read_named_numbers(**facts: object) -> dict[str, Any]:
    """Check the numbers that the caller gave, and skip those that were left out."""
    return {name: read_number(name, fact) for name, fact in facts.items() if fact is not None}


def read_items(name: str, values: Any) -> list[Any]:
    require(is_collection(values), f"{name} must be a list or a tuple, not {brief(values)}")
    items = list(islice(values, MAX_ITEMS + 1))
    require(len(items) <= MAX_ITEMS, f"{name} has more than {MAX_ITEMS:,} items")
    return items


def read_row(
    name: str,
    given: BySeat[Any] | None,
    before: tuple[T, ...],
    read: Callable[[str, Any], Any] = read_number,
    unit: str = "seat",
) -> tuple[T, ...]:
    """One value for each seat or square. Any that the caller left out come from `before`."""
    if given is None:
        return before
    row = [*before]
    if not isinstance(given, Mapping):
        given = dict(enumerate(read_items(name, given)))
        require(len(given) == len(row), f"{name} needs {len(row)} items, one for each {unit}")
    for key, value in given.items():
        index = read_number(f"a {unit} in {name}", key)
        require(0 <= index < len(row), f"{name} names {unit} {brief(key)}, which does not exist")
        row[index] = read(f"{name}[{index}]", value)
    return tuple(row)


def read_seats(
    name: str, given: Iterable[int] | None, before: tuple[bool, ...]
) -> tuple[bool, ...]:
    """A flag for each seat. `given` is a list of seat numbers, or is already a list of flags."""
    if given is None:
        return before
    items, seats = read_items(name, given), range(len(before))
    if len(items) == len(seats) and None not in map(truth, items):
        return tuple(map(bool, items))
    named = {read_number(f"a seat in {name}", item) for item in items}
    require(named <= set(seats), f"{name} names a seat that does not exist")
    return tuple(seat in named for seat in seats)
