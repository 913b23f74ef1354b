"""The tutorial's UI, used by someone who only reads the screen and types."""

import random
import re
import runpy

import pytest

from monopol_rules import Match, Resign, bid, deck_board
from monopol_rules.bid import Color
from monopol_rules.deck_board import Bundle, Buying, Lot
from tests.examples.test_tutorial import EXAMPLES

SCRIPT = EXAMPLES / "12_text_ui.py"
UI = runpy.run_path(str(SCRIPT))


@pytest.fixture
def typing(monkeypatch, capsys):
    """Lets `answer(screen, prompt)` type each line."""

    def attach(answer):
        monkeypatch.setattr("builtins.input", lambda ask: answer(capsys.readouterr().out, ask))

    return attach


def buttons(screen):
    return {label: number for number, label in re.findall(r"(?m)^ *(\d+)\. (.*)$", screen)}


def after(state, *actions):
    match = Match.from_state(state)
    for action in actions:
        match.submit(action.player, action)
    return match.state


SEVEN = Lot.SPADES_SEVEN
BUYING = deck_board.position(2, positions={1: SEVEN}, turn=1, phase=Buying(SEVEN))
SETS = bid.position(2, sets=[[Color.RED], [Color.GREEN]], hands={0: [2], 1: [2]})


@pytest.mark.parametrize(
    ("state", "button", "lines", "expected"),
    [
        (BUYING, "Resign", [], Resign(0)),
        (
            after(BUYING, deck_board.DeclineLot(1)),
            "Bid from 1 to 8",
            ["5"],
            deck_board.RaiseBid(0, 5),
        ),
        (
            bid.position(2, hands={0: [2, 3, 5]}, on_auction=Color.RED),
            "Choose cards to bid",
            [" 5  2 "],
            bid.PlaceBid(0, [2, 5]),
        ),
        (
            deck_board.position(3, owners={SEVEN: 2}),
            "Offer a trade",
            ["2", "3", "", "1"],
            deck_board.OfferTrade(0, 2, give=Bundle(coins=3), take=Bundle(lots=[SEVEN])),
        ),
        (
            after(SETS, bid.OfferTrade(1, 0, give=[Color.GREEN], take=[Color.RED])),
            "Make a counter-offer",
            ["1", "1"],
            bid.CounterOffer(0, give=[Color.RED], take=[Color.GREEN]),
        ),
    ],
)
def test_each_kind_of_control_gives_its_action(typing, state, button, lines, expected):
    rest, match = iter(lines), Match.from_state(state)
    typing(lambda screen, ask: buttons(screen)[button] if ask == "> " else next(rest))
    view = match.view(0)
    assert UI["ask"](view, match.engine.menu(view)) == expected
    assert list(rest) == []


def test_a_greyed_button_says_why(typing):
    state = deck_board.position(2, coins={0: 1}, positions={0: SEVEN}, phase=Buying(SEVEN))
    view = deck_board.view(state, 0)
    label = "Buy 7♠ for 2 [Player 0 needs 2 coins, but has only 1.]"
    typing(lambda screen, _: buttons(screen)[label])
    assert UI["ask"](view, deck_board.menu(view)) == deck_board.BuyLot(0)


@pytest.mark.parametrize("game", [bid, deck_board], ids=lambda game: game.name)
def test_a_clumsy_player_gets_through_a_whole_game(typing, capsys, game):
    chooser, screens = random.Random(1), []

    def answer(screen, ask):
        screens.append(screen)
        if ask != "> " or chooser.random() < 0.2:
            return chooser.choice(["", "0", "1", "1", "-1", "99", "ja", "1" * 30])
        return chooser.choice([n for label, n in buttons(screen).items() if label != "Resign"])

    typing(answer)
    match = Match(game, 3, seed=1, rules=game.Rules(round_limit=12))
    UI["play"](match)
    assert match.outcome and re.search(r"wins|share", capsys.readouterr().out.split("\n\n")[-1])
    assert len({type(action) for action in match.actions if action.player == 0}) >= 3
    assert any("Type numbers from the list." in screen for screen in screens)


def test_it_names_neither_game_before_it_starts_one():
    code = SCRIPT.read_text("utf-8").split('"""', 2)[2].partition("__main__")[0]
    assert not re.search(r"(?i)bid|deck|board", code)
