"""A bad fact given to `position`, or a bad view given to `sample_state`, is refused by name."""

import re

import attrs
import pytest

from monopol_rules import InvalidState, bid, deck_board
from monopol_rules.bid import Color, PropertySet
from monopol_rules.deck_board import Lot

SEVEN = Lot.SPADES_SEVEN

NUMBERS = {
    "round": (bid, lambda value: {"round": value}),
    "host": (bid, lambda value: {"host": value}),
    "overtime": (bid, lambda value: {"overtime": value}),
    "a seat in sets": (bid, lambda value: {"sets": {value: []}}),
    "a set's wilds": (bid, lambda value: {"sets": {0: [PropertySet(Color.RED, 1, value, False)]}}),
    "first": (deck_board, lambda value: {"first": value}),
    "turn": (deck_board, lambda value: {"turn": value}),
    "coins[1]": (deck_board, lambda value: {"coins": [8, value]}),
    "positions[1]": (deck_board, lambda value: {"positions": [0, value]}),
    "a seat in positions": (deck_board, lambda value: {"positions": {value: 0}}),
    "insurance[1]": (deck_board, lambda value: {"insurance": [0, value]}),
    "a seat in insurance": (deck_board, lambda value: {"insurance": {value: 0}}),
    "houses": (deck_board, lambda value: {"houses": {SEVEN: value}}),
    "a square in houses": (deck_board, lambda value: {"houses": {value: 0}}),
    "a seat in bankrupt": (deck_board, lambda value: {"bankrupt": [value]}),
}


def refusal(words):
    return pytest.raises(InvalidState, match=f"^{re.escape(words)}$")


@pytest.mark.parametrize("name", NUMBERS)
@pytest.mark.parametrize("value", [True, 1.0, "1"])
def test_a_fact_that_is_no_whole_number(name, value):
    engine, facts = NUMBERS[name]
    with refusal(f"{name} must be a whole number, not {value!r}"):
        engine.position(2, **facts(value))


def test_none_is_not_a_purse():
    with refusal("coins[1] must be a whole number, not None"):
        deck_board.position(2, coins=[8, None])


@pytest.mark.parametrize(
    ("engine", "name"),
    [(bid, "draw_pile"), (bid, "under_pile"), (deck_board, "debts"), (deck_board, "bankrupt")],
)
def test_a_fact_that_is_no_list(engine, name):
    with refusal(f"{name} must be a list or a tuple, not 1"):
        engine.position(2, **{name: 1})


@pytest.mark.parametrize("sizes", [(5, 6), (6, 77), (6, -1)])
def test_a_view_whose_hands_cannot_be_dealt(sizes):
    view = attrs.evolve(bid.view(bid.new_game(2, seed=1), 0), hand_sizes=sizes)
    with pytest.raises(InvalidState, match=r"^hand_sizes"):
        bid.sample_state(view, seed=0)


def test_a_view_that_lacks_a_seat():
    view = bid.view(bid.new_game(2, seed=1), 0)
    with pytest.raises(InvalidState, match=r"^sets "):
        bid.sample_state(attrs.evolve(view, sets=view.sets[:1]), seed=0)
