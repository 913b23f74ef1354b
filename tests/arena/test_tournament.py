import json
import math
import pickle
import sys
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from monopol_rules import InvalidArgument, InvalidRules, MissingExtra, bid, deck_board
from monopol_rules.arena import (
    BotError,
    Forfeit,
    Rating,
    Standings,
    WinShare,
    replay_game,
    tournament,
)
from monopol_rules.bots import HeuristicBot, RandomBot
from tests.arena.helpers import SHORT_DECK, Fragile, Miser, Quitter, Recorder, Scripted


def test_the_best_comes_first_and_a_bot_that_never_wins_has_a_rating():
    loser = Scripted(choose=lambda view: bid.Resign(view.viewer))
    bots = {"loser": loser, "random": RandomBot, "sensible": HeuristicBot}
    standings = tournament(bid, bots, players=2, games=45, seed=1, rules=bid.Rules(sets_to_win=2))
    assert list(standings.ratings) == list(standings.by_bot) == ["sensible", "random", "loser"]
    best, _, worst = standings.ratings.values()
    assert -math.inf < worst.low < worst.rating < worst.high < best.low < best.rating < best.high
    duels = [1 / (1 + 10 ** (each.rating / 400)) for each in standings.ratings.values()]
    assert sum(duels) / 3 == pytest.approx(0.5)
    assert standings.forfeits == dict.fromkeys(bots, 0) and not standings.first_forfeits
    assert standings.by_bot["loser"] == WinShare(0, 30)
    assert pickle.loads(pickle.dumps(standings)) == standings


@pytest.mark.parametrize(("bots", "players"), [(4, 4), (5, 2), (6, 4), (9, 6), (7, 3)])
def test_tables_are_drawn_evenly(bots, players):
    seated = []

    def maker(name):
        return lambda: seated.append(name) or Miser()

    makers = {str(name): maker(name) for name in range(bots)}
    tournament(deck_board, makers, players=players, games=bots * 30, seed=1, max_actions=1)
    tables = [seated[start : start + players] for start in range(0, len(seated), players)]
    played = Counter(dict.fromkeys(range(bots), 0))
    for table in tables:
        played.update(set(table))
        assert len(set(table)) == players
        assert max(played.values()) - min(played.values()) <= 1
    for seat in zip(*tables, strict=True):
        assert Counter(seat) == dict.fromkeys(range(bots), 30)
    assert len({(table[0], table[1]) for table in tables}) >= 0.9 * bots * (bots - 1)


def test_the_printed_standings():
    ratings = {"Careful": Rating(120.4, 80, 160.8), "Bold\n": Rating(-120.4, -1200, 959.2)}
    shares = {"Careful": WinShare(8, 10), "Bold\n": WinShare(2, 10)}
    standings = Standings(game="bid", games=10, seed=1, ratings=ratings, by_bot=shares)
    assert str(standings).splitlines() == [
        "bid: 10 games, seed 1",
        "",
        "            wins rating   95% interval",
        "Careful    80.0%   +120    +80 to +161",
        "'Bold\\n'   20.0%   -120  -1200 to +959",
    ]


def test_standings_as_json_and_forfeits_in_print():
    standings = Standings(
        game="bid",
        games=10,
        players=2,
        seed=2**100,
        ratings={"a": Rating(5, 1, 9), "b": Rating(-5, -9, -1)},
        by_bot={"a": WinShare(10, 10), "b": WinShare(0, 10)},
        forfeits={"a": 0, "b": 3},
        first_forfeits={"b": Forfeit(4, "b raised\x1b[2J")},
    )
    data = json.loads(json.dumps(standings.to_dict(), allow_nan=False))
    assert (data["game"], data["games"], data["players"]) == ("bid", 10, 2)
    assert data["seed"] == str(2**100)
    assert data["ratings"][0] == {"bot": "a", "rating": 5, "low": 1, "high": 9}
    assert data["by_bot"][0]["first_forfeit"] is None
    assert data["by_bot"][1] == {
        "bot": "b",
        "games": 10,
        "wins": 0,
        "share": 0,
        "low": 0,
        "high": WinShare(0, 10).high,
        "forfeits": 3,
        "first_forfeit": {"index": 4, "problem": "b raised\x1b[2J"},
    }
    told, repeat = str(standings).splitlines()[-2:]
    assert told == "b forfeited 3 of its 10 games. The first: 'b raised\\x1b[2J'"
    assert repeat.endswith(f"players=2, seed={2**100}, index=4")


