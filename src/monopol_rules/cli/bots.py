"""Naming a bot on the command line: a built-in one, `module:Class`, or a program.

Only `read_bot` imports or starts anything, so never pass it a word from a saved game.
"""

import importlib
import os
import re
import shlex
import shutil
import sys
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Final, NamedTuple

from monopol_rules.arena.entrants import numbered, read_bots
from monopol_rules.bots import Bot, HeuristicBot, ProgramBot, RandomBot, SearchBot
from monopol_rules.bots.search import MAX_ITERATIONS
from monopol_rules.cli.stopping import Mistake
from monopol_rules.cli.words import look_up, quote, read_number
from monopol_rules.core.errors import InvalidArgument
from monopol_rules.core.values import MAX_NUMBER
from monopol_rules.text import safe_name
from monopol_rules.text.languages import Words, message
from monopol_rules.text.voice import Voice

USUAL_BOT: Final = "heuristic"
OWN: Final = "own"
"""The kind of any bot that is not built in."""

# Each built-in bot's words and class. The keys are stored in saved games.
KINDS: Final[dict[str, tuple[Words, type[Bot]]]] = {
    "random": (Words("random|RandomBot"), RandomBot),
    USUAL_BOT: (Words("heuristic|HeuristicBot|bot"), HeuristicBot),
    "search": (Words("search|SearchBot"), SearchBot),
}
_IMPORT_PATH: Final = re.compile(r"([\w.]+?)(?:\.py)?:(?!\d)(\w+)")
_PROGRAM: Final = re.compile(
    r"program:(.*)|((?:\.{0,2}|~|[A-Z]:)[/\\].+)", re.IGNORECASE | re.DOTALL
)
_LOOKS_LIKE_CODE: Final = re.compile(r"\w:[\w\"'./~]|\w\.(py|[cm]?js|ts|rb|sh|jar|exe|bat)\b")


class NamedBot(NamedTuple):
    kind: str
    """A result of `read_kind`, or `OWN`."""
    label: str
    make: Callable[..., Bot]
    runs_in_python: bool = True

    def with_timeout(self, seconds: float) -> "NamedBot":
        """A program has a time limit of its own, which `--timeout` replaces. 0 is no limit."""
        if self.runs_in_python:
            return self
        return self._replace(make=partial(self.make, timeout=seconds or MAX_NUMBER))


def split_at_commas(words: Iterable[str]) -> list[str]:
    """`Åse,bot` is two players, but a program's command may have commas of its own."""
    parts = ([word] if _PROGRAM.fullmatch(word) else word.split(",") for word in words)
    return [part.strip() for some in parts for part in some if part.strip()]


def read_kind(word: str, say: Voice) -> str | None:
    """The built-in bot that `word` names, such as `random` or `search:50`, or else `None`."""
    name, colon, budget = word.partition(":")
    kind = look_up(name, {words: kind for kind, (words, _) in KINDS.items()}, say)
    if kind == "search" and colon:
        return f"search:{read_number(budget, 1, MAX_ITERATIONS, say)}"
    return None if colon else kind


def kind_name(kind: str, say: Voice) -> str:
    name, colon, budget = kind.partition(":")
    return say.word(KINDS[name][0]) + colon + budget


def built_in(kind: str, label: str = "") -> NamedBot:
    name, _, budget = kind.partition(":")
    make = partial(SearchBot, iterations=int(budget)) if budget else KINDS[name][1]
    return NamedBot(kind, label or kind, make)


def looks_like_a_bot(word: str, say: Voice) -> bool:
    """Whether `word` is meant as a bot rather than as a person's name, even if it is wrong."""
    return bool(_PROGRAM.fullmatch(word) or _LOOKS_LIKE_CODE.search(word) or read_kind(word, say))


def read_bot(word: str, say: Voice, *, in_english: bool = False) -> NamedBot:
    if program := _PROGRAM.fullmatch(word):
        return _program(word, program[1], program[2], say)
    if (path := _IMPORT_PATH.fullmatch(word)) and not read_kind(path[1], say):
        return _imported(word, path[1], path[2], say)
    if kind := read_kind(word, say):
        return built_in(kind, kind if in_english else kind_name(kind, say))
    choices = [kind_name(kind, say) for kind in (*KINDS, "search:N")]
    choices += [say("module:Class"), say.quoted(say("program:COMMAND"))]
    complaint = message("There is no bot {typed}. Choose {bots}.")
    raise Mistake(say(complaint, typed=quote(word, say), bots=say.either(choices)))


def by_label(bots: Iterable[NamedBot]) -> dict[str, Callable[..., Bot]]:
    """Bots with the same label get a number each."""
    bots = list(bots)
    labels = numbered([bot.label for bot in bots])
    return {label: bot.make for label, bot in zip(labels, bots, strict=True)}


def _imported(word: str, module: str, name: str, say: Voice) -> NamedBot:
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    try:
        source = getattr(importlib.import_module(module), name)
        read_bots([source])
    except (Exception, SystemExit) as error:
        why = (
            str(error) if isinstance(error, InvalidArgument) else f"{type(error).__name__}: {error}"
        )
        complaint = message("Cannot import the bot {typed}: {why}")
        raise Mistake(say(complaint, typed=quote(word, say), why=why)) from None
    return NamedBot(OWN, name, source)


def _program(word: str, command: str | None, path: str | None, say: Voice) -> NamedBot:
    try:
        # On Windows a backslash is part of a path, and escapes nothing.
        line = (command or "").replace("\\", "\\\\") if os.name == "nt" else command or ""
        words = [path] if path else shlex.split(line)
    except ValueError:  # A quote that is not closed.
        words = []
    words = [os.path.expanduser(one) for one in words]  # noqa: PTH111
    if not words or (found := shutil.which(words[0])) is None:
        complaint = message("Cannot run the bot {typed}: no such program was found.")
        raise Mistake(say(complaint, typed=quote(word, say)))
    script = next((one for one in words[1:] if os.path.isfile(one)), words[0])  # noqa: PTH113
    return NamedBot(
        OWN, safe_name(Path(script).name), partial(ProgramBot, [found, *words[1:]]), False
    )
