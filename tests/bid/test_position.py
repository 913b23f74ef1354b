"""`position`: a state from named facts, and no impossible one."""

import pytest

from monopol_rules import InvalidState
from monopol_rules.bid import Bidding, HostTurn, PropertySet, Rules, position
from tests.bid.helpers import BROWN, NOPE, PINK, RED, SET_SIZES, TWO_SETS, WILD, hand, sets
from tests.core.helpers import raises, seen

ALL_HELD = {"sets": {0: {color: size - 1 for color, size in SET_SIZES.items()}, 1: list(SET_SIZES)}}


def test_with_no_facts_every_card_is_in_its_pile_and_it_is_the_hosts_turn():
    view = seen(position(3))
    assert (view.hand_sizes, view.draw_pile_size, view.property_pile_size) == ((0, 0, 0), 82, 28)
    assert (view.phase, view.to_act, view.round, view.rules) == (HostTurn(), (0,), 1, Rules())


def test_named_cards_are_taken_out_of_the_piles():
    state = position(
        3,
        hands={1: [NOPE, 5, 1]},
        sets={2: {RED: (1, 1)}},
        discards=[2, 2],
        under_pile=[PINK, BROWN],
        on_auction=RED,
        host=2,
        round=4,
    )
    view = seen(state)
    assert repr(hand(state, 1)) == "[Card.MONEY_1, Card.MONEY_5, Card.NOPE]"
    assert (view.draw_pile_size, view.discards, view.property_pile_size) == (76, (2, 2), 26)
    assert (view.under_pile, view.host, view.round) == ((PINK, BROWN), 2, 4)
    assert (view.on_auction, view.phase) == (RED, Bidding((0, 1, 2), (0, 1, 2)))


@pytest.mark.parametrize("pile", [[], [WILD, 1]])
def test_naming_the_draw_pile_puts_the_other_cards_among_the_discards(pile):
    view = seen(position(2, draw_pile=pile, discards=[3], hands=[[4], []]))
    assert (view.draw_pile_size, len(view.discards)) == (len(pile), 81 - len(pile))


@pytest.mark.parametrize(
    "own",
    [
        {RED: 2, BROWN: (1, 1)},
        {BROWN: [1, 1], RED: (2, 0)},
        [RED, PropertySet(BROWN, 1, 1), RED],
        [PropertySet(RED, 2), PropertySet(BROWN, 1, 1, complete=True)],
    ],
)
def test_sets_are_named_in_any_of_three_ways_and_a_full_one_is_complete(own):
    assert sets(position(2, sets=[own, ()]), 0) == [(BROWN, 1, 1, True), (RED, 2, 0, False)]


def test_a_seed_decides_the_cards_to_come():
    assert position(2, seed=1) == position(2, seed=1) != position(2, seed=2)


@pytest.mark.parametrize(
    ("facts", "message"),
    [
        ({"hands": [[1], [2]]}, "hands needs 3 items, one for each seat"),
        ({"hands": {3: []}}, "hands names seat 3, which does not exist"),
        ({"hands": [1, 2, 3]}, "a hand must be a list or a tuple, not 1"),
        ({"hands": {0: [6]}}, "a hand holds Cards or money values 1 to 5, not 6"),
        ({"hands": {0: [True]}}, "a hand holds Cards or money values 1 to 5, not True"),
        ({"discards": [RED]}, "discards holds Cards or money values 1 to 5, not Color.RED"),
        ({"hands": {0: [5] * 6}, "discards": [5] * 5}, "has only 10 × $5 (B1)"),
        ({"draw_pile": [WILD] * 8, "sets": {0: {RED: (1, 1)}}}, "has only 8 × Wild!"),
        (
            {"sets": {0: [BROWN]}, "under_pile": [BROWN], "on_auction": BROWN},
            "only 2 for the brown set",
        ),
        ({"sets": {0: ["red"]}}, "a property must be a Color, not 'red'"),
        ({"sets": {0: RED}}, "a seat's sets must be a list or a tuple, not Color.RED"),
        ({"on_auction": 5}, "a property must be a Color, not 5"),
        ({"sets": {0: {RED: 1.0}}}, "a set's properties must be a whole number, not 1.0"),
        ({"sets": {0: {RED: (2, -1)}}}, "a set's wilds must be a whole number from 0"),
        ({"sets": {0: {RED: (0, 2)}}}, "a set holds at least one real property (B9)"),
        ({"sets": {0: {RED: (2, 2)}}}, "the red set has room for 3 cards, not 4 (B11)"),
        ({"sets": {0: [PropertySet(RED, 1, 0, True)]}}, "complete exactly when it is full"),
        ({"sets": {0: [PropertySet(RED, 1), RED]}}, "one incomplete set of a color (B11)"),
        (
            {"sets": {0: TWO_SETS | {RED: 3}}},
            "with that change the game would be over already (B13)",
        ),
        ({"host": 3}, "host must be a whole number from 0 to 2, not 3"),
        ({"round": 501}, "round must be a whole number from 1 to 500, not 501"),
        ({"overtime": 1}, "overtime begins only when no property is left (B14)"),
        ({"overtime": 9, **ALL_HELD}, "no property or overtime is left (B14)"),
        ({"overtime": 10, **ALL_HELD}, "overtime must be a whole number from 0 to 9, not 10"),
    ],
)
def test_an_impossible_position_is_refused(facts, message):
    with raises(InvalidState, message):
        position(3, **facts)
