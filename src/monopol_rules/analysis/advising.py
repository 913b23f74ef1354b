"""Judging one position: each seat's chances, and the best moves for the viewer."""

from collections.abc import Iterable
from itertools import islice
from numbers import Real
from random import Random
from typing import Any, Final, Self

import attrs

from monopol_rules.analysis import wording
from monopol_rules.bots.games import tactics_for
from monopol_rules.bots.search import MOST_PROPOSALS, Search, win_shares
from monopol_rules.core.chance import derive_seed, read_seed
from monopol_rules.core.common import Offer
from monopol_rules.core.errors import InvalidArgument
from monopol_rules.core.menu import CardPicker
from monopol_rules.core.values import brief
from monopol_rules.registry import engine_for
from monopol_rules.text.voice import Names

MAX_EFFORT: Final = 1_000
PRECISION: Final = 0.005
"""Moves whose chances differ by less than this are as good as each other."""
_PLAYOUTS_BY_PLAYERS: Final = {2: 500, 3: 340, 4: 250, 5: 190, 6: 170}
_FEWEST_GAMES: Final = 2


def chances(view: Any) -> tuple[float, ...]:
    """By seat, the share of the win that it can expect, judged from what the viewer may know.

    They add up to 1. For a finished game they are its result, with a shared win split evenly.
    """
    return tuple(win_shares(_read_view(view)))


@attrs.frozen
class AdvisedMove:
    """An `action`, and the player's `chance` to win after it.

    `margin` is the margin of error, at about 95%, of its difference from the best move. The best
    move's own margin is that of its lead over the second best.
    """

    action: Any
    chance: float
    margin: float


@attrs.frozen
class Advice:
    """The moves worth considering in `view`, the best first. None if the viewer is not asked.

    `mixed` is true for a sealed bid that should be varied among the best and the `close` moves, so
    that the other players cannot guess it.
    """

    view: Any = attrs.field(repr=False)
    moves: tuple[AdvisedMove, ...]
    mixed: bool = False

    @property
    def close(self) -> tuple[AdvisedMove, ...]:
        """The other moves that cannot be told apart from the best."""
        return _close(self.moves)

    def without_offers_in(self, played: Iterable[Any]) -> Self:
        """The advice without offers that were turned down, which a view does not remember.

        Pass `match.actions`.
        """
        if not self.view.offers_used[self.view.viewer]:
            return self
        made = {action for action in played if isinstance(action, Offer)}
        return attrs.evolve(self, moves=tuple(one for one in self.moves if one.action not in made))

    def reason(self, *, lang: str = "en", names: Names = None) -> str:
        """Why the best move is good, as one sentence of facts that the player can check."""
        return wording.advice_reason(self, lang, names)


def advise(view: Any, *, seed: int | None = 0, effort: float = 1) -> Advice:
    """Rank the viewer's moves, including sales and offers, by trying them in simulated games.

    It takes up to half a second, times `effort`. Four times the effort halves the margins. The
    same view, seed and effort always give the same advice.
    """
    view, effort = _read_view(view), read_effort(effort)
    rng = Random(derive_seed(read_seed(seed), "advice"))
    if view.viewer is None:
        raise InvalidArgument("advice is for a player, so it needs a seat's view")
    if view.viewer not in view.to_act:
        return Advice(view, ())
    moves = candidate_moves(view)
    if len(moves) == 1:
        return Advice(view, (AdvisedMove(moves[0], chances(view)[view.viewer], 0),))
    search = Search(view, moves, rng)
    search.race(budget(view, effort, len(moves)), precision=PRECISION)
    best = search.contenders[0]
    chance = search.chance(best)
    gaps = {move: search.gap(move, best) for move in moves if move != best}
    # A move that dropped out early may look better in its few games, but it lost the race.
    rest = [
        AdvisedMove(move, max(chance + min(gap.size, 0), 0), gap.margin)
        for move, gap in gaps.items()
    ]
    rest.sort(key=lambda move: -move.chance)
    ranked = (AdvisedMove(best, chance, rest[0].margin), *rest)
    is_sealed_bid = isinstance(engine_for(view).menu(view).picker, CardPicker)
    return Advice(view, ranked, mixed=is_sealed_bid and _should_mix(ranked))


def _close(moves: tuple[AdvisedMove, ...]) -> tuple[AdvisedMove, ...]:
    return tuple(
        move for move in moves[1:] if moves[0].chance - move.chance <= max(move.margin, PRECISION)
    )


def _should_mix(bids: tuple[AdvisedMove, ...]) -> bool:
    """There is nothing to gain by hiding a bid when the game is as good as decided either way."""
    return bool(_close(bids)) and PRECISION < bids[0].chance < 1 - PRECISION


def candidate_moves(view: Any) -> list[Any]:
    """The moves worth a search for a seat that is asked. What `HeuristicBot` would do is first."""
    engine, tactics, seat = engine_for(view), tactics_for(view), view.viewer
    answers = engine.legal_actions(view, seat)
    if view.offer is not None:
        moves = [*reversed(answers), tactics.counter(view, view.offer)]
    else:
        moves = [tactics.sale(view), sensible_answer(view)]
        moves += tactics.candidate_answers(view, answers)
        form = engine.menu(view).trade
        partners = form.partners if form and isinstance(view.phase, tactics.OFFER_PHASE) else ()
        moves += islice(tactics.offers(view, partners), 1)
        moves += tactics.candidate_proposals(view, partners)[:MOST_PROPOSALS]
    return [move for move in dict.fromkeys(moves) if move and not engine.check(view, move)]


def sensible_answer(view: Any) -> Any:
    """What `HeuristicBot` might answer to the game's own question."""
    answers = engine_for(view).legal_actions(view, view.viewer)
    return tactics_for(view).choose(view, answers, Random(0)) if len(answers) > 1 else answers[0]


def budget(view: Any, effort: float, moves: int) -> int:
    """The playouts for one search. A playout takes longer at a larger table."""
    return max(round(effort * _PLAYOUTS_BY_PLAYERS[view.players]), _FEWEST_GAMES * moves)


def read_effort(effort: Any) -> float:
    if isinstance(effort, bool) or not isinstance(effort, Real) or not 0 < effort <= MAX_EFFORT:  # type: ignore[operator]
        raise InvalidArgument(
            f"effort must be a number above 0 and at most {MAX_EFFORT:,}, not {brief(effort)}"
        )
    return float(effort)


def _read_view(view: Any) -> Any:
    engine_for(view)
    if not hasattr(view, "viewer"):
        raise InvalidArgument(
            f"{brief(view)} holds every secret; pass a view, from view(state, seat)"
        )
    return view
