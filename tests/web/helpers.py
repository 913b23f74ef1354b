"""The web table's modules, a running server, and Chromium."""

import json
import os
import shutil
import socket
import threading
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

import monopol_rules.web.server  # noqa: F401
from monopol_rules import Match, dumps, loads, web
from monopol_rules.bots import HeuristicBot
from monopol_rules.hosting import Room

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


class Site:
    """The server on a thread, on loopback. Its port is a free one."""

    def __init__(self, path=":memory:", port=0):
        self.lobby = web.lobby.Lobby(path, pace=0)
        self._listener = socket.create_server(("127.0.0.1", port))
        self.port = self._listener.getsockname()[1]
        self.address = f"127.0.0.1:{self.port}"
        self.url = f"http://{self.address}/"
        self._server = web.server.make_server(self.lobby)
        self._thread = threading.Thread(target=web.server.run, args=(self._server, self._listener))

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *error):
        self._server.should_exit = True
        self._thread.join(PATIENCE)
        self._listener.close()
        self.lobby.store.close()

    def seat(self, start, *, bots=(), clock=None):
        """Opens a table at a state or a match, and gives its tokens."""
        match = start if isinstance(start, Match) else Match.from_state(start)
        match.names = match.names or NAMES[: match.players]
        bots = {seat: HeuristicBot(seed=seat) for seat in bots}
        room = Room(match, now=time.time(), bots=bots, clock=clock, play_forced=False)
        return self.lobby.open(room)

    def match(self, token):
        """A copy of the match that `token` leads to, as it is stored now."""
        with self.lobby.find(token).table.room() as room:
            return loads(dumps(room.match))


class Client:
    def __init__(self, socket):
        self.socket, self.screen, self.sent = socket, None, 0

    def receive(self):
        self.screen = json.loads(self.socket.recv(PATIENCE))
        return self.screen

    def until(self, holds):
        while self.screen is None or not holds(self.screen):
            self.receive()
        return self.screen

    def wish(self, key=None, **wish):
        """The refusal, or None."""
        self.sent += 1
        key = key or f"{id(self)}-{self.sent}"
        self.socket.send(json.dumps({**wish, "key": key}))
        while (self.receive()["answer"] or {}).get("key") != key:
            pass
        return self.screen["answer"]["refusal"]

    def play(self, command, key=None, prompt=None):
        prompt = prompt or (self.screen or self.receive())["prompt"]
        return self.wish(key, command=command, prompt=prompt)

    def close_code(self):
        with pytest.raises(ConnectionClosed) as closed:
            self.until(lambda screen: False)
        return closed.value.rcvd.code


@contextmanager
def seated(site, token, query=""):
    url = f"ws://{site.address}/seats/{token}?{query}"
    with connect(url, proxy=None, open_timeout=PATIENCE, ping_interval=None, max_queue=None) as ws:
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
