"""The queue of debts, and bankruptcy (D13)."""

from collections.abc import Sequence

from monopol_rules.core.errors import Violation
from monopol_rules.core.immutable import replaced, reused
from monopol_rules.deck_board import refusals, selling
from monopol_rules.deck_board.actions import Action, DeclareBankruptcy
from monopol_rules.deck_board.board import SALE_PRICE
from monopol_rules.deck_board.events import Debt, DebtDue, Reason, WentBankrupt
from monopol_rules.deck_board.holdings import pay, resale_value
from monopol_rules.deck_board.phases import BUILDING, InDebt
from monopol_rules.deck_board.state import Draft, Table


def owe(draft: Draft, debtor: int, creditor: int | None, coins: int, reason: Reason) -> None:
    """Put a debt at the back of the queue. `collect` pays it when it can be paid."""
    if coins:
        draft.debts += (reused(Debt, debtor, creditor, coins, reason),)


def owed_by(table: Table, player: int) -> int:
    return sum(debt.coins for debt in table.debts if debt.debtor == player)


def collect(draft: Draft) -> None:
    """Pay debts from the front of the queue, and stop at the first that cannot be paid."""
    while draft.debts:
        debt = draft.debts[0]
        if draft.coins[debt.debtor] < debt.coins:
            if not isinstance(draft.phase, InDebt):
                draft.phase = InDebt()
                draft.tell(DebtDue, debt)
            return
        pay(draft, debt.debtor, debt.creditor, debt.coins, debt.reason)
        _close_first_debt(draft)


def _close_first_debt(draft: Draft) -> None:
    draft.debts = draft.debts[1:]
    # A debt is the last thing that happens on a square, so building comes next.
    draft.phase = BUILDING


def first_debtor(table: Table) -> tuple[int, ...]:
    return (table.debts[0].debtor,)


def check_bankruptcy(table: Table, action: DeclareBankruptcy) -> Violation | None:
    needed, have = table.debts[0].coins, resale_value(table, action.player)
    if have >= needed:
        return refusals.CAN_STILL_PAY("D13", needed=needed, have=have)
    return None


def go_bankrupt(draft: Draft, action: DeclareBankruptcy) -> None:
    player, debt = action.player, draft.debts[0]
    draft.tell(WentBankrupt, player, debt)
    selling.sell_everything(draft, player)
    pay(draft, player, debt.creditor, draft.coins[player], Reason.BANKRUPTCY)
    draft.bankrupt = replaced(draft.bankrupt, player, True)
    _close_first_debt(draft)


def debt_answers(table: Table, player: int) -> Sequence[Action]:
    sales, give_up = selling.sales(table, player), reused(DeclareBankruptcy, player)
    if table.coins[player] + len(sales) * SALE_PRICE >= table.debts[0].coins:
        return sales  # Selling covers the debt, so bankruptcy is not allowed.
    return sales if check_bankruptcy(table, give_up) else (*sales, give_up)


def default_debt_answer(table: Table, player: int) -> Action:
    give_up = reused(DeclareBankruptcy, player)
    if check_bankruptcy(table, give_up):
        return selling.least_harmful_sale(table, player)
    return give_up
