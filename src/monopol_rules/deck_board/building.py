"""Building houses (D9)."""

from collections.abc import Sequence
from typing import Final

from monopol_rules.core.errors import Violation
from monopol_rules.core.immutable import by_seat, reused
from monopol_rules.deck_board import holdings, refusals
from monopol_rules.deck_board.actions import Action, Build, EndTurn
from monopol_rules.deck_board.board import BUILDING_PRICE, HOUSE_LIMITS, PAIR_SQUARES
from monopol_rules.deck_board.events import HousesBuilt, Reason
from monopol_rules.deck_board.state import Draft, Table

_END_TURN: Final[tuple[tuple[Action, ...], ...]] = by_seat(lambda seat: (EndTurn(seat),))
_FROM_THE_TOP: Final = PAIR_SQUARES[::-1]


def has_room(table: Table, rank: int) -> bool:
    return holdings.houses_on_pair(table, rank) < HOUSE_LIMITS[rank]


def check_build(table: Table, action: Build) -> Violation | None:
    player, rank = action.player, action.rank
    if violation := holdings.check_owns_pair(table, player, rank, "D9"):
        return violation
    if not has_room(table, rank):
        return refusals.HOUSE_LIMIT("D9", rank=rank, limit=HOUSE_LIMITS[rank])
    return holdings.check_coins(table, player, BUILDING_PRICE, "D9")


def build(draft: Draft, action: Build) -> None:
    holdings.pay(draft, action.player, holdings.BANK, BUILDING_PRICE, Reason.BUILDING)
    holdings.add_houses(draft, action.rank, 1)
    draft.tell(HousesBuilt, action.player, action.rank)


def building_answers(table: Table, player: int) -> Sequence[Action]:
    answers = _END_TURN[player]
    if table.coins[player] >= BUILDING_PRICE:
        owners = table.owners
        for rank, spade, heart in _FROM_THE_TOP:
            if owners[spade] == player and owners[heart] == player and has_room(table, rank):
                answers = (reused(Build, player, rank), *answers)
    return answers
