"""D13: debts and bankruptcy."""

from collections import Counter

import pytest

from monopol_rules import AcceptTrade
from monopol_rules.deck_board import (
    Building,
    Buying,
    Debt,
    DebtDue,
    DeclareBankruptcy,
    EndTurn,
    HousesSold,
    InDebt,
    InsuranceTransferred,
    LotTransferred,
    Paid,
    Reason,
    SellHouses,
    SellInsurance,
    SellLot,
    TurnStarted,
    Valuation,
    WentBankrupt,
)
from tests.core.helpers import after, answers, play, refused, seen, waiting
from tests.deck_board.helpers import (
    BANK,
    H3,
    H7,
    S1,
    S3,
    S7,
    S10,
    gift,
    joker,
    land,
    offer,
    roll,
    table,
    trade,
)

RENT_5 = Debt(0, 1, 5, Reason.RENT)
OUT, SALE = Reason.BANKRUPTCY, Reason.SALE


def owing_5(players=3, built=(), **facts):
    return land(S7, players, built={7: (1, 4), **dict(built)}, **facts)


def birthday(seat):
    return Debt(seat, 0, 1, Reason.BIRTHDAY)


def test_d13_exactly_enough_coins_pay_at_once():
    state, events = owing_5(coins={0: 5})
    assert (events, state.debts, state.phase) == ([Paid(0, 1, 5, Reason.RENT)], (), Building())


def test_d13_the_game_waits_for_a_debtor_who_is_short():
    state, events = owing_5(coins={0: 4}, owners={S1: 0}, built={3: (0, 1)}, insurance={0: 1})
    assert (events, seen(state).debts, state.phase) == ([DebtDue(RENT_5)], (RENT_5,), InDebt())
    assert state.coins == (4, 8, 8)
    assert Counter(answers(state)) == Counter([SellHouses(0, 3), SellLot(0, S1), SellInsurance(0)])


def test_d13_a_debt_is_paid_by_itself_as_soon_as_the_coins_cover_it():
    state, events = play(owing_5(coins={0: 3}, insurance={0: 3})[0], SellInsurance(0))
    assert (events[2:], state.coins, state.phase) == ([], (4, 8, 8), InDebt())
    for actions in ([SellInsurance(0)], [gift(2, 0), AcceptTrade(0)]):
        paid, events = play(state, *actions)
        assert events[2:] == [Paid(0, 1, 5, Reason.RENT)]
        assert (paid.coins[:2], paid.debts, paid.phase) == ((0, 13), (), Building())


def test_d13_amount_and_creditor_are_fixed_when_the_debt_arises():
    state = after(owing_5(coins={0: 0})[0], *[SellHouses(1, 7)] * 4)
    assert trade(state, offer(1, 2, {"lots": [S7, H7]}))[0].debts == (RENT_5,)
    state, _ = joker(2, coins={0: 0}, built={10: (0, 3)})
    assert play(state, SellHouses(0, 10), SellHouses(0, 10))[1][2:] == [
        Paid(0, BANK, 2, Reason.PROPERTY_TAX)
    ]
    state, _ = joker(5, coins=[0, 1, 2])
    assert trade(state, gift(2, 1, 2))[0].debts == (Debt(0, 1, 1, Reason.TOP_TAX),)


def test_d13_only_the_first_debt_in_the_queue_is_paid_or_asked_about():
    state, events = joker(10, 5, coins=[8, 1, 0, 8, 0], owners={S1: 2})
    assert events == [Paid(1, 0, 1, Reason.BIRTHDAY), DebtDue(birthday(2))]
    assert (state.debts, waiting(state)) == ((birthday(2), birthday(3), birthday(4)), (2,))
    refused(state, DeclareBankruptcy(4), "not_your_turn", "D13", seat=4)
    state, events = play(state, SellLot(2, S1))
    assert events[2:] == [
        Paid(2, 0, 1, Reason.BIRTHDAY),
        Paid(3, 0, 1, Reason.BIRTHDAY),
        DebtDue(birthday(4)),
    ]
    assert answers(state) == [DeclareBankruptcy(4)]


