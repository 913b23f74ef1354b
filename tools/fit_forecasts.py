"""Fit the weights with which a position is judged, for `analysis.chances` and the search.

    python tools/fit_forecasts.py bid          rewrites bots/bid/weights.py
    python tools/fit_forecasts.py deck_board   prints what to paste into its forecast.py

HeuristicBots play, and each seat's features are noted at random moments. A seat's odds of winning
are taken to be e to the weighted sum of its features, and the likeliest weights are found (a
conditional logit). Run it when the bots' play or the features change, and then check the result
with benchmarks/forecasts.py. It needs NumPy and SciPy, which the `dev` extra brings.
"""

import argparse
import random
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax

from monopol_rules import AnyEngine, bid, deck_board
from monopol_rules.arena import play_game
from monopol_rules.bots import HeuristicBot
from monopol_rules.bots.bid import forecast as bid_forecast
from monopol_rules.bots.deck_board import forecast as deck_board_forecast
from monopol_rules.bots.search import win_shares

RIDGE = 4e-4
MOMENTS_IN_A_GAME = 20
TRUST = 0.12

Position = tuple[Any, list[bool], list[float]]
"""By seat: the features, whether it is still in, and its share of the win."""


def moments(engine: AnyEngine, players: int, seeds: range) -> Iterator[tuple[Any, Any]]:
    """States, each with how its game went on. A long game gives more, as it has more moments.

    The result alone is very noisy, so it is blended with the forecasts in use at later moments.
    """
    chooser = random.Random(0)
    often = MOMENTS_IN_A_GAME / (20 * players**2 + 40)
    for seed in seeds:
        match = play_game(engine, [HeuristicBot] * players, seed=seed)
        state, states = match.start, []
        for action in match.actions:
            if chooser.random() < often:
                states.append(state)
            state = engine.apply(state, action)
        later = np.array(win_shares(state))
        for state in reversed(states):
            yield state, later
            later = (1 - TRUST) * later + TRUST * np.array(win_shares(state))


def fit(positions: Iterator[Position]) -> Any:
    rows, playing, won = map(np.array, zip(*positions, strict=True))
    scale = rows.std(axis=(0, 1)) + 1e-3
    flat = (rows / scale).reshape(-1, len(scale))

    def log_loss(weights: Any) -> tuple[float, Any]:
        strengths = np.where(playing, (flat @ weights).reshape(won.shape), -1e9)
        log_chances = log_softmax(strengths, axis=1)
        loss = -(won * log_chances).sum() / len(won) + RIDGE * weights @ weights
        return loss, (np.exp(log_chances) - won).ravel() @ flat / len(won) + 2 * RIDGE * weights

    return minimize(log_loss, np.zeros(len(scale)), jac=True, method="L-BFGS-B").x / scale


def bid_positions(players: int, seeds: range) -> Iterator[Position]:
    """As a seat sees them, as a spectator does, and with every hand known."""
    chooser = random.Random(0)
    for state, won in moments(bid, players, seeds):
        seat = chooser.randrange(players)
        table = chooser.choice([*[bid.view(state, seat)] * 2, bid.view(state, None), state, state])
        own = np.array(bid_forecast.features(table), np.float32)
        rows = np.hstack([own * part for part in (1, *bid_forecast.lateness(table))])
        yield rows, [True] * players, won


def write_bid_weights(seeds: range) -> None:
    lines = [
        '"""The weight of each feature in `forecast.py`. Written by tools/fit_forecasts.py."""',
        "\nfrom typing import Final\n",
        "# By the number of players: the weight at the start, what the auctions add to it as they",
        "# run out, and what the rounds after the last auction add.",
        "WEIGHTS: Final = {",
    ]
    for players in bid.player_counts:
        columns = fit(bid_positions(players, seeds)).reshape(3, -1)
        lines.append(f"    {players}: (")
        for name, weights in zip(bid_forecast.FEATURES, columns.T, strict=True):
            lines.append(f"        ({', '.join(f'{one:.3f}' for one in weights)}),  # {name}")
        lines.append("    ),")
    path = Path(bid_forecast.__file__).with_name("weights.py")
    path.write_text("\n".join([*lines, "}\n"]), encoding="utf-8", newline="\n")


def deck_board_positions(players: int, seeds: range) -> Iterator[Position]:
    for state, won in moments(deck_board, players, seeds):
        playing = [not out for out in state.bankrupt]
        if (sum(playing) == 2) == (players == 2):
            yield deck_board_forecast.features(state), playing, won


def print_deck_board_weights(seeds: range) -> None:
    for table, players in ("DUEL", 2), ("CROWD", 4):
        weights = fit(deck_board_positions(players, seeds))
        print(f"{table}: Final = Features(")
        for name, weight in zip(deck_board_forecast.Features._fields, weights, strict=True):
            print(f"    {name}={weight:.3f},")
        print(")", flush=True)


def main() -> None:
    jobs = {"bid": write_bid_weights, "deck_board": print_deck_board_weights}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=jobs)
    parser.add_argument("--games", type=int, default=5_000, help="for each size of table")
    parser.add_argument("--seed", type=int, default=100_000, help="of the first game")
    options = parser.parse_args()
    jobs[options.game](range(options.seed, options.seed + options.games))


if __name__ == "__main__":
    main()
