"""A web table for both games: run this, and open the address that it prints."""

import argparse
import asyncio
import json
import socket
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

import uvicorn
from seating import Lobby, LobbyFull, Seat
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket, WebSocketDisconnect

from monopol_rules import Match, MonopolError
from monopol_rules.text import safe_name

PAGE = Path(__file__).with_name("page")
MAX_MESSAGE_BYTES = 4096
BOT_NAMES = ("Robo", "Chip", "Turbo", "Pixel", "Gizmo", "Watt")
NO_SUCH_SEAT, MALFORMED = 4404, 4400  # WebSocket close codes
POLICY = "default-src 'self'; style-src-attr 'unsafe-inline'; frame-ancestors 'none'"


class BadMessage(Exception):
    """A browser sent something that the page never would."""


def read_json(text: str | bytes | None, **fields: type) -> dict[str, Any]:
    """A JSON object with exactly these fields and types, or else `BadMessage`."""
    with suppress(ValueError, RecursionError):
        data = json.loads(text or "")
        if isinstance(data, dict) and {key: type(data[key]) for key in data} == fields:
            return data
    raise BadMessage(f"expected a JSON object with {', '.join(fields)}")


async def front_page(request: Request) -> Response:
    return FileResponse(PAGE / "index.html", headers={"Content-Security-Policy": POLICY})


async def open_table(request: Request) -> Response:
    """Takes a game and a name for each seat, where an empty name is a bot. Gives the links."""
    # Another site's page cannot send this type without asking first, and it gets no yes.
    if request.headers.get("content-type") != "application/json":
        return JSONResponse({"error": "expected application/json"}, 415)
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_MESSAGE_BYTES:
            return JSONResponse({"error": f"the limit is {MAX_MESSAGE_BYTES} bytes"}, 413)
    try:
        form = read_json(body, game=str, names=list)
        people = [safe_name(name) for name in form["names"]]
        if not any(people):
            raise BadMessage("a table needs at least one person")
        names = [name or bot for name, bot in zip(people, BOT_NAMES, strict=False)]
        match = Match(form["game"], len(people), names=names)
        tokens = request.app.state.lobby.open(match, [s for s, name in enumerate(people) if name])
    except (BadMessage, MonopolError) as error:
        return JSONResponse({"error": str(error)}, 400)
    except LobbyFull:
        return JSONResponse({"error": "all tables are in use"}, 503)
    return JSONResponse([{"name": names[seat], "token": token} for seat, token in tokens.items()])


async def sit_down(websocket: WebSocket) -> None:
    await websocket.accept()
    seat = websocket.app.state.lobby.seats.get(websocket.path_params["token"])
    code = NO_SUCH_SEAT if seat is None else await Connection(websocket, seat).serve()
    if code is not None:
        with suppress(WebSocketDisconnect):
            await websocket.close(code)


class Connection:
    """One browser at one seat. It is sent its whole screen at once, and after every change."""

    def __init__(self, websocket: WebSocket, seat: Seat) -> None:
        self._websocket = websocket
        self._seat = seat
        self._lang = "nb" if websocket.query_params.get("lang") == "nb" else "en"
        self._changed = asyncio.Event()
        self._answer: dict[str, str | None] | None = None

    async def serve(self) -> int | None:
        """Runs until the browser leaves, or gives the code with which to send it away."""
        code = None
        try:
            with self._seat.table.watched_by(self._changed):
                async with asyncio.TaskGroup() as tasks:
                    tasks.create_task(self._send_screens())
                    tasks.create_task(self._take_moves())
        except* WebSocketDisconnect:
            pass
        except* BadMessage:
            code = MALFORMED
        return code

    async def _send_screens(self) -> None:
        """A slow browser holds up nobody: it skips to the latest screen."""
        cursor = 0
        while True:
            self._changed.clear()
            screen, cursor = self._seat.screen(self._lang, since=cursor)
            await self._websocket.send_text(json.dumps({**screen, "answer": self._answer}))
            await self._changed.wait()

    async def _take_moves(self) -> None:
        while (message := await self._websocket.receive())["type"] != "websocket.disconnect":
            move = read_json(message.get("text"), command=str, prompt=str, key=str)
            refusal = self._seat.play(**move, lang=self._lang)
            self._answer = {"key": move["key"], "refusal": refusal}
            self._changed.set()
        raise WebSocketDisconnect


def make_server(lobby: Lobby) -> uvicorn.Server:
    app = Starlette(
        routes=[
            Route("/", front_page),
            Route("/tables", open_table, methods=["POST"]),
            WebSocketRoute("/seats/{token}", sit_down),
            Mount("/page", StaticFiles(directory=PAGE)),
        ]
    )
    app.state.lobby = lobby
    # At the level "info", uvicorn would write every seat's token to the log.
    return uvicorn.Server(uvicorn.Config(app, log_level="warning", ws_max_size=MAX_MESSAGE_BYTES))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--host", default="127.0.0.1", help="default: this machine only")
    parser.add_argument("--port", type=int, default=8000, help="default: 8000; 0 finds a free one")
    parser.add_argument("--pace", type=float, default=0.9, help="seconds a bot waits; default: 0.9")
    options = parser.parse_args()
    if not 0 <= options.pace <= 60:
        parser.error("--pace must be from 0 to 60 seconds")
    try:
        listener = socket.create_server((options.host, options.port))
    except (OSError, OverflowError) as error:
        sys.exit(f"Cannot listen on {options.host}, port {options.port}: {error}")
    host, port = listener.getsockname()
    with suppress(KeyboardInterrupt):
        print(f"The table is open at http://{host}:{port}/ (Ctrl-C closes it)", flush=True)
        make_server(Lobby(pace=options.pace)).run([listener])


if __name__ == "__main__":
    main()
