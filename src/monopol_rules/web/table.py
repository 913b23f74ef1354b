"""One stored `Room` in real time: who is there, and when its bots, clocks and stand-ins run."""

import asyncio
import sqlite3
import time
from collections.abc import Iterator, Set
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Final

from monopol_rules.core.errors import MonopolError
from monopol_rules.hosting import BotTurn, Room, SqliteStore
from monopol_rules.web import rematch
from monopol_rules.web.change import Change
from monopol_rules.web.notes import Notes, Notice, playing
from monopol_rules.web.refusals import Refused
from monopol_rules.web.thinking import Bots, is_slow, log

STAND_IN_AFTER_SECONDS = 60
RETRY_AFTER_SECONDS = 5
_MOST_COMINGS_AND_GOINGS: Final = 24
"""Between two moves. More than that are not told, or one player could fill the disk."""


@dataclass(eq=False)
class Watcher:
    """A browser at the table. It plays `seats`, which a spectator has none of."""

    seats: Set[int]
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    is_freed: bool = False
    left_by_choice: bool = True


class Table:
    """It runs on one event loop, and never waits inside a transaction, so nothing locks.

    Every change goes through `change`, which leaves what it has stored in `room`, `notes` and
    `notices`. Screens are made from those, with no need to open the store again.
    """

    def __init__(self, store: SqliteStore, room_id: str, bots: Bots) -> None:
        self.id, self._store, self._bots = room_id, store, bots
        self._watchers: set[Watcher] = set()
        self._sat_down: set[int] = set()
        self._timer: asyncio.TimerHandle | None = None
        self._thoughts: set[asyncio.Task[None]] = set()
        self._announced: object = None
        self._changed_at = 0.0
        self.paused = True
        self._room: Room | None = None
        self.notes = Notes.of(self.room)
        with store.transaction() as db:
            self.notices = read_notices(db, room_id, self.notes.number)

    @property
    def room(self) -> Room:
        """The room as it is stored, only to read."""
        if self._room is None:
            with self._store.open(self.id) as room:
                self._room = room
        return self._room

    @property
    def watched(self) -> bool:
        return bool(self._watchers)

    @property
    def present(self) -> set[int]:
        return {seat for watcher in self._watchers for seat in watcher.seats}

    @contextmanager
    def watched_by(self, watcher: Watcher) -> Iterator[None]:
        """While this lasts, its seats are present, and it is told whenever there is news."""
        returning = watcher.seats - self.present
        self._watchers.add(watcher)
        self._sat_down |= watcher.seats
        try:
            with suppress(sqlite3.Error), self.change() as change:
                for seat in returning - set(change.notes.resting):
                    change.room.come_back(seat, now=change.now)
                rematch.wait_for(change, returning)
            yield
        finally:
            self._watchers.remove(watcher)
            if not self._watchers:
                self._sat_down.clear()
            with suppress(sqlite3.Error), self.change() as change:
                if watcher.left_by_choice:
                    rematch.stop_waiting_for(change, watcher.seats - self.present)

    @contextmanager
    def change(self) -> Iterator[Change]:
        """Afterwards the change is on the disk, and is announced."""
        now = time.time()
        try:
            with self._store.transaction() as db:
                with self._store.open(self.id) as room:
                    change = Change(db, self.id, room, now)
                    self._let_time_pass(change)
                    yield change
                    paused = self._settle(change)
                if change.room is not room:  # Under the same id, it has the same links.
                    self._store.remove(self.id)
                    self._store.add(change.room, self.id)
                notices = self._store_notices(change)
        except (Refused, MonopolError):
            raise
        except Exception as error:
            self._recover(error, now)
            raise
        if change.notes.number != self.notes.number:
            self.notices = []
        self._room, self.notes = change.room, change.notes
        self.notices += notices
        self.paused, self._changed_at = paused, now
        self._turn_out(change.freed)
        self._wake_at(None if paused else self._next_due())
        self._announce()
        if not paused and self._has_slow_bots() and not self.room.match.outcome:
            self._bots.workers.warm_up()

    def _has_slow_bots(self) -> bool:
        return any(map(is_slow, self.room.bots.values()))

    def _let_time_pass(self, change: Change) -> None:
        if self.paused:
            change.room.resume(change.now)
        else:
            for seat in change.notes.waited:
                change.notes.waited[seat] += change.now - self._changed_at

    def _settle(self, change: Change) -> bool:
        """Does what follows from any change. Gives whether time must stand still."""
        rematch.begin_if_agreed(change)
        change.tell_of_absences()
        room, notes, match = change.room, change.notes, change.room.match
        people, present = playing(room), self.present - {change.freed}
        # Phones sleep, so only the time for which the game is held up counts towards a stand-in.
        awaited = (people - present).intersection(match.engine.to_act(match.state))
        notes.waited = {str(seat): notes.waited.get(str(seat), 0) for seat in sorted(awaited)}
        if room.clock is not None:
            late = people - (self._sat_down - {change.freed})
            for seat in room.held ^ late:
                (room.hold if seat in late else room.release)(seat, now=change.now)
        notes.write_to(room)
        return notes.waiting or not self._watchers or bool(people and not people & present)

    def _store_notices(self, change: Change) -> list[Notice]:
        notices, cursor = change.notices, change.room.match.cursor
        latest = self.notices[-_MOST_COMINGS_AND_GOINGS:]
        if len(latest) == _MOST_COMINGS_AND_GOINGS and latest[0].cursor == cursor:
            notices = [one for one in notices if one.kind not in ("away", "back")]
        if notices:
            rows = [(self.id, change.notes.number, *notice) for notice in notices]
            change.db.executemany("INSERT INTO notices VALUES (?, ?, ?, ?, ?, ?)", rows)
        return notices

    def _recover(self, error: Exception, now: float) -> None:
        """The match in memory may hold a move that was not stored, so nobody must be shown it."""
        if isinstance(error, sqlite3.Error):
            log.error("A table could not be saved: %s", error)
        self.paused = True
        self._wake_at(now + RETRY_AFTER_SECONDS if self._watchers else None)
        self._room = None

    def _turn_out(self, seat: int | None) -> None:
        self._sat_down.discard(seat)
        for watcher in self._watchers:
            if seat in watcher.seats:
                watcher.seats, watcher.is_freed = frozenset(), True

    def _next_due(self) -> float | None:
        stand_ins = [
            self._changed_at + STAND_IN_AFTER_SECONDS - waited
            for waited in self.notes.waited.values()
        ]
        return min(filter(None, [self.room.next_due(), *stand_ins]), default=None)

    def _announce(self) -> None:
        room, notes = self.room, vars(self.notes) | {"waited": None}
        news = (room.match.revision, room.away, room.held, notes, self.paused, self.present)
        if news != self._announced:
            self._announced = news
            for watcher in self._watchers:
                watcher.changed.set()

    def _wake_at(self, due: float | None) -> None:
        if self._timer is not None:
            self._timer.cancel()
            self._timer = None
        if due is not None:
            loop = asyncio.get_running_loop()
            self._timer = loop.call_later(due - time.time(), self._play_what_is_due)

    def _play_what_is_due(self) -> None:
        with suppress(sqlite3.Error):
            with self.change() as change:
                room, turn = change.room, None
                if not self.paused:  # After a failed save, first see that saving works again.
                    for seat, waited in change.notes.waited.items():
                        if waited >= STAND_IN_AFTER_SECONDS:
                            room.leave(int(seat), now=change.now)
                    slow = self._has_slow_bots()
                    change.play_what_is_due(bots=not slow)
                    turn = room.start_turn(change.now) if slow else None
            if turn is not None:
                for outdated in self._thoughts:
                    outdated.cancel()
                self._thoughts.add(thought := asyncio.create_task(self._let_think(turn)))
                thought.add_done_callback(self._thoughts.discard)

    async def _let_think(self, turn: BotTurn) -> None:
        room = self.room
        decision = await self._bots.decide(turn, room.bots.get(turn.seat), room.match.state)
        with suppress(sqlite3.Error), self.change() as change:
            move = change.room.finish_turn(decision, now=change.now)
            if move and move.error:  # Its message might tell what the seat holds.
                log.error("A bot failed, so the default move was played. `simulate` shows why.")


def read_notices(db: sqlite3.Connection, room_id: str, number: int) -> list[Notice]:
    query = "SELECT cursor, kind, seat, name FROM notices WHERE room = ? AND game = ?"
    return [Notice(*row) for row in db.execute(f"{query} ORDER BY rowid", (room_id, number))]
