"""A review as text, as a graph and as a page. The figures are made up, so that they are known."""

import re
from xml.etree import ElementTree

import attrs
import pytest

from monopol_rules import bid, text
from monopol_rules import deck_board as db
from monopol_rules.analysis import Mistake, Review
from monopol_rules.analysis.display import as_html, as_text, graph
from monopol_rules.bid import Color
from monopol_rules.text.printing import columns
from tests.text.helpers import LANGS, after, bid_table, seen
from tests.web.helpers import chromium

NAMES = ("Åse", "<script>&\x1b[2J", "Kari Nordmann Hansen-Olsen")
KEPT_WILD = Mistake(
    0, 1, bid.StartAuction(0), bid.PlayWild(0, Color.PINK), 0.25, 0.04, seen(bid_table())
)
RESIGNED = Mistake(1, 0, bid.Resign(1), None, 0.3, 0.05, seen(bid_table(), 1))
REVIEW = Review(
    chances=((0.5, 0.25, 0.25), (0.75, 0.25, 0), (0, 0, 1)),
    rounds=(1, 2, 2),
    mistakes=(KEPT_WILD,),
    lost=(0.25, 0, 0),
    luck=(0.1, -0.3, 0.2),
    view=seen(after(bid_table(), bid.CallTime()), None),
    names=NAMES,
    judged=True,
    earlier=None,
)
CORRECTED = attrs.evolve(REVIEW, earlier=attrs.evolve(REVIEW, mistakes=(RESIGNED,)))


def shapes(review, tag):
    return list(ElementTree.fromstring(graph(review, "en")).iterfind(f".//{{*}}{tag}"))


def test_the_text_has_the_chances_the_luck_and_the_mistakes():
    words = " ".join(str(REVIEW).split())
    assert "The most complete sets win" in words
    assert "Round 1 2 End Åse 50% 75% 0%" in words
    assert "Åse +10.0 −25.0" in words
    assert words.endswith(
        "1. Åse, round 1: lost 25.0 points (±4.0) You are the host: play an action card, or "
        "start the auction. You played: Start the auction "
        "Better: Play Wild! on pink Unless it is noped, it completes your pink set."
    )
    assert "Åse +10,0 −25,0" in " ".join(as_text(REVIEW, "nb").split())


@pytest.mark.parametrize("lang", LANGS)
def test_a_long_game_at_a_full_table_fits_the_terminal(lang):
    review = attrs.evolve(
        REVIEW,
        chances=((1, 0, 0, 0, 0, 0),) * 5000,
        rounds=tuple(range(1, 5001)),
        lost=(0,) * 6,
        luck=(0,) * 6,
        view=db.view(db.new_game(6), None),
        names=("W" * 40, *NAMES[:2], "A", "B", "C"),
    )
    assert max(map(columns, as_text(review, lang).splitlines())) <= 80
    assert len(graph(review, lang)) < 80_000


def test_a_mistake_is_marked_on_its_players_line():
    line = next(path for path in shapes(REVIEW, "path") if "L" in path.get("d"))
    points = [tuple(map(float, point.split())) for point in line.get("d")[1:].split("L")]
    (_, half), (x, y), (_, nothing) = points
    assert nothing - y == pytest.approx(1.5 * (nothing - half))
    dot = shapes(REVIEW, "circle")[0]
    assert (float(dot.get("cx")), float(dot.get("cy"))) == (x, y)
    assert dot.get("fill") == line.get("stroke")


def test_the_play_before_a_correction_is_shown_too():
    words = as_text(CORRECTED, "en")
    assert words.index("Better: Do nothing") < words.index("2. Åse, round 1")
    assert {"1", "2", "correction"} <= {one.text for one in shapes(CORRECTED, "text")}
    first, second = (float(dot.get("cx")) for dot in shapes(CORRECTED, "circle")[:2])
    assert first < second


def test_a_game_with_secrets_shows_only_the_chances():
    facts = {"chances": REVIEW.chances[:1], "rounds": (1,), "view": seen(bid_table(), None)}
    review = attrs.evolve(REVIEW, judged=False, mistakes=(), **facts)
    for shown in as_text(review, "en"), as_html(review, "en", page=True):
        assert "as a spectator sees them" in " ".join(shown.split())
        assert "Luck and play" not in shown


def test_the_page_stands_alone_and_names_stay_text():
    page = as_html(CORRECTED, "nb", page=True)
    assert text.render_svg(KEPT_WILD.view, lang="nb", names=NAMES, narrow=True) in page
    assert graph(CORRECTED, "nb") in page
    assert re.findall(r'(?:src|href)="(.*?)"', page) == ["data:,"]
    for shown in page, REVIEW._repr_html_():
        assert "&lt;script&gt;" in shown and "<script" not in shown
    assert "\x1b" not in page + str(REVIEW)
    assert graph(REVIEW, "en") in REVIEW._repr_html_() and "<style" not in REVIEW._repr_html_()


@pytest.mark.browser
def test_the_page_fits_a_phone():
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 320, "height": 640})
        for lang in LANGS:
            page.set_content(as_html(CORRECTED, lang, page=True))
            assert page.evaluate("document.documentElement.scrollWidth") == 320
