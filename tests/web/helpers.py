"""The web table's modules, a running server, and Chromium."""

import json
import os
import shutil
import threading
import time
import uuid
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from monopol_rules import Match, dumps, loads, web
from monopol_rules.bots import HeuristicBot
from monopol_rules.hosting import Room
from monopol_rules.web import serving
from monopol_rules.web.app import App
from monopol_rules.web.lobby import Lobby
from monopol_rules.web.notes import Notes

FOLDER = Path(web.__file__).parent
NAMES = ["Åse", "Bjørn", "Kari", "Omar", "Ingrid", "Per"]
# Only a failing test waits this long, so a busy machine fails none.
PATIENCE = float(os.environ.get("MONOPOL_PATIENCE", 120))
CHROMIUM_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


class Served:
    """An ASGI app on a thread, on loopback. Its port is a free one."""

    def __init__(self, server, port=0):
        self._listener = serving.listen("127.0.0.1", port)
        self.port = self._listener.getsockname()[1]
        self.address = f"127.0.0.1:{self.port}"
        self.url = f"http://{self.address}/"
        self._server = server
        self._thread = threading.Thread(target=serving.run, args=(server, self._listener))

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *error):
        self._server.should_exit = True
        self._thread.join(PATIENCE)
        self._listener.close()


class Site(Served):
    """The web table, as `monopol web` serves it."""

    def __init__(self, path=":memory:", port=0, *, bots=None, network_address=None):
        self.lobby = Lobby(path, pace=0, bots=bots)
        super().__init__(serving.make_server(App(self.lobby, network_address)), port)

    def __exit__(self, *error):
        super().__exit__(*error)
        self.lobby.store.close()

    def seat(self, start, *, bots=(), clock=None, **notes):
        """Opens a table at a state or a match, and gives its tokens."""
        match = start if isinstance(start, Match) else Match.from_state(start)
        match.names = match.names or NAMES[: match.players]
        if not isinstance(bots, dict):
            bots = {seat: HeuristicBot(seed=seat) for seat in bots}
        room = Room(match, now=time.time(), bots=bots, clock=clock, play_forced=False)
        host = min(set(range(match.players)) - bots.keys())
        return self.lobby.open(room, Notes(host, **notes))

    def match(self, token):
        """A copy of the match that `token` leads to, as it is stored now."""
        with self.lobby.store.open(self.lobby.find(token).table.id) as room:
            return loads(dumps(room.match))


def request(address, method, path, body=None, kind="application/json"):
    host, slash, prefix = address.partition("/")
    with closing(HTTPConnection(host, timeout=PATIENCE)) as connection:
        connection.request(method, slash + prefix + path, body, {"Content-Type": kind})
        response = connection.getresponse()
        return response.status, response.read().decode(), response.headers


def call(site, path, **form):
    """The status and the JSON of a GET, or of a POST if there is a form."""
    method, body = ("POST", json.dumps(form)) if form else ("GET", None)
    status, answer, _ = request(site.address, method, f"/{path}", body)
    return status, json.loads(answer)


def post(site, game, names, lang="en", **more):
    return call(site, f"tables?lang={lang}", game=game, names=names, **more)


def seat_is(number, **facts):
    return lambda screen: facts.items() <= screen["seats"][number].items()


def has(**facts):
    return lambda screen: all(screen.get(name) == fact for name, fact in facts.items())


class Client:
    def __init__(self, socket):
        self.socket, self.screen, self.log = socket, None, []

    def receive(self):
        self.screen = json.loads(self.socket.recv(PATIENCE))
        self.log = ([] if self.screen.get("afresh") else self.log) + self.screen.get(
            "narration", []
        )
        return self.screen

    def until(self, holds):
        while self.screen is None or not holds(self.screen):
            self.receive()
        return self.screen

    def wish(self, key=None, **wish):
        """The refusal, or None."""
        key = key or uuid.uuid4().hex
        self.socket.send(json.dumps({**wish, "key": key}))
        while (self.receive()["answer"] or {}).get("key") != key:
            pass
        return self.screen["answer"]["refusal"]

    def play(self, command, key=None, prompt=None):
        prompt = prompt or (self.screen or self.receive())["prompt"]
        return self.wish(key, command=command, prompt=prompt)

    def move(self, **move):
        return self.wish(prompt=(self.screen or self.receive())["prompt"], **move)

    def notices(self):
        return [line["text"] for line in self.log if "notice" in line]

    def close_code(self):
        with pytest.raises(ConnectionClosed) as closed:
            self.until(lambda screen: False)
        return closed.value.rcvd.code


@contextmanager
def seated(site, token, query=""):
    settings = {"open_timeout": PATIENCE, "ping_interval": None, "max_queue": None}
    url = f"ws://{site.address}/seats?{query}"
    with connect(url, subprotocols=["monopol", token], proxy=None, **settings) as ws:
        yield Client(ws)


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    path = shutil.which("chromium")
    if path is None:
        stop = pytest.fail if os.environ.get("MONOPOL_REQUIRE_BROWSER") else pytest.skip
        stop("there is no chromium on PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=CHROMIUM_FLAGS)
        yield browser
        browser.close()
