"""Games a CPU second among four HeuristicBots."""

import argparse
import itertools
from collections.abc import Callable

from measuring import PLAYERS, machine, rates

from monopol_rules.arena import simulate
from monopol_rules.bots import HeuristicBot

GAMES = ("deck_board", "bid")
BATCH = 8


def simulations(game: str) -> Callable[[], int]:
    seeds = itertools.count()
    return lambda: simulate(game, [HeuristicBot] * PLAYERS, games=BATCH, seed=next(seeds)).games


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=31, help=f"of {BATCH} games each")
    options = parser.parse_args()
    speed = rates({game: simulations(game) for game in GAMES}, rounds=options.rounds, seconds=0.01)
    print(machine())
    for game in GAMES:
        print(f"{game:12}{speed[game]:8.1f} games/s")


if __name__ == "__main__":
    main()
