"""Rules of thumb for each question that deck-board Monopol asks."""

from collections.abc import Sequence
from random import Random
from typing import Final

from monopol_rules import deck_board as game
from monopol_rules.bots.deck_board import trades
from monopol_rules.bots.deck_board.values import RENT_PER_LEVEL, Appraiser, estates, turns_left
from monopol_rules.deck_board import Action, Lot, View
from monopol_rules.deck_board.board import (
    DEDUCTIBLE,
    HOUSE_PRICE,
    INSURANCE_PRICE,
    LOT_AT,
    PAIRS,
    SALE_PRICE,
    SQUARES,
)

_STEP_CHANCES: Final = {
    steps: sum(a + b == steps and a != b for a in range(1, 7) for b in range(1, 7)) / 36
    for steps in range(3, 12)
} | {1: 1 / 6}  # Doubles mostly lead to the next square.
_MAY_NEED_COINS: Final = (game.Buying, game.Fire)
_BEARABLE_RISK: Final = 0.2
_LEVELS_WORTH_INSURING: Final = 12


def choose(view: View, actions: Sequence[Action], rng: Random) -> Action:
    seat, phase = view.viewer, view.phase
    assert seat is not None
    if view.offer is not None:
        return (game.AcceptTrade if trades.accepts(view, view.offer) else game.RejectTrade)(seat)
    match phase:
        case game.Building():
            return _build(view, seat, actions)
        case game.Buying(lot):
            return (game.BuyLot if _wants(view, seat, lot) else game.DeclineLot)(seat)
        case game.Auction():
            return _bid(view, seat, phase)
        case game.InDebt():
            give_up = game.DeclareBankruptcy(seat)
            return give_up if give_up in actions else least_harmful(view, seat, actions)
        case game.ChoosingTopTax():
            taxes = [action for action in actions if isinstance(action, game.PayTopTax)]
            return min(taxes, key=lambda tax: view.fortunes[tax.to])
        case game.BuyingInsurance():
            wanted = _wants_insurance(view, seat)
            return (game.BuyInsurance if wanted else game.DeclineInsurance)(seat)
        case game.Fire():
            return (game.PayDeductible if _worth_saving(view, seat) else game.LetBurn)(seat)
    return actions[0]


def sale(view: View) -> Action | None:
    """Raise the coins for a lot or a deductible that is worth it, and cash in before time is up."""
    seat, phase = view.viewer, view.phase
    assert seat is not None
    if isinstance(phase, game.Building) and view.round == view.rules.round_limit:
        sales = _sales(view, seat)  # D15: only coins count.
        return least_harmful(view, seat, sales) if sales else None
    if isinstance(phase, game.Buying) and view.coins[seat] < phase.lot.price:
        return _sale_to_buy(view, seat, phase.lot)
    if isinstance(phase, game.Fire) and view.coins[seat] < DEDUCTIBLE:
        sales = [sale for sale in _sales(view, seat) if isinstance(sale, game.SellLot)]
        enough = view.coins[seat] + len(sales) * SALE_PRICE >= DEDUCTIBLE
        if enough and view.insurance[seat] and _levels(view, seat) > 2 * DEDUCTIBLE:
            return least_harmful(view, seat, sales)
    return None


def might_sell(state: game.State) -> bool:
    if state.offer is not None:
        return False
    if isinstance(state.phase, _MAY_NEED_COINS):
        return state.coins[state.turn] < 2  # The dearest lot, and the deductible.
    return state.round == state.rules.round_limit


def least_harmful(view: View, seat: int, sales: Sequence[Action]) -> Action:
    return min(sales, key=lambda sale: _harm(view, seat, sale))


def _harm(view: View, seat: int, sale: Action) -> float:
    """About how many coins a sale costs, beyond the one that it brings."""
    if isinstance(sale, game.SellHouses):
        return 1 + _visitors(view, seat, sale.rank)
    if isinstance(sale, game.SellLot):
        twin_owner, rank = view.owners[sale.lot.twin], sale.lot.rank
        if twin_owner == seat:
            return 2 + rank / 2
        return 0.4 + rank / 4
    protects = view.insurance[seat] == 1
    return _levels(view, seat) / _LEVELS_WORTH_INSURING if protects else 0


