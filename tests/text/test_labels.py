"""One short function draws every question, and everything has a name and a sentence."""

from enum import Enum

import attrs
import pytest

import monopol_rules
from monopol_rules import (
    Amend,
    Amended,
    Engine,
    InvalidArgument,
    Match,
    MonopolError,
    Undone,
    bid,
    options,
)
from monopol_rules import deck_board as db
from monopol_rules.bid import Color
from monopol_rules.deck_board import Lot
from monopol_rules.text import describe, label, name_of, render, render_svg
from tests.text import made_up
from tests.text.helpers import LANGS, NAMES, after, bid_table, deck_table, seen, states, steps
from tests.text.test_narration import SENTENCES

TEN = Lot.SPADES_TEN
BUYING = {"phase": db.Buying(TEN), "positions": {0: TEN}}
TIED = [bid.PlaceBid(0, [5]), bid.PlaceBid(1, [5])]


def labels(state, seat=0, lang="en"):
    view = seen(state, seat)
    menu = monopol_rules.engine_for(view).menu(view)
    controls = filter(None, [*menu.choices, menu.picker, menu.trade, menu.resign])
    return [label(view, control, lang=lang, names=NAMES) for control in controls]


def tied(ties):
    state = bid.position(2, hands=[[1, 5], [5]], on_auction=Color.RED, rules=bid.Rules(ties=ties))
    return after(state, *TIED)


# fmt: off
@pytest.mark.parametrize(("state", "english", "norwegian"), [
    (deck_table(**BUYING),
     "Buy 10♠ for 2|Send 10♠ to auction|Sell 7♠ for 1|Offer a trade|Resign",
     "Kjøp 10♠ for 2|Send 10♠ på auksjon|Selg 7♠ for 1|Foreslå et bytte|Jeg gir meg"),
    (deck_table(**BUYING, rules=db.Rules(lot_prices={10: 9}, auctions=False)),
     "Buy 10♠ for 9|Leave 10♠ with the bank", "Kjøp 10♠ for 9|La banken beholde 10♠"),
    (deck_table(phase=db.Building()),
     "Build two houses on the sevens for 2|End the turn", "Bygg to hus på sjuerne for 2"),
    (deck_table(phase=db.Auction(TEN, (0, 2), 2, 2), turn=1, positions={1: TEN}),
     "Pass|Bid from 3 to 8", "Meld pass|By fra 3 til 8"),
    (deck_table(phase=db.ChoosingTopTax()),
     "Pay Bjørn 1 in top tax", "Betal 1 i toppskatt til Bjørn"),
    (after(deck_table(), db.OfferTrade(1, 0, give=db.Bundle(1))),
     "Accept the offer|Make a counter-offer", "Godta tilbudet|Gi et motbud"),
    (bid_table(), "Start the auction|Steal red from Bjørn", "Start auksjonen"),
    (tied(bid.Ties.ADD),
     "Add nothing|Choose cards to bid", "Legg til ingenting|Velg kort å by med"),
    (tied(bid.Ties.AGAIN), "Bid nothing", "By ingenting"),
])
def test_labels(state, english, norwegian):
    assert set(english.split("|")) <= set(labels(state))
    assert set(norwegian.split("|")) <= set(labels(state, lang="nb"))
# fmt: on


@pytest.mark.parametrize("engine", [bid, db])
def test_every_menu_has_short_labels_that_differ_and_give_the_price(engine):
    for state in states(engine):
        for seat in range(state.players):
            for lang in LANGS:
                shown = labels(state, seat, lang)
                assert len(set(shown)) == len(shown) and all(len(one) <= 60 for one in shown), shown
                for choice, words in zip(
                    engine.menu(seen(state, seat)).choices, shown, strict=False
                ):
                    assert not choice.cost or str(abs(choice.cost)) in words.split()
                    assert label(seen(state, seat), choice.action, lang=lang, names=NAMES) == words


def test_in_overtime_nothing_speaks_of_an_auction():
    rules = bid.Rules(set_sizes=dict.fromkeys(Color, 1), sets_to_win=11)
    view = seen(state := bid.position(2, sets={0: list(Color)}, rules=rules))
    for lang, end in ("en", "End the round"), ("nb", "Avslutt runden"):
        assert labels(state, lang=lang)[0] == end
        shown = f"{describe(view, lang=lang)} {describe(bid.menu(view), lang=lang)}"
        assert "auction" not in shown and "auksjonen" not in shown


