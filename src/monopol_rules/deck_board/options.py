"""House rules."""

from collections.abc import Mapping
from enum import Enum
from typing import Final

import attrs

from monopol_rules.core import options
from monopol_rules.core.immutable import FrozenDict, Growing
from monopol_rules.core.options import Number, NumberFor, OneOf, Switch, option
from monopol_rules.core.refusals import Refusal
from monopol_rules.deck_board.board import PAIRS, RANKS

_LOT_PRICES: Final = FrozenDict({rank: spade.price for rank, (spade, _) in PAIRS.items()})

COINS_REACH_TARGET = Refusal(
    "coins_reach_target",
    "The coins at the start ({coins}) must be fewer than the fortune that wins ({target})",
)


class Valuation(Enum):
    """How possessions count towards a fortune (D14): at what they sell for, or what they cost."""

    RESALE = "resale"
    COST = "cost"

    def __repr__(self) -> str:
        return f"Valuation.{self.name}"


@attrs.frozen(kw_only=True, getstate_setstate=False)
class Rules(Growing):
    """House rules for deck-board Monopol. The defaults are the rulebook's game.

    The rulebook has a table of them. A rank that `lot_prices` leaves out keeps its usual price.
    """

    starting_coins: int = option(8, Number(0, 1_000_000), "Coins at the start", "D2")
    target_fortune: int | None = option(
        50, Number(1, 100_000_000, or_none=True), "The fortune that wins", "D14"
    )
    valuation: Valuation = option(
        Valuation.RESALE, OneOf(Valuation), "The price at which possessions count", "D14"
    )
    round_limit: int | None = options.round_limit("D15")
    max_offers: int | None = options.max_offers("D11")
    manual_chance: bool = options.manual_chance()
    lot_prices: Mapping[int, int] = option(
        _LOT_PRICES,
        NumberFor(tuple(RANKS), 1, 1_000_000, _LOT_PRICES),
        "The price of a lot of each rank",
        "D5",
    )
    pass_bonus: int = option(1, Number(0, 1_000_000), "Coins for passing a joker", "D4")
    lone_rent: int = option(
        0, Number(0, 1_000_000), "Rent on a lot whose owner lacks its twin", "D7"
    )
    auctions: bool = option(True, Switch(), "A declined lot is auctioned", "D5")
    joker_counts_as: Mapping[int, int] = option(
        FrozenDict(),
        NumberFor(tuple(range(2, 13)), 2, 12, FrozenDict()),
        "Sums on a joker that count as another",
        "D8",
    )

    def __attrs_post_init__(self) -> None:
        coins, target = self.starting_coins, self.target_fortune
        if target is not None and coins >= target:
            raise COINS_REACH_TARGET.of_rules(coins=coins, target=target)
