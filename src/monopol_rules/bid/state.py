"""A game at one moment: a seat's view of it, the whole state, and the draft of the next."""

from typing import TypeAlias

import attrs

from monopol_rules.bid import refusals
from monopol_rules.bid.actions import OfferTrade
from monopol_rules.bid.cards import Card, Cards, Color, PropertySet
from monopol_rules.bid.options import Rules
from monopol_rules.bid.phases import Phase
from monopol_rules.core.drafts import TELL, StateOrDraft
from monopol_rules.core.errors import Violation
from monopol_rules.core.immutable import EngineMade, Growing, Pictured
from monopol_rules.core.outcome import Outcome
from monopol_rules.core.seats import nobody_out, still_in_from


@attrs.frozen(kw_only=True, getstate_setstate=False)
class View(Growing, EngineMade, Pictured):
    """The game as `viewer` sees it. For a spectator, `viewer` is `None` and `hand` is empty.

    `sealed_bid` is the viewer's own bid, or `None`. Its cards are still in `hand`.

    These fields have one value for each seat: `hand_sizes`, `sets`, `shown` (the money laid out in
    a tied auction), `resigned`, `offers_used` and `offers_left` (`None` for no limit).

    `spent` holds the action cards played this round, including pending ones. `under_pile` holds the
    properties that were put under the pile, in the order in which they will come up, and
    `property_pile_size` includes them. `overtime` counts the rounds played without an auction.
    """

    viewer: int | None
    rules: Rules
    players: int
    round: int
    host: int
    phase: Phase
    to_act: tuple[int, ...]
    hand: tuple[Card, ...]
    hand_sizes: tuple[int, ...]
    sets: tuple[tuple[PropertySet, ...], ...]
    draw_pile_size: int
    discards: tuple[Card, ...]
    spent: tuple[Card, ...]
    property_pile_size: int
    under_pile: tuple[Color, ...]
    on_auction: Color | None
    sealed_bid: tuple[int, ...] | None
    shown: tuple[tuple[int, ...], ...]
    overtime: int
    offer: OfferTrade | None
    offers_used: tuple[int, ...]
    offers_left: tuple[int | None, ...]
    outcome: Outcome | None
    resigned: tuple[bool, ...] = attrs.field(default=nobody_out())


@attrs.define(eq=False, repr=False)
class _Fields(StateOrDraft):
    rules: Rules
    players: int
    round: int
    host: int
    phase: Phase
    hands: tuple[Cards, ...]
    sets: tuple[tuple[PropertySet, ...], ...]
    draw_pile: Cards
    discards: Cards
    spent: Cards
    unseen_properties: tuple[Color, ...]
    under_pile: tuple[Color, ...]
    on_auction: Color | None
    sealed: tuple[tuple[int, ...] | None, ...]
    shown: tuple[tuple[int, ...], ...]
    overtime: int
    offer: OfferTrade | None
    offers_used: tuple[int, ...]
    outcome: Outcome | None
    seed: int = attrs.field(repr=False)
    draws: int = attrs.field(repr=False)
    resigned: tuple[bool, ...] = attrs.field(default=nobody_out())


@attrs.frozen
class State(_Fields):
    """A game of Monopol Bid. It holds every secret, so give players a `View` instead.

    Get one from `new_game`, `position` or `apply`. The fields mean the same as in `View`. The piles
    are kept sorted, and a card is picked at random when it is drawn. `draws` counts the random
    draws so far.
    """


@attrs.define(eq=False, repr=False)
class Draft(_Fields):
    """A mutable copy of a `State`, which becomes the next state while an action is carried out."""

    tell = TELL


Table: TypeAlias = State | Draft | View
"""A state, a view or a draft, for rules that read only what the acting seat may know."""


def hand_of(table: Table, player: int) -> Cards:
    """The player's hand. If `table` is a view, `player` must be its viewer."""
    return table.hand if type(table) is View else table.hands[player]  # type: ignore[union-attr]


def in_game(table: Table) -> tuple[int, ...]:
    return still_in_from(table.resigned, 0)


def check_in_game(table: Table, player: int) -> Violation | None:
    return refusals.RESIGNED("B15", seat=player) if table.resigned[player] else None