def _sales(view: View, seat: int) -> Sequence[Action]:
    return game.anytime_actions(game.sample_state(view, seed=0), seat)


def _levels(view: View, seat: int) -> int:
    return estates(view.owners, view.houses, view.players)[seat].levels


def sales_to_buy(view: View, seat: int, lot: Lot) -> list[Action]:
    """What could be sold towards `lot`, the least harmful first. Nothing, if it is not enough."""
    twin = game.SellLot(seat, lot.twin)
    sales = [sale for sale in _sales(view, seat) if sale != twin]
    if view.coins[seat] + len(sales) * SALE_PRICE < lot.price:
        return []
    return sorted(sales, key=lambda sale: _harm(view, seat, sale))


def _sale_to_buy(view: View, seat: int, lot: Lot) -> Action | None:
    if not _wants(view, seat, lot) or not (sales := sales_to_buy(view, seat, lot)):
        return None
    cheapest, short = sales[0], lot.price - view.coins[seat]
    worth = 1 + lot.rank / (4 if view.owners[lot.twin] is None else 2)
    return cheapest if short * _harm(view, seat, cheapest) < worth else None


def _wants(view: View, seat: int, lot: Lot) -> bool:
    """Land is cheap and a declined lot goes to an opponent, so buy until the very end."""
    return lot.price == SALE_PRICE or turns_left(view) > 2


def _bid(view: View, seat: int, auction: game.Auction) -> Action:
    """Raise by one while owning the lot at that price beats seeing the keenest rival get it."""
    lot, price, appraiser = auction.lot, auction.high + 1, Appraiser(view)
    mine = appraiser.score(appraiser.bought(appraiser.now, seat, lot, price))
    theirs = [
        appraiser.score(appraiser.bought(appraiser.now, rival, lot, max(auction.high, 1)))
        for rival in auction.bidders
        if rival != seat and (rival == auction.leader or view.coins[rival] >= price)
    ]
    if mine > min(theirs, default=0):
        return game.RaiseBid(seat, price)
    return game.PassAuction(seat)


def _build(view: View, seat: int, actions: Sequence[Action]) -> Action:
    """Build where opponents are about to land, if it will pay and leaves enough in reserve."""
    end_turn = game.EndTurn(seat)
    spare = view.coins[seat] - 2 * HOUSE_PRICE
    if RENT_PER_LEVEL * view.bankrupt.count(False) * turns_left(view) < 1:
        return end_turn
    if _risk(view, seat, spare) > _BEARABLE_RISK:
        return end_turn
    builds = [action for action in actions if isinstance(action, game.Build)]
    return max(builds, key=lambda build: _visitors(view, seat, build.rank), default=end_turn)


def _risk(view: View, seat: int, coins: int) -> float:
    """The chance that the next roll calls for more than `coins`, in rent or for a free lot."""
    owners, risk = view.owners, 0.0
    for steps, chance in _STEP_CHANCES.items():
        square = (view.positions[seat] + steps) % SQUARES
        if (lot := LOT_AT.get(square)) is not None:
            owner = owners[square]
            if owner is None:
                risk += chance * (lot.price > coins)
            elif owner != seat and view.houses[square] >= coins and owners[lot.twin] == owner:
                risk += chance
    return risk


def _visitors(view: View, seat: int, rank: int) -> float:
    """How many opponents can be expected on a pair after their next roll."""
    return sum(
        [
            _STEP_CHANCES.get((lot - square) % SQUARES, 0)
            for other, square in enumerate(view.positions)
            if other != seat and not view.bankrupt[other]
            for lot in PAIRS[rank]
        ]
    )


def _wants_insurance(view: View, seat: int) -> bool:
    return (
        not view.insurance[seat]
        and _levels(view, seat) >= _LEVELS_WORTH_INSURING
        and view.coins[seat] >= INSURANCE_PRICE + DEDUCTIBLE
        and turns_left(view) > 20
    )


def _worth_saving(view: View, seat: int) -> bool:
    return _levels(view, seat) >= DEDUCTIBLE or turns_left(view) > 5
