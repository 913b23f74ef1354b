"""Tournaments: more bots than seats, with every bot playing equally often and getting a rating."""

import math
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Executor
from contextlib import closing
from functools import partial
from typing import Any, NamedTuple

import attrs

from monopol_rules.arena.entrants import Bots, Entrant, read_bots
from monopol_rules.arena.executors import play_all
from monopol_rules.arena.games import BotGame
from monopol_rules.arena.report import WinShare, heading, html_table, plain_share, printable
from monopol_rules.arena.runs import Run, read_progress
from monopol_rules.bots.driver import BotError
from monopol_rules.core.chance import derive_seed, take_at_random
from monopol_rules.core.common import Resign
from monopol_rules.core.engine import AnyEngine
from monopol_rules.core.errors import InvalidArgument
from monopol_rules.core.immutable import FrozenDict, Growing
from monopol_rules.registry import get_engine


@attrs.frozen
class Rating:
    """A strength on Elo's scale, and its 95% interval.

    A bot with 400 points more than another at its table wins ten times as often. 0 is the
    middle of the field: a bot with that rating would win half of its two-player games against it.
    """

    rating: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.rating:+5.0f}  {self.low:+5.0f} to {self.high:+.0f}"


@attrs.frozen
class Forfeit:
    """A bot's failure in game number `index` of a tournament. `problem` says what it did."""

    index: int
    problem: str


@attrs.frozen(kw_only=True, getstate_setstate=False)
class Standings(Growing):
    """The result of `tournament`. Print it to read it.

    The mappings are keyed by the bots' labels, best bot first. `ratings` has each bot's rating, and
    `by_bot` its wins in the games that it played. `forfeits` counts the games in which it failed,
    and `first_forfeits` has its first failure, if any. `players` is the size of a table.
    """

    game: str
    games: int
    seed: int
    ratings: Mapping[str, Rating]
    by_bot: Mapping[str, WinShare]
    players: int | None = None
    forfeits: Mapping[str, int] = attrs.Factory(
        lambda self: FrozenDict(dict.fromkeys(self.ratings, 0)), takes_self=True
    )
    first_forfeits: Mapping[str, Forfeit] = FrozenDict()

    def to_dict(self) -> dict[str, Any]:
        """The standings as JSON data. The seed is a string, as JavaScript would round a number."""
        first = {label: attrs.asdict(forfeit) for label, forfeit in self.first_forfeits.items()}
        return {
            "game": self.game,
            "games": self.games,
            "players": self.players,
            "seed": str(self.seed),
            "ratings": [{"bot": label, **attrs.asdict(r)} for label, r in self.ratings.items()],
            "by_bot": [
                {
                    "bot": label,
                    "games": share.games,
                    **plain_share(share),
                    "forfeits": self.forfeits[label],
                    "first_forfeit": first.get(label),
                }
                for label, share in self.by_bot.items()
            ],
        }

    def __str__(self) -> str:
        width = max(len(printable(label)) for label in self.ratings)
        lines = [heading(self), "", f"{'':{width}}    wins rating   95% interval"]
        for label, rating in self.ratings.items():
            lines.append(f"{printable(label):{width}}  {self.by_bot[label].share:6.1%}  {rating}")
        return "\n".join([*lines, *self._notes()])

    def _notes(self) -> list[str]:
        lines = []
        for label, first in self.first_forfeits.items():
            lines += [
                "",
                f"{printable(label)} forfeited {self.forfeits[label]:,} of its "
                f"{self.by_bot[label].games:,} games. The first: {printable(first.problem)}",
                f"To repeat it, call replay_game with the same engine, bots, rules and limits, and "
                f"players={self.players}, seed={self.seed}, index={first.index}",
            ]
        return lines

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))

    def _repr_html_(self) -> str:
        rows = [
            (
                printable(label),
                f"{self.by_bot[label].share:.1%}",
                f"{rating.rating:+.0f}",
                f"{rating.low:+.0f} to {rating.high:+.0f}",
            )
            for label, rating in self.ratings.items()
        ]
        columns = "", "wins", "rating", "95% interval"
        return html_table(heading(self), columns, rows, filter(None, self._notes()))


class _TableResult(NamedTuple):
    """How one game went. Each bot is given as its index among the entrants."""

    bots: Sequence[int]
    winners: Sequence[int]
    failures: Mapping[int, str]


