"""Every event has a sentence in each language."""

from typing import get_args

import pytest

from monopol_rules import TABLE, Amended, Ending, InvalidArgument, Outcome, Undone, bid
from monopol_rules import deck_board as db
from monopol_rules.bid import Card, Color
from monopol_rules.deck_board import Bundle, Debt, Lot, Reason
from monopol_rules.text import describe, name_of
from tests.text.helpers import LANGS, NAMES, after, bid_table, deck_table, seen, states, steps

RED, GREEN, SEVEN = Color.RED, Color.GREEN, Lot.SPADES_SEVEN
RENT = Debt(0, 1, 4, Reason.RENT)

# fmt: off
SENTENCES = [
    (bid.RoundStarted(3, 1), "Round 3: Åse is the host.", "Runde 3: Åse er auksjonsvert."),
    (bid.CardDrawn(0, None), "Kari draws a card.", "Kari trekker et kort."),
    (bid.CardDrawn(0, Card.MONEY_4), "Kari draws money card 4.", "Kari trekker en firer."),
    (bid.CardDrawn(0, Card.NOPE), "Kari draws Nope!", "Kari trekker en Nope!"),
    (bid.DiscardsShuffled(1),
     "The discards are shuffled into a new draw pile of 1 card.",
     "Kastebunken stokkes til en ny trekkbunke på 1 kort."),
    (bid.DrawsMissed((0, 0, 1)),
     "Both piles are empty, so there is nothing more for Kari and Åse to draw.",
     "Begge bunkene er tomme, så Kari og Åse får ikke trukket mer."),
    (bid.CardPlayed(bid.PlayDrawTwo(0)),
     "Kari plays +2 to draw two cards.", "Kari spiller +2 for å trekke to kort."),
    (bid.CardPlayed(bid.PlayWild(0, RED)),
     "Kari plays Wild! on their own red set.", "Kari spiller Wild! på det røde settet sitt."),
    (bid.CardPlayed(bid.StealProperty(0, 1, Color.UTILITY)),
     "Kari plays Steal! to take a utility from Åse.",
     "Kari spiller Steal! for å ta et verk fra Åse."),
    (bid.CardPlayed(bid.StealWild(0, 1, RED, GREEN)),
     "Kari plays Steal! to move a Wild from Åse's red set to their own green set.",
     "Kari spiller Steal! for å flytte et Wild-kort fra det røde settet til Åse "
     "over på det grønne settet sitt."),
    (bid.NopePlayed(1, 1), "Åse plays Nope!", "Åse spiller Nope!"),
    (bid.NopePlayed(0, 2),
     "Kari answers with another Nope! That makes 2.",
     "Kari svarer med enda en Nope! Nå ligger det 2 der."),
    (bid.Allowed(1), "Åse allows it.", "Åse lar det passere."),
    (bid.CardResolved(bid.PlayDrawTwo(0), True),
     "Kari's +2 is cancelled.", "+2 fra Kari blir annullert."),
    (bid.CardResolved(bid.PlayDrawTwo(0), False),
     "Kari's +2 takes effect.", "+2 fra Kari går gjennom."),
    (bid.WildLaid(0, Color.RAILROAD),
     "Kari lays a Wild on their own railroad set.",
     "Kari legger et Wild-kort på jernbanesettet sitt."),
    (bid.PropertyStolen(0, 1, Color.ORANGE),
     "Kari steals an orange property from Åse.", "Kari stjeler en oransje eiendom fra Åse."),
    (bid.WildStolen(0, 1, RED, GREEN),
     "Kari steals a Wild from Åse's red set and lays it on their own green set.",
     "Kari stjeler et Wild-kort fra det røde settet til Åse "
     "og legger det på det grønne settet sitt."),
    (bid.WildsDiscarded(1, RED, 2),
     "Åse's red set has no property left, so 2 Wilds are discarded.",
     "Det røde settet til Åse har ingen eiendom igjen, så 2 Wild-kort kastes."),
    (bid.SetCompleted(1, GREEN),
     "Åse's green set is complete and locked.", "Det grønne settet til Åse er komplett og låst."),
    (bid.SpentCardsDiscarded((Card.STEAL, Card.DRAW_TWO)),
     "Played this round, and now discarded: Steal!, +2.",
     "Spilt denne runden, og nå lagt i kastebunken: Steal!, +2."),
    (bid.PropertyTurned(Color.LIGHT_BLUE),
     "A light blue property is up for auction.", "En lyseblå eiendom legges ut på auksjon."),
    (bid.AuctionSkipped(1),
     "No property is left to auction; the game ends after 1 more round.",
     "Det er ingen eiendommer igjen å by på; spillet slutter om 1 runde."),
    (bid.AuctionSkipped(0),
     "No property is left to auction, and that was the last round.",
     "Det er ingen eiendommer igjen å by på, og dette var siste runde."),
    (bid.BidSealed(0, None), "Kari has made a secret bid.", "Kari har gitt et hemmelig bud."),
    (bid.BidSealed(0, (5, 2)), "Kari secretly bids 5 + 2.", "Kari byr 5 + 2 i hemmelighet."),
    (bid.BidShown(0, (5, 2), 7), "Kari bids 5 + 2 = 7.", "Kari byr 5 + 2 = 7."),
    (bid.BidShown(0, (), 0), "Kari bids nothing.", "Kari byr ingenting."),
    (bid.BidShown(0, (1,), 8),
     "Kari adds 1, for a total of 8.", "Kari legger til 1 og har bydd 8 i alt."),
    (bid.BidsTied((0, 1, 2), 7),
     "Kari, Åse and Player 2 are tied at 7, and bid again.",
     "Kari, Åse og Spiller 2 står likt med 7 og byr på nytt."),
    (bid.AuctionWon(1, RED, 7),
     "Åse wins a red property with a bid of 7.", "Åse vinner en rød eiendom med et bud på 7."),
    (bid.PropertyPutUnder(RED),
     "Nobody wins the auction, so a red property goes under the pile.",
     "Ingen vinner auksjonen, så en rød eiendom legges underst i bunken."),
    (bid.BidDiscarded(0, (5, 2)), "Kari discards the bid of 5 + 2.", "Kari kaster budet på 5 + 2."),
    (bid.BidReturned(0, (5,)), "Kari takes back the bid of 5.", "Kari får tilbake budet på 5."),
    (bid.TradeOffered(bid.OfferTrade(0, 1, give=[RED, RED], take=[GREEN])),
     "Kari offers Åse 2 red properties in return for a green property.",
     "Kari tilbyr Åse 2 røde eiendommer i bytte mot en grønn eiendom."),
    (bid.PropertyTraded(0, 1, RED),
     "Kari gives a red property to Åse.", "Kari gir en rød eiendom til Åse."),
    (bid.TradeAccepted(1, 0), "Åse accepts Kari's offer.", "Åse godtar tilbudet fra Kari."),
    (bid.TradeRejected(1, 0), "Åse rejects Kari's offer.", "Åse avslår tilbudet fra Kari."),
    (bid.TradeWithdrawn(0, 1),
     "Kari withdraws the offer to Åse.", "Kari trekker tilbake tilbudet til Åse."),
    (bid.GameEnded(Outcome((0, 1), Ending.TIME)),
     "Time is up, and Kari and Åse share the win.", "Tiden er ute, og Kari og Åse deler seieren."),
    (Undone(1, 3), "The last move by Åse is taken back.", "Det siste trekket til Åse er angret."),
    (Amended(), "The position is corrected.", "Stillingen er rettet opp."),
    (Amended("{who} got\n\x1b2 too many"),
     'The position is corrected: "{who} got 2 too many".',
     "Stillingen er rettet opp: «{who} got 2 too many»."),
    (bid.Resigned(1), "Åse resigns.", "Åse gir seg."),
    (bid.TradeLapsed(0, 1),
     "Kari's offer to Åse lapses.", "Tilbudet fra Kari til Åse faller bort."),
    (bid.HandFull(1),
     "Åse has a full hand, and does not draw.", "Åse har full hånd og trekker ikke."),
    (bid.HandRedealt(1, (Card.WILD, Card.DRAW_TWO)),
     "Åse has no money, shows Wild!, +2, and gets a new hand.",
     "Åse har ingen pengekort, viser Wild!, +2 og får ny hånd."),
    (bid.HandDiscarded(1, (Card.MONEY_2, Card.NOPE)),
     "Åse discards the whole hand: 2, Nope!", "Åse kaster hele hånden: 2, Nope!"),
    (bid.PropertiesReturned(1, (RED, RED, GREEN)),
     "Åse puts 2 red properties and a green property under the pile.",
     "Åse legger 2 røde eiendommer og en grønn eiendom underst i bunken."),
    (bid.AuctionTied((0, 1), 4, False),
     "Kari and Åse are tied at 4.", "Kari og Åse står likt med 4."),
    (bid.AuctionTied((0, 1), 4, True),
     "Kari and Åse are tied at 4, so the auction is held again.",
     "Kari og Åse står likt med 4, så auksjonen holdes på nytt."),
    (db.LotDeclined(0, SEVEN),
     "Kari does not buy 7♠, so the bank keeps it.",
     "Kari kjøper ikke 7♠, så banken beholder tomten."),
    (db.DebtCancelled(RENT),
     "Kari no longer owes Åse 4 coins in rent.", "Kari skylder ikke lenger Åse 4 mynter i leie."),
    (db.TurnStarted(1, 4), "Round 4: it is Åse's turn.", "Runde 4: turen går til Åse."),
    (db.DiceRolled(0, 3, 4), "Kari rolls 3 and 4.", "Kari slår 3 og 4."),
    (db.DiceRolled(0, 3, 3), "Kari rolls 3 and 3: doubles.", "Kari slår 3 og 3: to like."),
    (db.Moved(0, 13, (14,)), "Kari moves 1 square to 7♠.", "Kari flytter 1 felt til 7♠."),
    (db.Moved(0, 8, (9, 10, 11)),
     "Kari moves 3 squares to the small joker.", "Kari flytter 3 felt til den lille jokeren."),
    (db.JokerRolled(0, 6, 6, db.JokerResult.FIRE),
     "Kari rolls 6 and 6 on the joker: fire!", "Kari slår 6 og 6 på jokeren: brann!"),
    (db.Paid(0, 1, 1, Reason.RENT),
     "Kari pays Åse 1 coin in rent.", "Kari betaler Åse 1 mynt i leie."),
    (db.Paid(None, 0, 3, Reason.TAX_REFUND),
     "Kari gets 3 coins as a tax refund.", "Kari får 3 mynter igjen på skatten."),
    (db.Paid(0, None, 2, Reason.PROPERTY_TAX),
     "Kari pays the bank 2 coins in property tax.",
     "Kari betaler banken 2 mynter i eiendomsskatt."),
    (db.LotTransferred(None, 0, SEVEN, Reason.PURCHASE), "Kari buys 7♠.", "Kari kjøper 7♠."),
    (db.LotTransferred(0, None, SEVEN, Reason.SALE),
     "Kari sells 7♠ to the bank.", "Kari selger 7♠ til banken."),
    (db.InsuranceTransferred(0, 1, 2, Reason.TRADE),
     "Kari gives 2 insurance certificates to Åse.", "Kari gir 2 forsikringsbevis til Åse."),
    (db.AuctionStarted(0, SEVEN, (1,)),
     "Kari does not buy 7♠, so it goes to auction.",
     "Kari kjøper ikke 7♠, så tomten går til auksjon."),
    (db.AuctionRestarted(SEVEN, (1,)),
     "The auction of 7♠ starts over, with no bid.",
     "Auksjonen på 7♠ begynner på nytt, uten bud."),
    (db.BidRaised(1, SEVEN, 2), "Åse bids 2 coins for 7♠.", "Åse byr 2 mynter for 7♠."),
    (db.BidderPassed(1, SEVEN), "Åse passes on 7♠.", "Åse melder pass på 7♠."),
    (db.AuctionEnded(SEVEN, 0, 2),
     "Kari wins the auction of 7♠ for 2 coins.", "Kari får tilslaget på 7♠ for 2 mynter."),
    (db.AuctionEnded(SEVEN, None, 0),
     "Nobody bids, so the bank keeps 7♠.", "Ingen byr, så banken beholder 7♠."),
    (db.InsuranceDeclined(0),
     "Kari declines fire insurance.", "Kari takker nei til brannforsikring."),
    (db.HousesBuilt(0, 7),
     "Kari builds 1 house on each of the sevens.", "Kari bygger 1 hus på hver av sjuerne."),
    (db.HousesSold(0, 8, 2),
     "Kari sells 2 houses on each of the eights.", "Kari selger 2 hus på hver av åtterne."),
    (db.HousesBurnt(0, 10, 3),
     "Kari loses 3 houses on each of the tens in the fire.",
     "Kari mister 3 hus på hver av tierne i brannen."),
    (db.DebtDue(RENT),
     "Kari owes Åse 4 coins in rent, and is short of coins.",
     "Kari skylder Åse 4 mynter i leie, men har for få mynter."),
    (db.WentBankrupt(0, RENT),
     "Kari cannot pay Åse 4 coins in rent, and is bankrupt.",
     "Kari kan ikke betale Åse 4 mynter i leie og er konkurs."),
    (db.TradeOffered(db.OfferTrade(0, 1, give=Bundle(2, [SEVEN]), take=Bundle(insurance=1))),
     "Kari offers Åse 7♠ and 2 coins in return for 1 insurance certificate.",
     "Kari tilbyr Åse 7♠ og 2 mynter i bytte mot 1 forsikringsbevis."),
    (db.TradeOffered(db.OfferTrade(0, 1, give=Bundle(2))),
     "Kari offers Åse 2 coins as a gift.", "Kari tilbyr Åse 2 mynter i gave."),
    (db.TradeOffered(db.OfferTrade(0, 1, take=Bundle(2))),
     "Kari asks Åse for 2 coins, for nothing in return.",
     "Kari ber Åse om 2 mynter, uten å gi noe tilbake."),
]
# fmt: on


