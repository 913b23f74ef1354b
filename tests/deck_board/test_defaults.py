"""`default_action`: the passive answer for a seat that has timed out."""

from monopol_rules import Ending, deck_board
from monopol_rules.deck_board import (
    DeclareBankruptcy,
    DeclineInsurance,
    DeclineLot,
    EndTurn,
    LetBurn,
    PassAuction,
    PayDeductible,
    PayTopTax,
    Roll,
    Rules,
    SellHouses,
    SellInsurance,
    SellLot,
)
from tests.core.helpers import after, waiting
from tests.deck_board.helpers import H1, H3, S3, S6, S10, every_question, joker, land


def default(state):
    return deck_board.default_action(state, waiting(state)[0])


def test_each_question_has_an_answer_that_spends_nothing_or_keeps_the_houses():
    assert [default(state) for state in every_question()] == [
        Roll(0),
        DeclineLot(0),
        PassAuction(1),
        PayTopTax(0, 1),
        DeclineInsurance(0),
        PayDeductible(0),
        SellInsurance(0),
        EndTurn(0),
    ]


def test_the_houses_burn_when_the_deductible_cannot_be_paid():
    assert default(joker(12, built={3: (0, 1)}, insurance={0: 1}, coins={0: 1})[0]) == LetBurn(0)


def test_a_debtor_sells_the_least_harmful_thing_first():
    facts = {"coins": {0: 0}, "owners": {H1: 0, S6: 0}, "insurance": {0: 2}}
    state, _ = land(S10, built={10: (1, 7), 3: (0, 2)}, **facts)
    sold = []
    while state.debts:
        sold.append(default(state))
        state = after(state, sold[-1])
    assert sold == [
        SellInsurance(0),
        SellLot(0, H1),
        SellLot(0, S6),
        SellInsurance(0),
        SellHouses(0, 3),
        SellHouses(0, 3),
        SellLot(0, S3),
        SellLot(0, H3),
    ]


def test_a_debtor_who_cannot_pay_gives_up_at_once():
    state, _ = land(S10, built={10: (1, 7)}, coins={0: 0}, owners={H1: 0})
    assert default(state) == DeclareBankruptcy(0)


def test_default_actions_alone_end_the_game():
    state = deck_board.new_game(2, seed=1, rules=Rules(round_limit=None))
    while waiting(state):
        state = deck_board.apply(state, default(state))
    assert state.outcome.reason is Ending.FORTUNE
