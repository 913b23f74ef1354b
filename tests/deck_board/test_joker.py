"""D8: the roll on a joker."""

import itertools

import pytest

from monopol_rules import deck_board
from monopol_rules.deck_board import (
    Building,
    BuyingInsurance,
    BuyInsurance,
    ChoosingTopTax,
    Debt,
    DeclineInsurance,
    Dice,
    Fire,
    HousesBurnt,
    InDebt,
    InsuranceDeclined,
    InsuranceTransferred,
    JokerResult,
    JokerRolled,
    LetBurn,
    Lot,
    Paid,
    PayDeductible,
    PayTopTax,
    Reason,
    SellHouses,
    SellInsurance,
    SellLot,
)
from tests.core.helpers import after, answers, play, refused, waiting
from tests.deck_board.helpers import BANK, H2, H4, S2, S4, joker, land, table

RESULTS = {
    2: JokerResult.PROPERTY_TAX, 3: JokerResult.PROPERTY_TAX, 4: JokerResult.PROPERTY_TAX,
    5: JokerResult.TOP_TAX, 6: JokerResult.BUSINESS_SUPPORT, 7: JokerResult.BONUS,
    8: JokerResult.TAX_REFUND, 9: JokerResult.UNCLE_IN_AMERICA, 10: JokerResult.BIRTHDAY,
    11: JokerResult.INSURANCE, 12: JokerResult.FIRE,
}  # fmt: skip
HOUSES = {3: (0, 2), 9: (0, 5), 2: (0, 0), 4: (1, 3)}
BURNT = [HousesBurnt(0, 3, 2), HousesBurnt(0, 9, 5)]


@pytest.mark.parametrize("square", [0, 11])
def test_d8_the_sum_of_a_second_roll_decides_and_doubles_mean_nothing(square):
    state, _ = land(square, turn=1)
    assert len(deck_board.chance_outcomes(state)) == 36
    for a, b in itertools.product(range(1, 7), repeat=2):
        rolled, events = play(state, Dice(a, b))
        assert events[0] == JokerRolled(1, a, b, RESULTS[a + b])
        assert (rolled.positions[1], rolled.dice, waiting(rolled)) == (square, (a, b), (1,))


@pytest.mark.parametrize(
    ("total", "each", "tax"),
    [(2, 1, 0), (2, 2, 1), (2, 3, 2), (2, 4, 2), (2, 9, 6), (3, 1, 0), (3, 2, 1), (3, 3, 1),
     (3, 4, 2), (3, 9, 4), (4, 2, 0), (4, 3, 1), (4, 4, 1), (4, 5, 2), (4, 9, 3), (2, 0, 0)],
)  # fmt: skip
def test_d8_property_tax_is_1_for_every_third_fourth_or_fifth_house(total, each, tax):
    state, events = joker(total, built={10: (0, each), 9: (1, 8)})
    assert events == ([Paid(0, BANK, tax, Reason.PROPERTY_TAX)] if tax else [])
    assert (state.coins, state.phase) == ((8 - tax, 8, 8), Building())


def test_d8_property_tax_counts_every_house_on_every_lot_together():
    _, events = joker(2, turn=1, built={2: (1, 1), 3: (1, 1), 8: (1, 1)})
    assert events == [Paid(1, BANK, 2, Reason.PROPERTY_TAX)]


@pytest.mark.parametrize("own", [1, 3, 9])
def test_d8_top_tax_goes_unasked_to_the_one_poorest_opponent(own):
    state, events = joker(5, 4, coins=[own, 4, 3, 4], built={10: (2, 5)})
    assert (events, state.phase) == ([Paid(0, 2, 1, Reason.TOP_TAX)], Building())


def test_d8_top_tax_passes_over_the_bankrupt():
    assert joker(5, turn=2, bankrupt=[1])[1] == [Paid(2, 0, 1, Reason.TOP_TAX)]


def test_d8_top_tax_is_your_choice_when_all_have_equally_many():
    assert answers(joker(5)[0]) == [PayTopTax(0, 1), PayTopTax(0, 2)]


def test_d8_top_tax_asks_whenever_several_tie_for_fewest():
    state, events = joker(5, 5, coins=[2, 2, 3, 2, 0], bankrupt=[4])
    assert (events, state.phase) == ([], ChoosingTopTax())
    assert answers(state) == [PayTopTax(0, 1), PayTopTax(0, 3)]
    for seat in (0, 2, 4):
        refused(state, PayTopTax(0, seat), "not_poorest", "D8", seat=seat)
    state, events = play(state, PayTopTax(0, 3))
    assert (events, state.phase) == ([Paid(0, 3, 1, Reason.TOP_TAX)], Building())


@pytest.mark.parametrize("seat", [-1, 3])
def test_d8_top_tax_cannot_go_to_a_seat_that_does_not_exist(seat):
    refused(joker(5)[0], PayTopTax(0, seat), "no_such_seat", None, seat=seat, players=3)


def test_d8_top_tax_can_be_owed():
    state = after(joker(5, coins={0: 0})[0], PayTopTax(0, 2))
    assert (state.phase, state.debts) == (InDebt(), (Debt(0, 2, 1, Reason.TOP_TAX),))


