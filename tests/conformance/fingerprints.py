"""Digests of whole games. As a script it prints them, for a comparison between processes.

It needs only the engines, and makes its choices without `random`, so that any Python can run it.
"""

import json
import pickle
import sys
from hashlib import sha256

from monopol_rules import bid, deck_board, engine_for


def moves(state):
    """Each next state, with what it tells and shows, in a game whose choices follow from it."""
    engine = engine_for(state)
    while waiting := engine.to_act(state):
        view = engine.view(state, waiting[0])
        choice = int.from_bytes(sha256(repr(view).encode()).digest())
        answers = engine.legal_actions(state, waiting[choice % len(waiting)])
        state, events = engine.step(state, answers[choice // 7 % len(answers)])
        yield state, (view, events)


def fingerprint(state):
    digest, engine = sha256(), engine_for(state)
    for _, seen in moves(state):
        digest.update(repr(seen).encode())
    digest.update(repr(engine.sample_state(engine.view(state, 0), seed=1)).encode())
    return digest.hexdigest()[:16]


def starts():
    return {
        f"{engine.name} {players}": engine.new_game(
            players, seed=seed, first=1, rules=engine.Rules(round_limit=20)
        )
        for engine in (bid, deck_board)
        for players, seed in ((2, 0), (3, -7), (engine.player_counts[-1], 2**200 + 1))
    }


if __name__ == "__main__":
    states = starts() | pickle.loads(sys.stdin.buffer.read())
    print(json.dumps({name: fingerprint(state) for name, state in states.items()}))
