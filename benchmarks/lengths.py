"""How long games last, how they end and what the first seat is worth, among HeuristicBots.

It prints a Markdown table. The figures depend on the seed and the bots, and not on the machine.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor

from monopol_rules import AnyEngine, bid, deck_board
from monopol_rules.arena import Report, simulate
from monopol_rules.bots import HeuristicBot

ENGINES: tuple[AnyEngine, ...] = (deck_board, bid)
COLUMNS = (
    "game",
    "players",
    "rounds: median (10% to 90%)",
    "actions a game",
    "first seat wins (95% interval)",
    "even share",
    "endings",
)


def row(report: Report) -> tuple[str, ...]:
    rounds, players = report.rounds, len(report.by_seat)
    return (
        report.game,
        str(players),
        f"{rounds.median} ({rounds.percentile(10)} to {rounds.percentile(90)})",
        f"{report.actions / report.games:,.0f}",
        str(report.by_seat[0]),
        f"{1 / players:.1%}",
        ", ".join(f"{end.value} {n / report.games:.1%}" for end, n in report.endings.items()),
    )


def show(cells: tuple[str, ...]) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500, help="for each row")
    parser.add_argument("--seed", type=int, default=2026)
    options = parser.parse_args()
    print(f"{options.games:,} games in each row, seed {options.seed}\n")
    show(COLUMNS)
    show(("---",) * len(COLUMNS))
    with ProcessPoolExecutor() as pool:
        for engine in ENGINES:
            for players in engine.player_counts:
                bots, games = [HeuristicBot] * players, options.games
                show(row(simulate(engine, bots, games=games, seed=options.seed, executor=pool)))


if __name__ == "__main__":
    main()
