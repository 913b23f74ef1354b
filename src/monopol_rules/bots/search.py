"""The bot that looks ahead."""

from collections.abc import Mapping, Sequence
from typing import Any, Final

from monopol_rules.bots.games import Tactics
from monopol_rules.bots.heuristic import HeuristicBot
from monopol_rules.bots.playouts import best_move
from monopol_rules.core.common import AcceptTrade, RejectTrade
from monopol_rules.core.engine import A, E, V
from monopol_rules.core.errors import InvalidArgument
from monopol_rules.core.values import brief, whole

DEFAULT_ITERATIONS: Final = 800
MAX_ITERATIONS: Final = 1_000_000
_MOST_PROPOSALS: Final = 4


class SearchBot(HeuristicBot[V, A, E]):
    """Tries its likeliest moves in many games that fit what it sees, and makes the best.

    `iterations` is the number of playouts for one decision: time grows in step with it. The same
    `seed` and `iterations` give the same play on any machine. A forced move takes no search.
    """

    def __init__(self, *, seed: int | None = None, iterations: int = DEFAULT_ITERATIONS) -> None:
        super().__init__(seed=seed)
        self.iterations = _read_iterations(iterations)

    def dump_memory(self) -> dict[str, Any]:
        return super().dump_memory() | {"iterations": self.iterations}

    def load_memory(self, memory: Mapping[str, Any]) -> None:
        super().load_memory(memory)
        self.iterations = _read_iterations(memory["iterations"])

    def _answer(self, tactics: Tactics, view: V, actions: Sequence[A], sensible: A) -> A:
        if isinstance(sensible, RejectTrade):
            return sensible  # A search is noisy, and asking again must not turn a no into a yes.
        others = (
            actions
            if isinstance(sensible, AcceptTrade)
            else tactics.candidate_answers(view, actions)
        )
        moves = [sensible, *[move for move in others if move in actions]]
        return best_move(tactics, view, moves, self.iterations, self.rng)

    def _proposal(self, tactics: Tactics, view: V, partners: Sequence[int]) -> A | None:
        sensible = super()._proposal(tactics, view, partners)
        candidates = list(
            filter(self._offer_limits.allows, tactics.candidate_proposals(view, partners))
        )
        if not candidates:
            return sensible
        moves = [sensible, None, *candidates[:_MOST_PROPOSALS]]
        return best_move(tactics, view, moves, self.iterations, self.rng)


def _read_iterations(value: object) -> int:
    if (count := whole(value)) is None or not 1 <= count <= MAX_ITERATIONS:
        raise InvalidArgument(
            f"iterations must be a whole number from 1 to {MAX_ITERATIONS:,}, not {brief(value)}"
        )
    return count
