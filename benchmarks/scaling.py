"""How `simulate` scales: one process against a pool of two, and memory against the run's length.

The speed-up is in wall-clock time, so run this on a quiet machine with two free cores.
"""

import argparse
import statistics
import time
import tracemalloc
from concurrent.futures import Executor, ProcessPoolExecutor

from measuring import machine

from monopol_rules import bid, deck_board
from monopol_rules.arena import Report, simulate
from monopol_rules.bots import HeuristicBot, RandomBot

WORKERS = 2
TARGET = 1.7


def timed(games: int, workers: int) -> tuple[float, Report]:
    """A run's seconds, with the time that it takes to start and stop the pool."""
    start, bots = time.perf_counter(), [HeuristicBot] * 4
    if workers == 1:
        report = simulate(bid, bots, games=games, seed=1)
    else:
        with ProcessPoolExecutor(workers) as pool:
            report = simulate(bid, bots, games=games, seed=1, executor=pool)
    return time.perf_counter() - start, report


def speed_up(games: int, rounds: int) -> None:
    alone, pooled = [], []
    for _ in range(rounds):
        (one, expected), (two, report) = timed(games, 1), timed(games, WORKERS)
        if report != expected:
            raise SystemExit("The pool gave another report than one process did.")
        alone.append(one)
        pooled.append(two)
    ratios = [one / two for one, two in zip(alone, pooled, strict=True)]
    print(f"\nBid, four HeuristicBots, {games:,} games, median of {rounds}; the reports are equal")
    print(f"  one process   {games / statistics.median(alone):6.1f} games/s")
    print(f"  pool of two   {games / statistics.median(pooled):6.1f} games/s")
    print(
        f"  speed-up      {statistics.median(ratios):6.2f} "
        f"(from {min(ratios):.2f} to {max(ratios):.2f}; target {TARGET})"
    )


def peak_kilobytes(games: int, executor: Executor | None) -> float:
    """The most that the calling process holds at once. One-round games keep this quick."""
    rules = deck_board.Rules(round_limit=1)
    tracemalloc.start()
    simulate(deck_board, [RandomBot] * 2, games=games, seed=1, rules=rules, executor=executor)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1000


def memory(games: int) -> None:
    print(f"\n{'Peak memory in the caller':28}{games:>9,} games{10 * games:>9,} games   ratio")
    with ProcessPoolExecutor(WORKERS) as pool:
        # The workers start here, so that they are not traced too.
        simulate(deck_board, [RandomBot] * 2, games=WORKERS, seed=0, executor=pool)
        for name, executor in [("one process", None), ("pool of two", pool)]:
            short, long = peak_kilobytes(games, executor), peak_kilobytes(10 * games, executor)
            print(f"  {name:26}{short:12,.0f} kB{long:12,.0f} kB{long / short:8.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400, help="in each timed run")
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--memory-games", type=int, default=1_000, help="in the shorter run")
    options = parser.parse_args()
    print(machine())
    speed_up(options.games, options.rounds)
    memory(options.memory_games)


if __name__ == "__main__":
    main()
