"""Pearson's chi-squared test, for counts that come from fixed seeds."""

from collections import Counter
from math import sqrt


def misfit(samples, weights):
    """How far the samples are from the odds in `weights`, in standard deviations."""
    seen, total = Counter(samples), sum(weights.values())
    assert seen.keys() <= weights.keys()
    expected = {value: seen.total() * weight / total for value, weight in weights.items()}
    assert min(expected.values()) >= 5, "too few samples for this test"
    squares = sum((seen[value] - count) ** 2 / count for value, count in expected.items())
    # Wilson and Hilferty: the cube root of chi-squared is close to normal.
    freedom = len(expected) - 1
    variance = 2 / (9 * freedom)
    return ((squares / freedom) ** (1 / 3) - (1 - variance)) / sqrt(variance)


def fits(samples, weights):
    """Fair samples fail about one time in a thousand. Counts that are too even fail too."""
    return abs(misfit(samples, weights)) < 3.3
