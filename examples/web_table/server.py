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

from monopol_rules import IllegalAction, Match, MonopolError
from monopol_rules.text import describe, safe_name

PAGE = Path(__file__).with_name("page")
MAX_MESSAGE_BYTES = 4096
BOT_NAMES = ("Robo", "Chip", "Bolt", "Pixel", "Turbo", "Gizmo")
# The close codes that tell the page to stop reconnecting.
NO_SUCH_SEAT, MALFORMED = 4404, 4400
POLICY = "default-src 'self'; style-src-attr 'unsafe-inline'; frame-ancestors 'none'"


def read_json(text: str | bytes | None, **fields: type) -> dict[str, Any]:
    """A JSON object with exactly these fields and types, or else `ValueError`."""
    with suppress(ValueError, RecursionError):
        data = json.loads(text or "")
        if isinstance(data, dict) and {key: type(data[key]) for key in data} == fields:
            return data
    raise ValueError(f"expected a JSON object with {', '.join(fields)}")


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
            raise ValueError("a table needs at least one person")
        names = [name or f"{bot} (bot)" for name, bot in zip(people, BOT_NAMES, strict=False)]
        match = Match(form["game"], len(people), names=names)
        tokens = request.app.state.lobby.open(match, [s for s, name in enumerate(people) if name])
    except (ValueError, MonopolError) as error:
        return JSONResponse({"error": str(error)}, 400)
    except LobbyFull:
        return JSONResponse({"error": "all tables are in use"}, 503)
    return JSONResponse([{"name": names[seat], "token": token} for seat, token in tokens.items()])


async def sit_down(websocket: WebSocket) -> None:
    """One browser at one seat. It is sent the whole screen at once, and after every change."""
    await websocket.accept()
    seat: Seat | None = websocket.app.state.lobby.seats.get(websocket.path_params["token"])
    if seat is None:
        await websocket.close(NO_SUCH_SEAT)
        return
    lang = "nb" if websocket.query_params.get("lang") == "nb" else "en"
    with seat.table.watch() as changed:
        sender = asyncio.create_task(send_screens(websocket, seat, lang, changed))
        try:
            with suppress(WebSocketDisconnect):
                await take_moves(websocket, seat, lang)
        finally:
            sender.cancel()


async def send_screens(websocket: WebSocket, seat: Seat, lang: str, changed: asyncio.Event) -> None:
    """A slow browser holds up nobody: it skips to the latest screen, and misses no narration."""
    cursor = 0
    with suppress(WebSocketDisconnect):
        while await changed.wait():
            changed.clear()
            screen, cursor = seat.screen(lang, since=cursor)
            await websocket.send_json({"screen": screen})


async def take_moves(websocket: WebSocket, seat: Seat, lang: str) -> None:
    while (message := await websocket.receive())["type"] != "websocket.disconnect":
        try:
            move = read_json(message.get("text"), command=str, prompt=str, key=str)
        except ValueError as error:
            await websocket.close(MALFORMED, str(error))
            return
        refusal = None
        try:
            seat.play(move["command"], prompt=move["prompt"], key=move["key"], lang=lang)
        except IllegalAction as error:
            refusal = describe(error, lang=lang, names=seat.table.match.names)
        except MonopolError as error:
            refusal = str(error)
        await websocket.send_text(json.dumps({"answered": move["key"], "refusal": refusal}))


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
