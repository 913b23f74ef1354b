"""Information-set Monte Carlo search, and the bot that plays by it. `analysis` uses it too."""

from collections.abc import Iterable, Mapping, Sequence
from math import sqrt
from random import Random
from statistics import fmean
from typing import Any, Final, NamedTuple

from monopol_rules.bots.games import Tactics, tactics_for, tactics_of
from monopol_rules.bots.heuristic import HeuristicBot
from monopol_rules.bots.odds import FAIR_SHARE, LEAST_SHARE
from monopol_rules.core.common import AcceptTrade, RejectTrade
from monopol_rules.core.engine import A, AnyEngine, E, V
from monopol_rules.core.errors import InvalidArgument
from monopol_rules.core.values import brief, whole
from monopol_rules.registry import engine_for

DEFAULT_ITERATIONS: Final = 800
MAX_ITERATIONS: Final = 1_000_000
MOST_PROPOSALS: Final = 4
_LONGEST_PLAYOUT: Final = 300  # Moves. House rules can make a single round very long.
_FIRST_GAMES: Final = 6
_STANDARD_ERRORS: Final = 2  # A margin of about 95%.
_UNSEEN_SWING: Final = 0.06
"""A few playouts can all agree by luck, so a margin allows for one more that differs this much."""
_NOT_WORTH_FINDING: Final = 0.002
_BENEFIT_OF_THE_DOUBT: Final = 0.25
"""The part of its margin by which a move must beat the rules of thumb before a bot prefers it."""


class Gap(NamedTuple):
    """How much one move raises the chance to win over another, give or take `margin`."""

    size: float
    margin: float


class Plan(NamedTuple):
    """A move, and another to make the first time that it is legal later in the same round."""

    first: Any
    then: Any