@pytest.mark.parametrize("valuation", list(Valuation))
def test_d13_bankruptcy_needs_a_resale_value_below_the_debt(valuation):
    facts = {"built": {9: (0, 1)}, "insurance": {0: 1}, "rules": {"valuation": valuation}}
    for coins in (1, 2):
        state, _ = owing_5(coins={0: coins}, **facts)
        refused(state, DeclareBankruptcy(0), "can_still_pay", "D13", needed=5, have=4 + coins)
    state, _ = owing_5(coins={0: 0}, **facts)
    assert set(answers(state)) == {SellHouses(0, 9), SellInsurance(0), DeclareBankruptcy(0)}


def test_d13_nobody_goes_bankrupt_without_a_debt():
    refused(
        table(),
        DeclareBankruptcy(0),
        "wrong_phase",
        "D13",
        action="DeclareBankruptcy",
        phase="AwaitingRoll",
    )


def test_d13_all_is_sold_the_creditor_gets_the_coins_and_the_turn_ends():
    facts = {"coins": {0: 1}, "owners": {S1: 0}, "insurance": [2, 0, 1]}
    state, _ = land(S10, built={10: (2, 9), 3: (0, 2)}, **facts)
    state, events = play(state, DeclareBankruptcy(0))
    assert events == [
        WentBankrupt(0, Debt(0, 2, 10, Reason.RENT)),
        HousesSold(0, 3, 2),
        Paid(BANK, 0, 2, SALE),
        LotTransferred(0, BANK, S1, SALE),
        Paid(BANK, 0, 1, SALE),
        LotTransferred(0, BANK, S3, SALE),
        Paid(BANK, 0, 1, SALE),
        LotTransferred(0, BANK, H3, SALE),
        Paid(BANK, 0, 1, SALE),
        InsuranceTransferred(0, BANK, 2, SALE),
        Paid(BANK, 0, 2, SALE),
        Paid(0, 2, 8, OUT),
        TurnStarted(1, 1),
    ]
    assert (state.coins, state.insurance, state.debts) == ((0, 8, 16), (0, 0, 1), ())
    assert (state.bankrupt, sum(state.houses), 0 in state.owners) == (
        (True, False, False),
        18,
        False,
    )
    assert roll(state, 2, 3)[0].phase == Buying(S3)


def test_d13_the_bank_can_be_the_creditor():
    state = table(coins={0: 1}, debts=[Debt(0, BANK, 2, Reason.PROPERTY_TAX)], positions={0: 11})
    state, events = play(state, DeclareBankruptcy(0))
    assert (events[1:], state.coins) == ([Paid(0, BANK, 1, OUT), TurnStarted(1, 1)], (0, 8, 8))


def test_d13_a_bankruptcy_out_of_turn_leaves_the_turn_running():
    state, events = play(joker(10, coins={1: 0})[0], DeclareBankruptcy(1))
    assert events == [WentBankrupt(1, birthday(1)), Paid(2, 0, 1, Reason.BIRTHDAY)]
    assert (state.bankrupt, state.coins, answers(state)) == (
        (False, True, False),
        (9, 0, 7),
        [EndTurn(0)],
    )
    assert waiting(after(state, EndTurn(0))) == (2,)


def test_d13_two_can_go_bankrupt_on_one_birthday():
    state, events = play(joker(10, 4, coins=[8, 0, 0, 8])[0], DeclareBankruptcy(1))
    assert events == [WentBankrupt(1, birthday(1)), DebtDue(birthday(2))]
    assert after(state, DeclareBankruptcy(2)).coins == (9, 0, 0, 7)


def test_d13_a_bankruptcy_in_the_last_turn_of_a_round_ends_the_round():
    state, _ = owing_5(turn=2, coins={2: 0})
    assert play(state, DeclareBankruptcy(2))[1][1:] == [TurnStarted(0, 2)]
