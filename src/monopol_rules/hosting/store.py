"""`SqliteStore`: rooms in one file, for any number of threads and processes."""

import json
import logging
import os
import secrets
import sqlite3
from collections import OrderedDict
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, suppress
from typing import Any, Final, Self

from monopol_rules.bots import Bot
from monopol_rules.core.errors import FormatError, InvalidArgument
from monopol_rules.core.values import brief, whole
from monopol_rules.hosting.clock import read_seconds
from monopol_rules.hosting.database import Database
from monopol_rules.hosting.room import Room
from monopol_rules.records.match import Match
from monopol_rules.records.record import MAX_LABEL
from monopol_rules.records.saving import from_dict, to_dict

_MIGRATIONS: Final = (
    """
    CREATE TABLE monopol_rooms (
        number INTEGER PRIMARY KEY AUTOINCREMENT,
        id TEXT NOT NULL UNIQUE,
        revision INTEGER NOT NULL,
        seen_at REAL NOT NULL,
        due_at REAL,
        thinking INTEGER NOT NULL,
        downtime REAL, -- What the room has yet to be told of.
        room TEXT NOT NULL -- Its snapshot, and its match's names and notes.
    );
    CREATE INDEX monopol_rooms_due ON monopol_rooms (due_at, id) WHERE due_at IS NOT NULL;
    CREATE TABLE monopol_changes (
        room INTEGER NOT NULL,
        revision INTEGER NOT NULL,
        document TEXT NOT NULL, -- A room's first is its match as it was added.
        PRIMARY KEY (room, revision)
    ) WITHOUT ROWID
    """,
)
"""Number n makes schema version n. A released one never changes."""

_KEEP_FINISHED: Final = 100
_HEARTBEAT: Final = 1.0
_log: Final = logging.getLogger("monopol_rules.hosting")


class NoSuchRoom(InvalidArgument, LookupError):
    """The store has no room with this id."""


class _Kept:
    """The matches last used, by their rooms' numbers. Few of the finished ones are kept."""

    def __init__(self, most: int) -> None:
        self._most = (most, min(most, _KEEP_FINISHED))
        self._shelves = [OrderedDict[int, tuple[Match, int]]() for _ in self._most]

    def put(self, number: int, match: Match) -> None:
        self.take(number)
        finished = match.outcome is not None
        shelf = self._shelves[finished]
        shelf[number] = match, match.revision
        if len(shelf) > self._most[finished]:
            shelf.popitem(last=False)

    def take(self, number: int) -> Match | None:
        """`None` too if the match has been played on since, as those moves were never stored."""
        for shelf in self._shelves:
            if number in shelf:
                match, revision = shelf.pop(number)
                return match if match.revision == revision else None
        return None


