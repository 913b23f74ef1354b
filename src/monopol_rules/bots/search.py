"""Information-set Monte Carlo search, and the bot that plays by it."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any, Final, TypeVar

from monopol_rules.bots.games import Tactics
from monopol_rules.bots.heuristic import HeuristicBot
from monopol_rules.bots.odds import FAIR_SHARE
from monopol_rules.core.common import AcceptTrade, RejectTrade
from monopol_rules.core.engine import A, AnyEngine, E, V
from monopol_rules.core.errors import InvalidArgument
from monopol_rules.core.values import brief, whole
from monopol_rules.registry import engine_for

M = TypeVar("M")

DEFAULT_ITERATIONS: Final = 800
MAX_ITERATIONS: Final = 1_000_000
_MOST_PROPOSALS: Final = 4
_LONGEST_PLAYOUT: Final = 300  # Moves. House rules can make a single round very long.
_BENEFIT_OF_THE_DOUBT: Final = 0.02


class SearchBot(HeuristicBot[V, A, E]):
    """Looks ahead: it tries its most promising moves in many sampled games, and plays the best.

    `iterations` is the number of playouts for each decision, and the time taken is proportional to
    it. The same `seed` and `iterations` give the same play on any machine. A forced move is played
    without a search.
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


def best_move(tactics: Tactics, view: Any, moves: Iterable[M], iterations: int, rng: Random) -> M:
    """The move that wins most often in at most `iterations` playouts. A near tie goes to the first.

    `None` means proposing nothing. All the moves are tried in the same sampled games,
    so that luck cancels out, and after each stage the worse half is dropped (sequential halving).
    """
    moves = list(dict.fromkeys(moves))[:iterations]
    if len(moves) == 1:
        return moves[0]
    engine, seat, open_view = engine_for(view), view.viewer, tactics.unsealed(view)
    wins = dict.fromkeys(moves, 0.0)
    wins[moves[0]] = _BENEFIT_OF_THE_DOUBT * iterations**0.5
    while len(moves) > 1:
        stages_left = (len(moves) - 1).bit_length()
        games = max(iterations // (stages_left * len(moves)), iterations >= len(moves))
        iterations -= games * len(moves)
        for _ in range(games):
            seed = rng.getrandbits(64)
            state = engine.sample_state(open_view, seed=seed)
            for move in moves:
                wins[move] += _playout(engine, tactics, state, seat, move, Random(seed))
        moves.sort(key=wins.__getitem__, reverse=True)
        del moves[(len(moves) + 1) // 2 :]
    return moves[0]


def _playout(
    engine: AnyEngine, tactics: Tactics, state: Any, seat: int, move: Any, rng: Random
) -> float:
    """The share of the win that `seat` can expect after `move`, if all play by the tactics."""
    horizon = state.round + tactics.LOOKAHEAD
    if move is None:
        move = _sensible(engine, tactics, state, seat, rng, may_sell=False)
    for _ in range(_LONGEST_PLAYOUT):
        state = engine.apply(state, move)
        waiting = engine.to_act(state)
        if not waiting or state.round >= horizon:
            break
        move = _sensible(
            engine, tactics, state, waiting[0], rng, may_sell=tactics.might_sell(state)
        )
    if (outcome := engine.outcome(state)) is None:
        return tactics.chance_to_win(state, seat)
    return (seat in outcome.winners) / len(outcome.winners)


def _sensible(
    engine: AnyEngine, tactics: Tactics, state: Any, seat: int, rng: Random, *, may_sell: bool
) -> Any:
    # Each seat decides from its own view: none may act on the cards sampled for the others.
    if state.offer is not None:
        fair = tactics.share(engine.view(state, seat), state.offer) >= FAIR_SHARE
        return AcceptTrade(seat) if fair else RejectTrade(seat)
    if may_sell and (sale := tactics.sale(engine.view(state, seat))) is not None:
        return sale
    actions = engine.legal_actions(state, seat)
    if len(actions) == 1:
        return actions[0]
    return tactics.choose(engine.view(state, seat), actions, rng)
