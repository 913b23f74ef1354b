"""Buying a free lot, or bidding for one that was declined (D5, D6)."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from monopol_rules.core.errors import Violation
from monopol_rules.core.immutable import recently_used, reused
from monopol_rules.core.lazy import LazyActions
from monopol_rules.core.seats import seats_without
from monopol_rules.core.values import MAX_NUMBER
from monopol_rules.deck_board import refusals
from monopol_rules.deck_board.actions import Action, BuyLot, DeclineLot, PassAuction, RaiseBid
from monopol_rules.deck_board.board import Lot
from monopol_rules.deck_board.events import (
    AuctionEnded,
    AuctionRestarted,
    AuctionStarted,
    BidderPassed,
    BidRaised,
    LotDeclined,
    Reason,
)
from monopol_rules.deck_board.holdings import BANK, check_coins, opponents, pay, price, transfer_lot
from monopol_rules.deck_board.phases import BUILDING, Auction, Buying
from monopol_rules.deck_board.state import Draft, Table

HIGHEST_BID: Final = MAX_NUMBER
"""The largest number that fits in an action. A player may have more coins than this."""


def _lot_for_sale(table: Table) -> Lot:
    assert isinstance(table.phase, Buying)
    return table.phase.lot


def _auction(table: Table) -> Auction:
    assert isinstance(table.phase, Auction)
    return table.phase


def check_buy(table: Table, action: BuyLot) -> Violation | None:
    return check_coins(table, action.player, price(table.rules, _lot_for_sale(table)), "D5")


def buy(draft: Draft, action: BuyLot) -> None:
    lot = _lot_for_sale(draft)
    _sell_to(draft, action.player, lot, price(draft.rules, lot), Reason.PURCHASE)


def decline(draft: Draft, action: DeclineLot) -> None:
    lot = _lot_for_sale(draft)
    if draft.rules.auctions:
        draft.tell(AuctionStarted, draft.turn, lot, _open_auction(draft, lot))
    else:
        draft.tell(LotDeclined, action.player, lot)
        draft.phase = BUILDING


def _open_auction(draft: Draft, lot: Lot) -> tuple[int, ...]:
    """Start the auction, and return the bidders: everyone but the player who declined the lot."""
    bidders = opponents(draft, draft.turn)
    draft.phase = reused(Auction, lot, bidders)
    return bidders


def buying_answers(table: Table, player: int) -> Sequence[Action]:
    buy_it, decline_it = reused(BuyLot, player), reused(DeclineLot, player)
    return (decline_it,) if check_buy(table, buy_it) else (buy_it, decline_it)


def next_bidder(table: Table) -> tuple[int, ...]:
    return _auction(table).bidders[:1]


def standing_bid(table: Table) -> tuple[Lot, int]:
    return _auction(table).lot, _auction(table).high


def possible_bids(table: Table, player: int) -> range:
    return _bids_between(_auction(table).high, table.coins[player])


def _bids_between(high: int, coins: int) -> range:
    """D6: above the high bid, and at most the bidder's coins."""
    return range(high + 1, (coins if coins < HIGHEST_BID else HIGHEST_BID) + 1)


def check_raise(table: Table, action: RaiseBid) -> Violation | None:
    bids = possible_bids(table, action.player)
    if action.coins in bids:
        return None
    if action.coins < bids.start:
        return refusals.BID_TOO_LOW("D6", needed=bids.start, have=action.coins)
    return check_coins(table, action.player, action.coins, "D6")


def raise_bid(draft: Draft, action: RaiseBid) -> None:
    auction = _auction(draft)
    draft.tell(BidRaised, action.player, auction.lot, action.coins)
    bidders = (*auction.bidders[1:], action.player)
    _go_on(draft, auction.lot, bidders, action.coins, action.player)


def pass_auction(draft: Draft, action: PassAuction) -> None:
    auction = _auction(draft)
    draft.tell(BidderPassed, action.player, auction.lot)
    _go_on(draft, auction.lot, auction.bidders[1:], auction.high, auction.leader)


def go_on_without(draft: Draft, player: int) -> None:
    """D16: a player who resigns leaves the auction. If they were leading, it starts again."""
    auction = _auction(draft)
    if player == auction.leader:
        draft.tell(AuctionRestarted, auction.lot, _open_auction(draft, auction.lot))
    elif player in auction.bidders:
        bidders = seats_without(auction.bidders, player)
        _go_on(draft, auction.lot, bidders, auction.high, auction.leader)


def _go_on(draft: Draft, lot: Lot, bidders: tuple[int, ...], high: int, leader: int | None) -> None:
    if not bidders:
        draft.tell(AuctionEnded, lot, None, 0)
        draft.phase = BUILDING
    elif bidders == (leader,):
        draft.tell(AuctionEnded, lot, leader, high)
        _sell_to(draft, bidders[0], lot, high, Reason.AUCTION)
    else:
        draft.phase = recently_used(Auction, lot, bidders, high, leader)


def _sell_to(draft: Draft, buyer: int, lot: Lot, coins: int, reason: Reason) -> None:
    pay(draft, buyer, BANK, coins, reason)
    transfer_lot(draft, lot, buyer, reason)
    draft.phase = BUILDING


class _AuctionAnswers(LazyActions[Action]):
    """Passing, then every raise from the lowest up. Lazy, as house rules can allow a million."""

    __slots__ = ("_bids", "_player")

    def __init__(self, player: int, bids: range) -> None:
        self._player = player
        self._bids = bids
        self._length = 1 + len(bids)

    def _at(self, index: int) -> Action:
        if index == 0:
            return reused(PassAuction, self._player)
        return recently_used(RaiseBid, self._player, self._bids[index - 1])

    def _find(self, action: object) -> int | None:
        if (
            type(action) is RaiseBid
            and action.player == self._player
            and action.coins in self._bids
        ):
            return 1 + self._bids.index(action.coins)
        return 0 if action == self._at(0) else None


def auction_answers(table: Table, player: int) -> Sequence[Action]:
    return _passing_or_bidding(player, _auction(table).high, table.coins[player])


@lru_cache(maxsize=4096)
def _passing_or_bidding(player: int, high: int, coins: int) -> Sequence[Action]:
    answers = _AuctionAnswers(player, _bids_between(high, coins))
    return tuple(answers) if len(answers) <= 64 else answers