@pytest.mark.parametrize("fragile", [Fragile, Fragile()], ids=["class", "instance"])
def test_a_bot_that_fails_forfeits_and_replay_game_repeats_its_first_failure(fragile):
    bots, run = {"a": Miser, "b": Miser, "c": fragile}, {"players": 2, "seed": 8}
    standings = tournament(deck_board, bots, games=60, rules=SHORT_DECK, **run)
    failed = {}
    for index in range(60):
        try:
            replay_game(deck_board, bots, index=index, rules=SHORT_DECK, **run)
        except BotError as error:
            failed[index] = error.args[0]
    assert standings.games == 60 and 1 < len(failed) < 40
    assert standings.forfeits == {"a": 0, "b": 0, "c": len(failed)}
    assert standings.first_forfeits == {"c": Forfeit(min(failed), failed[min(failed)])}
    with ThreadPoolExecutor(2) as pool:
        again = tournament(deck_board, bots, games=60, rules=SHORT_DECK, executor=pool, **run)
    assert again == standings == pickle.loads(pickle.dumps(standings))


class Deaf(RandomBot):
    def observe(self, event):
        raise ValueError


class SoreAtTheEnd(RandomBot):
    def observe(self, event):
        assert not isinstance(event, bid.GameEnded)


FAILING = {
    "illegal move": Scripted(choose=lambda view: bid.Allow(9)),
    "illegal proposal": Scripted(propose=lambda view: "deal?"),
    "exit": Quitter,
    "as it is made": lambda: 1 / 0,
    "as it listens": Deaf,
    "at the end": SoreAtTheEnd,
}


@pytest.mark.parametrize("fault", FAILING)
@pytest.mark.parametrize("engine", [bid, deck_board])
@pytest.mark.parametrize(("players", "manual"), [(2, False), (3, True)])
def test_every_kind_of_failure_loses_the_game(fault, engine, players, manual):
    bots = {"bad": FAILING[fault], **dict.fromkeys("ab"[: players - 1], RandomBot)}
    rules = engine.Rules(round_limit=2, manual_chance=manual)
    standings = tournament(engine, bots, players=players, games=6, seed=1, rules=rules)
    assert standings.forfeits == {**dict.fromkeys(bots, 0), "bad": 6}
    assert standings.by_bot["bad"] == WinShare(0, 6)
    assert sum(share.wins for share in standings.by_bot.values()) == pytest.approx(6)


def test_after_a_forfeit_the_others_play_on_and_have_heard_the_whole_game():
    made = []
    bots = {
        "bad": Quitter,
        "good": HeuristicBot,
        "ear": lambda: made.append(Recorder()) or made[-1],
    }
    standings = tournament(bid, bots, players=3, games=3, seed=1, rules=bid.Rules(sets_to_win=2))
    assert standings.by_bot["good"].wins > 1.5
    heard = [type(event) for event in made[-1].got("observe")]
    before = [type(event) for event in made[-2].got("observe")]
    assert before and heard[: len(before) + 1] == [*before, bid.Resigned]
    assert heard[-1] is bid.GameEnded


def test_nobody_wins_a_game_in_which_all_fail():
    standings = tournament(bid, [Deaf, SoreAtTheEnd], players=2, games=4, seed=1)
    assert list(standings.forfeits.values()) == [4, 4]
    assert list(standings.by_bot.values()) == [WinShare(0, 4)] * 2


def test_a_bot_that_is_too_slow_forfeits():
    release = threading.Event()
    bots = {"slow": lambda: release.wait(), "a": Miser, "b": Miser}
    try:
        standings = tournament(bid, bots, players=3, games=1, max_actions=9, timeout=0.3)
    finally:
        release.set()
    assert "did not return within 0.3 s" in standings.first_forfeits["slow"].problem
    assert standings.by_bot["slow"].wins == 0


@pytest.mark.parametrize(
    ("changes", "error", "words"),
    [
        ({"players": 5, "bots": [Miser] * 4}, InvalidArgument, "needs that many bots"),
        ({"players": 6}, InvalidRules, "from 2 to 5"),
        ({"players": None}, InvalidRules, "number of players"),
        ({"games": 2}, InvalidArgument, "at least 3"),
        ({"games": "9"}, InvalidArgument, "games must be"),
        ({"bots": {str(n): Miser for n in range(101)}}, InvalidArgument, "takes 100"),
    ],
)
def test_bad_arguments_are_named(changes, error, words):
    with pytest.raises(error, match=words):
        tournament(**{"engine": bid, "bots": [Miser] * 5, "players": 2, "games": 9, **changes})


def test_a_missing_extra_is_named_before_any_game_is_played(monkeypatch):
    monkeypatch.setitem(sys.modules, "scipy", None)
    monkeypatch.delitem(sys.modules, "monopol_rules.arena.ratings")
    with pytest.raises(MissingExtra, match=r"\[tournament\]"):
        tournament(bid, [Miser] * 3, players=2, games=10**9)
