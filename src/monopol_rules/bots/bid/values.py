"""How near a seat's sets are to winning, and what a change to them is worth."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Final, NamedTuple

from monopol_rules.bid import Color, PlayWild, PropertySet, Rules, StealProperty, StealWild, View
from monopol_rules.bid.actions import Play
from monopol_rules.core.immutable import by_identity

WON: Final = 10.0
"""The standing of a seat that has won. A first complete set adds about 1."""
DECISIVE: Final = WON / 3
"""Only a card that wins the game gains this much."""
_ONE_SHORT: Final = 0.36
_SPARE_SET: Final = 0.5
_TWO_CARDS: Final = 0.33
_MATCH_POINT: Final = 0.45
_URGENCY: Final = 0.25


class Goal(NamedTuple):
    """What the rules ask for: so many sets, of these sizes (indexed by color)."""

    sets: int
    sizes: tuple[int, ...]


class Tableau(NamedTuple):
    """One seat's sets: how many are complete, and `(color, properties, wilds)` for the rest."""

    complete: int
    started: tuple[tuple[Color, int, int], ...]


@by_identity
def goal_of(rules: Rules) -> Goal:
    return Goal(rules.sets_to_win, (0, *rules.set_sizes.values()))


@by_identity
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
def standing(goal: Goal, tableau: Tableau) -> float:
    """A score for a seat's sets. Incomplete sets count in part, and more so close to a win."""
    needed = goal.sets - tableau.complete
    if needed <= 0:
        return WON
    progress, lacks = 0.0, shortfalls(goal, tableau)
    for place, lacking in enumerate(lacks):
        progress += _ONE_SHORT / lacking**2 * (1 if place < needed else _SPARE_SET)
    to_go = max(needed - progress, 0.2)
    near = max(3 - to_go, 0)
    match_point = needed == 1 and 1 in lacks
    return 3 - to_go + _URGENCY * near * near + _MATCH_POINT * match_point


@lru_cache(maxsize=1 << 14)
def _gain(goal: Goal, before: Tableau, color: Color, properties: int, wilds: int) -> float:
    after = changed(goal, before, color, properties, wilds)
    return standing(goal, after) - standing(goal, before)


class Appraiser:
    """Judges changes to the sets on the table for the viewer."""

    __slots__ = ("_out", "_weights", "goal", "seat", "tableaus")

    def __init__(self, view: View) -> None:
        assert view.viewer is not None
        self.seat = view.viewer
        self.goal = goal_of(view.rules)
        self.tableaus = [*map(tableau_of, view.sets)]
        self._out = view.resigned
        self._weights: list[float] = []

    def gain(self, seat: int, color: Color, properties: int = 0, wilds: int = 0) -> float:
        """What one card more or fewer in a set is worth to its owner."""
        return _gain(self.goal, self.tableaus[seat], color, properties, wilds)

    def effects(self, play: Play) -> tuple[float, float]:
        """What an action card gains its player, and what it costs its victim."""
        host = play.player
        if isinstance(play, PlayWild):
            return self.gain(host, play.color, 0, 1), 0
        if isinstance(play, StealProperty):
            return self.gain(host, play.color, 1), -self.gain(play.victim, play.color, -1)
        if isinstance(play, StealWild):
            return self.gain(host, play.onto, 0, 1), -self.gain(play.victim, play.color, 0, -1)
        return _TWO_CARDS, 0

    def threat(self, rival: int) -> float:
        """How much of a rival's gain is the viewer's loss: all of it, if there is only one."""
        if not self._weights:
            self._weights = [
                0 if out else 2.0 ** max(standing(self.goal, tableau), -20)
                for out, tableau in zip(self._out, self.tableaus, strict=True)
            ]
            self._weights[self.seat] = 0
        return self._weights[rival] / sum(self._weights)
