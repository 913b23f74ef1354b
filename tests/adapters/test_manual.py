"""The manual's tables say what the encoding is."""

import re
from pathlib import Path

import pytest

from monopol_rules import get_engine
from monopol_rules.adapters import ENCODING_VERSION, get_encoding
from tests.adapters.helpers import load

PAGE = (Path(__file__).parents[2] / "docs/reinforcement-learning.md").read_text(encoding="utf-8")
GAMES = [("bid", "Bid"), ("deck_board", "Deck-board")]


def cells(line):
    return [cell.strip() for cell in line.strip("|").split("|")]


def row(title):
    return cells(re.search(rf"(?m)^\| {title} \|.*", PAGE)[0])[1:]


@pytest.mark.parametrize(("game", "title"), GAMES)
def test_the_version_and_the_sizes(game, title):
    encodings = [get_encoding(game, players) for players in get_engine(game).player_counts]
    ids, sizes = (
        [int(cell) for cell in row(f"{title}: {what}") if cell]
        for what in ("action ids", "observation size")
    )
    assert ids == [len(encoding.action_names) for encoding in encodings]
    assert sizes == [encoding.observation_size for encoding in encodings]
    assert f"This is version {ENCODING_VERSION} " in PAGE


@pytest.mark.parametrize(("game", "title"), GAMES)
def test_the_features_in_order_with_their_shapes(game, title):
    table = PAGE[PAGE.index(f"| {title} features |") :].partition("\n\n")[0]
    listed = [
        (name, tuple(map(int, shape.replace("seats", "3").split("×"))))
        for names, shape, _ in map(cells, table.splitlines()[2:])
        for name in re.findall(r"\w+", names)
    ]
    assert listed == [(each.name, each.shape) for each in get_encoding(game, 3).features]


@pytest.mark.parametrize("game", ["bid", "deck_board"])
def test_openspiels_parameters(game):
    (listed,) = row(f"`monopol_{game}`")
    assert set(re.findall(r"`(\w+)`", listed)) == set(load(game, 2).get_parameters())
