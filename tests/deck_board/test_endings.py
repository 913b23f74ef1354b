"""D14 and D15: how a game ends."""

import attrs
import pytest

from monopol_rules import CallTime, Ending, Outcome, deck_board
from monopol_rules.deck_board import (
    Build,
    Building,
    DeclareBankruptcy,
    EndTurn,
    GameEnded,
    GameOver,
    RaiseBid,
    Roll,
    SellLot,
    TurnStarted,
    Valuation,
)
from tests.core.helpers import after, play, seen, waiting
from tests.deck_board.helpers import (
    H5,
    S1,
    S6,
    S7,
    auction,
    every_question,
    gift,
    joker,
    land,
    offer,
    phase_name,
    table,
    trade,
)

COST = {"valuation": Valuation.COST}


def test_d14_the_last_player_left_wins():
    state, _ = land(S7, coins={0: 0}, built={7: (2, 0)}, bankrupt=[1], round=4)
    state, events = play(state, DeclareBankruptcy(0))
    won = Outcome((2,), Ending.LAST_STANDING)
    assert events[1:] == [GameEnded(won)]
    assert (deck_board.outcome(state), state.phase, waiting(state)) == (won, GameOver(), ())
    assert (state.turn, state.round) == (0, 4)


def test_d14_the_last_player_can_be_left_by_a_birthday():
    assert after(joker(10, 2, coins={1: 0})[0], DeclareBankruptcy(1)).outcome == Outcome(
        (0,), Ending.LAST_STANDING
    )


@pytest.mark.parametrize(("rules", "target"), [({}, 50), ({"target_fortune": 20}, 20)])
def test_d14_the_target_fortune_wins_possessions_included(rules, target):
    assert joker(6, coins={0: target - 3}, owners={S7: 0}, rules=rules)[0].outcome is None
    for total in (6, 9):
        _, events = joker(total, coins={0: target - 2}, owners={S7: 0}, rules=rules)
        assert events[1:] == [GameEnded(Outcome((0,), Ending.FORTUNE))]


def test_d14_target_fortune_none_lifts_the_target():
    assert joker(9, coins={0: 999}, rules={"target_fortune": None})[0].outcome is None


@pytest.mark.parametrize(
    ("facts", "resale", "cost"),
    [({"owners": {H5: 1}}, 1, 1), ({"owners": {S6: 1}}, 1, 2), ({"insurance": {1: 2}}, 2, 6),
     ({"built": {4: (1, 3)}}, 5, 8), ({"built": {10: (1, 2), 2: (1, 1)}}, 7, 12)],
)  # fmt: skip
def test_d14_possessions_count_at_resale_value_or_at_cost(facts, resale, cost):
    assert seen(table(**facts)).fortunes == (8, 8 + resale, 8)
    assert seen(table(rules=COST, **facts)).fortunes == (8, 8 + cost, 8)


@pytest.mark.parametrize(("rules", "before", "later"), [({}, 10, 9), (COST, 12, 12)])
def test_d14_building_lowers_a_fortune_at_resale_value_only(rules, before, later):
    state = table(phase=Building(), built={7: (0, 0)}, rules=rules)
    assert (seen(state).fortunes[0], seen(after(state, Build(0, 7))).fortunes[0]) == (before, later)


def test_d14_the_valuation_decides_when_the_target_is_reached():
    facts = {"coins": {0: 15}, "insurance": {0: 10}, "built": {10: (0, 0)}}
    assert joker(6, **facts)[0].outcome is None
    assert joker(6, rules=COST, **facts)[0].outcome == Outcome((0,), Ending.FORTUNE)


def test_d14_a_fortune_of_few_coins_and_many_houses_wins_too():
    built = {rank: (1, rank - 1) for rank in (7, 8, 9, 10)}
    assert trade(table(built=built, coins={1: 8}), gift(0, 1, 3))[0].outcome is None
    assert trade(table(built=built, coins={1: 8}), gift(0, 1, 4))[0].outcome.winners == (1,)


def test_d14_fortunes_are_checked_after_every_action_for_every_seat():
    won = Outcome((1,), Ending.FORTUNE)
    assert land(S7, coins={1: 47}, built={7: (1, 0)})[0].outcome == won
    assert trade(table(coins={1: 49}), gift(2, 1))[0].outcome == won
    assert (
        trade(table(coins={1: 49}, owners={S1: 2}), offer(2, 1, {"lots": [S1]}))[0].outcome == won
    )
    assert (
        trade(table(coins={1: 49}, insurance={2: 1}), offer(2, 1, {"insurance": 1}))[0].outcome
        == won
    )
    assert land(S6, turn=1, coins={1: 49})[0].outcome == won
    assert after(auction(2, coins={1: 49}, rules=COST), RaiseBid(1, 1)).outcome == won


