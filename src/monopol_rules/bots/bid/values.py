"""How near a seat's sets are to winning, and what a change to them is worth."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Final, NamedTuple

from monopol_rules.bid import Color, PlayWild, PropertySet, State, StealProperty, StealWild, View
from monopol_rules.bid.actions import Play

WON: Final = 10.0
"""The standing of a seat that has won. A first complete set adds about 1."""
_ONE_SHORT: Final = 0.3
_SPARE_SET: Final = 0.3
_WILDS_READY: Final = 0.3
_TWO_CARDS: Final = 0.3
_MATCH_POINT: Final = 0.4
_URGENCY: Final = 0.25


class Goal(NamedTuple):
    """What the rules ask for: so many sets, of these sizes (indexed by color)."""

    sets: int
    sizes: tuple[int, ...]


class Tableau(NamedTuple):
    """One seat's sets: how many are complete, and `(color, properties, wilds)` for the rest."""

    complete: int
    started: tuple[tuple[Color, int, int], ...]


def goal_of(view: View | State) -> Goal:
    return Goal(view.rules.sets_to_win, (0, *view.rules.set_sizes.values()))


def tableau_of(sets: Iterable[PropertySet]) -> Tableau:
    complete, started = 0, []
    for group in sets:
        if group.complete:
            complete += 1
        else:
            started.append((group.color, group.properties, group.wilds))
    return Tableau(complete, tuple(started))


@lru_cache(maxsize=1 << 14)
def changed(goal: Goal, tableau: Tableau, color: Color, properties: int, wilds: int) -> Tableau:
    """`tableau` with one card more or fewer in its incomplete set of `color`."""
    others = []
    for group in tableau.started:
        if group[0] == color:
            properties += group[1]
            wilds += group[2]
        else:
            others.append(group)
    if properties and properties + wilds >= goal.sizes[color]:
        return Tableau(tableau.complete + 1, tuple(others))
    if properties:
        others.append((color, properties, wilds))
    return Tableau(tableau.complete, tuple(sorted(others)))


@lru_cache(maxsize=1 << 14)
def shortfalls(goal: Goal, tableau: Tableau) -> tuple[int, ...]:
    """How many cards each started set lacks, the nearest to complete first."""
    return tuple(sorted([goal.sizes[color] - real - wild for color, real, wild in tableau.started]))


@lru_cache(maxsize=1 << 14)
def standing(goal: Goal, tableau: Tableau, wilds_in_hand: int = 0) -> float:
    """Sets, with started ones counted in part. Each step counts for more as the win nears."""
    needed = goal.sets - tableau.complete
    if needed <= 0:
        return WON
    progress = 0.0
    for place, lacking in enumerate(shortfalls(goal, tableau)):
        share = _ONE_SHORT / lacking
        if place >= needed:
            share *= _SPARE_SET
        elif lacking <= wilds_in_hand:
            wilds_in_hand -= lacking
            share += _WILDS_READY
        progress += share
    to_go = max(needed - progress, 0.2)
    near = max(3 - to_go, 0)
    match_point = needed == 1 and 1 in shortfalls(goal, tableau)
    return 3 - to_go + _URGENCY * near * near + _MATCH_POINT * match_point


class Appraiser:
    """Judges changes to the sets on the table for the viewer."""

    __slots__ = ("goal", "seat", "tableaus")

    def __init__(self, view: View) -> None:
        assert view.viewer is not None
        self.seat = view.viewer
        self.goal = goal_of(view)
        self.tableaus = [tableau_of(sets) for sets in view.sets]

    def gain(
        self, seat: int, color: Color, properties: int = 0, wilds: int = 0, in_hand: int = 0
    ) -> float:
        """What one card more or fewer in a set is worth to its owner."""
        goal, before = self.goal, self.tableaus[seat]
        after = changed(goal, before, color, properties, wilds)
        return standing(goal, after, in_hand) - standing(goal, before, in_hand)

    def effects(self, play: Play, in_hand: int = 0) -> tuple[float, float]:
        """What an action card gains its player, and what it costs its victim."""
        host = play.player
        if isinstance(play, PlayWild):
            return self.gain(host, play.color, wilds=1), 0
        if isinstance(play, StealProperty):
            gain = self.gain(host, play.color, 1, in_hand=in_hand)
            return gain, -self.gain(play.victim, play.color, -1)
        if isinstance(play, StealWild):
            gain = self.gain(host, play.onto, wilds=1, in_hand=in_hand)
            return gain, -self.gain(play.victim, play.color, wilds=-1)
        return _TWO_CARDS, 0

    def threat(self, rival: int) -> float:
        """How much of a rival's gain is the viewer's loss: all of it, if there is only one."""
        if len(self.tableaus) == 2:
            return 1
        weights = [
            0 if seat == self.seat else 2.0 ** max(standing(self.goal, tableau), -20)
            for seat, tableau in enumerate(self.tableaus)
        ]
        return weights[rival] / sum(weights)
