"""Trained models depend on every number here. What does not fit is a new version."""

import hashlib
import json

import pytest

from monopol_rules.adapters import get_encoding
from tests.adapters.helpers import load, spiel_states

PINNED = {
    (1, "bid", 2): (130, 200, "7b5aae66b877e72f"),
    (1, "bid", 5): (460, 356, "e1fda244d9d088e2"),
    (1, "deck_board", 2): (99, 147, "c4a073c646eb0628"),
    (1, "deck_board", 6): (103, 359, "aaba172f72f299ff"),
    (2, "bid", 2): (222, 234, "ce22c67f4c53a51e"),
    (2, "bid", 5): (822, 402, "8eb3afd83ed3a683"),
    (2, "deck_board", 2): (181, 221, "a94daeb007050d52"),
    (2, "deck_board", 6): (185, 445, "4863298bee46cd3e"),
}


@pytest.mark.parametrize(("version", "name", "players"), PINNED)
def test_a_sample_game_is_encoded_as_it_always_was(version, name, players):
    order = "lowest" if version == 1 else "fair"  # The sample games were played so.
    game = load(name, players, round_limit=12, version=version, order=order)
    features = get_encoding(name, players, version=version).features
    states = spiel_states(game, seed=0)
    sample = {
        "names": game.encoding.action_names,
        "features": [(f.name, f.shape, f.limits) for f in features],
        "ids": [state.legal_actions() for state in states],
        "observations": [state.observation_tensor(1) for state in states],
        "strings": [state.observation_string(0) for state in states[::10]],
        "recall": states[-1].information_state_string(1),
        "returns": states[-1].returns(),
    }
    digest = hashlib.sha256(json.dumps(sample).encode()).hexdigest()[:16]
    sizes = (game.num_distinct_actions(), game.observation_tensor_size())
    assert (*sizes, digest) == PINNED[version, name, players]
