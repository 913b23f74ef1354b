"""The search: its budget, what it finds, and the forecasts that end its playouts."""

import pytest

from monopol_rules import InvalidArgument, Resign, bid, deck_board
from monopol_rules.bid import Card, Color
from monopol_rules.bots import HeuristicBot, SearchBot, search
from monopol_rules.bots.deck_board.forecast import features
from monopol_rules.bots.games import tactics_for
from monopol_rules.deck_board import Lot
from tests.bots.helpers import answer, play, proposal, seeded

TWO_SETS = {Color.DARK_BLUE: 2, Color.UTILITY: 2}
AUCTION = bid.position(2, hands=[(1, 2, 3, 4, 5), (2, 3)], on_auction=Color.RED)


@pytest.fixture
def played(monkeypatch):
    """The state and the move of each playout."""
    calls, real = [], search._playout

    def spy(engine, tactics, state, seat, move, rng):
        calls.append((state, move))
        return real(engine, tactics, state, seat, move, rng)

    monkeypatch.setattr(search, "_playout", spy)
    return calls


@pytest.mark.parametrize("iterations", [0, -1, 1_000_001, 2.0, "9", True, None])
def test_a_bad_budget_is_refused(iterations):
    with pytest.raises(InvalidArgument, match="iterations must be a whole number from 1 to"):
        SearchBot(iterations=iterations)


@pytest.mark.parametrize("iterations", [1, 2, 3, 13, 14, 50])
def test_where_moves_are_close_the_budget_is_used_and_never_passed(played, iterations):
    answer(AUCTION, 0, SearchBot(seed=1, iterations=iterations))
    assert iterations - 2 <= len(played) <= iterations


def test_a_move_that_is_clearly_the_best_takes_little_of_the_budget(played):
    sets = [TWO_SETS | {Color.RED: 2}, {Color.BROWN: 2, Color.PINK: 3, Color.GREEN: 2}]
    state = bid.position(2, hands=[[Card.WILD], [1, 2, 3]], sets=sets)
    assert answer(state, bot=SearchBot(seed=1)) == bid.PlayWild(0, Color.RED)
    assert len(played) < search.DEFAULT_ITERATIONS / 4


def test_a_forced_move_takes_no_search(played):
    state, bot = deck_board.new_game(2, seed=1), SearchBot(seed=1)
    assert proposal(state, bot=bot) is None
    assert answer(state, bot=bot) == deck_board.Roll(0)
    assert played == []


def test_moves_meet_the_same_imagined_games_in_which_rivals_have_yet_to_bid(played):
    state = bid.position(2, hands=[(3,), (2, 3)], on_auction=Color.RED)
    answer(bid.apply(state, bid.PlaceBid(1, (2,))), 0, SearchBot(seed=1, iterations=20))
    passing, bidding = (
        [game for game, move in played if move.cards == cards] for cards in [(), (3,)]
    )
    assert passing == bidding
    assert {game.hands[0] for game in passing} == {(3,)}
    assert len({game.hands[1] for game in passing}) > 3
    assert {game.sealed for game in passing} == {(None, None)}


def test_finds_a_win_that_the_rules_of_thumb_miss():
    # A lone railroad is worth little, but in the last round it breaks the tie (B14).
    sets = [[Color.ORANGE], [Color.RAILROAD, Color.PINK, Color.GREEN]]
    state = bid.position(2, hands=[(Card.STEAL, 5), (Card.NOPE,)], sets=sets, round=500)
    state = bid.apply(state, bid.StealProperty(0, 1, Color.RAILROAD))
    assert answer(state) == bid.Allow(1)
    assert answer(state, bot=SearchBot(seed=1, iterations=60)) == bid.PlayNope(1)


def test_takes_a_win_that_is_there():
    state = bid.position(
        2, hands={0: [Card.WILD]}, sets={0: TWO_SETS | {Color.BROWN: 1, Color.RED: 1}}
    )
    assert answer(state, bot=SearchBot(seed=1, iterations=30)) == bid.PlayWild(0, Color.BROWN)


def test_finds_a_sale_that_the_rules_of_thumb_do_not_try():
    # Unless it buys this ten, its rival gets the pair at auction.
    ace, ten = Lot.SPADES_ACE, Lot.SPADES_TEN
    facts = {"owners": {ace: 0, ten.twin: 1}, "coins": (1, 16), "positions": {0: ten}}
    state = deck_board.position(2, phase=deck_board.Buying(ten), **facts)
    assert proposal(state) is None
    assert proposal(state, bot=SearchBot(seed=1, iterations=40)) == deck_board.SellLot(0, ace)


@pytest.mark.parametrize("engine", [bid, deck_board], ids=lambda engine: engine.name)
@pytest.mark.parametrize("players", [2, 4])
def test_the_forecast_beats_an_even_guess(engine, players):
    chances = []
    for seed in range(40 // players):
        last, actions = play(engine, seeded(*[HeuristicBot] * players), seed=seed)
        state = engine.new_game(players, seed=seed)
        for action in actions[: len(actions) * 4 // 5]:
            state = engine.apply(state, action)
        tactics = tactics_for(engine.view(state, 0))
        by_seat = tactics.chances(state)
        assert sum(by_seat) == pytest.approx(1)
        chances.append(by_seat[last.outcome.winners[0]])
    assert sum(chances) / len(chances) > 1.2 / players


def test_the_forecast_counts_a_fortune_as_the_rules_do():
    lots = [lot for lot in Lot if lot.rank > 7]
    facts = {"owners": dict.fromkeys(lots, 0), "houses": dict.fromkeys(lots, 5), "coins": (6, 8)}
    for valuation, fortune in (deck_board.Valuation.RESALE, 27), (deck_board.Valuation.COST, 48):
        state = deck_board.position(2, rules=deck_board.Rules(valuation=valuation), **facts)
        assert deck_board.view(state, 0).fortunes[0] == fortune
        assert features(state)[0].near_target == (fortune / 50) ** 8


@pytest.mark.parametrize("engine", [bid, deck_board], ids=lambda engine: engine.name)
def test_a_seat_that_is_out_has_no_chance_and_takes_none_from_the_others(engine):
    state = engine.apply(engine.new_game(3, seed=1), Resign(1))
    chances = tactics_for(engine.view(state, 0)).chances(state)
    assert chances[1] == 0
    assert sum(chances) == pytest.approx(1)
