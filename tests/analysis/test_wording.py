"""The sentence that goes with advice or a mistake."""

import pytest

from monopol_rules import bid
from monopol_rules.analysis import Advice, AdvisedMove, Mistake
from monopol_rules.bid import Color
from tests.text.helpers import NAMES, after, bid_table, seen

WILD, STEAL = bid.PlayWild(0, Color.PINK), bid.StealProperty(0, 2, Color.RED)
COMPLETES = "Unless it is noped, it completes your pink set"


@pytest.mark.parametrize(
    ("margin", "ending"),
    [(0.05, "."), (0.15, '; it is too close to tell from "Steal red from Bjørn".')],
)
def test_it_says_when_moves_cannot_be_told_apart(margin, ending):
    moves = AdvisedMove(WILD, 0.5, margin), AdvisedMove(STEAL, 0.4, margin)
    assert Advice(seen(bid_table()), moves).reason(names=NAMES) == COMPLETES + ending


def test_it_says_which_bids_to_mix():
    view = seen(after(bid_table(), bid.StartAuction(0)))
    moves = tuple(AdvisedMove(bid.PlaceBid(0, [card]), 0.4, 0.1) for card in (5, 2, 1))
    advice = Advice(view, moves, mixed=True)
    assert advice.reason().endswith('with "Bid 2" or "Bid 1", so that your bid cannot be guessed.')
    assert "veksle med «By 2» eller «By 1»" in advice.reason(lang="nb")


def test_with_no_move_it_says_why():
    assert Advice(seen(bid_table(), 1), ()).reason() == "You are not being asked to move."
    assert Advice(seen(after(bid_table(), bid.CallTime())), ()).reason() == "The game is over."


@pytest.mark.parametrize(
    ("better", "words"),
    [(WILD, f"{COMPLETES}."), (None, "It keeps your cards and your sets as they are.")],
)
def test_a_mistake_gives_the_reason_for_the_better_move(better, words):
    assert Mistake(0, 0, STEAL, better, 0.2, 0.1, seen(bid_table())).reason() == words
