"""The `Tactics` of Monopol Bid."""

from monopol_rules.bots.bid.answers import (
    candidate_answers,
    candidate_proposals,
    choose,
    might_sell,
    sale,
    unsealed,
)
from monopol_rules.bots.bid.forecast import LOOKAHEAD, chances
from monopol_rules.bots.bid.trading import OFFER_PHASE, counter, offers, share, terms

HIDES_CARDS = True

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
