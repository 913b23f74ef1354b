"""`monopol simulate`: many games between bots, and a table of how they went."""

import importlib
import json
import multiprocessing
import re
import secrets
import signal
import sys
import time
import traceback
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Final

from rich import box, progress
from rich.table import Table

from monopol_rules.arena import BotError, Report, WinShare, simulate
from monopol_rules.arena.entrants import numbered
from monopol_rules.cli import house_rules, lineup
from monopol_rules.cli.stopping import Mistake, Problem, uninterrupted
from monopol_rules.cli.terminal import Terminal
from monopol_rules.cli.words import number_text, quote
from monopol_rules.core.errors import InvalidArgument
from monopol_rules.core.outcome import Ending
from monopol_rules.text.voice import Voice

USUAL_GAMES: Final = 300  # A whole number of laps for any number of players.

_IMPORT_PATH: Final = re.compile(r"([\w.]+?)(?:\.py)?:(?!\d)(\w+)")
_SECONDS_BETWEEN_REDRAWS: Final = 0.1
_ENDINGS: Final = {
    Ending.LAST_STANDING: ("last standing", "sist igjen"),
    Ending.FORTUNE: ("fortune", "formue"),
    Ending.THREE_SETS: ("complete sets", "komplette sett"),
    Ending.PROPERTIES_EXHAUSTED: ("no properties left", "tomt for eiendommer"),
    Ending.TIME: ("time", "tiden ute"),
}


def run_simulation(
    terminal: Terminal,
    lang: str | None,
    words: Sequence[str],
    *,
    players: int | None,
    games: int | None,
    seed: int | None,
    jobs: int | None,
    as_json: bool,
    **rule_flags: Any,
) -> None:
    say = Voice(lang or "en")
    if not words:
        raise Mistake(say("Name a game: bid or deck-board.", "Velg et spill: bid eller kortstokk."))
    engine, named = lineup.read_game(words[0], say), lineup.split_at_commas(words[1:])
    named += [lineup.USUAL_BOT] * (
        lineup.seat_count(engine, len(named), players, 4, say) - len(named)
    )
    # A program that reads the JSON gets the same labels in any language.
    labels, makers = zip(*[_read_bot(word, say, as_json) for word in named], strict=True)
    bots = dict(zip(numbered(list(labels)), makers, strict=True))
    rules = house_rules.make_rules(engine, len(bots), rule_flags, say)
    games = games or USUAL_GAMES
    seed = secrets.randbelow(10**9) if seed is None else seed  # Short enough to type again.
    try:
        with _pool(min(jobs or 1, games)) as pool, _progress_bar(terminal, games, say) as tick:
            report = simulate(
                engine, bots, games=games, seed=seed, rules=rules, executor=pool, progress=tick
            )
    except BotError as error:
        raise Problem(_bot_failure(error, say)) from None
    except InvalidArgument as error:
        raise Problem(say(f"{error}.", f"En av botene kan ikke brukes:\n{error}")) from None
    except BrokenExecutor:
        raise Problem(say("A worker process died.", "En av prosessene døde.")) from None
    if as_json:
        terminal.show_unbroken(json.dumps(report.to_dict(), indent=2))
    else:
        _show_report(terminal, report, lineup.game_title(engine, say), say)


def _read_bot(word: str, say: Voice, in_english: bool) -> tuple[str, Any]:
    own = _IMPORT_PATH.fullmatch(word)
    if own is None:
        kind = lineup.read_kind(word, say)
        if kind is None:
            raise lineup.no_such_bot(word, say)
        return kind if in_english else lineup.kind_name(kind, say), lineup.maker_of(kind)
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    try:
        return own[2], getattr(importlib.import_module(own[1]), own[2])
    except Exception as error:
        typed, why = quote(word, say), f"{type(error).__name__}: {error}"
        raise Mistake(
            say(f"Cannot import the bot {typed}: {why}", f"Kan ikke importere boten {typed}: {why}")
        ) from None


def _bot_failure(error: BotError, say: Voice) -> str:
    """The bot's author needs Python's own account, so that part is not translated."""
    cause = traceback.format_exception(error.__cause__) if error.__cause__ else []
    details = getattr(error, "__notes__", None) or ([] if error.violation else cause)
    again = f"--seed {error.run_seed}"
    opening = say(
        f"A bot failed in game {error.index}. To repeat it, add {again}",
        f"En bot feilet i spill {error.index}. Gjenta det med {again}",
    )
    return f"{opening}\n{error.args[0]}\n{''.join(details).strip()}".rstrip()


@contextmanager
def _pool(jobs: int) -> Iterator[Executor | None]:
    if jobs == 1:
        yield None
        return
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(jobs, initializer=_leave_signals_to_parent)
    try:
        yield pool
    except BaseException:
        # A batch of slow games can take minutes, and nobody wants its result any more.
        with uninterrupted():
            workers = set(multiprocessing.active_children()) - others
            pool.shutdown(wait=False, cancel_futures=True)
            time.sleep(0.2)  # Python 3.11's pool complains if workers die before it has noticed.
            for worker in workers:
                worker.kill()
        raise
    pool.shutdown()


def _leave_signals_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.SIG_DFL)


@contextmanager
def _progress_bar(
    terminal: Terminal, games: int, say: Voice
) -> Iterator[Callable[[int, int], None]]:
    bar = progress.Progress(
        progress.TextColumn(say("Playing", "Spiller")),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
        console=terminal.err,
        transient=True,
        # Its own thread would not be safe while the pool forks.
        auto_refresh=False,
        redirect_stdout=False,
        redirect_stderr=False,
        disable=not terminal.err.is_interactive,
    )
    task, due = bar.add_task("", total=games), 0.0

    def tick(done: int, games: int) -> None:
        nonlocal due
        if time.monotonic() >= due:
            bar.update(task, completed=done, refresh=True)
            due = time.monotonic() + _SECONDS_BETWEEN_REDRAWS

    with bar:
        yield tick


def _show_report(terminal: Terminal, report: Report, title: str, say: Voice) -> None:
    def percent(share: float) -> str:
        return number_text(share, say, ".1%")

    def row(label: str, won: WinShare) -> tuple[str, ...]:
        return (
            label,
            percent(won.share),
            f"{percent(won.low)} {say('to', 'til')} {percent(won.high)}",
        )

    games = f"{number_text(report.games, say)} {say('game' + 's' * (report.games > 1), 'spill')}"
    terminal.show_unbroken(f"{title}: {games}, --seed {report.seed}")
    table = Table("", box=box.SIMPLE_HEAD)
    table.add_column(say("Wins", "Seire"), justify="right")
    table.add_column(say("95% interval", "95 %-intervall"), justify="right")
    for label, won in report.by_bot.items():
        table.add_row(*row(label, won))
    table.add_row()
    for seat, won in enumerate(report.by_seat):
        begins = say(" (begins)", " (begynner)") * (seat == 0)
        table.add_row(*row(f"{say('seat', 'plass')} {seat}{begins}", won))
    terminal.show(table)
    rounds, mean = report.rounds, number_text(report.rounds.mean, say, ".1f")
    terminal.show(
        say(
            f"Rounds: median {rounds.median}, mean {mean}, "
            f"from {rounds.shortest} to {rounds.longest}",
            f"Runder: median {rounds.median}, snitt {mean}, "
            f"fra {rounds.shortest} til {rounds.longest}",
        )
    )
    endings = [
        f"{say(*_ENDINGS[end])} {percent(n / report.games)}" for end, n in report.endings.items()
    ]
    terminal.show(f"{say('Endings', 'Utfall')}: {', '.join(endings)}")
