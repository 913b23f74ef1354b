"""`monopol simulate`."""

import csv
import io
import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from monopol_rules import bid
from monopol_rules.arena import results, simulate
from monopol_rules.bots import HeuristicBot, RandomBot

ENGLISH = re.compile(r"\b(the|and|is|not|of|to|wins|games?|seat|rounds|sets)\b", re.I)
RUN = "simulate bid heuristic random --games 4 --seed 1 --sets-to-win 1"


@pytest.fixture
def report():
    bots = {"heuristic": HeuristicBot, "random": RandomBot}
    return simulate(bid, bots, games=4, seed=1, rules=bid.Rules(sets_to_win=1))


@pytest.mark.parametrize("more", ["", "--lang nb", "--jobs=2"])
def test_json_is_the_librarys_report_and_nothing_else(monopol, report, more):
    result = monopol(f"{RUN} --json {more}")
    assert (result.code, result.err) == (0, "")
    assert json.loads(result.out) == report.to_dict()


def test_the_table(monopol, report):
    won = report.by_bot["heuristic"]
    assert f"heuristic {won.share:.1%} {won.low:.1%} to {won.high:.1%}" in monopol(RUN).words
    norwegian = monopol(f"{RUN} --lang nb").words
    assert f"fornuftig {100 * won.share:.0f},0 %" in norwegian and not ENGLISH.search(norwegian)


def test_the_progress_bar_is_on_a_screens_standard_error(monopol):
    result = monopol(f"{RUN} --json", screen=True)
    assert "Playing" in result.err and json.loads(result.out)["games"] == 4


def test_heuristic_bots_fill_the_seats(monopol):
    data = json.loads(monopol("simulate deck search:1 --games 1 --round-limit 1 --json").out)
    labels = ["search:1", "heuristic 1", "heuristic 2", "heuristic 3"]
    assert [row["bot"] for row in data["by_bot"]] == labels


def test_a_bot_of_ones_own_and_its_failure(monopol, monkeypatch):
    monkeypatch.setattr(sys, "path", [*sys.path])
    Path("bots_under_test.py").write_text(
        "from monopol_rules.bots import RandomBot\n"
        "class Fine(RandomBot): pass\n"
        "class Broken(RandomBot):\n"
        "    def choose(self, view, actions): return 1 / 0\n"
        "NUMBER = 3\n"
    )
    run = "simulate bid random bots_under_test:{} --games 1 --seed 6 --round-limit 1".format
    assert "Fine" in monopol(run("Fine")).out
    broken = monopol(run("Broken"))
    assert broken.code == 1 and "--seed 6" in broken.err and "return 1 / 0" in broken.err
    assert "must be a Bot" in monopol(run("NUMBER")).err
    assert "Cannot import" in monopol(run("Missing")).err


@pytest.fixture
def own_bots(monkeypatch):
    """Writes the module `mine`, and gives a command that seats bots from it."""
    monkeypatch.setattr(sys, "path", [*sys.path])

    def write(source, *names):
        sys.modules.pop("mine", None)
        Path("mine.py").write_text(
            f"import sys, time\nfrom monopol_rules.bots import RandomBot\n{source}\n", "utf-8"
        )
        bots = " ".join(f"mine:{name}" for name in names)
        return f"simulate bid random {bots} --games 2 --seed 6 --round-limit 1"

    yield write
    sys.modules.pop("mine", None)


def rows_of(output):
    return list(csv.DictReader(io.StringIO(output)))


@pytest.mark.parametrize("more", ["", "--lang nb"])
def test_csv_is_the_librarys_rows_and_nothing_else(monopol, more):
    bots = {"heuristic": HeuristicBot, "random": RandomBot}
    rows = results(bid, bots, games=4, seed=1, rules=bid.Rules(sets_to_win=1))
    result = monopol(f"{RUN} --csv {more}")
    assert (result.code, result.err) == (0, "")
    assert rows_of(result.out) == [{name: str(it) for name, it in row.items()} for row in rows]


def test_csv_tells_a_drawn_seed_beside_the_rows(monopol):
    run = "simulate bid random random --games 2 --round-limit 2 --csv"
    first = monopol(run)
    assert monopol(f"{run} {first.err}").out == first.out


