"""`monopol tournament`: rating many bots, as a table, as JSON or as CSV."""

import json
from collections.abc import Sequence
from typing import Any, Final

from rich import box
from rich.table import Table

from monopol_rules import arena
from monopol_rules.arena import Standings
from monopol_rules.cli import house_rules
from monopol_rules.cli.bots import split_at_commas
from monopol_rules.cli.console import Terminal
from monopol_rules.cli.players import seat_count
from monopol_rules.cli.simulate import RunFlags, heading, percent, write_rows
from monopol_rules.cli.stopping import Mistake, Problem
from monopol_rules.core.errors import MissingExtra
from monopol_rules.text.languages import message
from monopol_rules.text.voice import Voice

USUAL_PLAYERS: Final = 2


def tournament(
    terminal: Terminal, lang: str | None, words: Sequence[str], *, players: int | None, **flags: Any
) -> None:
    say = Voice(lang or "en")
    run = RunFlags.take(flags, terminal, say)
    game, named = run.game(words), split_at_commas(words[1:])
    seats = seat_count(game, 0, players, USUAL_PLAYERS, say)
    if len(named) < seats:
        complaint = message("Name at least {count} bots, one for each seat at a table.")
        raise Mistake(say(complaint, count=seats))
    rules = house_rules.make_rules(game, seats, flags, say)
    try:
        with run.playing(named, rules) as (bots, settings, tick):
            standings = arena.tournament(
                game.engine, bots, players=seats, progress=tick, **settings
            )
    except MissingExtra as error:
        advice = message(
            "Ratings need the package {package}, which comes with the extra "
            "monopol-rules[tournament]. In a clone of the project, run: pip install '.[tournament]'"
        )
        raise Problem(say(advice, package=repr(error.name))) from None
    if run.as_json:
        terminal.show_unbroken(json.dumps(standings.to_dict(), indent=2))
    elif run.as_csv:
        write_rows(terminal, _rows(standings))
    else:
        _show(terminal, standings, say(game.title), say)
    for label, first in standings.first_forfeits.items():
        english = message("{bot} first forfeited in game {index}. To repeat it, add {again}")
        opening = say(english, bot=label, index=first.index, again=f"--seed {standings.seed}")
        terminal.warn(f"{opening}\n{first.problem}")


def _rows(standings: Standings) -> list[dict[str, Any]]:
    return [
        {
            "bot": label,
            **{name: round(getattr(rating, name), 1) for name in ("rating", "low", "high")},
            "games": standings.by_bot[label].games,
            "wins": standings.by_bot[label].wins,
            "forfeits": standings.forfeits[label],
        }
        for label, rating in standings.ratings.items()
    ]


def _show(terminal: Terminal, standings: Standings, title: str, say: Voice) -> None:
    terminal.show_unbroken(heading(title, standings.games, standings.seed, say))
    table = Table("", box=box.SIMPLE_HEAD)
    for name in say("Wins"), say("Rating"), say("95% interval"), say("Forfeits"):
        table.add_column(name, justify="right")
    for label, rating in standings.ratings.items():
        interval = say("{low} to {high}", low=f"{rating.low:+.0f}", high=f"{rating.high:+.0f}")
        won, forfeits = percent(standings.by_bot[label].share, say), standings.forfeits[label]
        table.add_row(label, won, f"{rating.rating:+.0f}", interval, say.number(forfeits))
    terminal.show(table)
