"""The `Tactics` of deck-board Monopol."""

from monopol_rules.bots.deck_board.answers import (
    candidate_answers,
    candidate_proposals,
    choose,
    might_sell,
    sale,
    unsealed,
)
from monopol_rules.bots.deck_board.forecast import LOOKAHEAD, chance_to_win
from monopol_rules.bots.deck_board.trading import OFFER_PHASE, offers, share, terms

__all__ = [
    "LOOKAHEAD",
    "OFFER_PHASE",
    "candidate_answers",
    "candidate_proposals",
    "chance_to_win",
    "choose",
    "might_sell",
    "offers",
    "sale",
    "share",
    "terms",
    "unsealed",
]
