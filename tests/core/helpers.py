"""Playing scripted moves in either game."""

import random
import re

import pytest

from monopol_rules import IllegalAction, bid, deck_board, engine_for

ENGINES = (bid, deck_board)
OPENING = {"bid": bid.StartAuction, "deck_board": deck_board.Roll}
"""An action that the first player can always open with."""

each_engine = pytest.mark.parametrize("engine", ENGINES, ids=lambda engine: engine.name)


def other(engine):
    return deck_board if engine is bid else bid


def random_game(engine, players, seed, **rules):
    """Each state of a randomly played game, with the action and the events that led to it."""
    chooser = random.Random(seed)
    state, events = engine.start_game(players, seed=seed, rules=engine.Rules(**rules))
    yield state, None, events
    while seats := engine.to_act(state):
        action = chooser.choice(engine.legal_actions(state, chooser.choice(seats)))
        state, events = engine.step(state, action)
        yield state, action, events


def play(state, *actions):
    """The state after all the actions, and the events of the last. Every state is validated."""
    engine, events = engine_for(state), ()
    for action in actions:
        state, events = engine.step(state, action)
        engine.validate(state)
    return state, list(events)


def after(state, *actions):
    return play(state, *actions)[0]


def refused(state, action, code, clause, /, **params):
    """Asserts that `check` and `apply` both refuse the action, for exactly this reason."""
    engine = engine_for(state)
    violation = engine.check(state, action)
    assert violation is not None, f"{action} was accepted"
    assert (violation.code, violation.clause, dict(violation.params)) == (code, clause, params)
    with pytest.raises(IllegalAction) as caught:
        engine.apply(state, action)
    assert caught.value.violation == violation


def answers(state):
    """The legal actions of the one seat that is asked."""
    engine = engine_for(state)
    (seat,) = engine.to_act(state)
    return list(engine.legal_actions(state, seat))


def seen(state, seat=None):
    return engine_for(state).view(state, seat)


def waiting(state):
    return engine_for(state).to_act(state)


def raises(error, text):
    """Expects an error whose message holds `text` literally."""
    return pytest.raises(error, match=re.escape(text))
