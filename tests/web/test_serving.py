"""The app in somebody else's server, and the `monopol web` command."""

import logging
import runpy
import shlex
import socket
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
import uvicorn
from websockets.sync.client import connect

from monopol_rules import cli
from monopol_rules.web import serving
from monopol_rules.web.app import HEADERS
from tests.web.helpers import Client, Served, call, has, post, request, seated

EXAMPLE = Path(__file__).resolve().parents[2] / "examples" / "mounted_table.py"


@pytest.fixture
def mounted(tmp_path, monkeypatch):
    """The example, under uvicorn's own limits and log, and with no lifespan."""
    monkeypatch.chdir(tmp_path)
    example = runpy.run_path(str(EXAMPLE))
    config = uvicorn.Config(example["app"], lifespan="off", log_config=None, log_level="info")
    with Served(uvicorn.Server(config)) as served:
        yield SimpleNamespace(address=f"{served.address}/play", outer=served.address)
    example["table"].lobby.store.close()


def test_mounted_it_has_its_own_headers_and_leaves_the_outer_app_alone(mounted):
    for path, status in ("/", 200), ("/page/main.js", 200), ("/games", 200), ("/nothing", 404):
        answer = request(mounted.address, "GET", path)
        assert (answer[0], {name: answer[2][name] for name in HEADERS}) == (status, HEADERS)
    assert request(mounted.address, "GET", "/page/..%2Fapp.py")[0] == 404
    assert "Content-Security-Policy" not in request(mounted.outer, "GET", "/")[2]


def test_mounted_it_plays_keeps_its_limit_and_puts_no_secret_in_the_log(mounted, caplog):
    for name in "uvicorn.access", "uvicorn.error":
        logging.getLogger(name).addHandler(caplog.handler)
    _, (link,) = post(mounted, "deck_board", ["Åse", "", ""], invite=True, bots="Eager")
    with seated(mounted, link["token"]) as ase:
        page, _, invitation = ase.receive()["invitation"]["url"].partition("#join/")
        assert page == f"http://{mounted.address}/"
        _, guest = call(mounted, "seats", invitation=invitation, name="Bjørn", seat=2)
        assert ase.wish(request="start") is ase.play("trade 1 coin for nothing with #1") is None
        ase.until(has(asked=True))
        ase.socket.send('{"size": [9, 9], "é": 1}'.ljust(4096))
        assert ase.close_code() == 1009
    for name in "uvicorn.access", "uvicorn.error":
        logging.getLogger(name).removeHandler(caplog.handler)
    log = [record.getMessage() for record in caplog.records if record.name.startswith("uvicorn")]
    assert any("WebSocket /play/seats" in line for line in log)
    assert not any(secret in str(log) for secret in (link["token"], guest["token"], invitation))


def test_a_token_may_be_in_the_sockets_address(site):
    _, (link,) = post(site, "bid", ["Åse", ""])
    with connect(f"ws://{site.address}/seats/{link['token']}", proxy=None) as socket:
        assert Client(socket).receive()["you"] == "Åse"


def test_small_messages_are_sent_at_once():
    with (
        serving.listen("127.0.0.1", 0) as listener,
        socket.create_connection(listener.getsockname()),
    ):
        accepted, _ = listener.accept()
        with accepted:
            assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


@pytest.fixture
def command(monkeypatch, capsys):
    """Runs `monopol web` up to where it would serve. It listens on loopback whatever is asked."""
    seen, listen = SimpleNamespace(), serving.listen

    def on_loopback(host, port):
        seen.host = host
        return listen("127.0.0.1", 0)

    def run(*flags, on_network="192.0.2.7"):
        monkeypatch.setattr(serving, "network_address", lambda: on_network)
        seen.code = cli.main(["web", "--db", ":memory:", *flags])
        seen.out, seen.err = capsys.readouterr()
        return seen

    monkeypatch.setattr(serving, "listen", on_loopback)
    monkeypatch.setattr(serving, "run", lambda server, _: setattr(seen, "app", server.config.app))
    return run


def test_it_listens_on_this_machine_only_unless_asked(command):
    seen = command()
    assert (seen.code, seen.host, seen.app._network_address) == (0, "127.0.0.1", None)


def test_the_bots_that_are_named_are_offered_beside_the_built_in_ones(command):
    own = "tests.web.test_thinking:Counting"
    seen = command(own, "random,search:50", own, f"program:{shlex.quote(sys.executable)} -V")
    assert seen.code == 0
    assert seen.app.lobby.bots.kinds[3:] == (
        "Counting 1",
        "search:50",
        "Counting 2",
        Path(sys.executable).name,
    )


@pytest.mark.parametrize("flags", [["--lan"], ["--host", "0.0.0.0"]])
def test_on_the_local_network_it_prints_and_invites_to_an_address_that_works(command, flags):
    seen = command(*flags)
    assert (seen.code, seen.host) == (0, "0.0.0.0")
    assert seen.app._network_address.startswith("192.0.2.7:")
    assert f"http://{seen.app._network_address}/" in seen.out


@pytest.mark.parametrize(
    ("flags", "code", "cause"),
    [
        (["--lan"], 1, "No network"),
        (["--lan", "--host", "a"], 2, "either"),
        (["--pace", "61"], 2, "0 to 60"),
        (["--port", "70000"], 2, "65,535"),
        (["bid"], 2, "no bot"),
        (["nowhere:Bot"], 2, "Cannot import"),
    ],
)
def test_bad_flags_are_refused_with_their_cause(command, flags, code, cause):
    seen = command(*flags, on_network=None)
    assert seen.code == code
    assert cause in seen.err


def test_without_the_extra_it_says_what_to_install(command, monkeypatch):
    monkeypatch.delitem(sys.modules, "monopol_rules.web.app")
    monkeypatch.setitem(sys.modules, "markdown_it", None)
    seen = command()
    assert seen.code == 1
    assert "monopol-rules[web]" in seen.err
