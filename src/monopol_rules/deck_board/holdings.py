"""Who has what, what it is worth, and the only code that moves coins, lots and houses."""

from functools import cache
from typing import Final

from monopol_rules.core.errors import Violation
from monopol_rules.core.immutable import replaced
from monopol_rules.core.seats import seats_after, seats_from
from monopol_rules.deck_board import refusals
from monopol_rules.deck_board.board import (
    HOUSE_PRICE,
    INSURANCE_PRICE,
    LOT_AT,
    LOTS,
    PAIR_SQUARES,
    PAIRS,
    SALE_PRICE,
    Lot,
)
from monopol_rules.deck_board.events import InsuranceTransferred, LotTransferred, Paid, Reason
from monopol_rules.deck_board.options import Valuation
from monopol_rules.deck_board.state import Draft, Game

BANK: Final = None
_AT_COST: Final = Valuation.COST
_PRICE_OF_ALL_LOTS: Final = sum(lot.price for lot in LOTS)

_Owners = tuple[int | None, ...]


def players_left(game: Game) -> tuple[int, ...]:
    return _still_in(game.bankrupt, seats_from(0, game.players))


def opponents(game: Game, player: int) -> tuple[int, ...]:
    """The others who are still in, clockwise from `player`'s left."""
    return _still_in(game.bankrupt, seats_after(player, game.players))


@cache
def _still_in(bankrupt: tuple[bool, ...], seats: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(seat for seat in seats if not bankrupt[seat])


def lots_of(game: Game, player: int) -> list[Lot]:
    owners = game.owners
    return [lot for square, lot in LOT_AT.items() if owners[square] == player]


def whole_pairs(owners: _Owners, player: int) -> list[int]:
    """The ranks of which `player` owns both lots."""
    return [rank for rank, spade, heart in PAIR_SQUARES if owners[spade] == player == owners[heart]]


def houses_on_pair(game: Game, rank: int) -> int:
    """How many houses stand on each lot of the pair."""
    return game.houses[PAIRS[rank][0]]


def house_count(game: Game, player: int) -> int:
    return 2 * sum([houses_on_pair(game, rank) for rank in whole_pairs(game.owners, player)])


def _worth(game: Game, *, at_cost: bool) -> tuple[int, ...]:
    owners, houses, worth = game.owners, game.houses, list(game.coins)
    two_houses = 2 * HOUSE_PRICE if at_cost else SALE_PRICE
    for _, spade, heart in PAIR_SQUARES:
        lot = LOT_AT[spade].price if at_cost else SALE_PRICE
        if (owner := owners[spade]) is not None:
            worth[owner] += lot + houses[spade] * two_houses
        if (owner := owners[heart]) is not None:
            worth[owner] += lot
    if any(game.insurance):
        for seat, certificates in enumerate(game.insurance):
            worth[seat] += certificates * (INSURANCE_PRICE if at_cost else SALE_PRICE)
    return tuple(worth)


def resale_value(game: Game, player: int) -> int:
    """Coins plus all that the bank would pay (D13)."""
    return _worth(game, at_cost=False)[player]


def fortunes(game: Game) -> tuple[int, ...]:
    """Each seat's coins and possessions, valued as the rules say (D14)."""
    return _worth(game, at_cost=game.rules.valuation is _AT_COST)


def fortune_ceiling(game: Game) -> int:
    """A quick figure that no fortune is above: the most coins, and every possession there is."""
    houses, certificates = sum(game.houses), sum(game.insurance)
    if game.rules.valuation is _AT_COST:
        possessions = _PRICE_OF_ALL_LOTS + houses * HOUSE_PRICE + certificates * INSURANCE_PRICE
    else:
        possessions = (len(LOTS) + houses // 2 + certificates) * SALE_PRICE
    return max(game.coins) + possessions


def check_coins(game: Game, player: int, needed: int, clause: str) -> Violation | None:
    if game.coins[player] < needed:
        return refusals.NOT_ENOUGH_COINS(
            clause, seat=player, needed=needed, have=game.coins[player]
        )
    return None


def check_insurance(game: Game, player: int, needed: int, clause: str) -> Violation | None:
    if game.insurance[player] < needed:
        return refusals.NOT_ENOUGH_INSURANCE(
            clause, seat=player, needed=needed, have=game.insurance[player]
        )
    return None


def check_lot_can_go(game: Game, player: int, lot: Lot, clause: str) -> Violation | None:
    if game.owners[lot] != player:
        return refusals.LOT_NOT_OWNED(clause, seat=player, lot=lot)
    if game.houses[lot]:
        return refusals.LOT_HAS_HOUSES(clause, lot=lot)
    return None


def check_owns_pair(game: Game, player: int, rank: int, clause: str) -> Violation | None:
    if rank not in PAIRS:
        return refusals.NO_SUCH_RANK(clause, rank=rank)
    spade, heart = PAIRS[rank]
    if not game.owners[spade] == player == game.owners[heart]:
        return refusals.PAIR_NOT_OWNED(clause, rank=rank)
    return None


def _moved(
    row: tuple[int, ...], giver: int | None, receiver: int | None, amount: int
) -> tuple[int, ...]:
    changed = [*row]
    if giver is not None:
        changed[giver] -= amount
    if receiver is not None:
        changed[receiver] += amount
    return tuple(changed)


def pay(draft: Draft, payer: int | None, payee: int | None, coins: int, reason: Reason) -> None:
    if coins:
        draft.coins = _moved(draft.coins, payer, payee, coins)
        draft.tell(Paid, payer, payee, coins, reason)


def transfer_insurance(
    draft: Draft, giver: int | None, receiver: int | None, count: int, reason: Reason
) -> None:
    if count:
        draft.insurance = _moved(draft.insurance, giver, receiver, count)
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
