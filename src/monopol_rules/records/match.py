"""`Match`: one game, for a server that talks to its players over a network."""

import os
import threading
from collections.abc import Iterable, Iterator, Mapping, MutableMapping
from contextlib import AbstractContextManager
from functools import cached_property
from importlib import import_module
from types import GenericAlias
from typing import TYPE_CHECKING, Any, Generic, Never, Self, TypeAlias, overload

import attrs

from monopol_rules.core.chance import read_seed
from monopol_rules.core.common import PlayerAction, TableAction
from monopol_rules.core.engine import A, E, Engine, R, S, V
from monopol_rules.core.errors import (
    FormatError,
    IllegalAction,
    InvalidArgument,
    InvalidState,
    MonopolError,
)
from monopol_rules.core.immutable import FrozenDict
from monopol_rules.core.outcome import Outcome
from monopol_rules.core.refusals import NOT_AN_ACTION, Refusal
from monopol_rules.core.seats import TABLE
from monopol_rules.core.values import brief, read_seat, whole
from monopol_rules.records.prompts import Prompts, tag_of_position
from monopol_rules.records.record import (
    Amend,
    Amended,
    Entry,
    MatchRecord,
    SetUp,
    Step,
    Timeline,
    Undo,
    Undone,
    read_key,
    read_names,
    read_notes,
)
from monopol_rules.registry import engine_for, read_engine

WRONG_SEAT = Refusal("wrong_seat", "{seat:who} cannot act for {player:who}")
STALE_PROMPT = Refusal("stale_prompt", "Too late: the game has moved on since that question")
NOTHING_TO_UNDO = Refusal("nothing_to_undo", "There is no move to take back")
# Only a `Room` raises this. It is defined here so that `text` knows it without importing hosting.
NO_TIME_TO_TRADE = Refusal(
    "no_time_to_trade", "Time is up for this question, so no more offers can be made"
)


if TYPE_CHECKING:
    from monopol_rules.records.changes import ChangeLog


