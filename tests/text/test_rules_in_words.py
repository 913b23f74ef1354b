"""The rules as a player reads them, and house rules as a player types them."""

import re
from random import Random

import numpy
import pytest

from monopol_rules import InvalidArgument, InvalidRules, bid
from monopol_rules import deck_board as db
from monopol_rules.bid import Card, Color
from monopol_rules.deck_board import Good, Lot
from monopol_rules.options import options_of
from monopol_rules.testing.play import random_rules
from monopol_rules.text import (
    UnreadableCommand,
    describe,
    explain,
    games,
    parse_rules,
    rule,
    rulebook,
    summary,
)
from monopol_rules.text.house_rules import typed_name
from monopol_rules.text.house_rules import value as worded
from monopol_rules.text.voice import Voice
from tests.text import made_up
from tests.text.helpers import LANGS, bid_table, seen

PIECES = {bid: [*Card, *Color], db: [*Lot, *Good, *range(22)]}


@pytest.mark.parametrize("lang", LANGS)
@pytest.mark.parametrize("engine", [bid, db])
def test_the_rulebook_begins_with_the_summary_and_holds_each_clause(engine, lang):
    book = rulebook(engine.name, lang=lang)
    assert max(map(len, book.splitlines())) <= 80 and not re.search(r"[*`#|{…]", book)
    clauses = re.findall(r"(?m)^([BD]\d+)\. ", book)
    assert len(clauses) == {bid: 16, db: 17}[engine]
    places = [book.index(rule(clause, lang=lang)) for clause in clauses]
    assert [book.index(summary(engine, lang=lang)), *places] == sorted(
        [book.index(summary(engine, lang=lang)), *places]
    )


def test_a_clause_is_found_as_people_cite_it():
    assert rule("B7") == (
        "B7. +2\n\nRule. Take two cards from the draw pile.\n\n"
        "Ruling. If they are action cards, you may play them straight away."
    )
    assert rule("b7") == rule(" (B 7) ") == rule("B7.") == rule("B7")
    assert rule("D9", lang="nb", markdown=True).startswith("### D9. Å bygge\n\n**Regel.** Når du")


@pytest.mark.parametrize("clause", ["D18", "B0", "", None, 9])
def test_another_clause_is_refused(clause):
    with pytest.raises(InvalidArgument, match="B1 to B16 and D1 to D17"):
        rule(clause)


@pytest.mark.parametrize("engine", [bid, db])
def test_under_any_rules_the_summary_fits_a_screen_and_all_is_translated(engine, tmp_path):
    made_up.add(tmp_path)
    rng = Random(0)
    shown = [rulebook(engine, lang=made_up.CODE)]
    for rules in (random_rules(rng, engine) for _ in range(30)):
        assert all(len(summary(rules, lang=lang).splitlines()) <= 23 for lang in LANGS)
        shown += [words(rules, lang=made_up.CODE) for words in (summary, describe)]
        shown += [explain(piece, rules, lang=made_up.CODE) for piece in PIECES[engine]]
    assert not made_up.untranslated(" ".join(shown))


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        (db.Rules(starting_coins=12), "You start with 12 coins"),
        (db.Rules(lot_prices={10: 4}), "1 for 1–5, 2 for 6–9 and 4 for 10"),
        (db.Rules(pass_bonus=3), "Passing a joker pays 3 coins"),
        (db.Rules(lone_rent=2), "Without the pair, the rent is 2"),
        (db.Rules(joker_counts_as={12: 7}), "(12) get 2."),
        (db.Rules(auctions=False), "2 for 6–10.\n"),
        (db.Rules(round_limit=20), "Time is up after round 20"),
        (bid.Rules(hand_limit=7), "With 7 cards you draw no more"),
        (bid.Rules(ties=bid.Ties.UNDER), "A tie sends the property under"),
        (bid.Rules(redeal_without_money=True), "dealt again"),
        (bid.Rules(losers_keep_bids=True), "Only the winner pays"),
    ],
)
def test_the_summary_tells_the_rules_in_force(rules, words):
    assert words in summary(rules, markdown=True)
    assert words not in summary(type(rules)(), markdown=True)


def test_a_piece_is_explained_under_the_rules_in_force():
    assert explain(Lot.SPADES_SEVEN, db.Rules(lot_prices={7: 5})) == (
        "7♠ costs 5 coins, has room for 6 houses, and its rent is 1 plus 1 per house "
        "if one player owns both of the sevens."
    )
    assert explain(numpy.int64(14), db) == explain(Lot.SPADES_SEVEN, db)
    assert explain(Card.WILD, seen(bid_table())).startswith("Wild! stands for")
    assert explain(Color.DARK_BLUE, bid.Rules(set_sizes={Color.DARK_BLUE: 4}), lang="nb") == (
        "Det mørkeblå settet er komplett med 4 kort, og spillet har 4 mørkeblå eiendommer."
    )


