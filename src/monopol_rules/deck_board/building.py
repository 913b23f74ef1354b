"""Building houses (D9)."""

from collections.abc import Sequence

from monopol_rules.core.errors import Violation
from monopol_rules.core.moves import reused
from monopol_rules.deck_board import holdings, refusals
from monopol_rules.deck_board.actions import Action, Build, EndTurn
from monopol_rules.deck_board.board import HOUSE_PRICE, PAIR_SQUARES
from monopol_rules.deck_board.events import HousesBuilt, Reason
from monopol_rules.deck_board.state import Draft, State


def check_build(state: State, action: Build) -> Violation | None:
    player, rank = action.player, action.rank
    if violation := holdings.check_owns_pair(state, player, rank, "D9"):
        return violation
    if holdings.houses_on_pair(state, rank) >= rank - 1:
        return refusals.HOUSE_LIMIT("D9", rank=rank, limit=rank - 1)
    return holdings.check_coins(state, player, 2 * HOUSE_PRICE, "D9")


def build(draft: Draft, action: Build) -> None:
    holdings.pay(draft, action.player, holdings.BANK, 2 * HOUSE_PRICE, Reason.BUILDING)
    holdings.add_houses(draft, action.rank, 1)
    draft.tell(HousesBuilt, action.player, action.rank)


def building_answers(state: State, player: int) -> Sequence[Action]:
    answers: list[Action] = []
    if state.coins[player] >= 2 * HOUSE_PRICE:
        owners, houses = state.owners, state.houses
        for rank, spade, heart in PAIR_SQUARES:
            if owners[spade] == player == owners[heart] and houses[spade] < rank - 1:
                answers.append(reused(Build, player, rank))
    answers.append(reused(EndTurn, player))
    return tuple(answers)
