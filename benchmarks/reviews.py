"""Whether `analysis.review` finds real mistakes and fair luck, and what it and `advise` cost."""

import argparse
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, islice
from statistics import fmean, median, stdev
from typing import Any

from measuring import machine

from monopol_rules import AnyEngine, Match, bid, deck_board
from monopol_rules.analysis import advise, review
from monopol_rules.arena import BotSeat, answer_order, play_game
from monopol_rules.bots import HeuristicBot, RandomBot

Blunder = Callable[[Any], Any]
"""The blunder to make in a state, or `None` if this is not the moment."""


def keep_the_winning_wild(state: bid.State) -> bid.Action | None:
    """The host could win with a Wild, and so could the rival as the next host."""

    def could_win(seat: int) -> bool:
        sizes = state.rules.set_sizes
        lacking = [sizes[own.color] - own.properties - own.wilds for own in state.sets[seat]]
        return lacking.count(0) == 2 and 1 in lacking and bid.Card.WILD in state.hands[seat]

    is_hosting = isinstance(state.phase, bid.HostTurn) and state.offer is None
    return bid.StartAuction(state.host) if is_hosting and could_win(0) and could_win(1) else None


def give_away_a_pair(state: deck_board.State) -> deck_board.Action | None:
    if isinstance(state.phase, deck_board.Building) and state.offer is None:
        for rank in range(10, 3, -1):
            gift = deck_board.Bundle(lots=deck_board.Lot.pair(rank))
            offer = deck_board.OfferTrade(state.turn, 1 - state.turn, give=gift)
            if deck_board.check(state, offer) is None:
                return offer
    return None


def games_with(blunder: Blunder, engine: AnyEngine) -> Iterator[tuple[Match, int]]:
    """Two-player games among `HeuristicBot`s, each with one blunder and its index."""
    for seed in count():
        match, index = Match(engine, 2, seed=seed), None
        bots = [BotSeat(match, seat, HeuristicBot(seed=2 * seed + seat)) for seat in range(2)]
        while match.outcome is None:
            if index is None and (action := blunder(match.state)):
                index = len(match.actions)
                match.submit(action.player, action)
            else:
                bots[answer_order(match.state)[0]].act()
        if index is not None:
            yield match, index


def report_blunders(games: int) -> None:
    for blunder, engine in (give_away_a_pair, deck_board), (keep_the_winning_wild, bid):
        first = listed = 0
        for match, index in islice(games_with(blunder, engine), games):
            found = [mistake.index for mistake in review(match).mistakes]
            first, listed = first + (found[:1] == [index]), listed + (index in found)
        print(f"{blunder.__name__}: heads the list in {first} of {games}, is on it in {listed}")


def report_losses(games: int) -> None:
    for engine in deck_board, bid:
        lost = []
        for seed in range(games):
            seat = seed % 2
            bots = [RandomBot, HeuristicBot][:: 1 - 2 * seat]
            by_seat = review(play_game(engine, bots, seed=seed)).lost
            lost.append((by_seat[seat], by_seat[1 - seat]))
        random, heuristic = map(fmean, zip(*lost, strict=True))
        print(
            f"{engine.name}: RandomBot loses {random:.2f} a game and HeuristicBot {heuristic:.2f}: "
            f"{random / heuristic:.1f} times"
        )


def report_luck(games: int) -> None:
    for engine in deck_board, bid:
        matches = (play_game(engine, [HeuristicBot] * 2, seed=seed) for seed in range(games))
        luck = [review(match, effort=0.001).luck[0] for match in matches]
        spread = stdev(luck)
        print(
            f"{engine.name}: seat 0's luck averages {fmean(luck):+.3f} "
            f"(±{1.96 * spread / games**0.5:.3f}), and is typically ±{spread:.2f}"
        )


def seconds(call: Callable[[], object]) -> float:
    start = time.process_time()
    call()
    return time.process_time() - start


def report_costs(games: int) -> None:
    for engine in deck_board, bid:
        matches = [play_game(engine, [HeuristicBot] * 4, seed=seed) for seed in range(games)]
        for match in sorted(matches, key=lambda match: match.revision):
            spent = seconds(partial(review, match))
            print(f"{engine.name}: a review of {match.revision} actions takes {spent:.1f} CPU s")
        for players in engine.player_counts:
            steps = list(play_game(engine, [HeuristicBot] * players, seed=0).history())[:-1]
            views = [engine.view(step.state, engine.to_act(step.state)[0]) for step in steps]
            hard = [v for v in views if len(engine.legal_actions(v, v.viewer)) > 1]
            times = [seconds(partial(advise, view)) for view in hard[:: len(hard) // 15 or 1]]
            print(f"  advice for {players}: median {median(times):.2f} s, most {max(times):.2f} s")


def main() -> None:
    reports = {
        "blunders": (report_blunders, 20),
        "losses": (report_losses, 12),
        "luck": (report_luck, 200),
        "costs": (report_costs, 3),
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=reports)
    parser.add_argument("--games", type=int, help="in place of each part's usual number")
    options = parser.parse_args()
    print(machine())
    for name, (report, games) in reports.items():
        if options.only in (None, name):
            report(options.games or games)


if __name__ == "__main__":
    main()
