"""What the game can be waiting for."""

from collections.abc import Iterable
from typing import TypeAlias

import attrs

from monopol_rules.core.common import GameOver
from monopol_rules.deck_board.board import Lot


def _seats(seats: Iterable[int]) -> tuple[int, ...]:
    return tuple(seats)


@attrs.frozen
class AwaitingRoll:
    """The player in turn is to roll (D3)."""


@attrs.frozen
class RollingToMove:
    """Waiting for the dice for a move (D3). Seen only with manual chance."""


@attrs.frozen
class RollingOnJoker:
    """Waiting for the dice for a joker (D8). Seen only with manual chance."""


@attrs.frozen
class Buying:
    """The player in turn may buy the free `lot` (D5)."""

    lot: Lot


@attrs.frozen
class Auction:
    """`lot` is on auction (D6). `bidders` are those who have not passed, and the first is asked.

    Until somebody bids, `high` is 0 and `leader` is `None`.
    """

    lot: Lot
    bidders: tuple[int, ...] = attrs.field(converter=_seats)
    high: int = 0
    leader: int | None = None


@attrs.frozen
class ChoosingTopTax:
    """The player in turn chooses among the poorest opponents (D8)."""


@attrs.frozen
class BuyingInsurance:
    """The player in turn may buy fire insurance (D8)."""


@attrs.frozen
class Fire:
    """The player in turn pays the deductible or loses all their houses (D8)."""


@attrs.frozen
class InDebt:
    """The debtor of the first open debt has to sell, trade or go bankrupt (D13)."""


@attrs.frozen
class Building:
    """The last phase of a turn: the player may build, and then ends the turn (D9)."""


Phase: TypeAlias = (
    AwaitingRoll
    | RollingToMove
    | RollingOnJoker
    | Buying
    | Auction
    | ChoosingTopTax
    | BuyingInsurance
    | Fire
    | InDebt
    | Building
    | GameOver
)
"""What the game is waiting for, as in a view's `phase`."""

AWAITING_ROLL = AwaitingRoll()
ROLLING_TO_MOVE = RollingToMove()
BUILDING = Building()
