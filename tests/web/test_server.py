"""The web table's server, spoken to without a browser."""

import json
import logging
import mimetypes
import os
import re
import shutil
import signal
import socket
import sqlite3
import struct
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from monopol_rules import CallTime, Match, Resign, bid, deck_board, loads, to_dict
from monopol_rules.bid import Card
from monopol_rules.bots import KINDS
from monopol_rules.deck_board import Lot
from monopol_rules.hosting import Clock, SqliteStore
from monopol_rules.web import connection, lobby, table
from tests.released.probes import SAMPLES
from tests.web.helpers import PATIENCE, Site, call, has, post, request, seat_is, seated

MALFORMED, TOO_BIG = connection.MALFORMED, 1009


def two_people(site, **settings):
    return site.seat(deck_board.new_game(2, seed=1), **settings)


def test_the_file_and_the_links_of_release_0_2_still_open(tmp_path):
    tables = json.loads((SAMPLES / "web-table.json").read_text("utf-8"))
    with Site(shutil.copy(SAMPLES / "web-table.sqlite", tmp_path)) as site:
        for saved in tables.values():
            for seat, token in saved["tokens"]:
                assert site.lobby.find(token).seat == seat
                assert site.match(token) == loads(saved["match"])
            with seated(site, saved["tokens"][0][1]) as client:
                assert client.receive()["prompt"] == saved["prompt"]


def test_an_old_table_can_free_a_seat_and_give_it_out_again(tmp_path):
    tokens = dict(json.loads((SAMPLES / "web-table.json").read_text("utf-8"))["bid"]["tokens"])
    path = shutil.copy(SAMPLES / "web-table.sqlite", tmp_path)
    with Site(path) as site, seated(site, tokens[0]) as host:
        assert host.wish(request="free", seat=2) is None
        invitation = host.screen["invitation"]["url"].rpartition("/")[2]
        _, link = call(site, "seats", invitation=invitation, name="Bjørn")
        assert (site.lobby.find(link["token"]).seat, link["spectators"]) == (2, tokens[None])


def test_the_host_gets_a_long_token_and_bots_take_the_other_seats(site):
    status, (link,) = post(site, "bid", ["", "Åse", " \u200b "])
    assert (status, link["name"]) == (200, "Åse")
    tokens = [link["token"], link["spectators"]]
    assert [site.lobby.find(token).seat for token in tokens] == [1, None]
    assert site.match(tokens[0]).names == ("Birk", "Åse", "Cleo")
    assert all(re.fullmatch(r"[\w-]{22}", token) for token in tokens)


@pytest.mark.parametrize(
    ("game", "names", "more", "cause", "field"),
    [
        ("chess", ["A", ""], {}, "chess", "game"),
        ("\ud800", ["A", ""], {}, "deck_board", "game"),
        ("bid", ["A"], {}, "2 to 5", "names"),
        ("bid", ["A"] * 6, {}, "2 to 5", "names"),
        ("deck_board", ["A", *[""] * 9], {}, "2 to 6", "names"),
        ("bid", ["", " "], {}, "your name", "names.0"),
        ("bid", ["A", "B"], {}, "by invitation", "names.1"),
        ("bid", ["A", 7], {}, "must be text", "names"),
        ("bid", "AB", {}, "JSON object", None),
        ("bid", ["A", ""], {"seed": 1}, "JSON object", None),
        ("bid", ["A", ""], {"bots": "clever"}, "heuristic", "bots"),
        ("bid", ["A", ""], {"clock": 0}, "seconds", "clock"),
        ("bid", ["A", ""], {"clock": float("nan")}, "seconds", "clock"),
        ("bid", ["A", "B"], {"shared": True}, "secret hands", "shared"),
        ("deck_board", ["Åse", "åSE"], {"shared": True}, "called åSE", "names.1"),
        ("deck_board", ["A", "B"], {"shared": True, "clock": 9}, "no clock", "clock"),
        ("deck_board", ["A", ""], {"dice": True}, "shared screen", "dice"),
        ("bid", ["A", ""], {"rules": "free parking"}, "free parking", "rules"),
        ("bid", ["A", ""], {"rules": "manual chance"}, "shared screen", "rules"),
        ("bid", ["A", ""], {"rules": {"manual_chance": True}}, "not a house rule", "rules"),
        ("bid", ["A", ""], {"rules": {"sets_to_win": "0"}}, "from 1 to 500", "rules.sets_to_win"),
        ("bid", ["A", ""], {"rules": {"sets_to_win": True}}, "from 1 to", "rules.sets_to_win"),
        ("bid", ["A", ""], {"rules": {"deck": {"NOPE": "1,5"}}}, "whole", "rules.deck.NOPE"),
        ("bid", ["A", ""], {"rules": {"deck": 3}}, "NOPE", "rules.deck"),
        ("bid", ["A", ""], {"rules": {"ties": []}}, "must be", "rules.ties"),
        ("bid", ["A", ""], {"rules": {"hand_limit": 2, "max_offers": 1}}, "2", "rules.hand_limit"),
        ("bid", ["A", ""], {"lang": "nb", "rules": "sets_to_win 0"}, "fra 1 til 500", "rules"),
        (
            "bid",
            ["A", ""],
            {"lang": "nb", "rules": {"starting_hand": 60}},
            "er for liten",
            "rules.starting_hand",
        ),
    ],
)
def test_a_bad_table_is_refused_with_its_cause_and_its_field(site, game, names, more, cause, field):
    before = list(site.lobby.store)
    status, answer = post(site, game, names, **more)
    assert (status, list(site.lobby.store), answer["field"]) == (400, before, field)
    assert cause in answer["error"]


