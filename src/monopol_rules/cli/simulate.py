"""`monopol simulate`: many games between bots, reported as a table, as JSON or as CSV.

`monopol tournament` shares its flags, and how its games are run.
"""

import csv
import json
import re
import secrets
import traceback
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from types import SimpleNamespace
from typing import Any, Final, Self

import attrs
import click
from rich import box
from rich.table import Table

from monopol_rules import arena, text
from monopol_rules.arena import BotError, Report, WinShare
from monopol_rules.bots.processes import ProgramError
from monopol_rules.cli import house_rules
from monopol_rules.cli.bots import OWN, USUAL_BOT, by_label, read_bot, split_at_commas
from monopol_rules.cli.console import Terminal
from monopol_rules.cli.frontend import Frontend
from monopol_rules.cli.games import any_game, read_game
from monopol_rules.cli.jobs import pool_for
from monopol_rules.cli.players import seat_count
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


@attrs.frozen
class RunFlags:
    """The flags that say how many games to play, where, and how to report them."""

    terminal: Terminal
    say: Voice
    games: int | None
    seed: int | None
    jobs: int | None
    max_actions: int | None
    timeout: float | None
    as_json: bool
    as_csv: bool

    @classmethod
    def take(cls, flags: dict[str, Any], terminal: Terminal, say: Voice) -> Self:
        """Remove these from `flags`, which leaves the house rules."""
        run = cls(terminal, say, *[flags.pop(field.name) for field in attrs.fields(cls)[2:]])
        if run.as_json and run.as_csv:
            raise Mistake(say("Choose --json or --csv, and not both."))
        if run.as_json or run.as_csv:
            click.get_current_context().with_resource(terminal.data_only())
        return run

    def game(self, words: Sequence[str]) -> Frontend:
        if not words:
            raise Mistake(self.say("Name a game: {games}.", games=any_game(self.say)))
        return read_game(words[0], self.say)

    @contextmanager
    def playing(
        self, named: Sequence[str], rules: Any, *, is_quiet: bool = False
    ) -> Iterator[tuple[dict[str, Any], dict[str, Any], Callable[..., None]]]:
        """The bots by label, the arena's arguments, and a function that shows the progress."""
        say, seed, timeout = self.say, self.seed, self.timeout
        # JSON and CSV are read by programs, so their labels are the same in every language.
        bots = [read_bot(word, say, in_english=self.as_json or self.as_csv) for word in named]
        if timeout is None and any(bot.kind == OWN and bot.runs_in_python for bot in bots):
            timeout = USUAL_TIMEOUT
        if self.timeout is not None:
            bots = [bot.with_timeout(self.timeout) for bot in bots]
        if seed is None:
            seed = secrets.randbelow(10**9)  # Short enough to type again.
            if self.as_csv:
                self.terminal.warn(f"--seed {seed}")
        games = self.games or USUAL_GAMES
        jobs = min(self.jobs or 1, games)
        run = {"games": games, "seed": seed, "rules": rules, "max_actions": self.max_actions}
        try:
            with (
                pool_for(jobs, say) as pool,
                self.terminal.progress(say("Playing"), games, is_quiet=is_quiet) as tick,
            ):
                yield by_label(bots), {**run, "executor": pool, "timeout": timeout or None}, tick
        except BotError as error:
            raise Problem(_bot_failure(error, say)) from None
        except InvalidArgument as error:
            raise Problem(say("A bot cannot be used:\n{error}", error=error)) from None


def simulate(
    terminal: Terminal, lang: str | None, words: Sequence[str], *, players: int | None, **flags: Any
) -> None:
    say = Voice(lang or "en")
    run = RunFlags.take(flags, terminal, say)
    game, named = run.game(words), split_at_commas(words[1:])
    seats = seat_count(game, len(named), players, 4, say)
    named += [USUAL_BOT] * (seats - len(named))
    rules = house_rules.make_rules(game, seats, flags, say)
    is_quiet = run.as_csv and terminal.has_screen  # A progress bar would get mixed with the rows.
    with run.playing(named, rules, is_quiet=is_quiet) as (bots, settings, tick):
        if run.as_csv:
            with closing(arena.results(game.engine, bots, **settings)) as rows:
                return write_rows(terminal, rows, tick)
        report = arena.simulate(game.engine, bots, **settings, progress=tick)
    if run.as_json:
        return terminal.show_unbroken(json.dumps(report.to_dict(), indent=2))
    return _show_report(terminal, report, say(game.title), say)


def _bot_failure(error: BotError, say: Voice) -> str:
    """The message for a failed bot. The traceback is for its author, and is not translated."""
    cause = traceback.format_exception(error.__cause__) if error.__cause__ else []
    is_explained = error.violation or isinstance(error.__cause__, ProgramError)
    details = getattr(error, "__notes__", None) or ([] if is_explained else cause)
    facts = {"index": error.index, "again": f"--seed {error.run_seed}"}
    opening = say("A bot failed in game {index}. To repeat it, add {again}", **facts)
    return f"{opening}\n{error.args[0]}\n{''.join(details).strip()}".rstrip()


def write_rows(
    terminal: Terminal, rows: Iterable[Any], tick: Callable[[int], None] = lambda done: None
) -> None:
    writer = csv.writer(SimpleNamespace(write=terminal.show_unbroken), lineterminator="")
    for done, row in enumerate(rows, start=1):
        if done == 1:
            writer.writerow(row)
        writer.writerow(
            f"'{cell}" if isinstance(cell, str) and _NOT_TEXT.fullmatch(cell) else cell
            for cell in row.values()
        )
        tick(done)


def percent(share: float, say: Voice) -> str:
    return say("{number}%", number=say.decimal(100 * share, ".1f"))


def heading(title: str, games: int, seed: int, say: Voice) -> str:
    count = say.plural("{games} game", "{games} games", games, games=say.number(games))
    return f"{title}: {count}, --seed {seed}"


def _show_report(terminal: Terminal, report: Report, title: str, say: Voice) -> None:
    def add_row(label: str, won: WinShare) -> None:
        interval = say("{low} to {high}", low=percent(won.low, say), high=percent(won.high, say))
        table.add_row(label, percent(won.share, say), interval)

    terminal.show_unbroken(heading(title, report.games, report.seed, say))
    table = Table("", box=box.SIMPLE_HEAD)
    for name in say("Wins"), say("95% interval"):
        table.add_column(name, justify="right")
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
        f"{text.name_of(ending, lang=say.lang)} {percent(count / report.games, say)}"
        for ending, count in report.endings.items()
    ]
    terminal.show(say("Endings: {shares}", shares=", ".join(shares)))
