"""A first game: ask who is to act, pick one of their legal actions, apply it, and repeat.

Both games are engines with the same functions, so one loop plays either.
"""

import random

from monopol_rules import AnyEngine, bid, deck_board, text


def play(engine: AnyEngine, players: int, seed: int) -> None:
    chooser = random.Random(seed)
    state = engine.new_game(players, seed=seed)
    moves = 0
    while waiting := engine.to_act(state):
        action = chooser.choice(engine.legal_actions(state, waiting[0]))
        state = engine.apply(state, action)
        moves += 1

    assert engine.outcome(state) is not None  # Nobody is to act only when the game is over.
    print(f"{engine.name}, after {moves} moves: {text.describe(state)}")


play(deck_board, players=4, seed=7)
play(bid, players=3, seed=7)