class Match(Generic[S, V, R, A, E]):
    """A game in progress, with its history. It checks who may act, and refuses late messages.

    `engine` is `bid`, `deck_board` or the name of one. `players`, `seed`, `rules` and `first` are
    as for `new_game`. `names` has a name for each seat, which the match only stores for you to pass
    to `monopol_rules.text`. Every call is thread-safe. Two matches are equal if they would be saved
    as the same JSON.

    Like `Engine`, it is generic in its state, view, rules, action and event. These are `Any` for a
    bare `Match`, for one that is made from a game's name, and for one that is loaded.
    """

    def __init__(
        self,
        engine: Engine[S, V, R, A, E] | str,
        players: int,
        *,
        seed: int | None = None,
        rules: R | None = None,
        first: int = 0,
        names: Iterable[str] | Mapping[int, str] | None = None,
    ) -> None:
        seed = read_seed(seed)
        start, events = read_engine(engine).start_game(players, seed=seed, rules=rules, first=first)
        self._begin(SetUp(start.players, int(first), seed, start.rules), start, events, None)
        self.names = names

    def __class_getitem__(cls, types: Any) -> GenericAlias:
        return GenericAlias(cls, types)  # Unlike `Generic`, it lets the last types be left out.

    @classmethod
    def from_state(
        cls, state: Any, *, names: Iterable[str] | Mapping[int, str] | None = None
    ) -> Self:
        """A match that continues from `state`. It has no earlier events, and nothing to undo."""
        engine = engine_for(state)
        engine.validate(state)
        match = cls.__new__(cls)
        match._begin(state, state, (), tag_of_position(engine, state))
        match.names = names
        return match

    def _begin(self, origin: Any, start: Any, events: tuple[Any, ...], tag: str | None) -> None:
        self._engine: Engine[S, V, R, A, E] = engine_for(start)
        self._origin, self._tag = origin, tag
        self._lock = threading.RLock()
        self._timeline = Timeline(self._engine, start, events)
        self._prompts = Prompts(self._engine, start, tag)
        self._feed = list(events)
        self._journal: list[Entry] = []
        self._used_keys: dict[int, set[str]] = {}
        self.notes = {}

    @property
    def engine(self) -> Engine[S, V, R, A, E]:
        """The game's engine: `bid` or `deck_board`."""
        return self._engine

    @property
    def state(self) -> S:
        """The current state. It holds every secret, so give players a `view`."""
        state: S = self._timeline.state
        return state

    @property
    def start(self) -> S:
        """The first state, or that of the latest `amend`. `actions` lead from it to `state`."""
        with self._lock:
            start: S = self._timeline.since_amended()[0]
            return start

    @property
    def actions(self) -> tuple[A, ...]:
        """The actions since `start` that have not been undone. They include sealed bids."""
        with self._lock:
            return self._timeline.since_amended()[1]

    @property
    def revision(self) -> int:
        """The number of changes so far: actions, amendments and undos. It only grows."""
        return len(self._journal)

    @property
    def cursor(self) -> int:
        """The number of events so far. Pass it to `events` later to get only the new ones."""
        return len(self._feed)

    @property
    def players(self) -> int:
        """The number of seats."""
        return int(self._timeline.state.players)

    @property
    def outcome(self) -> Outcome | None:
        """Who won and why, or `None` while the game goes on."""
        return self._engine.outcome(self.state)

    @property
    def names(self) -> tuple[str, ...] | None:
        """A name for each seat, or `None`. It can be assigned."""
        return self._names

    @names.setter
    def names(self, names: Iterable[str] | Mapping[int, str] | None) -> None:
        self._names = read_names(names, self.players)

    @property
    def notes(self) -> MutableMapping[str, str]:
        """A dict of strings for your own data, such as which seats are bots. It is saved too."""
        return self._notes

    @notes.setter
    def notes(self, notes: Mapping[str, str]) -> None:
        self._notes = read_notes(notes)

    @property
    def lock(self) -> AbstractContextManager[Any]:
        """Hold this to stop other threads from moving, as when reading a view and its prompt."""
        return self._lock

    def view(self, seat: int | None) -> V:
        """What `seat` may know. `None` is a spectator."""
        return self._engine.view(self.state, seat)

    def prompt(self, seat: int) -> str:
        """An id for the question to `seat`. Send it to the player, and pass it back to `submit`.

        The id changes when the seat gets a new question or an offer, when it makes any move other
        than trading, and after `undo` and `amend`. It stays the same when other seats answer at the
        same time, and when a trade pauses the game. A seat that is not being asked has an id too.
        """
        with self._lock:
            return self._prompts.current(self.state, read_seat(self.players, seat))

    def submit(
        self, seat: int, action: A, *, prompt: str | None = None, key: str | int | None = None
    ) -> tuple[E, ...]:
        """Play `action` for `seat`, and return its events, redacted for that seat.

        Raises `IllegalAction`, and changes nothing, if the action belongs to another seat
        (`wrong_seat`), if `prompt` is out of date (`stale_prompt`) or if the rules refuse it.

        `key` identifies the message. If an action from this seat has already been accepted with the
        same key, nothing happens and the result is `()`.

        To call time, or to enter dice and cards under manual chance, submit as the seat `TABLE`.
        """
        seat, key = read_seat(self.players, seat), read_key(key)
        if prompt is not None and not isinstance(prompt, str):
            raise InvalidArgument(
                f"prompt must be None or an id from prompt(), not {brief(prompt)}"
            )
        if not isinstance(action, PlayerAction | TableAction) or type(action) is Amend:
            raise IllegalAction(NOT_AN_ACTION(got=brief(action), game=self._engine.name))
        if action.player != seat:
            raise IllegalAction(WRONG_SEAT(seat=seat, player=action.player))
        with self._lock:
            if key in self._used_keys.get(seat, ()):
                return ()
            if prompt is not None and not self._prompts.fits(prompt, self.state, action):
                raise IllegalAction(STALE_PROMPT())
            events = self._timeline.advance(action)
            self._prompts.follow(action, self.state)
            self._record(action, events, key)
            if key is not None:
                self._used_keys.setdefault(seat, set()).add(key)
        return self._redacted(events, seat)

    def _record(self, entry: Any, events: Iterable[Any], key: str | None = None) -> None:
        self._feed += events
        self._journal.append((entry, key))

    # The first overload of each pair matches only a bare `Match`, whose events stay `Any`.
    @overload
    def events(self: "_Bare", seat: int | None, since: int = 0) -> tuple[Any, ...]: ...
    @overload
    def events(self, seat: int | None, since: int = 0) -> tuple[E | Undone | Amended, ...]: ...
    def events(self, seat: int | None, since: int = 0) -> tuple[Any, ...]:
        """The events after the first `since`, redacted for `seat`.

        Events are only ever added, so the next `since` is this one plus the number of events
        returned. An `undo` removes no events. It adds an `Undone`.
        """
        seat = TABLE if seat is None else read_seat(self.players, seat)
        with self._lock:
            events = self._feed[_read_since(since, self.cursor, "events") :]
        return self._redacted(events, seat)

    def _redacted(self, events: Iterable[Any], seat: int) -> tuple[Any, ...]:
        redact = self._engine.redact
        return tuple([e if type(e) in (Undone, Amended) else redact(e, seat) for e in events])

    @overload
    def undo(self: "_Bare") -> Any: ...
    @overload
    def undo(self) -> A | Amend: ...
    def undo(self) -> Any:
        """Take back the latest action or amendment, whoever made it, and return it.

        The same dice and cards will come again, so the players now know them in advance. Every seat
        gets a new prompt, and keys that were used cannot be used again. Raises `IllegalAction` if
        there is nothing to undo.
        """
        with self._lock:
            if not self._timeline.actions:
                raise IllegalAction(NOTHING_TO_UNDO())
            action, events = self._timeline.take_back()
            self._prompts.renew_all(self.state)
            self._record(Undo(), [Undone(action.player, len(events))])
            return action

    def amend(self, state: S, *, note: str | None = None) -> None:
        """Replace the current state with `state`, for example one from `edit`.

        Every seat gets a new prompt. The only event is an `Amended` with `note`, which everyone can
        read. Raises `InvalidState` unless `state` is valid, and has the same game and number of
        players.
        """
        amendment = Amend(state, note)
        self._engine.validate(state)
        if (players := amendment.state.players) != self.players:
            raise InvalidState(f"the match has {self.players} seats, and this state has {players}")
        with self._lock:
            self._record(amendment, self._timeline.advance(amendment))
            self._prompts.renew_all(state)

    def history(self) -> Iterator[Step]:
        """Replay the match, including amendments but not what was undone. It holds secrets."""
        with self._lock:
            return self._timeline.replay(tuple(self._timeline.actions))

    def changes(self, since: int = 0) -> list[dict[str, Any]]:
        """The changes after revision `since`, ready for JSON, each with its `"revision"`.

        They hold sealed bids, so they are for the server only. Names and notes are not in them.
        """
        with self._lock:
            return self._change_log.since(_read_since(since, self.revision, "changes"))

    def catch_up(self, changes: Iterable[Mapping[str, Any]]) -> None:
        """Apply `changes` from another copy of this match, skipping those that it already has.

        Raises `FormatError`, and applies none of them, if one is damaged or missing, or comes from
        a different history.
        """
        with self._lock:
            for entry, key in self._change_log.new_among(changes):
                try:
                    self._replay(entry, key)
                except MonopolError as error:
                    raise FormatError(f"change {self.revision + 1} does not fit: {error}") from None

    @cached_property
    def _change_log(self) -> "ChangeLog":
        from monopol_rules.records.changes import ChangeLog  # Imported here, as it loads cattrs.

        return ChangeLog(self._engine.name, self._origin, self._tag, self._journal)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the match as JSON. If the write fails or is killed, an existing file is unharmed.

        Raises `OSError`, or `FormatError` if the match is larger than 8 MiB.
        """
        # Imported here, as it loads cattrs.
        from monopol_rules.records import files
        from monopol_rules.records.documents import to_document

        # Held while writing, so that an older position never replaces a newer one.
        with self._lock:
            files.write_whole(path, files.write_json(to_document(record_of(self))) + "\n")

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        """The match that was saved at `path`. Raises `FormatError`, or `OSError` for the file."""
        from monopol_rules.records import files
        from monopol_rules.records.documents import from_document

        content = files.read_at_most(path, files.MAX_SIZE + 1)
        try:
            record = from_document(files.read_json(content))
            if not isinstance(record, MatchRecord):
                raise FormatError(f"this is {brief(record)} and not a match; read it with loads()")
            return cls._from_record(record)
        except FormatError as error:
            raise FormatError(f"{os.fspath(path)}: {error}") from None

    @classmethod
    def _from_record(cls, record: MatchRecord) -> Self:
        match, where, origin = cls.__new__(cls), "$.setup", record.origin
        try:
            if isinstance(origin, SetUp):
                Match.__init__(match, record.game, **attrs.asdict(origin, recurse=False))
            else:
                where = "$.start"
                engine_for(origin).validate(origin)
                match._begin(origin, origin, (), record.tag)
            where = "$.names"
            match.names, match.notes = record.names, record.notes
            for index, (entry, key) in enumerate(zip(record.journal, record.keys, strict=True)):
                where = f"$.actions[{index}]"
                match._replay(entry, key)
        except MonopolError as error:
            raise FormatError(f"at {where}: {error}") from None
        for field in attrs.fields_dict(type(record.position)):
            if getattr(match.state, field) != getattr(record.position, field):
                raise FormatError(
                    f"at $.position.{field}: the set-up and the actions do not lead to this "
                    "position, so the match has been changed since it was saved"
                )
        return match

    def _replay(self, entry: Any, key: str | None) -> None:
        if isinstance(entry, Undo):
            self.undo()
        elif isinstance(entry, Amend):
            self.amend(entry.state, note=entry.note)
        elif key in self._used_keys.get(entry.player, ()):
            raise FormatError(f"the key {brief(key)} is used twice")
        else:
            self.submit(entry.player, entry, key=key)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self)._from_record, (record_of(self),)

    def __eq__(self, other: object) -> bool:
        return record_of(self) == record_of(other) if isinstance(other, Match) else NotImplemented

    def __repr__(self) -> str:
        state = self._timeline.state
        stage = f"round {state.round}" if state.outcome is None else repr(state.outcome)
        return f"<Match of {self._engine.name} for {state.players}: {stage}>"

    def _repr_svg_(self) -> str:
        """A notebook shows the table as a spectator sees it. `text` is a higher layer."""
        text = import_module("monopol_rules.text")
        return str(text.render_svg(self.view(None), names=self.names))


_Bare: TypeAlias = Match[Any, Any, Any, Any, Never]


def _read_since(since: object, length: int, counted: str) -> int:
    start = whole(since)
    if start is None or not 0 <= start <= length:
        raise InvalidArgument(
            f"since must be a whole number from 0 to {length}, the number of {counted} so far, "
            f"not {brief(since)}"
        )
    return start


def is_repeat(match: Match, seat: int, key: object) -> bool:
    return read_key(key) in match._used_keys.get(seat, ())


def first_seat(match: Match) -> int:
    """The seat that began. For a match from `from_state`, it is the first seat that was asked."""
    if isinstance(match._origin, SetUp):
        return match._origin.first
    return min({*match.engine.to_act(match._origin)} - {TABLE}, default=0)


def record_of(match: Match) -> MatchRecord:
    with match._lock:
        return MatchRecord(
            game=match._engine.name,
            names=match.names,
            notes=FrozenDict(match._notes.data),
            origin=match._origin,
            journal=tuple([entry for entry, _ in match._journal]),
            keys=tuple([key for _, key in match._journal]),
            position=match.state,
            tag=match._tag,
        )
