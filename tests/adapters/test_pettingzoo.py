"""The AEC environment."""

import copy
import functools
import pickle
import random
import warnings

import attrs
import numpy as np
import pytest
from pettingzoo import test as conformance

from monopol_rules import (
    Ending,
    IllegalAction,
    InvalidArgument,
    InvalidRules,
    InvalidState,
    bid,
    deck_board,
    get_engine,
    text,
)
from monopol_rules.adapters.pettingzoo import MonopolEnv, env
from monopol_rules.adapters.position import Position
from tests.adapters.helpers import LEAST_AND_MOST, env_step, legal_ids


def started(game, players, seed=0, **options):
    table = env(game, players, **options)
    table.reset(seed=seed)
    return table


def seen(table, agent):
    return {name: values.tolist() for name, values in table.observe(agent).items()}


def play_on(table, seed, steps=2**62):
    chooser, transcript = random.Random(seed), []
    for agent in table.agent_iter(steps):
        transcript.append((agent, seen(table, agent), table.last(observe=False)))
        env_step(table, chooser)
    return transcript


def at_first_auction(players, **options):
    table = started("bid", players, seed=1, **options)
    table.step(table.encoding.action_names.index("start auction"))
    return table


@pytest.mark.parametrize(("game", "players"), LEAST_AND_MOST)
@pytest.mark.parametrize("round_limit", [500, 3], ids=["usual rules", "to the end"])
@pytest.mark.parametrize("version", [1, 2])
def test_pettingzoos_api_test(game, players, round_limit, version):
    table = env(
        game, players, rules=get_engine(game).Rules(round_limit=round_limit), version=version
    )
    for agent in table.possible_agents:
        table.action_space(agent).seed(0)
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        # It warns of the empty mask of an agent that is done, and of any dict of arrays.
        warnings.filterwarnings("ignore", "Action mask numpy array is all zeros")
        warnings.filterwarnings("ignore", "Observation is not a NumPy array")
        warnings.filterwarnings("ignore", "Observation space for each agent probably should be")
        conformance.api_test(table, num_cycles=100)


@pytest.mark.parametrize(("game", "players"), LEAST_AND_MOST)
def test_pettingzoos_seed_test_and_render_test(game, players):
    conformance.seed_test(functools.partial(env, game, players), num_cycles=40)
    conformance.render_test(functools.partial(env, game, players))


@pytest.mark.parametrize("engine", [bid, deck_board])
def test_a_seed_gives_the_engines_game_and_then_a_series(engine):
    table, twin = started(engine, 3, seed=7), started(engine, 3, seed=np.int64(7))
    first = table.game_state
    assert first == engine.new_game(3, seed=7)
    table.reset()
    twin.reset()
    assert first != table.game_state == twin.game_state
    table.reset(seed=7, options={"first": 2})
    assert table.game_state == engine.new_game(3, seed=7, first=2)
    assert table.agent_selection == "player_2"


@pytest.mark.parametrize("game", ["bid", "deck_board"])
@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_a_copy_made_in_mid_game_goes_on_alike_and_apart(game, duplicate):
    table = started(game, 3)
    play_on(table, 1, steps=30)
    twin, before = duplicate(table), table.game_state
    transcript = play_on(twin, 2, steps=40)
    assert table.game_state == before
    assert play_on(table, 2, steps=40) == transcript
    table.reset()
    twin.reset()
    assert table.game_state == twin.game_state


def test_a_pickle_keeps_a_half_made_bid():
    table = at_first_auction(2)
    card = legal_ids(table)[-1]
    table.step(card)
    twin = pickle.loads(pickle.dumps(table))
    twin.step(0)
    assert bid.view(twin.game_state, 0).sealed_bid == (card,)


def test_making_a_bid_shows_the_others_nothing():
    generous, mean = at_first_auction(3), at_first_auction(3)
    bidder, added = generous.agent_selection, 0
    others = [agent for agent in generous.agents if agent != bidder]
    while card := legal_ids(generous)[-1]:
        generous.step(card)
        added += 1
        assert seen(generous, bidder) != seen(mean, bidder)
        assert [seen(generous, each) for each in others] == [seen(mean, each) for each in others]
    assert added > 1
    generous.step(0)
    mean.step(0)
    assert generous.game_state != mean.game_state
    assert [seen(generous, each) for each in others] == [seen(mean, each) for each in others]


def test_other_hands_and_bids_change_no_observation_or_mask():
    table, twin, chooser = started("bid", 3), started("bid", 3), random.Random(0)
    changed = 0
    for step in range(150):
        seat, real = step % 3, table._position
        other = bid.sample_state(bid.view(real.state, seat), seed=step)
        other = attrs.evolve(other, seed=real.state.seed)  # It decides who answers first.
        draft = real.draft if real.seat == seat else ()
        twin._position = Position(table.encoding, other, real.order, draft)
        changed += other.hands != real.state.hands
        assert seen(twin, f"player_{seat}") == seen(table, f"player_{seat}")
        env_step(table, chooser)
    assert changed > 140


