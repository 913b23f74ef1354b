"""The ASGI app: its routes, its security headers and its limits."""

import asyncio
import json
import re
import sqlite3
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, Final
from urllib.parse import quote, urlsplit

from markdown_it import MarkdownIt
from starlette.applications import Starlette
from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import FileResponse, HTMLResponse, JSONResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import Message, Receive, Scope, Send
from starlette.websockets import WebSocket

from monopol_rules.core.errors import FormatError, InvalidArgument
from monopol_rules.registry import get_engine
from monopol_rules.text import describe, rulebook
from monopol_rules.text.languages import built_in, find_language, message
from monopol_rules.web import invitations, opening
from monopol_rules.web.change import SHARED
from monopol_rules.web.connection import (
    FAILED,
    NO_SUCH_SEAT,
    Connection,
    picture_size,
    send_away,
)
from monopol_rules.web.finished import FinishedGame
from monopol_rules.web.lobby import Link, Lobby
from monopol_rules.web.page_words import page_words
from monopol_rules.web.refusals import (
    MAX_MESSAGE_BYTES,
    REFUSALS,
    Refused,
    as_refused,
    read_json,
    worded,
)
from monopol_rules.web.thinking import log

PAGE: Final = Path(__file__).with_name("page")
SUBPROTOCOL: Final = "monopol"
HEADERS: Final = {
    "Content-Security-Policy": (
        "default-src 'self'; style-src-attr 'unsafe-inline'; frame-ancestors 'none'"
    ),
    "Cache-Control": "no-cache",  # Or a browser might mix one version's files with another's.
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
# A review's page has its style inside it, and runs nothing.
_REVIEW_POLICY: Final = (
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'"
)
# The system's own list can be wrong, and a browser runs no module that is sent as text/plain.
_FILE_TYPES: Final = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}
_MOST_SUMMARIES: Final = 100
_LONGEST_ADDRESS: Final = 500


class _PageFiles(StaticFiles):
    def file_response(self, full_path: Any, *more: Any, **settings: Any) -> Response:
        response = super().file_response(full_path, *more, **settings)
        if media_type := _FILE_TYPES.get(Path(full_path).suffix):
            response.headers["Content-Type"] = f"{media_type}; charset=utf-8"
        return response


