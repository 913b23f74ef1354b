"""What a `Match` costs: a usual game against one ten times as long, and 10,000 live tables."""

import argparse
import gc
import random
import statistics
import tempfile
import tracemalloc
import uuid
from collections.abc import Callable
from pathlib import Path
from typing import Any

from measuring import machine, rates

from monopol_rules import AnyEngine, Match, bid, deck_board

PLAYERS = 4
ENDLESS = {
    "deck_board": deck_board.Rules(starting_coins=5_000, target_fortune=None, round_limit=None),
    "bid": bid.Rules(sets_to_win=500, overtime_laps=1_000, round_limit=None),
}


def play(engine: AnyEngine, moves: int, seed: int, rules: Any = None) -> Match:
    """As a networked host would: with a prompt, and a UUID as the key of each action."""
    match, chooser = Match(engine, PLAYERS, seed=seed, rules=rules), random.Random(seed)
    for _ in range(moves):
        if not (waiting := engine.to_act(match.state)):
            break
        seat = waiting[0]
        answers = engine.legal_actions(match.state, seat)
        # With endless coins, a raise of any size would soon leave somebody with none.
        choices = min(len(answers), 8) if rules and engine is deck_board else len(answers)
        key = str(uuid.UUID(int=chooser.getrandbits(128)))
        match.submit(seat, answers[chooser.randrange(choices)], prompt=match.prompt(seat), key=key)
    return match


def usual_length(engine: AnyEngine) -> int:
    return round(statistics.median(len(play(engine, 10**6, seed).actions) for seed in range(101)))


def peak_bytes(work: Callable[[], object]) -> int:
    gc.collect()
    tracemalloc.start()
    work()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


def work_on(engine: AnyEngine, moves: int, path: Path) -> dict[str, Callable[[], object]]:
    rules = ENDLESS[engine.name]
    match = play(engine, moves, 0, rules)
    if len(match.actions) != moves:
        raise SystemExit(f"the game ended after {len(match.actions)} of {moves} actions")
    match.save(path)
    return {
        "submit": lambda: play(engine, moves, 0, rules),
        "save": lambda: match.save(path),
        "load": lambda: Match.load(path),
    }


def report_growth(engine: AnyEngine, moves: int, folder: Path) -> None:
    usual = work_on(engine, moves, folder / "usual.json")
    long = work_on(engine, 10 * moves, folder / "long.json")
    print(f"{engine.name}: {moves} actions, and ten times as many")
    for name in usual:
        jobs = {"usual": once(usual[name]), "long": once(long[name])}
        speed = rates(jobs, rounds=7, seconds=0.1)
        small, large = peak_bytes(usual[name]), peak_bytes(long[name])
        print(
            f"  {name:7}{1e3 / speed['usual']:6.1f} ms, {speed['usual'] / speed['long']:4.1f} x;"
            f"  peak memory {small / 1e3:4.0f} KB, {large / small:4.1f} x"
        )
    print(f"  a usual save is {(folder / 'usual.json').stat().st_size / 1e3:.0f} KB")


def once(work: Callable[[], object]) -> Callable[[], int]:
    def job() -> int:
        work()
        return 1

    return job


def report_tables(engine: AnyEngine, moves: int, tables: int) -> None:
    size = peak_bytes(lambda: [play(engine, moves, seed) for seed in range(tables)])
    print(f"  {tables:,} matches after {moves} actions: {size / 1e6:,.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=10_000)
    tables = parser.parse_args().tables
    print(machine())
    for engine in deck_board, bid:
        moves = usual_length(engine)
        with tempfile.TemporaryDirectory() as folder:
            report_growth(engine, moves, Path(folder))
        report_tables(engine, moves // 2, tables)


if __name__ == "__main__":
    main()
