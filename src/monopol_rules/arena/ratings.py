"""Ratings by Luce's model: a bot's chance to win is its share of the strength at its table.

A `level` is the logarithm of a strength.
"""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import Any, Final

from monopol_rules.arena.report import Z_95
from monopol_rules.core.errors import needs_extra

with needs_extra("tournament", "A tournament"):
    import numpy as np
    from scipy import optimize  # type: ignore[import-untyped]

_ELO_POINTS: Final = 400 / math.log(10)
# Each bot starts with this fraction of a win and of a loss, against the whole field. Without it, a
# bot that never wins has no finite rating.
_PRIOR: Final = 0.1


def fit(
    bots: int, games: Iterable[tuple[Sequence[int], Sequence[int]]]
) -> list[tuple[float, float, float]]:
    """Each bot's likeliest rating and its 95% interval, from each game's winners and table."""
    region = _LikelyLevels(_Results(bots, games))
    return [
        (region.rating(bot), region.furthest(bot, -1), region.furthest(bot, 1))
        for bot in range(bots)
    ]


class _Results:
    """The wins of each bot, and how often each table was played."""

    def __init__(self, bots: int, games: Iterable[tuple[Sequence[int], Sequence[int]]]) -> None:
        self.bots = bots
        self._wins = np.full(bots, _PRIOR)
        played = Counter[tuple[int, ...]]()
        for winners, table in games:
            if winners:
                self._wins[list(winners)] += 1 / len(winners)
                played[tuple(sorted(table))] += 1
        duels = list(combinations(range(bots), 2))
        seats = max(map(len, played), default=2)
        # A row for each seat, and a column for each table. The number `bots` is an empty seat.
        padded = [table + (bots,) * (seats - len(table)) for table in (*played, *duels)]
        self._tables = np.array(padded).T.copy()
        self._counts = np.array([*played.values(), *[2 * _PRIOR / (bots - 1)] * len(duels)])

    def misfit(self, levels: Any) -> tuple[float, Any]:
        """The negative logarithm of the likelihood, and its slope."""
        chances, table_levels = self._chances(levels)
        expected = np.bincount(self._tables.ravel(), (self._counts * chances).ravel())
        misfit = self._counts @ table_levels - self._wins @ levels
        return misfit, expected[: self.bots] - self._wins

    def curvature(self, levels: Any) -> Any:
        chances, _ = self._chances(levels)
        together = np.zeros((self.bots + 1, self.bots + 1))
        products = self._counts * chances[:, None] * chances
        np.add.at(together, (self._tables[:, None], self._tables), products)
        # Only differences in level matter. The added 1 makes the matrix invertible.
        return (np.diag(together.sum(axis=1)) - together)[:-1, :-1] + 1

    def _chances(self, levels: Any) -> tuple[Any, Any]:
        seated = np.append(levels, -np.inf)[self._tables]
        best = seated.max(axis=0)
        strengths = np.exp(seated - best)
        total = strengths.sum(axis=0)
        return strengths / total, best + np.log(total)


class _LikelyLevels:
    """The levels that a likelihood-ratio test at 95% does not reject.

    The range of a rating over this region is its profile likelihood interval. An interval from the
    curvature alone would be symmetric, which is wrong for a bot that nearly always wins or loses.

    A `point` is an offset from the likeliest levels. It is scaled so that the region is roughly a
    ball, which is quick to search.
    """

    def __init__(self, results: _Results) -> None:
        self._results = results
        best = optimize.minimize(
            results.misfit,
            np.zeros(results.bots),
            jac=True,
            hess=results.curvature,
            method="trust-exact",
            options={"gtol": 1e-6},
        )
        self._likeliest, self._most_misfit = best.x, best.fun + Z_95**2 / 2
        self._units = np.linalg.inv(np.linalg.cholesky(results.curvature(best.x))).T

    def rating(self, bot: int) -> float:
        return _ELO_POINTS * _lead(self._likeliest, bot)[0]

    def furthest(self, bot: int, side: int) -> float:
        """The bot's lowest rating in the region if `side` is -1, and its highest if it is 1."""

        def shortfall(point: Any) -> tuple[float, Any]:
            lead, slope = _lead(self._levels(point), bot)
            return -side * lead, -side * slope @ self._units

        slope = shortfall(np.zeros(self._results.bots))[1]
        start, scale = self._edge(-slope), np.linalg.norm(slope)
        found = optimize.minimize(
            lambda point: tuple(each / scale for each in shortfall(point)),
            start,
            jac=True,
            method="SLSQP",
            constraints={"type": "ineq", "fun": self._room, "jac": self._room_slope},
        )
        return -side * _ELO_POINTS * min(shortfall(p)[0] for p in (start, self._edge(found.x)))

    def _levels(self, point: Any) -> Any:
        return self._likeliest + self._units @ point

    def _room(self, point: Any) -> float:
        """Above 0 inside the region."""
        return float(self._most_misfit - self._results.misfit(self._levels(point))[0])

    def _room_slope(self, point: Any) -> Any:
        return -self._results.misfit(self._levels(point))[1] @ self._units

    def _edge(self, direction: Any) -> Any:
        point = Z_95 * direction / np.linalg.norm(direction)
        while self._room(point) > 0:
            point *= 2
        return point * optimize.brentq(lambda part: self._room(part * point), 0, 1, xtol=1e-6)


def _lead(levels: Any, bot: int) -> tuple[float, Any]:
    """How far `bot` is above the level that wins half of its duels with the field, and the slope.

    The field's average would not do. A bot that never wins may be any distance below the rest, so
    the average, and every rating that is measured from it, would be just as uncertain.
    """
    middle = optimize.brentq(_surplus, levels.min() - 1, levels.max() + 1, (levels,), maxiter=500)
    distances = np.abs(levels - middle)
    pull = np.exp(distances.min() - distances) / (1 + np.exp(-distances)) ** 2
    slope = -pull / pull.sum()
    slope[bot] += 1
    return float(levels[bot] - middle), slope


def _surplus(level: float, levels: Any) -> Any:
    """Expected wins minus losses in one duel with each bot, summed without losing tiny terms."""
    sides, odds = np.sign(level - levels), np.exp(-np.abs(level - levels))
    return sides.sum() - 2 * sides @ (odds / (1 + odds))