def test_house_rules_are_read_as_people_type_them_and_come_back_as_the_form_has_them(site):
    typed = {
        "target_fortune": " 1 000 ",
        "starting_coins": "",
        "round_limit": "",
        "auctions": False,
    }
    typed |= {"valuation": "COST", "lot_prices": {"7": "3", "8": ""}}
    _, (link,) = post(site, "deck_board", ["A", ""], rules=typed)
    rules = site.match(link["token"]).state.rules
    assert rules == deck_board.Rules(
        target_fortune=1000, round_limit=None, auctions=False, valuation="cost", lot_prices={7: 3}
    )
    with seated(site, link["token"]) as client:
        _, (again,) = post(site, "deck_board", ["A", ""], rules=client.receive()["rules"]["values"])
    assert site.match(again["token"]).state.rules == rules


@pytest.mark.parametrize("kind", KINDS)
def test_a_table_gets_the_bots_the_clock_and_the_house_rules_that_are_asked_for(site, kind):
    _, (link,) = post(site, "bid", ["A", ""], bots=kind, clock=300, rules="hand_limit 7")
    room = site.lobby.find(link["token"]).table.room
    assert (type(room.bots[1]), room.clock) == (KINDS[kind], Clock(300))
    assert room.match.state.rules == bid.Rules(hand_limit=7)
    with seated(site, link["token"]) as client:
        assert client.until(lambda screen: screen["asked"])["seats"][0]["seconds"] > 150
    assert "draws no more: 7" in request(site.address, "GET", f"/rules/{link['token']}")[1]


def test_the_rulebook_is_there_in_both_languages(site):
    assert "<h3>B15." in request(site.address, "GET", "/rules/bid")[1]
    assert "Husregel" in request(site.address, "GET", "/rules/deck_board?lang=nb")[1]
    assert request(site.address, "GET", "/rules/chess")[0] == 404


def test_only_json_within_the_limit_opens_a_table(site):
    def status(body, kind="application/json"):
        return request(site.address, "POST", "/tables", body, kind)[0]

    form, before = json.dumps({"game": "bid", "names": ["A", ""]}), list(site.lobby.store)
    assert status(form, "text/plain") == status(form, "text/plain; application/json") == 415
    assert (status(form.ljust(4097)), status(b"\xff\xfe\xfa")) == (413, 400)
    assert list(site.lobby.store) == before
    assert status(form.ljust(4096)) == status(form, "Application/JSON; charset=utf-8") == 200


def test_the_page_starts_where_the_system_takes_scripts_for_plain_text(site):
    kinds = {"": "text/html", "page/main.js": "text/javascript", "page/style.css": "text/css"}
    for suffix in ".html", ".js", ".css":
        mimetypes.add_type("text/plain", suffix)
    for path, kind in kinds.items():
        assert request(site.address, "GET", f"/{path}")[2].get_content_type() == kind


def test_a_full_lobby_clears_only_an_abandoned_table(monkeypatch):
    monkeypatch.setattr(lobby, "MAX_TABLES", 2)
    with Site() as site:
        watched, idle = two_people(site), two_people(site)
        full = {"error": "All tables are in use.", "field": None}
        assert post(site, "bid", ["A", ""]) == (503, full)
        monkeypatch.setattr(lobby, "ABANDONED_AFTER_SECONDS", -1)
        with seated(site, watched[0]) as client:
            client.receive()
            assert post(site, "bid", ["A", ""])[0] == 200
        assert site.lobby.find(watched[1])
        assert not any(map(site.lobby.find, idle.values()))


