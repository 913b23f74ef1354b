"""The SQLite file under a store, and transactions that are stored whole or not at all."""

import os
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, Final, Self

from monopol_rules.core.values import brief
from monopol_rules.records.files import read_path

_LONGEST_WAIT: Final = 2_000_000
"""In seconds. SQLite counts its wait in milliseconds, in 32 bits."""


class _Cursor(sqlite3.Cursor):
    connection: "Database"

    def execute(self, sql: str, parameters: Any = (), /) -> Self:
        with self.connection.guard():
            return super().execute(sql, parameters)

    def executemany(self, sql: str, parameters: Any, /) -> Self:
        with self.connection.guard():
            return super().executemany(sql, parameters)


class Database(sqlite3.Connection):
    """A connection that threads share. Its errors name the file, and the room that is open."""

    def __init__(self, path: str | os.PathLike[str], timeout: float) -> None:
        file = read_path(path)
        if str(file) != ":memory:":
            file = file.resolve()  # SQLite would read a name such as file:a.db as a URI.
            with suppress(FileExistsError):
                file.touch(0o600, exist_ok=False)  # It holds every hand.
        self.file, self.lock = file, threading.RLock()
        self._blocks: list[str | None] = []
        """The room of each transaction that is open, outermost first."""
        self._timeout = min(timeout, _LONGEST_WAIT)
        with self.guard():
            super().__init__(file, self._timeout, isolation_level=None, check_same_thread=False)

    def make_durable(self) -> None:
        give_up_at = time.monotonic() + self._timeout
        while True:
            try:
                self.column("PRAGMA journal_mode = WAL")
                break
            except sqlite3.OperationalError as error:
                # For this, SQLite does not wait for another process that is starting too.
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > give_up_at:
                    raise
                time.sleep(0.01)
        self.execute("PRAGMA synchronous = FULL")

    def cursor(self, factory: Any = _Cursor) -> Any:
        return super().cursor(factory)

    def execute(self, sql: str, parameters: Any = (), /) -> sqlite3.Cursor:
        return _Cursor(self).execute(sql, parameters)

    def executemany(self, sql: str, parameters: Any, /) -> sqlite3.Cursor:
        return _Cursor(self).executemany(sql, parameters)

    def column(self, query: str, *values: object) -> list[Any]:
        with self.lock, self.guard():
            return [row[0] for row in super().execute(query, values)]

    @contextmanager
    def transaction(self, room: str | None = None) -> Iterator[None]:
        with self.lock:
            nested = bool(self._blocks)
            with self.guard(room):
                super().execute("SAVEPOINT monopol" if nested else "BEGIN IMMEDIATE")
            self._blocks.append(room)
            try:
                yield
                self.execute("RELEASE monopol" if nested else "COMMIT")
            except BaseException:
                if not nested:
                    self.rollback()
                elif self.in_transaction:
                    self.execute("ROLLBACK TO monopol")
                    self.execute("RELEASE monopol")
                raise
            finally:
                self._blocks.pop()

    @contextmanager
    def guard(self, room: str | None = None) -> Iterator[None]:
        """Around each statement."""
        try:
            # On a full disk SQLite undoes the whole transaction, and would then commit each later
            # statement by itself. That would store the second half without the first.
            if self._blocks and not self.in_transaction:
                raise sqlite3.OperationalError(
                    "an earlier error, such as a full disk, has undone this whole transaction"
                )
            yield
        except sqlite3.Error as error:
            room = room or next(filter(None, reversed(self._blocks)), None)
            error.args = (f"{self.place(room)}: {error}",)
            raise

    def place(self, room: str | None) -> str:
        return f"{self.file}, the room {brief(room)}" if room else str(self.file)
