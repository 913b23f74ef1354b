"""`describe(..., you=seat)` speaks to that player."""

import re

import pytest

from monopol_rules import InvalidArgument, bid, deck_board, text
from monopol_rules.bid import Card, Color
from monopol_rules.deck_board import Debt, Reason
from tests.text.helpers import LANGS, NAMES, after, bid_table, deck_table, seen, steps

RENT = Debt(0, 1, 4, Reason.RENT)


@pytest.mark.parametrize(
    ("subject", "you", "english", "norwegian"),
    [
        (bid.Resigned(0), 0, "You resign.", "Du gir deg."),
        (bid.Resigned(0), 1, "Kari resigns.", "Kari gir seg."),
        (
            deck_board.WentBankrupt(0, RENT),
            0,
            "You cannot pay Åse Marie 4 coins in rent, and are bankrupt.",
            "Du kan ikke betale Åse Marie 4 mynter i leie og er konkurs.",
        ),
        (
            deck_board.WentBankrupt(0, RENT),
            1,
            "Kari cannot pay you 4 coins in rent, and is bankrupt.",
            "Kari kan ikke betale deg 4 mynter i leie og er konkurs.",
        ),
        (
            bid.TradeLapsed(0, 1),
            1,
            "Kari's offer to you lapses.",
            "Tilbudet fra Kari til deg faller bort.",
        ),
        (
            bid.BidsTied((0, 1), 3),
            1,
            "You and Kari are tied at 3, and bid again.",
            "Du og Kari står likt med 3 og byr på nytt.",
        ),
        (
            bid.WildLaid(0, Color.RED),
            0,
            "You lay a Wild on your red set.",
            "Du legger et Wild-kort på det røde settet ditt.",
        ),
        (
            deck_board.check(deck_table(coins=[1, 8, 8]), deck_board.Roll(1)),
            1,
            "The game is not waiting for you now.",
            "Spillet venter ikke på deg nå.",
        ),
    ],
)
def test_a_sentence_speaks_to_its_player(subject, you, english, norwegian):
    said = [text.describe(subject, lang=lang, names=NAMES, you=you) for lang in LANGS]
    assert said == [english, norwegian]


@pytest.mark.parametrize("lang", LANGS)
@pytest.mark.parametrize("engine", [bid, deck_board])
def test_nothing_that_happens_names_the_player_or_has_a_third_persons_verb(engine, lang):
    subjects = {one for _, _, state, events in steps(engine) for one in (seen(state), *events)}
    for subject in subjects:
        said = text.describe(subject, lang=lang, names=NAMES, you=0)
        assert "Kari" not in said
        assert not re.search(r"(^|\. )[a-zæøå]", said)
        assert not re.search(r"(^|[:.] |and )[Yy]ou (?!pass\b)\w+s\b|you's|(til|fra) du\b", said)


def test_a_language_without_the_sentence_keeps_its_own_and_the_name(tmp_path):
    (tmp_path / "de.po").write_text('msgid "{who} resigns"\nmsgstr "{who} gibt auf"\n')
    text.add_language("de", tmp_path / "de.po")
    assert text.describe(bid.Resigned(0), lang="de", names=NAMES, you=0) == "Kari gibt auf."


def test_you_must_be_a_seat():
    with pytest.raises(InvalidArgument, match="you must be a seat"):
        text.describe(bid.Resigned(0), you="Kari")


def test_a_nope_question_says_what_becomes_of_the_card():
    hands = {0: [Card.DRAW_TWO, Card.NOPE], 1: [Card.NOPE]}
    played = after(bid.position(2, hands=hands), bid.PlayDrawTwo(0))
    assert text.describe(seen(played, 1)).endswith("Allow it, or play Nope! to cancel it?")
    noped = seen(after(played, bid.PlayNope(1)), 0)
    assert text.describe(noped).endswith("Let it be cancelled, or play Nope! to save it?")
    assert text.label(noped, bid.Allow(0)) == "Let +2 be cancelled"


@pytest.mark.parametrize("kept", [False, True])
def test_the_bid_question_says_when_a_losing_bid_is_lost(kept):
    state = after(bid_table(rules=bid.Rules(losers_keep_bids=kept)), bid.StartAuction(0))
    assert ("A losing bid is lost too." in text.describe(seen(state))) is not kept


@pytest.mark.parametrize("markdown", [False, True])
@pytest.mark.parametrize("lang", LANGS)
@pytest.mark.parametrize("engine", [bid, deck_board])
def test_a_rulebook_for_a_form_has_no_code_names(engine, lang, markdown):
    book = text.rulebook(engine, lang=lang, markdown=markdown, typed_names=False)
    assert re.findall(r"\w+_\w+|\bengine\b|(?<!`)`\w+`", book) == []
