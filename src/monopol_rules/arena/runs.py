"""All that decides a run's games: who sits where in each, with what seed, and for how long."""

import math
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Executor
from typing import Any, Final, NamedTuple, Self

import attrs

from monopol_rules.arena.arguments import read_executor, read_number, read_timeout
from monopol_rules.arena.batches import play_all
from monopol_rules.arena.entrants import Entrant
from monopol_rules.arena.errors import BotError
from monopol_rules.arena.games import BotGame
from monopol_rules.arena.timeouts import play_watched
from monopol_rules.core.chance import derive_seed, read_seed
from monopol_rules.core.engine import AnyEngine
from monopol_rules.core.outcome import Outcome
from monopol_rules.core.values import MAX_NUMBER
from monopol_rules.registry import get_engine, read_engine

MAX_GAMES: Final = MAX_NUMBER


class Result(NamedTuple):
    """How one game went. `seating` has, by seat, the index of the run's entrant."""

    seed: int
    seating: Sequence[int]
    rounds: int
    actions: int
    outcome: Outcome


@attrs.frozen(eq=False)
class Run:
    """A run in which every bot plays in every game. It is what travels to the workers."""

    game: str
    entrants: tuple[Entrant, ...]
    players: int
    seed: int = attrs.field(repr=False)
    rules: Any
    max_actions: int | None
    timeout: float | None

    @classmethod
    def read(
        cls,
        engine: AnyEngine | str,
        entrants: tuple[Entrant, ...],
        players: int,
        seed: int | None,
        rules: Any,
        max_actions: int | None,
        timeout: float | None,
    ) -> Self:
        """A caller's arguments, checked before any work is sent out."""
        engine = read_engine(engine)
        players = engine.new_game(players, seed=0, rules=rules).players
        if max_actions is not None:
            max_actions = read_number("max_actions", max_actions, 1)
        seed, timeout = read_seed(seed), read_timeout(timeout)
        return cls(engine.name, entrants, players, seed, rules, max_actions, timeout)

    @property
    def labels(self) -> list[str]:
        return [entrant.label for entrant in self.entrants]

    def seating(self, index: int) -> list[int]:
        """Which entrant has each seat in game `index`.

        In each lap of `players` games, every bot has every seat once. The order round the table
        changes from lap to lap, so that no bot always follows the same neighbor.
        """
        lap, shift = divmod(index, self.players)
        order, rest = [0], list(range(1, self.players))
        lap %= math.factorial(len(rest))
        while rest:
            lap, pick = divmod(lap, len(rest))
            order.append(rest.pop(pick))
        return order[shift:] + order[:shift]

    def play(self, seated: Sequence[Entrant], seed: int) -> BotGame:
        game = BotGame(get_engine(self.game), self.players, seed, self.rules)

        def play_out() -> None:
            game.seat(enumerate(seated))
            game.play_out(self.max_actions)

        try:
            self.in_time(game, play_out, seated)
        except BotError as error:
            error.seed = seed
            raise
        return game

    def in_time(self, game: BotGame, play: Callable[[], None], seated: Sequence[Entrant]) -> None:
        if self.timeout is None:
            play()
        else:
            play_watched(game, play, [entrant.label for entrant in seated], self.timeout)

    def game_seed(self, index: int) -> int:
        return derive_seed(self.seed, f"game {index}")

    def play_number(self, index: int) -> BotGame:
        seated = [self.entrants[entrant] for entrant in self.seating(index)]
        try:
            return self.play(seated, self.game_seed(index))
        except BotError as error:
            self.place(error, index)
            raise

    def place(self, error: BotError, index: int) -> None:
        """Say in `error` how its game can be found again."""
        error.run_seed, error.index = self.seed, index

    def result(self, index: int) -> Result:
        game = self.play_number(index)
        end = game.state
        return Result(end.seed, self.seating(index), end.round, len(game.actions), end.outcome)

    def results(self, games: int, executor: Executor | None) -> Generator[Result, None, None]:
        """The arguments are checked at once, and the games are played as they are asked for."""
        games = read_number("games", games, 1, MAX_GAMES)
        return play_all(self.result, games, read_executor(executor))
