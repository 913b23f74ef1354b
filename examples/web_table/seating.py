"""Who sits where: tables, their bots, and the secret token for each person's seat."""

import asyncio
import secrets
import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from screens import narration, screen

from monopol_rules import IllegalAction, Match, MonopolError
from monopol_rules.arena import BotSeat
from monopol_rules.bots import HeuristicBot
from monopol_rules.text import describe, parse_action

MAX_TABLES = 200
ABANDONED_AFTER_SECONDS = 24 * 60 * 60


class Table:
    """A match, its bots and its watchers. All of it runs on one event loop, so nothing locks."""

    def __init__(self, match: Match, people: Collection[int], pace: float) -> None:
        self.match = match
        self._bots = [
            BotSeat(match, seat, HeuristicBot())
            for seat in range(match.players)
            if seat not in people
        ]
        self._pace = pace
        self._watchers: set[asyncio.Event] = set()
        self._bot_timer: asyncio.TimerHandle | None = None
        self._last_seen = time.monotonic()

    @contextmanager
    def watched_by(self, changed: asyncio.Event) -> Iterator[None]:
        """While this lasts, `changed` is set after every move."""
        self._watchers.add(changed)
        self._wake_bots()
        try:
            yield
        finally:
            self._watchers.remove(changed)
            self._last_seen = time.monotonic()

    def announce(self) -> None:
        for changed in self._watchers:
            changed.set()
        self._wake_bots()

    def is_abandoned(self) -> bool:
        idle = time.monotonic() - self._last_seen > ABANDONED_AFTER_SECONDS
        return not self._watchers and (idle or self.match.outcome is not None)

    def _wake_bots(self) -> None:
        """Bots take their time, so that people can follow, and rest while nobody watches."""
        if self._bot_timer is None and self._watchers:
            self._bot_timer = asyncio.get_running_loop().call_later(self._pace, self._move_bots)

    def _move_bots(self) -> None:
        self._bot_timer = None
        asked = self.match.view(None).to_act
        if bots := [bot for bot in self._bots if bot.seat in asked]:
            for bot in bots:
                bot.act()
            self.announce()


@dataclass(frozen=True)
class Seat:
    """All that the holder of one link can see and do."""

    table: Table
    number: int

    def screen(self, lang: str, *, since: int) -> tuple[dict[str, Any], int]:
        """What to show, narrated from the cursor `since`; and the cursor for the next call."""
        match = self.table.match
        events = match.events(self.number, since)
        shown = screen(match.view(self.number), lang, match.names)
        shown["narration"] = narration(events, lang, match.names)
        shown["prompt"] = match.prompt(self.number)
        return shown, since + len(events)

    def play(self, command: str, *, prompt: str, key: str, lang: str) -> str | None:
        """Makes a move, or says why not. `prompt` gives away a late one, and `key` a repeat."""
        match = self.table.match
        try:
            action = parse_action(match.view(self.number), command, lang=lang)
            match.submit(self.number, action, prompt=prompt, key=key)
        except IllegalAction as error:
            return describe(error, lang=lang, names=match.names)
        except MonopolError as error:
            return str(error)
        self.table.announce()
        return None


class LobbyFull(Exception):
    """There are `MAX_TABLES` tables, and none is abandoned."""


class Lobby:
    def __init__(self, *, pace: float) -> None:
        self.seats: dict[str, Seat] = {}
        self._pace = pace

    def open(self, match: Match, people: Collection[int]) -> dict[int, str]:
        """A token for each seat in `people`. Bots take the other seats."""
        if self._tables() >= MAX_TABLES:
            self.seats = {t: s for t, s in self.seats.items() if not s.table.is_abandoned()}
        if self._tables() >= MAX_TABLES:
            raise LobbyFull
        table = Table(match, people, self._pace)
        tokens = {seat: secrets.token_urlsafe(16) for seat in people}
        self.seats |= {token: Seat(table, seat) for seat, token in tokens.items()}
        return tokens

    def _tables(self) -> int:
        return len({seat.table for seat in self.seats.values()})
