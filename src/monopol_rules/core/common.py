"""The actions, events and the one phase that are the same in every game."""

import attrs

from monopol_rules.core.outcome import Outcome
from monopol_rules.core.seats import TABLE
from monopol_rules.core.values import action_seat


@attrs.frozen
class PlayerAction:
    """Something that a player does."""

    player: int = attrs.field(converter=action_seat)


@attrs.frozen
class TableAction:
    """An action of the seat `TABLE`: a roll of the dice, a dealt card, or calling time."""

    player: int = attrs.field(default=TABLE, init=False, repr=False)


@attrs.frozen
class Offer(PlayerAction):
    """The base of each game's `OfferTrade`. The game adds `give` and `take`."""

    to: int = attrs.field(converter=action_seat)


@attrs.frozen
class Counter(PlayerAction):
    """The base of each game's `CounterOffer`. The game adds `give` and `take`."""


@attrs.frozen
class AcceptTrade(PlayerAction):
    """Accept the offer that was made to you."""


@attrs.frozen
class RejectTrade(PlayerAction):
    """Turn down the offer that was made to you."""


@attrs.frozen
class WithdrawTrade(PlayerAction):
    """Take back your own offer before it is answered."""


@attrs.frozen
class Resign(PlayerAction):
    """Give up, and leave the game for good. Accepted at any moment (D16, B15)."""


@attrs.frozen
class CallTime(TableAction):
    """End the game now, and score it as it stands. Accepted at any moment."""


@attrs.frozen
class TradeAccepted:
    """`player` accepted `offerer`'s offer. Separate events follow for what changes hands."""

    player: int
    offerer: int


@attrs.frozen
class TradeRejected:
    """`player` turned down `offerer`'s offer."""

    player: int
    offerer: int


@attrs.frozen
class TradeWithdrawn:
    """`player` took back the offer made to `to`."""

    player: int
    to: int


@attrs.frozen
class TradeLapsed:
    """`player`'s offer to `to` was cancelled because somebody resigned."""

    player: int
    to: int


@attrs.frozen
class Resigned:
    """`player` gave up. Separate events follow for what happens to their possessions."""

    player: int


@attrs.frozen
class GameEnded:
    """The game is over. Always the last event."""

    outcome: Outcome


@attrs.frozen
class GameOver:
    """The phase of a finished game."""
