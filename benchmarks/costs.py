"""What the other engine calls cost, how much a kept state weighs, and how long importing takes."""

import gc
import random
import statistics
import subprocess
import sys
import tracemalloc
from collections.abc import Callable
from typing import Any

from measuring import machine, random_states, rates

from monopol_rules import AnyEngine, bid, deck_board, to_dict


def states_of(engine: AnyEngine, games: int) -> list[Any]:
    return [state for seed in range(games) for state in random_states(engine, seed)]


def for_each(items: list[Any], call: Callable[[Any], object]) -> Callable[[], int]:
    def job() -> int:
        for item in items:
            call(item)
        return len(items)

    return job


def microseconds(jobs: dict[str, Callable[[], int]]) -> dict[str, float]:
    return {name: 1e6 / rate for name, rate in rates(jobs, rounds=7, seconds=0.1).items()}


def bytes_for_each_kept_state(engine: AnyEngine) -> float:
    """With every state of 50 games kept, as a search tree or a history would keep them."""
    gc.collect()
    tracemalloc.start()
    kept = states_of(engine, 50)
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return size / len(kept)


def report_engine(engine: AnyEngine) -> None:
    weight = bytes_for_each_kept_state(engine)
    states = states_of(engine, 5)
    views = [engine.view(state, 0) for state in states]
    cost = microseconds(
        {
            "view": for_each(states, lambda state: engine.view(state, 0)),
            "to_dict of a view": for_each(views, to_dict),
            "to_dict of a menu": for_each(list(map(engine.menu, views)), to_dict),
            "sample_state": for_each(views, lambda view: engine.sample_state(view, seed=1)),
        }
    )
    calls = ", ".join(f"{name} {time:.1f} µs" for name, time in cost.items())
    print(f"{engine.name}: {calls}, {weight:.0f} bytes for each kept state")


def bid_jobs(cards: int) -> dict[str, Callable[[], int]]:
    hand = [1, 2, 3, 4, 5] * (cards // 5)
    state = bid.position(2, hands=[hand, []], on_auction=bid.Color.RED, seed=0)
    bids = bid.legal_actions(state, 0)
    indexes = random.Random(0).choices(range(len(bids)), k=500)

    def all_three(index: int) -> bool:
        listed = bid.legal_actions(state, 0)
        return listed[index % len(listed)] in listed

    return {
        f"listing {cards}": for_each(indexes, lambda _: len(bid.legal_actions(state, 0))),
        f"indexing {cards}": for_each(indexes, lambda index: bids[index]),
        f"testing {cards}": for_each(
            [bid.PlaceBid(0, bids[index].cards) for index in indexes],  # type: ignore[union-attr]
            lambda action: action in bids,
        ),
        f"all three {cards}": for_each(indexes, all_three),
    }


def report_bids() -> None:
    cost = microseconds(bid_jobs(5) | bid_jobs(50))
    for job in "listing", "indexing", "testing", "all three":
        few, many = cost[f"{job} 5"], cost[f"{job} 50"]
        print(f"bids, {job}: {few:.2f} µs with 5 cards, {many:.2f} µs with 50: {many / few:.1f} x")


def import_milliseconds(*statements: str) -> list[float]:
    """Each in new processes, turn about."""

    def once(statement: str) -> float:
        timed = f"import time; t = time.process_time(); {statement}; print(time.process_time() - t)"
        # With -E, bytecode is kept whatever the environment says, as it is for an installed copy.
        return 1000 * float(subprocess.check_output([sys.executable, "-E", "-c", timed]))

    rounds = [[once(statement) for statement in statements] for _ in range(25)]
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def report_imports() -> None:
    ours = [f"from monopol_rules import {name}" for name in ("bid", "deck_board", "Match")]
    alone, *times = import_milliseconds("import attrs", *ours)
    print(f"import attrs: {alone:.0f} ms")
    for statement, time in zip(ours, times, strict=True):
        print(f"{statement}: {time:.0f} ms, {time / alone:.2f} x")


def main() -> None:
    print(machine())
    for engine in deck_board, bid:
        report_engine(engine)
    report_bids()
    report_imports()


if __name__ == "__main__":
    main()
