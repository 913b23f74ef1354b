"""`monopol replay`."""

import pytest

from monopol_rules import bid
from monopol_rules.arena import play_game
from monopol_rules.bots import RandomBot

GAME = "play deck-board Åse bot --seed 3"


class TestReplay:
    @pytest.fixture
    def match(self):
        bots = {"Åse": RandomBot, "Bjørn": RandomBot}
        match = play_game(bid, bots, seed=2, rules=bid.Rules(sets_to_win=1))
        match.save("game.json")
        return match

    def test_a_spectator_sees_every_round_and_no_hand(self, monopol, match):
        result = monopol("replay game.json")
        assert result.code == 0 and " draws " not in result.out
        assert result.out.count("is the host.") == match.state.round
        assert f"{match.names[match.outcome.winners[0]]} wins" in result.out.split("\n\n")[-1]

    @pytest.mark.parametrize("seat", ["bjorn", "1"])
    def test_a_seat_sees_its_own_cards_from_the_deal(self, monopol, match, seat):
        out = monopol(f"replay game.json --seat {seat}").out
        assert out.partition("Round 1")[0].count("Bjørn draws") == 5 and "Åse draws" not in out

    def test_a_seat_that_is_not_there(self, monopol, match):
        result = monopol("replay game.json --seat 2")
        assert result.code == 2 and "Åse or Bjørn" in result.err

    def test_step_draws_the_table_and_waits(self, monopol, match):
        out = monopol("replay game.json --step", ["", "quit"]).out
        assert out.count("Draw pile") == 2 and "Round 3" not in out

    def test_what_was_undone_is_left_out(self, monopol):
        monopol(f"{GAME} --lang nb", ["", "kjøp", "angre"])
        out = monopol("replay").out
        assert "Åse slår" in out and "kjøper" not in out and "ikke ferdig" in out
