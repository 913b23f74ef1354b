"""Serving the app by itself, with uvicorn."""

import asyncio
import socket
from contextlib import suppress
from typing import Final

import uvicorn

from monopol_rules.web.app import App
from monopol_rules.web.invitations import is_only_this_machine
from monopol_rules.web.refusals import MAX_MESSAGE_BYTES

_BEYOND_THE_ROUTER: Final = ("192.0.2.1", 9)  # Set aside for documentation, so it is nobody's.


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family)
    # Accepted sockets inherit it. Without it, a second small message waits 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def network_address() -> str | None:
    """This machine's address on its network, or `None` if it is on none."""
    # To connect a UDP socket sends nothing. It only has the system choose a route.
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(_BEYOND_THE_ROUTER)
        if not is_only_this_machine(host := str(probe.getsockname()[0])):
            return host
    return None


def make_server(app: App) -> uvicorn.Server:
    return uvicorn.Server(uvicorn.Config(app, log_level="warning", ws_max_size=MAX_MESSAGE_BYTES))


def run(server: uvicorn.Server, listener: socket.socket) -> None:
    # Windows' usual loop stops listening for good if a client resets before it is accepted.
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(server.serve([listener]))
