"""One stored `Room` in real time: who is there, when its bots and clocks run, and the rematch."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from typing import Any

from monopol_rules.bots import SearchBot
from monopol_rules.hosting import BotTurn, Room, SqliteStore

STAND_IN_AFTER_SECONDS = 60
RETRY_AFTER_SECONDS = 5

log = logging.getLogger("web_table")


class Table:
    """It runs on one event loop, and never waits inside a transaction, so nothing locks."""

    def __init__(self, store: SqliteStore, room_id: str) -> None:
        self._store, self._id = store, room_id
        self._watchers: dict[asyncio.Event, int | None] = {}
        self._sat_down: set[int | None] = set()
        self._stand_in_at: dict[int, float] = {}
        self._timer: asyncio.TimerHandle | None = None
        self._announced: Hashable = None
        self.paused = True
        self.wants_rematch: set[int] = set()

    def room(self) -> AbstractContextManager[Room]:
        """The room, to read."""
        return self._store.open(self._id)

    @property
    def watched(self) -> bool:
        return bool(self._watchers)

    @property
    def present(self) -> set[int]:
        return {seat for seat in self._watchers.values() if seat is not None}

    @contextmanager
    def watched_by(self, changed: asyncio.Event, seat: int | None) -> Iterator[None]:
        """While this lasts, `seat` is present, and `changed` is set whenever there is news."""
        returns = seat is not None and seat not in self.present
        self._watchers[changed] = seat
        self._sat_down.add(seat)
        try:
            with suppress(sqlite3.Error), self._change() as (room, now):
                if returns:
                    room.come_back(seat, now=now)
            yield
        finally:
            del self._watchers[changed]
            if not self._watchers:
                self._sat_down.clear()
            with suppress(sqlite3.Error), self._change():
                pass

    def submit(self, seat: int, action: Any, *, prompt: str, key: str) -> None:
        with self._change() as (room, now):
            room.submit(seat, action, now=now, prompt=prompt, key=key)

    def stand_in(self, seat: int, *, asked_by: int) -> None:
        """A person can give a bot their own seat, or that of one who is not here."""
        with self._change() as (room, now):
            if seat in playing(room) and (seat == asked_by or seat not in self.present):
                room.leave(seat, now=now)

    def come_back(self, seat: int) -> None:
        with self._change() as (room, now):
            room.come_back(seat, now=now)

    def vote_for_rematch(self, seat: int) -> None:
        """It begins once all who are here have asked, so that nobody's result is snatched away."""
        with self._change() as (room, now):
            if people_in_game(room):
                return
            self.wants_rematch.add(seat)
            if not self.wants_rematch >= self.present:
                return
            rematch = room.rematch(now=now)
            rematch.match.notes["game"] = str(game_number(room) + 1)
        with self._store.transaction():  # Under the same id, it has the same links.
            self._store.remove(self._id)
            self._store.add(rematch, self._id)
        self.wants_rematch.clear()
        self._play_what_is_due()

    @contextmanager
    def _change(self) -> Iterator[tuple[Room, float]]:
        """The room and the time. Afterwards the change is on the disk, and is announced."""
        now = time.time()
        try:
            with self.room() as room:
                if self.paused:
                    room.resume(now)
                yield room, now
                paused = self._must_wait(room)
                self._stand_in_at = {} if paused else self._stand_ins_due(room, now)
                due = [room.next_due(), *self._stand_in_at.values()]
                news = (game_number(room), room.match.revision, room.away, paused)
        except sqlite3.Error as error:
            log.error("A table could not be saved: %s", error)
            self.paused = True
            self._wake_at(now + RETRY_AFTER_SECONDS if self._watchers else None)
            raise
        self.paused = paused
        self._wake_at(None if paused else min(filter(None, due), default=None))
        self._announce((news, frozenset(self.present), frozenset(self.wants_rematch)))

    def _must_wait(self, room: Room) -> bool:
        """Time stands still while no player is here, and a clock waits for all to sit down."""
        people, present = playing(room), self.present
        if not self._watchers or (people and not people & present):
            return True
        return room.clock is not None and not people <= self._sat_down

    def _stand_ins_due(self, room: Room, now: float) -> dict[int, float]:
        """When bots take over. Phones sleep, so only the time that the game is held up counts."""
        left = (playing(room) & self._sat_down) - self.present
        awaited = left.intersection(room.match.engine.to_act(room.match.state))
        return {seat: self._stand_in_at.get(seat, now + STAND_IN_AFTER_SECONDS) for seat in awaited}

    def _announce(self, news: Hashable) -> None:
        if news != self._announced:
            self._announced = news
            for changed in self._watchers:
                changed.set()

    def _wake_at(self, due: float | None) -> None:
        if self._timer is not None:
            self._timer.cancel()
        if due is not None:
            loop = asyncio.get_running_loop()
            self._timer = loop.call_later(due - time.time(), self._play_what_is_due)

    def _play_what_is_due(self) -> None:
        with suppress(sqlite3.Error):
            with self._change() as (room, now):
                for seat, due in self._stand_in_at.items():
                    if due <= now:
                        room.leave(seat, now=now)
                slow = any(isinstance(bot, SearchBot) for bot in room.bots.values())
                room.tick(now, limit=room.match.players, bots=not slow)
                turn = room.start_turn(now) if slow else None
            if turn is not None:
                self._let_think(turn)

    def _let_think(self, turn: BotTurn) -> None:
        """On a thread, so that a bot that searches holds up no other table."""

        def finish(thought: asyncio.Future[Any]) -> None:
            with suppress(sqlite3.Error), self._change() as (room, now):
                room.finish_turn(thought.result(), now=now)

        asyncio.get_running_loop().run_in_executor(None, turn.think).add_done_callback(finish)


def people_in_game(room: Room) -> set[int]:
    match = room.match
    return set() if match.outcome else set(match.engine.in_game(match.state)) - room.bots.keys()


def playing(room: Room) -> set[int]:
    """The people who make their own moves."""
    return people_in_game(room) - room.away


def game_number(room: Room) -> int:
    return int(room.match.notes.get("game", 1))
