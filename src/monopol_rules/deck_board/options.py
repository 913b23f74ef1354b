"""House rules."""

from enum import Enum
from typing import Final

import attrs

from monopol_rules.core import values
from monopol_rules.core.errors import InvalidRules
from monopol_rules.core.immutable import Immutable

MAX_STARTING_COINS: Final = 1_000_000
MAX_TARGET_FORTUNE: Final = 100_000_000


class Valuation(Enum):
    """How possessions count towards a fortune (D14): at what they sell for, or what they cost."""

    RESALE = "resale"
    COST = "cost"

    def __repr__(self) -> str:
        return f"Valuation.{self.name}"


def _starting_coins(value: int) -> int:
    return values.rule_number("starting_coins", value, 0, MAX_STARTING_COINS)


def _target_fortune(value: int | None) -> int | None:
    return values.rule_limit("target_fortune", value, 1, MAX_TARGET_FORTUNE)


def _valuation(value: Valuation) -> Valuation:
    if not isinstance(value, Valuation):
        raise InvalidRules(
            f"valuation must be Valuation.RESALE or Valuation.COST, not {values.brief(value)}"
        )
    return value


@attrs.frozen(kw_only=True)
class Rules(Immutable):
    """House rules for deck-board Monopol. The defaults are the rulebook's game.

    `None` lifts `target_fortune`, `round_limit` or `max_offers`; `max_offers=0` turns trading
    off. With `manual_chance`, the game waits for each `Dice`.
    """

    starting_coins: int = attrs.field(default=8, converter=_starting_coins)
    target_fortune: int | None = attrs.field(default=50, converter=_target_fortune)
    valuation: Valuation = attrs.field(default=Valuation.RESALE, converter=_valuation)
    round_limit: int | None = attrs.field(default=500, converter=values.as_round_limit)
    max_offers: int | None = attrs.field(default=3, converter=values.as_max_offers)
    manual_chance: bool = attrs.field(default=False, converter=values.as_manual_chance)

    def __attrs_post_init__(self) -> None:
        if self.target_fortune is not None and self.starting_coins >= self.target_fortune:
            raise InvalidRules(
                f"starting_coins ({self.starting_coins}) must be below target_fortune "
                f"({self.target_fortune}), or everyone has won before the first roll"
            )
