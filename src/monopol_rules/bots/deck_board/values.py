"""What a holding is worth: what it sells for, and the rent that it should bring."""

from collections.abc import Mapping
from functools import lru_cache
from math import exp
from typing import Final, NamedTuple

from monopol_rules.core.immutable import by_identity
from monopol_rules.deck_board import JokerResult, Lot, Rules, View, joker_table
from monopol_rules.deck_board.board import (
    BUILDING_PRICE,
    HOUSE_LIMITS,
    PAIR_SQUARES,
    RENT_PER_HOUSE,
    SALE_PRICE,
    SQUARES,
)
from monopol_rules.deck_board.holdings import rent_on

VISITS: Final = 2 / SQUARES
"""How often an opponent's turn ends on a given pair."""
_JOKERS_PASSED: Final = 0.48  # In an average turn.
_JOKERS_MET: Final = 0.076
_WINDFALLS: Final = {
    JokerResult.BUSINESS_SUPPORT,
    JokerResult.BONUS,
    JokerResult.TAX_REFUND,
    JokerResult.UNCLE_IN_AMERICA,
}
_LONGEST_GAME: Final = 30
_HORIZON: Final = 10  # In turns. Rent that comes later than this is ignored.
_LEAD_THAT_MATTERS: Final = 25
_CHANCE_TO_TRADE: Final = 0.45  # For a twin that an opponent holds.
_PAIR: Final = 1.25  # These five are in coins of rent on a pair.
_LONE_LOT_PER_RANK: Final = 0.045
_ROOM: Final = 0.01
_READY_COIN: Final = 0.23
_READY_COINS: Final = 4

Owners = tuple[int | None, ...]


class Luck(NamedTuple):
    """What the jokers bring in an average turn: coins, and the chance of a fire."""

    income: float
    fire: float


@by_identity
def luck(rules: Rules) -> Luck:
    income, fire = _JOKERS_PASSED * rules.pass_bonus, 0.0
    for total, effect in joker_table(rules).items():
        chance = _JOKERS_MET * (6 - abs(total - 7)) / 36
        income += chance * effect.coins * (effect.result in _WINDFALLS)
        fire += chance * (effect.result is JokerResult.FIRE)
    return Luck(income, fire)


class Estate(NamedTuple):
    """One seat's land. A *level* is a house on each lot of a pair.

    `rent` is what it would collect from one visit to each rank. `room` is the number of levels that
    it can still build. `promise` is the future value of its lone lots and its room, as rent.
    """

    lots: int
    pairs: int
    levels: int
    rent: float
    room: int
    promise: float


@lru_cache(maxsize=4096)
def estates(
    owners: Owners, houses: tuple[int, ...], players: int, lone_rent: int
) -> tuple[Estate, ...]:
    lots, pairs, levels, room = [0] * players, [0] * players, [0] * players, [0] * players
    rent, promise = [0.0] * players, [0.0] * players
    for rank, spade, heart in PAIR_SQUARES:
        first, second, limit = owners[spade], owners[heart], HOUSE_LIMITS[rank]
        if first != second:
            chance = 1 / players if first is None or second is None else _CHANCE_TO_TRADE
            hope = chance * (1 + _ROOM * limit) + _LONE_LOT_PER_RANK * min(rank, 5)
            for seat, square in (first, spade), (second, heart):
                if seat is not None:
                    lots[seat] += 1
                    rent[seat] += rent_on(square, owners, houses, lone_rent) / 2
                    promise[seat] += hope
        elif first is not None:
            built = houses[spade]
            lots[first] += 2
            pairs[first] += 1
            levels[first] += built
            rent[first] += rent_on(spade, owners, houses, lone_rent)
            room[first] += limit - built
            promise[first] += _PAIR - 1 + _ROOM * (limit - built)
    return tuple(map(Estate, lots, pairs, levels, rent, room, promise))


def owners_after(view: View, changes: Mapping[Lot, int]) -> Owners:
    owners = list(view.owners)
    for lot, owner in changes.items():
        owners[lot] = owner
    return tuple(owners)


def estates_of(view: View, owners: Owners | None = None) -> tuple[Estate, ...]:
    """Each seat's estate, as it is now or as it would be with other `owners`."""
    return estates(owners or view.owners, view.houses, view.players, view.rules.lone_rent)


def turns_left(view: View) -> float:
    """About how many more turns each player gets."""
    rules, turns = view.rules, float(_LONGEST_GAME)
    if rules.round_limit is not None:
        turns = min(turns, rules.round_limit - view.round + 0.5)
    if rules.target_fortune is not None:
        rents = [estate.rent for estate in estates_of(view)]
        players, all_rents, income = view.bankrupt.count(False), sum(rents), luck(rules).income
        for fortune, rent in zip(view.fortunes, rents, strict=True):
            pace = income + VISITS * (players * rent - all_rents)
            if pace > 0:
                turns = min(turns, max(rules.target_fortune - fortune, 0) / pace)
    return turns


def rent_yield(view: View, turns: float) -> float:
    """The value of one more coin of rent on a pair: the owner's income plus the payers' loss."""
    return VISITS * view.bankrupt.count(False) * min(turns, _HORIZON)


class Appraiser:
    """Judges changes of ownership, over the time that the game has left."""

    def __init__(self, view: View) -> None:
        self.view = view
        turns = turns_left(view)
        self._yield = rent_yield(view, turns)
        self._build_profit = max(self._yield * RENT_PER_HOUSE + SALE_PRICE - BUILDING_PRICE, 0)
        self._cover = luck(view.rules).fire * turns * (1 + self._yield / 2)
        self._before = list(map(self._prospect, view.coins, view.insurance, estates_of(view)))
        best = max(self._before)
        self._weights = [
            0.0 if out else exp(max((prospect - best) / _LEAD_THAT_MATTERS, -20))
            for prospect, out in zip(self._before, view.bankrupt, strict=True)
        ]

    def gain(self, seat: int, estate: Estate, coins: int = 0, insurance: int = 0) -> float:
        """How much better off `seat` is with `estate`, and so many more coins and certificates."""
        view = self.view
        after = self._prospect(view.coins[seat] + coins, view.insurance[seat] + insurance, estate)
        return after - self._before[seat]

    def threat(self, seat: int, rival: int) -> float:
        """How much of a rival's gain is `seat`'s loss. The leader's counts for most."""
        return self._weights[rival] / (sum(self._weights) - self._weights[seat])

    def purchase(self, seat: int, buyer: int, lot: Lot, price: int) -> float:
        """What it is worth to `seat` that `buyer` gets a free lot for `price`."""
        land, worth = estates_of(self.view, owners_after(self.view, {lot: buyer})), 0.0
        for other in {buyer, self.view.owners[lot.twin]}:
            if other is not None:
                gain = self.gain(other, land[other], -price * (other == buyer))
                worth += gain if other == seat else -gain * self.threat(seat, other)
        return worth

    def _prospect(self, coins: int, insurance: int, estate: Estate) -> float:
        lots, _, levels, rent, room, promise = estate
        resale = coins + SALE_PRICE * (insurance + lots + levels)
        ready = _READY_COIN * min(coins, _READY_COINS)  # For the next lot, or the next rent.
        building = min(room, coins / BUILDING_PRICE) * self._build_profit
        cover = self._cover * levels if insurance else 0
        return resale + self._yield * (rent + promise + ready) + building + cover
