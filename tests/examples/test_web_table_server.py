"""The web table's server, spoken to without a browser."""

import ast
import importlib
import json
import logging
import re
import signal
import subprocess
import sys
from contextlib import closing, contextmanager
from http.client import HTTPConnection

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from monopol_rules import Match, bid, deck_board
from monopol_rules.bid import Card
from tests.examples.web_table_helpers import FOLDER, PATIENCE, Site, screens, seating, server


@pytest.fixture(scope="module")
def running_site():
    with Site() as site:
        yield site


@pytest.fixture
def site(running_site, caplog):
    running_site.lobby.seats.clear()
    logger = logging.getLogger("uvicorn")  # It does not pass its records on to the root.
    logger.addHandler(caplog.handler)
    yield running_site
    logger.removeHandler(caplog.handler)
    assert not [record for record in caplog.get_records("call") if record.exc_info]


def request(address, method, path, body=None, kind="application/json"):
    with closing(HTTPConnection(address, timeout=PATIENCE)) as connection:
        connection.request(method, path, body, {"Content-Type": kind})
        response = connection.getresponse()
        return response.status, response.read().decode()


def post(site, game, names):
    status, body = request(
        site.address, "POST", "/tables", json.dumps({"game": game, "names": names})
    )
    return status, json.loads(body)


class Client:
    def __init__(self, socket):
        self.socket = socket
        self.screen = None

    def receive(self):
        self.screen = json.loads(self.socket.recv(PATIENCE))
        return self.screen

    def play(self, command, key, prompt=None):
        """The refusal, or None."""
        prompt = prompt or self.screen["prompt"]
        self.socket.send(json.dumps({"command": command, "prompt": prompt, "key": key}))
        while (self.receive()["answer"] or {}).get("key") != key:
            pass
        return self.screen["answer"]["refusal"]

    def close_code(self):
        with pytest.raises(ConnectionClosed) as closed:
            self.receive()
        return closed.value.rcvd.code


@contextmanager
def seated(site, token, lang="en"):
    url = f"ws://{site.address}/seats/{token}?lang={lang}"
    with connect(url, proxy=None, open_timeout=PATIENCE, ping_interval=None) as socket:
        yield Client(socket)


def two_people(site, state=None):
    state = state or deck_board.new_game(2, seed=1)
    match = Match.from_state(state, names=["Åse", "Bjørn"])
    return match, site.lobby.open(match, [0, 1])


def test_each_person_gets_a_long_token_and_bots_get_none(site):
    status, links = post(site, "bid", ["Åse", "", " \u200b ", "Bjørn"])
    assert status == 200
    assert [link["name"] for link in links] == ["Åse", "Bjørn"]
    seats = [site.lobby.seats[link["token"]] for link in links]
    assert [seat.number for seat in seats] == [0, 3]
    assert seats[0].table.match.names == ("Åse", "Chip", "Turbo", "Bjørn")
    assert len(site.lobby.seats) == 2
    assert all(re.fullmatch(r"[\w-]{22}", token) for token in site.lobby.seats)


@pytest.mark.parametrize(
    ("game", "names", "cause"),
    [
        ("chess", ["A", "B"], "chess"),
        ("\ud800", ["A", "B"], "deck_board"),
        ("bid", ["A"], "2 to 5"),
        ("bid", ["A"] * 6, "2 to 5"),
        ("deck_board", ["A"] * 7, "2 to 6"),
        ("bid", ["", " "], "at least one person"),
        ("bid", ["A", 7], "must be text"),
        ("bid", "AB", "JSON object"),
    ],
)
def test_a_bad_table_is_refused_with_its_cause(site, game, names, cause):
    status, answer = post(site, game, names)
    assert status == 400
    assert cause in answer["error"]
    assert not site.lobby.seats


def test_a_form_from_another_site_or_past_the_limit_opens_no_table(site):
    form = json.dumps({"game": "bid", "names": ["A", "B"]})
    assert request(site.address, "POST", "/tables", form, "text/plain")[0] == 415
    assert request(site.address, "POST", "/tables", form.ljust(4097))[0] == 413
    assert request(site.address, "POST", "/tables", b"\xff\xfe\xfa")[0] == 400
    assert not site.lobby.seats
    assert request(site.address, "POST", "/tables", form.ljust(4096))[0] == 200


def test_a_full_lobby_clears_only_finished_and_abandoned_tables(site, monkeypatch):
    monkeypatch.setattr(seating, "MAX_TABLES", 2)
    (_, watched), (finished, _) = two_people(site), two_people(site)
    assert post(site, "bid", ["A", ""])[0] == 503
    finished.submit(deck_board.CallTime().player, deck_board.CallTime())
    status, (idle,) = post(site, "bid", ["A", ""])
    assert status == 200
    monkeypatch.setattr(seating, "ABANDONED_AFTER_SECONDS", -1)
    with seated(site, watched[0]) as client:
        client.receive()
        assert post(site, "bid", ["A", ""])[0] == 200
    assert watched[1] in site.lobby.seats
    assert idle["token"] not in site.lobby.seats


def test_a_wrong_link_is_told_nothing(site):
    match, tokens = two_people(site)
    for token in ("0", tokens[0][:-1], tokens[0] + "A", "%00"):
        with seated(site, token) as client:
            assert client.close_code() == server.NO_SUCH_SEAT
    assert match.actions == ()


def roll(prompt, **changes):
    return json.dumps({"command": "roll", "prompt": prompt, "key": "k"} | changes)