def both(subject, names=("Kari", "Åse")):
    return tuple(describe(subject, lang=lang, names=names) for lang in LANGS)


@pytest.mark.parametrize(("event", "english", "norwegian"), SENTENCES)
def test_sentence(event, english, norwegian):
    assert both(event) == (english, norwegian)


def test_every_kind_of_event_has_its_sentences_above():
    assert {type(event) for event, _, _ in SENTENCES} == {
        *get_args(bid.Event | db.Event | Undone | Amended)
    }


@pytest.mark.parametrize(
    "variants",
    [
        [db.Paid(0, 1, 2, reason) for reason in Reason],
        [db.JokerRolled(0, 1, 2, result) for result in db.JokerResult],
        [Outcome((0,), ending) for ending in Ending],
        [bid.PropertyTurned(color) for color in Color],
        [bid.SetCompleted(0, color) for color in Color],
        [bid.CardDrawn(0, card) for card in Card],
        [db.HousesBuilt(0, rank) for rank in range(2, 11)],
        [db.Moved(0, 0, (square,)) for square in range(22)],
    ],
    ids=lambda variants: type(variants[0]).__name__,
)
def test_every_variant_has_words_of_its_own_in_each_language(variants):
    assert len({text for variant in variants for text in both(variant)}) == 2 * len(variants)


