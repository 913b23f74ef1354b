"""B5 and B6: sealed bids, ties, and a property that nobody wins."""

import itertools

import pytest

from monopol_rules import TABLE, bid
from monopol_rules.bid import (
    AuctionWon,
    Bidding,
    BidDiscarded,
    BidReturned,
    BidSealed,
    BidShown,
    BidsTied,
    Card,
    PlaceBid,
    PropertyPutUnder,
    PropertyTurned,
    RoundStarted,
    StartAuction,
    TurningProperty,
    TurnProperty,
)
from tests.bid.helpers import (
    GREEN,
    PINK,
    RED,
    SET_SIZES,
    STEAL,
    auction,
    bids,
    deal_out,
    hand,
    sets,
    table,
)
from tests.core.helpers import after, answers, play, refused, seen, waiting

HANDS = [[1, 2, 2, 5], [1, 3, 4], [1, 4, 5]]
KEEP = {"losers_keep_bids": True}


def tied(**facts):
    """Seats 0 and 2 have both bid 5, and seat 1 has bid 4."""
    return bids(auction(hands=HANDS, **facts), [2, 2, 1], [4], [5])


def test_b5_the_host_turns_up_the_top_property_and_everyone_is_asked():
    state, events = play(table(host=1), StartAuction(1))
    assert (events, state.phase, waiting(state)) == ([], TurningProperty(), (TABLE,))
    state, events = play(state, TurnProperty(GREEN))
    assert (events, state.phase) == ([PropertyTurned(GREEN)], Bidding((0, 1, 2), (0, 1, 2)))
    assert (seen(state).on_auction, seen(state).property_pile_size) == (GREEN, 27)
    assert list(bid.legal_actions(state, 2)) == [PlaceBid(2, ())]


def test_b5_only_a_property_in_the_pile_is_turned_up():
    state = after(table(sets={1: {RED: 2}}, under_pile=[RED]), StartAuction(0))
    refused(state, TurnProperty(RED), "property_not_in_pile", "B5", color=RED)
    assert TurnProperty(RED) not in answers(state)


def test_b5_the_highest_total_wins_and_every_card_bid_is_discarded():
    state, events = bids(auction(hands=HANDS), [2, 2, 1], [3, 4], [5])
    assert events == [
        BidShown(0, (2, 2, 1), 5),
        BidShown(1, (4, 3), 7),
        BidShown(2, (5,), 5),
        AuctionWon(1, RED, 7),
        BidDiscarded(0, (2, 2, 1)),
        BidDiscarded(1, (4, 3)),
        BidDiscarded(2, (5,)),
        RoundStarted(2, 1),
    ]
    assert [sets(state, seat) for seat in range(3)] == [[], [(RED, 1, 0, False)], []]
    assert [hand(state, seat) for seat in range(3)] == [[5], [1], [1, 4]]
    assert (seen(state).discards, seen(state).on_auction) == ((1, 2, 2, 3, 4, 5), None)


@pytest.mark.parametrize(("host", "following"), [(0, 1), (1, 2), (2, 0)])
def test_b5_the_host_moves_up_the_seats_whoever_wins(host, following):
    state, events = bids(auction(hands=HANDS, host=host, round=7), [1], [], [])
    assert (events[-1], waiting(deal_out(state))) == (RoundStarted(8, following), (following,))


def test_b5_a_sealed_bid_stays_in_the_hand_until_all_are_in():
    state, events = play(auction(hands=HANDS), PlaceBid(1, [1, 4]))
    assert (events, waiting(state)) == ([BidSealed(1, (4, 1))], (0, 2))
    assert (hand(state, 1), seen(state).hand_sizes) == ([1, 3, 4], (4, 3, 3))
    assert [seen(state, seat).sealed_bid for seat in (0, 1, 2, None)] == [None, (4, 1), None, None]


def test_b5_bids_come_in_any_order():
    placed = [PlaceBid(0, [5]), PlaceBid(1, [3, 4]), PlaceBid(2, [])]
    ends = {after(auction(hands=HANDS), *order) for order in itertools.permutations(placed)}
    assert [sets(end, 1) for end in ends] == [[(RED, 1, 0, False)]]


def test_b5_a_bid_is_final():
    state = after(auction(hands=HANDS), PlaceBid(1, []))
    refused(state, PlaceBid(1, [4]), "not_your_turn", "B5", seat=1)
    assert list(bid.legal_actions(state, 1)) == []


def test_b5_a_bid_is_any_choice_of_money_cards_from_the_hand():
    state = auction(hands={0: [2, 2, 5, STEAL]})
    listed = [action.cards for action in bid.legal_actions(state, 0)]
    assert sorted(listed) == [(), (2,), (2, 2), (5,), (5, 2), (5, 2, 2)]
    refused(state, PlaceBid(0, [2, 2, 2]), "card_not_in_hand", "B5", card=2, needed=3, have=2)
    refused(state, PlaceBid(0, [5, 4]), "card_not_in_hand", "B5", card=4, needed=1, have=0)


