"""What has to survive a restart, in SQLite: the tables, the messages read, and those not sent."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import astuple, dataclass, field
from pathlib import Path

from monopol_rules import Match, dumps, loads

from .messages import Incoming, Outgoing

_SCHEMA = """
CREATE TABLE IF NOT EXISTS tables (room TEXT PRIMARY KEY, deadline REAL, facts TEXT, game TEXT);
CREATE TABLE IF NOT EXISTS seats (user TEXT PRIMARY KEY, room TEXT);
CREATE TABLE IF NOT EXISTS inbox (user TEXT, id TEXT, sent_at REAL, PRIMARY KEY (user, id));
CREATE TABLE IF NOT EXISTS outbox (recipient TEXT, private INTEGER, text TEXT, prompt TEXT);
CREATE INDEX IF NOT EXISTS seats_by_room ON seats (room);
CREATE INDEX IF NOT EXISTS inbox_by_age ON inbox (sent_at);
"""


@dataclass
class Table:
    room: str
    game: str
    lang: str
    opened_at: float
    deadline: float = 0
    users: list[str] = field(default_factory=list)
    names: list[str] = field(default_factory=list)
    match: Match | None = None
    told: int = 0
    """How many of the match's events have been narrated."""
    prompts: list[list[tuple[float, str]]] = field(default_factory=list)
    """By seat: its latest prompts, each with the time from which it held."""
    asked: list[str | None] = field(default_factory=list)
    """By seat: the prompt of the question that it has been sent and has yet to answer."""
    timeouts: int = 0
    """Deadlines missed since a player last moved."""
    stop_votes: list[int] = field(default_factory=list)


class Store:
    def __init__(self, path: str | Path) -> None:
        self._db = sqlite3.connect(path)
        self._db.executescript(_SCHEMA)
        self._loaded: dict[str, Table] = {}  # Loading a match replays it, so do that only once.

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """A message, its move and its replies are all saved, or none of them is."""
        try:
            with self._db:
                yield
        except BaseException:
            self._loaded.clear()
            raise

    def is_new(self, message: Incoming, *, forget_before: float) -> bool:
        """Notes the message as read. One too old to be remembered counts as read."""
        self._db.execute("DELETE FROM inbox WHERE sent_at < ?", [forget_before])
        if message.sent_at < forget_before:
            return False
        row = message.user, message.id, message.sent_at
        return self._db.execute("INSERT OR IGNORE INTO inbox VALUES (?, ?, ?)", row).rowcount == 1

    def room_of(self, user: str) -> str | None:
        row = self._db.execute("SELECT room FROM seats WHERE user = ?", [user]).fetchone()
        return row[0] if row else None

    def table(self, room: str) -> Table | None:
        if room not in self._loaded:
            query = "SELECT deadline, facts, game FROM tables WHERE room = ?"
            for deadline, facts, game in self._db.execute(query, [room]):
                match = game and loads(game)
                self._loaded[room] = Table(**json.loads(facts), deadline=deadline, match=match)
        return self._loaded.get(room)

    def save(self, table: Table) -> None:
        facts = {key: fact for key, fact in vars(table).items() if key not in ("deadline", "match")}
        row = table.room, table.deadline, json.dumps(facts), table.match and dumps(table.match)
        self._db.execute("REPLACE INTO tables VALUES (?, ?, ?, ?)", row)
        seats = [(user, table.room) for user in table.users]
        self._db.executemany("REPLACE INTO seats VALUES (?, ?)", seats)
        self._loaded[table.room] = table

    def remove(self, table: Table) -> None:
        self._db.execute("DELETE FROM tables WHERE room = ?", [table.room])
        self._db.execute("DELETE FROM seats WHERE room = ?", [table.room])
        self._loaded.pop(table.room, None)

    def overdue(self, now: float) -> list[str]:
        rows = self._db.execute("SELECT room FROM tables WHERE deadline <= ?", [now])
        return [room for (room,) in rows]

    def extend_deadlines(self, until: float) -> None:
        self._db.execute("UPDATE tables SET deadline = max(deadline, ?)", [until])

    def post(self, message: Outgoing) -> None:
        self._db.execute("INSERT INTO outbox VALUES (?, ?, ?, ?)", astuple(message))

    def unsent(self) -> Iterator[Outgoing]:
        query = "SELECT rowid, * FROM outbox ORDER BY rowid LIMIT 1"
        while row := self._db.execute(query).fetchone():
            rowid, to, private, text, prompt = row
            yield Outgoing(to, bool(private), text, prompt)
            with self._db:
                self._db.execute("DELETE FROM outbox WHERE rowid = ?", [rowid])
