"""What the game can be waiting for. A phase is public, so it holds no secret."""

from typing import TypeAlias

import attrs

from monopol_rules.bid.actions import Play
from monopol_rules.core.common import GameOver
from monopol_rules.core.immutable import Immutable


@attrs.frozen
class Dealing:
    """The table owes the opening deal: a card to each seat in `due`, in order (B2).

    Seen only with manual chance.
    """

    due: tuple[int, ...]


@attrs.frozen
class Redealing(Dealing):
    """The deal goes on, with the new starting hands of `redeal_without_money` (B2)."""


@attrs.frozen
class Drawing:
    """The table owes a card to each seat in `due`, in order (B3, B7). Only with manual chance."""

    due: tuple[int, ...]


@attrs.frozen
class HostTurn:
    """The host may play action cards, and then starts the auction (B4)."""


@attrs.frozen
class NopeWindow(Immutable):
    """`play` is pending, under a Nope from each seat in `nopes`, and `waiting` may answer (B10)."""

    play: Play
    nopes: tuple[int, ...]
    waiting: tuple[int, ...]

    @property
    def cancelled(self) -> bool:
        """Whether the Nopes cancel `play`, if all allow the latest card."""
        return len(self.nopes) % 2 == 1


@attrs.frozen
class TurningProperty:
    """The table owes the top property (B5). Seen only with manual chance."""


@attrs.frozen
class Bidding:
    """`bidders` bid in secret, and `waiting` have yet to. `ties` counts ties so far (B5, B6)."""

    bidders: tuple[int, ...]
    waiting: tuple[int, ...]
    ties: int = 0


CardsDue: TypeAlias = Dealing | Redealing | Drawing
Phase: TypeAlias = CardsDue | HostTurn | NopeWindow | TurningProperty | Bidding | GameOver

HOST_TURN = HostTurn()
TURNING_PROPERTY = TurningProperty()
