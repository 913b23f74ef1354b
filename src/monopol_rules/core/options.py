"""Declaring house rules. Each field of `Rules` carries its default, limits and meaning."""

from collections.abc import Mapping
from enum import Enum
from typing import Any, Final, TypeAlias

import attrs

from monopol_rules.core.errors import InvalidRules
from monopol_rules.core.immutable import FrozenDict
from monopol_rules.core.refusals import Refusal
from monopol_rules.core.values import brief, truth, whole

_RANGE: Final = "{option:option} must be a whole number from {low} to {high:number}"
OPTION_OUT_OF_RANGE = Refusal("option_out_of_range", _RANGE, for_programmers=_RANGE + ", not {got}")
LIMIT_OUT_OF_RANGE = Refusal(
    "limit_out_of_range", _RANGE + ", or none", for_programmers=_RANGE + ", or None, not {got}"
)


@attrs.frozen
class Number:
    """A whole number from `low` to `high`, or `None` for no limit if `or_none`."""

    low: int
    high: int
    or_none: bool = False

    def read(self, name: str, value: object) -> Any:
        if value is None and self.or_none:
            return None
        number = whole(value)
        if number is None or not self.low <= number <= self.high:
            refusal = LIMIT_OUT_OF_RANGE if self.or_none else OPTION_OUT_OF_RANGE
            raise refusal.of_rules(option=name, low=self.low, high=self.high, got=brief(value))
        return number


@attrs.frozen
class Switch:
    """`True` or `False`."""

    def read(self, name: str, value: object) -> bool:
        switch = truth(value)
        if switch is None:
            raise InvalidRules(f"{name} must be True or False, not {brief(value)}")
        return switch


@attrs.frozen
class OneOf:
    """A member of `enum`, or its name as the rulebook spells it, such as `"cost"`."""

    enum: type[Enum]

    def read(self, name: str, value: object) -> Enum:
        name_given = value.strip().upper() if isinstance(value, str) else ""
        member = self.enum.__members__.get(name_given, value)
        if not isinstance(member, self.enum):
            members = " or ".join(map(repr, self.enum))
            words = " or ".join(repr(one.name.lower()) for one in self.enum)
            raise InvalidRules(f"{name} must be {members}, not {brief(value)} (as text: {words})")
        return member


@attrs.frozen
class NumberFor:
    """A mapping from some of `keys` to numbers from `low` to `high`. `usual` has the defaults."""

    keys: tuple[Any, ...]
    low: int
    high: int
    usual: Mapping[Any, int]

    def read(self, name: str, value: object) -> Mapping[Any, int]:
        first, last = self.keys[0], self.keys[-1]
        counts_cards = isinstance(first, Enum)
        kind = type(first).__name__ if counts_cards else f"number from {first} to {last}"
        if not isinstance(value, Mapping):
            raise InvalidRules(
                f"{name} must be a mapping from {kind} to a count, not {brief(value)}"
                if counts_cards
                else f"{name} must be a mapping from a {kind} to a number, not {brief(value)}"
            )
        if counts_cards and not value:  # Empty could mean the usual cards, or none.
            raise InvalidRules(f"{name} is empty; leave it out to get the usual counts")
        numbers = dict(self.usual)
        for given, number in value.items():
            key = given if counts_cards else whole(given)
            if type(key) is not type(first) or key not in self.keys:
                raise InvalidRules(f"a key of {name} must be a {kind}, not {brief(given)}")
            numbers[key] = Number(self.low, self.high).read(f"{name}[{key!r}]", number)
        return FrozenDict(sorted(numbers.items()))


Values: TypeAlias = Number | Switch | OneOf | NumberFor


@attrs.frozen
class Option:
    """A field of `Rules`: the `values` that it takes, and its `meaning` in English.

    `clause` is the clause of the rulebook that it changes, if there is one.
    """

    name: str
    default: Any
    values: Values
    meaning: str
    clause: str | None


def _read(value: Any, field: "attrs.Attribute[Any]") -> Any:
    return field.metadata["values"].read(field.name, value)


_READ: Final = attrs.Converter(_read, takes_field=True)


def option(default: Any, values: Values, meaning: str, clause: str | None = None) -> Any:
    """Declare a field of `Rules`. Flags, forms and the tables in the docs are made from it."""
    metadata = {"values": values, "meaning": meaning, "clause": clause}
    return attrs.field(default=default, converter=_READ, metadata=metadata)


def options_of(rules_type: type) -> tuple[Option, ...]:
    """The options of `bid.Rules` or `deck_board.Rules`, in order."""
    return tuple(
        Option(field.name, field.default, **field.metadata) for field in attrs.fields(rules_type)
    )


def round_limit(clause: str) -> Any:
    return option(500, Number(1, 1_000_000, or_none=True), "Rounds before time is up", clause)


def max_offers(clause: str) -> Any:
    return option(
        3,
        Number(0, 1_000, or_none=True),
        "Offers by each player in a turn or round; 0 turns trading off",
        clause,
    )


def manual_chance() -> Any:
    return option(False, Switch(), "Type in real dice and cards")