def test_d14_automatic_payments_come_before_the_check():
    state, _ = land(S6, coins={0: 49}, built={6: (1, 0)})
    assert (state.coins[0], state.outcome) == (49, None)


def test_d14_no_fortune_wins_while_a_debt_is_open():
    state, _ = joker(10, coins=[49, 8, 0])
    assert (state.coins[0], state.outcome, waiting(state)) == (50, None, (2,))
    assert after(state, DeclareBankruptcy(2)).outcome == Outcome((0,), Ending.FORTUNE)


@pytest.mark.parametrize(("given_away", "winners"), [(1, (0, 3)), (2, (3,))])
def test_d14_the_largest_fortune_wins_and_equals_share(given_away, winners):
    state, _ = joker(10, 5, coins=[49, 0, 8, 49, 8], owners={S1: 1})
    state, _ = trade(state, gift(2, 3, 4 + given_away))
    state = after(state, SellLot(1, S1))
    assert state.coins[0] == 53
    assert state.outcome == Outcome(winners, Ending.FORTUNE)


def test_d14_being_the_last_one_left_is_checked_first():
    state, _ = land(S7, 2, coins=[1, 45], built={7: (1, 2)})
    state = after(state, DeclareBankruptcy(0))
    assert (seen(state).fortunes, state.outcome) == ((0, 50), Outcome((1,), Ending.LAST_STANDING))


@pytest.mark.parametrize(("coins", "ending"), [(45, Ending.FORTUNE), (44, Ending.TIME)])
def test_d14_a_fortune_is_checked_before_the_round_limit(coins, ending):
    state, _ = land(S7, turn=2, round=500, coins=[8, coins, 1], built={7: (1, 2)})
    state = after(state, DeclareBankruptcy(2))
    assert (state.outcome, state.turn, state.round) == (Outcome((1,), ending), 2, 500)


def test_d14_a_bankruptcy_that_makes_a_fortune_starts_no_new_turn():
    state, _ = land(S7, turn=2, coins=[8, 45, 1], built={7: (1, 2)})
    state, events = play(state, DeclareBankruptcy(2))
    assert events[2:] == [GameEnded(Outcome((1,), Ending.FORTUNE))]
    assert (state.turn, state.round) == (2, 1)


@pytest.mark.parametrize(
    ("facts", "winners"),
    [
        ({"coins": [8, 9, 8], "built": {10: (0, 9)}}, (1,)),
        ({"coins": [9, 8, 9], "owners": {S1: 2}, "insurance": {1: 5}}, (2,)),
        ({"coins": [9, 8, 9], "owners": {S1: 2, S7: 0}}, (0, 2)),
        ({"coins": [9, 8, 9], "owners": {S1: 2, S7: 0}, "rules": COST}, (0,)),
        ({"coins": [0, 0, 0], "bankrupt": [1]}, (0, 2)),
    ],
)
def test_d15_most_coins_wins_then_the_larger_fortune_and_never_the_bankrupt(facts, winners):
    assert play(table(**facts), CallTime())[1] == [GameEnded(Outcome(winners, Ending.TIME))]


@pytest.mark.parametrize(
    "state",
    [
        *every_question(),
        after(table(), Roll(0)),
        land(11)[0],
        after(auction(), RaiseBid(1, 5)),
        deck_board.new_game(2, seed=1),
    ],
    ids=phase_name,
)
def test_d15_time_is_called_at_any_moment_and_everything_stays_where_it_lies(state):
    ended = after(state, CallTime())
    assert ended.outcome.reason is Ending.TIME
    assert ended == attrs.evolve(state, phase=GameOver(), outcome=ended.outcome)


def test_d15_an_open_offer_lapses():
    state, events = play(table(), gift(0, 1), CallTime())
    assert (events, state.offer) == ([GameEnded(Outcome((0, 1, 2), Ending.TIME))], None)


@pytest.mark.parametrize(("rules", "limit"), [({}, 500), ({"round_limit": 2}, 2)])
def test_d15_time_is_up_when_the_last_round_ends(rules, limit):
    facts = {"phase": Building(), "rules": rules, "first": 2, "coins": [9, 8, 8]}
    assert after(table(round=limit - 1, turn=1, **facts), EndTurn(1)).round == limit
    assert after(table(round=limit, turn=0, **facts), EndTurn(0)).outcome is None
    state, events = play(table(round=limit, turn=1, **facts), EndTurn(1))
    assert (events, state.round, state.turn) == ([GameEnded(Outcome((0,), Ending.TIME))], limit, 1)


def test_d15_round_limit_none_lifts_the_limit():
    state = table(phase=Building(), round=5000, turn=2, rules={"round_limit": None})
    assert play(state, EndTurn(2))[1] == [TurnStarted(0, 5001)]
