"""What a screen offers a seat in deck-board: buttons, prices, a raise and a trade."""

from collections.abc import Mapping, Sequence
from enum import Enum
from functools import cache, lru_cache
from itertools import product
from typing import Any, Final, TypeAlias

import attrs

from monopol_rules.core.immutable import FrozenDict, recently_used, reused
from monopol_rules.core.menu import AmountPicker, Choice, TradeForm, counted, repeated, trade_form
from monopol_rules.deck_board import actions as do
from monopol_rules.deck_board import auction, board, building, holdings, selling, trading
from monopol_rules.deck_board.actions import Action, Bundle
from monopol_rules.deck_board.board import Lot
from monopol_rules.deck_board.phases import AwaitingRoll, Building, Buying, InDebt
from monopol_rules.deck_board.state import Table


class Good(Enum):
    """What is traded besides lots (D11)."""

    COINS = "coins"
    INSURANCE = "insurance"

    __hash__ = object.__hash__  # Enum's own hash is measurably slow.

    def __repr__(self) -> str:
        return f"Good.{self.name}"


_COINS: Final = Good.COINS
_INSURANCE: Final = Good.INSURANCE
_Goods: TypeAlias = Mapping[Lot | Good, int]


@attrs.frozen
class RaisePicker(AmountPicker[Action]):
    """The raises that a bidder can make (D6)."""

    def action(self, pick: int) -> do.RaiseBid:
        """The action that raises the bid to `pick` coins."""
        return do.RaiseBid(self.player, pick)


@attrs.frozen
class OfferForm(TradeForm[Action, Lot | Good]):
    """A `TradeForm` whose goods are `Good.COINS`, lots and `Good.INSURANCE` (D11)."""

    def action(self, partner: int, give: _Goods, take: _Goods) -> Action:
        """Make the offer from counts by good. `check` it: a bid or a debt may forbid it."""
        if self._counters(partner):
            return do.CounterOffer(self.player, give=_bundle(give), take=_bundle(take))
        return do.OfferTrade(self.player, partner, give=_bundle(give), take=_bundle(take))


def _bundle(goods: _Goods) -> Bundle:
    lots: dict[Any, int] = counted(goods)
    coins, insurance = lots.pop(_COINS, 0), lots.pop(_INSURANCE, 0)
    return Bundle(coins, repeated(lots), insurance)


_COSTS: Final[dict[type, int]] = {
    do.PayTopTax: board.TOP_TAX,
    do.BuyInsurance: board.INSURANCE_PRICE,
    do.PayDeductible: board.DEDUCTIBLE,
    do.Build: board.BUILDING_PRICE,
    **dict.fromkeys((do.SellHouses, do.SellLot, do.SellInsurance), -board.SALE_PRICE),
}


def cost(table: Table, action: Action) -> int:
    """The coins that `action` costs its player, or that it bids. A sale's cost is negative."""
    if type(action) is do.BuyLot and type(table.phase) is Buying:
        return holdings.price(table.rules, table.phase.lot)
    return action.coins if type(action) is do.RaiseBid else _COSTS.get(type(action), 0)


def building_buttons(table: Table, player: int) -> Sequence[Action]:
    return _build_or_end(player, holdings.whole_pairs(table.owners, player))


@cache
def _build_or_end(player: int, ranks: tuple[int, ...]) -> Sequence[Action]:
    return (*[reused(do.Build, player, rank) for rank in ranks], reused(do.EndTurn, player))


def debt_buttons(table: Table, player: int) -> Sequence[Action]:
    return (*selling.sales(table, player), reused(do.DeclareBankruptcy, player))


def auction_buttons(table: Table, player: int) -> Sequence[Action]:
    """The pass button. A bidder who cannot afford to raise also gets a greyed-out raise."""
    bids, leave = auction.possible_bids(table, player), reused(do.PassAuction, player)
    return (
        (leave,)
        if bids
        else (leave, recently_used(do.RaiseBid, player, min(bids.start, auction.HIGHEST_BID)))
    )


def raise_picker(table: Table, player: int) -> RaisePicker | None:
    bids = auction.possible_bids(table, player)
    return recently_used(RaisePicker, player, bids[0], bids[-1]) if bids else None


def unasked(table: Table, player: int) -> tuple[Choice[Action], ...]:
    if type(table.phase) is InDebt and table.debts[0].debtor == player:
        return ()  # A debtor's sales answer the question.
    lots, built = holdings.estates(table)
    ranks = () if selling.houses_on_fire(table, player) else built[player]
    return _sales(player, ranks, lots[player], table.insurance[player] > 0)


