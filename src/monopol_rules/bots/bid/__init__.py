"""The `Guide` to Monopol Bid."""

from monopol_rules.bots.bid.answers import choose, sale
from monopol_rules.bots.bid.trades import offers

__all__ = ["choose", "offers", "sale"]
