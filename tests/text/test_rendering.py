"""The table as text and as a picture: it fits, it shows the facts, and names stay text."""

import re
import runpy
import unicodedata
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from monopol_rules import InvalidArgument, bid
from monopol_rules import deck_board as db
from monopol_rules.bid import Card, Color
from monopol_rules.deck_board import Lot
from monopol_rules.text import describe, render, render_svg, safe_name
from tests.text.helpers import LANGS, NAMES, after, bid_table, deck_table, seen, states

ROOT = Path(__file__).parents[2]
SVG = "{http://www.w3.org/2000/svg}"
SHAPES = {SVG + tag for tag in ("svg", "title", "desc", "g", "rect", "circle", "path", "text")}
LONG_NAMES = ["W" * 60, "Ｗ" * 61, "小明" * 30, "😀" * 40, "Åse Marie " * 9, "❤\ufe0f" * 30]
PADLOCK = "M-3.5-1v-3a3.5"
BUILT = deck_table(houses={14: 6, 15: 6}, positions=[14, 14, 11], insurance={1: 2})


def words_in(picture):
    return [element.text for element in ElementTree.fromstring(picture).iter(f"{SVG}text")]


def assert_only_shapes(picture):
    for element in ElementTree.fromstring(picture).iter():
        assert element.tag in SHAPES
        assert not any(name.startswith(("on", "href", "id")) for name in element.attrib)


def test_the_deck_board_screen():
    assert render(seen(BUILT), names=NAMES).splitlines() == [
        "┌────────┬────────┬────────┬────────┬────────┬────────┬────────┬────────┐",
        "│START → │A♠  K   │A♥      │2♠  B   │2♥      │3♠      │3♥      │4♠      │",
        "│        │        │        │        │        │        │        │        │",
        "├────────┼────────┴────────┴────────┴────────┴────────┴────────┼────────┤",
        "│10♥     │                                                     │4♥      │",
        "│        │  Deck-board Monopol · Round 1                       │        │",
        "├────────┤  A fortune of 50 wins                               ├────────┤",
        "│10♠     │                                                     │5♠      │",
        "│        │                                                     │        │",
        "├────────┤                                                     ├────────┤",
        "│9♥  Å   │  K+2: owner and houses   (K): stands here           │5♥      │",
        "│        │                                                     │        │",
        "├────────┼────────┬────────┬────────┬────────┬────────┬────────┼────────┤",
        "│9♠      │8♥      │8♠      │7♥  K+6 │7♠  K+6 │6♥      │6♠      │← JOKER │",
        "│        │        │        │        │(KÅ)    │        │        │(B)     │",
        "└────────┴────────┴────────┴────────┴────────┴────────┴────────┴────────┘",
        "",
        "> K  Kari (you, your turn): 8 coins, fortune 17, owns A♠, 7♠, 7♥",
        "  Å  Åse Marie: 8 coins, fortune 11, 2 insurance certificates, owns 9♥",
        "  B  Bjørn: 8 coins, fortune 9, owns 2♠",
        "",
        "Your turn: roll the dice.",
    ]


def test_the_bid_screen():
    state = after(bid_table(on_auction=Color.RED), bid.PlaceBid(0, [5, 2]))
    assert render(seen(state), lang="nb", names=NAMES).splitlines() == [
        "Monopol Bid · Runde 1 · Førstemann til 3 komplette sett vinner",
        "",
        "  Kari (du, vert): 8 kort, 0/3 sett, har bydd",
        "      rosa 2/3, grønn 1/3",
        "> Åse Marie: 2 kort, 0/3 sett",
        "      lyseblå 1/3, rød 2/3 (1 Wild)",
        "> Bjørn: 1 kort, 1/3 sett",
        "      [brun 2/2 låst], rød 1/3, mørkeblå 1/2",
        "",
        "Trekkbunke 70 · Kastebunke 0 · Eiendomsbunke 18",
        "På auksjon: rød",
        "",
        "Dine pengekort: 1, 2, 2, 5",
        "Dine handlingskort: Steal!, +2, Wild!, Nope!",
        "Ditt hemmelige bud: 5 + 2",
        "",
        "Venter på at Åse Marie og Bjørn skal by på en rød eiendom.",
    ]


@pytest.mark.parametrize("engine", [bid, db])
@pytest.mark.parametrize("lang", LANGS)
def test_every_phase_fits_80_columns_and_ends_with_its_question(engine, lang):
    for index, state in enumerate(states(engine, 3)):
        view = seen(state, (0, 1, None)[index % 3])
        screen = render(view, lang=lang, names=LONG_NAMES)
        assert max(map(cell_len, screen.splitlines())) <= 80, screen
        assert " ".join(screen.split()).endswith(describe(view, lang=lang, names=LONG_NAMES))


