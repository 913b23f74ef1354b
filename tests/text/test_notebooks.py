"""What a notebook shows for a view, a match, a report and standings."""

from xml.etree import ElementTree

import pytest

from monopol_rules import Match, arena, bid, deck_board, text
from monopol_rules.arena import Forfeit, Rating, Standings, WinShare
from monopol_rules.bots import RandomBot

LABEL = "<b>&$x$"


@pytest.mark.parametrize("engine", [bid, deck_board])
def test_a_view_is_its_picture_and_a_match_a_spectators(engine):
    match = Match(engine, 2, seed=1, names=["Åse", LABEL])
    assert match.view(1)._repr_svg_() == text.render_svg(match.view(1))
    assert match._repr_svg_() == text.render_svg(match.view(None), names=match.names)
    assert not hasattr(match.state, "_repr_svg_")


def cells(table):
    root = ElementTree.fromstring(table._repr_html_())
    return [[cell.text for cell in row] for row in root.iter("tr")], "".join(root.itertext())


def test_a_report_is_a_table():
    bots, rules = {LABEL: RandomBot, "other": RandomBot}, bid.Rules(sets_to_win=1)
    report = arena.simulate(bid, bots, games=2, seed=1, rules=rules)
    rows, words = cells(report)
    assert [row[0] for row in rows[1:]] == [LABEL, "other", "seat 0", "seat 1"]
    assert f"{rows[1][1]} ({rows[1][2]})" == str(report.by_bot[LABEL])
    assert "rounds: median" in words


def test_standings_are_a_table_with_the_forfeits_below():
    standings = Standings(
        game="bid",
        games=4,
        seed=1,
        ratings={LABEL: Rating(120, -5, 240)},
        by_bot={LABEL: WinShare(3, 4)},
        forfeits={LABEL: 1},
        first_forfeits={LABEL: Forfeit(2, "raised <Oops>")},
    )
    rows, words = cells(standings)
    assert rows[1] == [LABEL, "75.0%", "+120", "-5 to +240"]
    assert "raised <Oops>" in words
