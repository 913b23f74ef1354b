"""A reason holds facts that a player can check on the table, and a result gives its figures."""

import pytest

from monopol_rules import TABLE, CallTime, bid, text
from monopol_rules import deck_board as db
from monopol_rules.bid import Card, Color
from monopol_rules.deck_board import Bundle, Lot
from monopol_rules.deck_board.movement import rents_ahead
from monopol_rules.text.games import game_of
from monopol_rules.text.voice import Voice
from tests.text.helpers import LANGS, NAMES, after, bid_table, deck_table, seen, steps

MANUAL = db.Rules(manual_chance=True)


def reason(state, action, lang="en", seat=0):
    view = seen(state, seat if action is None else action.player)
    return game_of(view).reason(view, action, Voice(lang, NAMES))


def on_the_seven(twin_owner):
    """Kari stops on 7♥. Bjørn's nines, a roll away, have two houses each."""
    owners = {Lot.SPADES_NINE: 2, Lot.HEARTS_NINE: 2, Lot.SPADES_SEVEN: twin_owner}
    houses = dict.fromkeys(Lot.pair(9), 2)
    state = db.position(
        3, rules=MANUAL, owners=owners, houses=houses, coins=[5, 8, 8], positions=[12, 0, 0]
    )
    return after(state, db.Roll(0), db.Dice(1, 2))


BUILDING = after(deck_table(rules=MANUAL, positions=[12, 0, 0]), db.Roll(0), db.Dice(1, 2))
AUCTION = after(on_the_seven(1), db.DeclineLot(0))
SWAP = db.OfferTrade(0, 1, give=Bundle(3, [Lot.SPADES_SEVEN]), take=Bundle(0, [Lot.HEARTS_NINE]))
STEAL = bid.StealProperty(0, 1, Color.LIGHT_BLUE)
WILD = bid.PlayWild(0, Color.PINK)
OFFER = bid.OfferTrade(0, 2, give=[Color.GREEN], take=[Color.RED])
AHEAD = "for the rent ahead (at most 3)"


def auction_of(color, sets_to_win=3):
    state = bid_table(rules=bid.Rules(manual_chance=True, sets_to_win=sets_to_win))
    return after(state, bid.StartAuction(0), bid.TurnProperty(color))


# fmt: off
FACTS = [
    (on_the_seven(0), db.BuyLot(0),
     f"It gives you both of the sevens, and leaves you 3 coins {AHEAD}"),
    (on_the_seven(1), db.BuyLot(0),
     f"It keeps Åse Marie from getting both of the sevens, and leaves you 3 coins {AHEAD}"),
    (on_the_seven(1), db.DeclineLot(0), f"It sends 7♥ to auction, and leaves you 5 coins {AHEAD}"),
    (on_the_seven(0), None, f"It keeps all that you own, and leaves you 5 coins {AHEAD}"),
    (AUCTION, db.RaiseBid(db.to_act(AUCTION)[0], 4),
     "If nobody bids more, it gives you both of the sevens, and leaves you 4 coins with no rent "
     "ahead"),
    (on_the_seven(0), db.SellHouses(2, 9),
     "It lowers the rent on the nines from 3 to 2, and leaves you 9 coins with no rent ahead"),
    (BUILDING, db.Build(0, 7),
     "It raises the rent on the sevens from 1 to 2, and leaves you 6 coins with no rent ahead"),
    (BUILDING, db.SellLot(0, Lot.SPADES_ACE),
     "It gives up A♠, which earns no rent, and leaves you 9 coins with no rent ahead"),
    (BUILDING, SWAP,
     "If Åse Marie accepts, it breaks up the sevens, and leaves you 5 coins with no rent ahead"),
    (after(BUILDING, SWAP), db.AcceptTrade(1),
     "It gives you 7♠ and 3 coins for 9♥, and leaves you 11 coins with no rent ahead"),
    (after(BUILDING, SWAP), db.CounterOffer(1, take=Bundle(0, Lot.pair(7))),
     "If Kari accepts, it gives you both of the sevens, and leaves you 8 coins with no rent ahead"),
    (after(deck_table(coins=[45, 8, 8]), db.OfferTrade(0, 1, take=Bundle(2))), db.RejectTrade(1),
     "It avoids a trade that wins the game for Kari"),
    (bid_table(), WILD, "Unless it is noped, it completes your pink set"),
    (bid_table(), STEAL,
     "Unless it is noped, it brings your light blue set to 1 of 3, and cuts Åse Marie's light "
     "blue set to 0 of 3"),
    (bid_table(), bid.PlayDrawTwo(0), "Unless it is noped, it gives you 2 cards, for a hand of 9"),
    (bid_table(), bid.StartAuction(0),
     "It keeps Steal!, +2 and Wild! in your hand for a later round"),
    (after(bid_table(), WILD), bid.PlayNope(1), "It stops a card that completes Kari's pink set"),
    (after(bid_table(), WILD), bid.Allow(2),
     "It lets through a card that completes Kari's pink set"),
    (after(bid_table(), WILD, bid.PlayNope(1)), bid.PlayNope(0),
     "It saves a card that completes your pink set"),
    (after(bid_table(), WILD, bid.PlayNope(1)), bid.Allow(0),
     "It saves your Nope! for later, and lets the Nope! stop a card that completes your pink set"),
    (auction_of(Color.RED), bid.PlaceBid(0, [5, 2]),
     "If it is the top bid, it brings your red set to 1 of 3, keeps Åse Marie from completing a "
     "set, and leaves you 3 in money"),
    (auction_of(Color.DARK_BLUE, 2), bid.PlaceBid(2, [4]),
     "If it is the top bid, it wins the game"),
    (auction_of(Color.DARK_BLUE, 2), bid.PlaceBid(1, [3]),
     "If it is the top bid, it brings your dark blue set to 1 of 2, keeps Bjørn from winning the "
     "game, and leaves you 0 in money"),
    (auction_of(Color.GREEN), bid.PlaceBid(0),
     "It keeps your money (10 in all), while your green set is 2 cards short"),
    (bid_table(), OFFER,
     "If Bjørn accepts, it brings your red set to 1 of 3, brings Bjørn's green set to 1 of 3, and "
     "cuts your green set to 0 of 3"),
]
# fmt: on


