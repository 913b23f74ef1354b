"""A first game: ask who is to act, pick one of their legal actions, apply it, and repeat.

Both games are engines with the same functions, so one loop plays either.
"""

import random

from monopol_rules import AnyEngine, Ending, bid, deck_board

WHY = {
    Ending.LAST_STANDING: "everyone else went bankrupt",
    Ending.FORTUNE: "a fortune of 50 coins",
    Ending.THREE_SETS: "three complete sets",
    Ending.PROPERTIES_EXHAUSTED: "the best sets when the properties ran out",
    Ending.TIME: "being ahead when time was up",
}


def play(engine: AnyEngine, players: int, seed: int) -> None:
    chooser = random.Random(seed)
    state = engine.new_game(players, seed=seed)
    moves = 0
    while waiting := engine.to_act(state):
        action = chooser.choice(engine.legal_actions(state, waiting[0]))
        state = engine.apply(state, action)
        moves += 1

    outcome = engine.outcome(state)
    assert outcome is not None  # Nobody is to act only when the game is over.
    winners = " and ".join(f"seat {seat}" for seat in outcome.winners)
    print(f"{engine.name}: {winners} won after {moves} moves: {WHY[outcome.reason]}.")


play(deck_board, players=4, seed=7)
play(bid, players=3, seed=7)
