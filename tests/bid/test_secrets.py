"""What is secret: hands, sealed bids and the order of the piles."""

from monopol_rules import TABLE, bid
from monopol_rules.bid import BidSealed, BidShown, CardDrawn, PlaceBid, PlayDrawTwo
from tests.bid.helpers import DRAW_TWO, NOPE, RED, WILD, auction, bids, table
from tests.core.helpers import after, seen


def test_b2_a_hand_is_seen_by_its_owner_alone():
    one, other = table(hands=[[5, 1], [WILD], []]), table(hands=[[5, 1], [3], []])
    assert [seen(one, seat).hand for seat in (0, 1, None, TABLE)] == [(1, 5), (WILD,), (), ()]
    for seat in (0, 2, None):
        assert seen(one, seat) == seen(other, seat)


def test_b3_only_the_one_who_draws_sees_the_card():
    assert bid.redact(CardDrawn(0, WILD), 0) == CardDrawn(0, WILD)
    for seat in (1, None, TABLE):
        assert bid.redact(CardDrawn(0, WILD), seat) == CardDrawn(0, None)


def test_b5_a_sealed_bid_and_its_size_are_secret():
    start = auction(hands={0: [1, 2, 3]})
    everything, nothing = after(start, PlaceBid(0, [1, 2, 3])), after(start, PlaceBid(0, []))
    for seat in (1, None):
        assert seen(everything, seat) == seen(nothing, seat)
        assert bid.redact(BidSealed(0, (3, 2, 1)), seat) == BidSealed(0, None)
        assert bid.redact(BidShown(0, (3,), 3), seat) == BidShown(0, (3,), 3)
    assert bid.redact(BidSealed(0, ()), 0) == BidSealed(0, ())


def test_b5_the_discards_are_sorted():
    state, _ = bids(auction(hands=[[5], [1], [3]], discards=[WILD, 2]), [5], [1], [3])
    assert seen(state).discards == (1, 2, 3, 5, WILD)


def test_b10_a_window_does_not_tell_who_holds_a_nope():
    holds, lacks = (
        after(table(hands=[[DRAW_TWO], [card], []]), PlayDrawTwo(0)) for card in (NOPE, 1)
    )
    for seat in (0, 2, None):
        assert seen(holds, seat) == seen(lacks, seat)


def test_b5_a_sampled_state_keeps_your_sealed_bid_and_guesses_the_others():
    state = bid.position(3, hands=[[1, 2], [5, 5, 5], []], on_auction=RED)
    state = after(state, PlaceBid(0, [2]), PlaceBid(1, []))
    samples = [bid.sample_state(seen(state, 0), seed=seed) for seed in range(20)]
    for sample in samples:
        bid.validate(sample)
        assert seen(sample, 0) == seen(state, 0)
    assert len({seen(sample, 1).sealed_bid for sample in samples}) > 3
