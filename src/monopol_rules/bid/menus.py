"""What a screen offers a seat in Bid: buttons, a sealed bid and a trade."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, TypeAlias

import attrs

from monopol_rules.bid import auction, rounds
from monopol_rules.bid.actions import Action, CounterOffer, OfferTrade, PlaceBid
from monopol_rules.bid.cards import Cards, Color, PropertySet
from monopol_rules.bid.phases import HostTurn, NopeWindow
from monopol_rules.bid.state import Table
from monopol_rules.core.immutable import FrozenDict, by_identity, reused
from monopol_rules.core.menu import CardPicker, Choice, TradeForm, counted, repeated, trade_form

_Goods: TypeAlias = Mapping[Color, int]


@attrs.frozen
class BidPicker(CardPicker[Action]):
    """The sealed bids that a hand can make (B5)."""

    def action(self, pick: Iterable[int]) -> PlaceBid:
        """The bid of the money values in `pick`."""
        return PlaceBid(self.player, pick)


@attrs.frozen
class OfferForm(TradeForm[Action, Color]):
    """A `TradeForm` whose goods are properties, by their `Color` (B12)."""

    def action(self, partner: int, give: _Goods, take: _Goods) -> Action:
        """Make the offer from counts by color. `check` it: no color may be on both sides."""
        mine, theirs = repeated(counted(give)), repeated(counted(take))
        if self._counters(partner):
            return CounterOffer(self.player, give=mine, take=theirs)
        return OfferTrade(self.player, partner, give=mine, take=theirs)


def bid_buttons(table: Table, player: int) -> Sequence[Action]:
    """The empty bid, and also the default bid if that is not empty."""
    nothing, default = reused(PlaceBid, player), auction.default_bid(table, player)
    return (nothing, default) if default.cards else (nothing,)


def bid_picker(table: Table, player: int) -> BidPicker | None:
    return _picker(player, auction.money_in_hand(table, player))


@lru_cache(maxsize=4096)
def _picker(player: int, money: Cards) -> BidPicker | None:
    return BidPicker(player, tuple(map(int, money))) if money else None


def trade(table: Table, player: int) -> OfferForm | None:
    if type(table.phase) is NopeWindow:
        return None
    form = _forms(table.sets)[player]
    if form is None or table.offer is None:
        return form
    offerer = table.offer.player
    return trade_form(OfferForm, player, form.give, {offerer: form.take[offerer]}, counter=True)


@by_identity
def _forms(laid: tuple[tuple[PropertySet, ...], ...]) -> list[OfferForm | None]:
    """Each seat's trade form. A trade needs a property each way, and no color on both sides."""
    traders = {seat: goods for seat, goods in enumerate(map(_goods, laid)) if goods}
    forms: list[OfferForm | None] = [None] * len(laid)
    for player, own in traders.items():
        take = {}
        for seat, theirs in traders.items():
            if seat != player and (len(own) > 1 or own.keys() != theirs.keys()):
                take[seat] = theirs
        forms[player] = trade_form(OfferForm, player, own, take)
    return forms


@by_identity
def _goods(own: tuple[PropertySet, ...]) -> _Goods:
    return FrozenDict({group.color: group.properties for group in own if not group.complete})


def judge_only_answer(
    table: Table,
    answers: Sequence[Choice[Action]],
    unasked: Sequence[Choice[Action]],
    trade: TradeForm[Action, Any] | None,
) -> tuple[bool, bool]:
    """Whether a seat's only answer is forced, and whether it is routine."""
    if not trade or type(table.phase) is not HostTurn:  # No trade brings money or a Nope.
        return True, True
    # Not worth asking if the host can still trade when asked for a bid.
    return False, not rounds.in_overtime(table) and bool(auction.money_in_hand(table, table.host))
