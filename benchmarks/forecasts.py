"""How well `analysis.chances` forecasts games among `HeuristicBot`s, and what a call costs.

A forecast is taken before every fifth action, from the view of a random seat, and each seat's
chance is compared with its share of the win. The weights were fitted on other seeds.
"""

import argparse
import random
import time
from functools import partial
from statistics import fmean, pvariance
from typing import NamedTuple

from measuring import machine

from monopol_rules import bid, deck_board, get_engine
from monopol_rules.analysis import chances
from monopol_rules.arena import play_game, process_pool
from monopol_rules.bots import HeuristicBot

BINS = 10


class Game(NamedTuple):
    forecasts: list[tuple[float, float]]
    """Each chance that was forecast, with the share of the win that followed."""
    seconds_a_call: float


def forecast_game(game: str, players: int, seed: int) -> Game:
    engine, chooser = get_engine(game), random.Random(seed)
    match = play_game(game, [HeuristicBot] * players, seed=seed)
    state, views = match.start, []
    for index, action in enumerate(match.actions):
        if index % 5 == seed % 5:
            views.append(engine.view(state, chooser.randrange(players)))
        state = engine.apply(state, action)
    start = time.process_time()
    rows = list(map(chances, views))
    seconds = (time.process_time() - start) / len(views)
    won = chances(match.view(None))
    return Game([pair for row in rows for pair in zip(row, won, strict=True)], seconds)


def report(game: str, players: int, games: list[Game]) -> None:
    pairs = [pair for one in games for pair in one.forecasts]
    gaps = [0.0] * BINS
    for chance, won in pairs:
        gaps[min(int(chance * BINS), BINS - 1)] += chance - won
    brier = fmean([(chance - won) ** 2 for chance, won in pairs])
    constant = pvariance([won for _, won in pairs], 1 / players)
    print(
        f"{game:11}{players:8}{sum(map(abs, gaps)) / len(pairs):10.4f}{brier:8.3f}{constant:10.3f}"
        f"{1 - brier / constant:9.1%}{1e6 * fmean(one.seconds_a_call for one in games):8.0f}",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2_000, help="for each game and table size")
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    print(machine())
    print(
        f"{'':11}{'players':>8}{'mean gap':>10}{'Brier':>8}{'constant':>10}{'better':>9}{'µs':>8}"
    )
    with process_pool(options.jobs) as pool:
        for engine in deck_board, bid:
            for players in engine.player_counts:
                play = partial(forecast_game, engine.name, players)
                report(
                    engine.name, players, list(pool.map(play, range(options.games), chunksize=50))
                )


if __name__ == "__main__":
    main()