TOO_BIG = 1009
BAD_MESSAGES = {
    "empty": (lambda prompt: "", server.MALFORMED),
    "cut off": (lambda prompt: roll(prompt)[:-1], server.MALFORMED),
    "a list": (lambda prompt: f"[{roll(prompt)}]", server.MALFORMED),
    "binary": (lambda prompt: roll(prompt).encode(), server.MALFORMED),
    "no prompt": (lambda prompt: roll(None), server.MALFORMED),
    "a number for a key": (lambda prompt: roll(prompt, key=1), server.MALFORMED),
    "names a seat": (lambda prompt: roll(prompt, seat=1), server.MALFORMED),
    "deeply nested": (lambda prompt: "[" * 4000, server.MALFORMED),
    "a byte too long": (lambda prompt: roll(prompt).ljust(4097), TOO_BIG),
    "a megabyte that packs small": (lambda prompt: roll(prompt).ljust(2**20), TOO_BIG),
}


@pytest.mark.parametrize("kind", BAD_MESSAGES)
def test_a_malformed_or_oversized_message_changes_nothing(site, kind):
    write, code = BAD_MESSAGES[kind]
    match, tokens = two_people(site)
    with seated(site, tokens[0]) as client:
        before = client.receive()
        client.socket.send(write(before["prompt"]))
        assert client.close_code() == code
    assert match.actions == ()
    with seated(site, tokens[0]) as client:
        assert client.receive() == before
        client.socket.send(roll(before["prompt"]).ljust(4096))
        assert client.receive()["answer"] == {"key": "k", "refusal": None}
    assert match.actions == (deck_board.Roll(0),)


@pytest.mark.parametrize(
    "command", ["roll", "time", "dice 6 6", "sell A♠", "bid " + "9" * 3000, "\ud800", "", "<b>"]
)
def test_a_seat_cannot_play_for_another_or_for_the_table(site, command):
    match, tokens = two_people(site, deck_board.position(2, owners={deck_board.Lot(1): 0}))
    with seated(site, tokens[1]) as client:
        client.receive()
        assert client.play(command, "\ud800")
    assert match.actions == ()


def test_a_repeated_move_is_made_once_and_a_late_one_never(site):
    owners = dict.fromkeys(deck_board.Lot.pair(7), 0)
    houses = dict.fromkeys(owners, 3)
    match, tokens = two_people(site, deck_board.position(2, owners=owners, houses=houses))
    with seated(site, tokens[0]) as client:
        prompt = client.receive()["prompt"]
        assert client.play("sell houses 7", "first", prompt) is None
    with seated(site, tokens[0], "nb") as client:
        client.receive()
        assert client.play("sell houses 7", "first", prompt) is None
        assert "sent" in client.play("sell houses 7", "second", prompt)
    assert match.actions == (deck_board.SellHouses(0, 7),)


@pytest.mark.parametrize("game", ["bid", "deck_board"])
def test_bots_play_the_empty_seats_until_the_person_is_asked(site, game):
    match = Match(game, 3, seed=1)
    with seated(site, site.lobby.open(match, [2])[2]) as client:
        while not client.receive()["asked"]:
            pass
    assert 0 in {action.player for action in match.actions} <= {0, 1}


def test_what_a_seat_is_sent_is_the_same_whatever_the_other_holds_and_bids(site):
    def sent_to_bjorn(hand, command):
        _, tokens = two_people(site, bid.position(2, hands={0: hand, 1: [Card.MONEY_2]}, seed=1))
        with seated(site, tokens[0]) as ase, seated(site, tokens[1]) as bjorn:
            ase.receive()
            sent = [bjorn.receive()]
            for move in "auction", command:
                assert ase.play(move, move) is None
                sent.append(bjorn.receive())
        return sent

    rich = sent_to_bjorn([Card.MONEY_5, Card.MONEY_4, Card.MONEY_3], "bid 5 3")
    assert rich == sent_to_bjorn([Card.MONEY_1, Card.NOPE, Card.STEAL], "bid nothing")
    assert "secret bid" in rich[-1]["narration"][-1]["text"]


def test_a_huge_hand_makes_a_small_screen():
    money = [card for card in Card if card.money] * 10
    state = bid.apply(bid.position(2, hands={0: money}), bid.StartAuction(0))
    assert len(bid.legal_actions(state, 0)) == 161_051
    screen = screens.screen(bid.view(state, 0), "en", None)
    assert (screen["moves"], screen["money"]) == ([], sorted(money))


def test_the_example_uses_only_public_names():
    imports = [
        node
        for path in FOLDER.glob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.ImportFrom) and node.module.startswith("monopol_rules")
    ]
    assert imports
    for node in imports:
        assert node.module.count(".") <= 1
        public = importlib.import_module(node.module).__all__
        assert {alias.name for alias in node.names} <= set(public)


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C is sent as a POSIX signal")
def test_one_command_serves_on_loopback_and_ctrl_c_stops_it(tmp_path):
    command = [sys.executable, FOLDER / "server.py", "--port"]
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True, "cwd": tmp_path}
    with subprocess.Popen([*command, "0"], **options) as process:
        try:
            address = re.search(r"http://(127\.0\.0\.1:(\d+))/", process.stdout.readline())
            status, page = request(address[1], "GET", "/")
            second = subprocess.run([*command, address[2]], **options, timeout=PATIENCE)
            process.send_signal(signal.SIGINT)
            assert process.communicate(timeout=PATIENCE) == ("", "")
        finally:
            process.kill()
    assert (status, process.returncode, second.returncode) == (200, 0, 1)
    assert "<title>Monopol</title>" in page
    assert second.stderr.startswith(f"Cannot listen on 127.0.0.1, port {address[2]}")
