"""A game at one moment: a seat's view of it, the whole state, and the draft of the next."""

from typing import TypeAlias

import attrs

from monopol_rules.core.drafts import TELL, StateOrDraft
from monopol_rules.core.immutable import EngineMade, Growing, Pictured
from monopol_rules.core.outcome import Outcome
from monopol_rules.core.seats import nobody_out
from monopol_rules.deck_board.actions import OfferTrade
from monopol_rules.deck_board.events import Debt
from monopol_rules.deck_board.options import Rules
from monopol_rules.deck_board.phases import Phase


@attrs.frozen(kw_only=True, getstate_setstate=False)
class View(Growing, EngineMade, Pictured):
    """The game as `viewer` sees it. For a spectator, `viewer` is `None`.

    These fields have one value for each seat: `coins`, `positions`, `insurance`, `bankrupt`,
    `resigned`, `fortunes`, `offers_used` and `offers_left` (`None` for no limit). A seat that has
    resigned also counts as bankrupt.

    `owners` (`None` for the bank) and `houses` have one value for each square. `dice` is the latest
    roll, and `debts` is the queue of unpaid debts.
    """

    viewer: int | None
    rules: Rules
    players: int
    first: int
    round: int
    turn: int
    phase: Phase
    to_act: tuple[int, ...]
    dice: tuple[int, int] | None
    coins: tuple[int, ...]
    positions: tuple[int, ...]
    insurance: tuple[int, ...]
    bankrupt: tuple[bool, ...]
    fortunes: tuple[int, ...]
    owners: tuple[int | None, ...]
    houses: tuple[int, ...]
    debts: tuple[Debt, ...]
    offer: OfferTrade | None
    offers_used: tuple[int, ...]
    offers_left: tuple[int | None, ...]
    outcome: Outcome | None
    resigned: tuple[bool, ...] = attrs.field(default=nobody_out())


@attrs.define(eq=False, repr=False)
class _Fields(StateOrDraft):
    rules: Rules
    players: int
    first: int
    round: int
    turn: int
    phase: Phase
    dice: tuple[int, int] | None
    coins: tuple[int, ...]
    positions: tuple[int, ...]
    insurance: tuple[int, ...]
    bankrupt: tuple[bool, ...]
    owners: tuple[int | None, ...]
    houses: tuple[int, ...]
    debts: tuple[Debt, ...]
    offer: OfferTrade | None
    offers_used: tuple[int, ...]
    outcome: Outcome | None
    seed: int = attrs.field(repr=False)
    draws: int = attrs.field(repr=False)
    resigned: tuple[bool, ...] = attrs.field(default=nobody_out())


@attrs.frozen
class State(_Fields):
    """A game of deck-board Monopol. It holds the seed, so give players a `View` instead.

    Get one from `new_game`, `position` or `apply`. The fields mean what they do in `View`;
    `draws` counts the rolls made.
    """


@attrs.define(eq=False, repr=False)
class Draft(_Fields):
    """A mutable copy of a `State`, which becomes the next state while an action is carried out."""

    tell = TELL


Table: TypeAlias = State | Draft | View
"""A state, a view or a draft, for rules that read only what the acting seat may know."""
