"""Agents' steps a second through each adapter, beside OpenSpiel's own Crazy Eights in C++.

A step is one action id, with the observation and the legal ids before it. Chance is played
but not counted. All games have four players, who choose at random; in Gymnasium three of them are
`RandomBot`s, whose moves are not counted. Needs the extras `pettingzoo` and `openspiel`.
"""

import argparse
import itertools
import random
from collections.abc import Callable

import pyspiel
from measuring import PLAYERS, machine, rates

import monopol_rules.adapters.openspiel  # noqa: F401  (registers the games)
from monopol_rules import bid, deck_board
from monopol_rules.adapters import gymnasium
from monopol_rules.adapters.pettingzoo import env
from monopol_rules.bots import RandomBot

# Random agents sell all that they buy, so deck-board would go on for 500 rounds.
ROUND_LIMIT = 50
RULES = {
    "bid": bid.Rules(round_limit=ROUND_LIMIT),
    "deck_board": deck_board.Rules(round_limit=ROUND_LIMIT),
}

Playout = Callable[[], int]


def pettingzoo(name: str) -> Playout:
    table = env(name, PLAYERS, rules=RULES[name])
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


def one_learner(name: str) -> Playout:
    table = gymnasium.env(name, [RandomBot] * (PLAYERS - 1), rules=RULES[name])
    chooser, seeds = random.Random(0), itertools.count()

    def playout() -> int:
        _, info = table.reset(seed=next(seeds))
        done, steps = False, 0
        while not done:
            _, _, done, _, info = table.step(chooser.choice(info["action_mask"].nonzero()[0]))
            steps += 1
        return steps

    return playout


def openspiel(name: str, **parameters: int) -> Playout:
    game = pyspiel.load_game(name, {"players": PLAYERS, **parameters})
    chooser = random.Random(0)

    def playout() -> int:
        state, steps = game.new_initial_state(), 0
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(
                    pyspiel.sample_action(state.chance_outcomes(), chooser.random())[0]
                )
                continue
            state.observation_tensor()
            state.apply_action(chooser.choice(state.legal_actions()))
            steps += 1
        return steps

    return playout


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument("--seconds", type=float, default=0.1, help="for each figure in each round")
    options = parser.parse_args()
    print(machine())
    jobs = {"OpenSpiel's crazy_eights": openspiel("crazy_eights")}
    for name in RULES:
        jobs[f"{name}, PettingZoo"] = pettingzoo(name)
        jobs[f"{name}, OpenSpiel"] = openspiel(f"monopol_{name}", round_limit=ROUND_LIMIT)
        jobs[f"{name}, Gymnasium"] = one_learner(name)
    speed = rates(jobs, rounds=options.rounds, seconds=options.seconds)
    for label, rate in speed.items():
        print(f"{label:26}{rate:10,.0f} steps/s{rate / next(iter(speed.values())):8.2f} x")


if __name__ == "__main__":
    main()
