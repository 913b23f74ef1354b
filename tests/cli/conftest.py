import io
import sys
from dataclasses import dataclass
from functools import partial

import pytest

from monopol_rules import Match, analysis
from monopol_rules.cli import main


class Keyboard:
    """Types what `typist` gives when it is shown the screen so far; `None` ends the input."""

    def __init__(self, typist, screen):
        self._typist, self._screen = typist, screen

    def isatty(self):
        return False

    def readline(self, limit):
        line = self._typist(self._screen.getvalue())
        return "" if line is None else line + "\n"


class Screen(io.StringIO):
    is_terminal = False

    def isatty(self):
        return self.is_terminal


@dataclass
class Result:
    code: int
    out: str
    err: str

    @property
    def words(self):
        """The output without its line breaks, which depend on where it wraps."""
        return " ".join(self.out.split())


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Games are saved here, and the caller's own settings are out of the way."""
    for name in ("MONOPOL_LANG", "NO_COLOR", "FORCE_COLOR", "TTY_COMPATIBLE", "TTY_INTERACTIVE"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.delenv("MONOPOL_COMMAND", raising=False)
    monkeypatch.setenv("MONOPOL_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.chdir(tmp_path)
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr("os.fsync", lambda descriptor: None)


@pytest.fixture(autouse=True)
def little_thinking(monkeypatch):
    monkeypatch.setattr("monopol_rules.cli.prompt.advise", partial(analysis.advise, effort=0.01))
    monkeypatch.setattr(analysis, "review", partial(analysis.review, effort=0.05))


@pytest.fixture
def monopol(monkeypatch):
    """Runs the command in this process. `typed` is bytes, a list of lines, or a typist."""

    def run(arguments, typed=(), *, screen=False):
        out, err = Screen(), Screen()
        out.is_terminal = err.is_terminal = screen
        if callable(typed):
            keyboard = Keyboard(typed, out)
        else:
            content = (
                typed if isinstance(typed, bytes) else "".join(f"{x}\n" for x in typed).encode()
            )
            keyboard = io.TextIOWrapper(io.BytesIO(content), "utf-8")
        with monkeypatch.context() as patch:
            for name, stream in {"stdin": keyboard, "stdout": out, "stderr": err}.items():
                patch.setattr(sys, name, stream)
            code = main(arguments.split() if isinstance(arguments, str) else arguments)
        return Result(code, out.getvalue(), err.getvalue())

    return run


@pytest.fixture
def saved(home):
    """The one game that has been saved."""

    def load():
        (path,) = home.glob("*.json")
        return Match.load(path)

    return load


@pytest.fixture
def play_from(monopol):
    """Plays on from a position, and gives the result and the match as it was left."""

    def run(state, typed=(), *, seats=None, options="", screen=False):
        match = Match.from_state(state, names=["Åse", "Bjørn", "Cato"][: state.players])
        match.notes["terminal.seats"] = seats or " ".join(["person"] * state.players)
        match.save("game.json")
        result = monopol(f"play --resume game.json --pace 0 {options}", typed, screen=screen)
        return result, Match.load("game.json")

    return run
