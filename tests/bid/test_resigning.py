"""B15."""

import pytest

from monopol_rules import TABLE, CallTime, Ending, InvalidState, Outcome, Resign, bid
from monopol_rules.bid import Allow, Bidding, PlaceBid, PlayNope, StealProperty
from tests.bid.helpers import (
    BROWN,
    DRAW_TWO,
    GREEN,
    NOPE,
    PINK,
    RED,
    SET_SIZES,
    STEAL,
    TWO_SETS,
    WILD,
    allow_all,
    auction,
    bids,
    deal_out,
    every_phase,
    hand,
    offer,
    sets,
    table,
)
from tests.core.helpers import after, play, raises, refused, seen, waiting


def test_b15_cards_are_discarded_and_open_sets_go_under_the_pile():
    own = {GREEN: (1, 1), PINK: 2, BROWN: 2}
    state, events = play(table(hands={1: [2, NOPE]}, sets={1: own}, under_pile=[RED]), Resign(1))
    assert events == [
        bid.Resigned(1),
        bid.HandDiscarded(1, (2, NOPE)),
        bid.WildsDiscarded(1, GREEN, 1),
        bid.PropertiesReturned(1, (PINK, PINK, GREEN)),
    ]
    view = seen(state)
    assert (view.discards, view.under_pile) == ((2, WILD, NOPE), (RED, PINK, PINK, GREEN))
    assert (view.resigned, sets(state, 1)) == ((False, True, False), [(BROWN, 2, 0, True)])


def test_b15_complete_sets_count_for_nothing():
    state = after(table(sets={1: TWO_SETS, 2: [RED]}), Resign(1), CallTime())
    assert state.outcome == Outcome((2,), Ending.TIME)


def test_b15_they_are_not_robbed_or_traded_with():
    state = after(table(hands={0: [STEAL]}, sets=[[RED], [PINK], []]), Resign(1))
    for action in StealProperty(0, 1, PINK), offer(0, 1, [RED], [PINK]), Resign(1):
        refused(state, action, "resigned", "B15", seat=1)
    refused(state, offer(1, 0, [PINK], [RED]), "resigned", "B15", seat=1)


def test_b15_they_are_never_again_dealt_to_asked_or_host():
    state, _ = bids(after(auction(), Resign(1)), [], [])
    assert (state.host, state.phase) == (2, bid.Drawing((2, 0)))


@pytest.mark.parametrize("state", every_phase().values(), ids=every_phase())
@pytest.mark.parametrize("order", [(0, 1), (1, 2), (2, 0)])
def test_b15_the_last_player_left_wins(state, order):
    (last,) = {0, 1, 2} - set(order)
    assert after(state, *map(Resign, order)).outcome == Outcome((last,), Ending.LAST_STANDING)


def test_b15_any_open_offer_lapses():
    state, events = play(table(sets=[[RED], [PINK], []]), offer(0, 1, [RED], [PINK]), Resign(2))
    assert (events, state.offer) == ([bid.Resigned(2), bid.TradeLapsed(0, 1)], None)


def test_b15_the_round_of_a_host_who_resigns_goes_on_to_its_auction():
    state = after(table(), Resign(0), bid.TurnProperty(RED))
    assert (state.host, state.phase) == (0, Bidding((1, 2), (1, 2)))
    assert after(every_phase()["Drawing"], Resign(0)).phase == bid.TurningProperty()


def test_b15_during_the_deal():
    start = bid.new_game(3, rules=bid.Rules(manual_chance=True, starting_hand=2))
    state = after(start, bid.DealCard(NOPE), Resign(0))
    assert (state.phase, state.discards) == (bid.Dealing((1, 2, 1, 2)), (NOPE,))
    state = deal_out(state)
    assert (seen(state).hand_sizes, waiting(state)) == ((0, 3, 3), (1, 2))


def steal(players=4):
    state = table(players, hands=[[STEAL], [NOPE], [], []][:players], sets={1: [PINK], 2: [GREEN]})
    return after(state, StealProperty(0, 2, GREEN))


def test_b15_a_window_is_settled_if_they_were_the_last():
    state = after(steal(), Allow(1), Allow(2), Resign(3))
    assert sets(state, 0) == [(GREEN, 1, 0, False)]


def test_b15_their_nopes_stand():
    state, events = allow_all(after(steal(), PlayNope(1), Resign(1)))
    assert (events[0].cancelled, sets(state, 0)) == (True, [])


