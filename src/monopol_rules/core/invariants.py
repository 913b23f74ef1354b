"""Helpers for stating invariants, and for reading the facts given to `position`."""

from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any, TypeAlias, TypeVar

from monopol_rules.core.chance import SEED_BITS
from monopol_rules.core.common import GameOver
from monopol_rules.core.errors import InvalidState
from monopol_rules.core.outcome import Outcome
from monopol_rules.core.shapes import GameState
from monopol_rules.core.values import MAX_ITEMS, MAX_NUMBER, brief, is_collection, whole

T = TypeVar("T")

BySeat: TypeAlias = Mapping[int, T] | Iterable[T]
"""A value for every seat in order, or a mapping that names some of the seats."""


def require(holds: object, invariant: str) -> None:
    if not holds:
        raise InvalidState(invariant)


def require_number(name: str, value: object, low: int = 0, high: int = MAX_NUMBER) -> None:
    if type(value) is not int or not low <= value <= high:
        raise InvalidState(
            f"{name} must be a whole number from {low} to {high:,}, not {brief(value)}"
        )


def require_row(name: str, values: object, length: int) -> None:
    if type(values) is not tuple or len(values) != length:
        raise InvalidState(f"{name} must be a tuple of {length} items")


def require_numbers(name: str, values: Any, length: int, high: int = MAX_NUMBER) -> None:
    require_row(name, values, length)
    for index, value in enumerate(values):
        if type(value) is not int or not 0 <= value <= high:
            require_number(f"{name}[{index}]", value, 0, high)


def require_tuple_of(name: str, values: Any, kind: type) -> None:
    if type(values) is not tuple or not set(map(type, values)) <= {kind}:
        raise InvalidState(f"{name} must be a tuple of {kind.__name__}")


def require_seats(name: str, seats: Any, players: int) -> None:
    """At least one seat, and none twice."""
    require_tuple_of(name, seats, int)
    if not seats or len(set(seats)) != len(seats) or min(seats) < 0 or max(seats) >= players:
        raise InvalidState(f"{name} must be one or more different seats from 0 to {players - 1}")


def validate_shared(state: GameState) -> None:
    """The invariants on the fields that every game has."""
    require_number("round", state.round, 1, state.rules.round_limit or MAX_NUMBER)
    limit = state.rules.max_offers
    most_offers = MAX_NUMBER if limit is None else limit
    require_numbers("offers_used", state.offers_used, state.players, most_offers)
    require(
        type(state.seed) is int and state.seed.bit_length() <= SEED_BITS,
        f"the seed must be a whole number of at most {SEED_BITS} bits",
    )
    require_number("draws", state.draws, 0, 2**53)
    require(
        isinstance(state.phase, GameOver) == (state.outcome is not None),
        "a game has an outcome exactly when its phase is GameOver",
    )
    if state.outcome is not None:
        require(type(state.outcome) is Outcome, "outcome must be an Outcome")
        require_seats("winners", state.outcome.winners, state.players)


def fact_number(name: str, value: object) -> int:
    number = whole(value)
    if number is None:
        raise InvalidState(f"{name} must be a whole number, not {brief(value)}")
    return number


def fact_items(name: str, values: Any) -> list[Any]:
    require(is_collection(values), f"{name} must be a list or a tuple, not {brief(values)}")
    items = list(islice(values, MAX_ITEMS + 1))
    require(len(items) <= MAX_ITEMS, f"{name} has more than {MAX_ITEMS:,} items")
    return items


def fact_row(name: str, given: BySeat[T] | None, length: int, default: T, unit: str) -> list[T]:
    """One value for each seat or square, with `default` for those that are not named."""
    if given is None:
        return [default] * length
    if not isinstance(given, Mapping):
        items = fact_items(name, given)
        require(len(items) == length, f"{name} needs {length} items, one for each {unit}")
        return items
    row = [default] * length
    for key, value in given.items():
        index = fact_number(f"a {unit} in {name}", key)
        require(0 <= index < length, f"{name} names {unit} {brief(key)}, which does not exist")
        row[index] = value
    return row


def fact_numbers(
    name: str, given: BySeat[int] | None, players: int, default: int
) -> tuple[int, ...]:
    row = fact_row(name, given, players, default, "seat")
    return tuple(fact_number(f"{name}[{seat}]", value) for seat, value in enumerate(row))
