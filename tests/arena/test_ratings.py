import math
import random
from itertools import pairwise

import pytest
from scipy.optimize import brentq

from monopol_rules.arena.ratings import fit


def duels(one, other, wins, losses):
    return [([one], [one, other])] * wins + [([other], [one, other])] * losses


def played(true, players, games, chooser):
    tables = [chooser.sample(range(len(true)), players) for _ in range(games)]
    return [(chooser.choices(t, [10 ** (true[bot] / 400) for bot in t]), t) for t in tables]


def test_400_points_are_ten_times_the_wins_and_shared_wins_pull_ratings_together():
    lopsided = [([0], [0, 1])] * 1_000 + [([1], [0, 1])] * 100
    (first, *_), (second, *_) = fit(2, lopsided)
    assert first - second == pytest.approx(400, abs=1)
    (first, *_), (second, *_) = fit(2, lopsided + [([0, 1], [0, 1])] * 1_600)
    assert first - second == pytest.approx(400 * math.log10(2), abs=1)


def test_a_ladder_in_which_the_better_bot_always_wins_is_rated_in_order():
    games = [([a], [a, b]) for a in range(12) for b in range(a + 1, 12)]
    ratings = [rating for rating, _, _ in fit(12, games)]
    assert ratings == sorted(ratings, reverse=True)


def test_ten_wins_of_ten_exclude_zero():
    (_, low, _), (_, _, high) = fit(2, duels(0, 1, 10, 0))
    assert high < 0 < low


def test_each_further_win_of_twenty_raises_the_rating_and_both_ends():
    rows = [fit(2, duels(0, 1, wins, 20 - wins))[0] for wins in range(21)]
    assert all(a < b for column in zip(*rows, strict=True) for a, b in pairwise(column))


@pytest.mark.parametrize("seed", range(15))
def test_a_win_in_place_of_a_loss_never_lowers_an_interval(seed):
    chooser = random.Random(seed)
    true = [chooser.gauss(0, chooser.choice([100, 1_000])) for _ in range(chooser.randint(3, 5))]
    games = played(true, chooser.randint(2, 3), chooser.choice([6, 20, 100]), chooser)
    (winners, table), *rest = games
    bot = next(each for each in table if each not in winners)
    before, after = fit(len(true), games)[bot], fit(len(true), [([bot], table), *rest])[bot]
    assert all(old <= new + 0.1 for old, new in zip(before, after, strict=True))


@pytest.mark.parametrize("third", [(500, 0), (499, 1), (0, 500)])
def test_a_winless_or_unbeaten_third_bot_does_not_hide_the_gap_between_two_others(third):
    games = duels(0, 1, 700, 300) + duels(0, 2, *third) + duels(1, 2, *third)
    (first, low, _), (second, _, high), _ = fit(3, games)
    assert first - second == pytest.approx(400 * math.log10(7 / 3), abs=2)
    assert low - high > 100


@pytest.mark.parametrize(
    ("true", "players", "games", "most"),
    [
        ([300, 100, 0, -150, -250], 3, 150, 0.98),
        ([100, -50, -1_200], 2, 300, 0.99),  # A bot that seldom wins at all is seldom missed.
    ],
)
def test_about_95_in_100_intervals_hold_the_true_rating(true, players, games, most):
    def surplus(rating):
        return sum(1 / (1 + 10 ** ((each - rating) / 400)) - 0.5 for each in true)

    middle, chooser, inside = brentq(surplus, min(true), max(true)), random.Random(0), []
    while len(inside) < 250:
        fitted = fit(len(true), played(true, players, games, chooser))
        inside += [low < r - middle < high for r, (_, low, high) in zip(true, fitted, strict=True)]
    assert 0.92 < sum(inside) / len(inside) < most


def test_the_exact_coverage_for_two_bots_over_all_gaps():
    intervals = [fit(2, duels(0, 1, wins, 30 - wins))[0][1:] for wins in range(31)]
    covered = []
    for true in range(0, 600, 5):
        chance = 1 / (1 + 10 ** (-2 * true / 400))
        held = [wins for wins, (low, high) in enumerate(intervals) if low < true < high]
        covered.append(sum(math.comb(30, w) * chance**w * (1 - chance) ** (30 - w) for w in held))
    assert 0.94 < sum(covered) / len(covered) < 0.97
    assert min(covered) > 0.85
