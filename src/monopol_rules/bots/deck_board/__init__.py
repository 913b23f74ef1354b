"""The `Tactics` of deck-board Monopol."""

from monopol_rules.bots.deck_board.answers import (
    candidate_answers,
    candidate_proposals,
    choose,
    might_sell,
    sale,
    unsealed,
)
from monopol_rules.bots.deck_board.forecast import LOOKAHEAD, chances
from monopol_rules.bots.deck_board.trading import OFFER_PHASE, counter, offers, share, terms

HIDES_CARDS = False

__all__ = [
    "HIDES_CARDS",
    "LOOKAHEAD",
    "OFFER_PHASE",
    "candidate_answers",
    "candidate_proposals",
    "chances",
    "choose",
    "counter",
    "might_sell",
    "offers",
    "sale",
    "share",
    "terms",
    "unsealed",
]
