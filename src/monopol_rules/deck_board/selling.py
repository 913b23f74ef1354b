"""Selling to the bank (D10)."""

from monopol_rules.core.errors import Violation
from monopol_rules.core.moves import reused
from monopol_rules.deck_board import holdings, refusals
from monopol_rules.deck_board.actions import SellHouses, SellInsurance, SellLot
from monopol_rules.deck_board.board import SALE_PRICE
from monopol_rules.deck_board.events import HousesSold, Reason
from monopol_rules.deck_board.holdings import BANK, pay
from monopol_rules.deck_board.phases import Fire
from monopol_rules.deck_board.state import Draft, State

Sale = SellHouses | SellLot | SellInsurance


def check_in_game(state: State, player: int) -> Violation | None:
    return refusals.BANKRUPT("D13", seat=player) if state.bankrupt[player] else None


def check_sale(state: State, sale: Sale) -> Violation | None:
    player = sale.player
    if violation := check_in_game(state, player):
        return violation
    if isinstance(sale, SellLot):
        return holdings.check_lot_can_go(state, player, sale.lot, "D10")
    if isinstance(sale, SellInsurance):
        return holdings.check_insurance(state, player, 1, "D10")
    if violation := holdings.check_owns_pair(state, player, sale.rank, "D10"):
        return violation
    if not holdings.houses_on_pair(state, sale.rank):
        return refusals.NO_HOUSES("D10", rank=sale.rank)
    return refusals.HOUSES_ON_FIRE("D8") if _houses_on_fire(state, player) else None


def _houses_on_fire(state: State, player: int) -> bool:
    return isinstance(state.phase, Fire) and player == state.turn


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


def sales(state: State, player: int) -> tuple[Sale, ...]:
    found: list[Sale] = []
    if not _houses_on_fire(state, player):
        for rank in holdings.whole_pairs(state.owners, player):
            if holdings.houses_on_pair(state, rank):
                found.append(reused(SellHouses, player, rank))
    for lot in holdings.lots_of(state, player):
        if not state.houses[lot]:
            found.append(reused(SellLot, player, lot))
    if state.insurance[player]:
        found.append(reused(SellInsurance, player))
    return tuple(found)


def least_harmful_sale(state: State, player: int) -> Sale:
    """Spare insurance, a lone lot, the last certificate, houses, and only then half of a pair."""

    def harm(sale: Sale) -> tuple[int, int]:
        if isinstance(sale, SellInsurance):
            protects = state.insurance[player] == 1 and holdings.house_count(state, player) > 0
            return (2 if protects else 0, 0)
        if isinstance(sale, SellHouses):
            return (3, sale.rank)
        return (4 if state.owners[sale.lot.twin] == player else 1, sale.lot.rank)

    return min(sales(state, player), key=harm)
