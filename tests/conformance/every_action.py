"""Every action that a list could hold, and their illegal neighbors, made without the lists."""

from functools import cache
from itertools import combinations_with_replacement, product

from monopol_rules import AcceptTrade, RejectTrade, WithdrawTrade, bid
from monopol_rules import deck_board as db


@cache
def _deck_board(seat):
    plain = (
        *(db.Roll, db.BuyLot, db.DeclineLot, db.PassAuction, db.BuyInsurance, db.DeclineInsurance),
        *(db.PayDeductible, db.LetBurn, db.SellInsurance, db.DeclareBankruptcy, db.EndTurn),
        *(AcceptTrade, RejectTrade, WithdrawTrade),
    )
    return (
        *(kind(seat) for kind in plain),
        *(db.RaiseBid(seat, coins) for coins in range(-1, 12)),
        *(db.PayTopTax(seat, to) for to in range(-1, 7)),
        *(kind(seat, rank) for kind in (db.Build, db.SellHouses) for rank in range(12)),
        *(db.SellLot(seat, lot) for lot in db.Lot),
    )


@cache
def _bid(seat):
    plain = (bid.PlayDrawTwo, bid.PlayNope, bid.Allow, bid.StartAuction)
    bids = (cards for size in range(3) for cards in combinations_with_replacement(range(7), size))
    return (
        *(kind(seat) for kind in (*plain, AcceptTrade, RejectTrade, WithdrawTrade)),
        *(bid.PlayWild(seat, color) for color in bid.Color),
        *(bid.PlaceBid(seat, cards) for cards in bids),
    )


def _steals(state, seat):
    for victim, sets in enumerate(state.sets):
        for group in sets:
            yield bid.StealProperty(seat, victim, group.color)
            for own in state.sets[seat] if group.wilds else state.sets[seat][:1]:
                yield bid.StealWild(seat, victim, group.color, own.color)


@cache
def _table(game):
    if game is db.State:
        return tuple(db.Dice(*faces) for faces in product(range(8), repeat=2))
    return (*map(bid.DealCard, bid.Card), *map(bid.TurnProperty, bid.Color))


def every_action(state, seat):
    if seat not in range(state.players):
        return _table(type(state))
    if isinstance(state, db.State):
        return _deck_board(seat)
    return (*_bid(seat), *_steals(state, seat)) if seat == state.host else _bid(seat)
