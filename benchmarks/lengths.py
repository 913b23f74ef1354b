"""How long games last, how they end and what the first seat is worth, among HeuristicBots.

A second table asks why five-player Bid is long, by changing the bots or the rules in turn.
The figures depend on the seed and the bots, and not on the machine.
"""

import argparse
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import Any

from monopol_rules import AnyEngine, bid, deck_board
from monopol_rules.arena import Report, simulate
from monopol_rules.bots import HeuristicBot, RandomBot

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


class NeverNopes(HeuristicBot):
    def choose(self, view: Any, actions: Sequence[Any]) -> Any:
        usual = super().choose(view, actions)
        return bid.Allow(view.viewer) if isinstance(usual, bid.PlayNope) else usual


FIVE_IN_BID = {
    "HeuristicBots": (HeuristicBot, bid.Rules()),
    "RandomBots": (RandomBot, bid.Rules()),
    "bots that never play a Nope": (NeverNopes, bid.Rules()),
    "16 Wilds in the deck": (HeuristicBot, bid.Rules(deck={bid.Card.WILD: 16})),
    "`sets_to_win=2`": (HeuristicBot, bid.Rules(sets_to_win=2)),
}


def length(report: Report) -> str:
    rounds = report.rounds
    return f"{rounds.median} ({rounds.percentile(10)} to {rounds.percentile(90)})"


def endings(report: Report) -> str:
    return ", ".join(f"{end.value} {n / report.games:.1%}" for end, n in report.endings.items())


def row(report: Report) -> tuple[str, ...]:
    players = len(report.by_seat)
    return (
        report.game,
        str(players),
        length(report),
        f"{report.actions / report.games:,.0f}",
        str(report.by_seat[0]),
        f"{1 / players:.1%}",
        endings(report),
    )


def show(cells: tuple[str, ...]) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--games", type=int, default=1_000, help="a row; a quarter in the second table"
    )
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
        print()
        show(("five in Bid", COLUMNS[2], COLUMNS[-1]))
        show(("---",) * 3)
        for name, (bot, rules) in FIVE_IN_BID.items():
            games, seed = options.games // 4, options.seed
            report = simulate(bid, [bot] * 5, games=games, seed=seed, rules=rules, executor=pool)
            show((name, length(report), endings(report)))


if __name__ == "__main__":
    main()
