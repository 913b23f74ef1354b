"""Rules of thumb for each question in Monopol Bid, and the moves that are worth a search."""

from collections.abc import Sequence
from random import Random
from typing import Final

import attrs

from monopol_rules import bid as game
from monopol_rules.bid import Action, Card, View
from monopol_rules.bid.dealing import hand_is_full
from monopol_rules.bid.rounds import overtime_left
from monopol_rules.bots.bid import bidding, trading
from monopol_rules.bots.bid.values import DECISIVE, Appraiser

_WORTH_A_STEAL: Final = 0.5
_SPITE: Final = 0.6  # How much a victim's loss counts beside the thief's gain.
_WORTH_DEFENDING: Final = 0.5
_WORTH_STOPPING_IN_A_DUEL: Final = 0.9
_WORTH_STOPPING: Final = 3.5  # With more players, the others benefit from one's Nope for free.
_AMOUNTS: Final = (0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 11, 13, 16, 20, 25)
_MOST_PLAYS: Final = 24


def choose(view: View, actions: Sequence[Action], rng: Random) -> Action:
    seat, phase = view.viewer, view.phase
    assert seat is not None
    if isinstance(phase, game.Bidding):
        return bidding.sensible_bid(view, rng)
    if isinstance(phase, game.NopeWindow):
        return (game.PlayNope if _worth_a_nope(view, phase) else game.Allow)(seat)
    return _host(view, seat, actions)


def sale(view: View) -> None:
    """Nothing is sold in this game."""


def might_sell(table: game.State | View) -> bool:
    return False


def _host(view: View, seat: int, actions: Sequence[Action]) -> Action:
    """Draw first, then steal what is worth it, then lay the Wilds that complete a set."""
    if Card.DRAW_TWO in view.hand:
        return game.PlayDrawTwo(seat)
    appraiser, wilds = Appraiser(view), view.hand.count(Card.WILD)
    # A full hand cannot draw, and a card that is left after the last turn is worth nothing.
    use_up = _is_last_turn(view) or hand_is_full(view, seat)
    least = 0 if use_up else _WORTH_A_STEAL / max(view.hand.count(Card.STEAL), 1)
    best: Action = game.StartAuction(seat)
    best_value = 0.0
    for action in actions:
        if isinstance(action, game.StealProperty | game.StealWild):
            gain, loss = appraiser.effects(action)
            value = gain + _SPITE * loss * appraiser.threat(action.victim)
            if value < least:
                continue
        elif isinstance(action, game.PlayWild):
            # A Wild in an incomplete set can be stolen; in the hand it is safe.
            if _lacking(appraiser, action.color) > wilds and not hand_is_full(view, seat):
                continue
            value = appraiser.effects(action)[0]
        else:
            continue
        if value > best_value:
            best, best_value = action, value
    return best


def _lacking(appraiser: Appraiser, color: game.Color) -> int:
    started = appraiser.tableaus[appraiser.seat].started
    held = sum([real + wild for own, real, wild in started if own == color])
    return appraiser.goal.sizes[color] - held


def _is_last_turn(view: View) -> bool:
    """Whether the game will be over before the viewer hosts again."""
    rounds_left, limit = view.property_pile_size + overtime_left(view), view.rules.round_limit
    if limit is not None:
        rounds_left = min(rounds_left, limit - view.round + 1)
    return rounds_left <= view.resigned.count(False)


def _worth_a_nope(view: View, window: game.NopeWindow) -> bool:
    """Save a Nope for an important card. The more Nopes in hand, the lower the bar."""
    appraiser, play = Appraiser(view), window.play
    gain, loss = appraiser.effects(play)
    victim = getattr(play, "victim", None)
    if play.player == appraiser.seat:
        value = gain + (0 if victim is None else loss * appraiser.threat(victim))
    elif gain > DECISIVE:
        value = -gain
    else:
        value = -gain * appraiser.threat(play.player) - (loss if victim == appraiser.seat else 0)
    at_stake = value if window.cancelled else -value
    nopes = view.hand.count(Card.NOPE)
    if hand_is_full(view, appraiser.seat) and 2 * nopes > len(view.hand):
        return at_stake > 0
    if play.player == appraiser.seat:
        return at_stake * nopes > _WORTH_DEFENDING
    duel = view.resigned.count(False) == 2
    return at_stake * nopes > (_WORTH_STOPPING_IN_A_DUEL if duel else _WORTH_STOPPING)


def candidate_answers(view: View, actions: Sequence[Action]) -> Sequence[Action]:
    seat = view.viewer
    assert seat is not None
    if isinstance(view.phase, game.Bidding):
        cards = bidding.purse(view.hand)
        return [bidding.bid_of(seat, cards, amount) for amount in (*_AMOUNTS, sum(cards))]
    return [actions[-1], *actions[:_MOST_PLAYS]]


def candidate_proposals(view: View, partners: Sequence[int]) -> Sequence[Action]:
    return trading.offers(view, partners) if partners else ()


def unsealed(view: View) -> View:
    """`sample_state` fills in sealed bids at random, and most random bids make no sense."""
    phase = view.phase
    if not isinstance(phase, game.Bidding):
        return view
    return attrs.evolve(view, phase=attrs.evolve(phase, waiting=phase.bidders), sealed_bid=None)
