"""D1 and D2: the board, and the start of a game."""

import attrs
import pytest

from monopol_rules import InvalidArgument, deck_board
from monopol_rules.deck_board import (
    AwaitingRoll,
    Building,
    EndTurn,
    Lot,
    Roll,
    Rules,
    TurnStarted,
    View,
)
from tests.core.helpers import answers, play, raises, refused, seen
from tests.deck_board.helpers import H1, S7, joker, table

CARDS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10"]


def test_d1_the_ring_has_22_squares_with_jokers_on_0_and_11():
    assert len(seen(table()).owners) == len(seen(table()).houses) == 22
    assert set(range(22)) - set(Lot) == {0, 11}


def test_d1_ranks_rise_clockwise_with_the_spade_before_the_heart():
    assert [str(lot) for lot in sorted(Lot)] == [rank + suit for rank in CARDS for suit in "♠♥"]
    assert [lot.rank for lot in Lot] == sorted([*range(1, 11)] * 2)
    assert [lot.suit for lot in Lot] == ["♠", "♥"] * 10
    assert (Lot.SPADES_ACE, Lot.HEARTS_ACE, Lot.HEARTS_FIVE) == (1, 2, 10)
    assert (Lot.SPADES_SIX, Lot.HEARTS_TEN) == (12, 21)


def test_d1_a_lot_is_named_after_its_card():
    ranks = ["ACE", "TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT", "NINE", "TEN"]
    names = [f"Lot.{suit}_{rank}" for rank in ranks for suit in ("SPADES", "HEARTS")]
    assert [repr(lot) for lot in Lot] == names
    assert f"{S7}|{H1:>4}" == "7♠|  A♥"


def test_d1_a_club_is_a_spades_deed_and_a_diamond_a_hearts():
    assert [lot.deed for lot in Lot] == [rank + suit for rank in CARDS for suit in "♣♦"]


@pytest.mark.parametrize("rank", range(1, 11))
def test_d1_the_two_lots_of_a_rank_are_a_pair(rank):
    spade, heart = Lot.pair(rank)
    assert (spade.rank, heart.rank, heart - spade) == (rank, rank, 1)
    assert (spade.twin, heart.twin) == (heart, spade)


@pytest.mark.parametrize("rank", [0, 11, True, 1.0, "1", None])
def test_d1_there_are_no_other_ranks(rank):
    with raises(InvalidArgument, f"ranks are whole numbers from 1 to 10, not {rank!r}"):
        Lot.pair(rank)


@pytest.mark.parametrize("players", range(2, 7))
def test_d2_everyone_starts_on_the_big_joker_with_8_coins_and_the_bank_has_the_rest(players):
    state, events = deck_board.start_game(players, seed=1)
    assert events == (TurnStarted(0, 1),)
    assert seen(state, 1) == View(
        viewer=1,
        rules=Rules(),
        players=players,
        first=0,
        round=1,
        turn=0,
        phase=AwaitingRoll(),
        to_act=(0,),
        dice=None,
        coins=(8,) * players,
        positions=(0,) * players,
        insurance=(0,) * players,
        bankrupt=(False,) * players,
        fortunes=(8,) * players,
        owners=(None,) * 22,
        houses=(0,) * 22,
        debts=(),
        offer=None,
        offers_used=(0,) * players,
        offers_left=(3,) * players,
        outcome=None,
    )


@pytest.mark.parametrize("coins", [0, 20])
def test_d2_starting_coins_is_a_house_rule(coins):
    assert seen(deck_board.new_game(2, rules=Rules(starting_coins=coins))).coins == (coins, coins)


def test_d2_first_starts():
    state, events = deck_board.start_game(4, first=2)
    assert (events, seen(state).first, answers(state)) == ((TurnStarted(2, 1),), 2, [Roll(2)])
    refused(state, Roll(0), "not_your_turn", "D3", seat=0)


def test_d2_the_bank_never_runs_out():
    state, _ = joker(9, 6, coins=[10**6] * 6, rules={"target_fortune": None})
    assert state.coins[0] == 10**6 + 4


@pytest.mark.parametrize(
    ("first", "out", "turn", "following", "round_"),
    [
        (0, [], 0, 1, 7), (0, [], 2, 3, 7), (0, [], 3, 0, 8), (2, [], 3, 0, 7), (2, [], 1, 2, 8),
        (2, [], 2, 3, 7), (0, [1], 0, 2, 7), (0, [0], 3, 1, 8), (0, [0], 1, 2, 7),
        (0, [3], 2, 0, 8), (2, [1, 2], 0, 3, 8), (2, [2, 3], 1, 0, 8), (2, [3, 0], 2, 1, 7),
    ],
)  # fmt: skip
def test_d2_turns_go_up_the_seats_and_a_round_ends_at_first(first, out, turn, following, round_):
    state = table(4, first=first, bankrupt=out, turn=turn, round=7, phase=Building())
    state, events = play(state, EndTurn(turn))
    assert events == [TurnStarted(following, round_)]
    assert (state.turn, state.round, answers(state)) == (following, round_, [Roll(following)])


def test_d2_nothing_is_secret_but_future_dice():
    state, events = play(deck_board.new_game(3, seed=5), Roll(0))
    for seat in range(3):
        assert seen(state, seat) == attrs.evolve(seen(state), viewer=seat)
        assert [deck_board.redact(event, seat) for event in events] == events
    assert seen(deck_board.new_game(3, seed=5)) == seen(deck_board.new_game(3, seed=6))
