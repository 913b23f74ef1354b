"""The secrecy that one step cannot show. `laws/secrecy.py` has the rest."""

from collections import Counter
from itertools import combinations
from random import Random

import attrs
import pytest

from monopol_rules import TABLE, MonopolError, bid, get_engine
from monopol_rules import deck_board as db
from monopol_rules.bid import Card, Color
from tests.conformance.laws.secrecy import all_that_is_given, assert_no_seed, twin
from tests.conformance.odds import fits
from tests.conformance.steps import GAMES

SEED = 0xC0FFEE_0123456789_ABCDEF_0123456789
HANDS = [[1, 2, Card.DRAW_TWO], [Card.NOPE] * 4, [5, 5, 5]]


def samples(view, count=600):
    return [bid.sample_state(view, seed=seed) for seed in range(count)]


def test_a_twin_differs_in_every_secret():
    state = bid.position(3, hands=HANDS, on_auction=Color.RED, seed=1)
    state = bid.apply(state, bid.PlaceBid(2, [5, 5, 5]))
    other = twin(state, 0, Random(0))
    bid.validate(other)
    fields = attrs.fields_dict(bid.State)
    changed = {name for name in fields if getattr(state, name) != getattr(other, name)}
    assert changed == {"hands", "sealed", "draw_pile", "seed", "draws"}
    assert all_that_is_given(bid, other, 1, []) != all_that_is_given(bid, state, 1, [])


def test_sampled_hands_do_not_favor_the_true_hands():
    guesses = samples(bid.view(bid.position(3, hands=HANDS, seed=1), 0))
    unseen, rng = Counter(bid.Rules().deck) - Counter(HANDS[0]), Random(0)
    for seat in 1, 2:
        assert fits([rng.choice(guess.hands[seat]) for guess in guesses], unseen)


def test_every_deal_that_fits_the_view_is_as_likely():
    rules = bid.Rules(deck=dict.fromkeys(Card, 0) | dict.fromkeys(list(Card)[:5], 1))
    view = bid.view(bid.position(2, hands=[[1, 2], [3, 4]], rules=rules), None)
    pairs = list(combinations(range(1, 6), 2))
    deals = {(one, two): 1 for one in pairs for two in pairs if not {*one} & {*two}}
    assert fits([guess.hands for guess in samples(view)], deals)


def test_sampled_bids_do_not_favor_the_true_bids():
    rules = bid.Rules(deck=dict.fromkeys(Card, 0) | {Card.MONEY_5: 6})
    state = bid.position(3, hands={1: [5] * 3, 2: [5] * 3}, on_auction=Color.RED, rules=rules)
    state = bid.apply(bid.apply(state, bid.PlaceBid(1, [5, 5, 5])), bid.PlaceBid(2))
    both = {((5,) * one, (5,) * two): 1 for one in range(4) for two in range(4)}
    assert fits([guess.sealed[1:] for guess in samples(bid.view(state, 0))], both)


def test_a_sample_does_not_foretell_the_dice_even_from_the_games_own_seed():
    def first_roll(state):
        return db.step(state, db.Roll(0))[1][0]

    games = {seed: db.new_game(2, seed=seed) for seed in range(1000)}
    foretold = [
        first_roll(db.sample_state(db.view(state, 0), seed=seed)) == first_roll(state)
        for seed, state in games.items()
    ]
    assert fits(foretold, {True: 1, False: 35})


@pytest.mark.parametrize("game", GAMES)
def test_a_sample_depends_on_its_seed_alone(game):
    engine = get_engine(game)
    view = engine.view(engine.new_game(3, seed=1), 0)
    one, same, other = (engine.sample_state(view, seed=seed) for seed in (5, 5, 6))
    assert one == same != other


def test_a_seat_without_a_nope_is_asked_like_any_other():
    without = [HANDS[0], [1, 1, 1, 1], HANDS[2]]
    states = [
        bid.apply(bid.position(3, hands=hands), bid.PlayDrawTwo(0)) for hands in (HANDS, without)
    ]
    assert [bid.to_act(state) for state in states] == [(1, 2), (1, 2)]
    assert bid.view(states[0], 0) == bid.view(states[1], 0)


def test_the_opening_deal_tells_a_seat_only_its_own_cards():
    state, events = bid.start_game(3, seed=SEED)
    for seat in 0, 1, 2, None:
        seen = [bid.redact(event, seat) for event in events]
        cards = [event.card for event in seen if isinstance(event, bid.CardDrawn)]
        assert len(cards) == 18
        assert tuple(sorted(filter(None, cards))) == bid.view(state, seat).hand
        assert_no_seed(SEED, seen, bid.view(state, seat))


@pytest.mark.parametrize("game", GAMES)
def test_unseeded_games_get_secret_128_bit_seeds(game):
    seeds = {get_engine(game).new_game(2).seed for _ in range(64)}
    assert len(seeds) == 64
    assert max(seeds).bit_length() == 128


@pytest.mark.parametrize("game", GAMES)
def test_no_error_quotes_a_state_that_was_passed_by_mistake(game):
    engine = get_engine(game)
    other = db if engine is bid else bid
    state = engine.new_game(3, seed=SEED)
    for mistake in (
        lambda: other.to_act(state),
        lambda: engine.to_act([state]),
        lambda: engine.apply(state, state),
        lambda: engine.view(state, state),
        lambda: engine.view(state, SEED),
        lambda: engine.redact(state, 0),
        lambda: engine.sample_state(state, seed=1),
        lambda: engine.new_game(2, rules=state),
        lambda: engine.new_game(2, seed=state),
        lambda: engine.AcceptTrade(state),
        lambda: engine.default_action(state, TABLE),
        lambda: engine.validate(attrs.evolve(state, round=state)),
    ):
        with pytest.raises(MonopolError) as caught:
            mistake()
        assert_no_seed(SEED, caught.value)
        assert "Card" not in f"{caught.value} {caught.value!r}"