def test_a_wrong_link_is_told_nothing(site):
    tokens = two_people(site)
    for token in ("0", tokens[0][:-1], tokens[0] + "A", "%00"):
        with seated(site, token) as client:
            assert (client.close_code(), client.screen) == (connection.NO_SUCH_SEAT, None)


def roll(prompt, **changes):
    return json.dumps({"command": "roll", "prompt": prompt, "key": "k"} | changes)


BAD_MESSAGES = {
    "empty": (lambda prompt: "", MALFORMED),
    "cut off": (lambda prompt: roll(prompt)[:-1], MALFORMED),
    "a list": (lambda prompt: f"[{roll(prompt)}]", MALFORMED),
    "binary": (lambda prompt: roll(prompt).encode(), MALFORMED),
    "no prompt": (lambda prompt: roll(None), MALFORMED),
    "a number for a key": (lambda prompt: roll(prompt, key=1), MALFORMED),
    "names a seat": (lambda prompt: roll(prompt, seat=1), MALFORMED),
    "an unknown request": (lambda prompt: '{"request": "deal", "key": "k"}', MALFORMED),
    "two moves": (lambda prompt: roll(prompt, pick=1), MALFORMED),
    "half a trade": (lambda prompt: '{"try": {"trade": {"partner": 1}}}', MALFORMED),
    "half a size": (lambda prompt: '{"size": [5]}', MALFORMED),
    "deeply nested": (lambda prompt: "[" * 4000, MALFORMED),
    "a byte too long": (lambda prompt: roll(prompt).ljust(4097), TOO_BIG),
    "a megabyte that packs small": (lambda prompt: roll(prompt).ljust(2**20), TOO_BIG),
}


@pytest.mark.parametrize("kind", BAD_MESSAGES)
def test_a_malformed_or_oversized_message_changes_nothing(site, kind):
    write, code = BAD_MESSAGES[kind]
    tokens = two_people(site)
    with seated(site, tokens[0]) as client:
        before = client.receive()
        client.socket.send(write(before["prompt"]))
        assert client.close_code() == code
    with seated(site, tokens[0]) as client:
        assert client.receive() == before
        client.socket.send(roll(before["prompt"]).ljust(4096))
        assert client.until(lambda screen: screen["answer"])["answer"]["refusal"] is None
    assert site.match(tokens[0]).actions == (deck_board.Roll(0),)


@pytest.mark.parametrize("who", [1, None])
def test_nobody_can_play_for_another_or_for_the_table(site, who):
    tokens = site.seat(deck_board.position(2, owners={Lot(1): 0}))
    with seated(site, tokens[who]) as client:
        for command in "roll", "time", "dice 6 6", "sell A♠", "bid " + "9" * 3000, "\ud800", "":
            assert client.play(command, prompt=None if who else "any")
        others = deck_board.Roll(0), CallTime(), deck_board.Dice(6, 6), bid.Allow(1)
        moves = [{"action": to_dict(action)} for action in others]
        for move in *moves, {"action": {}}, {"dice": [6, 6]}, {"pick": 1}, {"request": "undo"}:
            assert client.wish(prompt=client.screen["prompt"] or "any", **move)
    assert site.match(tokens[0]).actions == ()


def test_a_repeated_move_is_made_once_and_a_late_one_never(site):
    owners = dict.fromkeys(Lot.pair(7), 0)
    tokens = site.seat(deck_board.position(2, owners=owners, houses=dict.fromkeys(owners, 3)))
    with seated(site, tokens[0]) as client:
        prompt = client.receive()["prompt"]
        assert client.play("sell houses 7", "first", prompt) is None
    with seated(site, tokens[0], "lang=nb") as client:
        assert client.play("sell houses 7", "first", prompt) is None
        assert "sent" in client.play("sell houses 7", "second", prompt)
    assert site.match(tokens[0]).actions == (deck_board.SellHouses(0, 7),)