def test_the_fullest_tables_fit_and_lose_nothing():
    rich = db.position(
        6,
        coins={0: 10**6},
        owners=dict.fromkeys(Lot, 0),
        houses={lot: lot.max_houses for lot in Lot},
        insurance={0: 12},
        rules=db.Rules(target_fortune=None),
    )
    hoard = bid.position(
        5,
        hands={0: [1, 2, 3, 4, 5] * 10 + [Card.NOPE] * 8},
        sets={0: dict.fromkeys(Color, 1)},
        under_pile=[color for color in Color for _ in range(bid.Rules().set_sizes[color] - 1)],
    )
    for state in rich, hoard:
        for lang in LANGS:
            screen = render(seen(state), lang=lang, names=NAMES)
            assert max(map(cell_len, screen.splitlines())) <= 80 and "…" not in screen
            assert_only_shapes(render_svg(seen(state), lang=lang, narrow=lang == "nb"))
    assert words_in(render_svg(seen(hoard))).count("×10") == 5


@pytest.mark.parametrize("narrow", [False, True])
@pytest.mark.parametrize("engine", [bid, db])
def test_every_phase_has_a_picture_that_is_described_for_a_screen_reader(engine, narrow):
    for index, state in enumerate(states(engine, 1)):
        view, lang = seen(state, (0, 1, None)[index % 3]), LANGS[index % 2]
        picture = render_svg(view, lang=lang, names=NAMES, narrow=narrow)
        assert_only_shapes(picture)
        description = ElementTree.fromstring(picture).find(f"{SVG}desc").text
        assert description.startswith(describe(view, lang=lang, names=NAMES))


@pytest.mark.parametrize("narrow", [False, True])
def test_the_board_is_a_rectangle_with_the_jokers_at_opposite_corners(narrow):
    cards, picture = {}, ElementTree.fromstring(render_svg(seen(BUILT), narrow=narrow))
    for group in picture.findall(f"{SVG}g")[:22]:
        x, y = map(float, group.get("transform").removeprefix("translate(")[:-1].split())
        cards[x, y] = group.find(f".//{SVG}text").text
    ranks = [rank for rank in ("A", *map(str, range(2, 11))) for _ in "♠♥"]
    start, chance = "START →", "← JOKER"
    assert list(cards.values()) == [start, *ranks[:10], chance, *ranks[10:]]
    (left, top), (right, bottom) = min(cards), max(cards)
    assert (cards[left, top], cards[right, bottom]) == (start, chance)
    assert all(x in (left, right) or y in (top, bottom) for x, y in cards)


def test_nothing_is_shown_by_color_alone():
    board = words_in(render_svg(seen(BUILT), names=NAMES))
    assert board.count("Kari") == 3 + 1  # Her lots, and her plate.
    assert board.count("K") == 2  # Her token, on the board and on her plate.
    assert board.count("6") == 2 + 2  # The sixes, and the houses on each of the sevens.
    picture = render_svg(seen(bid_table()), names=NAMES)
    assert [words_in(picture).count(word) for word in ("Red", "Brown", "W")] == [2, 1, 1]
    assert picture.count(PADLOCK) == 1


@pytest.mark.parametrize("state", [BUILT, bid_table()], ids=["deck_board", "bid"])
def test_the_narrow_picture_leaves_the_question_to_the_page(state):
    wide, narrow = (render_svg(seen(state), names=NAMES, narrow=it) for it in (False, True))
    assert ElementTree.fromstring(narrow).get("width") == "480"
    assert describe(seen(state)) in set(words_in(wide)) - set(words_in(narrow))
    assert set(NAMES[:3]) <= set(words_in(narrow))


def test_the_narrow_picture_has_the_hand_above_the_players():
    words = words_in(render_svg(seen(bid_table()), names=NAMES, narrow=True))
    assert words.index("Your hand") < words.index("Kari")


def pieces_in(picture):
    groups = ElementTree.fromstring(picture).iter(f"{SVG}g")
    return {group.get("data-piece"): group.attrib for group in groups if group.get("data-piece")}


