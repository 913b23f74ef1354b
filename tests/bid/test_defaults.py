"""`default_action`: the passive answer for a seat that has timed out."""

import pytest

from monopol_rules import Ending, bid
from monopol_rules.bid import Allow, PlaceBid, Rules, StartAuction
from tests.bid.helpers import WILD, auction, every_phase
from tests.core.helpers import waiting


def test_a_seat_that_times_out_plays_no_card():
    states = every_phase()
    assert bid.default_action(states["HostTurn"], 0) == StartAuction(0)
    assert bid.default_action(states["NopeWindow"], 1) == Allow(1)
    assert bid.default_action(states["Bidding"], 0) == PlaceBid(0, ())


@pytest.mark.parametrize(("hand", "cards"), [([4, 2, WILD], [2]), ([WILD], []), ([], [])])
def test_with_no_round_limit_the_host_alone_bids_the_lowest_money_card(hand, cards):
    state = auction(hands=[[1], hand, []], host=1, rules={"round_limit": None})
    assert bid.default_action(state, 1) == PlaceBid(1, cards)
    assert bid.default_action(state, 0) == PlaceBid(0, ())


@pytest.mark.parametrize("limit", [20, None])
def test_default_actions_alone_end_the_game(limit):
    state = bid.new_game(3, seed=1, rules=Rules(round_limit=limit))
    while seats := waiting(state):
        state = bid.apply(state, bid.default_action(state, seats[0]))
    assert (state.outcome.reason is Ending.TIME) == (limit is not None)