@pytest.mark.parametrize(
    ("names", "cells"),
    [
        (["TRUE", "Sept2", "Marvin2"], {"'TRUE", "'Sept2", "Marvin2"}),
        (["Jan", "Jan", "Bjørn"], {"'Jan 1", "'Jan 2", "Bjørn"}),
    ],
)
def test_a_bots_name_stays_text_in_a_spreadsheet(monopol, own_bots, names, cells):
    run = own_bots(" = ".join([*names, "RandomBot"]), *names)
    row = rows_of(monopol(f"{run} --csv").out)[0]
    assert {row[f"bot_{seat}"] for seat in range(4)} == {"random", *cells}


CHATTY = """
print("imported")
class Chatty(RandomBot):
    def choose(self, view, actions):
        print("thinking", flush=True)
        return super().choose(view, actions)
"""


def test_what_a_bot_prints_stays_out_of_the_json(monopol, own_bots):
    result = monopol(own_bots(CHATTY, "Chatty") + " --json")
    assert json.loads(result.out)["games"] == 2
    assert "imported" in result.err and "thinking" in result.err


def test_csv_from_workers_is_utf8_and_has_nothing_that_a_bot_printed(own_bots):
    run = [*own_bots(f"{CHATTY}Ωμέγα = Chatty", "Ωμέγα").split(), "--csv", "--jobs", "2"]
    program = "import multiprocessing as m, monopol_rules.cli as c; m.set_start_method('spawn')"
    command = [sys.executable, "-c", f"{program}; c.main({run}); print('after')"]
    env = {**os.environ, "PYTHONIOENCODING": "cp1252"}
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=True, env=env)
    assert rows_of(done.stdout)[0]["bot_1"] == "Ωμέγα"
    assert [line.split(",")[0] for line in done.stdout.split()] == ["index", "0", "1", "after"]
    assert done.stderr.count("imported") > 1 and "thinking" in done.stderr


def test_a_game_can_be_bounded(monopol):
    rows = rows_of(monopol("simulate deck --games 2 --round-limit none --max-actions 20 --csv").out)
    assert [(row["ending"], int(row["actions"]) <= 21) for row in rows] == [("time", True)] * 2


@pytest.mark.parametrize(
    ("body", "told", "output"),
    [("sys.exit()", "SystemExit", "--csv"), ("time.sleep(600)", "time.sleep(600)", "")],
)
def test_a_bot_that_exits_or_hangs_ends_the_command(monopol, own_bots, body, told, output):
    run = own_bots(f"class Odd(RandomBot):\n    def choose(self, *_):\n        {body}", "Odd")
    result = monopol(f"{run} --timeout 0.3 {output}")
    assert (result.code, result.out) == (1, "")
    assert "A bot failed in game 0" in result.err and told in result.err


def test_a_bot_of_ones_own_has_a_time_limit_unasked(monopol, own_bots, monkeypatch):
    monkeypatch.setattr("monopol_rules.cli.simulate.USUAL_TIMEOUT", 0.02)
    source = "class Slow(RandomBot):\n    def choose(self, view, actions):\n        time.sleep(0.1)"
    run = own_bots(f"{source}\n        return actions[0]", "Slow") + " --games 1 --max-actions 3"
    assert (monopol(run).code, monopol(f"{run} --timeout 0").code) == (1, 0)


def test_a_module_that_exits_as_it_is_imported(monopol, own_bots):
    result = monopol(own_bots("sys.exit()", "Odd"))
    assert result.code == 2 and "Cannot import the bot" in result.err


@pytest.mark.skipif(os.name != "posix", reason="needs process groups")
def test_ctrl_c_under_spawn_is_quiet_and_leaves_no_worker(own_bots):
    source = "class Odd(RandomBot):\n    def choose(self, *_):\n"
    run = own_bots(f"{source}        print(flush=True)\n        time.sleep(600)", "Odd")
    program = (
        "import multiprocessing, signal, sys; from monopol_rules.cli import main; "
        "signal.signal(signal.SIGINT, signal.default_int_handler); "
        "multiprocessing.set_start_method('spawn'); sys.exit(main())"
    )
    command = [sys.executable, "-c", program, *run.split(), "--jobs=2"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, start_new_session=True, **pipes) as child:
        child.stdout.readline()
        os.killpg(child.pid, signal.SIGINT)
        _, errors = child.communicate(timeout=60)  # A worker that lived on would hold the pipes.
    assert (child.returncode, errors) == (130, b"")
