"""Who has what, what it is worth, and the only code that moves coins, lots and houses."""

from collections.abc import Sequence
from functools import cache
from typing import Final

from monopol_rules.core.errors import Violation
from monopol_rules.core.immutable import MOST_SEATS, replaced
from monopol_rules.core.seats import seats_without, still_in_from
from monopol_rules.deck_board import refusals
from monopol_rules.deck_board.board import (
    BARE_RENT,
    BUILDING_PRICE,
    HOUSE_PRICE,
    INSURANCE_PRICE,
    LOT_AT,
    LOTS,
    PAIR_SQUARES,
    PAIRS,
    RENT_PER_HOUSE,
    SALE_PRICE,
    TWIN_SQUARE,
    Lot,
)
from monopol_rules.deck_board.events import InsuranceTransferred, LotTransferred, Paid, Reason
from monopol_rules.deck_board.options import Rules, Valuation
from monopol_rules.deck_board.state import Draft, Table

BANK: Final = None
_AT_COST: Final = Valuation.COST

_SPADE_OF: Final = {rank: spade for rank, spade, _ in PAIR_SQUARES}

_Owners = tuple[int | None, ...]
_Estates = tuple[Sequence[tuple[Lot, ...]], Sequence[tuple[int, ...]]]

_latest: tuple[_Owners, tuple[int, ...], _Estates] = (), (), ((), ())


def in_game(table: Table) -> tuple[int, ...]:
    return still_in_from(table.bankrupt, 0)


def opponents(table: Table, player: int) -> tuple[int, ...]:
    """The others who are still in, clockwise from `player`'s left."""
    return _others_in(table.bankrupt, player)


@cache
def _others_in(bankrupt: tuple[bool, ...], player: int) -> tuple[int, ...]:
    return seats_without(still_in_from(bankrupt, player), player)


def lots_of(table: Table, player: int) -> list[Lot]:
    owners = table.owners
    return [lot for square, lot in LOT_AT.items() if owners[square] == player]


def whole_pairs(owners: _Owners, player: int) -> tuple[int, ...]:
    """The ranks of which `player` owns both lots."""
    return tuple(
        [rank for rank, spade, heart in PAIR_SQUARES if owners[spade] == player == owners[heart]]
    )


def estates(table: Table) -> _Estates:
    """Two tuples by seat: the lots that have no houses, and the ranks that have houses."""
    global _latest  # Most moves leave the board as it was, and a menu asks several times.
    owners, houses, found = _latest
    if owners is not table.owners or houses is not table.houses:
        found = _find_estates(table.owners, table.houses)
        _latest = table.owners, table.houses, found
    return found


def _find_estates(owners: _Owners, houses: tuple[int, ...]) -> _Estates:
    bare: list[tuple[Lot, ...]] = [()] * MOST_SEATS
    built: list[tuple[int, ...]] = [()] * MOST_SEATS
    for rank, spade, heart in PAIR_SQUARES:
        if (owner := owners[spade]) is not None:
            if houses[spade]:
                built[owner] += (rank,)
                continue
            bare[owner] += (LOT_AT[spade],)
        if (owner := owners[heart]) is not None:
            bare[owner] += (LOT_AT[heart],)
    return bare, built


def owns_pair(table: Table, player: int, rank: int) -> bool:
    spade, heart = PAIRS[rank]
    return table.owners[spade] == player == table.owners[heart]


def price(rules: Rules, lot: Lot) -> int:
    """What the bank asks for a lot (D5)."""
    return rules.lot_prices[lot.rank]


def rent(table: Table, square: int) -> int:
    return rent_on(square, table.owners, table.houses, table.rules.lone_rent)


def rent_on(square: int, owners: _Owners, houses: tuple[int, ...], lone_rent: int) -> int:
    """D7: only the owner of the whole pair is paid, unless there is a `lone_rent`."""
    owner = owners[square]
    if owner is None:
        return 0
    if owners[TWIN_SQUARE[square]] != owner:
        return lone_rent
    return BARE_RENT + houses[square] * RENT_PER_HOUSE


def houses_on_pair(table: Table, rank: int) -> int:
    """How many houses stand on each lot of the pair."""
    return table.houses[_SPADE_OF[rank]]


