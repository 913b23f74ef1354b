"""All the tables and the links to them, in one SQLite file."""

import os
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Final, NamedTuple
from weakref import WeakValueDictionary

from monopol_rules.arena.entrants import BotSource
from monopol_rules.hosting import Room, SqliteStore
from monopol_rules.hosting.clock import read_seconds
from monopol_rules.text.languages import message
from monopol_rules.web import finished
from monopol_rules.web.change import INVITATION, SHARED, add_link
from monopol_rules.web.finished import FinishedGame, Shelf
from monopol_rules.web.notes import Notes, people
from monopol_rules.web.refusals import Refused
from monopol_rules.web.table import Table, read_notices
from monopol_rules.web.thinking import Bots
from monopol_rules.web.workers import Workers

MAX_TABLES = 1_000
ABANDONED_AFTER_SECONDS = 24 * 60 * 60
_LONGEST_HINT: Final = 60
_SCHEMA: Final = (
    "CREATE TABLE IF NOT EXISTS links (token PRIMARY KEY, room, seat)",
    "CREATE TABLE IF NOT EXISTS notices (room, game, cursor, kind, seat, name)",
    "CREATE INDEX IF NOT EXISTS notices_of_a_game ON notices (room, game)",
    "CREATE TABLE IF NOT EXISTS finished (room, game, document, PRIMARY KEY (room, game))",
)


class Link(NamedTuple):
    """Where a token leads. `seat` is a seat, `SHARED`, `INVITATION`, or `None` for a spectator."""

    table: Table
    seat: int | str | None

    @property
    def seats(self) -> frozenset[int]:
        """The seats that it plays."""
        if self.seat == SHARED:
            return frozenset(people(self.table.room))
        return frozenset([self.seat] if isinstance(self.seat, int) else [])


class Lobby:
    def __init__(
        self,
        path: str | os.PathLike[str] = ":memory:",
        *,
        pace: float,
        bots: Mapping[str, BotSource] | None = None,
    ) -> None:
        self.bots = Bots(bots, read_seconds("pace", pace, 0))
        self.store = SqliteStore(path, kinds=self.bots.makers)
        self.shelf = Shelf()
        self.advisers = Workers(1, _LONGEST_HINT)
        self._tables = WeakValueDictionary[str, Table]()
        self._visitors = 0
        with self.store.transaction() as db:
            for statement in _SCHEMA:
                db.execute(statement)

    def open(self, room: Room, notes: Notes) -> dict[int | str | None, str]:
        """Stores `room`. Gives the tokens, by `Link.seat`."""
        self._make_space()
        seats = [SHARED] if notes.shared else sorted(people(room).difference(notes.free))
        with self.store.transaction() as db:
            notes.write_to(room)
            room_id = self.store.add(room)
            tokens: dict[int | str | None, str] = {
                seat: add_link(db, room_id, seat) for seat in seats
            }
            for seat, token in (None, notes.spectators), (INVITATION, notes.invitation):
                if token is not None:
                    tokens[seat] = add_link(db, room_id, seat, token)
        return tokens

    def find(self, token: str, *, invitation: bool = False) -> Link | None:
        """An invitation is found only when one is asked for. Raises `FormatError`."""
        if not token.isascii():
            return None
        with self.store.transaction() as db:
            found = db.execute("SELECT room, seat FROM links WHERE token = ?", (token,)).fetchone()
        if found is None or (found[1] == INVITATION) != invitation:
            return None
        room_id, seat = found
        table = self._tables.get(room_id) or Table(self.store, room_id, self.bots)
        return Link(self._tables.setdefault(room_id, table), seat)

    @contextmanager
    def visited(self) -> Iterator[None]:
        """Around each socket. Processes are kept at hand only while somebody is here."""
        self._count_visitors(1)
        try:
            yield
        finally:
            self._count_visitors(-1)

    def _count_visitors(self, more: int) -> None:
        self._visitors += more
        for workers in self.bots.workers, self.advisers:
            workers.keep_idle(self._visitors > 0)

    def earlier_games(self, table: Table) -> list[int]:
        with self.store.transaction() as db:
            return finished.earlier_games(db, table.id)

    def finished_game(self, table: Table, number: int) -> FinishedGame:
        match, is_current = table.room.match, number == table.notes.number
        if is_current and match.outcome is None:
            raise Refused(message("The game is not over yet."), status=409)

        def read() -> FinishedGame:
            if is_current:
                return FinishedGame(finished.document(match), number, tuple(table.notices))
            with self.store.transaction() as db:
                query = "SELECT document FROM finished WHERE room = ? AND game = ?"
                if not 0 < number < table.notes.number or not (
                    row := db.execute(query, (table.id, number)).fetchone()
                ):
                    raise Refused(message("This table has no such game."), status=404)
                return FinishedGame(row[0], number, read_notices(db, table.id, number))

        # An undo can open a game again, and it may then end in another way.
        return self.shelf.get((table.id, number, is_current and match.revision), read)

    def _make_space(self) -> None:
        """A table is kept until its place is needed, and then only an abandoned one goes."""
        if len(list(self.store)) < MAX_TABLES:
            return
        for room_id in self.store.idle(since=time.time() - ABANDONED_AFTER_SECONDS):
            if not ((table := self._tables.get(room_id)) and table.watched):
                with self.store.transaction() as db:
                    self.store.remove(room_id)
                    for name in "links", "notices", "finished":
                        db.execute(f"DELETE FROM {name} WHERE room = ?", (room_id,))
                return
        raise Refused(message("All tables are in use."), status=503)
