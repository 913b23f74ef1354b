"""Absences, the log, rematches and finished games, also over a restart."""

import json
import time
from contextlib import ExitStack
from types import SimpleNamespace

from monopol_rules import Match, Resign, bid, deck_board, loads
from monopol_rules.hosting import Clock
from monopol_rules.text import describe
from monopol_rules.web import finished, table
from tests.web.helpers import Site, call, has, request, seat_is, seated


def played_out(game, players, **rules):
    match = Match(game, players, seed=1, rules=game.Rules(**rules))
    while match.outcome is None:
        seat = game.to_act(match.state)[0]
        match.submit(seat, game.default_action(match.state, seat))
    return match


def game_over(site, players=3, **more):
    return site.seat(played_out(bid, players, round_limit=1), **more)


def everyone(stack, site, tokens, seats):
    clients = [stack.enter_context(seated(site, tokens[seat])) for seat in seats]
    for client in clients:
        client.until(lambda screen: all(screen["seats"][seat]["here"] for seat in seats))
    return clients


def test_a_timeout_is_in_everyones_log_before_its_move_and_outlives_the_server(tmp_path):
    with Site(tmp_path / "t.db") as site:
        tokens = site.seat(Match("deck_board", 2, seed=1), clock=Clock(0.001, strikes=1))
        with seated(site, tokens[0]) as ase:
            ase.until(seat_is(0, away=True))
    with Site(tmp_path / "t.db") as site, seated(site, tokens[None]) as spectator:
        lines = spectator.receive()["narration"]
    assert [line.get("notice") for line in lines] == [line.get("notice") for line in ase.log]
    at = [line.get("notice") for line in lines].index("timeout")
    assert lines[at]["text"].startswith("Time ran out for Åse")
    assert lines[at + 1]["text"].startswith("Åse rolls")
    assert ase.notices()[1:] == ["A bot now plays for you."]


def test_the_log_has_the_whole_game(site):
    match = played_out(bid, 4, round_limit=40)
    with seated(site, site.seat(match)[None]) as spectator:
        lines = spectator.receive()["narration"]
    assert len(lines) == match.cursor > 400
    assert lines[0]["text"] == describe(match.events(None)[0], names=match.names)


def test_coming_and_going_cannot_fill_the_log(site):
    with seated(site, site.seat(Match("deck_board", 2))[1]) as bjorn:
        for _ in range(30):
            bjorn.wish(request="stand_in", seat=1)
            bjorn.wish(request="come_back")
    assert len(bjorn.notices()) == 24


def test_the_wait_for_an_absent_player_goes_on_after_a_restart(tmp_path, monkeypatch):
    def later(seconds):
        monkeypatch.setattr(table, "time", SimpleNamespace(time=lambda: time.time() + seconds))

    monkeypatch.setattr(table, "STAND_IN_AFTER_SECONDS", 1000)
    with Site(tmp_path / "t.db") as site:
        tokens = site.seat(Match("deck_board", 2, seed=1))
        with seated(site, tokens[1]) as bjorn:
            bjorn.receive()
            later(600)
    later(86_400)  # While nobody was there, which does not count.
    with Site(tmp_path / "t.db") as site, seated(site, tokens[1]) as bjorn:
        for _ in range(5):
            bjorn.wish(request="come_back")
        assert not bjorn.screen["seats"][0]["away"]
        later(86_400 + 401)
        bjorn.wish(request="come_back")
        bjorn.until(seat_is(0, away=True))


def test_a_stand_in_that_was_asked_for_stays_over_a_reconnect_and_a_restart(tmp_path):
    with Site(tmp_path / "t.db") as site:
        tokens = site.seat(Match("deck_board", 2, seed=1))
        with seated(site, tokens[1]) as bjorn:
            bjorn.wish(request="stand_in", seat=1)
    with Site(tmp_path / "t.db") as site, seated(site, tokens[1]) as bjorn:
        assert bjorn.receive()["seats"][1]["away"]
        bjorn.wish(request="come_back")
        assert bjorn.notices() == ["A bot now plays for you.", "You are back."]


def test_new_house_rules_for_a_rematch_are_put_to_everyone(site):
    tokens = game_over(site)
    with ExitStack() as stack:
        ase, bjorn, kari = everyone(stack, site, tokens, range(3))
        assert ase.wish(request="rematch", proposal=0) is None
        assert ase.screen["rematch"]["awaited"] == ["Bjørn", "Kari"]
        assert bjorn.wish(request="rematch", rules={"sets_to_win": "x"})
        assert bjorn.screen["answer"]["field"] == "rules.sets_to_win"
        assert bjorn.wish(request="rematch", rules={"sets_to_win": "2"}) is None
        assert "just been changed" in kari.wish(request="rematch", proposal=1)
        proposed = kari.screen["rematch"]
        assert (proposed["by"], proposed["awaited"]) == ("Bjørn", ["Åse", "Kari"])
        assert proposed["rules"]["values"] == {"sets_to_win": 2}
        for client in kari, ase:
            assert client.wish(request="rematch", proposal=proposed["proposal"]) is None
        assert not any(seat["away"] for seat in bjorn.until(has(number=2))["seats"])
    assert site.match(tokens[0]).state.rules == bid.Rules(sets_to_win=2)