@pytest.mark.parametrize("engine", [bid, db])
def test_what_happens_in_play_is_told_in_one_clean_line(engine):
    for event in {event for *_, events in steps(engine)[::3] for event in events}:
        english, norwegian = both(event, NAMES)
        assert english != norwegian
        for text in english, norwegian:
            assert text.endswith((".", "!")) and text.isprintable(), text
            assert not any(slip in text for slip in ("None", "{", "_", "  ", "..", "TABLE")), text


@pytest.mark.parametrize("engine", [bid, db])
def test_every_phase_has_a_question_in_each_language(engine):
    assert {type(state.phase) for state in states(engine)} == set(get_args(engine.Phase))
    for state in states(engine):
        for seat in None, *range(state.players):
            english, norwegian = both(seen(state, seat), NAMES)
            waits = state.outcome is None and seat not in engine.to_act(state)
            assert english != norwegian
            assert ("Waiting for" in english) == ("Venter på" in norwegian) == waits


def test_a_question_is_put_to_the_seat_that_is_asked():
    state = bid_table(on_auction=RED)
    assert both(seen(state)) == (
        "What do you bid for a red property? A losing bid is lost too.",
        "Hva byr du på en rød eiendom? Du mister budet selv om du taper.",
    )
    assert both(seen(after(state, bid.PlaceBid(0), bid.PlaceBid(2)))) == (
        "Waiting for Åse to bid for a red property.",
        "Venter på at Åse skal by på en rød eiendom.",
    )


