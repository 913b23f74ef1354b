"""All that a screen needs in order to offer a seat its moves."""

from collections.abc import Iterable, Mapping
from typing import Any, Generic, TypeVar

import attrs

from monopol_rules.core.drafts import unfrozen
from monopol_rules.core.errors import IllegalAction, Violation
from monopol_rules.core.immutable import EngineMade, FrozenDict, Immutable
from monopol_rules.core.refusals import TOO_LARGE
from monopol_rules.core.values import MAX_ITEMS, action_number, action_seat, wrong_type

A_co = TypeVar("A_co", covariant=True)
G = TypeVar("G")
F = TypeVar("F")


@attrs.frozen
class Choice(Immutable, Generic[A_co]):
    """A button. It is greyed out if it has a `violation`, which says why.

    `asked` is true if it answers the game's question, and false if it is unasked, as a sale is.
    The `default` is what a timeout plays. `cost` is in coins, and negative for a sale.
    """

    action: A_co
    violation: Violation | None
    asked: bool
    default: bool
    cost: int


@attrs.frozen
class AmountPicker(Generic[A_co]):
    """Stands for one action for each amount from `least` to `most`, both included."""

    player: int
    least: int
    most: int

    def action(self, pick: int) -> A_co:
        """The action for the amount `pick`."""
        raise NotImplementedError


@attrs.frozen
class CardPicker(Generic[A_co]):
    """Stands for one action for each selection from `cards`: money values, the lowest first."""

    player: int
    cards: tuple[int, ...]

    def action(self, pick: Iterable[int]) -> A_co:
        """The action for the cards in `pick`."""
        raise NotImplementedError


@attrs.frozen
class TradeForm(Immutable, Generic[A_co, G]):
    """What `player` can trade, and with whom. Some offer to each of the `partners` is legal.

    `give` maps each of the player's goods to how many there are, and `take[partner]` does the same
    for a partner. With `counter`, an offer waits, and the form makes a counter-offer.
    """

    player: int
    partners: tuple[int, ...]
    give: Mapping[G, int]
    take: Mapping[int, Mapping[G, int]]
    counter: bool

    def action(self, partner: int, give: Mapping[G, int], take: Mapping[G, int]) -> A_co:
        """The offer of so many of each good. `check` it, as not every mix is a legal trade."""
        raise NotImplementedError

    def _counters(self, partner: int) -> bool:
        """A counter-offer names nobody, so one that was meant for another must not be made."""
        return self.counter and action_seat(partner) in self.partners


_UnfrozenForm = unfrozen(TradeForm)


def trade_form(
    kind: type[F], player: int, give: Any, take: dict[int, Any], *, counter: bool = False
) -> F | None:
    """A game's `kind` of form, if there is a partner to `take` from."""
    if not take:
        return None
    form = _UnfrozenForm()
    form.player, form.partners, form.counter = player, tuple(take), counter
    form.give, form.take = give, FrozenDict(take)
    form.__class__ = kind
    return form  # type: ignore[no-any-return]


def counted(goods: Mapping[G, int]) -> dict[G, int]:
    """A side of a trade as a caller filled it in, less the goods of which it has none."""
    if not isinstance(goods, Mapping):
        raise wrong_type("a side of a trade", "a mapping from goods to counts", goods)
    counts = {good: action_number("a count", count) for good, count in goods.items()}
    return {good: count for good, count in counts.items() if count}


def repeated(counts: Mapping[G, int]) -> list[G]:
    """Each of the goods that an action names one by one, as many times as its count."""
    if (lowest := min(counts.values(), default=0)) < 0:
        raise wrong_type("a count", "0 or more", lowest)
    if sum(counts.values()) > MAX_ITEMS:
        raise IllegalAction(TOO_LARGE(field="the number of goods", limit=MAX_ITEMS))
    return [good for good, count in counts.items() for _ in range(count)]


@attrs.frozen
class Menu(EngineMade, Generic[A_co]):
    """A seat's moves. It is made from a view, so it depends on no secret.

    `choices` are the buttons, in a steady order: the answers first, then what is unasked. `picker`
    stands for a long list of further answers, and `trade` for the offers, if there are any.

    `forced` is the seat's only answer, if no sale or offer of its own could give it another. A
    `Roll` is forced only when there is nothing to sell or trade first. `routine` is the forced
    answer too, or else an only answer that is not worth a stop, such as ending a turn with nothing
    to build. In Bid, playing either at once tells the table what the seat does not hold.

    `resign` is the action that gives up, or `None` for a seat that is not in the game.
    """

    choices: tuple[Choice[A_co], ...] = ()
    picker: AmountPicker[A_co] | CardPicker[A_co] | None = None
    trade: TradeForm[A_co, Any] | None = None
    forced: A_co | None = None
    routine: A_co | None = None
    resign: A_co | None = None
