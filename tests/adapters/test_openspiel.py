"""The registered games, under OpenSpiel's own tests and algorithms."""

import copy
import pickle
import random
from types import SimpleNamespace

import numpy as np
import pytest

from monopol_rules import IllegalAction, InvalidArgument, InvalidRules, bid, deck_board
from monopol_rules.adapters.pettingzoo import env
from tests.adapters.helpers import (
    LEAST_AND_MOST,
    legal_ids,
    load,
    pick,
    scripted,
    spiel_id,
    spiel_states,
)
from tests.optional import openspiel

pyspiel = openspiel()

from open_spiel.python import observation, rl_environment  # noqa: E402
from open_spiel.python.algorithms import ismcts, mcts  # noqa: E402

import monopol_rules.adapters.openspiel  # noqa: E402, F401  (registers the games)


@pytest.mark.parametrize(
    ("game", "players", "rules"),
    [
        ("bid", 2, {}),
        ("bid", 5, {}),
        # Random agents sell all that they buy, and so play until the round limit.
        ("deck_board", 2, {"round_limit": 20}),
        ("deck_board", 6, {"round_limit": 5}),
        ("bid", 3, {"version": 2, "round_limit": 12, "ties": "again", "hand_limit": 6}),
        ("deck_board", 3, {"version": 2, "round_limit": 8, "lot_prices_7": 1, "auctions": False}),
    ],
)
def test_openspiels_random_sim_test(game, players, rules):
    pyspiel.random_sim_test(load(game, players, **rules), num_sims=1, serialize=True, verbose=False)


def python_mcts(game):
    chooser = np.random.RandomState(0)
    return mcts.MCTSBot(game, 2, 3, mcts.RandomRolloutEvaluator(1, chooser), random_state=chooser)


def cpp_mcts(game):
    # Its `step` lets go of the GIL, and so crashes on any game that is written in Python.
    bot = pyspiel.MCTSBot(game, pyspiel.RandomRolloutEvaluator(1, 0), 2, 3, 100, True, 0, False)
    return SimpleNamespace(step=lambda state: bot.mcts_search(state).best_child().action)


def is_mcts(game):
    chooser = np.random.RandomState(0)
    return ismcts.ISMCTSBot(
        game, mcts.RandomRolloutEvaluator(1, chooser), 2, 3, random_state=chooser
    )


@pytest.mark.parametrize("make_bot", [python_mcts, cpp_mcts, is_mcts])
@pytest.mark.parametrize("name", ["bid", "deck_board"])
def test_openspiels_bots_play_to_the_end(name, make_bot):
    game = load(name, 3, round_limit=3)
    state, bot, chooser = game.new_initial_state(), make_bot(game), random.Random(0)
    while not state.is_terminal():
        id_ = spiel_id(state, chooser) if state.is_chance_node() else bot.step(state)
        state.apply_action_with_legality_check(id_)
    winners = state.game_state.outcome.winners
    assert [reward >= 0 for reward in state.returns()] == [seat in winners for seat in range(3)]
    assert sum(state.returns()) == pytest.approx(0)


def test_openspiels_rl_environment_plays_to_the_end():
    table, chooser = rl_environment.Environment(load("bid", 2, round_limit=3)), random.Random(0)
    table.seed(0)
    step = table.reset()
    while not step.last():
        seen, seat = step.observations, step.current_player()
        assert len(seen["info_state"][seat]) == 200
        step = table.step([pick(chooser, seen["legal_actions"][seat])])
    assert step.rewards == table.get_state.returns()


def test_chance_is_explicit_and_has_the_true_odds():
    state = scripted(load("bid", 2), "deal nope")
    odds = {state.action_to_string(id_): chance for id_, chance in state.chance_outcomes()}
    assert (len(odds), odds["deal money_1"], odds["deal nope"]) == (9, 10 / 81, 7 / 81)

    state = scripted(load("deck_board", 2), "roll")
    assert state.chance_outcomes() == [(id_, 1 / 36) for id_ in range(36)]
    state.apply_action(state.string_to_action("dice 1 4"))
    assert deck_board.view(state.game_state, None).positions == (5, 0)


@pytest.mark.parametrize("name", ["bid", "deck_board"])
@pytest.mark.parametrize("version", [1, 2])
def test_both_adapters_give_the_same_masks_observations_and_rewards(name, version):
    game = load(name, 3, round_limit=6, version=version)
    engine, state, chooser = game.encoding.engine, game.new_initial_state(), random.Random(0)
    table = env(name, 3, rules=engine.Rules(round_limit=6), version=version)
    table.reset(seed=0)  # The seed of the state's own dice, which `default_action` rolls.
    while not state.is_terminal():
        if state.is_chance_node():
            (seat,) = engine.to_act(state.game_state)
            index = engine.legal_actions(state.game_state, seat).index
            state.apply_action(
                state.legal_actions()[index(engine.default_action(state.game_state, seat))]
            )
            continue
        assert table.agent_selection == f"player_{state.current_player()}"
        assert legal_ids(table) == state.legal_actions()
        assert table.observe("player_1")["observation"].tolist() == state.observation_tensor(1)
        assert state.observation_tensor() == pyspiel.State.observation_tensor(state)
        id_ = pick(chooser, state.legal_actions())
        table.step(id_)
        state.apply_action(id_)
    assert list(table.rewards.values()) == state.returns()


