"""What each game adds to a screen. A piece is named as in the picture's `data-piece`."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeAlias

import attrs

from monopol_rules.core.menu import Menu
from monopol_rules.text.voice import Voice

Json: TypeAlias = dict[str, Any]


class Need(NamedTuple):
    """Coins that the player lacks, and that selling would raise. `key` changes with their use."""

    key: str
    text: str


@attrs.frozen(kw_only=True)
class GamePieces:
    """Nothing here says what is allowed: that is the menu's job."""

    heading: type
    """The event that starts a new part of the log."""
    taps: Callable[[Any], list[list[str]]]
    """Each way to pick an action on the table: the pieces to tap, in order."""
    good: Callable[[Any, int, Any, Voice], Json]
    """Given a view, an owner and a good: its `label`, its `piece`, and whether it is `counted`."""
    goods_in: Callable[[Any], Mapping[Any, int]]
    """A side of an offer, counted as a `TradeForm` counts it."""
    empty_offer: Callable[[int, int], Any]
    holdings: Callable[[Any, int, Voice], list[str]]
    """A seat's figures, for a sheet that covers the picture."""
    hand: Callable[[Any, Voice], list[Json] | None] = lambda view, say: None
    adds_to_bid: Callable[[Any], bool] = lambda view: False
    warning: Callable[[Any, Any, Voice], str | None] = lambda view, action, say: None
    """What an action gives up for good, if the player should be asked first."""
    need: Callable[[Any, Menu[Any], Voice], Need | None] = lambda view, menu, say: None