@attrs.frozen(eq=False)
class Tournament(Run):
    def __attrs_post_init__(self) -> None:
        if (bots := len(self.entrants)) < self.players:
            raise InvalidArgument(f"a table of {self.players} needs that many bots, not {bots}")

    def seating(self, index: int) -> list[int]:
        """In each lap of as many games as there are bots, every bot has every seat once.

        For each lap the bots are shuffled into a ring, and each table takes the next few.
        """
        bots = len(self.entrants)
        lap, table = divmod(index, bots)
        ring = take_at_random(list(range(bots)), bots, derive_seed(self.seed, f"lap {lap}"), 0)
        # Shift by one each time the tables would start to repeat.
        start = table * self.players + table * math.gcd(bots, self.players) // bots
        return [ring[(start + seat) % bots] for seat in range(self.players)]

    def locate(self, error: BotError, index: int) -> None:
        error.labels = tuple(self.labels[entrant] for entrant in self.seating(index))

    def play_table(self, index: int) -> _TableResult:
        """Play a game in which a bot that fails resigns, and the others play on.

        The others are replaced by fresh bots, which are told the game so far. The old ones may have
        missed events, and after a timeout the abandoned thread still has them.
        """
        bots = self.seating(index)
        seated = [self.entrants[bot] for bot in bots]
        failures: dict[int, str] = {}
        so_far: list[Any] = []
        while True:
            game = BotGame(get_engine(self.game), self.players, self.game_seed(index), self.rules)
            try:
                resume = partial(self._resume, game, seated, so_far, [*failures])
                self.within_timeout(game, resume, seated)
            except BotError as error:
                failures[error.seat] = error.args[0]
                # A bot that fails while it is told the last move must not keep the win.
                played = game.actions[: None if game.state.outcome is None else -1]
                so_far = max(so_far, played, key=len)
            else:
                winners = [
                    bots[seat] for seat in game.state.outcome.winners if seat not in failures
                ]
                return _TableResult(
                    bots, winners, {bots[seat]: why for seat, why in failures.items()}
                )

    def _resume(
        self, game: BotGame, seated: list[Entrant], so_far: list[Any], failed: list[int]
    ) -> None:
        game.seat((seat, bot) for seat, bot in enumerate(seated) if seat not in failed)
        for action in so_far:
            game.play(action)
        for seat in failed:
            if game.state.outcome is None and seat in get_engine(self.game).in_game(game.state):
                game.play(Resign(seat))
        game.play_out(self.max_actions)


def tournament(
    engine: AnyEngine | str,
    bots: Bots,
    *,
    players: int,
    games: int,
    seed: int | None = None,
    rules: Any = None,
    executor: Executor | None = None,
    progress: Callable[[int, int], object] | None = None,
    max_actions: int | None = None,
    timeout: float | None = None,
) -> Standings:
    """Rate up to 100 bots by playing `games` games, each with `players` of the bots.

    Every bot plays equally often. A bot that fails forfeits that game, and the others at its table
    play on. The other arguments are the same as for `simulate`. Needs the extra `tournament`.
    """
    from monopol_rules.arena.ratings import fit  # Report a missing extra before playing.

    run = Tournament.read(engine, read_bots(bots), players, seed, rules, max_actions, timeout)
    labels, played = run.labels, play_all(run.play_table, games, executor)
    progress = read_progress(progress)
    if games * run.players < len(labels):
        least = -(-len(labels) // run.players)
        raise InvalidArgument(f"games must be at least {least}, or some of the bots never play")
    wins, seats, choices = [0.0] * len(labels), [0] * len(labels), []
    forfeits, first = [0] * len(labels), dict[int, Forfeit]()
    with closing(played):
        for index, table in enumerate(played):
            choices.append((table.winners, table.bots))
            progress(index + 1, games)
            for bot in table.bots:
                seats[bot] += 1
            for bot in table.winners:
                wins[bot] += 1 / len(table.winners)
            for bot, problem in table.failures.items():
                forfeits[bot] += 1
                first.setdefault(bot, Forfeit(index, problem))
    fitted = fit(len(labels), choices)
    order = sorted(range(len(labels)), key=lambda bot: -fitted[bot][0])
    return Standings(
        game=run.game,
        games=len(choices),
        seed=run.seed,
        ratings=FrozenDict({labels[bot]: Rating(*fitted[bot]) for bot in order}),
        by_bot=FrozenDict({labels[bot]: WinShare(wins[bot], seats[bot]) for bot in order}),
        players=run.players,
        forfeits=FrozenDict({labels[bot]: forfeits[bot] for bot in order}),
        first_forfeits=FrozenDict({labels[bot]: first[bot] for bot in order if bot in first}),
    )