def house_count(table: Table, player: int) -> int:
    return 2 * sum([houses_on_pair(table, rank) for rank in whole_pairs(table.owners, player)])


def _worth(table: Table, *, at_cost: bool) -> tuple[int, ...]:
    owners, houses, worth = table.owners, table.houses, list(table.coins)
    two_houses = BUILDING_PRICE if at_cost else SALE_PRICE
    for rank, spade, heart in PAIR_SQUARES:
        lot = table.rules.lot_prices[rank] if at_cost else SALE_PRICE
        if (owner := owners[spade]) is not None:
            worth[owner] += lot + houses[spade] * two_houses
        if (owner := owners[heart]) is not None:
            worth[owner] += lot
    if any(table.insurance):
        for seat, certificates in enumerate(table.insurance):
            worth[seat] += certificates * (INSURANCE_PRICE if at_cost else SALE_PRICE)
    return tuple(worth)


def resale_value(table: Table, player: int) -> int:
    """Coins plus all that the bank would pay (D13)."""
    return _worth(table, at_cost=False)[player]


def fortunes(table: Table) -> tuple[int, ...]:
    """Each seat's coins and possessions, valued as the rules say (D14)."""
    return _worth(table, at_cost=table.rules.valuation is _AT_COST)


def fortune_ceiling(table: Table) -> int:
    """A cheap upper bound on any fortune: the most coins, plus everything that can be owned."""
    houses, certificates = sum(table.houses), sum(table.insurance)
    if table.rules.valuation is _AT_COST:
        all_lots = 2 * sum(table.rules.lot_prices.values())
        possessions = all_lots + houses * HOUSE_PRICE + certificates * INSURANCE_PRICE
    else:
        possessions = (len(LOTS) + houses // 2 + certificates) * SALE_PRICE
    return max(table.coins) + possessions


def check_coins(table: Table, player: int, needed: int, clause: str) -> Violation | None:
    if table.coins[player] < needed:
        return refusals.NOT_ENOUGH_COINS(
            clause, seat=player, needed=needed, have=table.coins[player]
        )
    return None


def check_insurance(table: Table, player: int, needed: int, clause: str) -> Violation | None:
    if table.insurance[player] < needed:
        return refusals.NOT_ENOUGH_INSURANCE(
            clause, seat=player, needed=needed, have=table.insurance[player]
        )
    return None


def check_lot_can_go(table: Table, player: int, lot: Lot, clause: str) -> Violation | None:
    if table.owners[lot] != player:
        return refusals.LOT_NOT_OWNED(clause, seat=player, lot=lot)
    if table.houses[lot]:
        return refusals.LOT_HAS_HOUSES(clause, lot=lot)
    return None


def check_owns_pair(table: Table, player: int, rank: int, clause: str) -> Violation | None:
    if rank not in PAIRS:
        return refusals.NO_SUCH_RANK(clause, rank=rank)
    if not owns_pair(table, player, rank):
        return refusals.PAIR_NOT_OWNED(clause, rank=rank)
    return None


def pay(draft: Draft, payer: int | None, payee: int | None, coins: int, reason: Reason) -> None:
    if coins:
        purses = [*draft.coins]
        if payer is not None:
            purses[payer] -= coins
        if payee is not None:
            purses[payee] += coins
        draft.coins = tuple(purses)
        draft.tell(Paid, payer, payee, coins, reason)


def transfer_insurance(
    draft: Draft, giver: int | None, receiver: int | None, count: int, reason: Reason
) -> None:
    if count:
        for seat, change in (giver, -count), (receiver, count):
            if seat is not None:
                draft.insurance = replaced(draft.insurance, seat, draft.insurance[seat] + change)
        draft.tell(InsuranceTransferred, giver, receiver, count, reason)


def transfer_lot(draft: Draft, lot: Lot, receiver: int | None, reason: Reason) -> None:
    draft.tell(LotTransferred, draft.owners[lot], receiver, lot, reason)
    draft.owners = replaced(draft.owners, lot, receiver)


def add_houses(draft: Draft, rank: int, each: int) -> None:
    """Houses come and go on both lots of a pair at once, so building is always even."""
    houses = list(draft.houses)
    for lot in PAIRS[rank]:
        houses[lot] += each
    draft.houses = tuple(houses)
