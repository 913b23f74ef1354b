"""A picture's words stay in their boxes, and off each other, in a font far wider than Helvetica."""

import pytest

from monopol_rules import bid, deck_board
from monopol_rules.text import render_svg
from tests.text.helpers import LANGS, seen, states
from tests.web.helpers import chromium

pytestmark = pytest.mark.browser

NAMES = ["Åse", "Bjørn Olav", "Kari Nordmann Hansen-Olsen", "WILHELMINA", "Magnus <b>&", "Per"]
# DejaVu Sans is what a Linux machine without Liberation falls back to.
PAGE = "<style>svg {{ font-family: 'DejaVu Sans', Verdana; max-width: none !important }}</style>{}"
MISFITS = """() => [...document.querySelectorAll("svg")].flatMap((picture) => {
    const found = [], boxes = [];
    const holds = (b, { x, y }) => b.left < x && x < b.right && b.top < y && y < b.bottom;
    let texts = [];
    for (const shape of picture.querySelectorAll("rect, text")) {
        const { left, right, top, bottom } = shape.getBoundingClientRect();
        if (shape.tagName === "rect") {
            boxes.push({ left, right, top, bottom });
            texts = texts.filter((text) => !holds(boxes.at(-1), text));  // A card laid on top.
            continue;
        }
        const words = shape.textContent, x = (left + right) / 2, y = (top + bottom) / 2;
        const box = boxes.findLast((b) => holds(b, { x, y }));
        if (left < box.left - 1 || right > box.right + 1) found.push(`${words} leaves its box`);
        for (const other of texts) {
            if (Math.abs(other.y - y) < 4 && other.left < right - 1 && left < other.right - 1) {
                found.push(`${words} runs into ${other.words}`);
            }
        }
        texts.push({ words, left, right, x, y });
    }
    return found;
})"""


@pytest.fixture(scope="module")
def page():
    with chromium() as browser:
        yield browser.new_page()


@pytest.mark.parametrize(
    "layout", [{}, {"narrow": True}, {"size": (312, 330)}, {"size": (560, 380)}], ids=str
)
@pytest.mark.parametrize("engine", [bid, deck_board], ids=lambda engine: engine.name)
def test_words_fit_in_a_wide_font(page, engine, layout):
    pictures = [
        render_svg(seen(state), lang=lang, names=NAMES, **layout)
        for state in states(engine, 2)
        for lang in LANGS
    ]
    page.set_content(PAGE.format("".join(pictures)))
    assert sorted(set(page.evaluate(MISFITS))) == []