def test_a_rematch_starts_when_the_last_undecided_player_leaves(site):
    tokens = game_over(site, 2)
    with seated(site, tokens[0]) as ase:
        with seated(site, tokens[1]):
            ase.until(seat_is(1, here=True))
            ase.wish(request="rematch")
        assert ase.until(has(number=2))["seats"][1]["away"]
        ase.until(has(asked=True))
        assert ase.play("resign") is ase.wish(request="rematch") is None
        assert has(number=3, finished=[1, 2])(ase.screen)
        with seated(site, tokens[1]) as bjorn:
            assert not bjorn.receive()["seats"][1]["away"]


def test_a_rematch_can_start_without_the_awaited_and_leaves_out_who_declines(site):
    tokens = game_over(site)
    with ExitStack() as stack:
        ase, bjorn, kari = everyone(stack, site, tokens, range(3))
        assert ase.wish(request="rematch") is kari.wish(request="no_rematch") is None
        assert kari.screen["rematch"]["awaited"] == ["Bjørn"]
        assert bjorn.wish(request="rematch_now")
        assert ase.wish(request="rematch_now") is None
        assert [seat["away"] for seat in ase.screen["seats"]] == [False, True, True]


def test_new_rules_do_not_wait_for_one_who_agreed_and_then_left(site):
    tokens = game_over(site, 2)
    with seated(site, tokens[0]) as ase:
        with seated(site, tokens[1]) as bjorn:
            bjorn.until(seat_is(0, here=True))
            bjorn.wish(request="rematch")
        ase.until(seat_is(1, here=False, rematch=True))
        ase.wish(request="rematch", rules={"sets_to_win": 2})
        assert (ase.screen["number"], ase.screen["seats"][1]["away"]) == (2, True)


def test_a_restart_is_not_taken_for_leaving_a_rematch(tmp_path):
    with ExitStack() as stack, Site(tmp_path / "t.db") as site:
        tokens = game_over(site, 2)
        ase, _ = everyone(stack, site, tokens, range(2))
        ase.wish(request="rematch")
    with Site(tmp_path / "t.db") as site, seated(site, tokens[0]) as ase:
        assert ase.receive()["rematch"]["awaited"] == ["Bjørn"]
        with seated(site, tokens[1]) as bjorn:
            bjorn.wish(request="rematch")
        assert ase.until(has(number=2))


def test_a_finished_game_stays_open_to_read_step_through_and_download(tmp_path):
    match = played_out(bid, 2, round_limit=2)
    with Site(tmp_path / "t.db") as site:
        tokens = site.seat(match)
        game = f"tables/{tokens[None]}/games/1"
        _, last = call(site, f"{game}?seat=1")
        with seated(site, tokens[0]) as ase:
            ase.wish(request="rematch")
    with Site(tmp_path / "t.db") as site:
        assert call(site, f"{game}?seat=1") == (200, last)
        assert (last["over"], last["steps"]) == (True, len(match.actions))
        steps = [call(site, f"{game}/steps/{at}?seat=1")[1] for at in range(last["steps"] + 1)]
        told = [line["text"] for step in steps for line in step["narration"]]
        assert told == [line["text"] for line in last["narration"]]
        assert steps[0]["picture"] != steps[-1]["picture"] == last["picture"]
        _, saved, headers = request(site.address, "GET", f"/{game}/download")
        assert (loads(saved).actions, dict(loads(saved).notes)) == (match.actions, {})
        assert "monopol-bid-1.json" in headers["Content-Disposition"]
        statuses = {"/steps/999": 404, "/steps/x": 400, "?seat=2": 400, "?width=5": 400, "0": 404}
        assert {more: call(site, game + more)[0] for more in statuses} == statuses


def test_a_game_that_is_being_played_cannot_be_read(site):
    tokens = site.seat(Match("bid", 2))
    for token in tokens.values():
        for part in "", "?seat=1", "/steps/0", "/download", "/review", "/review.html":
            status, answer = call(site, f"tables/{token}/games/1{part}")
            assert (status, answer["error"]) == (409, "The game is not over yet.")


def test_a_game_left_to_the_bots_is_ended_before_it_is_kept(site, monkeypatch):
    monkeypatch.setattr(finished, "KEPT_FOR_A_TABLE", 1)
    tokens = site.seat(deck_board.apply(deck_board.new_game(3, seed=1), Resign(0)), bots=[1, 2])
    with seated(site, tokens[0]) as ase:
        ase.wish(request="rematch")
        assert call(site, f"tables/{tokens[None]}/games/1")[1]["over"]
        while ase.play("resign"):  # A bot may have moved on in the meantime.
            pass
        ase.wish(request="rematch")
        assert has(number=3, finished=[2])(ase.screen)
    assert tokens[None] not in json.dumps(call(site, f"tables/{tokens[None]}/games/2/download"))
