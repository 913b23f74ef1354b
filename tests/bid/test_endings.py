"""B13 and B14: how a game ends."""

import attrs
import pytest

from monopol_rules import CallTime, Ending, Outcome, bid
from monopol_rules.bid import (
    AuctionSkipped,
    AuctionWon,
    BidDiscarded,
    GameEnded,
    GameOver,
    PlaceBid,
    PlayNope,
    PlayWild,
    RoundStarted,
    Rules,
    SetCompleted,
    StartAuction,
    StealProperty,
    StealWild,
)
from tests.bid.helpers import (
    BROWN,
    DARK_BLUE,
    GREEN,
    NOPE,
    PINK,
    RAILROAD,
    RED,
    SET_SIZES,
    STEAL,
    TWO_SETS,
    WILD,
    YELLOW,
    allow_all,
    auction,
    bids,
    deal_out,
    every_phase,
    offer,
    resolve,
    table,
    trade,
)
from tests.core.helpers import after, play, seen, waiting

NEARLY = TWO_SETS | {RED: 2}
SEAT_0_WINS = Outcome((0,), Ending.THREE_SETS)


def all_dealt(players=2, *, but=None, **facts):
    """Seat 0 lacks one card of each color, and seat 1 holds it, `but` for the one left out."""
    most = {color: size - 1 for color, size in SET_SIZES.items()}
    rest = [color for color in SET_SIZES if color is not but]
    return table(players, sets={0: most, 1: rest}, **facts)


def test_b13_the_third_set_wins_at_an_auction():
    state, events = bids(auction(hands=[[2], [1], []], sets={0: NEARLY}, round=9), [2], [1], [])
    assert events[3:] == [
        AuctionWon(0, RED, 2),
        SetCompleted(0, RED),
        BidDiscarded(0, (2,)),
        BidDiscarded(1, (1,)),
        GameEnded(SEAT_0_WINS),
    ]
    assert (bid.outcome(state), state.phase, waiting(state)) == (SEAT_0_WINS, GameOver(), ())
    assert (state.round, state.host) == (9, 0)


@pytest.mark.parametrize(
    "card", [PlayWild(0, RED), StealProperty(0, 1, RED), StealWild(0, 1, RED, RED)], ids=repr
)
def test_b13_the_third_set_wins_at_once_by_an_action_card(card):
    state = table(hands=[[WILD, STEAL], [NOPE], []], sets={0: NEARLY, 1: {RED: (1, 1)}})
    assert resolve(state, card)[1][-2:] == [SetCompleted(0, RED), GameEnded(SEAT_0_WINS)]
    assert allow_all(after(state, card, PlayNope(1)))[0].outcome is None


def test_b13_the_third_set_wins_by_a_trade_whoever_offers():
    state = table(host=2, sets={0: NEARLY | {PINK: 1}, 1: [RED]})
    for proposal in (offer(0, 1, [PINK], [RED]), offer(1, 0, [RED], [PINK])):
        assert trade(state, proposal)[1][-1] == GameEnded(SEAT_0_WINS)


def test_b13_a_trade_that_gives_both_their_third_set_shares_the_win():
    other = {DARK_BLUE: 2, YELLOW: 3, PINK: 2, RED: 1}
    state, _ = trade(table(sets={0: NEARLY | {PINK: 1}, 2: other}), offer(2, 0, [RED], [PINK]))
    assert state.outcome == Outcome((0, 2), Ending.THREE_SETS)


def test_b13_the_win_is_shared_even_if_the_trade_gives_one_of_them_four_sets():
    own = NEARLY | {GREEN: 2, PINK: 1}
    other = {DARK_BLUE: 2, YELLOW: 3, PINK: 2, RED: 1, GREEN: 1}
    state, _ = trade(table(2, sets=[own, other]), offer(0, 1, [PINK], [RED, GREEN]))
    assert state.outcome == Outcome((0, 1), Ending.THREE_SETS)


@pytest.mark.parametrize(
    ("held", "needed", "outcome"),
    [({BROWN: 2}, 3, None), ({}, 1, SEAT_0_WINS), (TWO_SETS, 4, None)],
)
def test_b13_sets_to_win_is_a_house_rule(held, needed, outcome):
    state = table(hands={0: [WILD]}, sets={0: held | {RED: 2}}, rules={"sets_to_win": needed})
    assert resolve(state, PlayWild(0, RED))[0].outcome == outcome