def test_buttons_pickers_and_trades_become_actions(site):
    tokens = site.seat(deck_board.position(2, owners={Lot(1): 1}, seed=1))
    with seated(site, tokens[0]) as ase, seated(site, tokens[1]) as bjorn:
        form = ase.until(seat_is(1, here=True))["form"]
        coins, lot = form["goods"][0]["word"], form["partners"][0]["goods"][1]["word"]
        trade = {"partner": 1, "give": {coins: 2}, "take": {lot: 1}}
        assert "cannot be traded" in ase.move(trade=trade | {"give": {lot: 1}})
        assert "that player" in ase.move(trade=trade | {"partner": 0})
        ase.socket.send(json.dumps({"try": {"trade": trade | {"give": {coins: 99}}}}))
        assert ase.until(lambda screen: screen["preview"])["preview"]["why"]
        assert ase.move(trade=trade) is ase.screen["preview"] is None
        assert bjorn.until(has(asked=True))
        assert bjorn.move(action=bjorn.screen["choices"][0]["action"]) is None
    assert site.match(tokens[0]).state.owners[1] == 0

    tokens = site.seat(bid.position(2, hands={0: [Card.MONEY_5, Card.MONEY_2]}, seed=1))
    with seated(site, tokens[0]) as ase:
        assert ase.move(action=to_dict(bid.StartAuction(0))) is None
        assert all([ase.move(pick=[3]), ase.move(pick=7)])
        prompt = ase.screen["prompt"]
        assert ase.wish("once", pick=[5, 2], prompt=prompt) is None
        assert ase.wish("once", pick=[5, 2], prompt=prompt) is None
        assert "Too late" in ase.wish(pick=[5], prompt=prompt)
    assert site.match(tokens[0]).actions[1:] == (bid.PlaceBid(0, [5, 2]),)


def test_a_click_opens_the_store_once_however_many_watch(site, monkeypatch):
    tokens, opened, open_room = two_people(site), [], SqliteStore.open
    with seated(site, tokens[0]) as ase, seated(site, tokens[1]) as bjorn:
        ase.until(seat_is(1, here=True))
        with monkeypatch.context() as counting:
            counting.setattr(SqliteStore, "open", lambda *a: opened.append(a[1]) or open_room(*a))
            assert ase.play("roll") is None
            bjorn.until(lambda screen: screen["narration"])
    assert opened.count(site.lobby.find(tokens[0]).table.id) == 1


def test_of_several_nopes_at_once_one_counts(site):
    hands = {0: [Card.DRAW_TWO], **dict.fromkeys([1, 2, 3], (Card.NOPE,))}
    tokens = site.seat(bid.apply(bid.position(4, hands=hands), bid.PlayDrawTwo(0)))
    with ExitStack() as stack, ThreadPoolExecutor() as pool:
        clients = [stack.enter_context(seated(site, tokens[seat])) for seat in (1, 2, 3)]
        for client in clients:
            client.receive()
        refusals = list(pool.map(lambda client: client.play("nope"), clients))
    assert sorted(str(refusal)[:8] for refusal in refusals) == ["None", "Too late", "Too late"]
    assert len(site.match(tokens[0]).actions) == 1


def test_what_others_are_sent_is_the_same_whatever_a_seat_holds_and_bids(site):
    def sent_to_others(hand, command):
        tokens = site.seat(bid.position(2, hands={0: hand, 1: [Card.MONEY_2]}, seed=1))
        with seated(site, tokens[0]) as ase, seated(site, tokens[1], "") as bjorn:
            ase.until(seat_is(1, here=True))
            with seated(site, tokens[None]) as spectator:
                spectator.socket.send('{"size": [400, 400]}')
                spectator.until(lambda screen: screen["picture"])
                sent = [bjorn.until(seat_is(0, here=True)) | {"narration": [], "afresh": None}]
                for move in "auction", command:
                    assert ase.play(move) is None
                    sent += [bjorn.receive(), spectator.receive()]
        # Both are random, and tell of nothing in the game.
        return [screen | {"prompt": None, "spectators": None} for screen in sent]

    rich = sent_to_others([Card.MONEY_5, Card.MONEY_4, Card.MONEY_3], "bid 5 3")
    assert rich == sent_to_others([Card.MONEY_1, Card.NOPE, Card.STEAL], "bid nothing")
    assert "secret bid" in rich[-1]["narration"][-1]["text"]
    assert (rich[-1]["hand"], rich[-1]["choices"], rich[-1]["you"]) == (None, [], None)


