"""Short ways to set up deck-board positions. Unless a test says otherwise, seat 0 is in turn."""

from monopol_rules import AcceptTrade
from monopol_rules.deck_board import (
    Building,
    Bundle,
    Buying,
    DeclineLot,
    Dice,
    Lot,
    OfferTrade,
    Roll,
    Rules,
    position,
)
from tests.core.helpers import after, play

# S7 is the seven of spades, H1 the ace of hearts.
S1, H1, S2, H2, S3, H3, S4, H4, S5, H5 = map(Lot, range(1, 11))
S6, H6, S7, H7, S8, H8, S9, H9, S10, H10 = map(Lot, range(12, 22))
BANK = None


def table(players=3, *, rules=None, built=None, owners=None, **facts):
    """A manual game. `built` maps a rank to `(owner, houses on each lot)`."""
    owners, houses = dict(owners or {}), {}
    for rank, (owner, each) in (built or {}).items():
        for lot in Lot.pair(rank):
            owners[lot], houses[lot] = owner, each
    rules = Rules(manual_chance=True, **(rules or {}))
    return position(players, rules=rules, owners=owners, houses=houses, seed=0, **facts)


def roll(state, first, second):
    return play(state, Roll(state.turn), Dice(first, second))


def land(square, players=3, *, turn=0, **facts):
    """Moves three squares onto `square`. The events leave out the dice and the move."""
    state = table(players, positions={turn: (square - 3) % 22}, turn=turn, **facts)
    state, events = roll(state, 1, 2)
    return state, events[2:]


def joker(total, players=3, **facts):
    """Rolls `total` on the small joker. The events leave out that roll."""
    state, _ = land(11, players, **facts)
    state, events = play(state, Dice(total // 2, total - total // 2))
    return state, events[1:]


def auction(players=3, *, turn=0, **facts):
    """The seven of spades has just been declined."""
    return after(
        table(players, phase=Buying(S7), positions={turn: S7}, turn=turn, **facts), DeclineLot(turn)
    )


def offer(player, to, give=None, take=None):
    return OfferTrade(player, to, give=Bundle(**give or {}), take=Bundle(**take or {}))


def gift(player, to, coins=1):
    return offer(player, to, {"coins": coins})


def trade(state, proposal):
    return play(state, proposal, AcceptTrade(proposal.to))


def every_question():
    """A state for each phase that asks a player. Seat 2 has the ace of spades and insurance."""
    facts = {"owners": {S1: 2}, "insurance": [1, 0, 1]}
    return [
        table(**facts),
        land(S7, **facts)[0],
        auction(**facts),
        joker(5, **facts)[0],
        joker(11, **facts)[0],
        joker(12, built={3: (0, 1)}, **facts)[0],
        land(S7, coins={0: 0}, built={7: (1, 0)}, **facts)[0],
        table(phase=Building(), **facts),
    ]


def phase_name(state):
    return type(state.phase).__name__
