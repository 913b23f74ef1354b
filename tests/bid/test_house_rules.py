import pytest

from monopol_rules import Ending, InvalidRules, Outcome, bid
from monopol_rules.bid import Bidding, Card, DealCard, Rules, Ties
from tests.bid.helpers import (
    DECK,
    DRAW_TWO,
    NOPE,
    RED,
    STEAL,
    auction,
    bids,
    hand,
    resolve,
    sets,
    table,
)
from tests.core.helpers import after, play, raises, seen

LIMIT_2 = {"hand_limit": 2, "starting_hand": 2}


def test_b3_a_full_hand_draws_nothing():
    state, events = bids(auction(hands=[[1, 1], [1], [1, 1, 1]], rules=LIMIT_2), [], [], [])
    assert events[-2:] == [bid.HandFull(2), bid.HandFull(0)]
    assert state.phase == bid.Drawing((1,))


def test_b3_the_discards_are_not_shuffled_for_full_hands():
    state = auction(2, hands=[[1, 1], [2, 2]], draw_pile=[], rules=LIMIT_2)
    state, _ = bids(state, [], [])
    assert (state.phase, state.draw_pile) == (bid.HostTurn(), ())


def test_b7_draw_two_stops_at_the_hand_limit():
    state, events = resolve(table(hands={0: [1, DRAW_TWO]}, rules=LIMIT_2), bid.PlayDrawTwo(0))
    assert (events, state.phase) == ([bid.HandFull(0)], bid.Drawing((0,)))


ENDLESS = {**LIMIT_2, "round_limit": None}
USELESS = [NOPE, Card.WILD]


def test_b14_time_is_up_when_no_full_hand_can_ever_be_used():
    state, _ = bids(auction(2, hands=[USELESS, USELESS], rules=ENDLESS), [], [])
    assert state.outcome == Outcome((0, 1), Ending.TIME)


@pytest.mark.parametrize(
    "facts",
    [
        {"hands": [USELESS, [NOPE, 1]]},
        {"hands": [[NOPE, DRAW_TWO], USELESS]},
        {"hands": [USELESS, USELESS], "sets": [[RED], []]},
        {"hands": [USELESS, USELESS], "rules": LIMIT_2},
        {"hands": [USELESS, USELESS], "rules": {"round_limit": None}},
    ],
)
def test_b14_a_game_that_can_move_or_has_a_round_limit_goes_on(facts):
    state, _ = bids(auction(2, **{"rules": ENDLESS, **facts}), [], [])
    assert state.outcome is None


@pytest.mark.parametrize(
    ("cards", "rules", "expected"),
    [
        ([NOPE, DRAW_TWO], ENDLESS, bid.PlayDrawTwo(0)),
        ([1, DRAW_TWO], ENDLESS, bid.StartAuction(0)),
        ([DRAW_TWO], ENDLESS, bid.StartAuction(0)),
        ([NOPE, DRAW_TWO], LIMIT_2, bid.StartAuction(0)),
    ],
)
def test_a_host_who_times_out_makes_room_only_if_the_game_needs_it(cards, rules, expected):
    assert bid.default_action(table(hands={0: cards}, rules=rules), 0) == expected


@pytest.mark.parametrize("limit", [1, 2, 5])
@pytest.mark.parametrize("players", [2, 3])
def test_timeouts_finish_a_game_with_a_hand_limit_and_no_round_limit(players, limit):
    rules = Rules(hand_limit=limit, starting_hand=limit, round_limit=None)
    for seed in range(5):
        state = bid.new_game(players, seed=seed, rules=rules)
        while (waiting := bid.to_act(state)) and state.round < 1000:
            state = bid.apply(state, bid.default_action(state, waiting[0]))
        assert state.outcome


def test_the_hand_limit_is_at_least_one_and_the_starting_hand():
    assert seen(bid.new_game(2, seed=0, rules=Rules(hand_limit=5))).hand_sizes == (5, 5)
    with raises(InvalidRules, "the hand limit (4) cannot be lower than the starting hand (5)"):
        Rules(hand_limit=4)
    with raises(InvalidRules, "hand_limit must be a whole number from 1 to 2,000, or None, not 0"):
        Rules(hand_limit=0, starting_hand=0)


def tied(**rules):
    return bids(auction(hands=[[3, 1], [3], [2]], rules=rules), [3], [3], [2])


@pytest.mark.parametrize("keep", [False, True])
def test_b6_a_tie_sends_the_property_under(keep):
    state, events = tied(ties=Ties.UNDER, losers_keep_bids=keep)
    assert events[3:5] == [bid.AuctionTied((0, 1), 3, False), bid.PropertyPutUnder(RED)]
    assert state.discards == (() if keep else (2, 3, 3))


def test_b6_a_tied_auction_is_held_again_for_everyone():
    state, events = tied(ties=Ties.AGAIN)
    assert events[3:5] == [bid.AuctionTied((0, 1), 3, True), bid.BidReturned(0, (3,))]
    assert (state.phase, hand(state, 0)) == (Bidding((0, 1, 2), (0, 1, 2), 1), [1, 3])
    assert sets(bids(state, [1], [], [2])[0], 2) == [(RED, 1, 0, False)]
    assert bids(state, [], [], [])[0].under_pile == (RED,)


@pytest.mark.parametrize("keep", [False, True])
def test_b6_the_third_tie_sends_it_under(keep):
    state, _ = bids(tied(ties=Ties.AGAIN, losers_keep_bids=keep)[0], [3], [3], [])
    assert state.phase.ties == 2
    state, events = bids(state, [3], [3], [2])
    assert bid.AuctionTied((0, 1), 3, False) in events
    assert (state.under_pile, state.discards) == ((RED,), () if keep else (2, 3, 3))


def dealt(*cards, **rules):
    rules = Rules(manual_chance=True, starting_hand=2, redeal_without_money=True, **rules)
    return play(bid.new_game(3, first=2, rules=rules), *map(DealCard, map(Card, cards)))


def test_b2_hands_without_money_are_shown_and_dealt_again_once():
    state, events = dealt(NOPE, STEAL, 1, NOPE, NOPE, NOPE)
    assert events[1:] == [bid.HandRedealt(2, (NOPE, NOPE)), bid.HandRedealt(0, (STEAL, NOPE))]
    assert bid.redact(events[1], 1) == events[1]
    assert state.phase == bid.Redealing((2, 0, 2, 0))
    assert state.discards == (STEAL, NOPE, NOPE, NOPE)
    state = after(state, *[DealCard(STEAL)] * 4)
    assert (hand(state, 0), state.phase) == ([STEAL, STEAL], bid.Drawing((2, 0, 1)))


def test_b2_hands_with_money_are_kept():
    assert dealt(1, 1, 1, NOPE, NOPE, NOPE)[0].phase == bid.Drawing((2, 0, 1))


def test_b2_the_discards_are_shuffled_if_the_new_hands_need_them():
    deck = dict.fromkeys(DECK, 0) | {Card.MONEY_1: 4, NOPE: 2}
    state, events = dealt(1, 1, NOPE, 1, 1, NOPE, deck=deck)
    assert (events[-1], state.phase) == (bid.DiscardsShuffled(2), bid.Redealing((1, 1)))


def test_b2_an_empty_starting_hand_is_not_shown():
    _, events = bid.start_game(2, rules=Rules(starting_hand=0, redeal_without_money=True))
    assert events[0] == bid.RoundStarted(1, 0)
