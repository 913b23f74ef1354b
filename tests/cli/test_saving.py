"""No game is lost, however the command ends."""

import contextlib
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from monopol_rules import Match, bid, deck_board
from monopol_rules.arena import play_game
from monopol_rules.bots import RandomBot
from monopol_rules.records.prompts import Prompts

GAME = "play deck-board Åse bot --seed 3"
ROLLED = (deck_board.Roll(0),)
COMMAND = [sys.executable, "-m", "monopol_rules"]

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and terminals")


@pytest.mark.parametrize("ending", [[], ["quit"], ["Avslutt"]])
def test_leaving_saves_and_says_how_to_go_on(monopol, saved, ending):
    result = monopol(GAME, ["", *ending, *["buy"] * len(ending)])
    assert (result.code, saved().actions) == (0, ROLLED)
    _, command = result.out.splitlines()[-1].split("monopol ", 1)
    assert "Do you want to buy" in monopol(command, ["buy"]).out
    assert saved().actions[1] == deck_board.BuyLot(0)


def test_resume_keeps_the_bots_and_the_language_and_finds_the_latest_game(monopol, home):
    monopol("play bid")
    os.utime(next(home.iterdir()), (0, 0))
    monopol(f"{GAME} --lang nb")
    assert "Kortstokk-Monopol: Åse og Birk (bot: fornuftig)" in monopol("play --resume").out
    assert "Deck-board Monopol: Åse and Birk" in monopol("play --resume --lang en").out


def test_a_launcher_is_named_in_the_command_to_go_on(monopol, monkeypatch):
    monkeypatch.setenv("MONOPOL_COMMAND", "python run.py")
    assert monopol(GAME).out.splitlines()[-1].startswith("  python run.py play --resume ")
    assert monopol("play bid bot bot").out.splitlines()[-1].startswith("  python run.py replay ")


def test_resume_passes_over_finished_and_damaged_games(monopol, home):
    monopol(GAME)
    os.utime(next(home.iterdir()), (0, 0))
    (home / "damaged.json").write_text("{")
    os.utime(home / "damaged.json", (1, 1))
    monopol("play bid bot bot --seed 1")
    assert "Monopol Bid" in monopol("replay").out
    assert "Go on with the latest game: Deck-board" in monopol("play").out
    assert "Deck-board Monopol: Åse and Birk" in monopol("play --resume").out


def test_plain_play_offers_the_unfinished_game(monopol, saved):
    monopol(GAME)
    assert "Go on with the latest game" in monopol("play", ["3", ""]).out
    assert saved().actions == ROLLED


def test_games_in_the_same_second_get_a_file_each(monopol, home):
    for _ in range(3):
        monopol(GAME)
    assert len(list(home.iterdir())) == 3


def test_a_copy_stays_as_it_was_and_a_file_is_replaced_only_after_a_yes(monopol):
    Path("notes.txt").write_text("mine")
    Path("old.json").write_text("old")
    typed = ['save "my game.json"', "save notes.txt", "no", "save old.json", "yes", "save no/x", ""]
    result = monopol(GAME, typed)
    assert Match.load("my game.json").actions == Match.load("old.json").actions == ()
    assert Path("notes.txt").read_text() == "mine"
    assert "Cannot save to no/x: No such file" in result.out


@pytest.mark.parametrize(("path", "words"), [("notes.txt", "exists"), ("no/x", "Cannot save")])
def test_a_bad_save_option_is_refused_before_the_game(monopol, path, words):
    Path("notes.txt").write_text("mine")
    result = monopol(f"{GAME} --save {path}")
    assert (result.code, result.out) == (1, "") and words in result.err
    assert Path("notes.txt").read_text() == "mine"


def test_with_no_usable_home_the_game_is_saved_where_the_command_runs(monopol, home):
    home.write_text("a file, and not a folder")
    monopol(GAME, [""])
    assert Match.load(next(Path().glob("deck-board-*.json"))).actions == ROLLED


def test_a_game_whose_folder_disappears_moves_home(monopol, saved):
    Path("stick").mkdir()

    def pull_the_stick(screen):
        Path("stick/game.json").unlink()
        Path("stick").rmdir()

    result = monopol(f"{GAME} --save stick/game.json", pull_the_stick)
    assert "Cannot save to stick/game.json" in result.err
    assert saved().names == ("Åse", "Birk")


@pytest.mark.parametrize("command", ["play --resume", "replay"])
@pytest.mark.parametrize("lang", ["en", "nb"])
@pytest.mark.parametrize("path", ["missing.json", "cut.json", ".", ""])
def test_a_file_that_cannot_be_opened(monopol, command, lang, path):
    Path("cut.json").write_text('{"format":')
    result = monopol(f"{command} {path} --lang {lang}")
    assert (result.code, result.out) == (1, "")
    assert result.err.startswith({"en": ("Cannot", "There"), "nb": ("Kan ikke", "Det er")}[lang])
    assert Path("cut.json").read_text() == '{"format":'


