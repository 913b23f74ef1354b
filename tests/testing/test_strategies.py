"""`monopol_rules.testing`, as a user meets it."""

import subprocess
import sys

import pytest
from hypothesis import Phase, find, given, settings
from hypothesis import strategies as st

from monopol_rules import (
    TABLE,
    CallTime,
    InvalidArgument,
    InvalidRules,
    MonopolError,
    WithdrawTrade,
    bid,
    deck_board,
    testing,
)

each_game = pytest.mark.parametrize("engine", [bid, deck_board], ids=lambda engine: engine.name)
brief = settings(max_examples=settings.default.max_examples // 2)


def some(strategy, wanted):
    return find(strategy, wanted, settings=settings(max_examples=2_000, phases=[Phase.generate]))


@each_game
@brief
@given(data=st.data())
def test_house_rules_suit_every_player_count(engine, data):
    rules = data.draw(testing.house_rules(engine))
    assert not rules.manual_chance
    for players in engine.player_counts:
        engine.validate(engine.new_game(players, rules=rules, seed=0))


@pytest.mark.parametrize(
    ("game", "fixed"),
    [
        ("bid", {"starting_hand": 16}),
        ("bid", {"deck": dict.fromkeys(bid.Card, 0) | {bid.Card.MONEY_2: 1}}),
        ("bid", {"set_sizes": dict.fromkeys(bid.Color, 1), "overtime_laps": 0, "sets_to_win": 11}),
        ("bid", {"sets_to_win": 1, "round_limit": 1, "manual_chance": True}),
        ("deck_board", {"starting_coins": 1_000}),
        ("deck_board", {"target_fortune": 1, "max_offers": None}),
    ],
)
@settings(max_examples=settings.default.max_examples // 4)
@given(data=st.data())
def test_named_options_are_kept_and_the_rest_fit_them(game, fixed, data):
    rules = testing.house_rules(game, **fixed)
    for start in testing.new_games, testing.positions:
        state = data.draw(start(game, rules=rules))
        assert {name: getattr(state.rules, name) for name in fixed} == fixed


@each_game
@given(data=st.data())
def test_positions_are_valid_and_unfinished(engine, data):
    state = data.draw(testing.positions(engine))
    engine.validate(state)
    assert engine.to_act(state)


@each_game
@brief
@given(data=st.data(), from_positions=st.booleans(), most=st.integers(0, 30))
def test_a_playthrough_replays(engine, data, from_positions, most):
    rules = engine.Rules(round_limit=3)
    played = data.draw(
        testing.playthroughs(
            engine, players=3, rules=rules, from_positions=from_positions, max_actions=most
        )
    )
    state = played.start
    assert (state.players, state.rules) == (3, rules)
    assert len(played.actions) <= most
    for action, *result in zip(played.actions, played.states, played.events, strict=True):
        state, events = engine.step(state, action)
        assert [state, events] == result
    assert played.last == state


@each_game
@brief
@given(data=st.data(), finished=st.booleans())
def test_states_are_finished_only_when_asked(engine, data, finished):
    rules = engine.Rules(round_limit=1)
    state = data.draw(testing.states(engine, rules=rules, max_actions=20, finished=finished))
    assert (engine.outcome(state) is not None) == finished


@each_game
def test_states_span_what_is_left_open(engine):
    states = testing.states(engine.name, max_actions=3, finished=None)
    for players in engine.player_counts:
        assert some(states, lambda state, players=players: state.players == players)
    assert some(states, lambda state: state.outcome is not None)
    assert some(states, lambda state: state.outcome is None and state.rules != engine.Rules())
    assert some(testing.new_games(engine), lambda state: engine.to_act(state) == (2,))


@each_game
@given(data=st.data(), manual=st.booleans())
def test_legal_actions_are_legal(engine, data, manual):
    rules = testing.house_rules(engine, manual_chance=manual)
    state = data.draw(testing.states(engine, rules=rules, from_positions=True, max_actions=10))
    seat = engine.to_act(state)[-1]
    assert data.draw(testing.legal_actions(state, seat)) in engine.legal_actions(state, seat)
    mixed = testing.legal_actions(state, sales=True, offers=True, call_time=True)
    assert engine.check(state, data.draw(mixed)) is None


OWNERS = deck_board.position(2, owners={1: 0, 2: 1}, seed=0)
OFFERED = deck_board.apply(OWNERS, deck_board.OfferTrade(0, 1, give=deck_board.Bundle(1)))


@pytest.mark.parametrize(
    ("state", "player", "switch", "kind"),
    [
        (OWNERS, None, "sales", deck_board.SellLot),
        (OWNERS, None, "offers", deck_board.OfferTrade),
        (OWNERS, None, "call_time", CallTime),
        (OFFERED, None, "offers", WithdrawTrade),
        (OWNERS, 1, "sales", deck_board.SellLot),
        (OWNERS, 1, "offers", deck_board.OfferTrade),
        (OWNERS, TABLE, "call_time", CallTime),
        (OFFERED, 0, "offers", WithdrawTrade),
    ],
)
def test_each_switch_mixes_in_its_actions(state, player, switch, kind):
    actions = testing.legal_actions(state, player, **{switch: True})
    action = some(actions, lambda action: isinstance(action, kind))
    assert deck_board.check(state, action) is None
    assert player in (None, action.player)


def test_with_nothing_legal_the_strategy_is_empty():
    assert testing.legal_actions(OWNERS, 1).is_empty
    assert testing.legal_actions(OWNERS, 1, call_time=True).is_empty
    assert testing.legal_actions(deck_board.apply(OWNERS, CallTime()), call_time=True).is_empty


@each_game
@pytest.mark.parametrize("code", [None, "no_such_seat", "not_your_turn", "wrong_phase"])
def test_candidate_actions_are_legal_and_illegal(engine, code):
    state = engine.new_game(3, seed=0)
    candidates = testing.candidate_actions(state)
    assert some(candidates, lambda a: getattr(engine.check(state, a), "code", None) == code)


def test_a_failure_shrinks_and_shows_the_game():
    @settings(phases=[Phase.generate, Phase.shrink])
    @given(testing.playthroughs(deck_board, max_actions=10))
    def no_game_has_three_actions(played):
        assert len(played.actions) < 3

    with pytest.raises(AssertionError) as caught:
        no_game_has_three_actions()
    report = "".join(caught.value.__notes__)
    assert report.count("State(") == 1
    for shown in "players=2", "starting_coins=8", "seed=0", "actions=(", "Roll(player=0)":
        assert shown in report


@pytest.mark.parametrize(
    ("mistake", "error", "cause"),
    [
        (lambda: testing.states("chess"), InvalidArgument, "no game 'chess'"),
        (lambda: testing.house_rules(bid, coins=3), InvalidRules, "no option 'coins'"),
        (lambda: testing.house_rules(bid, sets_to_win=0), InvalidRules, "sets_to_win"),
        (lambda: testing.house_rules(bid, starting_hand=17), InvalidRules, "too small"),
        (lambda: testing.house_rules("deck_board", starting_coins="8"), InvalidRules, "not '8'"),
        (lambda: testing.new_games(bid, players=6), InvalidRules, "from 2 to 5"),
        (lambda: testing.new_games(bid, rules=bid.Rules(starting_hand=17)), InvalidRules, "small"),
        (lambda: testing.positions(bid, rules=deck_board.Rules()), InvalidRules, "bid.Rules"),
        (lambda: testing.playthroughs(bid, max_actions=-1), InvalidArgument, "max_actions"),
        (lambda: testing.states(bid, max_actions=100_001), InvalidArgument, "100,000"),
        (lambda: testing.states(bid, finished=1), InvalidArgument, "finished"),
        (lambda: testing.legal_actions(OWNERS, 2), InvalidArgument, "no seat 2"),
        (lambda: testing.legal_actions(None), InvalidArgument, "not a state"),
        (lambda: testing.candidate_actions(deck_board.view(OWNERS, 0)), MonopolError, "a state"),
    ],
)
def test_bad_arguments_are_refused_before_any_test_runs(mistake, error, cause):
    with pytest.raises(error, match=cause):
        mistake()


def test_without_hypothesis_the_error_names_the_extra():
    script = "import sys; sys.modules['hypothesis'] = None; import monopol_rules.testing"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert "MissingExtra" in done.stderr
    assert "monopol-rules[testing]" in done.stderr
