import csv
import json
import shlex
import sys
from pathlib import Path

import pytest

from monopol_rules import deck_board
from tests.bots.test_program import Programs

BOTS = """
from monopol_rules import bid
from monopol_rules.bots import RandomBot

class Landlord(RandomBot):
    closed = 0

    def close(self):
        Landlord.closed += 1

class Dreamer(RandomBot):
    def choose(self, view, actions):
        return bid.PlayNope(9)

answer = 42
"""


@pytest.fixture(autouse=True)
def own_bots(home, monkeypatch):
    Path("own_bots.py").write_text(BOTS)
    monkeypatch.setattr(sys, "path", [*sys.path])
    sys.path_importer_cache.clear()
    yield
    sys.modules.pop("own_bots", None)


@pytest.fixture
def monopol(monopol):
    return lambda line: monopol(shlex.split(line))


def program(tmp_path, behavior="default"):
    programs = Programs(tmp_path / "log, too")
    return programs, shlex.quote("program:" + shlex.join(map(str, programs.command(behavior))))


def test_a_class_plays_and_must_be_named_again_to_resume(monopol, saved):
    result = monopol("play deck-board own_bots:Landlord Ann --pace 0 --seed 1")
    assert "Birk (bot: Landlord)" in result.out and sys.modules["own_bots"].Landlord.closed == 1
    assert saved().actions[0] == deck_board.Roll(0)
    assert "own_bots" not in json.dumps(dict(saved().notes))
    del sys.modules["own_bots"]
    refused = monopol("play --resume")
    assert refused.code == 2 and "again for Birk" in refused.err and "own_bots" not in sys.modules
    assert "Birk (bot: Landlord)" in monopol("play --resume own_bots:Landlord").out


def test_a_program_plays_and_its_failure_is_shown(monopol, tmp_path):
    programs, word = program(tmp_path, "exit")
    result = monopol(f"play deck-board {word} Ann --pace 0 --seed 1")
    assert "(bot: program.py)" in result.out
    assert "Birk failed, so the default move" in result.err and "warming up" in result.err
    assert programs.running() == []


@pytest.mark.parametrize(
    "command", ["play bid Ann", "simulate bid random", "tournament bid random"]
)
@pytest.mark.parametrize(
    ("word", "cause"),
    [
        ("nowhere:Landlord", "No module named 'nowhere'"),
        ("own_bots:Tenant", "no attribute 'Tenant'"),
        ("own_bots:answer", "must be a Bot"),
        ("own_bots.py", "There is no bot"),
        ("'node bot.js'", "program:COMMAND"),
        ("./missing", "no such program"),
        ("'program:no-such-program -x'", "no such program"),
        ("program:", "no such program"),
    ],
)
def test_a_bot_that_cannot_be_loaded_is_an_error_everywhere(monopol, home, command, word, cause):
    result = monopol(f"{command} {word}")
    assert (result.code, cause in " ".join(result.err.split())) == (2, True)
    assert not list(home.rglob("*.json"))


def test_names_with_dots_and_slashes_are_still_people(monopol, saved):
    monopol("play bid 'J. R. R.' Kari/Ola 'Lag 1: Bo'")
    assert saved().names == ("J. R. R.", "Kari/Ola", "Lag 1: Bo")


def test_a_tournament_in_each_form(monopol, tmp_path):
    _, word = program(tmp_path)
    command = f"tournament bid bot own_bots:Dreamer {word} --games 6 --seed 1 --round-limit 4"
    table, as_json, as_csv = (monopol(f"{command} {flag}") for flag in ("", "--json", "--csv"))
    assert table.out.startswith("Monopol Bid: 6 games, --seed 1") and "Forfeits" in table.out
    assert "Dreamer first forfeited in game" in table.err
    rows, standings = list(csv.DictReader(as_csv.out.splitlines())), json.loads(as_json.out)
    assert {row["bot"]: row["forfeits"] for row in rows} == {
        "heuristic": "0",
        "program.py": "0",
        "Dreamer": "4",
    }
    assert [row["bot"] for row in rows] == [rating["bot"] for rating in standings["ratings"]]
    assert monopol(f"{command} --json --jobs 2").out == as_json.out


def test_a_tournament_needs_a_bot_for_each_seat(monopol):
    result = monopol("tournament bid random bot --players 3")
    assert (result.code, "at least 3 bots" in result.err) == (2, True)


def test_the_timeout_flag_is_a_programs_limit_too(monopol, tmp_path):
    _, word = program(tmp_path, "hang")
    result = monopol(f"simulate bid {word} random --timeout 0.3")
    assert result.code == 1 and "within 0.3 s" in result.err
