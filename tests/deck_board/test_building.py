"""D9 and D10: building, and selling to the bank."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from monopol_rules import deck_board
from monopol_rules.deck_board import (
    Build,
    Building,
    EndTurn,
    HousesBuilt,
    HousesSold,
    InsuranceTransferred,
    Lot,
    LotTransferred,
    OfferTrade,
    Paid,
    Reason,
    Roll,
    SellHouses,
    SellInsurance,
    SellLot,
)
from tests.core.helpers import after, answers, play, refused
from tests.deck_board.helpers import (
    BANK,
    H1,
    H2,
    H7,
    H10,
    S1,
    S2,
    S7,
    every_question,
    offer,
    phase_name,
    table,
    trade,
)


def building(**facts):
    return table(phase=Building(), **facts)


def test_d9_houses_cost_1_and_come_two_at_a_time_one_for_each_lot():
    state, events = play(building(turn=1, built={7: (1, 0)}, coins={1: 2}), Build(1, 7))
    assert events == [Paid(1, BANK, 2, Reason.BUILDING), HousesBuilt(1, 7)]
    assert (state.houses[S7], state.houses[H7], sum(state.houses)) == (1, 1, 2)
    assert (state.coins, state.phase) == ((8, 0, 8), Building())


@pytest.mark.parametrize("owners", [(0, None), (None, 0), (0, 1), (1, 0), (1, 1), (None, None)])
def test_d9_you_build_only_on_a_pair_that_you_own_whole(owners):
    state = building(owners={S7: owners[0], H7: owners[1]})
    refused(state, Build(0, 7), "pair_not_owned", "D9", rank=7)
    assert answers(state) == [EndTurn(0)]


@pytest.mark.parametrize("rank", range(1, 11))
def test_d9_a_lot_holds_its_rank_minus_one(rank):
    state = building(built={rank: (0, 0)}, coins={0: 20})
    for _ in range(rank - 1):
        assert set(answers(state)) == {Build(0, rank), EndTurn(0)}
        state = after(state, Build(0, rank))
    assert [state.houses[lot] for lot in Lot.pair(rank)] == [rank - 1] * 2
    assert [lot.max_houses for lot in Lot.pair(rank)] == [rank - 1] * 2
    assert answers(state) == [EndTurn(0)]
    refused(state, Build(0, rank), "house_limit", "D9", rank=rank, limit=rank - 1)


def test_d9_you_build_as_often_as_you_can_pay_and_end_the_turn_yourself():
    state = after(
        building(built={2: (0, 0), 9: (0, 0)}, coins={0: 7}), Build(0, 9), Build(0, 2), Build(0, 9)
    )
    refused(state, Build(0, 9), "not_enough_coins", "D9", seat=0, needed=2, have=1)
    assert answers(state) == [EndTurn(0)]


@pytest.mark.parametrize("state", every_question()[:-1], ids=phase_name)
def test_d9_you_neither_build_nor_end_the_turn_before_the_square_is_settled(state):
    refused(state, Build(0, 3), "wrong_phase", "D9", action="Build", phase=phase_name(state))
    refused(state, EndTurn(0), "wrong_phase", "D9", action="EndTurn", phase=phase_name(state))


def test_d9_nobody_builds_out_of_turn():
    refused(building(built={7: (1, 0)}), Build(1, 7), "not_your_turn", "D9", seat=1)


@pytest.mark.parametrize("rank", [0, 11, -1])
def test_d9_ranks_go_from_1_to_10(rank):
    refused(building(), Build(0, rank), "no_such_rank", "D9", rank=rank)
    refused(building(), SellHouses(0, rank), "no_such_rank", "D10", rank=rank)


RANKS = st.integers(1, 10)
MOVES = st.one_of(
    st.builds(Build, st.just(0), RANKS),
    st.builds(SellHouses, st.integers(0, 1), RANKS),
    st.builds(SellLot, st.integers(0, 1), st.sampled_from(Lot)),
    st.sampled_from(Lot).map(lambda lot: offer(0, 1, {"lots": [lot]})),
    st.sampled_from(Lot).map(lambda lot: offer(0, 1, None, {"lots": [lot]})),
)


@given(
    st.lists(st.tuples(st.sampled_from([0, 0, 1]), st.integers(0, 9)), min_size=10, max_size=10),
    st.lists(MOVES, min_size=10, max_size=30),
)
def test_d9_houses_stay_even_within_the_limit_and_on_whole_pairs(pairs, moves):
    built = {rank: (owner, each % rank) for rank, (owner, each) in enumerate(pairs, 1)}
    state = building(built=built, coins={0: 30}, rules={"target_fortune": None, "max_offers": None})
    expected = {rank: each for rank, (_, each) in built.items()}
    for move in moves:
        if deck_board.check(state, move) is not None:
            continue
        state = trade(state, move)[0] if isinstance(move, OfferTrade) else after(state, move)
        if isinstance(move, Build | SellHouses):
            expected[move.rank] += 1 if isinstance(move, Build) else -1
        for lot in Lot:
            assert 0 <= state.houses[lot] == expected[lot.rank] < lot.rank
            if state.houses[lot]:
                assert state.owners[lot] == state.owners[lot.twin] is not None


@pytest.mark.parametrize("each", [1, 3])
def test_d10_two_houses_one_from_each_lot_sell_for_1(each):
    state, events = play(table(built={7: (1, each)}), SellHouses(1, 7))
    assert events == [HousesSold(1, 7, 1), Paid(BANK, 1, 1, Reason.SALE)]
    assert (state.houses[S7], state.houses[H7], state.coins) == (each - 1, each - 1, (8, 9, 8))


def test_d10_you_sell_only_houses_that_you_have():
    state = table(built={7: (0, 0), 8: (1, 1)})
    refused(state, SellHouses(0, 7), "no_houses", "D10", rank=7)
    refused(state, SellHouses(0, 8), "pair_not_owned", "D10", rank=8)


@pytest.mark.parametrize("lot", [S1, H10])
def test_d10_a_lot_sells_for_1_whatever_it_cost(lot):
    state, events = play(table(owners={lot: 1}), SellLot(1, lot))
    assert events == [LotTransferred(1, BANK, lot, Reason.SALE), Paid(BANK, 1, 1, Reason.SALE)]
    assert (state.owners[lot], state.coins) == (None, (8, 9, 8))


def test_d10_you_sell_only_your_own_lots_and_only_without_houses():
    state = table(built={7: (0, 1)}, owners={S1: 1})
    refused(state, SellLot(0, S7), "lot_has_houses", "D10", lot=S7)
    refused(state, SellLot(0, S1), "lot_not_owned", "D10", seat=0, lot=S1)
    refused(state, SellLot(0, H1), "lot_not_owned", "D10", seat=0, lot=H1)
    assert after(state, SellHouses(0, 7), SellLot(0, S7)).coins[0] == 10


def test_d10_a_certificate_sells_for_1():
    state, events = play(table(insurance={1: 2}), SellInsurance(1))
    assert events == [InsuranceTransferred(1, BANK, 1, Reason.SALE), Paid(BANK, 1, 1, Reason.SALE)]
    assert (state.insurance, state.coins) == ((0, 1, 0), (8, 9, 8))
    state = after(state, SellInsurance(1))
    refused(state, SellInsurance(1), "not_enough_insurance", "D10", seat=1, needed=1, have=0)


def test_d10_anytime_actions_are_every_sale():
    state = table(built={7: (1, 2), 2: (1, 0), 9: (0, 1)}, owners={H10: 1}, insurance={1: 2})
    sales = [SellHouses(1, 7), SellLot(1, S2), SellLot(1, H2), SellLot(1, H10), SellInsurance(1)]
    assert Counter(deck_board.anytime_actions(state, 1)) == Counter(sales)
    assert list(deck_board.anytime_actions(state, 2)) == []
    assert answers(state) == [Roll(0)]


def test_d10_the_bankrupt_sell_nothing():
    state = table(bankrupt=[1])
    for sale in (SellLot(1, S1), SellHouses(1, 2), SellInsurance(1)):
        refused(state, sale, "bankrupt", "D13", seat=1)
    assert list(deck_board.anytime_actions(state, 1)) == []
