"""What holds of a game from its start to its end."""

from random import Random

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from monopol_rules import TABLE, bid, deck_board, get_engine, testing
from monopol_rules.testing import play
from tests.conformance.laws.contract import assert_manual_game_follows
from tests.conformance.steps import GAMES

TABLES = [(game, players) for game in GAMES for players in get_engine(game).player_counts]


def finish_by_default(engine, state):
    for _ in range(100_000):
        if not (waiting := engine.to_act(state)):
            return state
        state = engine.apply(state, engine.default_action(state, waiting[-1]))
    raise AssertionError("the game does not end")


def can_end_by_itself(rules):
    """Passive deck-board players never go bankrupt, so they need a limit or a target."""
    return isinstance(rules, bid.Rules) or rules.round_limit or rules.target_fortune


@pytest.mark.parametrize("manual", [False, True], ids=["seeded", "manual"])
@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=settings.default.max_examples // 3)
@given(data=st.data(), from_positions=st.booleans())
def test_default_actions_alone_finish_any_game(game, manual, data, from_positions):
    engine = get_engine(game)
    rules = testing.house_rules(game, manual_chance=manual).filter(can_end_by_itself)
    states = testing.states(game, rules=rules, from_positions=from_positions, max_actions=60)
    end = finish_by_default(engine, data.draw(states))
    engine.validate(end)
    assert engine.outcome(end).winners


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_default_actions_need_no_round_limit(game, players):
    engine = get_engine(game)
    start = engine.new_game(players, seed=players, rules=engine.Rules(round_limit=None))
    assert engine.outcome(finish_by_default(engine, start)).winners


def test_deck_board_with_no_limit_and_no_target_goes_on_until_time_is_called():
    rules = deck_board.Rules(round_limit=None, target_fortune=None)
    state = deck_board.new_game(2, seed=1, rules=rules)
    while state.round <= 501:
        state = deck_board.apply(state, deck_board.default_action(state, *deck_board.to_act(state)))
    assert deck_board.outcome(deck_board.apply(state, deck_board.CallTime())).winners


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_a_manual_game_fed_the_same_chance_is_the_same_game(game, players):
    engine, rng = get_engine(game), Random(players)
    rules, first = engine.Rules(round_limit=15), players - 1
    seeded, events = engine.start_game(players, seed=players, rules=rules, first=first)
    manual_rules = attrs.evolve(rules, manual_chance=True)
    manual, told = engine.start_game(players, seed=0, rules=manual_rules, first=first)
    while True:
        manual = assert_manual_game_follows(engine, manual, told, seeded, events)
        if engine.outcome(seeded):
            return
        action = play.random_action(rng, seeded)
        seeded, events = engine.step(seeded, action)
        manual, told = engine.step(manual, action)


@pytest.mark.parametrize("game", GAMES)
def test_a_table_that_times_out_plays_the_game_of_its_seed(game):
    engine = get_engine(game)
    seeded, manual = (
        finish_by_default(
            engine, engine.new_game(3, seed=5, rules=engine.Rules(round_limit=9, manual_chance=on))
        )
        for on in (False, True)
    )
    assert attrs.evolve(manual, rules=seeded.rules) == seeded
    assert engine.view(manual, TABLE) == engine.view(manual, None)