@pytest.mark.parametrize("size", [(312, 330), (560, 380), (1900, 1000), (1, 1), (10_000, 3)])
@pytest.mark.parametrize("engine", [bid, db])
def test_a_picture_fills_the_box_that_it_is_given_and_has_no_hand(engine, size):
    for state in states(engine, 1):
        picture = render_svg(seen(state), size=size)
        assert_only_shapes(picture)
        root = ElementTree.fromstring(picture)
        assert (float(root.get("width")), float(root.get("height"))) == size
        assert "Your hand" not in words_in(picture)
        assert not re.search(r'(width|height|size)="-|scale\(-', picture)


@pytest.mark.parametrize("size", [(0, 5), (5, 10_001), (5.5, 5), (5,), "55", 5, (True, True)])
def test_a_size_is_two_whole_numbers_of_pixels(size):
    with pytest.raises(InvalidArgument, match="size must be a width and a height"):
        render_svg(seen(BUILT), size=size)


@pytest.mark.parametrize("layout", [{}, {"narrow": True}, {"size": (320, 400)}], ids=str)
def test_a_page_can_tell_the_pieces_apart(layout):
    board = pieces_in(render_svg(seen(BUILT), names=NAMES, **layout))
    assert list(board) == [*(f"square-{n}" for n in range(22)), "seat-0", "seat-1", "seat-2"]
    assert board["square-14"]["data-name"] == "7♠ · Kari · 6 houses · rent 7"
    assert board["square-14"]["data-explain"].startswith("7♠ costs 2 coins")
    table = pieces_in(render_svg(seen(bid_table()), names=NAMES, **layout))
    assert table["set-1-RED"]["data-name"] == "Åse Marie · red 2/3 (1 Wild)"
    assert table["locked-2-0"]["data-name"] == "Bjørn · brown 2/2 locked"


def test_only_the_viewers_hand_is_drawn():
    assert "Steal!" in words_in(render_svg(seen(bid_table(), 0)))
    for viewer in 1, None:
        for draw in render, render_svg:
            assert "Steal!" not in draw(seen(bid_table(), viewer))


def test_a_picture_shows_itself_in_a_notebook():
    picture = render_svg(seen(BUILT))
    assert isinstance(picture, str) and picture._repr_svg_() == picture


def test_the_readmes_pictures_are_up_to_date():
    for name, picture in runpy.run_path(str(ROOT / "tools/pictures.py"))["pictures"]().items():
        saved = (ROOT / "docs/images" / name).read_text(encoding="utf-8")
        assert saved == picture, "run tools/pictures.py"


@pytest.mark.parametrize("name", ["<script>x()</script>", '"/><a href="x">', "&amp; ]]>", "{seat}"])
def test_markup_in_a_name_stays_text(name):
    for state in BUILT, bid_table():
        picture = render_svg(seen(state, 1), names=[name])
        assert_only_shapes(picture)
        assert name in ElementTree.fromstring(picture).find(f"{SVG}desc").text
        assert name in render(seen(state), names=[name])
    assert name in describe(db.check(BUILT, db.SellLot(0, Lot.HEARTS_TEN)), names=[name])


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("\x1b[2JÅse\x07", "[2JÅse"),
        ("Åse\r\nKari\u2028wins", "Åse Kari wins"),
        ("\u202eesÅ\u2066", "esÅ"),
        ("A\u030ase", "Åse"),
        ("\u3164\u200b ", ""),
        ("x" + "\u0489" * 99, "x" + "\u0489" * 4),
        ("👩\u200d🚀", "👩\u200d🚀"),
        ("x" * 10**6, "x" * 23 + "…"),
    ],
    ids=lambda text: ascii(text[:12]),
)
def test_safe_name(name, shown):
    assert safe_name(name) == shown
    assert describe(bid.Allowed(0), names=[name]) == f"{shown or 'Player 0'} allows it."


@pytest.mark.parametrize("name", ["the bank", "Banken", "you", "Player 1"])
def test_a_name_cannot_pass_for_somebody_else(name):
    assert describe(bid.Allowed(0), names=[name]) == f"{name} #0 allows it."


@given(st.lists(st.text(st.characters(exclude_categories=()), max_size=40), max_size=3))
def test_any_names_give_a_clean_screen_and_picture(names):
    for state in BUILT, bid_table(on_auction=Color.RED):
        view = seen(state, None)
        screen = render(view, names=names)
        assert max(map(cell_len, screen.splitlines())) <= 80
        hidden = {char for char in screen if unicodedata.category(char) in ("Cc", "Cf", "Cs")}
        assert hidden <= set("\n\u200c\u200d")
        assert_only_shapes(render_svg(view, names=names).encode())
