"""Offer and answer: the part of trading that does not depend on what is traded."""

from functools import lru_cache

from monopol_rules.core import refusals
from monopol_rules.core.common import (
    AcceptTrade,
    Counter,
    Offer,
    RejectTrade,
    TradeAccepted,
    TradeLapsed,
    TradeRejected,
    TradeWithdrawn,
    WithdrawTrade,
)
from monopol_rules.core.definition import GameDraft, GameTable
from monopol_rules.core.errors import Violation
from monopol_rules.core.immutable import replaced


def offers_left(table: GameTable) -> tuple[int | None, ...]:
    return _offers_left(table.rules.max_offers, table.offers_used)


@lru_cache(maxsize=1024)
def _offers_left(limit: int | None, offers_used: tuple[int, ...]) -> tuple[int | None, ...]:
    return tuple([None if limit is None else limit - used for used in offers_used])


def check_parties(table: GameTable, offer: Offer, clause: str) -> Violation | None:
    """Check that this seat may make an offer to that seat, whatever the terms."""
    limit = table.rules.max_offers
    if limit == 0:
        return refusals.TRADING_OFF(clause)
    if not 0 <= offer.to < table.players:
        return refusals.NO_SUCH_SEAT(seat=offer.to, players=table.players)
    if offer.to == offer.player:
        return refusals.TRADE_WITH_SELF(clause)
    if limit is not None and table.offers_used[offer.player] >= limit:
        return refusals.NO_OFFERS_LEFT(clause, limit=limit)
    return None


def check_response(
    table: GameTable, action: AcceptTrade | RejectTrade | WithdrawTrade | Counter, clause: str
) -> Violation | None:
    if table.offer is None:
        return refusals.NO_OFFER(clause)
    entitled = table.offer.player if isinstance(action, WithdrawTrade) else table.offer.to
    if action.player != entitled:
        return refusals.NOT_YOUR_OFFER(clause, seat=entitled)
    return None


def open_offer(draft: GameDraft, offer: Offer) -> None:
    draft.offer = offer
    used = draft.offers_used[offer.player]
    draft.offers_used = replaced(draft.offers_used, offer.player, used + 1)


def accept(draft: GameDraft, action: AcceptTrade) -> None:
    draft.tell(TradeAccepted, action.player, draft.offer.player)
    draft.offer = None


def reject(draft: GameDraft, action: RejectTrade | Counter) -> None:
    draft.tell(TradeRejected, action.player, draft.offer.player)
    draft.offer = None


def withdraw(draft: GameDraft, action: WithdrawTrade) -> None:
    draft.tell(TradeWithdrawn, action.player, draft.offer.to)
    draft.offer = None


def lapse(draft: GameDraft) -> None:
    if draft.offer is not None:
        draft.tell(TradeLapsed, draft.offer.player, draft.offer.to)
        draft.offer = None
