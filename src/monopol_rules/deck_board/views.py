"""What a seat may know: everything but the dice to come (D2)."""

import attrs

from monopol_rules.core.drafts import quick_constructor
from monopol_rules.core.immutable import Immutable
from monopol_rules.core.offers import offers_left
from monopol_rules.core.outcome import Outcome
from monopol_rules.deck_board.actions import OfferTrade
from monopol_rules.deck_board.events import Debt, Event
from monopol_rules.deck_board.holdings import fortunes
from monopol_rules.deck_board.options import Rules
from monopol_rules.deck_board.phases import Phase
from monopol_rules.deck_board.state import State


@attrs.frozen(kw_only=True)
class View(Immutable):
    """The table as `viewer` sees it; a spectator is `None`.

    By seat: `coins`, `positions`, `insurance`, `bankrupt`, `fortunes`, `offers_used` and
    `offers_left` (`None` for no limit). By square: `owners` (`None` for the bank) and `houses`.
    `dice` is the latest roll, and `debts` is the queue of open debts.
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


_new_view = quick_constructor(View)


def view_of(state: State, viewer: int | None, to_act: tuple[int, ...]) -> View:
    return _new_view(
        viewer=viewer,
        rules=state.rules,
        players=state.players,
        first=state.first,
        round=state.round,
        turn=state.turn,
        phase=state.phase,
        to_act=to_act,
        dice=state.dice,
        coins=state.coins,
        positions=state.positions,
        insurance=state.insurance,
        bankrupt=state.bankrupt,
        fortunes=fortunes(state),
        owners=state.owners,
        houses=state.houses,
        debts=state.debts,
        offer=state.offer,
        offers_used=state.offers_used,
        offers_left=offers_left(state),
        outcome=state.outcome,
    )


def redact(event: Event, viewer: int | None) -> Event:
    return event


def imagine(view: View, seed: int) -> State:
    rules = view.rules
    return State(
        rules=attrs.evolve(rules, manual_chance=False) if rules.manual_chance else rules,
        players=view.players,
        first=view.first,
        round=view.round,
        turn=view.turn,
        phase=view.phase,
        dice=view.dice,
        coins=view.coins,
        positions=view.positions,
        insurance=view.insurance,
        bankrupt=view.bankrupt,
        owners=view.owners,
        houses=view.houses,
        debts=view.debts,
        offer=view.offer,
        offers_used=view.offers_used,
        outcome=view.outcome,
        seed=seed,
        draws=0,
    )
