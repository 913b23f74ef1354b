"""Agents' steps a second through each adapter, in random play, beside the bare engine's moves.

A step is one action id, with the mask or the legal ids; chance is not counted. Needs the extras
`pettingzoo` and `openspiel`.
"""

import argparse
import itertools
import random
from collections.abc import Callable

import pyspiel
from measuring import machine, rates

import monopol_rules.adapters.openspiel  # noqa: F401  (registers the games)
from monopol_rules import bid, deck_board, get_engine
from monopol_rules.adapters.pettingzoo import env

TABLES = [("bid", 2), ("bid", 5), ("deck_board", 2), ("deck_board", 6)]
# Random agents sell all that they buy, so deck-board would go on for 500 rounds.
ROUND_LIMIT = 50
RULES = {
    "bid": bid.Rules(round_limit=ROUND_LIMIT),
    "deck_board": deck_board.Rules(round_limit=ROUND_LIMIT),
}

Playout = Callable[[], int]


def bare_engine(name: str, players: int) -> Playout:
    engine, chooser, seeds = get_engine(name), random.Random(0), itertools.count()
    rules = RULES[name]

    def playout() -> int:
        state, moves = engine.new_game(players, seed=next(seeds), rules=rules), 0
        while waiting := engine.to_act(state):
            state = engine.apply(state, chooser.choice(engine.legal_actions(state, waiting[0])))
            moves += 1
        return moves

    return playout


def pettingzoo(name: str, players: int) -> Playout:
    table = env(name, players, rules=RULES[name])
    chooser, seeds = random.Random(0), itertools.count()

    def playout() -> int:
        table.reset(seed=next(seeds))
        steps = 0
        for _ in table.agent_iter():
            seen, _, done, _, _ = table.last()
            table.step(None if done else chooser.choice(seen["action_mask"].nonzero()[0]))
            steps += not done
        return steps

    return playout


def openspiel(name: str, players: int, *, observe: bool) -> Playout:
    game = pyspiel.load_game(f"monopol_{name}", {"players": players, "round_limit": ROUND_LIMIT})
    chooser = random.Random(0)

    def playout() -> int:
        state, steps = game.new_initial_state(), 0
        while not state.is_terminal():
            if state.is_chance_node():
                ids, odds = zip(*state.chance_outcomes(), strict=True)
                state.apply_action(chooser.choices(ids, odds)[0])
                continue
            if observe:
                state.observation_tensor()
            state.apply_action(chooser.choice(state.legal_actions()))
            steps += 1
        return steps

    return playout


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=0.3, help="for each figure in each round")
    options = parser.parse_args()
    print(machine())
    for number, (name, players) in enumerate(TABLES):
        jobs = {
            "PettingZoo": pettingzoo(name, players),
            "OpenSpiel": openspiel(name, players, observe=True),
            "no tensor": openspiel(name, players, observe=False),
            "bare engine": bare_engine(name, players),
        }
        speed = rates(jobs, rounds=options.rounds, seconds=options.seconds)
        if number == 0:
            print(f"{'game, players':16}" + "".join(f"{label:>13}" for label in speed))
        print(f"{f'{name}, {players}':16}" + "".join(f"{rate:13,.0f}" for rate in speed.values()))


if __name__ == "__main__":
    main()
