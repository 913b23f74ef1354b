"""The actions of the players and of `TABLE`. A field of the wrong type is refused at once."""

from collections.abc import Iterable
from typing import ClassVar, TypeAlias

import attrs

from monopol_rules.bid.cards import MONEY_VALUES, Card, Color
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


def _card(value: Card) -> Card:
    if not isinstance(value, Card):
        raise wrong_type("card", "a Card", value)
    return value


def _color(value: Color) -> Color:
    if not isinstance(value, Color):
        raise wrong_type("color", "a Color", value)
    return value


def _colors(values: Iterable[Color]) -> tuple[Color, ...]:
    return tuple(sorted(map(_color, action_items("a side of a trade", values))))


def _money_value(value: int) -> int:
    if not isinstance(value, Card):
        return action_number("a card in a bid", value)
    if not value.money:
        raise wrong_type("a card in a bid", "a money card", value)
    return value.money


def _money_values(values: Iterable[int]) -> tuple[int, ...]:
    cards = action_items("cards", values)
    if set(map(type, cards)) - {int} or not set(cards).issubset(MONEY_VALUES):
        cards = [_money_value(card) for card in cards]
    cards.sort(reverse=True)
    return tuple(cards)


@attrs.frozen
class PlayDrawTwo(PlayerAction):
    """Play +2, to draw two cards (B7)."""

    card: ClassVar[Card] = Card.DRAW_TWO


@attrs.frozen
class PlayWild(PlayerAction):
    """Play Wild! onto your incomplete set of `color` (B9)."""

    card: ClassVar[Card] = Card.WILD
    color: Color = attrs.field(converter=_color)


@attrs.frozen
class StealProperty(PlayerAction):
    """Play Steal!, to take a property from `victim`'s incomplete set of `color` (B8)."""

    card: ClassVar[Card] = Card.STEAL
    victim: int = attrs.field(converter=action_seat)
    color: Color = attrs.field(converter=_color)


@attrs.frozen
class StealWild(PlayerAction):
    """Play Steal!, to move a Wild from `victim`'s set of `color` to your set of `onto` (B8)."""

    card: ClassVar[Card] = Card.STEAL
    victim: int = attrs.field(converter=action_seat)
    color: Color = attrs.field(converter=_color)
    onto: Color = attrs.field(converter=_color)


@attrs.frozen
class PlayNope(PlayerAction):
    """Play Nope! on the card that was just played (B10)."""

    card: ClassVar[Card] = Card.NOPE


@attrs.frozen
class Allow(PlayerAction):
    """Let the card that was just played stand (B10)."""


@attrs.frozen
class StartAuction(PlayerAction):
    """Play no more action cards, and turn up a property if one is left (B4)."""


@attrs.frozen
class PlaceBid(PlayerAction):
    """Seal a bid of money values, such as `(5, 2, 2)`, in any order. It may be empty (B5)."""

    cards: tuple[int, ...] = attrs.field(default=(), converter=_money_values)


@attrs.frozen
class OfferTrade(Offer):
    """Offer seat `to` the properties in `give`, in return for those in `take` (B12)."""

    give: tuple[Color, ...] = attrs.field(converter=_colors, kw_only=True)
    take: tuple[Color, ...] = attrs.field(converter=_colors, kw_only=True)


@attrs.frozen
class CounterOffer(Counter):
    """Reject the offer that you received, and offer `give` for `take` instead (B16)."""

    give: tuple[Color, ...] = attrs.field(converter=_colors, kw_only=True)
    take: tuple[Color, ...] = attrs.field(converter=_colors, kw_only=True)


@attrs.frozen
class DealCard(TableAction):
    """Deal `card` to the next seat that is to draw. Accepted only with manual chance."""

    card: Card = attrs.field(converter=_card)


@attrs.frozen
class TurnProperty(TableAction):
    """Turn up a property of `color` from the pile. Accepted only with manual chance."""

    color: Color = attrs.field(converter=_color)


Play: TypeAlias = PlayDrawTwo | PlayWild | StealProperty | StealWild
"""An action card that the host plays, with its target."""

Action: TypeAlias = (
    PlayDrawTwo
    | PlayWild
    | StealProperty
    | StealWild
    | PlayNope
    | Allow
    | StartAuction
    | PlaceBid
    | OfferTrade
    | CounterOffer
    | AcceptTrade
    | RejectTrade
    | WithdrawTrade
    | Resign
    | DealCard
    | TurnProperty
    | CallTime
)
"""Any action of this game."""
