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
    """A button. If it has a `violation`, grey it out and show that as the reason.

    `asked` is true if the action answers the game's question, and false for an optional action such
    as a sale. `default` is true for the action that a timeout plays. `cost` is in coins, and is
    negative for a sale.
    """

    action: A_co
    violation: Violation | None
    asked: bool
    default: bool
    cost: int


@attrs.frozen
class AmountPicker(Generic[A_co]):
    """Lets the player pick an amount from `least` to `most`, both included."""

    player: int
    least: int
    most: int

    def action(self, pick: int) -> A_co:
        """The action for the amount `pick`."""
        raise NotImplementedError


@attrs.frozen
class CardPicker(Generic[A_co]):
    """Lets the player pick any of `cards`, which are money values with the lowest first."""

    player: int
    cards: tuple[int, ...]

    def action(self, pick: Iterable[int]) -> A_co:
        """The action for the cards in `pick`."""
        raise NotImplementedError


@attrs.frozen
class TradeForm(Immutable, Generic[A_co, G]):
    """What `player` can trade, and with whom. At least one offer to each partner is legal.

    `give` maps each of the player's goods to how many they have, and `take[partner]` does the same
    for each of the `partners`. If `counter` is true, the player has received an offer, and the form
    makes a counter-offer.
    """

    player: int
    partners: tuple[int, ...]
    give: Mapping[G, int]
    take: Mapping[int, Mapping[G, int]]
    counter: bool

    def action(self, partner: int, give: Mapping[G, int], take: Mapping[G, int]) -> A_co:
        """Make the offer from two mappings of goods to counts. It may be illegal: `check` it."""
        raise NotImplementedError

    def _counters(self, partner: int) -> bool:
        """Whether to make a counter-offer. It can only go to the seat that made the offer."""
        return self.counter and action_seat(partner) in self.partners


_UnfrozenForm = unfrozen(TradeForm)


def trade_form(
    kind: type[F], player: int, give: Any, take: dict[int, Any], *, counter: bool = False
) -> F | None:
    """Make a form of the class `kind`, or return `None` if `take` has no partners."""
    if not take:
        return None
    form = _UnfrozenForm()
    form.player, form.partners, form.counter = player, tuple(take), counter
    form.give, form.take = give, FrozenDict(take)
    form.__class__ = kind
    return form  # type: ignore[no-any-return]


def counted(goods: Mapping[G, int]) -> dict[G, int]:
    """Check one side of a trade that a caller filled in, and drop the goods with a count of 0."""
    if not isinstance(goods, Mapping):
        raise wrong_type("a side of a trade", "a mapping from goods to counts", goods)
    counts = {good: action_number("a count", count) for good, count in goods.items()}
    return {good: count for good, count in counts.items() if count}


def repeated(counts: Mapping[G, int]) -> list[G]:
    """Turn counts into a list, in which each good appears as many times as its count."""
    if (lowest := min(counts.values(), default=0)) < 0:
        raise wrong_type("a count", "0 or more", lowest)
    if sum(counts.values()) > MAX_ITEMS:
        raise IllegalAction(TOO_LARGE(field="the number of goods", limit=MAX_ITEMS))
    return [good for good, count in counts.items() for _ in range(count)]


@attrs.frozen
class Menu(EngineMade, Generic[A_co]):
    """The moves to offer one seat. It is made from a view, so it reveals no secret.

    `choices` are the buttons, in a stable order: answers to the question first, then optional
    actions such as sales. `picker` is for answers that are too many for buttons, such as bids, and
    `trade` is the form for an offer. Each is `None` if it does not apply.

    `forced` is set when the seat has only one answer, and could not get another by selling or
    trading first. A `Roll` is forced only when there is nothing to sell or trade. `routine` is set
    in the same cases, and also when the only answer is not worth asking about, such as ending a
    turn with nothing to build. In Bid, playing either of them instantly shows the other players
    which cards the seat lacks.

    `resign` is the action that gives up, or `None` for a seat that is not in the game.
    """

    choices: tuple[Choice[A_co], ...] = ()
    picker: AmountPicker[A_co] | CardPicker[A_co] | None = None
    trade: TradeForm[A_co, Any] | None = None
    forced: A_co | None = None
    routine: A_co | None = None
    resign: A_co | None = None
