"""`undo` among people who share a keyboard, and once the game is over."""

import re

import pytest

from monopol_rules import Match, bid, deck_board
from monopol_rules.bid import Card
from tests.cli.tables import bidding

BIDS_AGAIN = "The bids had been shown, so everyone bids again."


def screens(result):
    plain = re.sub(r"\x1b\[[0-9;]*m", "", result.out)
    return [" ".join(screen.split()) for screen in plain.split("\x1b[3J")]


def test_a_bid_that_was_read_is_made_again_by_all(monopol, saved):
    result = monopol(
        "play bid Kari Ola --seed 7", ["", "auction", "2", "", "0", "undo", ""], screen=True
    )
    assert saved().actions == (bid.StartAuction(0),)
    between, karis = screens(result)[-3:-1]
    assert "Kari bids 2" in between and "Pass the keyboard to Kari" in between
    for screen in between, karis:
        assert f"took back moves by Kari and Ola. {BIDS_AGAIN}" in screen


@pytest.mark.parametrize(
    "last", [["1"], ["2"], ["resign", "yes"]], ids=["lost", "tied", "resigned"]
)
def test_however_the_bids_came_to_be_shown(play_from, last):
    state = bidding([2, 5], [1, 2, Card.DRAW_TWO], [1, 2])
    result, match = play_from(state, ["", "2", "", "0", "", *last, "undo"])
    assert match.state == state and BIDS_AGAIN in result.words


def test_a_bid_that_nobody_has_read_is_taken_back_alone(play_from):
    result, match = play_from(bidding([2], [1], [3]), ["", "2", "", "1", "", "undo"])
    assert match.actions == (bid.PlaceBid(0, (2,)),)
    assert "took back moves by Bjørn." in result.words and BIDS_AGAIN not in result.words


def test_leaving_does_not_hide_an_undo(play_from, monopol):
    play_from(bidding([2], [1, 3, Card.DRAW_TWO]), ["", "2", "", "0", "undo", "quit"])
    assert BIDS_AGAIN in monopol("play --resume game.json").words


def test_undo_between_two_players_shows_no_hand(play_from):
    result, match = play_from(bidding([2], [1, Card.NOPE]), ["", "2", "udno", "undo"])
    assert match.actions == () and "Nope!" not in result.out


@pytest.mark.parametrize(
    ("state", "ending"),
    [
        (deck_board.position(2, seed=1), ["resign", "yes"]),
        (deck_board.position(2, seed=1), ["time", "yes"]),
        (
            bid.apply(
                bid.position(
                    2,
                    hands={0: [5]},
                    sets={0: [bid.Color.BROWN]},
                    on_auction=bid.Color.BROWN,
                    rules=bid.Rules(sets_to_win=1),
                ),
                bid.PlaceBid(1, ()),
            ),
            ["5"],
        ),
    ],
    ids=["resignation", "time", "winning move"],
)
def test_the_end_can_be_undone_at_once_and_on_resume(play_from, monopol, state, ending):
    result, match = play_from(state, [*ending, "undo"], seats="person random")
    assert match.state == state and "To go on" in result.out
    result, match = play_from(state, [*ending, "", "undo"], seats="person random")
    assert match.outcome and result.code == 0 and "To see the game again" in result.out
    monopol("play --resume game.json", ["angre"])
    assert Match.load("game.json").state == state


def test_bots_alone_do_not_wait_at_the_end(monopol):
    assert "Press Enter" not in monopol("play bid bot bot --sets-to-win 1 --seed 1").out