def test_a_nope_chain_says_which_way_it_stands():
    noped = after(bid_table(), bid.PlayDrawTwo(0), bid.PlayNope(1))
    assert "Åse's Nope! would cancel it" in both(seen(noped))[0]
    assert "Nope! fra Kari vil redde kortet" in both(seen(after(noped, bid.PlayNope(0))))[1]


def test_an_offer_is_put_to_its_receiver():
    state = after(deck_table(), db.OfferTrade(0, 1, give=Bundle(2), take=Bundle(0, [19])))
    assert both(seen(state, 1)) == (
        "Kari offers you 2 coins in return for 9♥. Do you accept?",
        "Kari tilbyr deg 2 mynter i bytte mot 9♥. Godtar du?",
    )


def test_names_of_things():
    things = [Color.DARK_BLUE, Card.MONEY_2, Card.WILD, Lot.HEARTS_ACE, 1, 2, TABLE]
    assert [name_of(thing, lang="nb", names={1: "Åse"}) for thing in things] == [
        *("mørkeblå", "pengekort 2", "Wild!", "hjerter ess", "Åse", "Spiller 2", "bordet")
    ]
    assert name_of(SEVEN) == "7 of spades"


@pytest.mark.parametrize("lang", ["nb", "no", "NB", "nb-NO", "nb_NO.UTF-8", " no "])
def test_norwegian_goes_by_several_tags(lang):
    assert describe(bid.Allowed(0), lang=lang) == "Spiller 0 lar det passere."


@pytest.mark.parametrize("lang", ["sv", "nn", "norsk", "", None, 1])
def test_another_language_is_refused(lang):
    with pytest.raises(InvalidArgument, match="lang must be"):
        describe(bid.Allowed(0), lang=lang)


@pytest.mark.parametrize("subject", [None, "text", 3, bid.Allowed, [bid.Allowed(0)]])
def test_other_things_are_not_described(subject):
    with pytest.raises(InvalidArgument, match="is not an event"):
        describe(subject)


@pytest.mark.parametrize("thing", [None, "red", True, 1.0, -1, 100])
def test_other_things_have_no_name(thing):
    with pytest.raises(InvalidArgument, match="is not a Color"):
        name_of(thing)
