"""What has to survive a restart: the tables, the messages read, and those not sent."""

import json
import logging
import math
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import astuple
from pathlib import Path
from typing import Any

from monopol_rules import FormatError, Match, loads
from monopol_rules.hosting import NoSuchRoom, Room, SqliteStore

from .messages import Incoming, Outgoing
from .table import IDLE_TIMEOUT, Table

# A table's `game` is the id of its `Room`, which `SqliteStore` keeps in the same file.
_SCHEMA = """
CREATE TABLE IF NOT EXISTS tables (room TEXT PRIMARY KEY, deadline REAL, facts TEXT, game TEXT);
CREATE TABLE IF NOT EXISTS seats (user TEXT PRIMARY KEY, room TEXT);
CREATE TABLE IF NOT EXISTS inbox (user TEXT, id TEXT, sent_at REAL, PRIMARY KEY (user, id));
CREATE TABLE IF NOT EXISTS outbox (recipient TEXT, private INTEGER, text TEXT, prompt TEXT);
CREATE INDEX IF NOT EXISTS seats_by_room ON seats (room);
CREATE INDEX IF NOT EXISTS inbox_by_age ON inbox (sent_at);
CREATE INDEX IF NOT EXISTS outbox_by_recipient ON outbox (recipient);
CREATE INDEX IF NOT EXISTS tables_by_game ON tables (game);
CREATE INDEX IF NOT EXISTS tables_by_deadline ON tables (deadline)
"""
_QUESTIONS = "SELECT recipient, private FROM outbox WHERE prompt IS NOT NULL"
_KEPT_APART = ("room", "deadline", "play", "damaged", "outbox")

LONGEST_HOLD = 24 * 3600
"""A question that cannot be delivered for this long never will be, and its clock starts."""

log = logging.getLogger(__package__)


