"""Turning a view into a row of numbers, from a table of features.

Each feature depends on one fact of the view, such as the hand. Most facts stay the same from one
step to the next, or come up again and again, so a feature's numbers are remembered by its fact.
"""

from array import array
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import chain
from math import prod
from operator import attrgetter, getitem, itemgetter, truediv
from typing import Any, Final, NamedTuple, TypeAlias

import attrs

from monopol_rules.core.seats import seats_from

_MOST_REMEMBERED: Final = 4_096

Seats: TypeAlias = tuple[int, ...]
Fact: TypeAlias = str | Callable[[Any, tuple[int, ...]], Any]
"""The name of a field of the view, or a function of the view and the viewer's draft."""


@attrs.frozen
class Feature:
    """A named part of an observation, flattened row by row.

    Each number in it is a count divided by its entry in `limits`, and so lies from 0 to 1.
    """

    name: str
    shape: tuple[int, ...]
    limits: tuple[int, ...]


class Part(NamedTuple):
    """A row in an encoding's table. Make one with `part`, `seat_part` or `each_seat`."""

    feature: Feature
    fact: Fact
    count: Callable[..., Iterable[int]]  # type: ignore[assignment]
    needs_seats: bool = False
    has_a_row_for_each_seat: bool = False


def part(
    name: str,
    shape: tuple[int, ...],
    limit: int | Sequence[int],
    fact: Fact,
    count: Callable[..., Iterable[int]] = lambda number: [number],
) -> Part:
    """`count(fact)` gives the counts. `limit` is one for all of them, or one for each column."""
    row = [limit] if isinstance(limit, int) else limit
    # House rules can leave a kind of card out, and its count of 0 still needs a divisor.
    limits = tuple(max(1, each) for each in row) * (prod(shape) // len(row))
    return Part(Feature(name, shape, limits), fact, count)


def seat_part(*arguments: Any) -> Part:
    """A `part` whose fact names seats. `count(fact, seats)` gets the seats from the viewer's on."""
    return part(*arguments)._replace(needs_seats=True)


def each_seat(*arguments: Any) -> Part:
    """A `part` whose fact is by seat. `count` gives one seat's row. The viewer's is first."""
    return part(*arguments)._replace(has_a_row_for_each_seat=True)


def house_rule(name: str, values: Sequence[int], limit: int) -> Part:
    """The same all through a game. It tells one model which rules it is playing by."""
    counts = [min(int(value), limit) for value in values]
    return part(name, (len(counts),), limit, "players", lambda _: counts)


def one_hot(value: object, choices: Sequence[object]) -> list[int]:
    """All zeros if `value` is none of the choices."""
    flags = [0] * len(choices)
    if value in choices:
        flags[choices.index(value)] = 1
    return flags


def members(values: Sequence[object], choices: Iterable[object]) -> Iterable[int]:
    """How often each choice is among `values`."""
    return map(values.count, choices)


def one_of(choices: Sequence[object]) -> Callable[[Any], Iterable[int]]:
    return lambda value: one_hot(value, choices)


def among(choices: Sequence[object]) -> Callable[[Any], Iterable[int]]:
    return lambda values: members(values, choices)


def at_most(limit: int) -> Callable[[int], Iterable[int]]:
    return lambda number: [min(int(number), limit)]


def of_phase(field: str, default: Hashable = None) -> Fact:
    return lambda view, draft: getattr(view.phase, field, default)


class _Numbers(dict[Hashable, bytes]):
    """A run of an observation as 32-bit floats, by the fact that it depends on."""

    def __init__(self, count: Callable[[Any], Iterable[int]], limits: Sequence[int]) -> None:
        self.count, self._limits = count, limits

    def __missing__(self, fact: Hashable) -> bytes:
        if len(self) >= _MOST_REMEMBERED:
            self.clear()
        numbers = array("f", list(map(truediv, self.count(fact), self._limits))).tobytes()
        self[fact] = numbers
        return numbers


class Observer:
    """Makes the observations of one table of parts."""

    def __init__(self, parts: Sequence[Part], players: int) -> None:
        facts = list(dict.fromkeys(one.fact for one in parts))
        fields = [fact for fact in facts if isinstance(fact, str)]
        self._functions = [fact for fact in facts if not isinstance(fact, str)]
        self._fields, self._parts = attrgetter(*fields), parts
        # `_facts` lists the fields, then the functions' results, and then each seat's own values.
        place = {fact: at for at, fact in enumerate([*fields, *self._functions])}
        rows = [place[one.fact] for one in parts if one.has_a_row_for_each_seat]
        self._by_seat = list(dict.fromkeys(rows))
        self._layouts = []
        shared = [_Numbers(one.count, one.feature.limits) for one in parts]
        for viewer in range(players):
            seats, runs = seats_from(viewer, players), []
            for one, numbers in zip(parts, shared, strict=True):
                if one.has_a_row_for_each_seat:
                    first = len(place) + players * self._by_seat.index(place[one.fact])
                    runs += [(numbers, first + seat) for seat in seats]
                elif one.needs_seats:
                    runs.append((_for_seats(one, seats), place[one.fact]))
                else:
                    runs.append((numbers, place[one.fact]))
            sources, places = zip(*runs, strict=True)
            self._layouts.append((sources, itemgetter(*places)))

    def _facts(self, view: Any, draft: tuple[int, ...]) -> list[Any]:
        facts = [*self._fields(view)]
        for function in self._functions:
            facts.append(function(view, draft))
        for place in self._by_seat:
            facts += facts[place]
        return facts

    def numbers(self, view: Any, draft: tuple[int, ...]) -> bytearray:
        """The observation, as the bytes of its 32-bit floats."""
        sources, pick = self._layouts[view.viewer]
        return bytearray().join(map(getitem, sources, pick(self._facts(view, draft))))

    def counts(self, view: Any, draft: tuple[int, ...]) -> Iterator[list[int]]:
        """Each feature's counts, before they are divided."""
        sources, pick = self._layouts[view.viewer]
        facts = pick(self._facts(view, draft))
        runs = (source.count(fact) for source, fact in zip(sources, facts, strict=True))
        for one in self._parts:
            rows = view.players if one.has_a_row_for_each_seat else 1
            yield list(chain.from_iterable(next(runs) for _ in range(rows)))


def _for_seats(one: Part, seats: Seats) -> _Numbers:
    return _Numbers(lambda fact: one.count(fact, seats), one.feature.limits)
