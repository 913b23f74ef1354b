"""Selling to the bank (D10)."""

from monopol_rules.core.errors import Violation
from monopol_rules.core.immutable import reused
from monopol_rules.deck_board import holdings, refusals
from monopol_rules.deck_board.actions import SellHouses, SellInsurance, SellLot
from monopol_rules.deck_board.board import PAIR_SQUARES, SALE_PRICE
from monopol_rules.deck_board.events import HousesSold, Reason
from monopol_rules.deck_board.holdings import BANK, pay
from monopol_rules.deck_board.phases import Fire
from monopol_rules.deck_board.state import Draft, Table

Sale = SellHouses | SellLot | SellInsurance


def check_in_game(table: Table, player: int) -> Violation | None:
    if not table.bankrupt[player]:
        return None
    return refusals.BANKRUPT("D16" if table.resigned[player] else "D13", seat=player)


def check_sale(table: Table, sale: Sale) -> Violation | None:
    player = sale.player
    if violation := check_in_game(table, player):
        return violation
    if isinstance(sale, SellLot):
        return holdings.check_lot_can_go(table, player, sale.lot, "D10")
    if isinstance(sale, SellInsurance):
        return holdings.check_insurance(table, player, 1, "D10")
    if violation := holdings.check_owns_pair(table, player, sale.rank, "D10"):
        return violation
    if not holdings.houses_on_pair(table, sale.rank):
        return refusals.NO_HOUSES("D10", rank=sale.rank)
    return refusals.HOUSES_ON_FIRE("D8") if houses_on_fire(table, player) else None


def houses_on_fire(table: Table, player: int) -> bool:
    return isinstance(table.phase, Fire) and player == table.turn


def sell_houses(draft: Draft, sale: SellHouses, each: int = 1) -> None:
    holdings.add_houses(draft, sale.rank, -each)
    draft.tell(HousesSold, sale.player, sale.rank, each)
    pay(draft, BANK, sale.player, each * SALE_PRICE, Reason.SALE)


def sell_lot(draft: Draft, sale: SellLot) -> None:
    holdings.transfer_lot(draft, sale.lot, BANK, Reason.SALE)
    pay(draft, BANK, sale.player, SALE_PRICE, Reason.SALE)


def sell_insurance(draft: Draft, sale: SellInsurance, count: int = 1) -> None:
    holdings.transfer_insurance(draft, sale.player, BANK, count, Reason.SALE)
    pay(draft, BANK, sale.player, count * SALE_PRICE, Reason.SALE)


def sell_everything(draft: Draft, player: int) -> None:
    for rank in holdings.whole_pairs(draft.owners, player):
        if each := holdings.houses_on_pair(draft, rank):
            sell_houses(draft, SellHouses(player, rank), each)
    for lot in holdings.lots_of(draft, player):
        sell_lot(draft, SellLot(player, lot))
    sell_insurance(draft, SellInsurance(player), draft.insurance[player])


def sales(table: Table, player: int) -> tuple[Sale, ...]:
    owners, houses = table.owners, table.houses
    of_houses: list[Sale] = []
    of_lots: list[Sale] = []
    for rank, spade, heart in PAIR_SQUARES:
        if houses[spade]:
            if owners[spade] == player and not houses_on_fire(table, player):
                of_houses.append(reused(SellHouses, player, rank))
        else:
            if owners[spade] == player:
                of_lots.append(reused(SellLot, player, spade))
            if owners[heart] == player:
                of_lots.append(reused(SellLot, player, heart))
    if table.insurance[player]:
        return (*of_houses, *of_lots, reused(SellInsurance, player))
    return (*of_houses, *of_lots)


def least_harmful_sale(table: Table, player: int) -> Sale:
    """Spare insurance, a lone lot, the last certificate, houses, and only then half of a pair."""

    def harm(sale: Sale) -> tuple[int, int]:
        if isinstance(sale, SellInsurance):
            protects = table.insurance[player] == 1 and holdings.house_count(table, player) > 0
            return (2 if protects else 0, 0)
        if isinstance(sale, SellHouses):
            return (3, sale.rank)
        return (4 if holdings.owns_pair(table, player, sale.lot.rank) else 1, sale.lot.rank)

    return min(sales(table, player), key=harm)
