"""What a seat may know."""

import attrs

from monopol_rules.bid.actions import OfferTrade
from monopol_rules.bid.cards import Card, Color, PropertySet
from monopol_rules.bid.options import Rules
from monopol_rules.bid.phases import Phase
from monopol_rules.core.immutable import EngineMade, Growing
from monopol_rules.core.outcome import Outcome
from monopol_rules.core.seats import nobody_out


@attrs.frozen(kw_only=True, getstate_setstate=False)
class View(Growing, EngineMade):
    """The table as `viewer` sees it; a spectator is `None`, and has an empty `hand`.

    `sealed_bid` is the viewer's own, or `None`; its cards are still in `hand`. By seat:
    `hand_sizes`, `sets`, `shown` (the money laid out in a tied auction), `resigned`, `offers_used`
    and `offers_left` (`None` for no limit). `spent` are the action cards played this round,
    pending ones included. `under_pile` are the properties that went under the pile, next to come
    up first, and `property_pile_size` counts them too. `overtime` counts the rounds played
    without an auction.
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
