"""One learner against bots."""

import copy
import pickle
import random
import warnings
from functools import partial

import attrs
import gymnasium
import numpy as np
import pytest
from gymnasium.envs.registration import EnvSpec
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import SyncVectorEnv

from monopol_rules import (
    IllegalAction,
    InvalidArgument,
    InvalidRules,
    InvalidState,
    Resign,
    bid,
    deck_board,
    text,
)
from monopol_rules.adapters.gymnasium import env
from monopol_rules.arena import BotError
from monopol_rules.bots import HeuristicBot, RandomBot, SearchBot
from monopol_rules.deck_board import Bundle
from tests.adapters.helpers import features, pick
from tests.arena.helpers import Recorder, Scripted


def started(game, opponents, seed=0, seat=None, **options):
    table = env(game, opponents, **options)
    table.reset(seed=seed, options=None if seat is None else {"seat": seat})
    return table


def named(table, name):
    return table.encoding.action_names.index(name)


def play_on(table, seed=0, steps=2**62):
    chooser, transcript, over = random.Random(seed), [], False
    while not over and len(transcript) < steps:
        seen, reward, over, cut_off, info = table.step(
            pick(chooser, *table.action_masks().nonzero())
        )
        assert seen in table.observation_space and not cut_off and not info["masked"]
        assert info["action_mask"].tolist() == table.action_masks().tolist()
        transcript.append((seen.tolist(), reward, info.get("outcome")))
    return transcript


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("game", ["bid", "deck_board"])
def test_gymnasiums_check_env(game, version):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(env(game, [HeuristicBot, RandomBot()], version=version, render_mode="ansi"))


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("engine", [bid, deck_board])
def test_the_one_reward_is_the_learners_at_the_end(engine, version):
    table = env(engine, [HeuristicBot] * 2, rules=engine.Rules(round_limit=8), version=version)
    for seed in range(3):
        table.reset(seed=seed)
        *before, (_, reward, outcome) = play_on(table)
        assert {reward for _, reward, _ in before} == {0}
        assert reward == (table.encoding.rewards(outcome)[table.seat] if outcome else -0.5)
        assert not table.action_masks().any()
        with pytest.raises(InvalidState, match="call reset"):
            table.step(0)


class Unruly(HeuristicBot):
    """Makes offers and turns them round, and otherwise plays at random until it resigns."""

    def choose(self, view, actions):
        game = bid if isinstance(view, bid.View) else deck_board
        if view.offer is not None:
            counter = game.CounterOffer(view.viewer, give=view.offer.take, take=view.offer.give)
            if game.check(view, counter) is None:
                return counter
        return Resign(view.viewer) if self.rng.random() < 0.01 else self.rng.choice(actions)


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize(
    ("game", "rules"),
    [
        (bid, bid.Rules(round_limit=20, hand_limit=6, ties=bid.Ties.UNDER, max_offers=None)),
        (deck_board, deck_board.Rules(round_limit=20, lone_rent=2, pass_bonus=9, auctions=False)),
    ],
)
def test_opponents_may_haggle_and_resign_under_house_rules(game, rules, version):
    table, resigned = env(game, [Unruly] * 3, rules=rules, version=version), 0
    for seed in range(6):
        table.reset(seed=seed)
        *_, (_, reward, outcome) = play_on(table, seed)
        assert (reward > 0) == (outcome is not None and table.seat in outcome.winners)
        resigned += sum(table.game_state.resigned)
    assert resigned


def test_a_learner_that_is_out_loses_at_once():
    rules = deck_board.Rules(starting_coins=0, joker_counts_as=dict.fromkeys(range(2, 13), 5))
    table = started(deck_board, [RandomBot] * 4, seed=1, rules=attrs.evolve(rules, pass_bonus=0))
    ends = []
    for _ in range(5):
        _, reward, outcome = play_on(table)[-1]
        ends.append((table.game_state.bankrupt[table.seat], reward, outcome))
        table.reset()
    assert (True, -0.25, None) in ends


def test_a_seed_gives_a_series_of_games_in_which_all_change_seats():
    def series(seed):
        made, seatings = [], []
        bots = [lambda: made.append(Recorder()) or made[-1], RandomBot]
        table = started("bid", bots, seed=seed)
        for _ in range(40):
            table.reset()
            table.step(0)
            table.step(0)
            seatings.append((table.seat, made[-1].got("choose")[0].viewer, table.game_state))
        return seatings

    assert series(1) == series(1) != series(2)
    assert len({seating[:2] for seating in series(1)}) == 6


def test_the_learner_sees_its_own_view_and_the_bots_hear_theirs():
    bot = Recorder()
    table = started("bid", [lambda: bot], seat=1)
    seen, _ = table.reset(seed=3, options={"seat": 1})
    assert seen.tolist() == list(table.encoding.observe(bid.view(table.game_state, 1)))
    drawn = [event for event in bot.got("observe") if isinstance(event, bid.CardDrawn)]
    assert {(event.player, event.card is None) for event in drawn} == {(0, False), (1, True)}


def test_a_masked_id_plays_the_default_action():
    table = started("bid", [RandomBot], seat=0)
    assert table.step(named(table, "allow"))[4]["masked"]
    assert isinstance(table.game_state.phase, bid.Bidding)