@pytest.mark.parametrize("note", ["", "search:0 x", "os:system person"])
def test_a_match_from_elsewhere_is_played_by_people(monopol, note):
    match = Match(deck_board, 2, seed=3)
    match.notes["terminal.seats"] = note
    match.save("other.json")
    assert "Player 1> " in monopol("play --resume other.json", ["", "buy"]).out


@posix
@pytest.mark.parametrize(("name", "code"), [("SIGINT", 130), ("SIGTERM", 143), ("SIGHUP", 129)])
def test_a_signal_in_the_middle_of_a_move_leaves_a_whole_game(
    monopol, saved, monkeypatch, name, code
):
    number, follow = getattr(signal, name), Prompts.follow

    def interrupted(*arguments):
        signal.raise_signal(number)
        follow(*arguments)

    def unexpected(*arguments):
        raise AssertionError("the command did not take the signal")

    before = signal.signal(number, unexpected)
    try:
        with monkeypatch.context() as patch:
            patch.setattr(Prompts, "follow", interrupted)
            result = monopol(GAME, ["", "buy"])
        assert signal.getsignal(number) is unexpected
    finally:
        signal.signal(number, before)
    assert (result.code, result.err, saved().actions) == (code, "", ROLLED)


def read_until(descriptor, wanted):
    seen = b""
    while wanted not in seen:
        seen += (chunk := os.read(descriptor, 4096))
        assert chunk, seen.decode()
    return seen


@posix
@pytest.mark.parametrize(("name", "code"), [("SIGINT", 130), ("SIGKILL", -9)])
def test_in_a_real_terminal(saved, name, code):
    ours, theirs = os.openpty()
    with subprocess.Popen(
        [*COMMAND, *GAME.split(), "--pace", "0"],
        stdin=theirs,
        stdout=theirs,
        stderr=subprocess.PIPE,
        env={**os.environ, "PYTHONUTF8": "1"},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as child:
        os.close(theirs)
        try:
            assert b"\x1b[1;36m" in read_until(ours, b"se> ")
            os.write(ours, b"\n")
            read_until(ours, b"se> ")
            # Python's readline misses a signal that comes just before it starts to wait.
            while child.poll() is None:
                child.send_signal(getattr(signal, name))
                with contextlib.suppress(subprocess.TimeoutExpired):
                    child.wait(10)
            assert (child.returncode, child.stderr.read()) == (code, b"")
        finally:
            child.kill()
            os.close(ours)
    assert saved().actions == ROLLED


@posix
def test_a_closed_pipe_is_quiet_and_saves(saved):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(
        [*COMMAND, *GAME.split()], stdin=subprocess.DEVNULL, stdout=writer, stderr=subprocess.PIPE
    )
    os.close(writer)
    assert done.returncode == 141 and b"Error" not in done.stderr
    assert b"--resume" in done.stderr and saved().players == 2


def test_an_output_with_no_suits_gets_letters():
    done = subprocess.run(
        [*COMMAND, *GAME.split()],
        input=b"\n",
        capture_output=True,
        env={**os.environ, "PYTHONIOENCODING": "ascii"},
    )
    assert done.returncode == 0 and b"buy 4h for" in done.stdout


class TestReplay:
    @pytest.fixture
    def match(self):
        bots = {"Åse": RandomBot, "Bjørn": RandomBot}
        match = play_game(bid, bots, seed=2, rules=bid.Rules(sets_to_win=1))
        match.save("game.json")
        return match

    def test_a_spectator_sees_every_round_and_no_hand(self, monopol, match):
        result = monopol("replay game.json")
        assert result.code == 0 and " draws " not in result.out
        assert result.out.count("is the host.") == match.state.round
        assert f"{match.names[match.outcome.winners[0]]} wins" in result.out.splitlines()[-1]

    @pytest.mark.parametrize("seat", ["bjorn", "1"])
    def test_a_seat_sees_its_own_cards_from_the_deal(self, monopol, match, seat):
        out = monopol(f"replay game.json --seat {seat}").out
        assert out.partition("Round 1")[0].count("Bjørn draws") == 5 and "Åse draws" not in out

    def test_a_seat_that_is_not_there(self, monopol, match):
        result = monopol("replay game.json --seat 2")
        assert result.code == 2 and "Åse or Bjørn" in result.err

    def test_step_draws_the_table_and_waits(self, monopol, match):
        out = monopol("replay game.json --step", ["", "quit"]).out
        assert out.count("Draw pile") == 2 and "Round 3" not in out

    def test_what_was_undone_is_left_out(self, monopol):
        monopol(f"{GAME} --lang nb", ["", "kjøp", "angre"])
        out = monopol("replay").out
        assert "Åse slår" in out and "kjøper" not in out and "ikke ferdig" in out
