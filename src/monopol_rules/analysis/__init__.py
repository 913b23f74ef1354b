"""Who is winning, what to play and why, and what decided a game.

All the chances here assume that the players are about as good as `HeuristicBot`.
"""

from monopol_rules.analysis.advising import Advice, AdvisedMove, advise, chances
from monopol_rules.analysis.reviewing import Mistake, Review, review

__all__ = ["Advice", "AdvisedMove", "Mistake", "Review", "advise", "chances", "review"]
