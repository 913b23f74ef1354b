"""The generator is the one that saved games were played with, and it is fair."""

from collections import Counter
from fractions import Fraction
from itertools import pairwise, product
from random import Random

import pytest

from monopol_rules import bid
from monopol_rules import deck_board as db
from monopol_rules.bid import Card, Color
from monopol_rules.core.chance import derive_seed, draw_below
from tests.conformance.odds import fits

ROLLS = dict.fromkeys(product(range(1, 7), repeat=2), 1)
DECK = {card: 10 if card <= 5 else 8 for card in Card}
PROPERTIES = dict(zip(Color, (2, 3, 3, 3, 3, 3, 3, 2, 4, 2), strict=True))


# The vectors come from `openssl mac -macopt hexkey:KEY -macopt size:64 BLAKE2BMAC`. KEY is the seed
# in 33 signed bytes, the input is `draw // 8` in 8 bytes, and the result is word `draw % 8` of
# the output, all little-endian.
@pytest.mark.parametrize(
    ("seed", "draw", "word"),
    [
        (0, 0, 0x3FB27FC1D4D06D80),
        (0, 1, 0xF91EC4CBEA9A9D13),
        (0, 7, 0x4773FC3382D9165E),
        (0, 8, 0xB93FFBA68FAA17B0),
        (7, 0, 0xF86683B955544114),
        (-1, 0, 0x4BFD8DB8362090BC),
        (2**128 - 1, 1000, 0xFF0721B4C0515D5B),
        (2**256 - 1, 2**53, 0x2C73073A98BD26DF),
        (1 - 2**256, 3, 0x53EDF757C6C12ECC),
    ],
)
def test_draws_match_the_vectors(seed, draw, word):
    assert draw_below(2**64, seed, draw) == word
    assert draw_below(36, seed, draw) == word % 36


# Likewise, with `size:16` and the input `derived seed:` followed by the purpose.
@pytest.mark.parametrize(
    ("seed", "purpose", "derived"),
    [
        (0, "sample", 0x4B4515B0D5A2656DF69451F141EB7F5D),
        (7, "sample", 0xA4C5CF20C57762033494D95C2EBC4AFC),
        (7, "spill nr. 1 på bordet", 0x11040494AA46C2C49D68AD2EF1D65E46),
    ],
)
def test_derived_seeds_match_the_vectors(seed, purpose, derived):
    assert derive_seed(seed, purpose) == derived


def rolls(seed, count):
    rules = db.Rules(round_limit=None, target_fortune=None)
    state, seen = db.new_game(2, seed=seed, rules=rules), []
    while len(seen) < count:
        state, events = db.step(state, db.default_action(state, *db.to_act(state)))
        dice = (event for event in events if isinstance(event, db.DiceRolled | db.JokerRolled))
        seen += [(event.first, event.second) for event in dice]
    return seen[:count]


def deal(seed, players=2):
    events = bid.start_game(players, seed=seed)[1]
    return [event.card for event in events if isinstance(event, bid.CardDrawn)]


def test_the_dice_and_cards_of_a_seed_follow_from_its_vector():
    assert rolls(7, 8) == [(6, 3), (4, 5), (6, 5), (5, 6), (5, 2), (5, 5), (5, 2), (6, 3)]
    assert deal(7)[:8] == [2, 2, 5, 1, 4, 5, Card.WILD, 4]


def test_the_measure_notices_loaded_dice_and_dice_that_take_turns():
    rng = Random(0)
    assert fits(rng.choices(list(ROLLS), k=3600), ROLLS)
    assert not fits(rng.choices(list(ROLLS), [1.5 if 6 in r else 1 for r in ROLLS], k=3600), ROLLS)
    assert not fits(list(ROLLS) * 100, ROLLS)


def test_the_dice_of_one_game_are_uniform_and_independent():
    seen = rolls(seed=1, count=3600)
    assert fits(seen, ROLLS)
    assert fits([(one[0], two[0]) for one, two in pairwise(seen)][::2], ROLLS)


def test_the_first_rolls_of_neighboring_seeds_are_uniform_and_independent():
    seen = [rolls(seed, 1)[0] for seed in range(3600)]
    assert fits(seen, ROLLS)
    assert fits([(one[0], two[0]) for one, two in pairwise(seen)][::2], ROLLS)


def test_every_place_in_the_deal_is_as_likely_to_get_each_card():
    deals = [deal(seed) for seed in range(1000)]
    for place in zip(*deals, strict=True):
        assert fits(place, DECK)


def test_every_property_is_as_likely_to_be_turned_up():
    tables = (bid.position(2, seed=seed) for seed in range(600))
    assert fits([bid.apply(s, bid.StartAuction(0)).on_auction for s in tables], PROPERTIES)


def test_shuffled_discards_are_drawn_at_random():
    def drawn(seed):
        state = bid.position(2, draw_pile=(), on_auction=Color.RED, seed=seed)
        return bid.apply(bid.apply(state, bid.PlaceBid(0)), bid.PlaceBid(1)).hands[1][0]

    assert fits(map(drawn, range(600)), DECK)


def test_chance_outcomes_are_the_true_odds():
    def odds(engine, state):
        return dict(engine.chance_outcomes(state))

    state = db.apply(db.new_game(2, rules=db.Rules(manual_chance=True)), db.Roll(0))
    assert odds(db, state) == {db.Dice(*roll): Fraction(1, 36) for roll in ROLLS}
    rules = bid.Rules(manual_chance=True)
    state = bid.apply(bid.new_game(2, rules=rules), bid.DealCard(Card.NOPE))
    left = Counter(DECK) - Counter([Card.NOPE])
    assert odds(bid, state) == {bid.DealCard(card): Fraction(n, 81) for card, n in left.items()}
    state = bid.apply(bid.position(2, under_pile=[Color.RED], rules=rules), bid.StartAuction(0))
    left = Counter(PROPERTIES) - Counter([Color.RED])
    assert odds(bid, state) == {bid.TurnProperty(c): Fraction(n, 27) for c, n in left.items()}
