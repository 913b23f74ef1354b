"""Play seeded random games at every table, with `validate` after every action.

Exits with 1, and names the seed, if a game breaks an invariant or does not end.
"""

import argparse
import sys
from collections import Counter
from random import Random

from monopol_rules import AnyEngine, Ending, bid, deck_board

ENGINES: tuple[AnyEngine, ...] = (bid, deck_board)
MOST_ACTIONS = 1_000_000


def play(engine: AnyEngine, players: int, seed: int) -> tuple[Ending, int]:
    """How one game ended, and after how many actions."""
    rng = Random(seed)
    state = engine.new_game(players, seed=seed, first=seed % players)
    for actions in range(MOST_ACTIONS):
        engine.validate(state)
        if outcome := engine.outcome(state):
            return outcome.reason, actions
        seat = rng.choice(engine.to_act(state))
        state = engine.apply(state, rng.choice(engine.legal_actions(state, seat)))
    raise RuntimeError(f"no end after {MOST_ACTIONS:,} actions")


def soak(engine: AnyEngine, players: int, seeds: range) -> int:
    """Prints a line for one table, and gives the number of actions played."""
    endings: Counter[Ending] = Counter()
    lengths = []
    for seed in seeds:
        try:
            ending, actions = play(engine, players, seed)
        except Exception as error:
            error.add_note(f"in {engine.name} with {players} players and seed {seed}")
            raise
        endings[ending] += 1
        lengths.append(actions)
    how = ", ".join(f"{ending.value} {count}" for ending, count in endings.most_common())
    print(
        f"{engine.name:10} {players} players: {sum(lengths):9,} actions, "
        f"longest {max(lengths):6,}; {how}",
        flush=True,
    )
    return sum(lengths)


def main(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="for each game and player count")
    parser.add_argument("--seed", type=int, default=0, help="the first seed; the rest count up")
    options = parser.parse_args(arguments)
    if options.games < 1:
        parser.error("--games must be at least 1")
    seeds = range(options.seed, options.seed + options.games)
    tables = [(engine, players) for engine in ENGINES for players in engine.player_counts]
    actions = sum(soak(engine, players, seeds) for engine, players in tables)
    print(f"All {len(tables) * len(seeds):,} games ended, valid after all {actions:,} actions.")


if __name__ == "__main__":
    main(sys.argv[1:])
