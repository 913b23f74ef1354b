"""House rules."""

from collections.abc import Mapping
from enum import Enum
from typing import Final, TypeVar

import attrs

from monopol_rules.bid.cards import MONEY_CARD, Card, Color
from monopol_rules.core import options
from monopol_rules.core.immutable import FrozenDict, Growing
from monopol_rules.core.options import Number, NumberFor, OneOf, Switch, option
from monopol_rules.core.refusals import Refusal

K = TypeVar("K", bound=Enum)


# The totals, 50 money cards and 32 action cards, are known. This split of them is assumed (B1).
_DECK: Final = FrozenDict({card: 10 if card.money else 8 for card in Card})
_SET_SIZES: Final = FrozenDict(
    dict.fromkeys(Color, 3)
    | {Color.BROWN: 2, Color.DARK_BLUE: 2, Color.RAILROAD: 4, Color.UTILITY: 2}
)

NO_MONEY_CARDS = Refusal("no_money_cards", "The deck needs money cards, or no property can be won")
DECK_TOO_SMALL = Refusal(
    "deck_too_small", "A deck of {cards} is too small to deal {hand} each to {players} players"
)


HAND_LIMIT_TOO_LOW = Refusal(
    "hand_limit_too_low", "The hand limit ({limit}) cannot be lower than the starting hand ({hand})"
)


class Ties(Enum):
    """What happens after a tie for the top bid (B6).

    With `ADD`, the tied players add to their bids. With `UNDER`, the property goes under the pile.
    With `AGAIN`, everyone takes their cards back and the auction is held again, and a third tie
    puts the property under the pile.
    """

    ADD = "add"
    UNDER = "under"
    AGAIN = "again"

    def __repr__(self) -> str:
        return f"Ties.{self.name}"


@attrs.frozen(kw_only=True, getstate_setstate=False)
class Rules(Growing):
    """House rules for Monopol Bid. The defaults are the rulebook's game.

    The rulebook has a table of them. A card or color that `deck` or `set_sizes` leaves out keeps
    its usual count.
    """

    sets_to_win: int = option(3, Number(1, 500), "Complete sets that win", "B13")
    starting_hand: int = option(5, Number(0, 500), "Cards dealt to each player", "B2")
    deck: Mapping[Card, int] = option(
        _DECK, NumberFor(tuple(Card), 0, 200, _DECK), "Copies of a card", "B1"
    )
    set_sizes: Mapping[Color, int] = option(
        _SET_SIZES, NumberFor(tuple(Color), 1, 50, _SET_SIZES), "Properties in a set", "B1"
    )
    losers_keep_bids: bool = option(False, Switch(), "Only the winner of an auction pays", "B6")
    overtime_laps: int = option(
        3, Number(0, 1_000), "Laps of the table after the last auction", "B14"
    )
    round_limit: int | None = options.round_limit("B14")
    max_offers: int | None = options.max_offers("B12")
    manual_chance: bool = options.manual_chance()
    hand_limit: int | None = option(
        None, Number(1, 2_000, or_none=True), "Cards in a hand that draws no more", "B3"
    )
    ties: Ties = option(Ties.ADD, OneOf(Ties), "What follows a tie for the top bid", "B6")
    redeal_without_money: bool = option(
        False, Switch(), "A starting hand with no money is dealt again", "B2"
    )

    def __attrs_post_init__(self) -> None:
        if not any(self.deck[card] for card in MONEY_CARD.values()):
            raise NO_MONEY_CARDS.of_rules()
        if self.hand_limit is not None and self.hand_limit < self.starting_hand:
            raise HAND_LIMIT_TOO_LOW.of_rules(limit=self.hand_limit, hand=self.starting_hand)


def all_of(counts: Mapping[K, int]) -> tuple[K, ...]:
    """Every card of a `deck`, or every property of `set_sizes`, in order."""
    cards: list[K] = []
    for kind, count in counts.items():
        cards += [kind] * count
    return tuple(cards)
