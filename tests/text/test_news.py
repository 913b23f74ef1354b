"""Which events get a line in a log."""

import pytest

from monopol_rules import InvalidArgument, bid, deck_board
from monopol_rules.deck_board import InsuranceTransferred, Lot, LotTransferred, Paid, Reason
from monopol_rules.text import is_news

LOT = next(iter(Lot))
WILD = bid.PlayWild(0, bid.Color.RED)
LAID = bid.WildLaid(0, bid.Color.RED)


def news(*events):
    told = []
    for event in events:
        if is_news(event, told[-1] if told else None):
            told.append(event)
    return told


def test_a_card_that_nobody_opposes_is_told_once():
    played = bid.CardPlayed(WILD)
    assert news(played, bid.Allowed(1), bid.CardResolved(WILD, False), LAID) == [played]


@pytest.mark.parametrize(
    ("play", "nopes", "ending"),
    [
        (WILD, 1, [bid.CardResolved(WILD, True)]),
        (WILD, 2, [bid.CardResolved(WILD, False), LAID]),
        (bid.PlayDrawTwo(0), 2, [bid.CardResolved(bid.PlayDrawTwo(0), False)]),
    ],
)
def test_after_a_nope_one_line_says_how_it_ended(play, nopes, ending):
    contest = [bid.CardPlayed(play), *(bid.NopePlayed(1, n + 1) for n in range(nopes))]
    assert news(*contest, *ending) == [*contest, ending[-1]]


def test_a_draw_is_news_only_to_whoever_sees_the_card():
    drawn = bid.CardDrawn(0, bid.Card.NOPE)
    assert [is_news(bid.redact(drawn, seat)) for seat in (0, 1)] == [True, False]


def test_a_deal_is_told_once_and_every_other_payment_is_told():
    bought = LotTransferred(None, 0, LOT, Reason.PURCHASE)
    insured = InsuranceTransferred(None, 0, 1, Reason.INSURANCE)
    won, rent = deck_board.AuctionEnded(LOT, 0, 3), Paid(0, 1, 2, Reason.RENT)
    assert news(Paid(0, None, 1, Reason.PURCHASE), bought) == [bought]
    assert news(Paid(0, None, 1, Reason.INSURANCE), insured) == [insured]
    handed = LotTransferred(None, 0, LOT, Reason.AUCTION)
    assert news(won, Paid(0, None, 3, Reason.AUCTION), handed, rent) == [won, rent]


def test_what_is_no_event_is_refused():
    with pytest.raises(InvalidArgument, match="not an event"):
        is_news(WILD)
