"""Every house rule: its default, its limits, and the values that it refuses."""

from pathlib import Path

import attrs
import pytest

from monopol_rules import InvalidRules, bid, deck_board
from monopol_rules.bid import Card, Color
from monopol_rules.deck_board import Valuation
from monopol_rules.options import options_of
from tests.bid.helpers import DECK, SET_SIZES
from tests.core.helpers import raises

SHARED = {"round_limit": 500, "max_offers": 3, "manual_chance": False}
NUMBERS = [
    # Rules, option, lowest, highest, whether None is allowed
    (deck_board.Rules, "starting_coins", 0, 1_000_000, False),
    (deck_board.Rules, "target_fortune", 1, 100_000_000, True),
    (deck_board.Rules, "round_limit", 1, 1_000_000, True),
    (deck_board.Rules, "max_offers", 0, 1_000, True),
    (bid.Rules, "sets_to_win", 1, 500, False),
    (bid.Rules, "starting_hand", 0, 500, False),
    (bid.Rules, "overtime_laps", 0, 1_000, False),
    (bid.Rules, "round_limit", 1, 1_000_000, True),
    (bid.Rules, "max_offers", 0, 1_000, True),
]
COUNTS = [("deck", Card.WILD, 0, 200), ("set_sizes", Color.RED, 1, 50)]


def test_the_defaults_are_the_rulebooks():
    assert attrs.asdict(deck_board.Rules()) == SHARED | {
        "starting_coins": 8,
        "target_fortune": 50,
        "valuation": Valuation.RESALE,
        "lot_prices": {rank: 1 if rank <= 5 else 2 for rank in range(1, 11)},
        "pass_bonus": 1,
        "lone_rent": 0,
        "auctions": True,
        "joker_counts_as": {},
    }
    assert attrs.asdict(bid.Rules()) == SHARED | {
        "sets_to_win": 3,
        "starting_hand": 5,
        "deck": DECK,
        "set_sizes": SET_SIZES,
        "losers_keep_bids": False,
        "overtime_laps": 3,
        "hand_limit": None,
        "ties": bid.Ties.ADD,
        "redeal_without_money": False,
    }


@pytest.mark.parametrize(("kind", "option", "low", "high", "optional"), NUMBERS)
def test_a_number_is_taken_within_its_limits_and_nowhere_else(kind, option, low, high, optional):
    room = {"starting_coins": 0, "target_fortune": None} if kind is deck_board.Rules else {}
    for value in (low, high, *[None] * optional):
        assert getattr(kind(**room | {option: value}), option) == value
    limits = f"{option} must be a whole number from {low} to {high:,}{', or None' * optional}"
    for value in (low - 1, high + 1, True, 1.0, "1", *[None] * (not optional)):
        with raises(InvalidRules, f"{limits}, not {value!r}"):
            kind(**room | {option: value})


@pytest.mark.parametrize(
    ("kind", "option"),
    [
        (deck_board.Rules, "manual_chance"),
        (bid.Rules, "manual_chance"),
        (bid.Rules, "losers_keep_bids"),
    ],
)
def test_a_switch_is_true_or_false(kind, option):
    assert getattr(kind(**{option: True}), option) is True
    for value in (1, 0, "no", None):
        with raises(InvalidRules, f"{option} must be True or False, not {value!r}"):
            kind(**{option: value})


@pytest.mark.parametrize("value", ["price", "", 1, None])
def test_valuation_is_a_valuation(value):
    with raises(InvalidRules, f"must be Valuation.RESALE or Valuation.COST, not {value!r}"):
        deck_board.Rules(valuation=value)


def test_a_choice_may_be_spelled_as_in_the_rulebook():
    assert deck_board.Rules(valuation="cost").valuation is deck_board.Valuation.COST
    assert bid.Rules(ties=" Again") == bid.Rules(ties=bid.Ties.AGAIN)


def test_nobody_starts_with_the_target_fortune():
    assert deck_board.Rules(starting_coins=49).starting_coins == 49
    with raises(
        InvalidRules, "the coins at the start (50) must be fewer than the fortune that wins (50)"
    ):
        deck_board.Rules(starting_coins=50)


