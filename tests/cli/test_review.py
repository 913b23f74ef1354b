"""`monopol review`, and `hint`."""

from pathlib import Path

import pytest

from monopol_rules import Match, bid, deck_board
from monopol_rules.analysis import Advice, AdvisedMove
from monopol_rules.bid import Card, Color

START = bid.position(
    2,
    rules=bid.Rules(sets_to_win=1, deck={Card.NOPE: 0}),
    hands=[[1, Card.WILD], [2, Card.WILD]],
    sets=[[Color.BROWN], [Color.UTILITY]],
    seed=1,
)


@pytest.fixture
def game():
    match = Match.from_state(START, names=["Åse", "[red]Bjørn"])
    bids = bid.PlaceBid(0), bid.PlaceBid(1)
    for action in bid.StartAuction(0), *bids, bid.PlayWild(1, Color.UTILITY), bid.Allow(0):
        match.submit(action.player, action)
    match.save("game.json")
    return match


def test_it_prints_the_worst_mistake_first(monopol, game):
    result = monopol("review game.json")
    assert (result.code, result.err) == (0, "")
    assert "[red]Bjørn wins" in result.words
    worst = result.words.partition(" 1. Åse, round 1")[2].partition(" 2. ")[0]
    assert "You played: Start the auction Better: Play Wild! on brown" in worst


def test_it_shows_progress_on_a_screen(monopol, game):
    assert "Vurderer trekkene" in monopol("review game.json --lang nb", screen=True).err


def test_an_unfinished_game_of_bid_tells_no_secret(monopol, game):
    game.undo(), game.undo()
    game.save("game.json")
    assert "Wild" not in monopol("review game.json").out


@pytest.mark.parametrize(
    ("arguments", "page"),
    [
        ("game.json --html", "game.html"),
        ("--html game.json", "game.html"),
        ("game.json --html other.htm", "other.htm"),
    ],
)
def test_it_writes_a_page_and_may_write_it_again(monopol, game, arguments, page):
    for lang in "en", "nb":
        assert page in monopol(f"review {arguments} --lang {lang}").out
        assert f'<html lang="{lang}">' in Path(page).read_text("utf-8")
    assert Match.load("game.json") == game


@pytest.mark.parametrize(
    ("page", "why"), [("game.json", "is not a web page"), ("nowhere/page.html", "No such file")]
)
def test_a_page_that_cannot_be_written_loses_nothing(monopol, game, page, why):
    result = monopol(f"review game.json --html {page}")
    assert result.code == 1 and why in result.err
    assert Match.load("game.json") == game


def test_a_hint_gives_the_move_its_reason_and_the_chance(play_from):
    result, _ = play_from(START, ["hint"], seats="person heuristic")
    assert (
        'Hint: Play Wild! on brown (type "wild brown") Unless it is noped, it wins the game'
    ) in result.words
    assert "Your chance to win is then about" in result.words


def test_a_hint_does_not_repeat_an_offer_that_was_turned_down(play_from, monkeypatch):
    offer = deck_board.OfferTrade(0, 1, take=deck_board.Bundle(3))
    moves = AdvisedMove(offer, 0.6, 0), AdvisedMove(deck_board.Roll(0), 0.5, 0)
    monkeypatch.setattr("monopol_rules.cli.prompt.advise", lambda view: Advice(view, moves))
    typed = ["hint", "trade nothing for 3 coins with Bjørn", "reject", "hint"]
    result, _ = play_from(deck_board.position(2), typed)
    assert [hint.split()[0] for hint in result.words.split("Hint: ")[1:]] == ["Offer", "Roll"]
