"""Computer players for both games. A bot sees only what a person in its seat would see."""

from monopol_rules.bots.base import Bot, RandomBot
from monopol_rules.bots.heuristic import HeuristicBot
from monopol_rules.bots.program import ProgramBot
from monopol_rules.bots.saving import KINDS, dump_bot, load_bot
from monopol_rules.bots.search import SearchBot

__all__ = [
    "KINDS",
    "Bot",
    "HeuristicBot",
    "ProgramBot",
    "RandomBot",
    "SearchBot",
    "dump_bot",
    "load_bot",
]
