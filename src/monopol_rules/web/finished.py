"""A table's finished games: keeping them, stepping through them, and their reviews."""

import asyncio
import sqlite3
from collections import OrderedDict
from collections.abc import Callable, Hashable, Sequence
from functools import cached_property, partial
from typing import Final

from monopol_rules.records.match import Match
from monopol_rules.records.record import Step
from monopol_rules.records.saving import dumps, loads
from monopol_rules.text import describe
from monopol_rules.text.languages import message
from monopol_rules.web import jobs
from monopol_rules.web.notes import Notice, log_lines
from monopol_rules.web.opening import rules_shown
from monopol_rules.web.refusals import Refused
from monopol_rules.web.screens import Json, Screen
from monopol_rules.web.thinking import log
from monopol_rules.web.workers import Workers, WorkFailed

KEPT_FOR_A_TABLE = 100
_KEPT_IN_MEMORY: Final = 32
_LONGEST_REVIEW: Final = 1800


def document(match: Match) -> str:
    """The match as JSON, without its notes, which hold the table's tokens."""
    notes = dict(match.notes)
    match.notes = {}
    try:
        return dumps(match)
    finally:
        match.notes = notes


def keep(db: sqlite3.Connection, room_id: str, number: int, match: Match) -> None:
    db.execute("INSERT INTO finished VALUES (?, ?, ?)", (room_id, number, document(match)))
    for table in "finished", "notices":
        query = f"DELETE FROM {table} WHERE room = ? AND game <= ?"
        db.execute(query, (room_id, number - KEPT_FOR_A_TABLE))


def earlier_games(db: sqlite3.Connection, room_id: str) -> list[int]:
    rows = db.execute("SELECT game FROM finished WHERE room = ? ORDER BY game", (room_id,))
    return [number for (number,) in rows]


class FinishedGame:
    def __init__(self, saved: str, number: int, notices: Sequence[Notice]) -> None:
        self.document, self.number, self._notices = saved, number, notices
        self.progress = {"done": 0, "total": 0}
        self.review: asyncio.Task[dict[str, jobs.Reviewed] | None] | None = None

    @cached_property
    def match(self) -> Match:
        return loads(self.document, expect=Match)

    @cached_property
    def _steps(self) -> list[Step]:
        return list(self.match.history())

    def whole(self, seat: int | None, lang: str, size: tuple[int, int] | None) -> Json:
        match = self.match
        screen = Screen(match.view(seat), lang, match.names)
        return {
            **screen.game(),
            "picture": screen.picture(size=size),
            "narration": log_lines(screen, match.events(seat), 0, self._notices),
            "names": [screen.name(one) for one in range(match.players)],
            "number": self.number,
            "rules": rules_shown(match.state.rules, lang),
            "steps": len(self._steps) - 1,
        }

    def step(self, at: int, seat: int | None, lang: str, size: tuple[int, int] | None) -> Json:
        steps, engine = self._steps, self.match.engine
        if at >= len(steps):
            raise Refused(message("The game has no such move."), status=404)
        screen = Screen(engine.view(steps[at].state, seat), lang, self.match.names)
        events = [engine.redact(event, seat) for event in steps[at].events]
        # Only a table with no undo has a clock, so there the steps add up to the match's events.
        since = sum(len(step.events) for step in steps[:at])
        timeouts = [one for one in self._notices if one[:2] == (since, "timeout")]
        return {
            "step": at,
            "steps": len(steps) - 1,
            "round": steps[at].state.round,
            "picture": screen.picture(size=size),
            "question": describe(screen.view, lang=lang, names=self.match.names),
            "narration": log_lines(screen, events, since, timeouts),
        }


class Shelf:
    """The finished games that were read last. One review is made at a time."""

    def __init__(self) -> None:
        self._games = OrderedDict[Hashable, FinishedGame]()
        self._workers = Workers(1, _LONGEST_REVIEW)

    def get(self, key: Hashable, read: Callable[[], FinishedGame]) -> FinishedGame:
        self._games[key] = game = self._games.pop(key, None) or read()
        if len(self._games) > _KEPT_IN_MEMORY:
            _, oldest = self._games.popitem(last=False)
            if oldest.review is not None:
                oldest.review.cancel()
        return game

    def review(self, game: FinishedGame, lang: str) -> jobs.Reviewed | None:
        """`None` while it is being made."""
        game.review = game.review or asyncio.create_task(self._make_review(game))
        if not game.review.done():
            return None
        if (reviews := game.review.result()) is None:
            game.review = None
            raise Refused(message("The review could not be made. Try again."), status=503)
        return reviews[lang]

    async def _make_review(self, game: FinishedGame) -> dict[str, jobs.Reviewed] | None:
        def note(done: int, total: int) -> None:
            game.progress = {"done": done, "total": total}

        try:
            return await self._workers.run(partial(jobs.review, game.document), note)
        except WorkFailed as error:
            log.error("A review failed: %s", error)
            return None
