"""Let bots play: one seat at a live table, one whole game, or a million games."""

from monopol_rules.arena.executors import process_pool
from monopol_rules.arena.games import BotSeat, answer_order
from monopol_rules.arena.report import Lengths, Report, WinShare
from monopol_rules.arena.simulation import play_game, replay_game, results, simulate
from monopol_rules.arena.tournaments import Forfeit, Rating, Standings, tournament
from monopol_rules.bots.driver import BotError

__all__ = [
    "BotError",
    "BotSeat",
    "Forfeit",
    "Lengths",
    "Rating",
    "Report",
    "Standings",
    "WinShare",
    "answer_order",
    "play_game",
    "process_pool",
    "replay_game",
    "results",
    "simulate",
    "tournament",
]