def test_games_links_and_bots_outlive_the_server(tmp_path):
    with Site(tmp_path / "Åse.db") as site:
        tokens = site.seat(Match("bid", 3, seed=1), bots=[1], clock=Clock(300))
        with seated(site, tokens[0]) as client:
            prompt = client.receive()["prompt"]
            assert client.play("auction", "once") is None
            before = client.screen
    with Site(tmp_path / "Åse.db") as site, seated(site, tokens[0]) as client:
        after = client.receive()
        assert (after["prompt"], after["hand"]) == (before["prompt"], before["hand"])
        assert client.play("auction", "once", prompt) is None
        with seated(site, tokens[2]):
            client.until(seat_is(1, asked=False))
        assert [action.player for action in site.match(tokens[0]).actions] == [0, 1]


def test_a_move_that_cannot_be_saved_is_refused_and_can_be_made_again(site, monkeypatch):
    def full(*arguments):
        raise sqlite3.OperationalError("database or disk is full")

    tokens = two_people(site)
    with seated(site, tokens[0]) as client:
        before = client.receive()
        with monkeypatch.context() as disk:
            disk.setattr(SqliteStore, "_append", full)
            assert "could not save" in client.play("roll", "again")
        assert client.screen["question"] == before["question"]
        assert client.play("roll", "again") is None
    assert site.match(tokens[0]).actions == (deck_board.Roll(0),)


def test_a_damaged_table_is_closed_with_a_word_in_the_log(site, caplog):
    tokens = two_people(site)
    with site.lobby.store.transaction() as db:
        newest = "(SELECT max(number) FROM monopol_rooms)"
        db.execute(f"UPDATE monopol_rooms SET room = '' WHERE number = {newest}")
    with seated(site, tokens[0]) as client:
        assert client.close_code() == connection.NO_SUCH_SEAT
    assert "damaged" in caplog.text


def test_absence_counts_only_while_the_game_waits_for_the_absent(site, monkeypatch):
    tokens = two_people(site)
    with seated(site, tokens[0]) as ase:
        with seated(site, tokens[1]):
            ase.until(seat_is(1, here=True))
        ase.until(seat_is(1, here=False))
        an_hour_on = SimpleNamespace(time=lambda: time.time() + 3600)
        monkeypatch.setattr(table, "time", an_hour_on)
        assert ase.play("roll") is ase.play("decline lot") is None
        for _ in range(20):
            ase.wish(request="come_back")
        assert seat_is(1, asked=True, away=False)(ase.screen)


def test_a_bot_stands_in_for_one_who_has_left_until_they_return(site, monkeypatch):
    monkeypatch.setattr(table, "STAND_IN_AFTER_SECONDS", 0)
    tokens = two_people(site)
    with ExitStack() as stack:
        with seated(site, tokens[0]) as ase:
            ase.receive()
            bjorn = stack.enter_context(seated(site, tokens[1]))
            bjorn.until(seat_is(0, here=True))
        assert bjorn.until(lambda screen: screen["asked"])["seats"][0]["away"]
        assert site.match(tokens[0]).actions[0].player == 0
        with seated(site, tokens[0]) as ase:
            assert not ase.receive()["seats"][0]["away"]


def test_a_seat_is_given_to_a_bot_by_its_person_or_in_their_absence(site):
    tokens = site.seat(deck_board.new_game(3, seed=1))
    with seated(site, tokens[1]) as bjorn, seated(site, tokens[2]) as kari:
        bjorn.until(seat_is(2, here=True))
        for seat in 2, 7, -1:
            bjorn.wish(request="stand_in", seat=seat)
        assert not any(seat["away"] for seat in bjorn.screen["seats"])
        kari.wish(request="stand_in", seat=2)
        bjorn.until(seat_is(2, away=True))
        kari.wish(request="come_back")
        bjorn.until(seat_is(2, away=False))
        bjorn.wish(request="stand_in", seat=0)
        assert bjorn.screen["seats"][0]["away"]


def test_a_clock_waits_for_its_player_to_sit_down_and_then_plays_for_the_silent(site):
    tokens = two_people(site, clock=Clock(0.001, strikes=1))
    with seated(site, tokens[1]) as bjorn, seated(site, tokens[None]):
        for _ in range(20):
            bjorn.wish(request="come_back")
        assert bjorn.screen["clock"]["paused"]
        assert site.match(tokens[0]).actions == ()
        with seated(site, tokens[0]):
            bjorn.until(seat_is(0, away=True))
    assert site.match(tokens[0]).actions[0] == deck_board.Roll(0)


