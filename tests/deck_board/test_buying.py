"""D5 and D6: buying a free lot, and the auction."""

import pytest

from monopol_rules import AcceptTrade
from monopol_rules.deck_board import (
    Auction,
    AuctionEnded,
    AuctionStarted,
    BidderPassed,
    BidRaised,
    Building,
    Buying,
    BuyLot,
    DeclineLot,
    EndTurn,
    Lot,
    LotTransferred,
    Paid,
    PassAuction,
    RaiseBid,
    Reason,
    SellLot,
)
from tests.core.helpers import after, answers, play, refused, waiting
from tests.deck_board.helpers import BANK, S1, S7, auction, gift, land, table


@pytest.mark.parametrize("lot", list(Lot))
def test_d5_ace_to_five_cost_1_and_six_to_ten_cost_2(lot):
    price = 1 if lot.rank <= 5 else 2
    state = table(phase=Buying(lot), turn=1, positions={1: lot}, coins={1: price})
    assert answers(state) == [BuyLot(1), DeclineLot(1)]
    state, events = play(state, BuyLot(1))
    assert events == [
        Paid(1, BANK, price, Reason.PURCHASE),
        LotTransferred(BANK, 1, lot, Reason.PURCHASE),
    ]
    assert (lot.price, state.coins, state.owners[lot]) == (price, (8, 0, 8), 1)
    assert state.phase == Building()


def test_d5_only_the_player_on_a_free_lot_buys_or_declines():
    for kind in (BuyLot, DeclineLot):
        refused(land(S7)[0], kind(1), "not_your_turn", "D5", seat=1)
        refused(table(), kind(0), "wrong_phase", "D5", action=kind.__name__, phase="AwaitingRoll")


def test_d5_a_declined_lot_is_auctioned_to_the_other_players():
    state, events = play(land(S7)[0], DeclineLot(0))
    assert (events, state.phase) == ([AuctionStarted(0, S7, (1, 2))], Auction(S7, (1, 2), 0, None))
    refused(state, RaiseBid(0, 1), "not_your_turn", "D6", seat=0)


def test_d5_you_are_asked_when_short_of_coins_and_may_sell_or_trade_first():
    state, _ = land(S7, coins={0: 1}, owners={S1: 0})
    assert (state.phase, answers(state)) == (Buying(S7), [DeclineLot(0)])
    refused(state, BuyLot(0), "not_enough_coins", "D5", seat=0, needed=2, have=1)
    assert after(state, SellLot(0, S1), BuyLot(0)).owners[S7] == 0
    assert after(state, gift(1, 0), AcceptTrade(0), BuyLot(0)).owners[S7] == 0


def test_d5_a_lot_that_you_cannot_afford_is_auctioned_too():
    assert after(land(S7, coins={0: 0})[0], DeclineLot(0)).phase == Auction(S7, (1, 2))


def test_d6_bidding_goes_clockwise_from_the_decliners_left_without_the_bankrupt():
    state = auction(5, turn=2, bankrupt=[4])
    assert (state.phase, waiting(state)) == (Auction(S7, (3, 0, 1)), (3,))
    refused(state, PassAuction(0), "not_your_turn", "D6", seat=0)
    state, events = play(state, RaiseBid(3, 2))
    assert (events, state.phase) == ([BidRaised(3, S7, 2)], Auction(S7, (0, 1, 3), 2, 3))


@pytest.mark.parametrize("coins", [0, -1])
def test_d6_a_bid_is_at_least_1(coins):
    refused(auction(), RaiseBid(1, coins), "bid_too_low", "D6", needed=1, have=coins)


def test_d6_a_bid_is_above_the_high_bid_and_at_most_your_coins():
    state = after(auction(coins={2: 5}), RaiseBid(1, 3))
    refused(state, RaiseBid(2, 3), "bid_too_low", "D6", needed=4, have=3)
    refused(state, RaiseBid(2, 6), "not_enough_coins", "D6", seat=2, needed=6, have=5)
    assert set(answers(state)) == {PassAuction(2), RaiseBid(2, 4), RaiseBid(2, 5)}
    assert [after(state, RaiseBid(2, coins)).phase.high for coins in (4, 5)] == [4, 5]


def test_d6_a_pass_is_for_good():
    state, events = play(auction(4), PassAuction(1))
    assert (events, state.phase) == ([BidderPassed(1, S7)], Auction(S7, (2, 3)))
    state = after(state, RaiseBid(2, 1), RaiseBid(3, 2))
    assert waiting(state) == (2,)
    refused(state, RaiseBid(1, 3), "not_your_turn", "D6", seat=1)


def test_d6_a_pass_leaves_the_high_bid_standing():
    state = after(auction(4), RaiseBid(1, 2), PassAuction(2))
    assert state.phase == Auction(S7, (3, 1), 2, 1)


def test_d6_the_leader_pays_the_bank_when_the_others_have_passed():
    state, events = play(auction(turn=1), RaiseBid(2, 1), RaiseBid(0, 5), PassAuction(2))
    assert events == [
        BidderPassed(2, S7),
        AuctionEnded(S7, 0, 5),
        Paid(0, BANK, 5, Reason.AUCTION),
        LotTransferred(BANK, 0, S7, Reason.AUCTION),
    ]
    assert (state.coins, state.owners[S7], answers(state)) == ((3, 8, 8), 0, [EndTurn(1)])


def test_d6_the_bank_keeps_a_lot_that_gets_no_bid():
    state, events = play(auction(), PassAuction(1), PassAuction(2))
    assert events == [BidderPassed(2, S7), AuctionEnded(S7, None, 0)]
    assert (state.coins, state.owners[S7], state.phase) == ((8, 8, 8), None, Building())


def test_d6_a_bidder_with_no_coins_is_still_asked():
    assert answers(auction(coins={1: 0})) == [PassAuction(1)]
    assert answers(after(auction(coins={2: 1}), RaiseBid(1, 5))) == [PassAuction(2)]


def test_d6_a_lone_bidder_must_still_bid_1():
    for state in (auction(2), after(auction(3, turn=2), PassAuction(0))):
        assert (waiting(state), state.owners[S7]) == ((1,), None)
        assert play(state, RaiseBid(1, 1))[1] == [
            BidRaised(1, S7, 1),
            AuctionEnded(S7, 1, 1),
            Paid(1, BANK, 1, Reason.AUCTION),
            LotTransferred(BANK, 1, S7, Reason.AUCTION),
        ]
        assert after(state, PassAuction(1)).owners[S7] is None
