import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from monopol_rules import InvalidArgument, Resign, bid, deck_board, testing
from monopol_rules.analysis import advise, chances
from monopol_rules.arena import play_game
from monopol_rules.bid import Card, Color
from monopol_rules.bots import HeuristicBot
from monopol_rules.deck_board import Lot

ENGINES = pytest.mark.parametrize("engine", [bid, deck_board], ids=lambda engine: engine.name)
TWO_SETS = {Color.DARK_BLUE: 2, Color.UTILITY: 2}


def any_state(engine, data):
    rules = testing.house_rules(engine, manual_chance=data.draw(st.booleans()))
    options = {"from_positions": data.draw(st.booleans()), "finished": None, "max_actions": 80}
    return data.draw(testing.states(engine, rules=rules, **options))


@ENGINES
@given(data=st.data())
def test_chances_add_up_to_1_among_those_who_are_in_under_any_rules(engine, data):
    state = any_state(engine, data)
    for viewer in (*range(state.players), None):
        by_seat = chances(engine.view(state, viewer))
        assert (len(by_seat), sum(by_seat)) == (state.players, pytest.approx(1))
        assert min(by_seat) >= 0
        assert {seat for seat, own in enumerate(by_seat) if own} <= set(engine.in_game(state))


def test_a_finished_game_gives_its_result():
    tied = bid.apply(bid.position(3, sets={0: TWO_SETS, 2: {Color.BROWN: 2}}), bid.CallTime())
    assert chances(bid.view(tied, 1)) == (1, 0, 0)
    assert chances(bid.view(bid.apply(bid.new_game(2), bid.CallTime()), None)) == (0.5, 0.5)


def test_only_the_viewers_own_hand_counts():
    def seen(viewer, hand):
        return chances(bid.view(bid.position(2, hands=[[1, 2], hand]), viewer))

    good, bad = [Card.WILD, Card.NOPE], [1, 1]
    assert (seen(0, good), seen(None, good)) == (seen(0, bad), seen(None, bad))
    assert seen(1, good)[1] > seen(1, bad)[1] + 0.1


def test_a_debtor_who_cannot_pay_has_no_chance():
    sevens = Lot.pair(7)
    facts = {"owners": dict.fromkeys(sevens, 1), "houses": dict.fromkeys(sevens, 4)}
    rules = deck_board.Rules(manual_chance=True)
    state = deck_board.position(3, rules=rules, coins=[1, 8, 8], positions={0: 11}, **facts)
    state = deck_board.apply(deck_board.apply(state, deck_board.Roll(0)), deck_board.Dice(1, 2))
    assert state.phase == deck_board.InDebt()
    assert chances(deck_board.view(state, None))[0] == 0


def test_at_the_round_limit_the_standing_decides():
    def leaders(round):
        state = bid.position(4, rules=bid.Rules(round_limit=20), sets={2: TWO_SETS}, round=round)
        return chances(bid.view(state, None))[2]

    assert leaders(5) < 0.7 < 0.95 < leaders(20)


