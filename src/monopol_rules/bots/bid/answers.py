"""Rules of thumb for each question that Monopol Bid asks."""

from collections.abc import Sequence
from random import Random
from typing import Final

from monopol_rules import bid as game
from monopol_rules.bid import Action, Card, View
from monopol_rules.bots.bid import bidding, trades
from monopol_rules.bots.bid.values import WON, Appraiser

_WORTH_A_STEAL: Final = 0.5
_WORTH_A_NOPE: Final = 0.9


def choose(view: View, actions: Sequence[Action], rng: Random) -> Action:
    seat, phase = view.viewer, view.phase
    assert seat is not None
    if view.offer is not None:
        return (game.AcceptTrade if trades.accepts(view, view.offer) else game.RejectTrade)(seat)
    if isinstance(phase, game.Bidding):
        return bidding.sensible_bid(view, rng)
    if isinstance(phase, game.NopeWindow):
        return (game.PlayNope if _worth_a_nope(view, phase) else game.Allow)(seat)
    return _host(view, seat, actions)


def sale(view: View) -> None:
    """Nothing is sold in this game."""


def might_sell(state: game.State) -> bool:
    return False


def _host(view: View, seat: int, actions: Sequence[Action]) -> Action:
    """Draw first, then steal what is worth it, then lay the Wilds that complete a set."""
    if Card.DRAW_TWO in view.hand:
        return game.PlayDrawTwo(seat)
    appraiser, wilds = Appraiser(view), view.hand.count(Card.WILD)
    last_turn = _is_last_turn(view)
    least = 0 if last_turn else _WORTH_A_STEAL / max(view.hand.count(Card.STEAL), 1)
    best: Action = game.StartAuction(seat)
    best_value = 0.0
    for action in actions:
        if isinstance(action, game.StealProperty | game.StealWild):
            gain, loss = appraiser.effects(action, wilds)
            value = gain + loss * appraiser.threat(action.victim)
            if value < least:
                continue
        elif isinstance(action, game.PlayWild):
            # A Wild in an incomplete set can be stolen; in the hand it is safe.
            if _lacking(appraiser, action.color) > wilds:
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
    rules = view.rules
    if rules.round_limit is not None and view.round + view.players > rules.round_limit:
        return True
    rounds_left = view.property_pile_size + rules.overtime_laps * view.players - view.overtime
    return rounds_left <= view.players


def _worth_a_nope(view: View, window: game.NopeWindow) -> bool:
    """Keep a Nope for what matters; with several in hand, less has to be at stake."""
    appraiser, play = Appraiser(view), window.play
    gain, loss = appraiser.effects(play)
    victim = getattr(play, "victim", None)
    if play.player == appraiser.seat:
        value = gain + (0 if victim is None else loss * appraiser.threat(victim))
    elif gain > WON / 3:
        value = -gain
    else:
        value = -gain * appraiser.threat(play.player) - (loss if victim == appraiser.seat else 0)
    at_stake = value if len(window.nopes) % 2 else -value
    return at_stake > _WORTH_A_NOPE / view.hand.count(Card.NOPE)
