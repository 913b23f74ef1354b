"""The events of Bid. `CardDrawn` and `BidSealed` hold secrets until they are redacted."""

from typing import TypeAlias

import attrs

from monopol_rules.bid.actions import OfferTrade, Play
from monopol_rules.bid.cards import Card, Color
from monopol_rules.core.common import (
    GameEnded,
    Resigned,
    TradeAccepted,
    TradeLapsed,
    TradeRejected,
    TradeWithdrawn,
)


@attrs.frozen
class RoundStarted:
    """`round` begins, with `host` as auction host."""

    round: int
    host: int


@attrs.frozen
class CardDrawn:
    """`player` took `card` from the draw pile. In the other seats' events, `card` is `None`."""

    player: int
    card: Card | None


@attrs.frozen
class DiscardsShuffled:
    """The `count` discards became the new draw pile."""

    count: int


@attrs.frozen
class DrawsMissed:
    """The draw pile and the discards were empty, so each seat in `due` missed a draw."""

    due: tuple[int, ...]


@attrs.frozen
class HandFull:
    """`player` skipped a draw, because they already hold `hand_limit` cards."""

    player: int


@attrs.frozen
class HandRedealt:
    """`player` showed and discarded `cards`, a starting hand with no money. A new one is dealt."""

    player: int
    cards: tuple[Card, ...]


@attrs.frozen
class HandDiscarded:
    """`player` resigned, and their hand of `cards` joined the discards."""

    player: int
    cards: tuple[Card, ...]


@attrs.frozen
class PropertiesReturned:
    """`player` resigned, and their properties of `colors` went under the pile, in this order."""

    player: int
    colors: tuple[Color, ...]


@attrs.frozen
class CardPlayed:
    """The host played an action card. `play` is pending until everyone has allowed it."""

    play: Play


@attrs.frozen
class NopePlayed:
    """`player` played a Nope. There are now `count` Nopes on the pending card."""

    player: int
    count: int


@attrs.frozen
class Allowed:
    """`player` let the latest card stand."""

    player: int


@attrs.frozen
class CardResolved:
    """Everyone has answered. The effects of `play` follow, unless it is `cancelled`.

    It is cancelled if the number of Nopes is odd, or if its player or its victim has resigned.
    """

    play: Play
    cancelled: bool


@attrs.frozen
class WildLaid:
    """A Wild went from the spent cards to `player`'s set of `color`."""

    player: int
    color: Color


@attrs.frozen
class PropertyStolen:
    """`player` took a property of `color` from `victim`."""

    player: int
    victim: int
    color: Color


@attrs.frozen
class WildStolen:
    """`player` moved a Wild from `victim`'s set of `color` to their own set of `onto`."""

    player: int
    victim: int
    color: Color
    onto: Color


@attrs.frozen
class WildsDiscarded:
    """`player`'s set of `color` lost its last property, and its `count` Wilds were discarded."""

    player: int
    color: Color
    count: int


@attrs.frozen
class SetCompleted:
    """`player`'s set of `color` is complete, and locked."""

    player: int
    color: Color


@attrs.frozen
class SpentCardsDiscarded:
    """The action cards played this round joined the discards."""

    cards: tuple[Card, ...]


@attrs.frozen
class PropertyTurned:
    """A property of `color` is on auction."""

    color: Color


@attrs.frozen
class AuctionSkipped:
    """No property is left. The game ends after `rounds_left` more rounds."""

    rounds_left: int


@attrs.frozen
class BidSealed:
    """`player` bid `cards`, which stay in the hand for now. Other seats get `cards=None`."""

    player: int
    cards: tuple[int, ...] | None


@attrs.frozen
class BidShown:
    """`player` laid `cards` from the hand on the table, and has bid `total` in this auction."""

    player: int
    cards: tuple[int, ...]
    total: int


@attrs.frozen
class BidsTied:
    """`players` have all bid `total`, and bid again."""

    players: tuple[int, ...]
    total: int


@attrs.frozen
class AuctionTied:
    """`players` have all bid `total`, under `Ties.UNDER` or `Ties.AGAIN`.

    Either the auction is held `again`, or the property goes under the pile.
    """

    players: tuple[int, ...]
    total: int
    again: bool


@attrs.frozen
class AuctionWon:
    """`player` won the property of `color` with a bid of `total`."""

    player: int
    color: Color
    total: int


@attrs.frozen
class PropertyPutUnder:
    """Nobody won the property of `color`, so it went under the property pile."""

    color: Color


@attrs.frozen
class BidDiscarded:
    """The `cards` that `player` had shown joined the discards."""

    player: int
    cards: tuple[int, ...]


@attrs.frozen
class BidReturned:
    """`player` took back the `cards` that they had shown (`losers_keep_bids`, `Ties.AGAIN`)."""

    player: int
    cards: tuple[int, ...]


@attrs.frozen
class TradeOffered:
    """`offer` was made, and the game is paused until it is answered or withdrawn."""

    offer: OfferTrade


@attrs.frozen
class PropertyTraded:
    """A property of `color` went from `giver` to `receiver` in a trade."""

    giver: int
    receiver: int
    color: Color


Event: TypeAlias = (
    RoundStarted
    | CardDrawn
    | DiscardsShuffled
    | DrawsMissed
    | HandFull
    | HandRedealt
    | HandDiscarded
    | PropertiesReturned
    | CardPlayed
    | NopePlayed
    | Allowed
    | CardResolved
    | WildLaid
    | PropertyStolen
    | WildStolen
    | WildsDiscarded
    | SetCompleted
    | SpentCardsDiscarded
    | PropertyTurned
    | AuctionSkipped
    | BidSealed
    | BidShown
    | BidsTied
    | AuctionTied
    | AuctionWon
    | PropertyPutUnder
    | BidDiscarded
    | BidReturned
    | TradeOffered
    | PropertyTraded
    | TradeAccepted
    | TradeRejected
    | TradeWithdrawn
    | TradeLapsed
    | Resigned
    | GameEnded
)
"""Any event of this game."""