@lru_cache(maxsize=8192)
def _sales(
    player: int, ranks: tuple[int, ...], lots: tuple[Lot, ...], insured: bool
) -> tuple[Choice[Action], ...]:
    houses = [_sale(do.SellHouses, player, rank) for rank in ranks]
    certificate = [_sale(do.SellInsurance, player)] if insured else []
    return (*houses, *[_sale(do.SellLot, player, lot) for lot in lots], *certificate)


@cache
def _sale(kind: Any, *facts: int) -> Choice[Action]:
    return Choice(kind(*facts), None, asked=False, default=False, cost=-board.SALE_PRICE)


def trade(table: Table, player: int) -> OfferForm | None:
    lots, _ = holdings.estates(table)
    goods = [*map(_as_goods, table.coins, lots, table.insurance)]
    own, bound, take = goods[player], trading.bound_seats(table), {}
    # A player with no high bid or debt to cover can always offer a gift.
    can_give = own and player not in bound
    for seat in (table.offer.player,) if table.offer else holdings.opponents(table, player):
        theirs = goods[seat]
        if (
            can_give
            or (theirs and seat not in bound)
            or _can_trade(table, player, seat, own, theirs)
        ):
            take[seat] = theirs
    return trade_form(OfferForm, player, own, take, counter=table.offer is not None)


@lru_cache(maxsize=8192)
def _as_goods(coins: int, lots: tuple[Lot, ...], insurance: int) -> _Goods:
    goods: dict[Lot | Good, int] = {_COINS: coins} if coins else {}
    for lot in lots:
        goods[lot] = 1
    if insurance:
        goods[_INSURANCE] = insurance
    return FrozenDict(goods)


def _can_trade(table: Table, player: int, partner: int, own: _Goods, theirs: _Goods) -> bool:
    """Whether any offer is legal. Goods all sell for the same, so trying one a side is enough."""
    return bool(own or theirs) and any(
        trading.check_terms(table, reused(_smallest_offer, player, partner, give, take)) is None
        for give, take in product((*own, None), (None, *theirs))
    )


def _smallest_offer(player: int, to: int, *goods: Lot | Good | None) -> do.OfferTrade:
    give, take = (_bundle({good: 1} if good else {}) for good in goods)
    return do.OfferTrade(player, to, give=give, take=take)


def judge_only_answer(
    table: Table,
    answers: Sequence[Choice[Action]],
    sales: Sequence[Choice[Action]],
    trade: TradeForm[Action, Any] | None,
) -> tuple[bool, bool]:
    """Whether a seat's only answer is forced, and whether it is routine."""
    # The regular chance to sell or trade in a turn, and the last chance before bankruptcy.
    if type(table.phase) in (AwaitingRoll, InDebt):
        return (not sales and not trade,) * 2
    lacking = [choice for choice in answers if choice.violation and not _never_fits(choice.action)]
    if not sales or not lacking:
        return not trade, True
    player, cheapest = sales[0].action.player, min([choice.cost for choice in lacking])
    if type(table.phase) is Building:
        # If the player has the coins, the reason must be that there is no room.
        routine = table.coins[player] >= cheapest or not _could_build_by_selling_spares(
            table, player
        )
        return not trade and cheapest > holdings.resale_value(table, player), routine
    out_of_reach = cheapest > _most_to_pay_with(table, player)
    return out_of_reach and not trade, out_of_reach


def _most_to_pay_with(table: Table, player: int) -> int:
    if not selling.houses_on_fire(table, player):
        return holdings.resale_value(table, player)
    # D8: no house can be sold, and the deductible needs one certificate.
    spares = len(holdings.estates(table)[0][player]) + table.insurance[player] - 1
    return table.coins[player] + spares * board.SALE_PRICE


def _never_fits(action: Action) -> bool:
    return type(action) is do.Build and not board.HOUSE_LIMITS[action.rank]


def _could_build_by_selling_spares(table: Table, player: int) -> bool:
    """Whether selling spare lots and insurance pays for a house. Houses and pairs are kept."""
    spares = table.insurance[player]
    for lot in holdings.estates(table)[0][player]:
        spares += table.owners[board.TWIN_SQUARE[lot]] != player
    return table.coins[player] + spares * board.SALE_PRICE >= board.BUILDING_PRICE and any(
        building.has_room(table, rank) for rank in holdings.whole_pairs(table.owners, player)
    )
