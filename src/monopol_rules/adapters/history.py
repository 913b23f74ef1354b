"""The steps of a game with explicit chance, and what each seat has learned from them."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple

import attrs

from monopol_rules.adapters.base import Encoding, read_id
from monopol_rules.adapters.position import Position, unstated_order
from monopol_rules.core.immutable import Immutable
from monopol_rules.core.seats import TABLE


class Step(NamedTuple):
    """One id that was played. Steps link backwards, so that branches share their past."""

    previous: "Step | None"
    number: int
    seat: int
    id: int
    events: tuple[Any, ...]
    drafted: bool


class ChanceIds:
    """The table's actions, by id."""

    def __init__(self, encoding: Encoding) -> None:
        named = encoding._chance_actions()
        self.actions = tuple(named)
        self.names = tuple(named.values())
        self.ids = {action: id_ for id_, action in enumerate(named)}
        self._latest: tuple[object, list[tuple[int, float]]] = (None, [])

    def odds(self, outcomes: Sequence[tuple[Any, Fraction]]) -> list[tuple[int, float]]:
        """An engine's `chance_outcomes` by id. Those of the dice are always the same object."""
        known, odds = self._latest
        if outcomes is not known:
            odds = sorted([(self.ids[action], float(chance)) for action, chance in outcomes])
            self._latest = (outcomes, odds)
        return list(odds)


chance_ids = lru_cache(maxsize=64)(ChanceIds)


class History(Immutable):
    """A position and the steps to it. Being immutable, it costs nothing to clone."""

    __slots__ = ("last", "position")

    def __init__(self, position: Position, last: Step | None = None) -> None:
        self.position = position
        self.last = last

    def __reduce__(self) -> tuple[Any, ...]:
        # Pickle would follow the links by recursion, and a long game is too deep for that.
        ids = [step.id for step in self.steps()]
        return replay, (self.position.encoding, ids, self.position.order)

    def steps(self, since: int = 0) -> list[Step]:
        """In order, leaving out the first `since`."""
        steps, step = [], self.last
        while step is not None and step.number >= since:
            steps.append(step)
            step = step.previous
        return steps[::-1]

    def chance_outcomes(self) -> list[tuple[int, float]]:
        encoding = self.position.encoding
        return chance_ids(encoding).odds(encoding.engine.chance_outcomes(self.position.state))

    def after(self, id_: int) -> "History":
        before = self.position
        if before.seat == TABLE:
            actions = chance_ids(before.encoding).actions
            position, events = before.after_action(actions[read_id(id_, range(len(actions)))])
        elif isinstance(decoded := before.decode(id_), Position):
            position, events = decoded, ()
        else:
            position, events = before.after_action(decoded)
        assert before.seat is not None
        number = 0 if self.last is None else self.last.number + 1
        step = Step(self.last, number, before.seat, id_, events, bool(position.draft))
        return History(position, step)


def replay(encoding: Encoding, ids: Iterable[int] = (), order: str | None = None) -> History:
    rules = attrs.evolve(encoding.rules, manual_chance=True)
    start = encoding.engine.new_game(encoding.players, seed=0, rules=rules)
    history = History(Position(encoding, start, order or unstated_order(encoding)))
    for id_ in ids:
        history = history.after(id_)
    return history


class Information:
    """As it is in a game that hides nothing. A game with secrets has a subclass."""

    def seen(self, encoding: Encoding, step: Step, seat: int) -> str:
        """The lines that `step` adds to the seat's information state."""
        if step.seat == TABLE:
            return f"\n{chance_ids(encoding).names[step.id]}"
        return f"\n{step.seat}: {encoding.action_names[step.id]}"

    def secrets(self, state: Any, draft: tuple[int, ...]) -> list[str]:
        """What a spectator cannot see, as lines of text."""
        return []

    def resample(
        self, history: History, seat: int, sample: Callable[[], float]
    ) -> list[int] | None:
        """The ids of a history that `seat` cannot tell from this one. `None` if it knows all."""
        return None