@pytest.mark.parametrize(
    ("piece", "game"), [(Color.RED, db), (Lot.HEARTS_ACE, bid), (8, bid), (22, db), (True, db)]
)
def test_what_is_no_piece_of_the_game_is_refused(piece, game):
    with pytest.raises(InvalidArgument, match="is not a piece"):
        explain(piece, game)


# fmt: off
@pytest.mark.parametrize(("rules", "spellings"), [
    (db.Rules(), "| |,"),
    (db.Rules(starting_coins=12, auctions=False),
     "starting_coins=12 auctions=False|Starting coins: 12, no auctions.|without auctions and "
     "starting coins 12|--starting-coins 12 --no-auctions|startmynter 12; auksjoner av|"
     "uten auksjoner\r\nstartkapital = 12"),
    (db.Rules(target_fortune=1000, round_limit=None),
     "target fortune 1,000, no round limit|formuesmål 1 000 rundegrense ingen|"
     "target_fortune=1_000 round_limit=None|formue 1000, runder av"),
    (db.Rules(manual_chance=True, auctions=False),
     "manual chance, no auctions|auctions no manual chance yes"),
    (db.Rules(lot_prices={1: 2}), "lot prices ace=2|lot prices A 2|tomtepris ess 2"),
    (db.Rules(valuation=db.Valuation.COST), "valuation COST|verdsetting kostpris|valuation kjøp"),
    (db.Rules(lot_prices={7: 3, 8: 100}, joker_counts_as={12: 7}),
     "lot_prices={7: 3, 8: 100} joker_counts_as={12: 7}|lot prices 7=3,8=100 joker counts as 12->7|"
     "tomtepriser 7 3 og 8 100, joker teller som 12 7"),
    (bid.Rules(deck={Card.DRAW_TWO: 4, Card.MONEY_5: 2, Card.WILD: 1},
               set_sizes={Color.DARK_BLUE: 3}),
     "deck +2=4 5=2 Wild!=1 set sizes dark blue 3|deck draw_two=4,money_5=2,wild=1 "
     "set_sizes=DARK_BLUE=3|kortstokk +2 4, femmer 2, wild 1, settstørrelse mørkeblå 3"),
    (bid.Rules(ties=bid.Ties.AGAIN, hand_limit=7, losers_keep_bids=True),
     "ties again, hand limit 7, losers keep bids|like bud omkamp, handgrense 7, behold bud ja"),
])
def test_house_rules_as_people_type_them(rules, spellings):
    for typed in spellings.split("|"):
        assert parse_rules(type(rules)(), typed) == rules, typed
# fmt: on


@pytest.mark.parametrize("lang", [*LANGS, made_up.CODE])
@pytest.mark.parametrize("engine", [bid, db])
def test_every_option_is_read_as_it_is_shown(engine, lang, tmp_path):
    made_up.add(tmp_path)
    rng, say = Random(0), Voice(lang)
    for rules in (random_rules(rng, engine) for _ in range(10)):
        typed = "; ".join(
            f"{say.word(typed_name(option))} {worded(value, games.name, say)}"
            for option in options_of(engine.Rules)
            if (value := getattr(rules, option.name)) != {}
        )
        assert parse_rules(engine, typed, lang=lang) == rules, typed


def test_what_is_not_named_stays_as_it_was():
    before = db.Rules(pass_bonus=2, lot_prices={1: 3})
    assert parse_rules(before, "lot prices 2=4") == db.Rules(pass_bonus=2, lot_prices={1: 3, 2: 4})


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("startng coins 5", "Try starting_coins."),
        ("hand limit 5", "as a house rule"),
        ("starting coins", 'takes 0 to 1,000,000, as in "starting_coins 10"'),
        ("starting coins 2.5", "starting_coins takes"),
        ("starting coins 2,5", "starting_coins takes"),
        ("no starting coins", "starting_coins takes"),
        ("round limit no auctions", "round_limit takes"),
        ("lot prices 7=1, 7=2", "7 is named twice."),
        ("manual chance no auctions", "manual_chance takes"),
        ("auctions maybe", 'Cannot read "maybe"'),
        ("lot prices 1-5 2, 6-10 3", "lot_prices takes"),
        ("lot prices 11=3", "lot_prices takes"),
        ("x" * 10_001, "too long"),
    ],
    ids=lambda it: it[:20],
)
def test_unreadable_house_rules_are_named(typed, message):
    with pytest.raises(UnreadableCommand, match=re.escape(message)):
        parse_rules(db, typed)


def test_the_rules_judge_what_is_read():
    with pytest.raises(InvalidRules) as refused:
        parse_rules("bid", "håndgrense 2")
    assert "kan ikke være lavere enn starthånden (5)" in describe(refused.value, lang="nb")
