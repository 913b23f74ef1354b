"""The events of deck-board. None of them is secret. A seat of `None` means the bank."""

from enum import Enum
from typing import TypeAlias

import attrs

from monopol_rules.core.common import (
    GameEnded,
    Resigned,
    TradeAccepted,
    TradeLapsed,
    TradeRejected,
    TradeWithdrawn,
)
from monopol_rules.deck_board.actions import OfferTrade
from monopol_rules.deck_board.board import Lot


class Reason(Enum):
    """Why coins, a lot or a certificate change hands."""

    PASSED_JOKER = "passed_joker"
    PURCHASE = "purchase"
    AUCTION = "auction"
    RENT = "rent"
    PROPERTY_TAX = "property_tax"
    TOP_TAX = "top_tax"
    BUSINESS_SUPPORT = "business_support"
    BONUS = "bonus"
    TAX_REFUND = "tax_refund"
    UNCLE_IN_AMERICA = "uncle_in_america"
    BIRTHDAY = "birthday"
    INSURANCE = "insurance"
    DEDUCTIBLE = "deductible"
    BUILDING = "building"
    SALE = "sale"
    TRADE = "trade"
    BANKRUPTCY = "bankruptcy"
    RESIGNATION = "resignation"

    __hash__ = object.__hash__  # Enum's own hash is measurably slow.

    def __repr__(self) -> str:
        return f"Reason.{self.name}"


class JokerResult(Enum):
    """What the roll on a joker brings (D8)."""

    PROPERTY_TAX = "property_tax"
    TOP_TAX = "top_tax"
    BUSINESS_SUPPORT = "business_support"
    BONUS = "bonus"
    TAX_REFUND = "tax_refund"
    UNCLE_IN_AMERICA = "uncle_in_america"
    BIRTHDAY = "birthday"
    INSURANCE = "insurance"
    FIRE = "fire"

    def __repr__(self) -> str:
        return f"JokerResult.{self.name}"


@attrs.frozen
class Debt:
    """`debtor` owes `creditor` (`None` is the bank) so many coins (D13)."""

    debtor: int
    creditor: int | None
    coins: int
    reason: Reason


@attrs.frozen
class TurnStarted:
    """It is `player`'s turn, in `round`."""

    player: int
    round: int


@attrs.frozen
class DiceRolled:
    """`player` rolled the dice to move."""

    player: int
    first: int
    second: int


@attrs.frozen
class Moved:
    """`player` went from `start` over the squares in `path`, and stopped on the last of them."""

    player: int
    start: int
    path: tuple[int, ...]


@attrs.frozen
class JokerRolled:
    """`player` rolled the dice on a joker, and got `result`."""

    player: int
    first: int
    second: int
    result: JokerResult


@attrs.frozen
class Paid:
    """`payer` paid `payee` one or more coins. No coin moves without this event."""

    payer: int | None
    payee: int | None
    coins: int
    reason: Reason


@attrs.frozen
class LotTransferred:
    """`lot` went from `giver` to `receiver`."""

    giver: int | None
    receiver: int | None
    lot: Lot
    reason: Reason


@attrs.frozen
class InsuranceTransferred:
    """`count` certificates went from `giver` to `receiver`."""

    giver: int | None
    receiver: int | None
    count: int
    reason: Reason


@attrs.frozen
class LotDeclined:
    """`player` declined `lot`, and it stays with the bank, as the rules have no `auctions`."""

    player: int
    lot: Lot


@attrs.frozen
class AuctionStarted:
    """`player` declined `lot`, and `bidders` may bid for it, in this order."""

    player: int
    lot: Lot
    bidders: tuple[int, ...]


@attrs.frozen
class AuctionRestarted:
    """The highest bidder resigned, so `bidders` bid for `lot` again, in this order (D16)."""

    lot: Lot
    bidders: tuple[int, ...]


@attrs.frozen
class BidRaised:
    """`player` bid `coins` for `lot`."""

    player: int
    lot: Lot
    coins: int


@attrs.frozen
class BidderPassed:
    """`player` left the auction of `lot`."""

    player: int
    lot: Lot


@attrs.frozen
class AuctionEnded:
    """`winner` gets `lot` for `coins`. With no bid, `winner` is `None` and `coins` is 0."""

    lot: Lot
    winner: int | None
    coins: int


@attrs.frozen
class InsuranceDeclined:
    """`player` did not buy insurance."""

    player: int


@attrs.frozen
class HousesBuilt:
    """`player` built one house on each lot of the pair of `rank`."""

    player: int
    rank: int


@attrs.frozen
class HousesSold:
    """`player` sold `each` houses from each lot of the pair of `rank`."""

    player: int
    rank: int
    each: int


@attrs.frozen
class HousesBurnt:
    """`player` lost all the houses on the pair of `rank`. `each` is the number on each lot."""

    player: int
    rank: int
    each: int


@attrs.frozen
class DebtDue:
    """The debtor cannot pay `debt` yet, so the game waits for them."""

    debt: Debt


@attrs.frozen
class DebtCancelled:
    """`debt` is no longer owed, as its creditor resigned."""

    debt: Debt


@attrs.frozen
class WentBankrupt:
    """`player` could not pay all of `debt`, and is out. Events for selling their things follow."""

    player: int
    debt: Debt


@attrs.frozen
class TradeOffered:
    """`offer` was made, and the game is paused until it is answered or withdrawn."""

    offer: OfferTrade


Event: TypeAlias = (
    TurnStarted
    | DiceRolled
    | Moved
    | JokerRolled
    | Paid
    | LotTransferred
    | InsuranceTransferred
    | LotDeclined
    | AuctionStarted
    | AuctionRestarted
    | BidRaised
    | BidderPassed
    | AuctionEnded
    | InsuranceDeclined
    | HousesBuilt
    | HousesSold
    | HousesBurnt
    | DebtDue
    | DebtCancelled
    | WentBankrupt
    | TradeOffered
    | TradeAccepted
    | TradeRejected
    | TradeWithdrawn
    | TradeLapsed
    | Resigned
    | GameEnded
)
"""Any event of this game."""
