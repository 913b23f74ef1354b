import random
from enum import Enum
from functools import cache

import attrs
import pytest

from monopol_rules import TABLE, IllegalAction, Match, bid, deck_board
from tests.conformance.steps import toured_steps

ENGINES = pytest.mark.parametrize("engine", [bid, deck_board], ids=lambda engine: engine.name)


def play_on(match, moves, seed=0):
    """Random moves with prompts and keys, as a networked host would submit them."""
    chooser = random.Random(seed)
    for _ in range(moves):
        waiting = match.engine.to_act(match.state)
        if not waiting:
            break
        seat = chooser.choice(waiting)
        action = chooser.choice(match.engine.legal_actions(match.state, seat))
        match.submit(seat, action, prompt=match.prompt(seat), key=f"{chooser.getrandbits(48):x}")
    return match


def mid_game(engine, moves=30):
    return play_on(Match(engine, 3, seed=2**127 + 1, names=["Åse", "Bjørn", "Kari"]), moves)


def refusal(match, seat, action, **options):
    """The code with which `submit` refuses, having changed nothing."""
    before = match.state, match.events(None), match.prompt(seat)
    with pytest.raises(IllegalAction) as caught:
        match.submit(seat, action, **options)
    assert (match.state, match.events(None), match.prompt(seat)) == before
    return caught.value.violation.code


def with_parts(value):
    if (isinstance(value, Enum) and value is not TABLE) or attrs.has(type(value)):
        yield value
    if attrs.has(type(value)):
        value = tuple(attrs.asdict(value, recurse=False).values())
    if isinstance(value, tuple | dict):
        for part in value:
            yield from with_parts(part)


def eventful_match(engine):
    """It has keys, an undo, an amendment, a resignation and house rules."""
    match = Match(
        engine, 3, seed=5, rules=engine.Rules(max_offers=None), names=["Åse", "Bo", "Cato"]
    )
    play_on(match, 12).undo()
    match.amend(engine.new_game(3, seed=6), note="Om igjen")
    match.submit(2, engine.Resign(2))
    match.notes["bord"] = "stua"
    return play_on(match, 6, seed=1)


@cache
def specimens(engine):
    """Values of every type: one for each mix of types among its fields."""
    match = eventful_match(engine)
    found = [*match.history(), *match.events(0), engine.check(match.state, engine.Resign(TABLE))]
    if engine is deck_board:
        found += deck_board.joker_table(deck_board.Rules()).values()
    found += engine.placings(match.state)
    met = set()
    for step in toured_steps(engine.name):
        kinds = set(map(type, (step.after.phase, step.action, *step.events)))
        if not kinds <= met:
            met |= kinds
            found += [step.after, step.action, *step.events]
            for seat in None, *range(step.after.players):
                view = engine.view(step.after, seat)
                found += [view, engine.menu(view), *[engine.redact(e, seat) for e in step.events]]
    by_shape = {}
    for value in with_parts(tuple(found)):
        fields = () if isinstance(value, Enum) else attrs.astuple(value, recurse=False)
        by_shape.setdefault((type(value), *map(type, fields)), value)
    return list(by_shape.values())