@pytest.mark.parametrize(
    ("players", "rules", "rounds"), [(2, {}, 6), (3, {}, 9), (3, {"overtime_laps": 1}, 3)]
)
def test_b14_with_no_property_left_laps_times_players_rounds_go_without_an_auction(
    players, rules, rounds
):
    state = all_dealt(players, but=RED, on_auction=RED, hands={1: [1]}, rules=rules, round=30)
    state, _ = bids(state, [], [1], *[[]] * (players - 2))
    for played in range(1, rounds):
        host = played % players
        state, events = play(deal_out(state), StartAuction(host))
        assert events == [
            AuctionSkipped(rounds - played),
            RoundStarted(31 + played, (host + 1) % players),
        ]
    state, events = play(deal_out(state), StartAuction(0))
    assert events == [AuctionSkipped(0), GameEnded(Outcome((0,), Ending.PROPERTIES_EXHAUSTED))]
    assert (state.round, state.host, seen(state).overtime) == (30 + rounds, 0, rounds)
    assert seen(state).hand_sizes == (rounds,) * players


def test_b14_with_no_overtime_the_last_auction_ends_the_game():
    state = all_dealt(but=RED, on_auction=RED, hands={1: [1]}, rules={"overtime_laps": 0})
    assert bids(state, [], [1])[0].outcome == Outcome((0,), Ending.PROPERTIES_EXHAUSTED)
    assert bids(state, [], [])[0].outcome is None


def test_b14_action_cards_and_trades_still_finish_sets_in_overtime():
    state = all_dealt(hands={0: [WILD]}, overtime=5)
    state, _ = resolve(state, PlayWild(0, RED))
    assert trade(state, offer(0, 1, [RAILROAD], [PINK, GREEN]))[0].outcome == SEAT_0_WINS


@pytest.mark.parametrize(
    ("overtime", "ending"), [(5, Ending.PROPERTIES_EXHAUSTED), (4, Ending.TIME)]
)
def test_b14_running_out_of_properties_comes_before_the_round_limit(overtime, ending):
    state = after(all_dealt(overtime=overtime, round=500), StartAuction(0))
    assert state.outcome == Outcome((0,), ending)


@pytest.mark.parametrize(("rules", "limit"), [({}, 500), ({"round_limit": 2}, 2)])
def test_b14_time_is_up_when_the_last_round_ends(rules, limit):
    facts = {"hands": {2: [1]}, "rules": rules, "host": 1}
    assert bids(auction(round=limit - 1, **facts), [], [], [1])[1][-1] == RoundStarted(limit, 2)
    state, events = bids(auction(round=limit, **facts), [], [], [1])
    assert (events[-1], state.round, state.host) == (
        GameEnded(Outcome((2,), Ending.TIME)),
        limit,
        1,
    )


def test_b14_a_third_set_in_the_last_round_is_a_win_by_sets():
    state = auction(hands={0: [1]}, sets={0: NEARLY}, round=500)
    assert bids(state, [1], [], [])[0].outcome == SEAT_0_WINS


def test_b14_round_limit_none_lifts_the_limit():
    state = auction(round=5000, rules={"round_limit": None})
    assert bids(state, [], [], [])[1][-1] == RoundStarted(5001, 1)


@pytest.mark.parametrize(
    ("held", "winners"),
    [
        ({0: {RAILROAD: 3, RED: 2}, 1: {BROWN: (1, 1)}}, (1,)),
        ({0: {RAILROAD: (1, 3), RED: (1, 1)}, 2: {BROWN: 2, PINK: 1}}, (2,)),
        ({0: {RED: 3}, 1: {BROWN: 2}, 2: {DARK_BLUE: 2, PINK: 1}}, (0, 2)),
        ({}, (0, 1, 2)),
    ],
)
def test_b14_most_complete_sets_wins_then_most_real_properties_then_it_is_shared(held, winners):
    assert play(table(sets=held), CallTime())[1] == [GameEnded(Outcome(winners, Ending.TIME))]


@pytest.mark.parametrize("phase", [*every_phase(), "Dealing", "tied"])
def test_b14_time_is_called_at_any_moment_and_everything_stays_where_it_lies(phase):
    state = {
        **every_phase(),
        "Dealing": bid.new_game(2, rules=Rules(manual_chance=True)),
        "tied": bids(auction(2, hands=[[1], [1]]), [1], [1])[0],
    }[phase]
    ended = after(state, CallTime())
    assert ended.outcome.reason is Ending.TIME
    assert ended == attrs.evolve(state, phase=GameOver(), outcome=ended.outcome)


def test_b14_sealed_bids_stay_secret_after_the_end():
    start = auction(hands={1: [1, 5]})
    high, none = (after(start, PlaceBid(1, cards), CallTime()) for cards in ([5, 1], []))
    assert seen(high, 0) == seen(none, 0)


def test_b14_an_open_offer_lapses():
    start = table(sets={0: [RED], 1: [PINK]})
    state = after(start, offer(0, 1, [RED], [PINK]), CallTime())
    assert (state.offer, state.sets) == (None, start.sets)