@pytest.mark.parametrize(("seat", "phase"), [(0, bid.TurningProperty()), (2, bid.HostTurn())])
def test_b15_a_card_of_theirs_or_aimed_at_them_has_no_effect(seat, phase):
    state, events = allow_all(after(steal(), Resign(seat)))
    assert (events[0].cancelled, sets(state, 0), state.phase) == (True, [], phase)


def test_b15_a_pending_draw_two_of_theirs_draws_nothing():
    state, _ = allow_all(after(table(hands={0: [DRAW_TWO]}), bid.PlayDrawTwo(0), Resign(0)))
    assert (state.phase, state.discards) == (bid.TurningProperty(), (DRAW_TWO,))


def test_b15_a_sealed_bid_is_discarded_with_the_hand():
    state = after(auction(hands=[[5, 1], [2], []]), PlaceBid(0, [5]), Resign(0))
    assert (state.discards, state.phase) == ((1, 5), Bidding((1, 2), (1, 2)))
    assert sets(bids(state, [2], [])[0], 1) == [(RED, 1, 0, False)]


def test_b15_an_auction_is_settled_if_they_were_the_last():
    state = after(auction(hands=[[5], [2], [4]]), PlaceBid(0, [5]), PlaceBid(1, [2]), Resign(2))
    assert (sets(state, 0), waiting(state), state.round) == ([(RED, 1, 0, False)], (TABLE,), 2)


def tie(**rules):
    return bids(auction(4, hands=[[3], [3], [1], []], rules=rules), [3], [3], [1], [])[0]


def test_b15_the_one_who_is_left_of_a_tie_leads_and_need_add_nothing():
    state, events = play(tie(losers_keep_bids=True), Resign(1))
    assert (events[-1], waiting(state)) == (bid.BidDiscarded(1, (3,)), (0,))
    assert sets(after(state, PlaceBid(0)), 0) == [(RED, 1, 0, False)]


def test_b15_the_property_goes_under_if_all_who_tied_resign():
    state = after(tie(), Resign(0), Resign(1))
    assert (state.under_pile, hand(state, 2), state.host) == ((RED,), [], 2)


def test_b15_overtime_counts_every_seat_and_goes_on_after_the_properties_come_back():
    lone = {color: size - 1 for color, size in SET_SIZES.items()}
    rest = dict.fromkeys(SET_SIZES, 1)
    state = table(sets=[lone, rest, {}], overtime=1, rules={"overtime_laps": 1})
    assert bid.AuctionSkipped(1) in play(state, Resign(2), bid.StartAuction(0))[1]
    state = after(state, Resign(1), bid.StartAuction(0))
    assert (state.on_auction, state.overtime) == (BROWN, 1)


@pytest.mark.parametrize(
    ("facts", "message"),
    [
        (
            {"resigned": [1], "hands": {1: [1]}},
            "seat 1 is out of the game, and cannot hold anything (B15)",
        ),
        (
            {"resigned": [1], "sets": {1: [RED]}},
            "seat 1 is out of the game, and cannot hold anything (B15)",
        ),
        ({"resigned": [0]}, "a resigned player is not asked as host (B15)"),
        ({"resigned": [1, 2]}, "with that change the game would be over already (B15)"),
        ({"resigned": [0, 1, 2]}, "at least one player is left (B15)"),
        ({"resigned": [3]}, "resigned names a seat that does not exist"),
    ],
)
def test_an_impossible_resignation_is_refused(facts, message):
    with raises(InvalidState, message):
        table(**facts)


def test_b15_ties_are_still_counted_when_the_last_bidder_resigns():
    state = auction(hands=[[3], [3], [2]], rules={"ties": bid.Ties.AGAIN})
    state = after(state, PlaceBid(0, [3]), PlaceBid(1, [3]), Resign(2))
    assert state.phase == Bidding((0, 1), (0, 1), 1)


def test_a_sampled_state_keeps_who_resigned():
    assert bid.sample_state(seen(after(table(), Resign(1))), seed=0).resigned == (
        False,
        True,
        False,
    )


def test_a_counter_offers_sides_must_be_named():
    with pytest.raises(TypeError):
        bid.CounterOffer(0, [RED], take=[PINK])
    with pytest.raises(TypeError):
        bid.CounterOffer(0, [RED], give=[PINK])
