"""The settings of a run, and how they decide each game's seats and seed."""

import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, Final, NamedTuple, Self

import attrs

from monopol_rules.arena.entrants import Entrant
from monopol_rules.arena.executors import read_number
from monopol_rules.arena.games import BotGame
from monopol_rules.arena.timeouts import play_watched
from monopol_rules.bots.driver import BotError
from monopol_rules.core.chance import derive_seed, read_seed
from monopol_rules.core.engine import AnyEngine
from monopol_rules.core.errors import InvalidArgument
from monopol_rules.core.outcome import Outcome
from monopol_rules.core.values import MAX_NUMBER, brief, read_timeout
from monopol_rules.registry import get_engine, read_engine

MAX_GAMES: Final = MAX_NUMBER


class Result(NamedTuple):
    """How one game went. `seating` gives the index of the entrant in each seat."""

    seed: int
    seating: Sequence[int]
    rounds: int
    actions: int
    outcome: Outcome


@attrs.frozen(eq=False)
class Run:
    """A run in which every bot plays in every game. This is what is sent to the workers."""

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
        """Check a caller's arguments, before any work is sent out."""
        engine = read_engine(engine)
        players = engine.new_game(players, seed=0, rules=rules).players
        if max_actions is not None:
            max_actions = read_number("max_actions", max_actions, 1)
        if timeout is not None:
            timeout = read_timeout(timeout)
        return cls(engine.name, entrants, players, read_seed(seed), rules, max_actions, timeout)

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
            self.within_timeout(game, play_out, seated)
        except BotError as error:
            error.seed = seed
            raise
        return game

    def within_timeout(
        self, game: BotGame, play: Callable[[], None], seated: Sequence[Entrant]
    ) -> None:
        """Call `play`. However it ends, the game's bots are closed."""

        def play_and_close() -> None:
            play()
            game.close()

        try:
            if self.timeout is None:
                play_and_close()
            else:
                labels = [entrant.label for entrant in seated]
                play_watched(game, play_and_close, labels, self.timeout)
        finally:
            with suppress(BotError):  # The first error is the one to report.
                game.close()

    def game_seed(self, index: int) -> int:
        return derive_seed(self.seed, f"game {index}")

    def play_number(self, index: int) -> BotGame:
        seated = [self.entrants[entrant] for entrant in self.seating(index)]
        try:
            return self.play(seated, self.game_seed(index))
        except BotError as error:
            self.locate(error, index)
            raise

    def locate(self, error: BotError, index: int) -> None:
        """Add to `error` what is needed to repeat its game."""
        error.run_seed, error.index = self.seed, index

    def result(self, index: int) -> Result:
        game = self.play_number(index)
        end = game.state
        return Result(end.seed, self.seating(index), end.round, len(game.actions), end.outcome)


def read_progress(progress: Callable[[int, int], object] | None) -> Callable[[int, int], object]:
    if progress is not None and not callable(progress):
        raise InvalidArgument(f"progress must be a function or None, not {brief(progress)}")
    return (lambda done, games: None) if progress is None else progress
