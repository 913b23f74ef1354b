"""A web table for both games: run this, and open the address that it prints."""

import argparse
import asyncio
import mimetypes
import socket
import sqlite3
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

import uvicorn
from markdown_it import MarkdownIt
from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, HTMLResponse, JSONResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket

from monopol_rules import FormatError, InvalidArgument, MonopolError, get_engine
from monopol_rules.text import describe, rulebook
from monopol_rules.web import opening
from monopol_rules.web.connection import NO_SUCH_SEAT, Connection, read_json, send_away
from monopol_rules.web.lobby import Lobby, LobbyFull
from monopol_rules.web.words import read_language, say

PAGE = Path(__file__).with_name("page")
MAX_MESSAGE_BYTES = 4096
FORM = {"game": str, "names": list, "rules": str, "bots": str, "clock": int | float | None}
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; style-src-attr 'unsafe-inline'; frame-ancestors 'none'"
    ),
    "Cache-Control": "no-cache",  # Or a browser might mix one version's files with another's.
}
# The system's own list can be wrong, and a browser runs no module that is sent as text/plain.
FILE_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}


def language(request: Request) -> str:
    return read_language(request.query_params.get("lang"))


def refused(status: int, error: str) -> Response:
    return JSONResponse({"error": error}, status)


async def front_page(request: Request) -> Response:
    return FileResponse(PAGE / "index.html")


async def games(request: Request) -> Response:
    return JSONResponse(opening.games(language(request)))


async def rules(request: Request) -> Response:
    """The rulebook of a game, or with a link's token, of that table with its house rules."""
    name, lang = request.path_params["name"], language(request)
    if link := request.app.state.lobby.find(name):
        with link.table.room() as room:
            in_force = room.match.view(None).rules
    else:
        try:
            in_force = get_engine(name).Rules()
        except InvalidArgument as error:
            return refused(404, str(error))
    title, _, book = rulebook(in_force, lang=lang, markdown=True).partition("\n")
    page = f"{title}\n\n> {describe(in_force, lang=lang)}\n{book}"
    return HTMLResponse(MarkdownIt("js-default").render(page))


async def open_table(request: Request) -> Response:
    """Takes the arguments of `opening.new_room`, and gives each person's token."""
    # Another site's page cannot send this type without asking first, and it gets no yes.
    media_type = request.headers.get("content-type", "").partition(";")[0]
    if media_type.strip().lower() != "application/json":
        return refused(415, "expected application/json")
    body = b""
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > MAX_MESSAGE_BYTES:
                return refused(413, f"the limit is {MAX_MESSAGE_BYTES} bytes")
    except ClientDisconnect:
        return refused(400, "the request was cut off")
    if not is_form(form := read_json(body)):
        return refused(
            400, "expected a JSON object with game, names, and any of rules, bots, clock"
        )
    lobby, lang = request.app.state.lobby, language(request)
    try:
        room = opening.new_room(**form, pace=lobby.pace, lang=lang)
        tokens = lobby.open(room)
    except MonopolError as error:
        return refused(400, describe(error, lang=lang))
    except LobbyFull:
        return refused(503, say("full", lang))
    except sqlite3.Error:
        return refused(503, say("not_saved", lang))
    spectators = tokens.pop(None)
    return JSONResponse(
        [
            {"name": room.match.names[seat], "token": token, "spectators": spectators}
            for seat, token in tokens.items()
        ]
    )


def is_form(form: Any) -> bool:
    return (
        isinstance(form, dict)
        and {"game", "names"} <= form.keys() <= FORM.keys()
        and all(isinstance(value, FORM[name]) for name, value in form.items())
    )


async def sit_down(websocket: WebSocket) -> None:
    await websocket.accept()
    if link := websocket.app.state.lobby.find(websocket.path_params["token"]):
        await Connection(websocket, link).serve()
    else:
        await send_away(websocket, NO_SUCH_SEAT)


def make_server(lobby: Lobby) -> uvicorn.Server:
    for suffix, media_type in FILE_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app = Starlette(
        routes=[
            Route("/", front_page),
            Route("/games", games),
            Route("/rules/{name}", rules),
            Route("/tables", open_table, methods=["POST"]),
            WebSocketRoute("/seats/{token}", sit_down),
            Mount("/page", StaticFiles(directory=PAGE)),
        ]
    )
    app.state.lobby = lobby
    config = uvicorn.Config(
        app,
        log_level="warning",  # At "info", uvicorn would write every seat's token to the log.
        ws_max_size=MAX_MESSAGE_BYTES,
        headers=list(HEADERS.items()),
    )
    return uvicorn.Server(config)


def run(server: uvicorn.Server, listener: socket.socket) -> None:
    # Windows' usual loop stops listening for good if a client resets before it is accepted.
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(server.serve([listener]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--host", default="127.0.0.1", help="default: this machine only")
    parser.add_argument("--port", type=int, default=8000, help="default: 8000; 0 finds a free one")
    parser.add_argument("--pace", type=float, default=0.9, help="seconds a bot waits; default: 0.9")
    parser.add_argument("--db", default="web-table.db", help="the games; default: web-table.db")
    options = parser.parse_args()
    if not 0 <= options.pace <= 60:
        parser.error("--pace must be from 0 to 60 seconds")
    try:
        listener = socket.create_server((options.host, options.port))
    except (OSError, OverflowError) as error:
        sys.exit(f"Cannot listen on {options.host}, port {options.port}: {error}")
    try:
        lobby = Lobby(options.db, pace=options.pace)
    except (OSError, sqlite3.Error, FormatError, InvalidArgument) as error:
        sys.exit(f"Cannot keep games in {options.db}; choose another file with --db. {error}")
    host, port = listener.getsockname()
    with suppress(KeyboardInterrupt), lobby.store:
        print(f"The table is open at http://{host}:{port}/ (Ctrl-C closes it)", flush=True)
        run(make_server(lobby), listener)


if __name__ == "__main__":
    main()
