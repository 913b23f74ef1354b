"""Playing one game, or many between the same bots: as a report, or as a row for each game."""

from collections import Counter
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Executor
from contextlib import closing
from typing import Any, Final

from monopol_rules.arena.entrants import Bots, Entrant, as_they_are, read_bots
from monopol_rules.arena.executors import play_all, read_number
from monopol_rules.arena.games import BotGame
from monopol_rules.arena.report import Lengths, Report, WinShare
from monopol_rules.arena.runs import MAX_GAMES, Result, Run, read_progress
from monopol_rules.arena.tournaments import Tournament
from monopol_rules.core.engine import AnyEngine
from monopol_rules.core.errors import InvalidArgument
from monopol_rules.core.immutable import FrozenDict
from monopol_rules.core.outcome import Ending
from monopol_rules.records.match import Match
from monopol_rules.records.record import MAX_LABEL

# A win is this many points, which up to six winners can share evenly.
_WIN: Final = 60


def play_game(
    engine: AnyEngine | str,
    bots: Bots,
    *,
    seed: int | None = None,
    rules: Any = None,
    max_actions: int | None = None,
    timeout: float | None = None,
) -> Match:
    """Play one game, with the bots in the seats in the order given, and return the finished match.

    Each bot is a class, a factory or an instance. A class or a factory gets a seed derived from
    `seed`. An instance is used as it is, with its own seed.

    After `max_actions` actions, the game is stopped and scored as it stands. Raises `BotError` if
    a bot fails, or takes more than `timeout` seconds for one move.
    """
    entrants = as_they_are(read_bots(bots))
    run = Run.read(engine, entrants, len(entrants), seed, rules, max_actions, timeout)
    return _as_match(run, run.play(run.entrants, run.seed), run.entrants)


def replay_game(
    engine: AnyEngine | str,
    bots: Bots,
    *,
    seed: int,
    index: int,
    players: int | None = None,
    rules: Any = None,
    max_actions: int | None = None,
    timeout: float | None = None,
) -> Match:
    """Repeat one game of a `simulate` run, given the run's arguments and the game's `index`.

    Games are counted from 0. Pass `players` to repeat a game of a `tournament` instead. If a bot
    failed in the game, its `BotError` is raised. The match's `names` say which bot had which seat.
    """
    if seed is None:
        raise InvalidArgument("seed must be the run's own, which its report holds, not None")
    entrants = read_bots(bots)
    kind, players = (Run, len(entrants)) if players is None else (Tournament, players)
    run = kind.read(engine, entrants, players, seed, rules, max_actions, timeout)
    index = read_number("index", index, 0, MAX_GAMES - 1)
    return _as_match(run, run.play_number(index), [run.entrants[i] for i in run.seating(index)])


def _as_match(run: Run, game: BotGame, seated: Iterable[Entrant]) -> Match:
    names = [entrant.label[:MAX_LABEL] for entrant in seated]
    match = Match(run.game, run.players, seed=game.state.seed, rules=run.rules, names=names)
    for action in game.actions:
        match.submit(action.player, action)
    return match


def simulate(
    engine: AnyEngine | str,
    bots: Bots,
    *,
    games: int,
    seed: int | None = None,
    rules: Any = None,
    executor: Executor | None = None,
    progress: Callable[[int, int], object] | None = None,
    max_actions: int | None = None,
    timeout: float | None = None,
) -> Report:
    """Play `games` games, with the seats rotated and fresh bots in each, and report on them.

    `bots` has a class, a factory or an instance for each seat, in a list or in a dict by label.
    Every game and every bot in it gets a seed derived from `seed`, so the report is the same with
    any `executor`. `progress(done, games)` is called in the caller's thread as games finish.

    After `max_actions` actions, a game is stopped and scored as it stands. Raises `BotError` for
    the first game in which a bot fails, or takes more than `timeout` seconds for one move.
    """
    entrants = read_bots(bots)
    run = Run.read(engine, entrants, len(entrants), seed, rules, max_actions, timeout)
    by_bot, by_seat, actions = [0] * run.players, [0] * run.players, 0
    rounds, endings = Counter[int](), Counter[Ending]()
    progress = read_progress(progress)
    with closing(play_all(run.result, games, executor)) as played:
        for done, game in enumerate(played, 1):
            progress(done, games)
            actions += game.actions
            rounds[game.rounds] += 1
            endings[game.outcome.reason] += 1
            for seat in game.outcome.winners:
                by_seat[seat] += _WIN // len(game.outcome.winners)
                by_bot[game.seating[seat]] += _WIN // len(game.outcome.winners)

    def share(points: int) -> WinShare:
        return WinShare(points / _WIN, rounds.total())

    return Report(
        game=run.game,
        games=rounds.total(),
        seed=run.seed,
        by_bot=FrozenDict(zip(run.labels, map(share, by_bot), strict=True)),
        by_seat=tuple(map(share, by_seat)),
        rounds=Lengths(FrozenDict(sorted(rounds.items()))),
        endings=FrozenDict(sorted(endings.items(), key=lambda item: (-item[1], item[0].value))),
        actions=actions,
    )


def results(
    engine: AnyEngine | str,
    bots: Bots,
    *,
    games: int,
    seed: int | None = None,
    rules: Any = None,
    executor: Executor | None = None,
    max_actions: int | None = None,
    timeout: float | None = None,
) -> Generator[dict[str, Any], None, None]:
    """Play the same games as `simulate`, and yield a flat dict for each: a row for pandas or CSV.

    Its keys are `index`, `seed` (the game's own), `rounds`, `actions` and `ending`, and for each
    seat `bot_0` (the label), `won_0` (its share of the win) and so on. Games are played as the
    rows are read, and closing the generator cancels the rest.
    """
    entrants = read_bots(bots)
    run = Run.read(engine, entrants, len(entrants), seed, rules, max_actions, timeout)
    return _rows(play_all(run.result, games, executor), run.labels)


def _rows(
    played: Generator[Result, None, None], labels: list[str]
) -> Generator[dict[str, Any], None, None]:
    with closing(played):
        for index, (seed, seating, rounds, actions, outcome) in enumerate(played):
            row: dict[str, Any] = {"index": index, "seed": seed, "rounds": rounds}
            row |= {"actions": actions, "ending": outcome.reason.value}
            for seat, entrant in enumerate(seating):
                row[f"bot_{seat}"] = labels[entrant]
                row[f"won_{seat}"] = (seat in outcome.winners) / len(outcome.winners)
            yield row
