"""Giving up (D16)."""

from monopol_rules.core import offers
from monopol_rules.core.common import Resign, Resigned
from monopol_rules.core.errors import Violation
from monopol_rules.core.immutable import replaced, without
from monopol_rules.deck_board import auction, selling
from monopol_rules.deck_board.events import DebtCancelled, Reason
from monopol_rules.deck_board.holdings import BANK, in_game, pay
from monopol_rules.deck_board.phases import BUILDING, Auction
from monopol_rules.deck_board.state import Draft, Table


def check_resign(table: Table, action: Resign) -> Violation | None:
    return selling.check_in_game(table, action.player)


def resign(draft: Draft, action: Resign) -> None:
    """Take the player out. `turns.settle` then ends their turn and looks for a winner (D14)."""
    player = action.player
    draft.tell(Resigned, player)
    offers.lapse(draft)
    selling.sell_everything(draft, player)
    _close_debts(draft, player)
    pay(draft, player, BANK, draft.coins[player], Reason.RESIGNATION)
    draft.bankrupt = replaced(draft.bankrupt, player, True)
    draft.resigned = replaced(draft.resigned, player, True)
    if type(draft.phase) is Auction and len(in_game(draft)) > 1:
        auction.go_on_without(draft, player)


def _close_debts(draft: Draft, player: int) -> None:
    """Pay their debts as far as their coins go, and cancel the debts that are owed to them."""
    for debt in draft.debts:
        if debt.debtor == player:
            pay(draft, player, debt.creditor, min(debt.coins, draft.coins[player]), debt.reason)
        elif debt.creditor == player:
            draft.tell(DebtCancelled, debt)
        else:
            continue
        if debt == draft.debts[0]:
            draft.phase = BUILDING  # The game no longer waits for this debt.
        draft.debts = without(draft.debts, debt)