@pytest.mark.parametrize(("state", "action", "words"), FACTS, ids=[repr(it[1]) for it in FACTS])
def test_the_facts_of_a_reason(state, action, words):
    assert reason(state, action) == words


def test_a_reason_in_norwegian():
    assert reason(on_the_seven(0), db.BuyLot(0), "nb") == (
        "Trekket gir deg begge sjuerne og lar deg sitte med 3 mynter til leien på neste kast "
        "(høyst 3)"
    )


@pytest.mark.parametrize("engine", [bid, db])
def test_every_kind_of_move_has_one_sentence_in_both_languages(engine):
    by_kind = {}
    for state, action, _, _ in steps(engine):
        if action.player is not TABLE:
            by_kind.setdefault(type(action), []).append((state, action))
    assert len(by_kind) >= 14
    for cases in by_kind.values():
        for state, action in cases[:40]:
            for move in action, None:
                english, norwegian = (reason(state, move, lang, action.player) for lang in LANGS)
                assert english != norwegian
                assert not {".", "{", "\n"} & set(english + norwegian)


def test_the_rent_ahead_is_what_the_rolls_cost():
    state = db.position(
        3,
        rules=MANUAL,
        positions=[15, 0, 0],
        houses=dict.fromkeys(Lot.pair(9), 2),
        owners=dict.fromkeys(Lot.pair(8), 0) | dict.fromkeys(Lot.pair(9) + Lot.pair(2), 2),
    )
    rolling = db.apply(state, db.Roll(0))
    paid = [db.apply(rolling, dice).coins[2] - 8 for dice, _ in db.chance_outcomes(rolling)]
    assert rents_ahead(state, 0) == paid
    assert set(paid) == {0, 1, 3}


def result(state, lang="en"):
    state = state if state.outcome else after(state, CallTime())
    return text.describe(seen(state, None), lang=lang, names=NAMES)


def test_time_is_decided_by_coins_and_then_by_fortune():
    assert result(deck_table(coins=[3, 4, 1])) == (
        "Time is up, and Åse Marie wins. The most coins win, whatever the fortunes: Åse Marie has "
        "4, Kari has 3 and Bjørn has 1."
    )
    assert result(deck_table(coins=[4, 4, 1]), "nb") == (
        "Tiden er ute, og Kari vinner. Med 4 mynter hver vinner den med størst formue: Kari har 7 "
        "og Åse Marie har 5."
    )


def test_a_game_won_by_fortune_is_ranked_by_fortune():
    gift = db.OfferTrade(0, 1, take=Bundle(2))
    state = after(deck_table(coins=[45, 8, 48]), gift, db.AcceptTrade(1))
    assert db.placings(state) == (
        db.Placing(0, 1, False, coins=47, fortune=50),
        db.Placing(2, 2, False, coins=48, fortune=49),
        db.Placing(1, 3, False, coins=6, fortune=7),
    )
    assert result(state).endswith("of 50: Kari has 50, Bjørn has 49 and Åse Marie has 7.")


def test_bid_is_decided_by_sets_and_then_by_real_properties():
    assert result(bid_table()).endswith("sets win: Bjørn has 1, Kari has 0 and Åse Marie has 0.")
    tied = after(bid_table(), WILD, bid.Allow(1), bid.Allow(2))
    assert result(tied) == (
        "Time is up, and Bjørn wins. With 1 complete set each, the most real properties win: "
        "Bjørn has 4 and Kari has 3."
    )
    assert [text.describe(it, names=NAMES) for it in bid.placings(after(tied, bid.Resign(2)))] == [
        "Kari is number 1, with 1 complete set and 3 properties.",
        "Åse Marie is number 2, with 0 complete sets and 2 properties.",
        "Bjørn is out.",
    ]


def test_all_who_complete_enough_sets_share_first_place():
    sets = [
        {Color.BROWN: 1, Color.UTILITY: 1, Color.RED: 1},
        {Color.BROWN: 1, Color.UTILITY: 1},
        {},
    ]
    state = bid.position(3, rules=bid.Rules(sets_to_win=1), sets=sets, hands=[[Card.NOPE], [], []])
    swap = bid.OfferTrade(0, 1, give=[Color.BROWN], take=[Color.UTILITY])
    assert reason(state, swap) == "If Åse Marie accepts, it shares the win with Åse Marie"
    state = after(state, swap, bid.AcceptTrade(1))
    assert [(it.place, it.properties) for it in bid.placings(state)] == [(1, 3), (1, 2), (3, 0)]
    assert result(state).endswith("1 complete set: Kari has 1, Åse Marie has 1 and Bjørn has 0.")
