"""The `Guide` to deck-board Monopol."""

from monopol_rules.bots.deck_board.answers import choose, might_sell, sale
from monopol_rules.bots.deck_board.candidates import shortlist, unsealed, ventures
from monopol_rules.bots.deck_board.forecast import LOOKAHEAD, chance_to_win
from monopol_rules.bots.deck_board.trades import offers, terms

__all__ = [
    "LOOKAHEAD",
    "chance_to_win",
    "choose",
    "might_sell",
    "offers",
    "sale",
    "shortlist",
    "terms",
    "unsealed",
    "ventures",
]