@pytest.mark.parametrize(("option", "key", "low", "high"), COUNTS)
def test_a_count_is_taken_within_its_limits_and_the_others_stay(option, key, low, high):
    usual = getattr(bid.Rules(), option)
    for count in (low, high):
        assert getattr(bid.Rules(**{option: {key: count}}), option) == {**usual, key: count}
    for count in (low - 1, high + 1, True, 2.0, None):
        with raises(InvalidRules, f"{option}[{key!r}] must be a whole number from {low} to {high}"):
            bid.Rules(**{option: {key: count}})


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"deck": [10] * 9}, "deck must be a mapping from Card to a count"),
        ({"set_sizes": None}, "set_sizes must be a mapping from Color to a count, not None"),
        ({"deck": {}}, "deck is empty"),
        ({"deck": {"WILD": 1}}, "a key of deck must be a Card, not 'WILD'"),
        ({"deck": {Color.RED: 1}}, "a key of deck must be a Card, not Color.RED"),
        ({"set_sizes": {5: 1}}, "a key of set_sizes must be a Color, not 5"),
        ({"deck": {Card(value): 0 for value in range(1, 6)}}, "the deck needs money cards"),
    ],
)
def test_counts_that_make_no_game_are_refused(options, message):
    with raises(InvalidRules, message):
        bid.Rules(**options)


def test_rules_keep_their_own_copy_of_the_counts_whatever_the_order():
    counts = {Card.NOPE: 1, Card.MONEY_1: 2}
    rules, twin = bid.Rules(deck=counts), bid.Rules(deck=dict(reversed(counts.items())))
    counts[Card.NOPE] = 99
    assert (rules, hash(rules), rules.deck[Card.NOPE]) == (twin, hash(twin), 1)
    assert bid.new_game(2, seed=1, rules=rules) == bid.new_game(2, seed=1, rules=twin)
    with raises(TypeError, "cannot be changed"):
        rules.deck[Card.NOPE] = 2


def test_the_largest_rules_can_be_played():
    rules = bid.Rules(
        deck=dict.fromkeys(Card, 200), set_sizes=dict.fromkeys(Color, 50), starting_hand=500
    )
    state = bid.apply(bid.new_game(3, seed=1, rules=rules), bid.StartAuction(0))
    all_in = bid.legal_actions(state, 0)[-1]
    assert sum(all_in.cards) == sum(card.money for card in bid.view(state, 0).hand)
    bid.validate(bid.apply(state, all_in))


@pytest.mark.parametrize(("engine", "page"), [(bid, "bid"), (deck_board, "deck-board")])
def test_each_option_has_the_meaning_and_the_clause_that_the_rulebook_gives_it(engine, page):
    book = (Path(__file__).parents[2] / "docs" / f"rules-{page}.md").read_text("utf-8")
    rows = [line.strip("| ").split(" | ") for line in book.splitlines() if line.startswith("| `")]
    assert {row[0].strip("`"): row[-1] for row in rows} == {
        option.name: option.meaning + (f" ({option.clause})" if option.clause else "")
        for option in options_of(engine.Rules)
    }


@pytest.mark.parametrize(
    ("rules", "options", "code", "params"),
    [
        (bid.Rules, {"deck": dict.fromkeys(list(Card)[:5], 0)}, "no_money_cards", {}),
        (bid.Rules, {"hand_limit": 4}, "hand_limit_too_low", {"limit": 4, "hand": 5}),
        (
            bid.Rules,
            {"starting_hand": 42},
            "deck_too_small",
            {"cards": 82, "players": 2, "hand": 42},
        ),
        (bid.Rules, {"sets_to_win": 0}, "option_out_of_range", {"low": 1, "high": 500}),
        (bid.Rules, {"max_offers": -1}, "limit_out_of_range", {"low": 0, "high": 1_000}),
        (deck_board.Rules, {"target_fortune": 8}, "coins_reach_target", {"coins": 8, "target": 8}),
    ],
)
def test_refused_rules_carry_a_code_and_the_facts(rules, options, code, params):
    engine = bid if rules is bid.Rules else deck_board
    with pytest.raises(InvalidRules) as refused:
        engine.new_game(2, rules=rules(**options))
    assert refused.value.violation.code == code
    assert params.items() <= refused.value.violation.params.items()


def test_ties_are_chosen_by_the_words_that_saves_hold():
    chosen = [bid.Ties(word) for word in ("add", "under", "again")]
    assert chosen == [bid.Ties.ADD, bid.Ties.UNDER, bid.Ties.AGAIN]
