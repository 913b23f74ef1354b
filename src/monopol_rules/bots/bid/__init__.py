"""The `Guide` to Monopol Bid."""

from monopol_rules.bots.bid.answers import choose, might_sell, sale
from monopol_rules.bots.bid.candidates import shortlist, unsealed, ventures
from monopol_rules.bots.bid.forecast import LOOKAHEAD, chance_to_win
from monopol_rules.bots.bid.trades import offers, terms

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