@pytest.mark.parametrize(("name", "players"), LEAST_AND_MOST)
@pytest.mark.parametrize("version", [1, 2])
def test_games_stay_within_their_declared_length(name, players, version):
    game = load(name, players, round_limit=version, version=version)
    for seed in range(5):
        movers = [step.player for step in spiel_states(game, seed)[-1].full_history()]
        chance = movers.count(pyspiel.PlayerId.CHANCE)
        assert chance <= game.max_chance_nodes_in_history()
        assert len(movers) - chance <= game.max_game_length()
    assert (
        load(name, players, round_limit=1_000_000, version=version).max_history_length() > 1_000_000
    )


def through_text(state):
    text = pyspiel.serialize_game_and_state(state.get_game(), state)
    return pyspiel.deserialize_game_and_state(text)[1]


@pytest.mark.parametrize("name", ["bid", "deck_board"])
@pytest.mark.parametrize(
    "duplicate", [copy.copy, copy.deepcopy, through_text, lambda it: pickle.loads(pickle.dumps(it))]
)
def test_a_copy_made_in_mid_game_goes_on_alike_and_apart(name, duplicate):
    states = spiel_states(load(name, 3, round_limit=5), seed=1)
    state, end = states[len(states) // 2], states[-1]
    before, twin = str(state), duplicate(state)
    assert twin.get_game().encoding.rules.round_limit == 5
    for id_ in end.history()[state.move_number() :]:
        twin.apply_action(id_)
    assert (twin.history(), twin.game_state) == (end.history(), end.game_state)
    assert twin.information_state_string(1) == end.information_state_string(1)
    assert str(state) == before


def test_a_long_game_serializes():
    state, chooser = load("deck_board", 2).new_initial_state(), random.Random(0)
    for _ in range(1_200):  # Deeper than Python's recursion goes.
        state.apply_action(spiel_id(state, chooser))
    assert through_text(state).game_state == state.game_state


def test_a_states_text_shows_the_secrets():
    deal = ["deal money_5", "deal money_2", "start auction", "turn red"]
    state = scripted(load("bid", 2, starting_hand=0), *deal, "add 2", "commit bid", "add 5")
    assert str(state).endswith("seat 0: $5\nHand of seat 1: $2; sealed [2]\nBid so far: [5]")


def test_observers_name_their_features_and_decline_other_kinds():
    game = load("deck_board", 3)
    observer, state = observation.make_observation(game), game.new_initial_state()
    observer.set_from(state, 1)
    assert observer.dict["positions"].shape == (3, 22)
    assert observer.dict["turn"].tolist() == [0, 0, 1]
    assert "\ncoins: [8, 8, 8]\n" in observer.string_from(state, 1)
    assert game.make_observer({}) is not None
    everything = pyspiel.IIGObservationType(True, False, pyspiel.PrivateInfoType.ALL_PLAYERS)
    assert observation.make_observation(game, everything) is None


def test_parameters_are_house_rules():
    assert pyspiel.load_game("monopol_bid").encoding.rules == bid.Rules()
    assert pyspiel.load_game("monopol_deck_board").encoding.rules == deck_board.Rules()
    game = pyspiel.load_game("monopol_bid(players=4,losers_keep_bids=True,sets_to_win=2)")
    assert game.num_players() == 4
    assert game.encoding.rules == bid.Rules(losers_keep_bids=True, sets_to_win=2)
    game = load("deck_board", 2, target_fortune=0, valuation="cost")
    assert game.encoding.rules == deck_board.Rules(
        target_fortune=None, valuation=deck_board.Valuation.COST
    )


def test_every_kind_of_option_is_a_parameter_and_survives_as_text():
    changes = {"deck_nope": 0, "set_sizes_dark_blue": 3, "hand_limit": 7, "max_offers": -1}
    game = pyspiel.load_game(str(load("bid", 2, ties="again", version=2, **changes)))
    assert game.encoding.version == 2
    assert game.encoding.rules == bid.Rules(
        deck={bid.Card.NOPE: 0},
        set_sizes={bid.Color.DARK_BLUE: 3},
        hand_limit=7,
        max_offers=None,
        ties=bid.Ties.AGAIN,
    )
    changes = {"lot_prices_10": 5, "joker_counts_as_12": 7, "auctions": False, "max_offers": 0}
    game = pickle.loads(pickle.dumps(load("deck_board", 2, pass_bonus=10**6, **changes)))
    assert game.encoding.rules == deck_board.Rules(
        lot_prices={10: 5}, joker_counts_as={12: 7}, auctions=False, max_offers=0, pass_bonus=10**6
    )


@pytest.mark.parametrize(
    ("name", "players", "rules", "cause"),
    [
        ("bid", 6, {}, "from 2 to 5"),
        ("deck_board", 1, {}, "from 2 to 6"),
        ("bid", 2, {"round_limit": 0}, "round_limit"),
        ("deck_board", 2, {"valuation": "dear"}, "'resale' or 'cost'"),
    ],
)
def test_bad_parameters_are_refused(name, players, rules, cause):
    with pytest.raises(InvalidRules, match=cause):
        load(name, players, **rules)


def test_illegal_ids_are_refused_and_nothing_is_lost():
    states = spiel_states(load("bid", 2, round_limit=1), seed=0)
    moving = next(state for state in states if state.is_player_node())
    for state, id_ in [(states[0], 9), (states[0], 19), (moving, 0), (moving, -2), (states[-1], 0)]:
        before = (state.history(), str(state))
        with pytest.raises(IllegalAction):
            state.apply_action(id_)
        assert (state.history(), str(state)) == before
    with pytest.raises(InvalidArgument, match="no action -2"):
        moving.action_to_string(-2)
    with pytest.raises(InvalidArgument, match="no player 2"):
        moving.resample_from_infostate(2, random.random)