class Store:
    def __init__(self, path: str | Path, clock: Callable[[], float]) -> None:
        self.rooms, self._clock = SqliteStore(path), clock
        self._held_since: dict[str, float] = {}
        self._tries = Counter[str]()
        for statement in _SCHEMA.split(";"):
            self.run(statement)

    def run(self, query: str, *values: object) -> list[Any]:
        with self.rooms.transaction() as db:
            return db.execute(query, values).fetchall()

    def upgrade(self, make_room: Callable[[Match], Room]) -> None:
        """Earlier files have no threads. The first kept a match in `game`, and its timeouts."""
        with self.rooms.transaction():
            if not self.run("SELECT 1 FROM pragma_table_info('outbox') WHERE name = 'thread'"):
                self.run("ALTER TABLE outbox ADD COLUMN thread TEXT")
            for room, game in self.run("SELECT room, game FROM tables WHERE game LIKE '{%'"):
                with suppress(FormatError):  # `open` reports it.
                    game = self.rooms.add(make_room(loads(game)))
                    self.run("UPDATE tables SET game = ? WHERE room = ?", game, room)
            self.run(
                "UPDATE tables SET facts = json_remove(facts, '$.timeouts', '$.room') "
                "WHERE json_valid(facts)"
            )

    def resume(self, now: float) -> None:
        """Charges nobody for the time that the bot or its service was down."""
        self.rooms.resume(now)
        self.run("UPDATE tables SET deadline = max(deadline, ?)", now + IDLE_TIMEOUT)
        self._look_in_on(self.run(_QUESTIONS))  # An earlier version did not hold their clocks.

    @contextmanager
    def open(self, room: str) -> Iterator[Table]:
        """The room's table, which may be an empty one. What you do to it is one transaction."""
        with self.rooms.transaction():
            rows = self.run("SELECT deadline, facts, game FROM tables WHERE room = ?", room)
            deadline, facts, game = rows[0] if rows else (0, "{}", None)
            with ExitStack() as opened:
                table = Table(room, deadline=deadline)
                try:
                    table = Table(room, deadline=deadline, **json.loads(facts))
                    table.play = game and opened.enter_context(self.rooms.open(game))
                except (FormatError, NoSuchRoom, TypeError, ValueError) as error:
                    self._set_aside(table, error)
                play = table.play
                self._hold_clocks(table)
                yield table
                for message in table.outbox:
                    self.post(message)
                self._hold_clocks(table)
            if table.damaged:
                return
            if table.play is not play or not table.play:
                if game in self.rooms:
                    self.rooms.remove(game)
                game = table.play and self.rooms.add(table.play)
            kept = {key: fact for key, fact in vars(table).items() if key not in _KEPT_APART}
            if not any(table.users):
                self.run("DELETE FROM tables WHERE room = ?", room)
                self.run("DELETE FROM seats WHERE room = ?", room)
            elif rows != [row := (table.deadline, json.dumps(kept), game)]:
                self.run("REPLACE INTO tables VALUES (?, ?, ?, ?)", room, *row)
                for user in table.present.values():
                    self.run("REPLACE INTO seats VALUES (?, ?)", user, room)

    def _set_aside(self, table: Table, error: Exception) -> None:
        """A damaged table is kept, and has no deadline once it has been reported."""
        table.damaged = True
        if table.deadline != math.inf:
            log.error("The table in %s cannot be read: %s", table.room, error)
            self.run("UPDATE tables SET deadline = ? WHERE room = ?", math.inf, table.room)
            table.tell("damaged")

    def _hold_clocks(self, table: Table) -> None:
        """A player's clock stands still for as long as their question is in the outbox."""
        now, play = self._clock(), table.play
        query = "SELECT 1 FROM outbox WHERE recipient IN (?, ?) AND prompt IS NOT NULL"
        unsent = {
            seat
            for seat, prompt in enumerate(table.asked if play else ())
            if prompt
            and self.run(query, table.room, table.users[seat] if table.has_secrets else None)
        }
        if not unsent:  # Nor does the wait bring the game nearer to being given up.
            table.deadline += now - self._held_since.pop(table.room, now)
        elif now >= self._held_since.setdefault(table.room, now) + LONGEST_HOLD:
            unsent.clear()
        for seat in unsent ^ play.held if play else ():
            (play.hold if seat in unsent else play.release)(seat, now=now)

    def table(self, room: str) -> Table:
        """To read only."""
        with self.open(room) as table:
            return table

    def room_of(self, user: str) -> str:
        """Where the user last played, if anywhere."""
        rows = self.run("SELECT room FROM seats WHERE user = ?", user)
        return rows[0][0] if rows else ""

    def overdue(self, now: float) -> list[str]:
        due = "deadline <= ? OR game IN (SELECT value FROM json_each(?))"
        games = json.dumps(self.rooms.due(now))
        return [room for (room,) in self.run(f"SELECT room FROM tables WHERE {due}", now, games)]

    def is_new(self, message: Incoming, *, forget_before: float) -> bool:
        """Notes the message as read. One too old to be remembered counts as read."""
        self.run("DELETE FROM inbox WHERE sent_at < ?", forget_before)
        if message.sent_at < forget_before:
            return False
        with self.rooms.transaction() as db:
            row = message.user, message.id, message.sent_at
            return db.execute("INSERT OR IGNORE INTO inbox VALUES (?, ?, ?)", row).rowcount == 1

    def post(self, message: Outgoing) -> None:
        self.run("INSERT INTO outbox VALUES (?, ?, ?, ?, ?)", *astuple(message))

    def unsent(self) -> Iterator[Outgoing]:
        """Oldest first, but a recipient whose message could not be sent goes to the back."""
        rows = self.run("SELECT rowid, * FROM outbox ORDER BY rowid")
        for rowid, to, private, *rest in sorted(rows, key=lambda it: self._tries[it[1]]):
            self._tries[to] += 1
            yield Outgoing(to, bool(private), *rest)
            del self._tries[to]
            self.sent([rowid])

    def sent(self, rowids: list[int]) -> None:
        """Takes messages out of the outbox, and starts the clocks of the questions among them."""
        with self.rooms.transaction():
            asked = [row for id in rowids for row in self.run(f"{_QUESTIONS} AND rowid = ?", id)]
            for rowid in rowids:
                self.run("DELETE FROM outbox WHERE rowid = ?", rowid)
            self._look_in_on(asked)

    def _look_in_on(self, recipients: list[tuple[str, bool]]) -> None:
        """Opening a table holds or releases its clocks."""
        for room in {self.room_of(to) if private else to for to, private in recipients}:
            self.table(room)
