from concurrent.futures import ThreadPoolExecutor

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from monopol_rules import TABLE, CallTime, InvalidArgument, Match, Resign, bid, deck_board, testing
from monopol_rules.analysis import chances, review
from monopol_rules.arena import play_game, process_pool
from monopol_rules.bid import Card, Color
from monopol_rules.bots import HeuristicBot, RandomBot
from monopol_rules.deck_board import Lot
from tests.records.helpers import ENGINES, play_on

TENS = Lot.pair(10)
GIFT = deck_board.OfferTrade(0, 1, give=deck_board.Bundle(lots=TENS))
QUICK = {"effort": 0.01}


def played(state, *actions):
    match = Match.from_state(state)
    for action in actions:
        match.submit(action.player, action)
    return match


def with_tens(**facts):
    return deck_board.position(2, owners=dict.fromkeys(TENS, 0), seed=1, **facts)


def short_game(engine, seed=1):
    rules = engine.Rules(round_limit=4)
    return play_game(engine, [RandomBot, HeuristicBot], seed=seed, rules=rules)


def test_giving_away_a_pair_is_the_mistake():
    match = played(with_tens(), GIFT, deck_board.AcceptTrade(1))
    found = review(match)
    (mistake,) = found.mistakes
    assert (mistake.seat, mistake.index, mistake.played) == (0, 0, GIFT)
    assert (mistake.better, mistake.view) == (deck_board.Roll(0), deck_board.view(match.start, 0))
    assert mistake.loss > 0.3 > mistake.margin
    assert (found.lost, found.luck) == ((mistake.loss, 0), (0, 0))
    assert found.chances[0][0] > 0.6 > 0.4 > found.chances[2][0]


def test_out_of_turn_it_was_better_to_do_nothing():
    (mistake,) = review(played(with_tens(turn=1), Resign(0))).mistakes
    assert (mistake.played, mistake.better, mistake.loss > 0.6) == (Resign(0), None, True)


def test_a_move_is_judged_by_what_its_player_could_see():
    def mistakes(rivals_hand):
        sets = [
            {Color.DARK_BLUE: 2, Color.UTILITY: 2, Color.RED: 2},
            {Color.BROWN: 2, Color.PINK: 3, Color.GREEN: 2},
        ]
        state = bid.position(2, hands=[[Card.WILD], rivals_hand], sets=sets, seed=1)
        return review(played(state, bid.StartAuction(0), CallTime())).mistakes

    (mistake,) = mistakes([Card.NOPE, Card.NOPE, 5])
    assert mistake.better == bid.PlayWild(0, Color.RED)
    assert mistakes([1, 1, 1]) == (mistake,)


def test_a_move_that_can_still_be_made_has_not_been_lost():
    """In the last round the theft decides the game, and the rules of thumb would not find it."""
    sets = [[Color.ORANGE], [Color.RAILROAD, Color.PINK]]
    hands = [[Card.DRAW_TWO, Card.STEAL], []]
    state = bid.position(2, hands=hands, sets=sets, round=500, seed=1)
    match = played(state, bid.PlayDrawTwo(0), bid.Allow(1), CallTime())
    assert review(match).mistakes == ()


def test_equal_moves_give_no_mistakes_whatever_the_seed():
    """The best of many noisy estimates always looks like an improvement."""
    state = bid.position(2, hands=[[1, 1, 1, 2], []], on_auction=Color.RED, seed=1)
    match = played(state, bid.PlaceBid(1), bid.PlaceBid(0, [1]), CallTime())
    assert [review(match, seed=seed, effort=0.3).mistakes for seed in range(6)] == [()] * 6