class Search:
    """Tries moves for the viewer in games that fit the view, with the hidden cards made up.

    All moves are tried in the same games, with the same dice and cards, so that luck cancels out
    when two are compared. A move is an action, a `Plan`, or `None` to make no sale or offer.
    """

    def __init__(self, view: Any, moves: Iterable[Any], rng: Random) -> None:
        self._engine, self._tactics = engine_for(view), tactics_for(view)
        self._view, self._rng = self._tactics.unsealed(view), rng
        self.scores: dict[Any, list[float]] = {move: [] for move in moves}
        self.contenders = list(self.scores)
        """The moves that are still being tried. After `race`, the best is first."""
        self.playouts = 0

    def play(self, games: int) -> None:
        """Try each contender in so many more games."""
        engine, tactics, seat = self._engine, self._tactics, self._view.viewer
        for _ in range(games):
            seed = self._rng.getrandbits(64)
            state = engine.sample_state(self._view, seed=seed)
            for move in self.contenders:
                score = _playout(engine, tactics, state, seat, move, Random(seed))
                self.scores[move].append(score)
        self.playouts += games * len(self.contenders)

    def race(self, playouts: int, *, precision: float = 0) -> None:
        """Find the best move with at most `playouts`, spending them where it is close.

        A move drops out once it cannot beat the leader by `precision`. The weakest also drop out as
        the playouts run low, so that the last of them go to the best two.
        """
        entered = len(self.contenders)
        while 1 < len(self.contenders) <= (left := playouts - self.playouts):
            played = len(self.scores[self.contenders[0]])
            games = min(max(_FIRST_GAMES, played // 3), left // len(self.contenders))
            self.play(min(games, max(playouts // (3 * len(self.contenders)), 1)))
            leader, *rest = sorted(self.contenders, key=self.chance, reverse=True)
            if len(self.scores[leader]) >= _FIRST_GAMES:
                rest = [move for move in rest if sum(self.gap(move, leader)) > precision]
            room = entered * (1 - self.playouts / playouts) ** 3
            self.contenders = [leader, *rest[: max(round(room), 1)]]

    def chance(self, move: Any) -> float:
        return fmean(self.scores[move])

    def gap(self, move: Any, other: Any) -> Gap:
        """How much better `move` is than `other`, in the games in which both were tried."""
        swings = [a - b for a, b in zip(self.scores[move], self.scores[other], strict=False)]
        games, size = len(swings), fmean(swings)
        spread = _UNSEEN_SWING**2 + sum([(swing - size) ** 2 for swing in swings])
        return Gap(size, _STANDARD_ERRORS * sqrt(spread / max(games - 1.5, 0.1) / games))


def _playout(
    engine: AnyEngine, tactics: Tactics, state: Any, seat: int, move: Any, rng: Random
) -> float:
    """The share of the win that `seat` can expect after `move`, if all play by the tactics."""
    this_round, shift = state.round, rng.getrandbits(16)
    move, then = move if isinstance(move, Plan) else (move, None)
    if state.outcome is not None:  # Sampling rolled dice that were due, and they ended it.
        return win_shares(state)[seat]
    if move is not None:
        state = engine.apply(state, move)
    elif seat in engine.to_act(state):
        state = engine.apply(state, _sensible(engine, tactics, state, seat, rng, may_sell=False))
    for _ in range(_LONGEST_PLAYOUT):
        waiting = engine.to_act(state)
        if not waiting or state.round >= this_round + tactics.LOOKAHEAD:
            break
        # Whoever answers first pays for a Nope that helps the others, so that seat varies.
        asked = waiting[(shift + state.round) % len(waiting)]
        if then and asked == seat and state.round == this_round and not engine.check(state, then):
            move, then = then, None
        else:
            move = _sensible(engine, tactics, state, asked, rng, may_sell=tactics.might_sell(state))
        state = engine.apply(state, move)
    return win_shares(state)[seat]


def win_shares(table: Any) -> list[float]:
    """By seat, for a state or a view: the result if the game is over, and otherwise a forecast."""
    if table.outcome is None:
        return tactics_of(table).chances(table)
    winners = table.outcome.winners
    return [(seat in winners) / len(winners) for seat in range(table.players)]


def _sensible(
    engine: AnyEngine, tactics: Tactics, state: Any, seat: int, rng: Random, *, may_sell: bool
) -> Any:
    # Each seat decides from its own view: none may act on the cards sampled for the others.
    if state.offer is not None:
        share = tactics.share(engine.view(state, seat), state.offer)
        accepts = share >= rng.uniform(LEAST_SHARE, FAIR_SHARE)
        return AcceptTrade(seat) if accepts else RejectTrade(seat)
    if may_sell and (sale := tactics.sale(engine.view(state, seat))) is not None:
        return sale
    actions = engine.legal_actions(state, seat)
    if len(actions) == 1:
        return actions[0]
    return tactics.choose(engine.view(state, seat), actions, rng)


class SearchBot(HeuristicBot[V, A, E]):
    """Looks ahead: it tries its most promising moves in many sampled games, and plays the best.

    `iterations` is the most playouts for one decision. It uses fewer when one move is clearly the
    best, and none for a forced move. The same `seed` and `iterations` give the same play on any
    machine.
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
        best: A = self._best(view, sensible, [move for move in others if move in actions])
        return best

    def _proposal(self, tactics: Tactics, view: V, partners: Sequence[int]) -> A | None:
        sensible = super()._proposal(tactics, view, partners)
        candidates = list(
            filter(self._offer_limits.allows, tactics.candidate_proposals(view, partners))
        )
        if not candidates:
            return sensible
        best: A | None = self._best(view, sensible, [None, *candidates[:MOST_PROPOSALS]])
        return best

    def _best(self, view: V, sensible: Any, others: Iterable[Any]) -> Any:
        search = Search(view, list(dict.fromkeys([sensible, *others]))[: self.iterations], self.rng)
        search.race(self.iterations, precision=_NOT_WORTH_FINDING)
        best = search.contenders[0]
        if best == sensible:
            return best
        gap = search.gap(best, sensible)
        return best if gap.size > _BENEFIT_OF_THE_DOUBT * gap.margin else sensible


def _read_iterations(value: object) -> int:
    if (count := whole(value)) is None or not 1 <= count <= MAX_ITERATIONS:
        raise InvalidArgument(
            f"iterations must be a whole number from 1 to {MAX_ITERATIONS:,}, not {brief(value)}"
        )
    return count
