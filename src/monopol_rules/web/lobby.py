"""All the tables and the links to them, in one SQLite file."""

import secrets
import time
from os import PathLike
from typing import NamedTuple

from monopol_rules.hosting import Room, SqliteStore
from monopol_rules.web.table import Table

MAX_TABLES = 1_000
ABANDONED_AFTER_SECONDS = 24 * 60 * 60


class Link(NamedTuple):
    """Where a token leads. A spectator's `seat` is `None`."""

    table: Table
    seat: int | None


class LobbyFull(Exception):
    """There are `MAX_TABLES` tables, and none is abandoned."""


class Lobby:
    def __init__(self, path: str | PathLike[str] = ":memory:", *, pace: float) -> None:
        self.pace = pace
        self.store = SqliteStore(path)
        self._tables: dict[str, Table] = {}
        with self.store.transaction() as db:
            db.execute("CREATE TABLE IF NOT EXISTS links (token PRIMARY KEY, room, seat)")

    def open(self, room: Room) -> dict[int | None, str]:
        """Stores `room`. Gives a token for each person's seat, and under `None` for spectators."""
        people = [seat for seat in range(room.match.players) if seat not in room.bots]
        tokens = {seat: secrets.token_urlsafe(16) for seat in (*people, None)}
        self._make_space()
        with self.store.transaction() as db:
            room.match.notes["spectators"] = tokens[None]
            room_id = self.store.add(room)
            links = [(token, room_id, seat) for seat, token in tokens.items()]
            db.executemany("INSERT INTO links VALUES (?, ?, ?)", links)
        return tokens

    def find(self, token: str) -> Link | None:
        with self.store.transaction() as db:
            found = db.execute("SELECT room, seat FROM links WHERE token = ?", (token,)).fetchone()
        if found is None:
            return None
        room_id, seat = found
        return Link(self._tables.setdefault(room_id, Table(self.store, room_id)), seat)

    def _make_space(self) -> None:
        """A table is kept until its place is needed, and then only an abandoned one goes."""
        if len(list(self.store)) < MAX_TABLES:
            return
        for room_id in self.store.idle(since=time.time() - ABANDONED_AFTER_SECONDS):
            if room_id not in self._tables or not self._tables[room_id].watched:
                with self.store.transaction() as db:
                    self.store.remove(room_id)
                    db.execute("DELETE FROM links WHERE room = ?", (room_id,))
                self._tables.pop(room_id, None)
                return
        raise LobbyFull
