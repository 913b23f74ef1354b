"""A match's history: the plain values that are saved, and the timeline that replays them."""

from collections import UserDict
from collections.abc import Iterable, Iterator, Mapping, Set
from functools import reduce
from itertools import islice
from typing import Any, Final, Self, TypeAlias

import attrs

from monopol_rules.core.common import TableAction
from monopol_rules.core.engine import AnyEngine
from monopol_rules.core.errors import InvalidArgument
from monopol_rules.core.immutable import Growing
from monopol_rules.core.values import brief, is_collection, whole

MAX_LABEL: Final = 200
"""The most characters in a name or a key."""
MAX_NOTE: Final = 1_000

Entry: TypeAlias = tuple[Any, str | None]
"""An action, an `Amend` or an `Undo`, and the key that came with it."""


def _as_saved(text: str) -> str:
    """`text` as JSON gives it back: a surrogate pair is the one character that it stands for."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")


def _read_note(note: object) -> str | None:
    if note is None:
        return None
    if not isinstance(note, str) or len(note) > MAX_NOTE:
        raise InvalidArgument(
            f"a note must be None or text of at most {MAX_NOTE:,} characters, not {brief(note)}"
        )
    return _as_saved(note)


@attrs.frozen
class Undone:
    """An event of a match: `player`'s latest action was taken back.

    `events` says how many of the most recent events were cancelled. Earlier `Undone` events, and
    events that were already cancelled, are not counted.
    """

    player: int
    events: int


@attrs.frozen
class Amended:
    """An event of a match: `amend` replaced the state. Get a new view to see the result."""

    note: str | None = attrs.field(default=None, converter=_read_note)


@attrs.frozen
class Amend(TableAction):
    """A call of `Match.amend`, as `undo` and `history` give it. `state` holds every secret."""

    state: Any = attrs.field(repr=False)
    note: str | None = attrs.field(converter=_read_note)


@attrs.frozen
class Step:
    """One entry of `Match.history`: an action or an `Amend`, its events, and the resulting state.

    The events are not redacted. The first step is the set-up, and its `action` is `None`.
    """

    action: Any
    events: tuple[Any, ...]
    state: Any = attrs.field(repr=False)


@attrs.frozen(getstate_setstate=False)
class SetUp(Growing):
    """The arguments of `new_game`."""

    players: int
    first: int
    seed: int = attrs.field(repr=False)
    rules: Any


@attrs.frozen
class Undo:
    """A journal entry that takes back the latest action which has not been undone."""


@attrs.frozen(getstate_setstate=False)
class MatchRecord(Growing):
    game: str
    names: tuple[str, ...] | None
    notes: Mapping[str, str]
    origin: Any
    """A `SetUp`, or the state that was given to `from_state`."""
    journal: tuple[Any, ...]
    """Every accepted action, `Amend` and `Undo`, in order."""
    keys: tuple[str | None, ...]
    """The key that came with each entry in the journal."""
    position: Any
    tag: str | None = None
    """The prefix of its prompts, or `None` if that is derived from the seed."""


class Notes(UserDict[str, str]):
    """A dict that takes only text, so that a match can always be saved."""

    def __setitem__(self, name: str, note: str) -> None:
        if not (isinstance(name, str) and isinstance(note, str)):
            raise InvalidArgument(f"notes hold only text, not {brief(name)}: {brief(note)}")
        super().__setitem__(_as_saved(name), _as_saved(note))

    def __ior__(self, more: Any) -> Self:  # type: ignore[override, misc]
        self.update(more)  # UserDict's version bypasses __setitem__.
        return self


def read_notes(notes: object) -> Notes:
    if not isinstance(notes, Mapping):
        raise InvalidArgument(f"notes must be a dict of text, not {brief(notes)}")
    return Notes(notes)


def read_names(names: Any, players: int) -> tuple[str, ...] | None:
    if names is None:
        return None
    listed = []
    if isinstance(names, Mapping):
        if names.keys() == set(range(players)):
            listed = [names[seat] for seat in range(players)]
    elif is_collection(names) and not isinstance(names, Set):  # A set has no order.
        listed = list(islice(names, players + 1))
    if len(listed) != players:
        raise InvalidArgument(f"names must be None or a list of {players} names, in seat order")
    for name in listed:
        if not isinstance(name, str) or len(name) > MAX_LABEL:
            raise InvalidArgument(
                f"a name must be text of at most {MAX_LABEL} characters, not {brief(name)}"
            )
    return tuple(map(_as_saved, listed))


def read_key(key: object) -> str | None:
    if key is None:
        return None
    number = whole(key)
    if number is not None and abs(number) < 10 ** (MAX_LABEL - 1):
        return str(number)
    if not isinstance(key, str) or not 0 < len(key) <= MAX_LABEL:
        raise InvalidArgument(
            f"a key must be a whole number or text of 1 to {MAX_LABEL} characters, not {brief(key)}"
        )
    return _as_saved(key)


_CHECKPOINT_EVERY: Final = 32


class Timeline:
    """The states of a match. Undo replays from a checkpoint, or many undos would be quadratic."""

    def __init__(self, engine: AnyEngine, start: Any, events: Iterable[Any]) -> None:
        self._engine = engine
        self._opening = Step(None, tuple(events), start)
        self._checkpoints = [start]
        self.actions: list[Any] = []
        self.state = start

    def _step(self, state: Any, action: Any) -> tuple[Any, tuple[Any, ...]]:
        if type(action) is Amend:
            return action.state, (Amended(action.note),)
        return self._engine.step(state, action)

    def advance(self, action: Any) -> tuple[Any, ...]:
        """Apply `action`, and give its events. A refusal changes nothing."""
        self.state, events = self._step(self.state, action)
        self.actions.append(action)
        if len(self.actions) % _CHECKPOINT_EVERY == 0:
            self._checkpoints.append(self.state)
        return events

    def take_back(self) -> tuple[Any, tuple[Any, ...]]:
        """Remove the last action, and give it with the events that it had."""
        action = self.actions.pop()
        latest = len(self.actions) // _CHECKPOINT_EVERY
        del self._checkpoints[latest + 1 :]
        since = self.actions[latest * _CHECKPOINT_EVERY :]
        self.state = reduce(lambda *pair: self._step(*pair)[0], since, self._checkpoints[latest])
        return action, self._step(self.state, action)[1]

    def since_amended(self) -> tuple[Any, tuple[Any, ...]]:
        """The first state or the latest amendment, and the actions after it."""
        for index in reversed(range(len(self.actions))):
            if type(self.actions[index]) is Amend:
                return self.actions[index].state, tuple(self.actions[index + 1 :])
        return self._opening.state, tuple(self.actions)

    def replay(self, actions: Iterable[Any]) -> Iterator[Step]:
        yield self._opening
        state = self._opening.state
        for action in actions:
            state, events = self._step(state, action)
            yield Step(action, events, state)