@pytest.mark.parametrize("action", [-1, 130, None, 6.0, "6"])
def test_what_is_no_id_is_refused_and_nothing_is_lost(action):
    table = started("bid", [RandomBot])
    before = (table.game_state, table.action_masks().tolist())
    with pytest.raises(IllegalAction):
        table.step(action)
    assert (table.game_state, table.action_masks().tolist()) == before


def beggar():
    def beg(view):
        offer = deck_board.OfferTrade(view.viewer, 1 - view.viewer, take=Bundle(3))
        return None if view.offers_used[view.viewer] else offer

    return Scripted(propose=beg)


def test_an_offer_is_rejected_in_version_1_and_put_to_the_learner_in_version_2():
    table = started("deck_board", [beggar], seat=1)
    assert table.game_state.offer is None and table.game_state.coins[1] == 8

    table = env("deck_board", [beggar], version=2)
    seen, _ = table.reset(seed=0, options={"seat": 1})
    assert features(table.encoding, seen)["offer_coins"] == [0, 3]
    accept, reject = named(table, "accept offer"), named(table, "reject offer")
    assert table.action_masks().nonzero()[0].tolist() == [accept, reject]
    table.step(accept)
    assert table.game_state.coins[1] == 5


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_a_copy_made_in_mid_game_goes_on_alike_and_apart(duplicate):
    table = started("bid", [HeuristicBot, RandomBot], version=2)
    play_on(table, steps=9)
    twin = duplicate(table)
    assert play_on(twin, steps=20) == play_on(table, steps=20)


def test_a_vector_of_environments_plays_on_from_game_to_game():
    tables = SyncVectorEnv([lambda: env("bid", [RandomBot], rules=bid.Rules(round_limit=1))] * 3)
    _, infos = tables.reset(seed=0)
    ended = 0
    for _ in range(12):
        _, _, over, _, infos = tables.step(np.argmax(infos["action_mask"], axis=1))
        ended += over.sum()
    assert ended >= 6


def test_rendering_shows_the_learners_view_or_warns():
    table = started("bid", [RandomBot], seat=1, render_mode="ansi")
    assert table.render() == text.render(bid.view(table.game_state, 1))
    with pytest.warns(UserWarning, match="render_mode"):
        assert started("bid", [RandomBot]).render() is None


# Gymnasium says this of any id that has a higher version.
registered = pytest.mark.filterwarnings("ignore:.*is out of date")


@registered
@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("game", ["bid", "deck_board"])
def test_both_games_are_registered_with_a_default_opponent(game, version):
    direct = env(game, [HeuristicBot], version=version)
    made = gymnasium.make(direct.spec.id, render_mode="ansi_list")
    assert made.spec.id == f"monopol_{game}-v{version}"
    assert made.reset(seed=1)[0].tolist() == direct.reset(seed=1)[0].tolist()
    assert made.render() == [
        text.render(direct.encoding.engine.view(direct.game_state, direct.seat))
    ]
    assert play_on(made.unwrapped, steps=20) == play_on(direct, steps=20)
    assert gymnasium.make_vec(direct.spec.id, 2).reset(seed=0)[0].shape[0] == 2


@registered
@pytest.mark.parametrize("make", [partial(env, "bid"), partial(gymnasium.make, "monopol_bid-v1")])
def test_a_spec_goes_through_json_with_its_opponents_and_rules(make):
    rules = bid.Rules(round_limit=2, deck={bid.Card.NOPE: 1})
    table = make(opponents=[Recorder, partial(SearchBot, iterations=2)], rules=rules)
    twin = gymnasium.make(EnvSpec.from_json(table.spec.to_json()), render_mode="ansi_list")
    assert twin.unwrapped.encoding.rules == rules
    table.reset(seed=2)
    twin.reset(seed=2)
    assert len(twin.render()) == 1
    assert play_on(twin.unwrapped) == play_on(table.unwrapped)


def test_a_spec_keeps_opponents_that_have_no_name():
    table = started("bid", [RandomBot(), lambda: RandomBot()])
    twin = gymnasium.make(table.spec)
    twin.reset(seed=0)
    assert play_on(twin.unwrapped, steps=20) == play_on(table, steps=20)


def resigner():
    return Scripted(choose=lambda view: bid.Resign(view.viewer))


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: env("bid", RandomBot), InvalidArgument, "a list or a dict"),
        (lambda: env("bid", ["json:Bot"]), InvalidArgument, "cannot be imported"),
        (lambda: env("bid", []), InvalidRules, "from 2 to 5"),
        (lambda: env("bid", [RandomBot], version=3), InvalidArgument, "version"),
        (lambda: env("bid", [RandomBot], render_mode="x"), InvalidArgument, "render_mode"),
        (lambda: env("bid", [RandomBot], rules=bid.Rules(manual_chance=True)), InvalidRules, "man"),
        (lambda: env("bid", [RandomBot]).step(0), InvalidState, "call reset"),
        (lambda: env("bid", [RandomBot]).action_masks(), InvalidState, "call reset"),
        (lambda: started("bid", [RandomBot], seed=-1), InvalidArgument, "seed"),
        (lambda: started("bid", [RandomBot], seed="1"), InvalidArgument, "seed"),
        (lambda: started("bid", [RandomBot], seat=2), InvalidArgument, "no seat 2"),
        (lambda: started("bid", [resigner], seat=1), InvalidRules, "before seat 1"),
        (lambda: started("bid", [Scripted(choose=str)], seat=1), BotError, "chose"),
    ],
)
def test_misuse_names_its_cause(call, error, cause):
    with pytest.raises(error, match=cause):
        call()
