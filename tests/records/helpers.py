import random

import pytest

from monopol_rules import IllegalAction, Match, bid, deck_board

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
