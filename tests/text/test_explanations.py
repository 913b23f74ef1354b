"""Every refusal has an explanation in each language."""

import re
from random import Random
from typing import get_args

import attrs
import pytest

from monopol_rules import (
    TABLE,
    IllegalAction,
    InvalidRules,
    InvalidState,
    Violation,
    bid,
    engine_for,
)
from monopol_rules import deck_board as db
from monopol_rules.bid import Card, Color
from monopol_rules.core.refusals import REFUSALS
from monopol_rules.deck_board import Lot
from monopol_rules.testing.play import random_candidate
from monopol_rules.text import describe
from monopol_rules.text.games import PHASES
from tests.text.helpers import LANGS, NAMES, bid_table, deck_table, states

FACTS = {"card": Card.NOPE, "color": Color.RED, "lot": Lot.SPADES_SEVEN, "phase": "Auction"}


def explained(violation):
    """In both languages, and without the English message to fall back on."""
    bare = attrs.evolve(violation, message="fallback")
    english, norwegian = (describe(bare, lang=lang, names=NAMES) for lang in LANGS)
    assert english != norwegian, violation
    for text in english, norwegian:
        assert text.endswith((".", "!")) and not any(slip in text for slip in "{}_"), text
    return english, norwegian


def test_every_phase_has_a_name():
    assert set(PHASES) == set(get_args(bid.Phase | db.Phase))


@pytest.mark.parametrize("number", [0, 1, 2])
@pytest.mark.parametrize("code", REFUSALS)
def test_an_explanation_is_translated_and_names_the_player(code, number):
    refusal = REFUSALS[code]
    fields = set(re.findall(r"{(\w+)", refusal.sentence + refusal.for_programmers))
    violation = refusal(**{field: FACTS.get(field, number) for field in fields})
    for text in explained(violation):
        if "seat" in fields and code != "no_such_seat":
            assert NAMES[number] in text


@pytest.mark.parametrize("engine", [bid, db])
def test_refusals_met_in_play_are_explained(engine):
    rng = Random(0)
    met = {
        engine.check(state, random_candidate(rng, state))
        for state in states(engine)
        for _ in range(40)
    } - {None}
    assert len({violation.code for violation in met}) >= 15
    for violation in met:
        explained(violation)


# fmt: off
@pytest.mark.parametrize(("state", "action", "english", "norwegian"), [
    (bid_table(on_auction=Color.RED), bid.PlaceBid(0, [3]),
     "You have no money card 3.", "Du har ingen treer på hånden."),
    (bid_table(on_auction=Color.RED), bid.PlaceBid(0, [5, 5]),
     "You need 2 × money card 5, but have only 1.", "Du trenger 2 × femmer, men har bare 1."),
    (bid_table(), bid.StealProperty(0, 2, Color.BROWN),
     "Bjørn has completed the brown set, so it is locked.",
     "Bjørn har fullført det brune settet, så det er låst."),
    (deck_table(phase=db.Building()), db.Build(0, 9),
     "You do not own both of the nines.", "Du eier ikke begge nierne."),
    (db.position(2, owners={1: 0, 2: 0}, phase=db.Building()), db.Build(0, 1),
     "No houses can be built on the aces.", "Det kan ikke bygges hus på essene."),
    (deck_table(phase=db.Building(), coins={0: 1}), db.Build(0, 7),
     "Kari needs 2 coins, but has only 1.", "Kari trenger 2 mynter, men har bare 1."),
    (deck_table(), db.EndTurn(0),
     "You cannot do that now: the turn begins with a roll.",
     "Det går ikke nå: turen begynner med et terningkast."),
])
def test_explanation(state, action, english, norwegian):
    assert explained(engine_for(state).check(state, action)) == (english, norwegian)
# fmt: on


def test_the_message_is_the_same_sentence_in_plain_words():
    poor = deck_table(phase=db.Building(), coins={0: 1})
    assert db.check(poor, db.Build(0, 7)).message == "seat 0 needs 2 coins, but has only 1"
    assert db.check(poor, db.Build(0, 9)).message == "you do not own both of the lots of rank 9"
    broke = REFUSALS["not_enough_coins"](seat=1, needed=1, have=0)
    assert broke.message == "seat 1 needs 1 coin, but has none"
    lacking = REFUSALS["not_enough_properties"](seat=1, color=Color.ORANGE, needed=1, have=0)
    assert lacking.message == "seat 1 does not have an orange property to trade"


def test_the_table_is_named_when_a_player_acts_for_it():
    assert explained(REFUSALS["wrong_seat"](seat=0, player=TABLE)) == (
        "Kari cannot act for the table.",
        "Kari kan ikke spille for bordet.",
    )


def test_the_error_is_explained_like_its_violation():
    with pytest.raises(IllegalAction) as refused:
        db.apply(deck_table(), db.Roll(2))
    assert describe(refused.value, lang="nb", names=NAMES) == "Spillet venter ikke på Bjørn nå."


def test_a_hosts_own_violation_keeps_its_message():
    own = Violation("table_closed", None, {}, "the table\x1b is closed")
    assert describe(own, lang="nb") == "The table is closed."


@pytest.mark.parametrize(
    ("make", "english", "norwegian"),
    [
        (
            lambda: db.Rules(starting_coins=-1),
            "starting_coins must be a whole number from 0 to 1,000,000.",
            "starting_coins må være et helt tall fra 0 til 1 000 000.",
        ),
        (
            lambda: db.edit(deck_table(), houses={Lot.SPADES_SEVEN: 1}),
            "7♠ and 7♥ must have the same number of houses.",
            "7♠ og 7♥ må ha like mange hus.",
        ),
        (
            lambda: bid.Rules(set_sizes={Color.RED: 0}),
            "set_sizes (red) must be a whole number from 1 to 50.",
            "set_sizes (rød) må være et helt tall fra 1 til 50.",
        ),
        (
            lambda: bid.edit(bid_table(), hands={0: [Card.NOPE] * 8}),  # Åse Marie holds a ninth.
            "That is too many: the game has only 8 × Nope!",
            "Det er for mange: spillet har bare 8 × Nope!",
        ),
        (
            lambda: bid.new_game(5, rules=bid.Rules(starting_hand=20)),
            "A deck of 82 is too small to deal 20 each to 5 players.",
            "En kortstokk på 82 er for liten til å gi 5 spillere 20 hver.",
        ),
    ],
)
def test_refused_house_rules_and_edits_are_explained(make, english, norwegian):
    with pytest.raises((InvalidRules, InvalidState)) as refused:
        make()
    assert [describe(refused.value, lang=lang) for lang in LANGS] == [english, norwegian]
