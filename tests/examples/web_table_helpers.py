"""The web table's modules, a running server, and Chromium."""

import importlib
import os
import shutil
import socket
import sys
import threading
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

import pytest

FOLDER = Path(__file__).resolve().parents[2] / "examples" / "web_table"
# Only a failing test waits this long, so a busy machine fails none.
PATIENCE = 120
CHROMIUM_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def _import_example():
    """Imports as a script would, and leaves the plain names free for other examples."""
    names = ("screens", "seating", "server")
    others = {name: sys.modules.pop(name) for name in names if name in sys.modules}
    with mock.patch.object(sys, "path", [str(FOLDER), *sys.path]):
        modules = [importlib.import_module(name) for name in names]
    for name in names:
        del sys.modules[name]
    sys.modules.update(others)
    return modules


screens, seating, server = _import_example()


class Site:
    """The server on a thread, on loopback. Its port is a free one."""

    def __init__(self, pace=0):
        self.lobby = seating.Lobby(pace=pace)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.address = f"127.0.0.1:{self._listener.getsockname()[1]}"
        self.url = f"http://{self.address}/"
        self._server = server.make_server(self.lobby)
        self._thread = threading.Thread(target=self._server.run, args=([self._listener],))

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *error):
        self._server.should_exit = True
        self._thread.join(PATIENCE)
        self._listener.close()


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
