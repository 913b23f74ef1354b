"""D3, D4 and D7: moving, passing a joker, and rent."""

import itertools
from fractions import Fraction

import pytest

from monopol_rules import TABLE, deck_board
from monopol_rules.deck_board import (
    Build,
    Building,
    Buying,
    Dice,
    DiceRolled,
    EndTurn,
    Lot,
    Moved,
    Paid,
    Reason,
    Roll,
    RollingOnJoker,
    RollingToMove,
)
from tests.core.helpers import after, answers, play, refused, seen, waiting
from tests.deck_board.helpers import BANK, H2, H3, H7, S1, S2, S3, S6, S7, land, roll, table

PASSED = Paid(BANK, 0, 1, Reason.PASSED_JOKER)
ALL_MINE = dict.fromkeys(Lot, 0)


def test_d3_rolling_asks_the_table_for_two_dice():
    state, events = play(table(), Roll(0))
    assert (events, state.phase, waiting(state)) == ([], RollingToMove(), (TABLE,))
    assert list(deck_board.chance_outcomes(state)) == [
        (Dice(a, b), Fraction(1, 36)) for a in range(1, 7) for b in range(1, 7)
    ]


@pytest.mark.parametrize("value", [0, 7, -1])
def test_d3_a_die_shows_1_to_6(value):
    state = after(table(), Roll(0))
    refused(state, Dice(value, 1), "no_such_die", "D3", value=value)
    refused(state, Dice(6, value), "no_such_die", "D3", value=value)


def test_d3_dice_come_only_when_they_are_owed():
    refused(table(), Dice(1, 2), "wrong_phase", "D3", action="Dice", phase="AwaitingRoll")


def test_d3_unequal_dice_move_their_sum():
    for a, b in itertools.permutations(range(1, 7), 2):
        state, events = roll(table(turn=1), a, b)
        assert events == [DiceRolled(1, a, b), Moved(1, 0, tuple(range(1, a + b + 1)))]
        assert (state.positions, seen(state).dice) == ((0, a + b, 0), (a, b))


@pytest.mark.parametrize("die", range(1, 7))
@pytest.mark.parametrize(("owner", "phase"), [(None, Buying(H3)), (1, Building())])
def test_d3_doubles_move_to_the_nearest_lot_that_you_do_not_own(die, owner, phase):
    state, events = roll(table(positions={0: S2}, owners={H2: 0, S3: 0, H3: owner}), die, die)
    assert events == [DiceRolled(0, die, die), Moved(0, 3, (4, 5, 6))]
    assert state.phase == phase


def test_d3_doubles_move_at_least_one_square():
    state, events = roll(table(positions={0: S2}), 6, 6)
    assert (events[1:], state.phase) == ([Moved(0, 3, (4,))], Buying(H2))


def test_d3_doubles_move_a_full_lap_if_need_be():
    state, events = roll(table(positions={0: S2}, owners=ALL_MINE | {S2: None}), 2, 2)
    assert events[1:] == [Moved(0, 3, (*range(4, 22), 0, 1, 2, 3)), PASSED, PASSED]
    assert (state.phase, state.coins[0]) == (Buying(S2), 10)


def test_d3_doubles_give_no_second_roll():
    state, _ = roll(table(owners={S1: 1}), 3, 3)
    refused(state, Roll(0), "wrong_phase", "D3", action="Roll", phase="Building")
    assert answers(after(state, EndTurn(0))) == [Roll(1)]


def test_d3_the_owner_of_all_20_lots_moves_the_sum_on_doubles():
    assert roll(table(owners=ALL_MINE), 4, 4)[0].positions[0] == 8
    assert roll(table(owners=ALL_MINE, positions={0: 7}), 2, 2)[0].phase == RollingOnJoker()


@pytest.mark.parametrize(
    ("start", "path"), [(9, (10, 11, 12)), (10, (11, 12, 13)), (20, (21, 0, 1))]
)
def test_d4_passing_either_joker_pays_1_unasked(start, path):
    state, events = roll(table(positions={0: start}), 1, 2)
    assert (events[1:], state.coins) == ([Moved(0, start, path), PASSED], (9, 8, 8))


def test_d4_the_pay_goes_to_the_mover():
    assert land(S6, turn=2)[0].coins == (8, 8, 9)


@pytest.mark.parametrize("square", [0, 11])
def test_d4_stopping_on_a_joker_pays_nothing(square):
    state, events = land(square)
    assert (events, state.coins, state.phase) == ([], (8, 8, 8), RollingOnJoker())


@pytest.mark.parametrize(("start", "path"), [(10, (11, 12)), (21, (0, 1))])
def test_d4_doubles_pass_over_a_joker_and_are_paid(start, path):
    assert roll(table(positions={0: start}), 1, 1)[1][1:] == [Moved(0, start, path), PASSED]


def test_d4_the_coin_comes_before_what_is_owed_at_the_new_square():
    state, events = land(S6, coins={0: 0}, built={6: (1, 0)})
    assert (events, state.phase) == ([PASSED, Paid(0, 1, 1, Reason.RENT)], Building())


@pytest.mark.parametrize("start", [0, 11])
@pytest.mark.parametrize("dice", [(1, 2), (5, 6), (1, 1)])
def test_d4_leaving_a_joker_is_not_passing_it(start, dice):
    assert roll(table(positions={0: start}), *dice)[0].coins == (8, 8, 8)


def test_d7_nothing_happens_on_your_own_lot_and_you_may_still_build():
    state, events = land(S7, built={7: (0, 2)})
    assert (events, state.coins) == ([], (8, 8, 8))
    assert set(answers(state)) == {Build(0, 7), EndTurn(0)}


@pytest.mark.parametrize("twin_owner", [None, 0, 2])
def test_d7_half_a_pair_earns_no_rent(twin_owner):
    state, events = land(S7, owners={S7: 1, H7: twin_owner})
    assert (events, state.coins, state.phase) == ([], (8, 8, 8), Building())


@pytest.mark.parametrize("lot", [S7, H7])
@pytest.mark.parametrize(("houses", "rent"), [(0, 1), (1, 2), (6, 7)])
def test_d7_rent_is_1_plus_the_houses_on_that_lot_alone_and_is_collected_unasked(lot, houses, rent):
    state, events = land(lot, built={7: (2, houses), 3: (2, 2)})
    assert events == [Paid(0, 2, rent, Reason.RENT)]
    assert (state.coins, state.phase) == ((8 - rent, 8, 8 + rent), Building())


def test_d7_seat_0_collects_rent_too():
    assert land(S7, turn=1, built={7: (0, 0)})[1] == [Paid(1, 0, 1, Reason.RENT)]


def test_d7_rent_is_due_after_doubles_too():
    assert roll(table(built={1: (1, 0)}), 5, 5)[1][2:] == [Paid(0, 1, 1, Reason.RENT)]
