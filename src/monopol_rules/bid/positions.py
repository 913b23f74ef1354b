"""`position` builds a state from keyword arguments, and `edit` changes one."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import chain
from typing import Any, TypeAlias, TypeVar

import attrs

from monopol_rules.bid import auction, dealing
from monopol_rules.bid.cards import MONEY_CARD, Card, Cards, Color, PropertySet, added
from monopol_rules.bid.engine import GAME
from monopol_rules.bid.invariants import TOO_MANY_CARDS, TOO_MANY_PROPERTIES, validate_sets
from monopol_rules.bid.options import Rules, all_of
from monopol_rules.bid.phases import HOST_TURN
from monopol_rules.bid.secrets import face_up_cards, seen_properties
from monopol_rules.bid.sets import set_order
from monopol_rules.bid.state import State
from monopol_rules.core.chance import read_seed
from monopol_rules.core.errors import InvalidState
from monopol_rules.core.facts import (
    BySeat,
    read_items,
    read_named_numbers,
    read_number,
    read_row,
    read_seats,
)
from monopol_rules.core.values import brief, whole

K = TypeVar("K", Card, Color)

Holding: TypeAlias = Iterable[PropertySet | Color] | Mapping[Color, int | tuple[int, int]]

_AS_IT_IS: Any = ...


def position(
    players: int,
    *,
    hands: BySeat[Iterable[Card | int]] | None = None,
    sets: BySeat[Holding] | None = None,
    host: int = 0,
    round: int = 1,
    discards: Iterable[Card | int] = (),
    draw_pile: Iterable[Card | int] | None = None,
    under_pile: Iterable[Color] = (),
    on_auction: Color | None = None,
    overtime: int = 0,
    resigned: Iterable[int] = (),
    rules: Rules | None = None,
    seed: int | None = None,
) -> State:
    """Build a state in mid-game, just after the round's draw. Raises `InvalidState`.

    `hands` and `sets` take a value for each seat, or a mapping with only some seats, in which case
    the others hold nothing. A hand is a list of cards or money values. A seat's sets are either a
    list of `PropertySet`s and `Color`s (one property each), or a mapping from `Color` to a number
    of properties or to `(properties, wilds)`.

    Cards that you do not mention go in the draw pile, or in the discards if you give `draw_pile`.
    Properties that you do not mention go in the property pile. It is the host's turn, unless you
    put a property `on_auction`. `resigned` is a list of seats, or a flag for each seat as in a
    view.
    """
    players, rules = GAME.read_set_up(players, rules)
    bare_table = dealing.bare_table(players, rules, 0, read_seed(seed))
    return edit(
        State(*attrs.astuple(bare_table, recurse=False)),
        hands=hands,
        sets=sets,
        host=host,
        round=round,
        discards=discards,
        draw_pile=draw_pile,
        under_pile=under_pile,
        on_auction=on_auction,
        overtime=overtime,
        resigned=resigned,
    )


def edit(
    state: State,
    *,
    hands: BySeat[Iterable[Card | int]] | None = None,
    sets: BySeat[Holding] | None = None,
    host: int | None = None,
    round: int | None = None,
    discards: Iterable[Card | int] | None = None,
    draw_pile: Iterable[Card | int] | None = None,
    under_pile: Iterable[Color] | None = None,
    on_auction: Color | None = _AS_IT_IS,
    overtime: int | None = None,
    resigned: Iterable[int] | None = None,
    rules: Rules | None = None,
    seed: int | None = None,
) -> State:
    """Return a changed copy of `state`. It takes `position`'s keywords, and raises `InvalidState`.

    A mapping changes only the seats that it names, but `resigned` must list every resigned seat.
    Cards that you add or remove are taken from the draw pile or returned to it. If you give
    `draw_pile`, the discards are used for this instead. To give someone a discarded card, also give
    the new `discards`. Properties are taken from the unseen part of the property pile.

    An edit does not advance the game, so one that would end the game is refused.
    """
    state = GAME.read_state(state)
    ruling = state.rules if rules is None else GAME.read_rules(rules)
    state = attrs.evolve(
        state,
        rules=ruling,
        hands=read_row("hands", hands, state.hands, lambda name, hand: _cards("a hand", hand)),
        sets=read_row("sets", sets, state.sets, lambda name, own: _sets(own, ruling)),
        under_pile=state.under_pile if under_pile is None else _colors("under_pile", under_pile),
        resigned=read_seats("resigned", resigned, state.resigned),
        seed=state.seed if seed is None else read_seed(seed),
        **read_named_numbers(host=host, round=round, overtime=overtime),
    )
    if on_auction is not _AS_IT_IS:
        state = _with_on_auction(state, None if on_auction is None else _color(on_auction))
    state = _with_the_other_cards(state, discards, draw_pile)
    unseen = _rest(ruling.set_sizes, seen_properties(state))
    state = attrs.evolve(state, unseen_properties=unseen)
    GAME.validate(state)
    return state


def _with_on_auction(state: State, color: Color | None) -> State:
    phase = state.phase
    if state.outcome is None and (color is None) != (state.on_auction is None):
        phase = HOST_TURN if color is None else auction.everyone_bids(state.resigned)
    return attrs.evolve(state, on_auction=color, phase=phase)


def _with_the_other_cards(
    state: State, discards: Iterable[Card | int] | None, draw_pile: Iterable[Card | int] | None
) -> State:
    """Fill the draw pile, or else the discards, with the cards that are nowhere else."""
    pile = () if draw_pile is None else _cards("draw_pile", draw_pile)
    if discards is not None or draw_pile is not None:
        state = attrs.evolve(
            state, discards=_cards("discards", () if discards is None else discards)
        )
    rest = _rest(state.rules.deck, chain(face_up_cards(state), pile, *state.hands))
    if draw_pile is None:
        return attrs.evolve(state, draw_pile=rest)
    return attrs.evolve(state, draw_pile=pile, discards=added(state.discards, rest))


def _rest(counts: Mapping[K, int], placed: Iterable[int]) -> tuple[K, ...]:
    named = Counter(placed)
    for kind, count in counts.items():
        if named[kind] > count and isinstance(kind, Card):
            raise TOO_MANY_CARDS.of_state("B1", card=kind, limit=count, have=named[kind])
        if named[kind] > count:
            raise TOO_MANY_PROPERTIES.of_state("B1", color=kind, limit=count, have=named[kind])
    return all_of({kind: count - named[kind] for kind, count in counts.items()})


def _cards(name: str, given: Iterable[Card | int]) -> Cards:
    cards = []
    for item in read_items(name, given):
        card = item if isinstance(item, Card) else MONEY_CARD.get(whole(item) or 0)
        if card is None:
            raise InvalidState(f"{name} holds Cards or money values 1 to 5, not {brief(item)}")
        cards.append(card)
    return tuple(sorted(cards))


def _color(value: Any) -> Color:
    if not isinstance(value, Color):
        raise InvalidState(f"a property must be a Color, not {brief(value)}")
    return value


def _colors(name: str, given: Iterable[Color]) -> tuple[Color, ...]:
    return tuple(map(_color, read_items(name, given)))


def _sets(given: Holding, rules: Rules) -> tuple[PropertySet, ...]:
    if isinstance(given, Mapping):
        named = [_counted_set(color, count) for color, count in given.items()]
    else:
        items = read_items("a seat's sets", given)
        singles = Counter(_color(item) for item in items if not isinstance(item, PropertySet))
        named = [item for item in items if isinstance(item, PropertySet)]
        named += [PropertySet(color, count) for color, count in singles.items()]
    sets = tuple(sorted((_judged(group, rules) for group in named), key=set_order))
    validate_sets(sets, rules.set_sizes)
    return sets


def _counted_set(color: Color, count: Any) -> PropertySet:
    if isinstance(count, tuple | list) and len(count) == 2:
        return PropertySet(color, *count)
    return PropertySet(color, count)


def _judged(group: PropertySet, rules: Rules) -> PropertySet:
    """The set, marked complete if it is full."""
    properties = read_number("a set's properties", group.properties)
    wilds = read_number("a set's wilds", group.wilds)
    full = properties + wilds == rules.set_sizes[_color(group.color)]
    return attrs.evolve(group, properties=properties, wilds=wilds, complete=full or group.complete)
