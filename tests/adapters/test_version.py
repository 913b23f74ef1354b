"""Trained models depend on every number here. If one must change, raise `ENCODING_VERSION`."""

import hashlib
import json

import pytest

from monopol_rules.adapters import ENCODING_VERSION, get_encoding
from tests.adapters.helpers import load, spiel_states

PINNED = {
    1: {
        ("bid", 2): (130, 200, "7b5aae66b877e72f"),
        ("bid", 5): (460, 356, "e1fda244d9d088e2"),
        ("deck_board", 2): (99, 147, "c4a073c646eb0628"),
        ("deck_board", 6): (103, 359, "aaba172f72f299ff"),
    }
}[ENCODING_VERSION]


@pytest.mark.parametrize(("name", "players"), PINNED)
def test_a_sample_game_is_encoded_as_it_always_was(name, players):
    game = load(name, players, round_limit=12)
    states = spiel_states(game, seed=0)
    sample = {
        "names": game.encoding.action_names,
        "features": [(f.name, f.shape, f.limits) for f in get_encoding(name, players).features],
        "ids": [state.legal_actions() for state in states],
        "observations": [state.observation_tensor(1) for state in states],
        "strings": [state.observation_string(0) for state in states[::10]],
        "recall": states[-1].information_state_string(1),
        "returns": states[-1].returns(),
    }
    digest = hashlib.sha256(json.dumps(sample).encode()).hexdigest()[:16]
    sizes = (game.num_distinct_actions(), game.observation_tensor_size())
    assert (*sizes, digest) == PINNED[name, players]
