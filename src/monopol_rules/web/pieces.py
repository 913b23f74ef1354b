"""What differs between the games on a screen: what is tapped for a move.

A piece is named as in the picture's `data-piece`. Nothing here says what is allowed.
"""

from collections import Counter
from typing import Any

from monopol_rules import bid, deck_board
from monopol_rules.deck_board import Good, Lot


def taps(action: Any) -> list[list[str]]:
    """Each way to pick `action` on the table: the pieces to tap, in order."""
    match action:
        case bid.PlayDrawTwo() | bid.PlayNope():
            return [[card(action.card)]]
        case bid.PlayWild(player, color):
            return [[card(action.card), of_good(player, color)]]
        case bid.StealProperty(_, victim, color):
            return [[card(action.card), of_good(victim, color)]]
        case bid.StealWild(player, victim, color, onto):
            return [[card(action.card), of_good(victim, color), of_good(player, onto)]]
        case deck_board.Build(player, rank) | deck_board.SellHouses(player, rank):
            return [[of_good(player, lot)] for lot in Lot.pair(rank)]
        case deck_board.SellLot(player, lot):
            return [[of_good(player, lot)]]
        case deck_board.SellInsurance(seat) | deck_board.PayTopTax(_, seat):
            return [[f"seat-{seat}"]]
    return []


def card(kind: bid.Card) -> str:
    return f"card-{kind.name}"


def of_good(owner: int, good: Any) -> str | None:
    if isinstance(good, bid.Color):
        return f"set-{owner}-{good.name}"
    return f"square-{good.value}" if isinstance(good, Lot) else None


def goods_in(side: Any) -> dict[Any, int]:
    """A side of an offer, counted as a `TradeForm` counts it."""
    if isinstance(side, deck_board.Bundle):
        return +Counter({Good.COINS: side.coins, Good.INSURANCE: side.insurance}) + Counter(
            side.lots
        )
    return Counter(side)


def is_heading(event: object) -> bool:
    return isinstance(event, bid.RoundStarted | deck_board.TurnStarted)
