"""The arithmetic that both games' tactics use: chances to win, and shares of a trade's gain."""

from collections.abc import Sequence
from math import exp
from operator import mul
from typing import Final

FAIR_SHARE: Final = 0.5
LEAST_SHARE: Final = 0.35
CLOSE_SHARE: Final = 0.2
"""An offer that gives a bot this much is worth a counter-offer."""


def strengths(features: Sequence[Sequence[float]], weights: Sequence[float]) -> list[float]:
    """For each seat, the weighted sum of its features."""
    return [float(sum(map(mul, own, weights))) for own in features]


def chances(by_seat: Sequence[float], playing: Sequence[int]) -> list[float]:
    """Each seat's chance to win: the softmax of the strengths of the seats that are `playing`."""
    best, odds = max([by_seat[seat] for seat in playing]), [0.0] * len(by_seat)
    for seat in playing:
        odds[seat] = exp(by_seat[seat] - best)
    total = sum(odds)
    return [own / total for own in odds]


def share_of_gain(own: float, theirs: float, threat: float, trifle: float) -> float:
    """One side's share of the total gain from a trade, from 0 to 1.

    The other side's gain is scaled up if its `threat` is above a half. It also counts as at least
    `trifle`, so that a bot cannot be exploited through many small trades.
    """
    return own / (own + max(theirs * max(2 * threat, 1), trifle)) if own > 0 else 0
