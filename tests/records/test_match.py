import copy
import pickle
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import attrs
import pytest

from monopol_rules import (
    TABLE,
    CallTime,
    Ending,
    IllegalAction,
    InvalidArgument,
    InvalidRules,
    InvalidState,
    Match,
    Undone,
    bid,
    deck_board,
    dumps,
)
from tests.records.helpers import ENGINES, mid_game, play_on, refusal


@ENGINES
def test_a_match_is_the_engines_own_game(engine):
    match = play_on(Match(engine.name, 4, seed=3, first=2), 10_000)
    state, events = engine.start_game(4, seed=3, first=2)
    assert match.start == state
    for action in match.actions:
        state, more = engine.step(state, action)
        events += more
    assert match.state == state
    assert match.outcome == engine.outcome(state) is not None
    for seat in None, 0, 3:
        assert match.view(seat) == engine.view(state, seat)
        assert match.events(seat) == tuple(engine.redact(event, seat) for event in events)


def test_no_seat_acts_for_another_or_for_the_table():
    match = Match(deck_board, 2, seed=1, rules=deck_board.Rules(manual_chance=True))
    assert refusal(match, 1, deck_board.Roll(0)) == "wrong_seat"
    assert refusal(match, TABLE, deck_board.Roll(0)) == "wrong_seat"
    match.submit(0, deck_board.Roll(0))
    assert refusal(match, 0, deck_board.Dice(6, 5)) == "wrong_seat"
    assert refusal(match, 0, CallTime()) == "wrong_seat"
    match.submit(TABLE, deck_board.Dice(1, 2), prompt=match.prompt(TABLE))
    assert match.view(0).positions == (3, 0)
    match.submit(TABLE, CallTime())
    assert match.outcome.reason is Ending.TIME


def test_the_feed_and_the_result_of_submit_keep_secrets():
    match = Match(bid, 2, seed=1)
    dealt = [event for event in match.events(1) if isinstance(event, bid.CardDrawn)]
    assert sorted(event.card for event in dealt if event.player == 1) == list(match.view(1).hand)
    assert [event.card for event in dealt if event.player == 0] == [None] * 6
    match.submit(0, bid.StartAuction(0))
    assert match.submit(0, bid.PlaceBid(0)) == (bid.BidSealed(0, ()),)
    assert match.events(1)[-1] == match.events(None)[-1] == bid.BidSealed(0, None)
    drawn = [e for e in match.submit(1, bid.PlaceBid(1)) if isinstance(e, bid.CardDrawn)]
    assert [(event.player, event.card is None) for event in drawn] == [(1, False), (0, True)]


def test_a_cursor_stays_good_after_undo():
    match = Match(deck_board, 2, seed=1)
    rolled = match.submit(0, deck_board.Roll(0))
    cursor = len(match.events(0))
    assert match.undo() == deck_board.Roll(0)
    assert match.events(0, cursor) == (Undone(player=0, events=len(rolled)),)
    assert match.submit(0, deck_board.Roll(0)) == rolled
    assert match.events(0, cursor + 1) == rolled
    assert match.events(0, cursor + 1 + len(rolled)) == ()


@ENGINES
def test_undo_retraces_every_state_however_far_back(engine):
    match = Match(engine, 4, seed=5)
    states = [match.state]
    for move in range(260):
        if move % 7 == 6:
            match.undo()
            states.pop()
        elif match.outcome is None:
            states.append(play_on(match, 1, move).state)
        assert match.state == states[-1]
    assert len(states) > 130
    while len(states) > 1:
        match.undo()
        states.pop()
        assert match.state == states[-1]
        assert len(match.actions) == len(states) - 1

    standing = []
    for event in match.events(0):
        if isinstance(event, Undone):
            del standing[len(standing) - event.events :]
        else:
            standing.append(event)
    assert tuple(standing) == Match(engine, 4, seed=5).events(0)
    with pytest.raises(IllegalAction) as caught:
        match.undo()
    assert caught.value.violation.code == "nothing_to_undo"


def test_from_state_picks_up_a_valid_state():
    state = deck_board.position(2, coins=[3, 4], seed=1)
    match = Match.from_state(state, names=("Åse", "Bo"))
    assert (match.state, match.events(0), match.names) == (state, (), ("Åse", "Bo"))
    with pytest.raises(InvalidState, match="coins"):
        Match.from_state(attrs.evolve(state, coins=(-1, 4)))
    with pytest.raises(InvalidState, match="View is not a state"):
        Match.from_state(match.view(0))


