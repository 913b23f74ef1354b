"""No bot can hang a run, or end the program."""

import itertools
import sys
import threading
import time
from contextlib import suppress
from functools import partial
from types import SimpleNamespace

import pytest

from monopol_rules import CallTime, Ending, InvalidArgument, Match, bid, deck_board
from monopol_rules.arena import (
    BotError,
    BotSeat,
    play_game,
    replay_game,
    results,
    simulate,
    timeouts,
    tournament,
)
from monopol_rules.bots import RandomBot
from tests.arena.helpers import SHORT_BID, Miser, Quitter, Scripted

ENDLESS = {"seed": 1, "rules": bid.Rules(round_limit=None), "max_actions": 60}
METHODS = ["__init__", "__deepcopy__", "observe", "propose", "choose"]


def test_the_table_calls_time_after_max_actions():
    stubborn = Scripted(choose=lambda view: bid.default_action(view, view.viewer))
    match = play_game(bid, [stubborn] * 2, **ENDLESS)
    assert match.actions[60:] == (CallTime(),)
    assert simulate(bid, [stubborn] * 2, games=2, **ENDLESS).endings == {Ending.TIME: 2}
    assert next(results(bid, [stubborn] * 2, games=1, **ENDLESS))["actions"] == 61
    assert len(replay_game(bid, [stubborn] * 2, index=0, **ENDLESS).actions) == 61


def test_limits_that_are_not_reached_change_nothing():
    game = partial(play_game, bid, [RandomBot] * 2, seed=1, rules=SHORT_BID)
    assert game(max_actions=len(game().actions), timeout=60) == game()


def bot_that(does, method):
    kind = type("Odd", (RandomBot,), {method: lambda *arguments, **named: does()})
    return kind() if method == "__deepcopy__" else kind


@pytest.mark.parametrize("timeout", [None, 60])
@pytest.mark.parametrize("method", METHODS)
def test_a_bot_that_exits_has_failed(method, timeout):
    with pytest.raises(BotError, match="Odd in seat 1 raised SystemExit"):
        simulate(bid, [Miser, bot_that(sys.exit, method)], games=1, seed=1, timeout=timeout)


def test_a_bot_that_exits_at_a_live_table_has_failed_but_ctrl_c_is_not_its_fault():
    with pytest.raises(BotError, match="SystemExit"):
        BotSeat(Match(bid, 2), 0, Quitter()).act()

    def interrupt():
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        play_game(bid, [bot_that(interrupt, "choose"), Miser], timeout=60)


@pytest.fixture
def hang(monkeypatch):
    """Makes a bot's method that never returns. The watcher's time passes only while one runs."""
    hanging, seconds = [], itertools.count(1)

    def monotonic():
        return next(seconds) if any(not thread._is_stopping for thread in hanging) else 0

    def hang(forever):
        hanging.append(threading.current_thread())
        forever()

    monkeypatch.setattr(timeouts, "time", SimpleNamespace(monotonic=monotonic))
    return lambda forever: partial(hang, forever)


@pytest.mark.parametrize("method", METHODS)
def test_a_bot_that_blocks_is_given_up_on(method, hang):
    never = threading.Event()
    with pytest.raises(BotError, match=r"Odd in seat 1 did not return within 0\.1 s") as got:
        simulate(bid, [Miser, bot_that(hang(never.wait), method)], games=1, seed=1, timeout=0.1)
    never.set()
    assert (got.value.index, got.value.run_seed) == (0, 1)
    assert "in wait" in got.value.__notes__[0]


def spin_without_calls():
    while True:
        pass


def spin_in_c():
    any(map(lambda number: False, itertools.count()))  # noqa: C417


def spin_and_catch_errors():
    while True:
        with suppress(Exception):
            sum(range(100))


@pytest.mark.parametrize("spin", [spin_without_calls, spin_in_c, spin_and_catch_errors])
def test_a_bot_that_loops_is_stopped(spin, hang):
    before = set(threading.enumerate())
    with pytest.raises(BotError, match="Odd in seat 0 did not return"):
        play_game(deck_board, [bot_that(hang(spin), "choose"), Miser], timeout=0.1)
    assert_threads_end(before)


def test_a_tournament_leaves_no_looping_bot_behind(hang):
    before, bots = set(threading.enumerate()), [bot_that(hang(spin_without_calls), "choose"), Miser]
    standings = tournament(deck_board, bots, players=2, games=3, seed=1, timeout=0.1)
    assert standings.forfeits == {"Odd": 3, "Miser": 0}
    assert_threads_end(before)


def assert_threads_end(before):
    for thread in set(threading.enumerate()) - before:
        thread.join(30)
        assert not thread.is_alive()


def test_the_timeout_is_for_one_move_and_not_for_the_game(monkeypatch):
    moves = []
    monkeypatch.setattr(timeouts, "time", SimpleNamespace(monotonic=lambda: 0.06 * len(moves)))

    class Slow(RandomBot):
        def choose(self, view, actions):
            moves.append(view)
            time.sleep(0.02)  # Long enough for the watcher to look.
            return super().choose(view, actions)

    assert play_game(deck_board, [Slow] * 2, seed=1, max_actions=6, timeout=0.1).outcome


@pytest.mark.parametrize("name", ["timeout", "max_actions"])
@pytest.mark.parametrize("bad", [0, -1, True, "5", float("nan"), float("inf"), 10**400])
def test_bad_limits_are_named(name, bad):
    with pytest.raises(InvalidArgument, match=name):
        play_game(bid, [Miser] * 2, **{name: bad})
