"""The actions of the players and of `TABLE`. A field of the wrong type is refused at once."""

from collections.abc import Iterable
from typing import TypeAlias

import attrs

from monopol_rules.core.common import (
    AcceptTrade,
    CallTime,
    Counter,
    Offer,
    PlayerAction,
    RejectTrade,
    Resign,
    TableAction,
    WithdrawTrade,
)
from monopol_rules.core.values import action_items, action_number, action_seat, wrong_type
from monopol_rules.deck_board.board import Lot, as_lot


def _coins(value: int) -> int:
    return action_number("coins", value)


def _insurance(value: int) -> int:
    return action_number("insurance", value)


def _rank(value: int) -> int:
    return action_number("rank", value)


def _die(value: int) -> int:
    return action_number("a die", value)


def _lot(value: Lot | int) -> Lot:
    if (lot := as_lot(value)) is None:
        raise wrong_type("lot", "a Lot", value)
    return lot


def _lots(values: Iterable[Lot | int]) -> tuple[Lot, ...]:
    return tuple(sorted(map(_lot, action_items("lots", values))))


@attrs.frozen
class Bundle:
    """One side of a trade: coins, lots and insurance certificates."""

    coins: int = attrs.field(default=0, converter=_coins)
    lots: tuple[Lot, ...] = attrs.field(default=(), converter=_lots)
    insurance: int = attrs.field(default=0, converter=_insurance)


def _bundle(value: Bundle) -> Bundle:
    if type(value) is not Bundle:
        raise wrong_type("a side of a trade", "a Bundle", value)
    return value


@attrs.frozen
class Roll(PlayerAction):
    """Begin your turn by rolling the dice (D3)."""


@attrs.frozen
class BuyLot(PlayerAction):
    """Buy the free lot that you stand on (D5)."""


@attrs.frozen
class DeclineLot(PlayerAction):
    """Leave the free lot that you stand on. It goes to auction, if the rules have any (D5)."""


@attrs.frozen
class RaiseBid(PlayerAction):
    """Raise the bid for the lot on auction to `coins` (D6)."""

    coins: int = attrs.field(converter=_coins)


@attrs.frozen
class PassAuction(PlayerAction):
    """Leave this auction for good (D6)."""


@attrs.frozen
class PayTopTax(PlayerAction):
    """Choose which of the poorest opponents gets your top tax (D8)."""

    to: int = attrs.field(converter=action_seat)


@attrs.frozen
class BuyInsurance(PlayerAction):
    """Buy a fire insurance certificate for 3 coins (D8)."""


@attrs.frozen
class DeclineInsurance(PlayerAction):
    """Do without the insurance on offer (D8)."""


@attrs.frozen
class PayDeductible(PlayerAction):
    """Pay 2 coins and save your insured houses from the fire (D8)."""


@attrs.frozen
class LetBurn(PlayerAction):
    """Lose all your houses to the fire (D8)."""


@attrs.frozen
class Build(PlayerAction):
    """Build one house on each lot of the pair of `rank`, for 2 coins (D9)."""

    rank: int = attrs.field(converter=_rank)


@attrs.frozen
class SellHouses(PlayerAction):
    """Sell one house from each lot of the pair of `rank`, for 1 coin (D10)."""

    rank: int = attrs.field(converter=_rank)


@attrs.frozen
class SellLot(PlayerAction):
    """Sell a lot without houses to the bank, for 1 coin (D10)."""

    lot: Lot = attrs.field(converter=_lot)


@attrs.frozen
class SellInsurance(PlayerAction):
    """Sell one certificate to the bank, for 1 coin (D10)."""


@attrs.frozen
class DeclareBankruptcy(PlayerAction):
    """Go bankrupt. Allowed only if selling everything would not cover your debt (D13)."""


@attrs.frozen
class EndTurn(PlayerAction):
    """Build no more, and pass the dice on (D9)."""


@attrs.frozen
class OfferTrade(Offer):
    """Offer seat `to` what is in `give`, in return for what is in `take` (D11)."""

    give: Bundle = attrs.field(default=Bundle(), converter=_bundle, kw_only=True)
    take: Bundle = attrs.field(default=Bundle(), converter=_bundle, kw_only=True)


@attrs.frozen
class CounterOffer(Counter):
    """Reject the offer that you received, and offer `give` for `take` instead (D17)."""

    give: Bundle = attrs.field(default=Bundle(), converter=_bundle, kw_only=True)
    take: Bundle = attrs.field(default=Bundle(), converter=_bundle, kw_only=True)


@attrs.frozen
class Dice(TableAction):
    """What the two dice show. Accepted only with manual chance."""

    first: int = attrs.field(converter=_die)
    second: int = attrs.field(converter=_die)


Action: TypeAlias = (
    Roll
    | BuyLot
    | DeclineLot
    | RaiseBid
    | PassAuction
    | PayTopTax
    | BuyInsurance
    | DeclineInsurance
    | PayDeductible
    | LetBurn
    | Build
    | SellHouses
    | SellLot
    | SellInsurance
    | DeclareBankruptcy
    | EndTurn
    | OfferTrade
    | CounterOffer
    | AcceptTrade
    | RejectTrade
    | WithdrawTrade
    | Resign
    | Dice
    | CallTime
)
"""Any action of this game."""
