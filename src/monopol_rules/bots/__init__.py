"""Computer players for both games. They see what a person in their seat would, and no more."""

from monopol_rules.bots.base import Bot, RandomBot
from monopol_rules.bots.heuristic import HeuristicBot

__all__ = ["Bot", "HeuristicBot", "RandomBot"]
