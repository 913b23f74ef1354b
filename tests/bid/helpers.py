"""Short ways to set up Bid positions. Unless a test says otherwise, seat 0 is host."""

from monopol_rules import AcceptTrade, bid
from monopol_rules.bid import (
    Allow,
    Card,
    Color,
    NopeWindow,
    OfferTrade,
    PlaceBid,
    PlayDrawTwo,
    Rules,
    StartAuction,
    position,
)
from tests.core.helpers import after, play, seen, waiting

STEAL, DRAW_TWO, WILD, NOPE = Card.STEAL, Card.DRAW_TWO, Card.WILD, Card.NOPE
BROWN, LIGHT_BLUE, PINK, ORANGE, RED, YELLOW, GREEN, DARK_BLUE, RAILROAD, UTILITY = Color

DECK = dict.fromkeys(map(Card, range(1, 6)), 10) | dict.fromkeys((STEAL, DRAW_TWO, WILD, NOPE), 8)
SET_SIZES = {
    BROWN: 2, LIGHT_BLUE: 3, PINK: 3, ORANGE: 3, RED: 3,
    YELLOW: 3, GREEN: 3, DARK_BLUE: 2, RAILROAD: 4, UTILITY: 2,
}  # fmt: skip
TWO_SETS = {BROWN: 2, UTILITY: 2}


def table(players=3, *, rules=None, **facts):
    """A manual game, in the host's turn."""
    return position(players, rules=Rules(manual_chance=True, **(rules or {})), seed=0, **facts)


def auction(players=3, **facts):
    """A red property has just been turned up."""
    return table(players, on_auction=RED, **facts)


def bids(state, *cards):
    """Each seat that is asked, in order, bids. The events leave out the last sealing."""
    seats = zip(waiting(state), cards, strict=True)
    state, events = play(state, *[PlaceBid(seat, own) for seat, own in seats])
    return state, events[1:]


def allow_all(state):
    """Everyone allows the latest card. The events leave out the last `Allowed`."""
    assert isinstance(state.phase, NopeWindow)
    state, events = play(state, *map(Allow, waiting(state)))
    return state, events[1:]


def resolve(state, card):
    """Plays a card that nobody nopes. The events are only what the card does."""
    state, events = allow_all(after(state, card))
    return state, events[1:]


def offer(player, to, give, take):
    return OfferTrade(player, to, give=give, take=take)


def trade(state, proposal):
    """The events leave out the acceptance."""
    state, events = play(state, proposal, AcceptTrade(proposal.to))
    return state, events[1:]


def deal_out(state):
    """The table deals all that it owes."""
    while outcomes := bid.chance_outcomes(state):
        state = after(state, outcomes[0][0])
    return state


def sets(state, seat):
    """A seat's sets, each as `(color, properties, wilds, complete)`."""
    return sorted((s.color, s.properties, s.wilds, s.complete) for s in seen(state).sets[seat])


def hand(state, seat):
    return list(seen(state, seat).hand)


def every_phase():
    """A state in each phase after the deal, by name. Seat 1 has a pink and seat 2 a green."""
    facts = {"hands": [[DRAW_TWO, 1], [NOPE, 2], [3]], "sets": {1: [PINK], 2: [GREEN]}}
    turn = table(**facts)
    return {
        "HostTurn": turn,
        "NopeWindow": after(turn, PlayDrawTwo(0)),
        "Drawing": resolve(turn, PlayDrawTwo(0))[0],
        "TurningProperty": after(turn, StartAuction(0)),
        "Bidding": after(auction(**facts), PlaceBid(1, [2])),
    }