@pytest.mark.parametrize(
    ("total", "coins", "reason"),
    [(6, 1, Reason.BUSINESS_SUPPORT), (7, 2, Reason.BONUS), (8, 3, Reason.TAX_REFUND),
     (9, 4, Reason.UNCLE_IN_AMERICA)],
)  # fmt: skip
def test_d8_the_bank_pays_1_to_4_on_6_to_9(total, coins, reason):
    state, events = joker(total, turn=1)
    assert events == [Paid(BANK, 1, coins, reason)]
    assert (state.coins, state.phase) == ((8, 8 + coins, 8), Building())


def test_d8_birthday_debts_fall_due_clockwise_from_your_left():
    state, events = joker(10, 5, turn=2, bankrupt=[4])
    assert events == [Paid(seat, 2, 1, Reason.BIRTHDAY) for seat in (3, 0, 1)]
    assert (state.coins, state.phase) == ((7, 7, 11, 7, 0), Building())


def test_d8_insurance_costs_3():
    state, events = joker(11, turn=1, coins={1: 3})
    assert (events, state.phase) == ([], BuyingInsurance())
    assert answers(state) == [BuyInsurance(1), DeclineInsurance(1)]
    state, events = play(state, BuyInsurance(1))
    assert events == [
        Paid(1, BANK, 3, Reason.INSURANCE),
        InsuranceTransferred(BANK, 1, 1, Reason.INSURANCE),
    ]
    assert (state.coins, state.insurance, state.phase) == ((8, 0, 8), (0, 1, 0), Building())


def test_d8_insurance_may_be_declined():
    state, events = play(joker(11)[0], DeclineInsurance(0))
    assert (events, state.insurance, state.phase) == ([InsuranceDeclined(0)], (0, 0, 0), Building())


def test_d8_on_11_you_are_asked_even_when_short_of_coins():
    state, _ = joker(11, coins={0: 2})
    assert answers(state) == [DeclineInsurance(0)]
    refused(state, BuyInsurance(0), "not_enough_coins", "D8", seat=0, needed=3, have=2)


def test_d8_a_player_may_hold_several_certificates_and_the_game_has_12():
    assert after(joker(11, insurance=[4, 4, 3])[0], BuyInsurance(0)).insurance == (5, 4, 3)
    state, _ = joker(11, insurance=[4, 4, 4])
    assert answers(state) == [DeclineInsurance(0)]
    refused(state, BuyInsurance(0), "insurance_sold_out", "D8", limit=12)
    assert after(state, SellInsurance(1), BuyInsurance(0)).insurance == (5, 3, 4)


def test_d8_fire_takes_all_your_uninsured_houses_and_pays_nothing():
    state, events = joker(12, built=HOUSES, insurance=[0, 1, 1])
    assert (events, state.coins, state.phase) == (BURNT, (8, 8, 8), Building())
    assert {lot: state.houses[lot] for lot in Lot if state.houses[lot]} == {S4: 3, H4: 3}
    assert state.owners == table(built=HOUSES).owners


@pytest.mark.parametrize("certificates", [0, 1])
def test_d8_fire_asks_nothing_of_a_player_without_houses(certificates):
    state, events = joker(12, built={4: (1, 3), 5: (0, 0)}, insurance={0: certificates})
    assert (events, state.phase) == ([], Building())


def test_d8_the_deductible_of_2_saves_insured_houses_and_uses_no_certificate_up():
    asked, events = joker(12, built=HOUSES, insurance={0: 1}, coins={0: 2})
    assert (events, asked.phase, answers(asked)) == ([], Fire(), [PayDeductible(0), LetBurn(0)])
    state, events = play(asked, PayDeductible(0))
    assert (events, state.phase) == ([Paid(0, BANK, 2, Reason.DEDUCTIBLE)], Building())
    assert (state.houses, state.insurance, state.coins) == (asked.houses, (1, 0, 0), (0, 8, 8))


def test_d8_an_insured_player_may_let_the_houses_burn():
    state, events = play(joker(12, built=HOUSES, insurance={0: 1})[0], LetBurn(0))
    assert (events, state.phase) == (BURNT, Building())
    assert (sum(state.houses), state.insurance, state.coins) == (6, (1, 0, 0), (8, 8, 8))


def test_d8_the_deductible_cannot_be_owed():
    state, _ = joker(12, built=HOUSES, insurance={0: 1}, coins={0: 1})
    assert answers(state) == [LetBurn(0)]
    refused(state, PayDeductible(0), "not_enough_coins", "D8", seat=0, needed=2, have=1)
    assert sum(after(state, SellLot(0, S2), PayDeductible(0)).houses) == 20


def test_d8_you_cannot_sell_houses_that_are_on_fire_but_others_can_sell_theirs():
    state, _ = joker(12, built=HOUSES, insurance={0: 1})
    refused(state, SellHouses(0, 3), "houses_on_fire", "D8")
    assert set(deck_board.anytime_actions(state, 0)) == {
        SellLot(0, S2),
        SellLot(0, H2),
        SellInsurance(0),
    }
    assert list(deck_board.anytime_actions(state, 1)) == [SellHouses(1, 4)]
    assert after(state, SellHouses(1, 4)).houses[S4] == 2


@pytest.mark.parametrize(
    "action", [PayTopTax(0, 1), BuyInsurance(0), DeclineInsurance(0), PayDeductible(0), LetBurn(0)]
)
def test_d8_a_jokers_answers_fit_nowhere_else(action):
    refused(
        table(), action, "wrong_phase", "D8", action=type(action).__name__, phase="AwaitingRoll"
    )