def test_a_label_needs_a_move_of_the_views_game():
    with pytest.raises(InvalidArgument, match="is not an action or a part of a menu in bid"):
        label(seen(bid_table()), db.Roll(0))


def test_the_table_shows_who_has_resigned_and_what_it_means():
    noped = after(bid_table(), bid.StealProperty(0, 1, Color.RED), bid.Resign(1))
    assert "It will do nothing, as a player has resigned." in describe(seen(noped, 2))
    for state in noped, after(deck_table(), db.Resign(1)):
        assert "Åse Marie (har gitt seg)\n" in render(seen(state), lang="nb", names=NAMES)
        for narrow in False, True:
            assert ">resigned<" in render_svg(seen(state), narrow=narrow)


def test_the_table_follows_the_house_rules():
    assert "8/9 cards" in render(seen(bid_table(rules=bid.Rules(hand_limit=9))))
    assert "are taken back" in describe(seen(tied(bid.Ties.AGAIN)))
    view = seen(deck_table(rules=db.Rules(lot_prices={10: 17}, lone_rent=6)))
    picture = render_svg(view, narrow=True)
    assert ">17 coins<" in picture and ">rent 6<" in picture
    assert 'data-explain="10♠ costs 17 coins' in picture


def parts(value):
    yield value
    if isinstance(value, tuple | list):
        inside = value
    else:
        inside = attrs.astuple(value, recurse=False) if attrs.has(type(value)) else ()
    for part in inside:
        yield from parts(part)


def test_every_public_type_has_a_name_and_a_sentence(tmp_path):
    made_up.add(tmp_path)
    modules = monopol_rules, bid, db, options
    public = {
        getattr(module, name)
        for module in modules
        for name in module.__all__
        if isinstance(getattr(module, name), type)
    }
    match = Match(bid, 2, seed=1)
    found = [bid, db, match, Amended("ω"), Undone(0, 1), Amend(match.state, None), *match.history()]
    found += [event for event, *_ in SENTENCES if not isinstance(event, Amended)]
    found += [db.joker_table(db.Rules())[total] for total in range(2, 13)]
    for engine in bid, db:
        found += [
            options.options_of(engine.Rules),
            engine.Resign(0),
            [step[1] for step in steps(engine)],
        ]
        for state in states(engine):
            found += engine.placings(state)
            found += [state, seen(state), [engine.menu(seen(state, seat)) for seat in (0, 1)]]
    found += [bid.CounterOffer(0, give=[], take=[]), db.CounterOffer(0), bid.CallTime()]
    samples = list({type(part): part for part in parts(found) if type(part) in public}.values())
    samples += [bid, db, *(one for kind in public if issubclass(kind, Enum) for one in kind)]

    errors = {kind for kind in public if issubclass(kind, MonopolError)}
    missing = {
        kind
        for kind in public - errors - {Engine}
        if not any(isinstance(one, kind) for one in samples)
    }
    assert not missing
    for sample in samples:
        for words in describe, name_of:
            shown = [words(sample, lang=lang) for lang in (*LANGS, made_up.CODE)]
            assert all(one and one.isprintable() and "{" not in one for one in shown), shown
            assert not made_up.untranslated(shown[-1]), sample
    for kind in errors - {monopol_rules.IllegalAction}:
        assert describe(kind("it went\nwrong")) == "It went wrong."


def test_names_and_sentences_of_values():
    things = [
        db.Bundle(1, [TEN]),
        db.Reason.RENT,
        db.Good.COINS,
        bid.Ties.AGAIN,
        bid.PropertySet(Color.RED, 1, 1),
        db,
    ]
    assert [name_of(thing, lang="nb") for thing in things] == [
        *(
            "10♠ og 1 mynt",
            "leie",
            "mynter",
            "alle byr på nytt",
            "en rød eiendom og et Wild-kort",
            "Kortstokk-Monopol",
        )
    ]
    assert describe(bid.Rules()) == "The usual rules."
    assert describe(db.Rules(target_fortune=None, lot_prices={7: 3}, auctions=False)) == (
        "The fortune that wins: none. The price of a lot of each rank: 7 = 3. "
        "A declined lot is auctioned: no."
    )
