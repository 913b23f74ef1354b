"""The terms of a trade (D11)."""

from collections.abc import Sequence

from monopol_rules.core.errors import Violation
from monopol_rules.deck_board import holdings, refusals
from monopol_rules.deck_board.actions import Bundle, OfferTrade
from monopol_rules.deck_board.board import SALE_PRICE
from monopol_rules.deck_board.debt import owed_by
from monopol_rules.deck_board.events import Reason
from monopol_rules.deck_board.phases import Auction
from monopol_rules.deck_board.selling import check_in_game
from monopol_rules.deck_board.state import Draft, Table


def check_terms(table: Table, offer: OfferTrade) -> Violation | None:
    return (
        check_in_game(table, offer.player)
        or check_in_game(table, offer.to)
        or _check_well_formed(offer.give, offer.take)
        or _check_holds(table, offer.player, offer.give)
        or _check_holds(table, offer.to, offer.take)
        or _check_obligations(table, offer.player, offer.give, offer.take)
        or _check_obligations(table, offer.to, offer.take, offer.give)
    )


def _check_well_formed(give: Bundle, take: Bundle) -> Violation | None:
    lowest = min(give.coins, give.insurance, take.coins, take.insurance)
    if lowest < 0:
        return refusals.NEGATIVE_AMOUNT("D11", value=lowest)
    if give == take == Bundle():
        return refusals.EMPTY_TRADE("D11")
    lots = give.lots + take.lots
    for index, lot in enumerate(lots):
        if lot in lots[:index]:
            return refusals.LOT_NAMED_TWICE("D11", lot=lot)
    return None


def _check_holds(table: Table, player: int, gives: Bundle) -> Violation | None:
    for lot in gives.lots:
        if violation := holdings.check_lot_can_go(table, player, lot, "D11"):
            return violation
    return holdings.check_coins(table, player, gives.coins, "D11") or holdings.check_insurance(
        table, player, gives.insurance, "D11"
    )


def bound_seats(table: Table) -> Sequence[int | None]:
    """The seats with a high bid or a debt to cover, whose trades `_check_obligations` limits."""
    if type(table.phase) is Auction:
        return (table.phase.leader,)
    return [debt.debtor for debt in table.debts] if table.debts else ()


def _check_obligations(table: Table, player: int, gives: Bundle, gets: Bundle) -> Violation | None:
    """Nobody can trade their way out of a bid or a debt."""
    phase = table.phase
    coins_after = table.coins[player] - gives.coins + gets.coins
    if isinstance(phase, Auction) and phase.leader == player and coins_after < phase.high:
        return refusals.BID_NOT_COVERED("D11", seat=player, needed=phase.high, have=coins_after)

    worth = holdings.resale_value(table, player)
    worth_after = worth - _resale_value(gives) + _resale_value(gets)
    owed = owed_by(table, player)
    if worth_after < worth and worth_after < owed:
        return refusals.DEBT_NOT_COVERED("D11", seat=player, needed=owed, have=worth_after)
    return None


def _resale_value(bundle: Bundle) -> int:
    return bundle.coins + SALE_PRICE * (len(bundle.lots) + bundle.insurance)


def exchange(draft: Draft, offer: OfferTrade) -> None:
    _hand_over(draft, offer.player, offer.to, offer.give)
    _hand_over(draft, offer.to, offer.player, offer.take)


def _hand_over(draft: Draft, giver: int, receiver: int, bundle: Bundle) -> None:
    holdings.pay(draft, giver, receiver, bundle.coins, Reason.TRADE)
    for lot in bundle.lots:
        holdings.transfer_lot(draft, lot, receiver, Reason.TRADE)
    holdings.transfer_insurance(draft, giver, receiver, bundle.insurance, Reason.TRADE)