def test_bots_rest_while_no_player_is_there(site):
    tokens = two_people(site, bots=[0])
    with seated(site, tokens[None]) as spectator:
        for _ in range(20):
            assert spectator.wish(request="rematch") == "A spectator cannot play."
        assert site.match(tokens[1]).actions == ()
        with seated(site, tokens[1]):
            spectator.until(seat_is(1, asked=True))


def test_a_rematch_is_on_the_same_links_once_all_who_are_here_want_it(site):
    tokens = site.seat(Match("bid", 2, rules=bid.Rules(hand_limit=9)))
    with seated(site, tokens[0]) as ase, seated(site, tokens[1]) as bjorn:
        old_prompt = ase.until(seat_is(1, here=True))["prompt"]
        ase.wish(request="rematch")
        assert not ase.screen["seats"][0]["rematch"]
        assert ase.move(action=ase.screen["resign"]) is None
        ase.wish(request="rematch")
        assert bjorn.until(seat_is(0, rematch=True))["over"]
        bjorn.wish(request="rematch")
        screen = ase.until(lambda screen: screen["number"] == 2)
        assert screen["afresh"]
        assert screen["narration"][0]["text"] != "Åse resigns."
        assert (bjorn.screen["asked"], screen["asked"], screen["over"]) == (True, False, False)
        assert "Too late" in ase.play("resign", prompt=old_prompt)
    match = site.match(tokens[None])
    assert (match.actions, match.state.rules.hand_limit) == ((), 9)


def test_one_who_is_out_need_not_wait_for_the_bots_to_finish(site):
    tokens = site.seat(deck_board.apply(deck_board.new_game(3, seed=1), Resign(0)), bots=[1, 2])
    with seated(site, tokens[0]) as client:
        assert client.receive()["rematch"]
        client.wish(request="rematch")
        assert (client.screen["number"], client.screen["seats"][0]["out"]) == (2, False)


def test_clients_that_vanish_leave_no_traceback(caplog):
    def vanish(client):
        client.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        client.close()

    with Site() as site:
        logging.getLogger("uvicorn").addHandler(caplog.handler)
        tokens = site.seat(Match("deck_board", 3, seed=1), bots=[0, 1])
        head = "POST /tables HTTP/1.1\r\nHost: a\r\nContent-Type: application/json\r\n"
        upgrade = (
            f"GET /seats/{tokens[2]} HTTP/1.1\r\nHost: a\r\nConnection: Upgrade\r\n"
            "Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
        )
        half_sent = f"{head}Content-Length: 99\r\nExpect: 100-continue\r\n\r\n{{"
        for sent, read in [(half_sent, 1), (upgrade, 0), (upgrade, 1), (upgrade, 9999)] * 5:
            client = socket.create_connection(("127.0.0.1", site.port), PATIENCE)
            client.sendall(sent.encode())
            assert not read or client.recv(read)
            vanish(client)
        with seated(site, tokens[2]) as client:
            client.until(lambda screen: screen["asked"])
    logging.getLogger("uvicorn").removeHandler(caplog.handler)
    assert [record for record in caplog.records if record.levelno >= logging.WARNING] == []


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C is sent as a POSIX signal")
def test_one_command_serves_on_loopback_and_ctrl_c_stops_it(tmp_path):
    command = [sys.executable, "-m", "monopol_rules", "web", "--port"]
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "cwd": tmp_path}
    options |= {"encoding": "cp1252", "env": os.environ | {"PYTHONIOENCODING": "cp1252"}}
    (tmp_path / "♠.db").write_text("not a database, but somebody's notes")
    with subprocess.Popen([*command, "0"], **options) as process:
        try:
            address = re.search(r"http://(127\.0\.0\.1:(\d+))/", process.stdout.readline())
            status, page, _ = request(address[1], "GET", "/")
            second = subprocess.run([*command, address[2]], **options, timeout=PATIENCE)
            third = subprocess.run([*command, "0", "--db", "♠.db"], **options, timeout=PATIENCE)
            process.send_signal(signal.SIGINT)
            assert process.communicate(timeout=PATIENCE) == ("", "")
        finally:
            process.kill()
    assert (status, process.returncode, second.returncode, third.returncode) == (200, 0, 1, 1)
    assert "<title>Monopol</title>" in page
    assert second.stderr.startswith(f"Cannot listen on 127.0.0.1, port {address[2]}")
    assert third.stderr.startswith("Cannot keep games in ")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["web-table.db", "♠.db"]
