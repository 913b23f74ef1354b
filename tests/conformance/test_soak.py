"""A small run of `tools/soak.py`, and that the tool can fail."""

import attrs
import pytest

from monopol_rules import InvalidState, bid
from tools import soak


def test_random_games_end_and_stay_valid(capsys):
    soak.main(["--games", "2"])
    assert "All 18 games ended" in capsys.readouterr().out


def test_a_lost_card_is_reported_with_its_seed(monkeypatch):
    apply = bid.apply
    monkeypatch.setattr(bid, "apply", lambda *move: attrs.evolve(apply(*move), discards=()))
    with pytest.raises(InvalidState) as caught:
        soak.main(["--seed", "41"])
    assert caught.value.__notes__ == ["in bid with 2 players and seed 41"]


def test_a_game_without_an_end_is_reported(monkeypatch):
    monkeypatch.setattr(soak, "MOST_ACTIONS", 10)
    with pytest.raises(RuntimeError, match="no end after 10 actions"):
        soak.main([])
