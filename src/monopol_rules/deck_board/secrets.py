"""Making a view from a state by leaving out the seed, and sampling a state from a view."""

import attrs

from monopol_rules.core.drafts import unfrozen
from monopol_rules.core.offers import offers_left
from monopol_rules.deck_board.events import Event
from monopol_rules.deck_board.holdings import fortunes
from monopol_rules.deck_board.state import State, View

_UnfrozenView = unfrozen(View)


def view_of(state: State, viewer: int | None, to_act: tuple[int, ...]) -> View:
    view = _UnfrozenView()
    view.viewer = viewer
    view.rules = state.rules
    view.players = state.players
    view.first = state.first
    view.round = state.round
    view.turn = state.turn
    view.phase = state.phase
    view.to_act = to_act
    view.dice = state.dice
    view.coins = state.coins
    view.positions = state.positions
    view.insurance = state.insurance
    view.bankrupt = state.bankrupt
    view.fortunes = fortunes(state)
    view.owners = state.owners
    view.houses = state.houses
    view.debts = state.debts
    view.offer = state.offer
    view.offers_used = state.offers_used
    view.offers_left = offers_left(state)
    view.outcome = state.outcome
    view.resigned = state.resigned
    view._game = "deck_board"
    view.__class__ = View
    return view  # type: ignore[no-any-return]


def redact(event: Event, viewer: int | None) -> Event:
    return event


def sample(view: View, seed: int) -> State:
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
        resigned=view.resigned,
        seed=seed,
        draws=0,
    )
