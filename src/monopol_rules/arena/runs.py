"""Many games: who sits where in each, with what seed, and adding them up."""

import math
from collections.abc import Callable
from concurrent.futures import Executor
from typing import Any, Final

import attrs

from monopol_rules.arena.batches import play_batches
from monopol_rules.arena.entrants import Bots, Entrant, read_bots
from monopol_rules.arena.errors import BotError
from monopol_rules.arena.games import play
from monopol_rules.arena.report import Report
from monopol_rules.arena.tally import Tally
from monopol_rules.core.chance import derive_seed, read_seed
from monopol_rules.core.engine import AnyEngine
from monopol_rules.core.errors import InvalidArgument
from monopol_rules.core.values import MAX_NUMBER, brief, whole
from monopol_rules.records.match import Match
from monopol_rules.registry import read_engine

MAX_GAMES: Final = MAX_NUMBER


def simulate(
    engine: AnyEngine | str,
    bots: Bots,
    *,
    games: int,
    seed: int | None = None,
    rules: Any = None,
    executor: Executor | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> Report:
    """Play `games` games, with the seats rotated and fresh bots in each, and report on them.

    `bots` has a class, a factory or an instance for each seat, in a list or in a dict by label.
    Every game and every bot in it gets a seed derived from `seed`, so the report is the same with
    any `executor`. `progress(done, games)` is called in the caller's thread as games finish.
    Raises `BotError` for the first game in which a bot fails.
    """
    run = _read_run(engine, bots, seed, rules)
    games = _read_number("games", games, 1, MAX_GAMES)
    if executor is not None and not isinstance(executor, Executor):
        raise InvalidArgument(
            f"executor must be a concurrent.futures.Executor or None, not {brief(executor)}; "
            f"from a Dask client, pass client.get_executor()"
        )
    if progress is not None and not callable(progress):
        raise InvalidArgument(f"progress must be a function or None, not {brief(progress)}")
    total = Tally()

    def add(tally: Tally) -> None:
        total.add(tally)
        if progress is not None:
            progress(total.games, games)

    play_batches(run.tally, games, executor, add)
    return total.report(run.game, run.seed, [entrant.label for entrant in run.entrants])


def replay_game(
    engine: AnyEngine | str, bots: Bots, *, seed: int, index: int, rules: Any = None
) -> Match:
    """Play game number `index`, counted from 0, of the `simulate` run with these arguments.

    The match's `names` say which bot had which seat.
    """
    if seed is None:
        raise InvalidArgument("seed must be the run's own, which its report holds, not None")
    run = _read_run(engine, bots, seed, rules)
    return run.play(_read_number("index", index, 0, MAX_GAMES - 1))


@attrs.frozen(eq=False)
class Run:
    """All that decides a run's games. It is what travels to the workers."""

    game: str
    entrants: tuple[Entrant, ...]
    seed: int = attrs.field(repr=False)
    rules: Any

    def play(self, index: int) -> Match:
        seated = [self.entrants[bot] for bot in seating(len(self.entrants), index)]
        try:
            return play(self.game, seated, derive_seed(self.seed, f"game {index}"), self.rules)
        except BotError as error:
            error.run_seed, error.index = self.seed, index
            raise

    def tally(self, start: int, stop: int) -> Tally:
        tally = Tally()
        for index in range(start, stop):
            tally.record(self.play(index), seating(len(self.entrants), index))
        return tally


def seating(players: int, index: int) -> list[int]:
    """Which bot has each seat in game `index`.

    In each lap of `players` games, every bot has every seat once. The order round the table
    changes from lap to lap, so that no bot always follows the same neighbor.
    """
    lap, shift = divmod(index, players)
    order, rest = [0], list(range(1, players))
    lap %= math.factorial(len(rest))
    while rest:
        lap, pick = divmod(lap, len(rest))
        order.append(rest.pop(pick))
    return order[shift:] + order[:shift]


def _read_run(engine: AnyEngine | str, bots: Bots, seed: int | None, rules: Any) -> Run:
    engine, entrants = read_engine(engine), read_bots(bots)
    # Bad rules or a wrong number of bots are refused here, before any work is sent out.
    engine.new_game(len(entrants), seed=0, rules=rules)
    return Run(engine.name, entrants, read_seed(seed), rules)


def _read_number(name: str, value: object, low: int, high: int) -> int:
    number = whole(value)
    if number is None or not low <= number <= high:
        raise InvalidArgument(
            f"{name} must be a whole number from {low} to {high:,}, not {brief(value)}"
        )
    return number
