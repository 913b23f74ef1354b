"""One browser's WebSocket. It is sent its whole screen at once, and again after every change."""

import asyncio
import json
import sqlite3
import time
from collections.abc import Hashable
from contextlib import suppress
from functools import partial
from typing import Any, Final

from starlette.websockets import WebSocket, WebSocketDisconnect

from monopol_rules import analysis
from monopol_rules.core.errors import FormatError
from monopol_rules.core.seats import TABLE
from monopol_rules.records.saving import to_dict
from monopol_rules.text import describe, label, name_of
from monopol_rules.text.languages import message
from monopol_rules.web import invitations, rematch, wishes
from monopol_rules.web.change import latest_by_a_person
from monopol_rules.web.lobby import Link, Lobby
from monopol_rules.web.notes import log_lines, people
from monopol_rules.web.opening import rules_shown
from monopol_rules.web.refusals import (
    MAX_MESSAGE_BYTES,
    REFUSALS,
    BadMessage,
    Refused,
    as_refused,
    read_json,
)
from monopol_rules.web.screens import Json, Screen
from monopol_rules.web.table import Watcher
from monopol_rules.web.thinking import log
from monopol_rules.web.workers import WorkFailed

# WebSocket close codes.
NO_SUCH_SEAT, SEAT_FREED, MALFORMED, TOO_BIG, FAILED = 4404, 4403, 4400, 1009, 1011
_SERVER_RESTARTS: Final = 1012
MAX_PIXELS: Final = 10_000


class _SentAway(Exception):
    """Its argument is the close code."""


def picture_size(width: int, height: int) -> tuple[int, int]:
    return min(max(1, width), MAX_PIXELS), min(max(1, height), MAX_PIXELS)