@pytest.mark.parametrize(("engine", "players"), [(bid, 2), (bid, 5), (deck_board, 4)])
def test_late_in_a_game_the_winner_is_given_more_than_an_even_chance(engine, players):
    given_to_winner = []
    for seed in range(12):
        match = play_game(engine, [HeuristicBot] * players, seed=seed)
        late = list(match.history())[match.revision * 19 // 20].state
        given_to_winner.append(chances(engine.view(late, 0))[match.outcome.winners[0]])
    assert sum(given_to_winner) / 12 > 1.3 / players


@ENGINES
@settings(max_examples=settings.default.max_examples // 2)
@given(data=st.data())
def test_advice_is_legal_ranked_and_repeatable_under_any_rules(engine, data):
    state = any_state(engine, data)
    view = engine.view(state, min({*engine.to_act(state), state.players - 1}))
    advice = advise(view, effort=0.01)
    assert bool(advice.moves) == (view.viewer in view.to_act)
    assert all(engine.check(state, move.action) is None for move in advice.moves)
    assert all(0 <= move.chance <= 1 and move.margin >= 0 for move in advice.moves)
    ranked = [move.chance for move in advice.moves]
    assert ranked == sorted(ranked, reverse=True)
    random.seed(data.draw(st.integers()))
    assert advise(view, effort=0.01) == advice


def test_a_win_that_is_there_is_clearly_the_best():
    sets = [TWO_SETS | {Color.RED: 2}, {Color.BROWN: 2, Color.PINK: 3, Color.GREEN: 2}]
    view = bid.view(bid.position(2, hands=[[Card.WILD], [1, 2, 3]], sets=sets), 0)
    advice = advise(view, effort=0.5)
    best, other = advice.moves
    assert (best.action, other.action) == (bid.PlayWild(0, Color.RED), bid.StartAuction(0))
    assert (advice.close, advice.mixed) == ((), False)
    assert best.chance - other.chance > other.margin > 0


def test_sales_and_offers_are_considered():
    ace, ten = Lot.SPADES_ACE, Lot.SPADES_TEN
    facts = {"owners": {ace: 0, ten.twin: 1}, "coins": (1, 16), "positions": {0: ten}}
    buying = deck_board.position(2, phase=deck_board.Buying(ten), **facts)
    assert advise(deck_board.view(buying, 0), effort=0.2).moves[0].action == deck_board.SellLot(
        0, ace
    )
    facts = {"owners": {ten: 0, ten.twin: 1}, "coins": (20, 8, 8)}
    building = deck_board.position(3, phase=deck_board.Building(), **facts)
    moves = advise(deck_board.view(building, 0), effort=0.2).moves
    assert deck_board.OfferTrade in {type(move.action) for move in moves}


def test_an_offer_that_was_turned_down_can_be_left_out():
    facts = {"owners": {Lot.SPADES_TEN: 0, Lot.HEARTS_TEN: 1}, "coins": (20, 8, 8)}
    state = deck_board.position(3, phase=deck_board.Building(), **facts)
    moves = advise(deck_board.view(state, 0), effort=0.01).moves
    offer = next(one.action for one in moves if isinstance(one.action, deck_board.OfferTrade))
    state = deck_board.apply(deck_board.apply(state, offer), deck_board.RejectTrade(1))
    advice = advise(deck_board.view(state, 0), effort=0.01)
    assert {
        one.action for one in set(advice.moves) - set(advice.without_offers_in([offer]).moves)
    } == {offer}


def test_a_bid_that_could_be_guessed_should_be_mixed():
    state = bid.position(2, hands=[(1, 2, 3, 4, 5), (1, 2, 3, 4, 5)], on_auction=Color.RED)
    advice = advise(bid.view(state, 0), effort=0.3)
    assert advice.mixed and advice.close


def test_more_effort_narrows_the_margin():
    state = bid.position(2, hands=[(3,), (1, 2, 3, 4, 5)], on_auction=Color.RED)
    quick, slow = (advise(bid.view(state, 0), effort=e).moves[0].margin for e in (0.02, 0.4))
    assert 0 < slow < quick


def test_a_seat_that_is_out_gets_no_advice():
    state = bid.apply(bid.new_game(3, seed=1), Resign(1))
    assert advise(bid.view(state, 1)).moves == ()


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda state: chances(state), "holds every secret; pass a view"),
        (lambda state: advise(state), "holds every secret; pass a view"),
        (lambda state: chances("bid"), "not a state or a view"),
        (lambda state: advise(bid.view(state, None)), "needs a seat's view"),
        (lambda state: advise(bid.view(state, 0), effort=0), "effort must be"),
        (lambda state: advise(bid.view(state, 0), effort=float("nan")), "effort must be"),
        (lambda state: advise(bid.view(state, 0), seed="1"), "seed must be"),
    ],
)
def test_bad_arguments_name_their_cause(call, cause):
    with pytest.raises(InvalidArgument, match=cause):
        call(bid.new_game(2))
