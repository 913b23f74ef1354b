"""Who answers first, in new games and in saved ones. Never rewrite the samples."""

import base64
import gzip
import json
import pickle
import random
from collections import Counter
from pathlib import Path

import pytest

from monopol_rules import InvalidArgument, bid
from monopol_rules.adapters.pettingzoo import env
from monopol_rules.arena import answer_order
from tests.adapters.helpers import env_step, load, spiel_states
from tests.optional import openspiel
from tests.released import probes

SAVED = json.loads(
    gzip.decompress(Path(__file__).with_name("saved-by-7333303.json.gz").read_bytes())
)
FIRST_RELEASE = probes.read("values")


def opened(sample):
    return pickle.loads(base64.b64decode(sample["pickle"]))


def first_bidders(table):
    first = Counter()
    for seed in range(200):
        table.reset(seed=seed)
        table.step(table.encoding.action_names.index("start auction"))
        first[table.agent_selection] += 1
    return [first[agent] / 200 for agent in table.agents]


@pytest.mark.parametrize("options", [{}, {"version": 1}, {"version": 2}])
def test_pettingzoo_asks_in_the_arenas_order(options):
    table, chooser = env("bid", 3, **options), random.Random(0)
    assert first_bidders(table) == pytest.approx([1 / 3] * 3, abs=0.08)
    for agent in table.agent_iter(100):
        assert agent == f"player_{answer_order(table.game_state)[0]}"
        env_step(table, chooser)


@pytest.mark.parametrize(
    ("options", "times"),
    [({}, [2, 2, 2]), ({"version": 2}, [2, 2, 2]), ({"order": "lowest"}, [6, 0, 0])],
)
def test_in_openspiel_the_seats_take_turns_to_answer_first(options, times):
    first = {}
    game = pickle.loads(pickle.dumps(load("bid", 3, round_limit=6, **options)))
    for state in spiel_states(game, seed=0):
        if isinstance(state.game_state.phase, bid.Bidding):
            first.setdefault(state.game_state.round, state.current_player())
    assert [list(first.values()).count(seat) for seat in range(3)] == times


def test_the_lowest_seat_goes_first_on_request_and_other_orders_are_refused():
    assert first_bidders(env("bid", 3, order="lowest")) == [1, 0, 0]
    for make in (env, load):
        with pytest.raises(InvalidArgument, match="order must be 'fair' or 'lowest'"):
            make("bid", 3, order="random")


@pytest.mark.parametrize("name", [name for name in SAVED if "probe" in SAVED[name]])
def test_what_the_last_release_saved_plays_on_as_it_did(name):
    sample = SAVED[name]
    if "spiel" in sample["probe"]:
        openspiel()
    for value in (opened(sample), pickle.loads(pickle.dumps(opened(sample)))):
        assert json.loads(json.dumps(probes.PROBES[sample["probe"]](value))) == sample["facts"]


def test_a_saved_environment_is_fair_from_its_next_game_on():
    assert first_bidders(opened(SAVED["environment-v1"])) == pytest.approx([0.25] * 4, abs=0.08)


@pytest.mark.parametrize(
    "sample", [SAVED["text-v1"], SAVED["text-v2"], FIRST_RELEASE["bid-spiel_text-9"]]
)
def test_a_state_from_old_text_keeps_its_order_when_it_is_copied_saved_or_resampled(sample):
    load("bid", 2)
    pyspiel = openspiel()
    game, state = pyspiel.deserialize_game_and_state(opened(sample))
    replayed = state.get_game().new_initial_state()
    for id_ in state.history():
        replayed.apply_action(id_)
    text = pyspiel.serialize_game_and_state(game, state)
    copies = [replayed, state.clone(), pickle.loads(pickle.dumps(state))]
    for twin in (*copies, pyspiel.deserialize_game_and_state(text)[1]):
        assert json.loads(json.dumps(probes.of_spiel_state(twin))) == sample["facts"]
    other = state.resample_from_infostate(1, lambda: 0.5)
    assert other.information_state_string(1) == state.information_state_string(1)


def test_a_saved_learner_plays_on_and_its_spec_still_makes_one():
    learner = opened(SAVED["learner"])
    seen = [learner.step(learner.action_masks().argmax())[0] for _ in range(4)]
    assert probes._numbers(*seen) == SAVED["learner"]["facts"]
    assert learner.spec.make().unwrapped.encoding is learner.encoding


def test_saved_standings_open_with_no_forfeits():
    standings = opened(SAVED["standings"])
    assert str(standings) == SAVED["standings"]["facts"]
    assert [row["forfeits"] for row in standings.to_dict()["by_bot"]] == [0, 0, 0]
