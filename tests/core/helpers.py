"""Playing scripted moves in either game."""

import re

import pytest

from monopol_rules import IllegalAction, engine_for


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
