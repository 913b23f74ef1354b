"""What a holding is worth: the fortune that it should grow into by the end of the game."""

from collections.abc import Sequence
from functools import lru_cache
from math import exp
from typing import Final, NamedTuple

from monopol_rules.deck_board import Bundle, Lot, View
from monopol_rules.deck_board.board import PAIRS, SQUARES

INCOME: Final = 0.62
"""What the jokers pay in an average turn."""
RENT_PER_LEVEL: Final = 2 / SQUARES
"""What one coin of rent on both lots of a pair takes from an opponent's average turn."""
_LONGEST_HORIZON: Final = 30
_CHANCE_OF_FIRE: Final = 0.002
_LEAD_THAT_MATTERS: Final = 25

Owners = tuple[int | None, ...]


class Estate(NamedTuple):
    """One seat's land. A *level* is a house on each lot of a pair.

    `room` is the levels still to build. The `hoped` pairs and room are those it can expect to get.
    """

    lots: int
    pairs: int
    levels: int
    room: int
    hoped_pairs: float
    hoped_room: float


class Holdings(NamedTuple):
    """What can change hands, as it is or as it would be."""

    coins: tuple[int, ...]
    insurance: tuple[int, ...]
    owners: Owners

    @classmethod
    def of(cls, view: View) -> "Holdings":
        return cls(view.coins, view.insurance, view.owners)

    def moved(self, giver: int | None, receiver: int | None, bundle: Bundle) -> "Holdings":
        """These holdings after `bundle` changes hands. `None` is the bank."""
        coins, insurance, owners = list(self.coins), list(self.insurance), list(self.owners)
        for seat, sign in (giver, -1), (receiver, 1):
            if seat is not None:
                coins[seat] += sign * bundle.coins
                insurance[seat] += sign * bundle.insurance
        for lot in bundle.lots:
            owners[lot] = receiver
        return Holdings(tuple(coins), tuple(insurance), tuple(owners))


@lru_cache(maxsize=4096)
def estates(owners: Owners, houses: tuple[int, ...], players: int) -> tuple[Estate, ...]:
    lots, pairs, levels, room = ([0] * players for _ in range(4))
    hoped_pairs, hoped_room = [0.0] * players, [0.0] * players
    free_pairs = free_room = 0.0
    for rank, (spade, heart) in PAIRS.items():
        first, second = owners[spade], owners[heart]
        if first is None and second is None:
            free_pairs += 1 / players**2
            free_room += (rank - 1) / players**2
        elif first is not None and first == second:
            lots[first] += 2
            pairs[first] += 1
            levels[first] += houses[spade]
            room[first] += rank - 1 - houses[spade]
        else:
            # A free twin may be landed on; an opponent's has to be traded for.
            chance = 1 / players if first is None or second is None else 0.15
            for seat in first, second:
                if seat is not None:
                    lots[seat] += 1
                    hoped_pairs[seat] += chance
                    hoped_room[seat] += chance * (rank - 1)
    hoped_pairs = [hope + free_pairs for hope in hoped_pairs]
    hoped_room = [hope + free_room for hope in hoped_room]
    return tuple(map(Estate, lots, pairs, levels, room, hoped_pairs, hoped_room))


def turns_left(view: View) -> float:
    """About how many more turns each player gets."""
    rules, turns = view.rules, float(_LONGEST_HORIZON)
    if rules.round_limit is not None:
        turns = min(turns, rules.round_limit - view.round + 0.5)
    if rules.target_fortune is not None:
        land = estates(view.owners, view.houses, view.players)
        rents = [estate.pairs + estate.levels for estate in land]
        players, all_rents = view.bankrupt.count(False), sum(rents)
        for fortune, rent in zip(view.fortunes, rents, strict=True):
            pace = INCOME + RENT_PER_LEVEL * (players * rent - all_rents)
            if pace > 0:
                turns = min(turns, max(rules.target_fortune - fortune, 0) / pace)
    return turns


class Appraiser:
    """Judges changes of ownership for the viewer, over the time that the game has left."""

    def __init__(self, view: View) -> None:
        assert view.viewer is not None
        self.view = view
        self.seat = view.viewer
        self.now = Holdings.of(view)
        self._turns = turns_left(view)
        # Rent counts for its owner, and once more against those who pay it.
        self._level_yield = RENT_PER_LEVEL * view.bankrupt.count(False) * self._turns
        self._before = self._prospects(self.now)
        self._threats = [self._threats_to(seat) for seat in range(view.players)]

    def gains(self, after: Holdings) -> list[float]:
        """By seat, how much better off each would be."""
        return [new - old for new, old in zip(self._prospects(after), self._before, strict=True)]

    def edge(self, gains: Sequence[float], seat: int) -> float:
        """A seat's gain, less its opponents'. The leader's counts for most."""
        threats = self._threats[seat]
        return gains[seat] - sum([gain * share for gain, share in zip(gains, threats, strict=True)])

    def score(self, after: Holdings) -> float:
        return self.edge(self.gains(after), self.seat)

    def bought(self, holdings: Holdings, buyer: int, lot: Lot, price: int) -> Holdings:
        return holdings.moved(buyer, None, Bundle(price)).moved(None, buyer, Bundle(lots=(lot,)))

    def _threats_to(self, seat: int) -> list[float]:
        rivals = [
            other for other, out in enumerate(self.view.bankrupt) if other != seat and not out
        ]
        best = max(self._before[other] for other in rivals)
        weights = [
            exp((prospect - best) / _LEAD_THAT_MATTERS) if other in rivals else 0.0
            for other, prospect in enumerate(self._before)
        ]
        total = sum(weights)
        return [weight / total for weight in weights]

    def _prospects(self, holdings: Holdings) -> list[float]:
        land = estates(holdings.owners, self.view.houses, self.view.players)
        return list(map(self._prospect, holdings.coins, holdings.insurance, land))

    def _prospect(self, coins: int, insurance: int, estate: Estate) -> float:
        turns, level_yield = self._turns, self._level_yield
        resale = coins + insurance + estate.lots + estate.levels
        rent = level_yield * (estate.pairs + estate.levels + 0.7 * estate.hoped_pairs)
        # A level costs 2 and sells for 1. Those built later collect for about half the time.
        room = estate.room + estate.hoped_room
        at_once = min(estate.room, coins / 2)
        in_time = min(room, (coins + INCOME * turns) / 2) - at_once
        building = at_once * max(level_yield - 1, 0) + in_time * max(level_yield / 2 - 1, 0)
        # Cash that cannot be built with yet still buys lots and saves forced sales.
        spare = min(coins - 2 * at_once, 6) * level_yield / 6
        cover = _CHANCE_OF_FIRE * turns * estate.levels * (1 + level_yield / 2) if insurance else 0
        return resale + rent + building + spare + cover
