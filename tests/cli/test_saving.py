"""No game is lost, however the command ends."""

import contextlib
import errno
import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from monopol_rules import Match, bid, deck_board, dumps
from monopol_rules.bots import SearchBot
from monopol_rules.cli import saves
from monopol_rules.cli.saves import SaveFile
from monopol_rules.records.prompts import Prompts
from monopol_rules.text.voice import Voice

GAME = "play deck-board Åse bot --seed 3"
ROLLED = (deck_board.Roll(0),)
COMMAND = [sys.executable, "-m", "monopol_rules"]

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and terminals")


@pytest.mark.parametrize("ending", [[], ["quit"], ["Avslutt"]])
def test_leaving_saves_and_says_how_to_go_on(monopol, saved, ending):
    result = monopol(GAME, ["", *ending, *["buy"] * len(ending)])
    assert (result.code, saved().actions) == (0, ROLLED)
    _, command = result.out.splitlines()[-1].split("monopol ", 1)
    words = [word.strip('"') for word in command.split()]  # As Windows quotes a path.
    assert "Do you want to buy" in monopol(words, ["buy"]).out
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
    assert f"Cannot save to {Path('no/x')}: No such file" in result.out


@pytest.mark.parametrize(("path", "words"), [("notes.txt", "exists"), ("no/x", "Cannot save")])
def test_a_bad_save_option_is_refused_before_the_game(monopol, path, words):
    Path("notes.txt").write_text("mine")
    result = monopol(f"{GAME} --save {path}")
    assert (result.code, result.out) == (1, "") and words in result.err
    assert Path("notes.txt").read_text() == "mine"


def test_with_no_usable_home_the_game_is_saved_where_the_command_runs(monopol, home):
    home.write_text("a file, and not a folder")
    result = monopol(GAME, [""])
    (path,) = Path.cwd().glob("deck-board-*.json")
    assert Match.load(path).actions == ROLLED
    assert result.err.count(f"Cannot save to {home}") == 1 and f"now kept in {path}" in result.err
    assert "File exists" not in result.err


@pytest.mark.skipif(os.name != "posix", reason="removes the current folder")
def test_with_no_usable_home_or_current_folder_it_goes_to_the_temporary_one(
    monopol, home, tmp_path_factory, monkeypatch
):
    home.write_text("a file, and not a folder")
    gone, temporary = tmp_path_factory.mktemp("gone"), tmp_path_factory.mktemp("temporary")
    monkeypatch.setattr("tempfile.tempdir", str(temporary))
    monkeypatch.chdir(gone)
    gone.rmdir()
    result = monopol(GAME, [""])
    (path,) = temporary.glob("deck-board-*.json")
    assert (Match.load(path).actions, f"now kept in {path}" in result.err) == (ROLLED, True)


def test_a_game_whose_folder_disappears_moves_home(monopol, saved):
    Path("stick").mkdir()

    def pull_the_stick(screen):
        Path("stick/game.json").unlink()
        Path("stick").rmdir()

    result = monopol(f"{GAME} --save stick/game.json", pull_the_stick)
    assert f"Cannot save to {Path('stick/game.json')}" in result.err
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


def lines(*steps):
    """A typist. A step is a line to type, or a function to call before the next line."""
    waiting = list(steps)

    def typist(screen):
        while waiting and callable(waiting[0]):
            waiting.pop(0)()
        return waiting.pop(0) if waiting else None

    return typist


@pytest.fixture
def every_move(monkeypatch):
    """A script's game is saved at each question, as a person's is."""
    monkeypatch.setattr("monopol_rules.cli.loop._SECONDS_BETWEEN_SAVES", 0)


@pytest.mark.usefixtures("every_move")
class TestTwoTerminals:
    RESUME = "play --resume game.json"

    @pytest.fixture(autouse=True)
    def game(self, monopol):
        monopol(f"{GAME} --save game.json", [""])

    @pytest.mark.parametrize("leaving", [[], ["quit"], ["save"], ["save game.json"]])
    def test_the_idle_one_leaves_the_others_moves(self, monopol, home, leaving):
        played = []

        def other():
            monopol(self.RESUME, ["1"] * 4)
            played.append(Match.load("game.json"))

        result = monopol(self.RESUME, lines(other, *leaving))
        assert len(played[0].actions) > 4 and Match.load("game.json") == played[0]
        assert (result.code, result.err, home.exists()) == (0, "", False)

    def test_one_that_only_looks_does_not_push_the_other_out(self, monopol, home):
        result = monopol(self.RESUME, lines(lambda: monopol(f"{self.RESUME} --lang nb"), "buy"))
        assert Match.load("game.json").actions[1] == deck_board.BuyLot(0)
        assert (result.err, home.exists()) == ("", False)

    @pytest.mark.parametrize("theirs", ["buy", "undo"])
    def test_where_both_play_on_both_games_are_kept(self, monopol, saved, theirs):
        result = monopol(self.RESUME, lines(lambda: monopol(self.RESUME, [theirs]), "no"))
        assert Match.load("game.json").actions[1:2] == (deck_board.BuyLot(0),) * (theirs == "buy")
        assert saved().actions[1] == deck_board.DeclineLot(0)
        assert "Another terminal has saved other moves in game.json" in result.err

    def test_a_file_that_has_become_something_else_is_left(self, monopol, saved):
        monopol(self.RESUME, lines(lambda: Path("game.json").write_text("mine"), "buy"))
        assert Path("game.json").read_text() == "mine" and len(saved().actions) > 1

    def test_saving_at_the_same_moment(self, home, monkeypatch):
        write, together = Match.save, threading.Barrier(2)

        def slowly(match, path):
            time.sleep(0.03)
            write(match, path)

        def play(action):
            file = SaveFile(match := Match.load("game.json"), Path("game.json"), Voice("en"), print)
            match.submit(0, action)
            together.wait()
            return file.save()

        monkeypatch.setattr(Match, "save", slowly)
        actions = [deck_board.BuyLot(0), deck_board.DeclineLot(0)]
        with ThreadPoolExecutor(2) as pool:
            paths = list(pool.map(play, actions))
        assert [Match.load(path).actions[1] for path in paths] == actions


