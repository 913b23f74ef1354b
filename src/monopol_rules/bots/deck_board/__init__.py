"""The `Guide` to deck-board Monopol."""

from monopol_rules.bots.deck_board.answers import choose, sale
from monopol_rules.bots.deck_board.trades import offers

__all__ = ["choose", "offers", "sale"]
