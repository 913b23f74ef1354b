"""Making a view from a state by leaving out the secrets, and sampling a state from a view."""

from collections.abc import Iterable

import attrs

from monopol_rules.bid.bids import Bids
from monopol_rules.bid.cards import WILD, Color, removed
from monopol_rules.bid.events import BidSealed, CardDrawn, Event
from monopol_rules.bid.options import all_of
from monopol_rules.bid.phases import Bidding, Phase
from monopol_rules.bid.state import State, View
from monopol_rules.core.chance import draw_below, take_at_random
from monopol_rules.core.drafts import unfrozen
from monopol_rules.core.invariants import require
from monopol_rules.core.offers import offers_left

_UnfrozenView = unfrozen(View)


def view_of(state: State, viewer: int | None, to_act: tuple[int, ...]) -> View:
    view = _UnfrozenView()
    view.viewer = viewer
    view.rules = state.rules
    view.players = state.players
    view.round = state.round
    view.host = state.host
    view.phase = state.phase
    view.to_act = to_act
    view.hand = () if viewer is None else state.hands[viewer]
    view.hand_sizes = tuple(map(len, state.hands))
    view.sets = state.sets
    view.draw_pile_size = len(state.draw_pile)
    view.discards = state.discards
    view.spent = state.spent
    view.property_pile_size = len(state.unseen_properties) + len(state.under_pile)
    view.under_pile = state.under_pile
    view.on_auction = state.on_auction
    view.sealed_bid = None if viewer is None else state.sealed[viewer]
    view.shown = state.shown
    view.overtime = state.overtime
    view.offer = state.offer
    view.offers_used = state.offers_used
    view.offers_left = offers_left(state)
    view.outcome = state.outcome
    view.resigned = state.resigned
    view._game = "bid"
    view.__class__ = View
    return view  # type: ignore[no-any-return]


def redact(event: Event, viewer: int | None) -> Event:
    if isinstance(event, CardDrawn | BidSealed) and event.player != viewer:
        return type(event)(event.player, None)
    return event


def face_up_cards(table: View | State) -> list[int]:
    """The cards of the draw deck that everyone can see."""
    cards: list[int] = [*table.discards, *table.spent]
    for seat in range(table.players):
        cards += table.shown[seat]
        cards += [WILD] * sum([group.wilds for group in table.sets[seat]])
    return cards


def seen_properties(table: View | State) -> list[Color]:
    seen = list(table.under_pile)
    if table.on_auction is not None:
        seen.append(table.on_auction)
    for sets in table.sets:
        for group in sets:
            seen += [group.color] * group.properties
    return seen


def sample(view: View, seed: int) -> State:
    """Deal the unseen cards at random, and give each unseen sealed bid any value it could have."""
    rules, draws = view.rules, 0
    unseen = list(removed(all_of(rules.deck), [*face_up_cards(view), *view.hand]))
    hands = []
    for seat, size in enumerate(view.hand_sizes):
        if seat == view.viewer:
            hands.append(view.hand)
        else:
            hands.append(tuple(sorted(take_at_random(unseen, size, seed, draws))))
            draws += size

    require(sum(map(len, hands)) == sum(view.hand_sizes), "hand_sizes does not fit the rest")

    sealed: list[tuple[int, ...] | None] = [None] * view.players
    for seat in _have_sealed(view.phase):
        bids = Bids(seat, hands[seat])
        sealed[seat] = bids[draw_below(bids.size, seed, draws)].cards
        draws += 1
    if view.viewer is not None:
        sealed[view.viewer] = view.sealed_bid

    return State(
        rules=attrs.evolve(rules, manual_chance=False) if rules.manual_chance else rules,
        players=view.players,
        round=view.round,
        host=view.host,
        phase=view.phase,
        hands=tuple(hands),
        sets=view.sets,
        draw_pile=tuple(unseen),
        discards=view.discards,
        spent=view.spent,
        unseen_properties=removed(all_of(rules.set_sizes), seen_properties(view)),
        under_pile=view.under_pile,
        on_auction=view.on_auction,
        sealed=tuple(sealed),
        shown=view.shown,
        overtime=view.overtime,
        offer=view.offer,
        offers_used=view.offers_used,
        outcome=view.outcome,
        resigned=view.resigned,
        seed=seed,
        draws=draws,
    )


def _have_sealed(phase: Phase) -> Iterable[int]:
    if not isinstance(phase, Bidding):
        return ()
    return [seat for seat in phase.bidders if seat not in phase.waiting]