class Connection:
    """`page` is the address that the browser has, and `network_address` the server's own."""

    def __init__(
        self,
        websocket: WebSocket,
        lobby: Lobby,
        link: Link,
        *,
        lang: str,
        page: str,
        network_address: str | None,
    ) -> None:
        self._websocket, self._lobby, self._link, self._table = websocket, lobby, link, link.table
        self._lang, self._addresses = lang, (page, network_address)
        self._seats = link.seats
        self._watcher = Watcher(self._seats)
        self._tasks = asyncio.TaskGroup()
        self._size: tuple[int, int] | None = None
        self._drawn: tuple[Hashable, str | None] = None, None
        self._answer: Json | None = None
        self._tried: Json | None = None
        self._chosen: tuple[int, Hashable] | None = None
        """On a shared screen, whose moves to show, and the moment for which that holds."""
        self._hint: tuple[Hashable, Json] | None = None
        self._advising = False
        self._to_advise: Any = None
        self._story: Hashable = None
        self._earlier_games: list[int] = []
        self._cursor = self._notices = 0

    async def serve(self) -> None:
        """Runs until the browser leaves, or is sent away. Raises `FormatError`."""
        code = None
        with self._lobby.visited(), self._table.watched_by(self._watcher):
            try:
                async with self._tasks:
                    self._tasks.create_task(self._send_screens())
                    self._tasks.create_task(self._take_messages())
            except* WebSocketDisconnect:
                pass
            except* BadMessage:
                code = MALFORMED
            except* _SentAway as errors:
                code = errors.exceptions[0].args[0]
            except* (FormatError, sqlite3.Error) as errors:
                log.error("A table could not be read: %s", errors.exceptions[0])
                code = FAILED
        if code is not None:
            await send_away(self._websocket, code)

    async def _send_screens(self) -> None:
        """A slow browser holds up nobody: it skips to the latest screen."""
        while not self._watcher.is_freed:
            self._watcher.changed.clear()
            screen = json.dumps(self._screen())
            try:
                await self._websocket.send_text(screen)
            # A RuntimeError is how uvicorn tells of a socket that it has closed itself.
            except (WebSocketDisconnect, RuntimeError):
                return  # `_take_messages` is about to hear of it, and of the reason.
            await self._watcher.changed.wait()
        raise _SentAway(SEAT_FREED)

    async def _take_messages(self) -> None:
        while (received := await self._websocket.receive())["type"] != "websocket.disconnect":
            text = received.get("text")
            sent = text.encode("utf-8", "surrogatepass") if text else received.get("bytes") or b""
            if len(sent) > MAX_MESSAGE_BYTES:
                raise _SentAway(TOO_BIG)
            if self._watcher.is_freed:
                raise _SentAway(SEAT_FREED)
            self._take(read_json(text))
            self._watcher.changed.set()
            await asyncio.sleep(0)  # A flood of messages must leave the other tables their turn.
        self._watcher.left_by_choice = received.get("code") != _SERVER_RESTARTS
        raise WebSocketDisconnect

    def _take(self, sent: Any) -> None:
        match sent:
            case {"size": [int(width), int(height)], **more} if not more:
                self._size = picture_size(width, height)
            case {"as": int(seat), **more} if not more:
                self._chosen = (int(seat), self._moment()) if seat in self._seats else None
            case {"try": move, **more} if not more and (move is None or wishes.is_move(move)):
                self._tried = move
            case {"key": str(key), **wish}:
                self._answer = {"key": key, "refusal": None, "field": None}
                try:
                    self._grant(wish, key)
                except REFUSALS as error:
                    refused = self._refused(error)
                    self._answer.update(refusal=refused.sentence(self._lang), field=refused.field)
            case _:
                raise BadMessage

    def _refused(self, error: Exception) -> Refused:
        you = None if self._table.notes.shared else self._viewer()
        return as_refused(error, self._lang, self._table.room.match.names, you)

    def _grant(self, wish: Any, key: str) -> None:
        if not self._seats:
            raise Refused(message("A spectator cannot play."))
        match wish:
            case {"prompt": str(prompt), **move} if wishes.is_move(move):
                wishes.play(self._link, move, prompt, key, self._lang)
                self._tried = None
            case {"request": "hint", "prompt": str(prompt)}:
                self._ask_for_hint(prompt)
            case _:
                wishes.request(self._lobby, self._link, wish, self._lang)

    def _moment(self) -> Hashable:
        return self._table.notes.number, self._table.room.match.revision

    def _viewer(self) -> int | None:
        """A shared screen shows the person who is asked, or else the one who moved last."""
        if len(self._seats) < 2:
            return min(self._seats, default=None)
        if self._chosen and self._chosen[1] == self._moment():
            return self._chosen[0]
        match = self._table.room.match
        asked = self._seats.intersection(match.engine.to_act(match.state))
        moved = (one.player for one in reversed(match.actions) if one.player in self._seats)
        return min(asked) if asked else next(moved, min(self._seats))

    def _screen(self) -> Json:
        table, seat, lang = self._table, self._viewer(), self._lang
        room, notes, match = table.room, table.notes, table.room.match
        names = invitations.seat_names(table, lang)
        # A rematch has a story of its own, and a new name changes the old lines.
        story = (notes.number, notes.waiting, match.names)
        if afresh := story != self._story:
            self._story, self._cursor, self._notices = story, 0, 0
            self._earlier_games = self._lobby.earlier_games(table) if notes.number > 1 else []
        invitation = notes.invitation if notes.free and self._seats else None
        asked = () if notes.waiting else match.engine.to_act(match.state)
        stands_still = table.paused or not room.held.isdisjoint(asked)
        return {
            **({} if notes.waiting else self._game(seat, names, afresh)),
            "stage": invitations.stage(table),
            "game": match.engine.name,
            "title": name_of(match.engine, lang=lang),
            "seat": seat,
            "you": None if seat is None else names[seat],
            "host": notes.host in self._seats,
            "shared": notes.shared and bool(self._seats),
            "seats": self._about_seats(names, asked),
            "rules": rules_shown(match.state.rules, lang),
            "clock": room.clock and {"seconds": room.clock.seconds, "paused": stands_still},
            "hints": self._allows_hints(),
            "invitation": invitation and invitations.invitation(invitation, *self._addresses, lang),
            "spectators": notes.spectators,
            "number": notes.number,
            "finished": [*self._earlier_games, *([notes.number] if match.outcome else [])],
            "answer": self._answer,
        }

    def _about_seats(self, names: list[str], asked: tuple[int, ...]) -> list[Json]:
        table, room, notes = self._table, self._table.room, self._table.notes
        bots, away, present = room.bots, room.away, table.present
        in_game = room.match.engine.in_game(room.match.state)

        def seconds(seat: int) -> float | None:
            deadline = room.deadline(seat) if seat in asked and not table.paused else None
            return deadline and max(0, round(deadline - time.time(), 1))

        return [
            {
                "name": name,
                "bot": seat in bots,
                "free": seat in notes.free,
                "host": seat == notes.host,
                "out": seat not in in_game,
                "asked": seat in asked,
                "here": seat in present,
                "away": seat in away,
                "seconds": seconds(seat),
                "rematch": seat in notes.agreed,
            }
            for seat, name in enumerate(names)
        ]

    def _game(self, seat: int | None, names: list[str], afresh: bool) -> Json:
        table, match = self._table, self._table.room.match
        shared = table.notes.shared and seat is not None
        screen = Screen(match.view(seat), self._lang, match.names, shared=shared)
        latest = latest_by_a_person(table.room) if shared else None
        hint = self._hint and self._hint[0] == self._question(screen.view) and self._hint[1]
        return {
            **screen.game(),
            "prompt": None if seat is None else wishes.prompt_for(self._link, seat),
            "picture": self._picture(screen),
            "narration": self._news(screen),
            "afresh": afresh,
            "preview": self._preview(screen),
            "hint": hint or None,
            "dice": shared and screen.view.to_act == (TABLE,),
            "undo": latest and describe(latest[1], lang=self._lang, names=match.names),
            "rematch": self._rematch(names),
        }

    def _picture(self, screen: Screen) -> str | None:
        """It is most of a screen's cost, so it is drawn again only when it may have changed."""
        subject = (self._moment(), screen.view.viewer, self._story, self._size)
        if self._drawn[0] != subject:
            self._drawn = subject, self._size and screen.picture(size=self._size)
        return self._drawn[1]

    def _news(self, screen: Screen) -> list[Json]:
        table, match, since = self._table, self._table.room.match, self._cursor
        if table.notes.shared:  # Its log is everyone's.
            screen = Screen(match.view(None), self._lang, match.names)
        notices = table.notices[self._notices :]
        self._cursor, self._notices = match.cursor, len(table.notices)
        return log_lines(screen, match.events(screen.view.viewer, since), since, notices)

    def _preview(self, screen: Screen) -> Json | None:
        if self._tried is None or not self._seats:
            return None
        try:
            action = wishes.read_move(self._tried, screen.view, self._lang)
            if action.player != screen.view.viewer:
                raise Refused(message("That cannot be done now."))
            return {**screen.preview(action), "tried": self._tried}
        except REFUSALS as error:
            return {"why": self._refused(error).sentence(self._lang), "tried": self._tried}

    def _rematch(self, names: list[str]) -> Json | None:
        room, notes = self._table.room, self._table.notes
        if not self._seats or not rematch.is_open(room, notes):
            return None
        return {
            "proposal": notes.proposal if notes.agreed else 0,
            "by": names[notes.agreed[0]] if notes.agreed else None,
            "rules": rules_shown(rematch.next_rules(room, notes), self._lang),
            "awaited": [names[seat] for seat in notes.undecided],
        }

    def _allows_hints(self) -> bool:
        notes, room = self._table.notes, self._table.room
        return bool(self._seats) and (notes.hints or len(people(room)) == 1)

    def _question(self, view: Any) -> Hashable:
        """A hint outlasts the others' answers to the same question, but not a trade."""
        return wishes.prompt_for(self._link, view.viewer), view.offer, view.offers_used

    def _ask_for_hint(self, prompt: str) -> None:
        wishes.refuse_before_the_start(self._table.notes.waiting)
        if not self._allows_hints():
            raise Refused(message("This table does not allow hints."))
        view = self._table.room.match.view(wishes.seat_of(self._link, prompt))
        if view.viewer not in view.to_act:
            raise Refused(message("It is not your move."))
        if not (self._hint and self._hint[0] == self._question(view)):
            self._hint, self._to_advise = (self._question(view), {"ready": False}), view
            if not self._advising:
                self._advising = True
                self._tasks.create_task(self._advise())

    async def _advise(self) -> None:
        """One search at a time, and then another if a later question has been asked about."""
        view = None
        while view is not self._to_advise:
            view, hint = self._to_advise, None
            try:
                advice = await self._lobby.advisers.run(partial(analysis.advise, view))
                hint = self._worded(advice)
            except WorkFailed as error:
                log.error("A hint failed: %s", error)
            if view is self._to_advise and self._hint:
                self._hint = (self._hint[0], hint) if hint else None
        self._advising = False
        self._watcher.changed.set()

    def _worded(self, advice: analysis.Advice) -> Json:
        action, names = advice.moves[0].action, self._table.room.match.names
        return {
            "ready": True,
            "label": label(advice.view, action, lang=self._lang, names=names),
            "reason": advice.reason(lang=self._lang, names=names),
            "action": to_dict(action),
        }


async def send_away(websocket: WebSocket, code: int) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):  # It may have gone already.
        await websocket.close(code)
