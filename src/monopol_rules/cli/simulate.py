"""`monopol simulate`: many games between bots, reported as a table, as JSON or as CSV."""

import csv
import json
import re
import secrets
import traceback
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import closing, nullcontext
from types import SimpleNamespace
from typing import Any, Final

import click
from rich import box
from rich.table import Table

from monopol_rules import arena, text
from monopol_rules.arena import BotError, Report, WinShare
from monopol_rules.arena.entrants import numbered
from monopol_rules.cli import house_rules
from monopol_rules.cli.console import Terminal
from monopol_rules.cli.games import any_game, read_game
from monopol_rules.cli.players import USUAL_BOT, is_own_bot, read_bot, seat_count, split_at_commas
from monopol_rules.cli.stopping import Mistake, Problem
from monopol_rules.core.errors import InvalidArgument
from monopol_rules.text.voice import Voice

USUAL_GAMES: Final = 300  # Divisible by 2 to 6, so each bot gets each seat equally often.
USUAL_TIMEOUT: Final = 60

# What an English or Norwegian spreadsheet would read as a formula, number, boolean or date.
_NOT_TEXT: Final = re.compile(
    r"[\W\d].*|true|false|u?sann|(jan(uary?)?|feb(ruary?)?|mar(ch|s)?|apr(il)?|ma[yi]|jun[ei]?"
    r"|jul[yi]?|aug(ust)?|sep(t|tember)?|o[ck]t(ober)?|(nov|de[cs])(ember)?) ?\d+",
    re.IGNORECASE,
)


def simulate(
    terminal: Terminal,
    lang: str | None,
    words: Sequence[str],
    *,
    players: int | None,
    games: int | None,
    seed: int | None,
    jobs: int | None,
    max_actions: int | None,
    timeout: float | None,
    as_json: bool,
    as_csv: bool,
    **rule_flags: Any,
) -> None:
    say = Voice(lang or "en")
    if not words:
        raise Mistake(say("Name a game: {games}.", games=any_game(say)))
    if as_json and as_csv:
        raise Mistake(say("Choose --json or --csv, and not both."))
    if as_json or as_csv:
        click.get_current_context().with_resource(terminal.data_only())
    game, named = read_game(words[0], say), split_at_commas(words[1:])
    seats = seat_count(game, len(named), players, 4, say)
    named += [USUAL_BOT] * (seats - len(named))
    # JSON and CSV are read by programs, so their labels are the same in every language.
    entrants = [read_bot(word, say, in_english=as_json or as_csv) for word in named]
    labels, makers = zip(*entrants, strict=True)
    bots = dict(zip(numbered(list(labels)), makers, strict=True))
    rules = house_rules.make_rules(game, seats, rule_flags, say)
    if timeout is None and any(map(is_own_bot, named)):
        timeout = USUAL_TIMEOUT
    if seed is None:
        seed = secrets.randbelow(10**9)  # Short enough to type again.
        if as_csv:
            terminal.warn(f"--seed {seed}")
    games = games or USUAL_GAMES
    jobs = min(jobs or 1, games)
    run = {"games": games, "seed": seed, "rules": rules, "max_actions": max_actions}
    is_quiet = as_csv and terminal.has_screen  # A progress bar would get mixed with the rows.
    try:
        with (
            arena.process_pool(jobs) if jobs > 1 else nullcontext() as pool,
            terminal.progress(say("Playing"), games, is_quiet=is_quiet) as tick,
        ):
            settings: dict[str, Any] = {**run, "executor": pool, "timeout": timeout or None}
            if as_csv:
                with closing(arena.results(game.engine, bots, **settings)) as rows:
                    return _show_rows(terminal, rows, tick)
            report = arena.simulate(game.engine, bots, **settings, progress=tick)
    except BotError as error:
        raise Problem(_bot_failure(error, say)) from None
    except InvalidArgument as error:
        raise Problem(say("A bot cannot be used:\n{error}", error=error)) from None
    except BrokenExecutor:
        raise Problem(say("A worker process died.")) from None
    if as_json:
        return terminal.show_unbroken(json.dumps(report.to_dict(), indent=2))
    return _show_report(terminal, report, say(game.title), say)


def _bot_failure(error: BotError, say: Voice) -> str:
    """The message for a failed bot. The traceback is for its author, and is not translated."""
    cause = traceback.format_exception(error.__cause__) if error.__cause__ else []
    details = getattr(error, "__notes__", None) or ([] if error.violation else cause)
    facts = {"index": error.index, "again": f"--seed {error.run_seed}"}
    opening = say("A bot failed in game {index}. To repeat it, add {again}", **facts)
    return f"{opening}\n{error.args[0]}\n{''.join(details).strip()}".rstrip()


def _show_rows(terminal: Terminal, rows: Iterable[Any], tick: Callable[[int], None]) -> None:
    writer = csv.writer(SimpleNamespace(write=terminal.show_unbroken), lineterminator="")
    for done, row in enumerate(rows, start=1):
        if done == 1:
            writer.writerow(row)
        writer.writerow(
            f"'{cell}" if isinstance(cell, str) and _NOT_TEXT.fullmatch(cell) else cell
            for cell in row.values()
        )
        tick(done)


def _show_report(terminal: Terminal, report: Report, title: str, say: Voice) -> None:
    def percent(share: float) -> str:
        return say("{number}%", number=say.decimal(100 * share, ".1f"))

    def add_row(label: str, won: WinShare) -> None:
        interval = say("{low} to {high}", low=percent(won.low), high=percent(won.high))
        table.add_row(label, percent(won.share), interval)

    count = say.number(report.games)
    games = say.plural("{games} game", "{games} games", report.games, games=count)
    terminal.show_unbroken(f"{title}: {games}, --seed {report.seed}")
    table = Table("", box=box.SIMPLE_HEAD)
    for heading in say("Wins"), say("95% interval"):
        table.add_column(heading, justify="right")
    for label, won in report.by_bot.items():
        add_row(label, won)
    table.add_row()
    for seat, won in enumerate(report.by_seat):
        add_row(say("seat {seat}", seat=seat) if seat else say("seat 0 (begins)"), won)
    terminal.show(table)
    rounds, mean = report.rounds, say.decimal(report.rounds.mean, ".1f")
    facts = {"median": rounds.median, "mean": mean, "low": rounds.shortest, "high": rounds.longest}
    terminal.show(say("Rounds: median {median}, mean {mean}, from {low} to {high}", **facts))
    shares = [
        f"{text.name_of(ending, lang=say.lang)} {percent(count / report.games)}"
        for ending, count in report.endings.items()
    ]
    terminal.show(say("Endings: {shares}", shares=", ".join(shares)))
