"""The bot as a chat service sees it: messages in, and messages out."""

import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from monopol_rules.hosting import Clock, Room, open_room

from . import dealer
from .commands import Request
from .hints import Hints
from .messages import Incoming, Outgoing
from .store import Store

MEMORY = 24 * 3600


class ChatBot:
    """Call `receive` for each message and `tick` now and then; after either, send the `outbox`.

    `timeout` is the seconds that a player has for each question. A bot waits `pause` before a move.
    """

    def __init__(
        self,
        database: str | Path,
        *,
        timeout: float = 120,
        clock: Callable[[], float] = time.time,
        pause: float = 0,
    ) -> None:
        timing = {"clock": Clock(min(timeout or 0.001, 1e9)), "pause": pause}
        self._open_room = partial(open_room, **timing)
        self._clock, self.store = clock, Store(database, clock)
        self.hints = Hints()
        self.store.upgrade(partial(Room, now=clock(), **timing))
        self.store.resume(clock())

    def close(self) -> None:
        self.hints.close()
        self.store.rooms.close()

    def outbox(self) -> Iterator[Outgoing]:
        """The messages to send. Each is kept until you ask for the next, so a crash loses none.

        That is also when a question's clock starts.
        """
        return self.store.unsent()

    def receive(self, message: Incoming) -> None:
        if message.room is not None and not message.text.lstrip().startswith("/"):
            return  # People talking to each other.
        store, now = self.store, self._clock()
        if message.sent_at % 1 == 0:  # A whole second stands for any moment in it.
            message = replace(message, sent_at=min(now, message.sent_at + 0.999))
        with store.open(message.room or store.room_of(message.user)) as table:
            if store.is_new(message, forget_before=now - MEMORY):
                Request(table, message, now, store, self._open_room, self.hints).handle()

    def tick(self) -> None:
        """Moves for the bots, and for the players whose time is up. Posts finished hints."""
        for hint in self.hints.finished(self.store):
            self.store.post(hint)
        for room in self.store.overdue(now := self._clock()):
            with self.store.open(room) as table:
                if table.play and not table.over:
                    dealer.carry_on(table, now)
                elif table.deadline <= now and not table.damaged:
                    table.close()
