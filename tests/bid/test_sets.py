"""B11: how sets grow, and that a complete one is locked."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from monopol_rules import bid
from monopol_rules.bid import (
    OfferTrade,
    PlayWild,
    PropertySet,
    SetCompleted,
    StealProperty,
    StealWild,
)
from tests.bid.helpers import (
    BROWN,
    PINK,
    RAILROAD,
    RED,
    SET_SIZES,
    STEAL,
    WILD,
    auction,
    bids,
    offer,
    resolve,
    sets,
    table,
    trade,
)
from tests.core.helpers import refused, seen

LOCKED_RED = PropertySet(RED, 1, 2)


@pytest.mark.parametrize(("color", "size"), SET_SIZES.items())
def test_b11_a_property_joins_its_owners_set_until_that_is_complete(color, size):
    for held in range(1, size):
        state = table(on_auction=color, hands={1: [1]}, sets={1: {color: held}})
        state, events = bids(state, [], [1], [])
        full = held + 1 == size
        assert sets(state, 1) == [(color, held + 1, 0, full)]
        assert events.count(SetCompleted(1, color)) == full


def test_b11_set_sizes_say_what_completes_a_set():
    state, _ = bids(auction(hands={0: [1]}, rules={"set_sizes": {RED: 1}}), [1], [], [])
    assert sets(state, 0) == [(RED, 1, 0, True)]
    state = auction(hands={0: [1]}, sets={0: {RED: 2}}, rules={"set_sizes": {RED: 4}})
    assert sets(bids(state, [1], [], [])[0], 0) == [(RED, 3, 0, False)]


def test_b11_a_property_starts_a_set_beside_a_complete_one_of_its_color():
    state, _ = bids(auction(hands={0: [1]}, sets={0: [LOCKED_RED]}), [1], [], [])
    assert sets(state, 0) == [(RED, 1, 0, False), (RED, 1, 2, True)]


def test_b11_beside_a_complete_set_only_the_incomplete_one_is_touched():
    state = table(hands={0: [STEAL]}, sets={0: [PINK], 1: [LOCKED_RED, RED]})
    for later, _ in (
        resolve(state, StealProperty(0, 1, RED)),
        trade(state, offer(0, 1, [PINK], [RED])),
    ):
        assert [own for own in sets(later, 1) if own[0] is RED] == [(RED, 1, 2, True)]
    refused(state, StealWild(0, 1, RED, PINK), "no_wild_in_set", "B8", seat=1, color=RED)


def test_b11_a_color_can_be_completed_more_than_once_and_each_set_counts():
    facts = {"hands": {0: [WILD]}, "rules": {"sets_to_win": 2}}
    state = table(sets={0: [LOCKED_RED, PropertySet(RED, 1, 1)], 1: [LOCKED_RED]}, **facts)
    state, _ = resolve(state, PlayWild(0, RED))
    assert (sets(state, 0), sets(state, 1)) == ([(RED, 1, 2, True)] * 2, [(RED, 1, 2, True)])
    assert state.outcome.winners == (0,)


def test_b11_a_complete_set_is_not_traded():
    state = table(sets={0: {BROWN: 2}, 1: [RED]})
    for proposal in (offer(0, 1, [BROWN], [RED]), offer(1, 0, [RED], [BROWN, BROWN])):
        refused(state, proposal, "set_locked", "B11", seat=0, color=BROWN)


COLORS = st.sampled_from([BROWN, RED, RAILROAD])
MOVES = st.one_of(
    st.builds(PlayWild, st.just(0), COLORS),
    st.builds(StealProperty, st.just(0), st.integers(1, 2), COLORS),
    st.builds(StealWild, st.just(0), st.integers(1, 2), COLORS, COLORS),
    st.builds(
        lambda seats, colors: offer(*seats[:2], colors[:1], colors[1:2]),
        st.permutations(range(3)),
        st.permutations([BROWN, RED, RAILROAD]),
    ),
)


def locked(state):
    return Counter(
        (seat, own) for seat, all_own in enumerate(seen(state).sets) for own in all_own
        if own.complete
    )  # fmt: skip


@given(
    st.permutations([[BROWN, RED], [LOCKED_RED, RED], [PropertySet(BROWN, 1, 1)]]),
    st.permutations([[PropertySet(RAILROAD, 1, 2)], [RAILROAD], [RAILROAD, RAILROAD]]),
    st.lists(MOVES, min_size=15, max_size=30),
)
def test_b11_no_card_or_trade_ever_changes_a_complete_set(small, railroads, moves):
    state = table(
        hands={0: [STEAL] * 8 + [WILD] * 3},
        sets=[own + more for own, more in zip(small, railroads, strict=True)],
        rules={"sets_to_win": 9, "max_offers": None},
    )
    for move in moves:
        if bid.check(state, move) is None:
            before = locked(state)
            state, events = (trade if isinstance(move, OfferTrade) else resolve)(state, move)
            completed = sum(isinstance(event, SetCompleted) for event in events)
            assert before <= locked(state)
            assert locked(state).total() == before.total() + completed
