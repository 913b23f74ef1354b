"""The error that says which bot failed, and how to see it fail again."""

import copy
import traceback
from typing import Any, Final

from monopol_rules.core.errors import MonopolError, Violation

# `sys.exit()` would end the host without a word. Ctrl-C is no fault of the bot, and passes.
BOT_FAULTS: Final = (Exception, SystemExit)


class BotError(MonopolError):
    """The bot in `seat` raised, exited, took too long, or played something that it may not.

    `violation` is the rules' reason, if they refused its action. From `play_game` and `simulate`,
    `seed` is the game's. From `simulate`, the game is number `index` of the run whose seed is
    `run_seed`, which is what `replay_game` takes. At a live table all three are `None`. From a
    tournament's game, `labels` says which bots to give `play_game`, with `seed`.
    """

    labels: tuple[str, ...] | None = None

    def __init__(
        self,
        problem: str,
        seat: int,
        violation: Violation | None = None,
        seed: int | None = None,
        run_seed: int | None = None,
        index: int | None = None,
    ) -> None:
        super().__init__(problem)
        self.seat = seat
        self.violation = violation
        self.seed = seed
        self.run_seed = run_seed
        self.index = index

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (*self.args, self.seat), vars(self)

    def __str__(self) -> str:
        problem = super().__str__()
        if self.index is not None:
            return (
                f"{problem}\nThe game's own seed is {self.seed}. To repeat it, call replay_game "
                f"with the same engine, bots and rules, and seed={self.run_seed}, "
                f"index={self.index}"
            )
        if self.seed is not None:
            bots = f", and these bots: {list(self.labels)}" if self.labels else ""
            return f"{problem}\nTo repeat the game, call play_game with seed={self.seed}{bots}"
        return problem


def raised(who: str, seat: int, doing: str, error: BaseException) -> BotError:
    problem = f"{who} in seat {seat} raised {type(error).__name__} {doing}: {error}"
    return BotError(problem.removesuffix(": "), seat)


def for_travel(error: BotError) -> BotError:
    """A copy whose cause is only text: a bot's own error may not survive pickling."""
    plain = copy.copy(error)
    if error.__cause__ is not None:
        plain.add_note("\n" + "".join(traceback.format_exception(error.__cause__)).rstrip())
    return plain
