import json
import pickle

import pytest

from monopol_rules import Ending, InvalidArgument, bid
from monopol_rules.arena import Lengths, Report, WinShare, simulate
from monopol_rules.bots import RandomBot
from tests.arena.helpers import SHORT_BID

REPORT = Report(
    game="bid",
    games=100,
    seed=2**100,
    by_bot={"Careful": WinShare(90, 100), "Bold\x1b[2J": WinShare(10, 100)},
    by_seat=(WinShare(50, 100), WinShare(50, 100)),
    rounds=Lengths({5: 50, 7: 40, 30: 10}),
    endings={Ending.THREE_SETS: 97, Ending.TIME: 3},
    actions=4_000,
)


@pytest.mark.parametrize(
    ("wins", "games", "low", "high"),
    # As scipy.stats.binomtest(wins, games).proportion_ci(method="wilson") gives them.
    [(81, 263, 0.2553, 0.3662), (15, 148, 0.0624, 0.1605), (0, 20, 0, 0.1611), (29, 29, 0.883, 1)],
)
def test_the_interval_is_wilsons(wins, games, low, high):
    won = WinShare(wins, games)
    assert (won.low, won.high) == pytest.approx((low, high), abs=5e-5)
    assert 0 <= won.low <= won.share <= won.high <= 1


def test_lengths():
    rounds = REPORT.rounds
    assert (rounds.shortest, rounds.median, rounds.mean, rounds.longest) == (5, 5, 8.3, 30)
    assert [rounds.percentile(p) for p in (0, 50, 51, 90, 91, 100)] == [5, 5, 7, 7, 30, 30]
    for bad in (0.9, 101, -1, None):
        with pytest.raises(InvalidArgument, match="percent"):
            rounds.percentile(bad)


def test_the_printed_report():
    assert str(REPORT).splitlines() == [
        f"bid: 100 games, seed {2**100}",
        "",
        "                 wins  95% interval",
        "Careful         90.0%  82.6% to 94.5%",
        "'Bold\\x1b[2J'   10.0%   5.5% to 17.4%",
        "",
        "seat 0          50.0%  40.4% to 59.6%",
        "seat 1          50.0%  40.4% to 59.6%",
        "",
        "rounds: median 5, mean 8.3, from 5 to 30",
        "endings: three_sets 97.0%, time 3.0%",
    ]
    assert str(REPORT.by_seat[0]) == "50.0% (40.4% to 59.6%)"


def test_the_report_as_json():
    data = json.loads(json.dumps(REPORT.to_dict()))
    assert data == REPORT.to_dict()
    assert data["seed"] == str(2**100)
    assert data["by_bot"][0]["bot"] == "Careful" and data["by_bot"][0]["share"] == 0.9
    assert data["rounds"]["counts"] == {"5": 50, "7": 40, "30": 10}
    assert data["endings"] == {"three_sets": 97, "time": 3}


def test_a_report_pickles_and_hashes():
    report = simulate(bid, [RandomBot] * 2, games=2, seed=1, rules=SHORT_BID)
    assert {pickle.loads(pickle.dumps(report))} == {report}
