"""How well the bots play, and how long a SearchBot thinks.

Seats are rotated, and the intervals are 95%. The win shares depend on the seed alone; the times
are CPU time. The bots were tuned on other seeds. Nearly all of the run's time goes to the search.
"""

import argparse
import statistics
import sys
import time
from collections.abc import Sequence
from functools import partial
from typing import Any

from measuring import machine

from monopol_rules.arena import WinShare, simulate
from monopol_rules.bots import HeuristicBot, RandomBot, SearchBot

AGAINST_RANDOM = {"bid": 0.90, "deck_board": 0.80}


class TimedSearchBot(SearchBot):
    """Notes the CPU seconds of each `choose`, by whether there was a choice."""

    def __init__(self, times: dict[bool, list[float]], *, seed: int, iterations: int) -> None:
        super().__init__(seed=seed, iterations=iterations)
        self._times = times

    def choose(self, view: Any, actions: Sequence[Any]) -> Any:
        start = time.process_time()
        choice = super().choose(view, actions)
        self._times[len(actions) > 1].append(time.process_time() - start)
        return choice


def first_bots_share(game: str, bots: Sequence[Any], games: int, seed: int) -> WinShare:
    def progress(done: int, total: int) -> None:
        print(f"{done} of {total}", end="\r", file=sys.stderr)

    report = simulate(game, bots, games=games, seed=seed, progress=progress)
    return next(iter(report.by_bot.values()))


def show(game: str, pairing: str, share: WinShare, target: float) -> None:
    verdict = "met" if share.share >= target else "MISSED"
    print(f"{game}: {pairing} wins {share} of {share.games:,} games; target {target:.0%} {verdict}")


def heuristic(game: str, options: argparse.Namespace) -> None:
    bots = [HeuristicBot, *[RandomBot] * 3]
    share = first_bots_share(game, bots, options.heuristic_games, options.seed)
    show(game, "Heuristic against 3 RandomBot", share, AGAINST_RANDOM[game])


def search(game: str, options: argparse.Namespace) -> None:
    times: dict[bool, list[float]] = {True: [], False: []}
    bots = [partial(TimedSearchBot, times, iterations=options.iterations), HeuristicBot]
    share = first_bots_share(game, bots, options.search_games, options.seed)
    show(game, f"Search({options.iterations}) against 1 HeuristicBot", share, 1 / 2)
    free, forced = times[True], times[False]
    print(
        f"{game}: a Search decision takes {statistics.median(free):.3f} s "
        f"(median of {len(free):,}; mean {statistics.mean(free):.3f}, longest {max(free):.3f}), "
        f"and a forced move {statistics.median(forced) * 1e6:.0f} µs"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=AGAINST_RANDOM, help="only this game")
    parser.add_argument("--heuristic-games", type=int, default=2_000, help="0 skips them")
    parser.add_argument("--search-games", type=int, default=200, help="0 skips them")
    parser.add_argument("--iterations", type=int, default=SearchBot().iterations)
    parser.add_argument("--seed", type=int, default=2026)
    options = parser.parse_args()
    print(f"{machine()}, seed {options.seed}", flush=True)
    for measure, games in (heuristic, options.heuristic_games), (search, options.search_games):
        for game in AGAINST_RANDOM:
            if games and options.game in (None, game):
                measure(game, options)
                sys.stdout.flush()


if __name__ == "__main__":
    main()