@pytest.mark.parametrize("value", [0, -1, 6, 9, 10])
def test_b5_money_has_the_values_1_to_5(value):
    state = auction(hands={0: list(Card)})
    refused(state, PlaceBid(0, [1, value]), "not_money", "B5", value=value)
    assert PlaceBid(0, [1, value]) not in bid.legal_actions(state, 0)


def test_b5_nobody_bids_before_a_property_is_turned_up():
    refused(table(), PlaceBid(0), "wrong_phase", "B5", action="PlaceBid", phase="HostTurn")


def test_b6_with_no_bid_the_property_goes_under_the_pile():
    state, events = bids(auction(hands=HANDS, under_pile=[PINK]), [], [], [])
    assert events == [
        *[BidShown(seat, (), 0) for seat in range(3)],
        PropertyPutUnder(RED),
        RoundStarted(2, 1),
    ]
    assert (seen(state).under_pile, seen(state).property_pile_size) == ((PINK, RED), 28)


def test_b6_properties_under_the_pile_come_up_last_in_order_and_without_chance():
    sizes = dict.fromkeys(SET_SIZES, 1)
    known = [color for color in reversed(sizes) if color is not PINK]
    state = after(table(2, rules={"set_sizes": sizes}, under_pile=known), StartAuction(0))
    assert answers(state) == [TurnProperty(PINK)]
    state = after(state, TurnProperty(PINK))
    for color in [*known, PINK]:
        state = deal_out(bids(state, [], [])[0])
        state, events = play(state, StartAuction(state.host))
        assert (events, waiting(state)) == ([PropertyTurned(color)], (0, 1))


def test_b6_the_tied_players_alone_bid_again():
    state, events = tied()
    assert events[3:] == [BidsTied((0, 2), 5)]
    assert (state.phase, waiting(state)) == (Bidding((0, 2), (0, 2), 1), (0, 2))
    assert (seen(state).shown, seen(state).discards) == (((2, 2, 1), (4,), (5,)), ())
    assert (seen(state).hand_sizes, seen(state, 0).sealed_bid) == ((1, 2, 2), None)
    refused(state, PlaceBid(1, [3]), "not_your_turn", "B5", seat=1)


def test_b6_a_tie_below_the_top_does_not_matter():
    assert AuctionWon(0, RED, 5) in bids(auction(hands=HANDS), [5], [4], [4])[1]


def test_b6_a_shown_card_cannot_be_bid_again():
    refused(tied()[0], PlaceBid(2, [5]), "card_not_in_hand", "B5", card=5, needed=1, have=0)


def test_b6_the_new_bids_add_to_what_was_shown_and_all_is_discarded():
    state, events = bids(tied()[0], [], [1])
    assert events == [
        BidShown(0, (), 5),
        BidShown(2, (1,), 6),
        AuctionWon(2, RED, 6),
        BidDiscarded(0, (2, 2, 1)),
        BidDiscarded(1, (4,)),
        BidDiscarded(2, (5, 1)),
        RoundStarted(2, 1),
    ]
    assert (seen(state).discards, seen(state).shown) == ((1, 1, 2, 2, 4, 5), ((), (), ()))


def test_b6_ties_repeat_among_fewer_until_one_leads():
    state, events = bids(auction(hands=[[1, 2, 3]] * 3), [1], [1], [1])
    assert events[-1] == BidsTied((0, 1, 2), 1)
    state, events = bids(state, [], [2], [2])
    assert (events[-1], state.phase) == (BidsTied((1, 2), 3), Bidding((1, 2), (1, 2), 2))
    assert AuctionWon(1, RED, 6) in bids(state, [3], [])[1]


def test_b6_tied_players_with_no_money_left_are_asked_too():
    state, _ = bids(auction(2, hands=[[3], [3]]), [3], [3])
    assert waiting(state) == (0, 1)


def test_b6_if_none_of_the_tied_adds_a_card_the_property_goes_under_and_the_bids_are_lost():
    state, events = bids(tied()[0], [], [])
    assert events[2:] == [
        PropertyPutUnder(RED),
        BidDiscarded(0, (2, 2, 1)),
        BidDiscarded(1, (4,)),
        BidDiscarded(2, (5,)),
        RoundStarted(2, 1),
    ]
    assert (seen(state).under_pile, seen(state).sets) == ((RED,), ((), (), ()))


def test_b6_with_losers_keep_bids_only_the_winner_pays():
    state, events = bids(tied(rules=KEEP)[0], [5], [4])
    assert events[2:-1] == [
        AuctionWon(0, RED, 10),
        BidDiscarded(0, (5, 2, 2, 1)),
        BidReturned(1, (4,)),
        BidReturned(2, (5, 4)),
    ]
    assert [hand(state, seat) for seat in range(3)] == [[], *HANDS[1:]]
    assert seen(state).discards == (1, 2, 2, 5)


def test_b6_with_losers_keep_bids_and_no_winner_nobody_pays():
    state, _ = bids(tied(rules=KEEP)[0], [], [])
    assert ([hand(state, seat) for seat in range(3)], seen(state).discards) == (HANDS, ())