@pytest.mark.usefixtures("every_move")
class TestFailingSaves:
    @pytest.fixture
    def disk(self, monkeypatch):
        """Every save fails while `disk` holds an error."""
        errors, write = [], Match.save

        def save(match, path):
            if errors:
                raise errors[0]
            write(match, path)

        monkeypatch.setattr(Match, "save", save)
        return lambda *error: lambda: errors.__setitem__(slice(None), error)

    FULL = OSError(errno.ENOSPC, "No space left on device")

    def test_it_warns_once_and_saves_when_there_is_room_again(self, monopol, saved, disk):
        kept = []
        typed = lines(disk(self.FULL), "", "buy", disk(), "", lambda: kept.append(saved()))
        result = monopol(GAME, typed)
        assert result.err.count("No space left") == 1 and "being saved again" in result.err
        assert "Try: save FILE" in result.err and not list(Path().glob("*.json"))
        assert result.code == 0 and kept[0].actions == saved().actions != ROLLED

    def test_a_disk_that_is_full_from_the_start(self, monopol, saved, disk):
        disk(self.FULL)()
        assert monopol(GAME, lines("", disk(), "quit")).code == 0
        assert saved().actions == ROLLED

    def test_quit_asks_before_it_loses_moves(self, monopol, saved, disk):
        result = monopol(GAME, lines(disk(self.FULL), "", "quit", "no", disk(), "quit"))
        assert "lose what is not saved" in result.out and saved().actions == ROLLED

    @pytest.mark.parametrize(("lang", "told"), [("en", "too long"), ("nb", "for langt")])
    def test_past_the_size_limit_the_last_good_save_stays(
        self, monopol, saved, monkeypatch, lang, told
    ):
        def shrink():
            size = next(saves.folder().glob("*.json")).stat().st_size
            monkeypatch.setattr("monopol_rules.records.files.MAX_SIZE", size + 5)

        result = monopol(f"{GAME} --lang {lang}", lines("", shrink, "buy", "save"))
        assert (result.code, saved().actions) == (1, ROLLED)
        assert told in result.err and told in result.words and "play --resume" in result.err


@pytest.mark.parametrize("command", ["play --resume", "replay", "play"])
def test_the_newest_game_that_opens_is_used_and_the_others_are_named(monopol, home, command):
    monopol(GAME)
    os.utime(next(home.iterdir()), (0, 0))
    (home / "folder.json").mkdir()
    for number in range(25):
        (home / f"empty-{number}.json").touch()
    bid_rules = home / "rules.json"
    bid_rules.write_text(dumps(bid.Rules()))
    result = monopol(command, ["3"] * (command == "play"))
    assert result.code == 0 and "Deck-board Monopol: Åse and Birk" in result.out
    assert "empty-24.json" in result.err and "rules.json" in result.err


@pytest.mark.parametrize(
    ("typed", "files", "leaves"),
    [
        ("save and quit", [], True),
        ("Save & exit!", [], True),
        ("save, then quit", [], True),
        ("quit and save", [], True),
        ("save the game and leave", [], True),
        ("lagre og gå ut", [], True),
        ("lagre spillet og avslutt", [], True),
        ("save game", [], False),
        ("save now please", [], False),
        ("save for later", [], False),
        ("save as backup", ["backup"], False),
        ("save my game.json", ["my game.json"], False),
        ("save ./quit", ["quit"], False),
        ('save "and quit"', ["and quit"], False),
        ("lagre som kopi.json og avslutt", ["kopi.json"], True),
    ],
)
def test_a_sentence_is_not_taken_for_a_files_name(monopol, saved, typed, files, leaves):
    monopol(GAME, [typed, "roll", "roll"])
    assert [path.name for path in Path().iterdir() if path.is_file()] == files
    assert saved().actions == (() if leaves else ROLLED)


@posix
def test_ctrl_c_stops_a_bot_that_is_thinking(monopol, saved, monkeypatch):
    def think(*arguments):
        signal.raise_signal(signal.SIGINT)
        raise AssertionError("the bot was left to think on")

    monkeypatch.setattr(SearchBot, "choose", think)
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        result = monopol("play deck-board Åse search:100000 --seed 3", ["", "buy"])
    finally:
        signal.signal(signal.SIGINT, before)
    assert (result.code, result.err, saved().actions[1]) == (130, "", deck_board.BuyLot(0))
    assert not any(isinstance(action, deck_board.Roll) for action in saved().actions[1:])


@pytest.mark.parametrize("typed", [["quit"], ["save and quit"], ["save no/x", "save", "q"]])
def test_leaving_between_two_players_shows_no_hand(monopol, typed):
    result = monopol("play bid Åse Bjørn", [*typed, "", ""])
    assert result.code == 0 and "Your money cards" not in result.out


def test_a_game_to_resume_is_loaded_once(monopol, monkeypatch):
    monopol(GAME)
    loads, load = [], Match.load.__func__
    monkeypatch.setattr(Match, "load", classmethod(lambda *it: loads.append(it) or load(*it)))
    assert monopol("play --resume", [""]).code == 0 and len(loads) == 1
