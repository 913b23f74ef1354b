"""Single games, as matches that can be saved and narrated."""

from collections.abc import Iterable
from typing import Any

from monopol_rules.arena.arguments import read_number
from monopol_rules.arena.entrants import Bots, Entrant, as_they_are, read_bots
from monopol_rules.arena.games import BotGame
from monopol_rules.arena.runs import MAX_GAMES, Run
from monopol_rules.arena.tournaments import Tournament
from monopol_rules.core.engine import AnyEngine
from monopol_rules.core.errors import InvalidArgument
from monopol_rules.records.match import Match
from monopol_rules.records.record import MAX_LABEL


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

    A class or a factory is made into a bot with a seed derived from `seed`. An instance plays
    itself, with the seed that it was given. After `max_actions` actions, the table calls time.
    Raises `BotError` if a bot fails, or takes more than `timeout` seconds over one move.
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
    """Play game number `index`, counted from 0, of the `simulate` run with these arguments.

    With `players`, it is that game of the `tournament`, and a bot that forfeited it raises its
    `BotError`. The match's `names` say which bot had which seat.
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