class SqliteStore:
    """Rooms in the SQLite file at `path`, which is made if need be. Make one in each process.

    `kinds` makes your own bots, as in `load_bot`. The matches of the `keep` rooms last opened stay
    in memory, and any other is replayed when it is opened. After waiting `timeout` seconds for
    another process, a call raises `sqlite3.OperationalError`.
    """

    def __init__(
        self,
        path: str | os.PathLike[str],
        *,
        kinds: Mapping[str, Callable[[], Bot]] | None = None,
        keep: int = 10_000,
        timeout: float = 30,
    ) -> None:
        if (most := whole(keep)) is None or most < 0:
            raise InvalidArgument(f"keep must be a whole number, 0 or more, not {brief(keep)}")
        self._kinds = kinds
        self._kept = _Kept(most)
        self._written: list[int] = []
        self._open: set[int] = set()
        self._damaged: set[int] = set()
        self._db = Database(path, read_seconds("timeout", timeout, 0))
        try:
            self._db.make_durable()
            self._migrate()
        except BaseException as error:
            self._db.close()
            if type(error) is sqlite3.DatabaseError:
                raise FormatError(str(error)) from None
            raise

    def _migrate(self) -> None:
        with self.transaction() as db:
            # Not `user_version`, which is left to the host's own tables.
            db.execute("CREATE TABLE IF NOT EXISTS monopol_store AS SELECT 0 version, NULL up_at")
            (version,) = self._db.column("SELECT version FROM monopol_store")
            if version > len(_MIGRATIONS):
                raise FormatError(
                    f"{self._db.file}: schema version {version} is too new; upgrade monopol-rules"
                )
            for number, script in enumerate(_MIGRATIONS[version:], version + 1):
                for statement in script.split(";"):
                    db.execute(statement)
                db.execute("UPDATE monopol_store SET version = ?", (number,))

    def transaction(self) -> AbstractContextManager[sqlite3.Connection]:
        """The connection, for tables of your own. All is written at the end, or on an error none.

        Transactions nest, `open` included, and the outermost commits. Other writers wait for it,
        so keep it short, and do not `await`, `commit` or `executescript` inside.
        """
        return self._transaction(None)

    @contextmanager
    def _transaction(self, id: str | None) -> Iterator[sqlite3.Connection]:
        with self._db.lock:
            written = len(self._written)
            try:
                with self._db.transaction(id):
                    yield self._db
            except BaseException:
                for number in self._written[written:]:
                    self._kept.take(number)
                del self._written[written:]
                raise
            if not self._db.in_transaction:
                self._written.clear()

    def add(self, room: Room, id: str | None = None) -> str:
        """Store a copy of `room`, and give its id: your own, or else one that nobody can guess."""
        if not isinstance(room, Room):
            raise InvalidArgument(f"room must be a Room, not {brief(room)}")
        id = secrets.token_hex(12) if id is None else id
        if not _is_id(id):
            raise InvalidArgument(
                f"an id is 1 to {MAX_LABEL} printable characters, not {brief(id)}"
            )
        with room.match.lock:
            # What could not be opened is not stored.
            Room.restore(room.match, room.snapshot(), kinds=self._kinds)
            row, document = _row(room), to_dict(room.match)
        with self._transaction(id) as db:
            if id in self:
                raise InvalidArgument(f"there is a room {brief(id)} already")
            number = db.execute(
                "INSERT INTO monopol_rooms (id, revision, seen_at, due_at, thinking, room) "
                "VALUES (:id, :revision, :seen_at, :due_at, :thinking, :room)",
                row | {"id": id},
            ).lastrowid
            self._written.append(number or 0)
            self._append(number or 0, [(row["revision"], document)])
            self._note_life(row["seen_at"])
        return id

    @contextmanager
    def open(self, id: str) -> Iterator[Room]:
        """The room, in a `transaction`: what you do to it is on the disk when the block ends.

        Raises `NoSuchRoom`, or `FormatError` if it is damaged. Use the room only inside the block.
        """
        with self._transaction(id) as db:
            number, revision, downtime, saved = self._find(id)
            try:
                room = self._restore(number, revision, downtime, saved)
            except FormatError as error:
                raise self._set_aside(number, f"{self._db.place(id)}: {error}") from None
            self._damaged.discard(number)
            self._open.add(number)
            try:
                yield room
            finally:
                self._open.remove(number)
            row = _row(room)
            if (row["revision"], row["room"].encode()) != (revision, saved):
                db.execute(
                    "UPDATE monopol_rooms SET revision = :revision, seen_at = :seen_at, "
                    "due_at = :due_at, thinking = :thinking, room = :room, downtime = NULL "
                    "WHERE number = :number",
                    row | {"number": number},
                )
                self._append(number, [(c["revision"], c) for c in room.match.changes(revision)])
                self._note_life(row["seen_at"])
                self._written.append(number)
                self._kept.put(number, room.match)

    def remove(self, id: str) -> None:
        """Delete a room for good, and close its bots. Raises `NoSuchRoom`."""
        with self._transaction(id) as db:
            if self._kinds:  # The built-in bots have nothing to close.
                with suppress(FormatError), self.open(id) as room:
                    if room.match.outcome is None:
                        room.close()
            number, *_ = self._find(id)
            db.execute("DELETE FROM monopol_rooms WHERE number = ?", (number,))
            db.execute("DELETE FROM monopol_changes WHERE room = ?", (number,))
            self._kept.take(number)
            self._damaged.discard(number)

    def due(self, now: float) -> list[str]:
        """The ids of the rooms that `tick(now)` has work in, the longest due first.

        A room that cannot be opened is logged once and left out. This call also notes that the
        server is up, for `resume`.
        """
        now = read_seconds("now", now)
        if (
            self._db.column("SELECT 1 FROM monopol_store WHERE ? < up_at + ?", now, _HEARTBEAT)
            == []
        ):
            self._note_life(now)
        ids = self._db.column(f"SELECT id {self._timed()} AND due_at <= ? ORDER BY due_at", now)
        return [id for id in ids if not self._is_damaged(id)]

    def next_due(self) -> float | None:
        """The earliest of the rooms' `next_due`, leaving out those that `due` found damaged."""
        earliest: float | None = self._db.column(f"SELECT min(due_at) {self._timed()}")[0]
        return earliest

    def damaged(self) -> list[str]:
        """The ids of the rooms that cannot be opened. It tries every room, which takes a while.

        They stay in the file until you `remove` them.
        """
        return [id for id in self if self._is_damaged(id)]

    def idle(self, since: float) -> list[str]:
        """The ids of the rooms that have not been given a `now` of `since` or later."""
        since = read_seconds("since", since)
        return self._db.column("SELECT id FROM monopol_rooms WHERE seen_at < ?", since)

    def resume(self, now: float) -> None:
        """Call it as a server starts: nobody is charged for the time that no process was up.

        That is the time since the latest move or call of `due`, in any process.
        """
        now = read_seconds("now", now)
        with self.transaction() as db:
            (up_at,) = self._db.column("SELECT coalesce(up_at, ?) FROM monopol_store", now)
            db.execute(
                "UPDATE monopol_rooms SET downtime = coalesce(downtime, 0) + :down, "
                "due_at = CASE WHEN thinking THEN :now ELSE due_at + :down END "
                "WHERE due_at IS NOT NULL",
                {"down": max(0, now - up_at), "now": now},
            )
            self._note_life(now)

    def close(self) -> None:
        with self._db.lock:
            self._db.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def __contains__(self, id: object) -> bool:
        return _is_id(id) and bool(self._db.column("SELECT 1 FROM monopol_rooms WHERE id = ?", id))

    def __iter__(self) -> Iterator[str]:
        """The ids, oldest first."""
        return iter(self._db.column("SELECT id FROM monopol_rooms ORDER BY number"))

    def _timed(self) -> str:
        """The SQL for the rooms that wait for a time, and are not known to be damaged."""
        with self._db.lock:
            damaged = ", ".join(map(str, self._damaged))
        return f"FROM monopol_rooms WHERE due_at IS NOT NULL AND number NOT IN ({damaged})"

    def _is_damaged(self, id: str) -> bool:
        try:
            # Another process may have removed it since, or this thread may have it open.
            with suppress(InvalidArgument), self.open(id):
                pass
        except FormatError:
            return True
        return False

    def _set_aside(self, number: int, why: str) -> FormatError:
        if number not in self._damaged:
            self._damaged.add(number)
            _log.error("%s. The room is kept, but no clock runs in it.", why)
        return FormatError(why)

    def _find(self, id: str) -> tuple[Any, ...]:
        # As bytes, so that text which is no longer UTF-8 counts as damage to this one room.
        query = (
            "SELECT number, revision, downtime, CAST(room AS BLOB) FROM monopol_rooms WHERE id = ?"
        )
        if not _is_id(id) or (row := self._db.execute(query, (id,)).fetchone()) is None:
            raise NoSuchRoom(f"there is no room {brief(id)}")
        if row[0] in self._open:
            raise InvalidArgument(f"the room {brief(id)} is open already")
        return tuple(row)

    def _restore(self, number: int, revision: int, downtime: float | None, saved: bytes) -> Room:
        match = self._kept.take(number)
        documents = map(_parse, self._documents(number, match.revision if match else -1))
        match = match or from_dict(next(documents, None), expect=Match)
        fields = _parse(saved)
        try:
            match.catch_up(documents)
            match.names, match.notes = fields.pop("names"), fields.pop("notes")
            downtime = None if downtime is None else read_seconds("downtime", downtime)
        except (AttributeError, KeyError, TypeError, InvalidArgument):
            raise FormatError("it is damaged") from None
        if match.revision != revision:
            raise FormatError(f"change {match.revision + 1} is missing")
        self._kept.put(number, match)
        room = Room.restore(match, fields, kinds=self._kinds)
        if downtime is not None:
            room._seating.postpone(downtime)
        return room

    def _documents(self, number: int, after: int) -> list[bytes]:
        query = "SELECT CAST(document AS BLOB) FROM monopol_changes WHERE room = ? AND revision > ?"
        try:
            return self._db.column(f"{query} ORDER BY revision", number, after)
        except sqlite3.DatabaseError as error:
            if getattr(error, "sqlite_errorcode", None) != sqlite3.SQLITE_CORRUPT:
                raise
            raise FormatError("its part of the file is damaged") from None

    def _append(self, number: int, documents: Iterable[tuple[int, object]]) -> None:
        rows = [(number, revision, json.dumps(document)) for revision, document in documents]
        self._db.executemany("INSERT INTO monopol_changes VALUES (?, ?, ?)", rows)

    def _note_life(self, now: float) -> None:
        self._db.column(
            "UPDATE monopol_store SET up_at = ? WHERE up_at IS NULL OR up_at < ?", now, now
        )


def _is_id(id: object) -> bool:
    return isinstance(id, str) and 0 < len(id) <= MAX_LABEL and id.isprintable()


def _parse(text: bytes) -> Any:
    # With no limit on size, as whatever was stored must open.
    try:
        return json.loads(text)
    except (RecursionError, TypeError, ValueError):
        raise FormatError("it is damaged") from None


def _row(room: Room) -> dict[str, Any]:
    match, seating = room.match, room._seating
    return {
        "revision": match.revision,
        "seen_at": seating.seen_at,
        "due_at": room.next_due(),
        "thinking": seating.thinking is not None,
        "room": json.dumps({**room.snapshot(), "names": match.names, "notes": dict(match.notes)}),
    }
