"""One browser's WebSocket. It is sent its whole screen at once, and again after every change."""

import asyncio
import json
import sqlite3
import time
from contextlib import suppress
from typing import Any

from starlette.websockets import WebSocket, WebSocketDisconnect

from monopol_rules import FormatError, MonopolError
from monopol_rules.hosting import Room
from monopol_rules.text import describe, parse_action
from monopol_rules.web.lobby import Link
from monopol_rules.web.screens import Json, Screen
from monopol_rules.web.table import game_number, log, people_in_game
from monopol_rules.web.words import read_language, say

NO_SUCH_SEAT, MALFORMED = 4404, 4400  # WebSocket close codes
MAX_PIXELS = 10_000


class BadMessage(Exception):
    """A browser sent something that the page never would."""


def read_json(text: str | bytes | None) -> Any:
    """`None` for what is not JSON."""
    with suppress(ValueError, RecursionError):
        return json.loads(text or "")
    return None


class Connection:
    def __init__(self, websocket: WebSocket, link: Link) -> None:
        self._websocket = websocket
        self._table, self._seat = link
        self._lang = read_language(websocket.query_params.get("lang"))
        self._size: tuple[int, int] | None = None
        self._changed = asyncio.Event()
        self._answer: dict[str, str | None] | None = None
        self._game = self._cursor = 0

    async def serve(self) -> None:
        """Runs until the browser leaves, or is sent away."""
        try:
            with self._table.watched_by(self._changed, self._seat):
                async with asyncio.TaskGroup() as tasks:
                    tasks.create_task(self._send_screens())
                    tasks.create_task(self._take_messages())
        except* WebSocketDisconnect:
            pass
        except* BadMessage:
            await send_away(self._websocket, MALFORMED)
        except* FormatError as errors:
            log.error("A table could not be opened: %s", errors.exceptions[0])
            await send_away(self._websocket, NO_SUCH_SEAT)

    async def _send_screens(self) -> None:
        """A slow browser holds up nobody: it skips to the latest screen."""
        while True:
            self._changed.clear()
            with self._table.room() as room:
                screen = self._screen(room)
            try:
                await self._websocket.send_text(json.dumps(screen))
            except RuntimeError:  # So uvicorn tells of a socket that it has closed itself.
                raise WebSocketDisconnect from None
            await self._changed.wait()

    def _screen(self, room: Room) -> Json:
        match, seat, table = room.match, self._seat, self._table
        if afresh := self._game != game_number(room):  # A rematch has a story of its own.
            self._game, self._cursor = game_number(room), 0
        events, self._cursor = match.events(seat, self._cursor), match.cursor
        screen = Screen(match.view(seat), self._lang, match.names)
        return {
            **screen.game(),
            "picture": self._size and screen.picture(size=self._size),
            "narration": screen.narration(events),
            "afresh": afresh,
            "number": self._game,
            "prompt": None if seat is None else match.prompt(seat),
            "answer": self._answer,
            "seats": [self._about(room, screen, other) for other in range(match.players)],
            "clock": room.clock and {"seconds": room.clock.seconds, "paused": table.paused},
            "rematch": seat is not None and not people_in_game(room),
            "spectators": match.notes["spectators"],
        }

    def _about(self, room: Room, screen: Screen, seat: int) -> Json:
        table, asked = self._table, seat in screen.view.to_act
        deadline = room.deadline(seat) if asked and not table.paused else None
        return {
            "name": screen.name(seat),
            "bot": seat in room.bots,
            "out": seat not in room.match.engine.in_game(screen.view),
            "asked": asked,
            "here": seat in table.present,
            "away": seat in room.away,
            "seconds": deadline and max(0, round(deadline - time.time(), 1)),
            "rematch": seat in table.wants_rematch,
        }

    async def _take_messages(self) -> None:
        while (message := await self._websocket.receive())["type"] != "websocket.disconnect":
            match read_json(message.get("text")):
                case {"size": [int(width), int(height)], **more} if not more:
                    self._size = min(max(1, width), MAX_PIXELS), min(max(1, height), MAX_PIXELS)
                case {"key": str(key), **wish}:
                    self._answer = {"key": key, "refusal": self._refusal(wish, key)}
                case _:
                    raise BadMessage
            self._changed.set()
            await asyncio.sleep(0)  # A flood of messages must leave the other tables their turn.
        raise WebSocketDisconnect

    def _refusal(self, wish: Json, key: str) -> str | None:
        """Does what is wished, or says why not."""
        if self._seat is None:
            return say("only_watching", self._lang)
        try:
            self._grant(wish, self._seat, key)
        except MonopolError as error:
            with self._table.room() as room:
                return describe(error, lang=self._lang, names=room.match.names)
        except sqlite3.Error:
            return say("not_saved", self._lang)
        return None

    def _grant(self, wish: Json, seat: int, key: str) -> None:
        table = self._table
        match wish:
            case {"command": str(command), "prompt": str(prompt), **more} if not more:
                with table.room() as room:
                    action = parse_action(room.match.view(seat), command, lang=self._lang)
                table.submit(seat, action, prompt=prompt, key=key)
            case {"request": "stand_in", "seat": int(other)}:
                table.stand_in(other, asked_by=seat)
            case {"request": "come_back"}:
                table.come_back(seat)
            case {"request": "rematch"}:
                table.vote_for_rematch(seat)
            case _:
                raise BadMessage


async def send_away(websocket: WebSocket, code: int) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):  # It may have gone already.
        await websocket.close(code)
