"""What the game can be waiting for. A phase is public, so it holds no secret."""

from typing import TypeAlias

import attrs

from monopol_rules.bid.actions import Play
from monopol_rules.core.common import GameOver
from monopol_rules.core.immutable import Immutable


@attrs.frozen
class Dealing:
    """Waiting for the opening deal: one card to each seat in `due`, in order (B2).

    Seen only with manual chance.
    """

    due: tuple[int, ...]


@attrs.frozen
class Redealing(Dealing):
    """The deal goes on, with the new starting hands of `redeal_without_money` (B2)."""


@attrs.frozen
class Drawing:
    """Waiting for a card for each seat in `due`, in order (B3, B7). Only with manual chance."""

    due: tuple[int, ...]


@attrs.frozen
class HostTurn:
    """The host may play action cards, and then starts the auction (B4)."""


@attrs.frozen
class NopeWindow(Immutable):
    """Waiting for the seats in `waiting` to allow or nope the pending `play` (B10).

    `nopes` lists the seats that have played a Nope on it so far.
    """

    play: Play
    nopes: tuple[int, ...]
    waiting: tuple[int, ...]

    @property
    def cancelled(self) -> bool:
        """Whether `play` will be cancelled if nobody plays another Nope."""
        return len(self.nopes) % 2 == 1


@attrs.frozen
class TurningProperty:
    """Waiting for the top property to be turned up (B5). Seen only with manual chance."""


@attrs.frozen
class Bidding:
    """A sealed auction among `bidders` (B5, B6).

    The seats in `waiting` have not bid yet. `ties` is the number of ties so far.
    """

    bidders: tuple[int, ...]
    waiting: tuple[int, ...]
    ties: int = 0


CardsDue: TypeAlias = Dealing | Redealing | Drawing
Phase: TypeAlias = CardsDue | HostTurn | NopeWindow | TurningProperty | Bidding | GameOver
"""What the game is waiting for, as in a view's `phase`."""

HOST_TURN = HostTurn()
TURNING_PROPERTY = TurningProperty()
