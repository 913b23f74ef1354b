"""`correct`: putting a mistake right at the table."""

import re

import pytest

from monopol_rules import bid, deck_board
from monopol_rules.bid import Card, Color, PropertySet
from monopol_rules.deck_board import Lot
from tests.cli.tables import bidding

SEVENS = (Lot.SPADES_SEVEN, Lot.HEARTS_SEVEN)
BOARD = deck_board.position(2, owners=dict.fromkeys(SEVENS, 0), seed=1)


@pytest.mark.parametrize(
    ("typed", "facts"),
    [
        (["coins", "bjorn", "12"], {"coins": {1: 12}}),
        (["1", "1", "-2", "yes", "1", "2", "+ 2"], {"coins": [6, 10]}),
        (["1", "1", "-9", "many", "+1", "yes", "1", "1", "+1"], {"coins": {0: 10}}),
        (["owns", "9h", "Bjørn"], {"owners": {Lot.HEARTS_NINE: 1}}),
        (["owns", "7♠", "bank"], {"owners": {Lot.SPADES_SEVEN: None}}),
        (["houses", "7s", "2", "y", "houses", "7h", "2"], {"houses": dict.fromkeys(SEVENS, 2)}),
        (["insurance", "Åse", "1"], {"insurance": {0: 1}}),
        (["stands", "Bjørn", "As"], {"positions": {1: Lot.SPADES_ACE}}),
    ],
)
def test_in_deck_board(play_from, typed, facts):
    result, match = play_from(BOARD, ["correct", *typed, "no", "paid twice"])
    assert match.state == deck_board.edit(BOARD, **facts)
    assert "START" in result.out.rpartition('"paid twice"')[2]


def test_a_refusal_gives_its_reason_and_the_changes_can_be_completed(play_from):
    first = ["rett", "hus", "7s", "1", "nei"]
    result, match = play_from(BOARD, [*first, ""], options="--lang nb")
    assert match.state == BOARD and "like mange hus" in result.out
    _, match = play_from(BOARD, [*first, "hus", "7h", "1", "nei", ""], options="--lang nb")
    assert match.state == deck_board.edit(BOARD, houses=dict.fromkeys(SEVENS, 1))


def test_it_is_undone_as_one_choice(play_from):
    result, match = play_from(BOARD, ["fix", "coins", "Åse", "20", "", "", "", "undo", "undo"])
    assert match.state == BOARD and "The correction is taken back" in result.out


def test_replay_shows_the_note_as_text_and_the_table_after_it(play_from, monopol):
    play_from(BOARD, ["fix", "coins", "Åse", "21", "", "[b]x\x1b[2J " + "y" * 5000, "roll"])
    out = monopol("replay game.json").out
    assert "[b]x[2J" in out and "\x1b" not in out
    assert out.index("[b]x") < out.index("21 coins") < out.index("Åse rolls")


@pytest.mark.parametrize(
    ("typed", "after"),
    [
        (["properties", "Bjørn", "red", "+1"], [PropertySet(Color.RED, 2)]),
        (["properties", "Bjørn", "red", "3"], [PropertySet(Color.RED, 3, complete=True)]),
        (["properties", "Bjørn", "red", "0"], []),
        (["wilds", "Bjørn", "red", "1"], [PropertySet(Color.RED, 1, 1)]),
    ],
)
def test_sets_in_bid(play_from, typed, after):
    state = bid.position(2, sets={1: [Color.RED]}, hands={0: [Card.DRAW_TWO]})
    _, match = play_from(state, ["correct", *typed, "no", ""], seats="person random")
    assert list(match.state.sets[1]) == after


def test_a_corrected_hand_is_seen_by_nobody_else(play_from, monopol):
    typed = ["", "correct", "hand", "wild", "+1", "no", "drew too few", "0", ""]
    result, match = play_from(bidding([5], [1, Card.NOPE]), typed, screen=True)
    assert match.state.hands == ((Card.MONEY_5, Card.WILD), (Card.MONEY_1, Card.NOPE))
    _, own, *others = result.out.split("\x1b[3J")
    assert "Wild!" in own and "Nope!" not in own.rpartition("Which card")[2]
    for shown in "".join(others), monopol("replay game.json --seat Bjørn").out:
        assert "drew too few" in shown and "Wild" not in shown


@pytest.mark.parametrize(
    "changes",
    [
        ["nope", "8"],
        ["nope", "9"],
        ["wild", "8", "yes", "hand", "nope", "9"],
        ["wild", "9", "yes", "hand", "nope", "8"],
        ["money card 5", "10"],
    ],
)
def test_until_it_is_too_late_to_cancel_nothing_depends_on_other_hands(play_from, changes):
    def screen(hand, sealed):
        state = bid.apply(bidding([2], hand), bid.PlaceBid(1, sealed))
        result, match = play_from(state, ["", "correct", "hand", *changes, "no", "cancel"])
        assert match.revision == 0
        return result.out

    assert screen([1, 1, 1], ()) == screen([5, Card.NOPE, Card.WILD], (5,))


@pytest.mark.parametrize(
    ("others", "told", "nopes"),
    [([1], "Åse changed their own hand", 8), ([Card.NOPE], "Åse asked for more of a card", 0)],
)
@pytest.mark.parametrize("after", [[], ["undo"]])
def test_the_others_learn_that_a_hand_was_asked_for(play_from, others, told, nopes, after):
    typed = ["", "correct", "hand", "nope", "8", "no", "", *after, "0"]
    result, match = play_from(bidding([5], others), typed, screen=True)
    between = re.sub(r"\x1b\[[0-9;]*m", "", result.out.split("\x1b[3J")[2])
    assert told in " ".join(between.split()) and "Nope" not in between
    assert match.state.hands[0].count(Card.NOPE) == (0 if after else nopes)


@pytest.mark.parametrize("ending", [["no", "cancel"], ["nei", "Avbryt"], ["no", "quit"], ["back"]])
def test_cancel_cancels_at_the_last_questions_too(play_from, ending):
    _, match = play_from(BOARD, ["correct", "coins", "Åse", "20", *ending, "roll"])
    assert match.start == BOARD and match.actions[0] == deck_board.Roll(0)


def test_while_the_table_is_asked_no_hand_is_offered(monopol):
    out = monopol("play bid Åse bot --manual-chance", ["correct"]).out
    assert "Wilds in a set" in out and "your own hand" not in out