class App:
    """`network_address` is the host and port at which other devices reach it, if that is known."""

    def __init__(self, lobby: Lobby, network_address: str | None = None) -> None:
        self.lobby, self._network_address = lobby, network_address
        game = "/tables/{token}/games/{number}"
        self._routes = Starlette(
            routes=[
                Route("/", self._front_page),
                Mount("/page", _PageFiles(directory=PAGE)),
                _route("/words", self._words),
                _route("/games", self._games),
                _route("/rules/{name}", self._rules),
                _route("/tables", self._open_table, "POST"),
                _route("/invitation", self._welcome, "POST"),
                _route("/seats", self._take_seat, "POST"),
                _route("/summaries", self._summaries, "POST"),
                _route(game, self._whole_game),
                _route(game + "/steps/{step}", self._step),
                _route(game + "/download", self._download),
                _route(game + "/review", self._review),
                _route(game + "/review.html", self._review),
                WebSocketRoute("/seats", self._sit_down),
                WebSocketRoute("/seats/{token}", self._sit_down),
            ]
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(sent: Message) -> None:
            if sent["type"] == "http.response.start":
                headers = MutableHeaders(scope=sent)
                for name, value in HEADERS.items():
                    headers.setdefault(name, value)
            await send(sent)

        await self._routes(scope, receive, send_with_headers if scope["type"] == "http" else send)

    async def _front_page(self, request: Request) -> Response:
        return FileResponse(PAGE / "index.html", media_type=_FILE_TYPES[".html"])

    async def _words(self, request: Request) -> Response:
        return JSONResponse(page_words(_language(request)))

    async def _games(self, request: Request) -> Response:
        return JSONResponse(opening.games(self.lobby.bots, _language(request)))

    async def _rules(self, request: Request) -> Response:
        """The rulebook of a game, or with a link's token, of that table with its house rules."""
        name, lang = request.path_params["name"], _language(request)
        try:
            in_force = opening.usual_rules(get_engine(name))
        except InvalidArgument:
            in_force = self._link(name).table.room.match.state.rules
        whole = rulebook(in_force, lang=lang, markdown=True, typed_names=False)
        title, _, book = whole.partition("\n")
        page = f"{title}\n\n> {describe(in_force, lang=lang)}\n{book}"
        return HTMLResponse(MarkdownIt("js-default").render(page))

    async def _open_table(self, request: Request) -> Response:
        form = await _read_form(request, opening.FORM, "game", "names")
        room, notes = opening.new_table(**form, on_offer=self.lobby.bots, lang=_language(request))
        token = self.lobby.open(room, notes)[SHARED if notes.shared else notes.host]
        name = (room.match.names or ())[notes.host]
        return JSONResponse([{"name": name, "token": token, "spectators": notes.spectators}])

    async def _welcome(self, request: Request) -> Response:
        form = await _read_form(request, {"invitation": str}, "invitation")
        table = self._link(form["invitation"], invitation=True).table
        return JSONResponse(invitations.welcome(table, _language(request)))

    async def _take_seat(self, request: Request) -> Response:
        fields = {"invitation": str, "name": str, "seat": int | None}
        form = await _read_form(request, fields, "invitation", "name")
        table = self._link(form["invitation"], invitation=True).table
        with table.change() as change:
            seat = form.get("seat")
            name, token = change.take_seat(form["name"], None if seat is None else int(seat))
        return JSONResponse({"name": name, "token": token, "spectators": table.notes.spectators})

    async def _summaries(self, request: Request) -> Response:
        tokens = (await _read_form(request, {"tokens": list}, "tokens"))["tokens"]
        if len(tokens) > _MOST_SUMMARIES or not all(isinstance(one, str) for one in tokens):
            raise worded(f"expected at most {_MOST_SUMMARIES} tokens")
        summaries = []
        for token in tokens:
            link = self._find(token)
            summaries.append(link and invitations.summary(link, _language(request)))
            await asyncio.sleep(0)  # A table that is not in memory has to be replayed.
        return JSONResponse(summaries)

    async def _whole_game(self, request: Request) -> Response:
        game = self._finished(request)
        return JSONResponse(game.whole(*_point_of_view(request)))

    async def _step(self, request: Request) -> Response:
        game, step = self._finished(request), _number(request.path_params, "step")
        return JSONResponse(game.step(step, *_point_of_view(request)))

    async def _download(self, request: Request) -> Response:
        game = self._finished(request)
        name = f"monopol-{game.match.engine.name.replace('_', '-')}-{game.number}.json"
        headers = {"Content-Disposition": f'attachment; filename="{name}"'}
        return Response(game.document + "\n", media_type="application/json", headers=headers)

    async def _review(self, request: Request) -> Response:
        game = self._finished(request)
        if (review := self.lobby.shelf.review(game, _language(request))) is None:
            return JSONResponse(game.progress, 202, {"Refresh": "1"})
        if request.url.path.endswith(".html"):
            return HTMLResponse(review.page, headers={"Content-Security-Policy": _REVIEW_POLICY})
        return JSONResponse(review.facts)

    async def _sit_down(self, websocket: WebSocket) -> None:
        offered = [one.strip() for one in websocket.scope.get("subprotocols", ())]
        await websocket.accept(SUBPROTOCOL if SUBPROTOCOL in offered else None)
        token = websocket.path_params.get("token") or "".join(offered[1:2])
        try:
            if (link := self._find(token)) is None:
                return await send_away(websocket, NO_SUCH_SEAT)
            await Connection(
                websocket,
                self.lobby,
                link,
                lang=_language(websocket),
                page=_page_address(websocket),
                network_address=self._network_address,
            ).serve()
        except (FormatError, sqlite3.Error) as error:
            log.error("A table could not be opened: %s", error)
            await send_away(websocket, NO_SUCH_SEAT if isinstance(error, FormatError) else FAILED)

    def _find(self, token: str, *, invitation: bool = False) -> Link | None:
        try:
            return self.lobby.find(token, invitation=invitation)
        except FormatError as error:
            log.error("A table could not be opened: %s", error)
            return None

    def _link(self, token: str, *, invitation: bool = False) -> Link:
        if (link := self._find(token, invitation=invitation)) is None:
            raise Refused(message("This link does not lead to a table."), status=404)
        return link

    def _finished(self, request: Request) -> FinishedGame:
        table = self._link(request.path_params["token"]).table
        return self.lobby.finished_game(table, _number(request.path_params, "number"))


def _route(
    path: str, answer: Callable[[Request], Awaitable[Response]], method: str = "GET"
) -> Route:
    async def endpoint(request: Request) -> Response:
        try:
            return await answer(request)
        except REFUSALS as error:
            lang = _language(request)
            refused = as_refused(error, lang)
            # `json` escapes a lone surrogate, which `JSONResponse` could not encode.
            body = json.dumps({"error": refused.sentence(lang), "field": refused.field})
            return Response(body, refused.status, media_type="application/json")

    return Route(path, endpoint, methods=[method])


def _language(request: HTTPConnection) -> str:
    with suppress(InvalidArgument):
        if (code := find_language(request.query_params.get("lang", "en")).code) in built_in():
            return code
    return "en"


async def _read_form(request: Request, fields: Mapping[str, Any], *needed: str) -> dict[str, Any]:
    """A JSON object with some of `fields`, each of its type."""
    # Another site's page cannot send this type without asking first, and it gets no yes.
    media_type = request.headers.get("content-type", "").partition(";")[0]
    if media_type.strip().lower() != "application/json":
        raise worded("expected application/json", status=415)
    body = b""
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > MAX_MESSAGE_BYTES:
                raise worded(f"the limit is {MAX_MESSAGE_BYTES} bytes", status=413)
    except ClientDisconnect:
        raise worded("the request was cut off") from None
    form = read_json(body)
    if not (
        isinstance(form, dict)
        and set(needed) <= form.keys() <= fields.keys()
        and all(isinstance(value, fields[name]) for name, value in form.items())
    ):
        others = ", ".join(name for name in fields if name not in needed)
        more = f", and any of {others}" if others else ""
        raise worded(f"expected a JSON object with {', '.join(needed)}{more}")
    return form


def _number(among: Mapping[str, str], name: str) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", typed := among.get(name, "")):
        raise worded(f"{name} must be a whole number")
    return int(typed)


def _point_of_view(request: Request) -> tuple[int | None, str, tuple[int, int] | None]:
    """The seat, the language and the size of the picture."""
    query, size = request.query_params, None
    seat = _number(query, "seat") if "seat" in query else None
    if "width" in query or "height" in query:
        size = picture_size(_number(query, "width"), _number(query, "height"))
    return seat, _language(request), size


def _page_address(websocket: WebSocket) -> str:
    """Behind a proxy, only the browser knows it for sure."""
    told = websocket.query_params.get("page", "")
    with suppress(ValueError):
        address = urlsplit(told)
        if address.scheme in ("http", "https") and len(told.encode()) <= _LONGEST_ADDRESS:
            return told
    url = websocket.url
    prefix = quote(websocket.scope.get("root_path", "").rstrip("/"))
    return f"{'https' if url.is_secure else 'http'}://{url.netloc[:_LONGEST_ADDRESS]}{prefix}/"