def test_luck_averages_to_zero_over_the_dice_and_follows_the_rent():
    rules, sevens = deck_board.Rules(manual_chance=True), Lot.pair(7)
    facts = {"owners": dict.fromkeys(sevens, 1), "houses": dict.fromkeys(sevens, 3)}
    start = deck_board.position(2, rules=rules, positions={0: 11}, **facts)
    rolling = deck_board.apply(start, deck_board.Roll(0))
    luck = {
        dice: review(played(rolling, dice)).luck for dice, _ in deck_board.chance_outcomes(rolling)
    }
    assert sum(own for own, _ in luck.values()) == pytest.approx(0, abs=1e-9)
    own, theirs = luck[deck_board.Dice(1, 2)]
    assert own == pytest.approx(-theirs) == min(own for own, _ in luck.values()) < -0.03


@ENGINES
def test_the_same_dice_and_cards_are_the_same_luck_when_they_are_typed_in(engine):
    seeded = short_game(engine)
    rules = attrs.evolve(seeded.state.rules, manual_chance=True)
    manual = Match(engine, 2, seed=seeded.state.seed, rules=rules)
    for action in (*seeded.actions, None):
        while engine.to_act(manual.state) == (TABLE,):
            manual.submit(TABLE, engine.default_action(manual.state, TABLE))
        if action:
            manual.submit(action.player, action)
    luck = review(seeded, **QUICK).luck
    assert luck[0] and review(manual, **QUICK).luck == pytest.approx(luck)


def test_a_game_of_bid_that_is_still_being_played_gives_away_nothing():
    def reviewed(hand, cards):
        state = bid.position(2, hands=[hand, [1, 2]], on_auction=Color.RED, seed=sum(hand))
        match = played(state, bid.PlaceBid(0, cards))
        assert review(match).chances[-1] == chances(match.view(None))
        return review(match)

    assert reviewed([5, 5, Card.WILD], [5, 5]) == reviewed([1, Card.NOPE, Card.NOPE], [])
    assert not reviewed([1], []).judged


def test_undone_moves_do_not_count():
    match = played(with_tens(), GIFT, deck_board.AcceptTrade(1))
    match.undo()
    match.undo()
    match.submit(0, deck_board.Roll(0))
    assert review(match) == review(played(with_tens(), deck_board.Roll(0)))


def test_the_play_before_a_correction_is_kept():
    match = played(with_tens(), GIFT, deck_board.AcceptTrade(1))
    before = review(match)
    match.amend(with_tens(coins=[9, 9]))
    match.submit(0, GIFT)
    after = review(match)
    (mistake,) = after.mistakes
    assert (after.earlier, mistake.index, len(after.chances)) == (before, 0, 2)
    assert after.lost[0] == before.lost[0] + mistake.loss


@ENGINES
@settings(max_examples=settings.default.max_examples // 4)
@given(data=st.data())
def test_any_game_can_be_reviewed(engine, data):
    rules = testing.house_rules(engine, manual_chance=data.draw(st.booleans()))
    match = Match.from_state(data.draw(testing.states(engine, rules=rules, from_positions=True)))
    for _ in range(8):
        if match.outcome is None:
            moves = testing.legal_actions(match.state, sales=True, offers=True, resign=True)
            action = data.draw(moves)
            match.submit(action.player, action)
    if match.outcome is None:
        match.submit(TABLE, CallTime())
    found = review(match, **QUICK)
    assert len(found.chances) == len(found.rounds) == len(match.actions) + 1
    assert found.chances[-1] == chances(match.view(None))
    assert sum(found.luck) == pytest.approx(0, abs=1e-9)
    for mistake in found.mistakes:
        assert match.actions[mistake.index] == mistake.played
        assert mistake.loss > mistake.margin
        assert mistake.better is None or engine.check(mistake.view, mistake.better) is None


@pytest.mark.parametrize("executor", [ThreadPoolExecutor, process_pool])
def test_an_executor_gives_the_same_review_and_progress_is_told(executor):
    match, told = short_game(bid), []
    with executor(2) as pool:
        found = review(match, executor=pool, progress=lambda *done: told.append(done), **QUICK)
    assert found == review(match, **QUICK)
    assert told == [(done, len(told)) for done in range(1, len(told) + 1)] != []


def test_only_a_match_can_be_reviewed():
    with pytest.raises(InvalidArgument, match="must be a Match"):
        review(play_on(Match(bid, 2), 3).state)
