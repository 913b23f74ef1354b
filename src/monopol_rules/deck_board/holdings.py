"""Who has what, what it is worth, and the only code that moves coins, lots and houses."""

from functools import lru_cache
from typing import Final

from monopol_rules.core.errors import Violation
from monopol_rules.core.immutable import replaced
from monopol_rules.core.moves import reused
from monopol_rules.core.seats import seats_after
from monopol_rules.deck_board import refusals
from monopol_rules.deck_board.board import (
    HOUSE_PRICE,
    INSURANCE_PRICE,
    LOTS,
    PAIRS,
    SALE_PRICE,
    Lot,
)
from monopol_rules.deck_board.events import InsuranceTransferred, LotTransferred, Paid, Reason
from monopol_rules.deck_board.options import Valuation
from monopol_rules.deck_board.state import Draft, Game

BANK: Final = None

_Owners = tuple[int | None, ...]


def players_left(game: Game) -> tuple[int, ...]:
    return tuple([seat for seat, out in enumerate(game.bankrupt) if not out])


def opponents(game: Game, player: int) -> tuple[int, ...]:
    """The others who are still in, clockwise from `player`'s left."""
    return tuple([seat for seat in seats_after(player, game.players) if not game.bankrupt[seat]])


def lots_of(game: Game, player: int) -> list[Lot]:
    return [lot for lot in LOTS if game.owners[lot] == player]


@lru_cache(maxsize=1024)
def whole_pairs(owners: _Owners, player: int) -> tuple[int, ...]:
    """The ranks of which `player` owns both lots."""
    return tuple(
        rank for rank, (spade, heart) in PAIRS.items() if owners[spade] == player == owners[heart]
    )


def houses_on_pair(game: Game, rank: int) -> int:
    """How many houses stand on each lot of the pair."""
    return game.houses[PAIRS[rank][0]]


def house_count(game: Game, player: int) -> int:
    return sum(game.houses[lot] for lot in lots_of(game, player))


@lru_cache(maxsize=1024)
def _land_values(
    owners: _Owners, houses: tuple[int, ...], players: int, at_cost: bool
) -> list[int]:
    values = [0] * players
    for spade, heart in PAIRS.values():
        for lot in spade, heart:
            if (owner := owners[lot]) is not None:
                values[owner] += lot.price if at_cost else SALE_PRICE
        if (owner := owners[spade]) is not None:
            values[owner] += houses[spade] * (2 * HOUSE_PRICE if at_cost else SALE_PRICE)
    return values


def _worth(game: Game, *, at_cost: bool) -> tuple[int, ...]:
    land = _land_values(game.owners, game.houses, game.players, at_cost)
    certificate = INSURANCE_PRICE if at_cost else SALE_PRICE
    insurance = game.insurance
    return tuple(
        [
            coins + land[seat] + insurance[seat] * certificate
            for seat, coins in enumerate(game.coins)
        ]
    )


def resale_value(game: Game, player: int) -> int:
    """Coins plus all that the bank would pay (D13)."""
    return _worth(game, at_cost=False)[player]


def fortunes(game: Game) -> tuple[int, ...]:
    """Each seat's coins and possessions, valued as the rules say (D14)."""
    return _worth(game, at_cost=game.rules.valuation is Valuation.COST)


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
    changed = list(row)
    if giver is not None:
        changed[giver] -= amount
    if receiver is not None:
        changed[receiver] += amount
    return tuple(changed)


def pay(draft: Draft, payer: int | None, payee: int | None, coins: int, reason: Reason) -> None:
    if coins:
        draft.coins = _moved(draft.coins, payer, payee, coins)
        draft.events.append(reused(Paid, payer, payee, coins, reason))


def transfer_insurance(
    draft: Draft, giver: int | None, receiver: int | None, count: int, reason: Reason
) -> None:
    if count:
        draft.insurance = _moved(draft.insurance, giver, receiver, count)
        draft.events.append(InsuranceTransferred(giver, receiver, count, reason))


def transfer_lot(draft: Draft, lot: Lot, receiver: int | None, reason: Reason) -> None:
    draft.events.append(LotTransferred(draft.owners[lot], receiver, lot, reason))
    draft.owners = replaced(draft.owners, lot, receiver)


def add_houses(draft: Draft, rank: int, each: int) -> None:
    """Houses come and go on both lots of a pair at once, so building is always even."""
    houses = list(draft.houses)
    for lot in PAIRS[rank]:
        houses[lot] += each
    draft.houses = tuple(houses)
