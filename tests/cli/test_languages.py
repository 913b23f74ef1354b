"""The terminal in a language of the user's own, and on consoles that lack something."""

import io
import sys

import pytest

from monopol_rules import Match, deck_board
from monopol_rules.cli import main
from tests.cli.tables import follow_hints
from tests.text import made_up

NAMES = {"Ada", "Birk", "Cleo", "Dag", "Eir", "Finn"}


@pytest.fixture(scope="module")
def lang(tmp_path_factory):
    made_up.add(tmp_path_factory.mktemp("language"))
    return f"--lang {made_up.CODE}"


def untranslated(result, typed=()):
    """Less what was typed, the flags, the bots' names and the command to go on with."""
    lines = [line for line in (result.out + result.err).splitlines() if "  monopol " not in line]
    words = [word for line in lines for word in line.split() if not word.startswith("--")]
    return made_up.untranslated(" ".join(words)) - NAMES - {"hint", *typed}


@pytest.mark.parametrize(
    "table",
    ["bid Юля Яша bot --sets-to-win 2 --ties again", "deck-board Юля Яша bot --target-fortune 16"],
)
def test_a_whole_game_and_its_replay(monopol, saved, lang, table):
    assert untranslated(monopol(f"play {table} --seed 3 {lang}", follow_hints)) == set()
    assert saved().outcome is not None
    assert untranslated(monopol("replay --seat Юля")) == set()


@pytest.mark.parametrize("table", ["bid", "deck-board", "bid --manual-chance"])
def test_commands_are_typed_and_answered_in_it(monopol, saved, lang, table):
    english = ["", "help", "rules", "table", "oops", "99", "undo", "sell", "", "trade", "", "time"]
    english += ["no", "resign", "no", "correct", "1", "1", "1", "1", "", "", "", "undo", "quit"]
    result = monopol(f"play {table} Юля Яша --seed 5 {lang}", map(made_up.translate, english))
    assert untranslated(result) == set()
    assert made_up.translate("At any time") in result.out
    assert made_up.translate("What is wrong?") in result.out


@pytest.mark.parametrize(
    "command",
    [
        *("", "play", "play -h", "simulate -h", "replay -h", "review -h", "rules", "rules D9"),
        "web -h",
        *("play bid --deck 9=1", "play deck --starting-coins 99"),
        "simulate bid --games 2 --sets-to-win 1",
    ],
)
def test_outside_a_game(monopol, lang, command):
    commands = {
        "monopol",
        "play",
        "rules",
        "replay",
        "review",
        "simulate",
        "web",
        "tournament",
        "en",
        "nb",
    }
    commands |= {"table", "db"} if command == "web -h" else set()  # The file web-table.db.
    assert untranslated(monopol(f"{command} {lang}"), commands) == set()


@pytest.mark.parametrize("game", ["bid --sets-to-win 1", "deck --target-fortune 14"])
def test_a_pipe_on_windows_gets_utf8(monkeypatch, game):
    pipe = io.TextIOWrapper(io.BytesIO(), "cp1252")
    monkeypatch.setattr(sys, "stdout", pipe)
    for command in f"play {game} bot bot --seed 1", "replay", f"rules {game.split()[0]}":
        assert main([*command.split(), "--lang", "nb"]) == 0
    shown = pipe.buffer.getvalue().decode("utf-8")
    assert "å" in shown and "?" not in shown


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_file_of_moves_is_read_as_utf8_on_windows(monkeypatch, saved, encoding):
    moves = "Åse: kast\r\nkjøp\r\n".encode(encoding)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(moves), "cp1252"))
    assert main(["play", "deck", "Åse", "Bjørn", "--seed", "4", "--lang", "nb"]) == 0
    assert saved().actions[:2] == (deck_board.Roll(0), deck_board.BuyLot(0))


class TestWindowsConsole:
    """It keeps every line that `input` reads for the up arrow, and has no readline to clear."""

    @pytest.fixture
    def console(self, monopol, monkeypatch):
        def run(command, keys):
            keys, history = iter(keys), []

            def key():
                pressed = next(keys, EOFError)
                if not isinstance(pressed, str):
                    raise pressed
                return pressed

            def line(prompt):
                history.append("".join(iter(key, "\r")))
                return history[-1]

            with monkeypatch.context() as patch:
                patch.setattr("click.getchar", key)
                patch.setattr("builtins.input", line)
                patch.setattr("tests.cli.conftest.Keyboard.isatty", lambda self: True)
                patch.setattr("monopol_rules.cli.console._ON_WINDOWS", True)
                return monopol(f"{command} --save game.json", print, screen=True), history

        return run

    def test_a_sealed_bid_never_enters_its_history(self, console):
        up = "\xe0H"
        keys = ["\r", "1", "\r", "\r", "\r", *"bid 9\b", up, "0", "\r"]
        result, history = console("play bid Åse Bjørn --seed 3", keys)
        assert history == [] and result.code == 0
        assert [type(one).__name__ for one in Match.load("game.json").actions][-1] == "PlaceBid"

    def test_an_old_console_is_cleared_between_players(self, console, monkeypatch):
        run = []
        monkeypatch.setattr("rich.console.detect_legacy_windows", lambda: True)
        monkeypatch.setattr("os.system", run.append)
        result, _ = console("play bid Åse Bjørn --seed 3", "\r1\r0\r")
        assert result.out.count("Pass the keyboard") == 2
        assert run == ["cls", "cls"] and "\x1b[2J" not in result.out

    def test_ctrl_c_as_a_key_saves(self, console):
        result, _ = console("play bid Åse Bjørn", ["\r", KeyboardInterrupt])
        assert result.code == 130 and "The game is saved" in result.out

    def test_one_person_keeps_the_arrow_keys(self, console):
        assert console("play bid Åse --pace 0", "help\r")[1] == ["help"]
