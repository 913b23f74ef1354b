"""Let bots play: one seat at a live table, one whole game, or a million games."""

from monopol_rules.arena.errors import BotError
from monopol_rules.arena.matches import play_game, replay_game
from monopol_rules.arena.order import answer_order
from monopol_rules.arena.report import Lengths, Report, WinShare
from monopol_rules.arena.seat import BotSeat
from monopol_rules.arena.simulation import results, simulate
from monopol_rules.arena.tournaments import Forfeit, Rating, Standings, tournament
from monopol_rules.arena.workers import process_pool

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
