"""Starting, completing and losing sets (B9, B11). Only an incomplete set is ever touched."""

from bisect import bisect_right
from operator import attrgetter

from monopol_rules.bid import refusals
from monopol_rules.bid.cards import WILD, Color, PropertySet, added
from monopol_rules.bid.events import SetCompleted, WildsDiscarded
from monopol_rules.bid.state import Draft, Table
from monopol_rules.core.errors import Violation
from monopol_rules.core.immutable import replaced, reused

_color_of = attrgetter("color")


def set_order(group: PropertySet) -> tuple[int, bool, int]:
    return (group.color, not group.complete, group.wilds)


def open_sets(table: Table, player: int) -> list[PropertySet]:
    return [group for group in table.sets[player] if not group.complete]


def open_set(table: Table, player: int, color: Color) -> PropertySet | None:
    """The player's one incomplete set of a color."""
    for group in table.sets[player]:
        if group.color is color and not group.complete:
            return group
    return None


def cards_missing(table: Table, player: int, color: Color) -> int:
    """B11: how many more cards the player needs in order to complete a set of `color`."""
    group = open_set(table, player, color)
    return table.rules.set_sizes[color] - (group.properties + group.wilds if group else 0)


def tradable(table: Table, player: int) -> tuple[Color, ...]:
    """B12: the real properties in incomplete sets."""
    return tuple([own.color for own in open_sets(table, player) for _ in range(own.properties)])


def complete_sets(table: Table, player: int) -> int:
    count = 0
    for group in table.sets[player]:
        if group.complete:
            count += 1
    return count


def check_open_set(table: Table, player: int, color: Color, clause: str) -> Violation | None:
    if open_set(table, player, color) is not None:
        return None
    if any(group.color is color for group in table.sets[player]):
        return refusals.SET_LOCKED("B11", seat=player, color=color)
    return refusals.NO_SUCH_SET(clause, seat=player, color=color)


def change_set(
    draft: Draft, player: int, color: Color, *, properties: int = 0, wilds: int = 0
) -> bool:
    """Add a card to the player's incomplete set, or remove one. Returns whether it is complete."""
    sets = [*draft.sets[player]]
    place = bisect_right(sets, color, key=_color_of)  # An incomplete set is the last of its color.
    if place and (before := sets[place - 1]).color is color and not before.complete:
        place -= 1
        del sets[place]
        properties += before.properties
        wilds += before.wilds
    complete = properties + wilds == draft.rules.set_sizes[color]
    if properties:
        sets.insert(place, reused(PropertySet, color, properties, wilds, complete))
        if complete:
            sets.sort(key=set_order)
            draft.tell(SetCompleted, player, color)
    elif wilds:  # B9: a set always holds a real property.
        draft.discards = added(draft.discards, (WILD,) * wilds)
        draft.tell(WildsDiscarded, player, color, wilds)
    draft.sets = replaced(draft.sets, player, tuple(sets))
    return complete