@pytest.mark.parametrize(
    "duplicate", [copy.copy, copy.deepcopy, lambda m: pickle.loads(pickle.dumps(m))]
)
def test_a_copy_goes_its_own_way(duplicate):
    match = mid_game(bid)
    saved, twin = dumps(match), duplicate(match)
    assert twin == match
    twin.notes["bots"] = "1"
    assert play_on(twin, 3) != match
    assert dumps(match) == saved


def test_names_can_be_given_by_seat():
    assert Match(bid, 2, names={1: "Bo", 0: "Åse"}).names == ("Åse", "Bo")


def test_repr_holds_no_seed():
    assert repr(Match(bid, 3, seed=987654321)) == "<Match of bid for 3: round 1>"


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda m: Match("chess", 2), InvalidArgument, "no game 'chess'"),
        (lambda m: Match(bid, 6), InvalidRules, "players"),
        (lambda m: Match(bid, 2, names=["Åse"]), InvalidArgument, "2 names"),
        (lambda m: Match(bid, 2, names={"Åse", "Bo"}), InvalidArgument, "in seat order"),
        (lambda m: Match(bid, 2, names={0: "Åse", 2: "Bo"}), InvalidArgument, "2 names"),
        (lambda m: Match.load(dumps(m)), InvalidArgument, "^this is JSON .* loads..$"),
        (lambda m: Match(bid, 2, names="AB"), InvalidArgument, "2 names"),
        (lambda m: Match(bid, 2, names=["Åse", None]), InvalidArgument, "must be text"),
        (lambda m: Match(bid, 2, names=["Åse", "x" * 201]), InvalidArgument, "200 characters"),
        (lambda m: m.view(2), InvalidArgument, "no seat 2"),
        (lambda m: m.prompt(None), InvalidArgument, "no seat None"),
        (lambda m: m.events(-1), InvalidArgument, "no seat -1"),
        (lambda m: m.events(0, -1), InvalidArgument, "since"),
        (lambda m: m.events(0, 14), InvalidArgument, "from 0 to 13"),
        (lambda m: m.events(0, "1"), InvalidArgument, "since"),
        (lambda m: m.submit(False, bid.StartAuction(0)), InvalidArgument, "no seat False"),
        (lambda m: m.submit(0, "start"), IllegalAction, "not an action"),
        (lambda m: m.submit(0, deck_board.Roll(0)), IllegalAction, "not an action in bid"),
        (lambda m: m.submit(0, bid.StartAuction(0), prompt=0), InvalidArgument, "prompt"),
        (lambda m: m.submit(0, bid.StartAuction(0), key=""), InvalidArgument, "key"),
        (lambda m: m.submit(0, bid.StartAuction(0), key=[1]), InvalidArgument, "key"),
        (lambda m: m.submit(0, bid.StartAuction(0), key="k" * 201), InvalidArgument, "key"),
        (lambda m: m.submit(0, bid.StartAuction(0), key=10**5000), InvalidArgument, "key"),
    ],
)
def test_bad_arguments_name_their_cause(call, error, cause):
    match = Match(bid, 2, seed=1)
    with pytest.raises(error, match=cause):
        call(match)
    assert match.actions == ()


@ENGINES
def test_threads_that_race_for_each_move_make_one_true_game(engine):
    match = Match(engine, 4, seed=8)

    def play(_):
        accepted = 0
        for _ in range(150):
            with match.lock:
                if match.outcome:
                    break
                seat = engine.to_act(match.state)[-1]
                prompt, action = match.prompt(seat), engine.legal_actions(match.state, seat)[-1]
            with suppress(IllegalAction):
                accepted += bool(match.submit(seat, action, prompt=prompt, key=prompt))
        return accepted

    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(6) as pool:
            accepted = sum(pool.map(play, range(6)))
    finally:
        sys.setswitchinterval(usual)

    alone = Match(engine, 4, seed=8)
    for _ in range(accepted):
        seat = engine.to_act(alone.state)[-1]
        alone.submit(seat, engine.legal_actions(alone.state, seat)[-1])
    assert accepted > 20
    assert (match.actions, match.events(0)) == (alone.actions, alone.events(0))
