"""Who is likely to win a game of deck-board Monopol."""

from math import log
from typing import Final, NamedTuple

from monopol_rules.bots import odds
from monopol_rules.bots.deck_board.values import estates
from monopol_rules.deck_board import State, View, debt, holdings
from monopol_rules.deck_board.board import BUILDING_PRICE, RENT_PER_HOUSE, SALE_PRICE

LOOKAHEAD: Final = 3
_ROUNDS_FOR_RENT_TO_TELL: Final = 20
_COIN_WHEN_TIME_IS_UP: Final = 0.4


class Features(NamedTuple):
    """The numbers that predict one seat's chances."""

    log_fortune: float
    near_target: float
    pairs: float
    rent: float
    """What one visit to each of its ranks would bring in."""
    log_rent: float
    affordable_levels: float
    room: float
    """The levels that it can still build, up to 10."""
    promise: float
    ceiling: float
    """Its rent once everything is built, scaled to between 0 and 1."""


# Fitted by tools/fit_forecasts.py, at tables of two and of four.
DUEL: Final = Features(
    log_fortune=1.502,
    near_target=1.027,
    pairs=-0.074,
    rent=0.028,
    log_rent=1.518,
    affordable_levels=0.043,
    room=0.023,
    promise=0.108,
    ceiling=-0.252,
)
CROWD: Final = Features(
    log_fortune=1.478,
    near_target=-0.004,
    pairs=-0.132,
    rent=0.050,
    log_rent=1.559,
    affordable_levels=0.077,
    room=-0.004,
    promise=0.267,
    ceiling=0.774,
)


def chances(table: State | View) -> list[float]:
    """By seat, the share of the win that it can expect in a game that is not over."""
    playing = holdings.in_game(table)
    if table.debts:  # A debtor who cannot raise the coins is as good as out.
        solvent = [s for s in playing if debt.owed_by(table, s) <= holdings.resale_value(table, s)]
        playing = tuple(solvent) or playing
    strengths = odds.strengths(features(table), DUEL if len(playing) == 2 else CROWD)
    limit = table.rules.round_limit
    if limit is not None and (time := (limit - table.round) / _ROUNDS_FOR_RENT_TO_TELL) < 1:
        for other in playing:  # D15: only coins count, so all will be sold.
            coins = _COIN_WHEN_TIME_IS_UP * holdings.resale_value(table, other)
            strengths[other] = time * strengths[other] + (1 - time) * coins
    return odds.chances(strengths, playing)


def features(table: State | View) -> list[Features]:
    target, by_seat = table.rules.target_fortune, []
    land = estates(table.owners, table.houses, table.players, table.rules.lone_rent)
    for seat, (fortune, estate) in enumerate(zip(holdings.fortunes(table), land, strict=True)):
        coins, rent = table.coins[seat], estate.rent
        if table.debts and (owed := debt.owed_by(table, seat)):
            # Count the debt as paid: with coins, then with lone lots, and then with houses.
            spare = coins + SALE_PRICE * (estate.lots - 2 * estate.pairs)
            levels_sold = min(max(owed - spare, 0) / SALE_PRICE, estate.levels)
            rent -= RENT_PER_HOUSE * levels_sold
            coins, fortune = max(coins - owed, 0), max(fortune - owed, 0)
        ceiling = estate.rent + estate.room
        by_seat.append(
            Features(
                log_fortune=log(fortune + 2),
                near_target=0 if target is None else (fortune / target) ** 8,
                pairs=estate.pairs,
                rent=rent,
                log_rent=log(rent + 3),
                affordable_levels=min(coins / BUILDING_PRICE, estate.room),
                room=min(estate.room, 10),
                promise=estate.promise,
                ceiling=ceiling / (ceiling + 10),
            )
        )
    return by_seat