def test_only_the_selected_agent_has_a_mask():
    table = at_first_auction(3)
    masked = [agent for agent in table.agents if any(seen(table, agent)["action_mask"])]
    assert masked == [table.agent_selection]


def test_changing_an_observation_harms_nothing():
    table = started("bid", 2)
    before = seen(table, "player_0")
    for values in table.observe("player_0").values():
        values.fill(0)
    assert seen(table, "player_0") == before


def test_a_bankrupt_agent_leaves_at_once_and_the_rewards_sum_to_nothing():
    table = started("deck_board", 4, seed=1, rules=deck_board.Rules(starting_coins=1))
    chooser, rewards, left_early = random.Random(0), {}, []
    for agent in table.agent_iter():
        _, reward, terminated, truncated, info = table.last(observe=False)
        view = deck_board.view(table.game_state, None)
        assert not truncated
        assert agent not in rewards
        if terminated:
            rewards[agent] = reward
            assert info.get("outcome") == view.outcome
            left_early += [agent] * (view.outcome is None)
        else:
            assert reward == 0
            assert table.num_agents == view.bankrupt.count(False)
        env_step(table, chooser)
    (winner,) = view.outcome.winners
    assert left_early
    assert rewards == {f"player_{seat}": 1 if seat == winner else -1 / 3 for seat in range(4)}


def test_the_round_limit_is_a_scored_ending_and_a_win_can_be_shared():
    table = at_first_auction(3, rules=bid.Rules(round_limit=1))
    for _ in range(3):
        table.step(0)
    assert table.infos["player_0"]["outcome"].reason is Ending.TIME
    assert all(table.terminations.values())
    assert not any(table.truncations.values())
    assert list(table.rewards.values()) == [0, 0, 0]

    with pytest.raises(InvalidArgument, match="only action is None"):
        table.step(0)
    for _ in table.agent_iter():
        table.step(None)
    with pytest.raises(InvalidState, match="call reset"):
        table.step(None)


@pytest.mark.parametrize("action", [0, -1, 130, 10**30, None, True, 6.0, "6", [6]])
def test_a_bad_action_is_refused_and_nothing_is_lost(action):
    table = started("bid", 2)
    before = (table.game_state, table.agent_selection, seen(table, "player_0"))
    with pytest.raises(IllegalAction):
        table.step(action)
    assert (table.game_state, table.agent_selection, seen(table, "player_0")) == before


@pytest.mark.parametrize("action", [np.int64(6), np.array(6)])
def test_numpys_numbers_are_ids(action):
    table = started("bid", 2)
    table.step(action)
    assert isinstance(table.game_state.phase, bid.Bidding)


def test_rendering_with_no_mode_warns_and_the_modes_are_on_the_class():
    with pytest.warns(UserWarning, match="render_mode"):
        assert started("bid", 2).render() is None
    assert env("bid", 2, version=2).metadata["name"] == "monopol_bid_v2"
    assert MonopolEnv.metadata["render_modes"] == ["human", "ansi"]
    assert MonopolEnv.metadata["name"] == "monopol"


def test_rendering_shows_what_a_spectator_sees(capsys):
    table = at_first_auction(2, render_mode="ansi")
    screen = text.render(bid.view(table.game_state, None))
    assert table.render() == screen

    table = at_first_auction(2, render_mode="human")
    assert capsys.readouterr().out.endswith(screen + "\n")
    table.step(legal_ids(table)[-1])
    assert capsys.readouterr().out == "", "the number of cards in a bid is secret"


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: env("chess", 2), InvalidArgument, "no game 'chess'"),
        (lambda: env("bid", 6), InvalidRules, "from 2 to 5"),
        (lambda: env("bid", 2, rules=deck_board.Rules()), InvalidRules, "bid.Rules"),
        (lambda: env("bid", 2, rules=bid.Rules(round_limit=None)), InvalidRules, "round_limit"),
        (lambda: env("bid", 2, rules=bid.Rules(manual_chance=True)), InvalidRules, "manual_chance"),
        (lambda: env("bid", 2, render_mode="rgb_array"), InvalidArgument, "render_mode"),
        (lambda: env("bid", 2).step(6), InvalidState, "call reset"),
        (lambda: env("bid", 2).last(), InvalidState, "call reset"),
        (lambda: env("bid", 2).agent_iter(), InvalidState, "call reset"),
        (lambda: env("bid", 2).reset(seed="1"), InvalidArgument, "seed"),
        (lambda: env("bid", 2).reset(options=[]), InvalidArgument, "options"),
        (lambda: started("bid", 2).observe("player_2"), InvalidArgument, "player_0, player_1"),
    ],
)
def test_misuse_names_its_cause(call, error, cause):
    with pytest.raises(error, match=cause):
        call()
