"""Rules of thumb for each question in deck-board Monopol, and the moves worth a search."""

from collections.abc import Sequence
from itertools import product
from random import Random
from typing import Final

from monopol_rules import deck_board as game
from monopol_rules.bots.deck_board import trading
from monopol_rules.bots.deck_board.forecast import chances
from monopol_rules.bots.deck_board.values import Appraiser, estates_of, luck, rent_yield, turns_left
from monopol_rules.deck_board import Action, Lot, View, holdings
from monopol_rules.deck_board.board import (
    BUILDING_PRICE,
    DEDUCTIBLE,
    INSURANCE_PRICE,
    PAIRS,
    SALE_PRICE,
    SQUARES,
)

_STEP_CHANCES: Final = {
    steps: sum(a + b == steps and a != b for a in range(1, 7) for b in range(1, 7)) / 36
    for steps in range(3, 12)
} | {1: 1 / 6}  # Doubles mostly lead to the next square.
_BEARABLE_RISK: Final = 0.25
_WORTH_BUILDING: Final = 0.4
_HARM_OF_A_LEVEL: Final = 6.0
_LOSS_WORTH_INSURING: Final = 0.5  # The levels that fires can be expected to take.
_CHEAP: Final = 2
_RAISES_TO_DOUBLE: Final = 20  # Raises grow with the price, or large purses would take for ever.
_KEENEST: Final = 2.0
_PARTNERS_SHARES: Final = (0.5, 0.43)  # One that is sure to be accepted, and one that may be.
_PROMISING: Final = -0.01  # Slightly negative, as a playout may find what the forecast misses.


def choose(view: View, actions: Sequence[Action], rng: Random) -> Action:
    seat, phase = view.viewer, view.phase
    assert seat is not None
    match phase:
        case game.Building():
            return _build(view, seat, actions)
        case game.Buying(lot):
            return (game.BuyLot if _wants(view, seat, lot) else game.DeclineLot)(seat)
        case game.Auction():
            return _bid(view, seat, phase, rng)
        case game.InDebt():
            give_up = game.DeclareBankruptcy(seat)
            return give_up if give_up in actions else _least_harmful(view, seat, actions)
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
        sales = game.anytime_actions(view, seat)  # D15: only coins count.
        return _least_harmful(view, seat, sales) if sales else None
    if isinstance(phase, game.Buying) and view.owners[phase.lot.twin] == seat:
        return _sale_to_complete(view, seat, phase.lot)
    if isinstance(phase, game.Fire) and view.coins[seat] < DEDUCTIBLE:
        sales = [s for s in game.anytime_actions(view, seat) if isinstance(s, game.SellLot)]
        enough = view.coins[seat] + len(sales) * SALE_PRICE >= DEDUCTIBLE
        if enough and view.insurance[seat] and _levels(view, seat) > 2 * DEDUCTIBLE:
            return _least_harmful(view, seat, sales)
    return None


def might_sell(table: game.State | View) -> bool:
    phase, rules = table.phase, table.rules
    if isinstance(phase, game.Buying):
        return table.coins[table.turn] < holdings.price(rules, phase.lot)
    return table.round == rules.round_limit or isinstance(phase, game.Fire)


def _least_harmful(view: View, seat: int, sales: Sequence[Action]) -> Action:
    return min(sales, key=lambda sale: _harm(view, seat, sale))


def _harm(view: View, seat: int, sale: Action) -> float:
    """About how many coins a sale costs, beyond the one that it brings."""
    if isinstance(sale, game.SellHouses):
        return _HARM_OF_A_LEVEL + _visitors(view, seat, sale.rank)
    if isinstance(sale, game.SellLot):
        twin_owner, rank = view.owners[sale.lot.twin], sale.lot.rank
        if twin_owner == seat:
            return 2 + rank / 2
        return rank / 4 + (0.4 if twin_owner is None else 1)
    return _fire_loss(view, seat) / _LOSS_WORTH_INSURING if view.insurance[seat] == 1 else 0


def _levels(view: View, seat: int) -> int:
    return estates_of(view)[seat].levels


def _sales_to_buy(view: View, seat: int, lot: Lot) -> list[Action]:
    """The least harmful sales that pay for `lot`. Nothing, if all of them are not enough."""
    twin = game.SellLot(seat, lot.twin)
    sales = [sale for sale in game.anytime_actions(view, seat) if sale != twin]
    needed = max(game.price(view, lot) - view.coins[seat], 0) // SALE_PRICE
    if len(sales) < needed:
        return []
    return sorted(sales, key=lambda sale: _harm(view, seat, sale))[:needed]


def _sale_to_complete(view: View, seat: int, lot: Lot) -> Action | None:
    sales = _sales_to_buy(view, seat, lot)
    harm = sum([_harm(view, seat, sale) for sale in sales])
    return sales[0] if sales and harm < 1.2 + 0.6 * lot.rank and turns_left(view) > 2 else None


def _wants(view: View, seat: int, lot: Lot) -> bool:
    """Buy a cheap lot until just before the end, and an expensive one if it will pay off."""
    price = game.price(view, lot)
    if price <= SALE_PRICE:
        return True
    turns = turns_left(view)
    if price <= _CHEAP:
        return turns > 2
    if Appraiser(view).purchase(seat, seat, lot, price) > 0:
        return True
    # The appraiser is short-sighted: somebody has to start a pair, if coins can be spared.
    hope = rent_yield(view, turns) * lot.rank * (1 if view.owners[lot.twin] == seat else 0.25)
    return price <= min(hope, view.coins[seat] / (1 if view.owners[lot.twin] == seat else 2))


def _bid(view: View, seat: int, auction: game.Auction, rng: Random) -> Action:
    """Raise a little, as long as buying at that price is better than letting a rival buy.

    The limit varies, so nobody can safely bid a bot up to it.
    """
    lot, appraiser = auction.lot, Appraiser(view)
    price = min(auction.high + max(auction.high // _RAISES_TO_DOUBLE, 1), view.coins[seat])
    theirs = [
        appraiser.purchase(seat, rival, lot, max(auction.high, 1))
        for rival in auction.bidders
        if rival != seat and (rival == auction.leader or view.coins[rival] >= price)
    ]
    keenness = rng.uniform(0, min(_KEENEST, rent_yield(view, turns_left(view))))
    if appraiser.purchase(seat, seat, lot, price) + keenness > min(theirs, default=0):
        return game.RaiseBid(seat, price)
    return game.PassAuction(seat)


def _build(view: View, seat: int, actions: Sequence[Action]) -> Action:
    """Build where opponents are about to land, if it will pay and leaves enough in reserve."""
    end_turn = game.EndTurn(seat)
    if _risk(view, seat, view.coins[seat] - BUILDING_PRICE) > _BEARABLE_RISK:
        return end_turn
    if rent_yield(view, turns_left(view)) < _WORTH_BUILDING:
        return end_turn
    builds = [action for action in actions if isinstance(action, game.Build)]
    return max(builds, key=lambda build: _visitors(view, seat, build.rank), default=end_turn)


def _risk(view: View, seat: int, coins: int) -> float:
    """The chance that the next roll calls for more than `coins` in rent."""
    start, risk = view.positions[seat], 0.0
    for steps, chance in _STEP_CHANCES.items():
        square = (start + steps) % SQUARES
        if view.owners[square] != seat and holdings.rent(view, square) > coins:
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


def _fire_loss(view: View, seat: int) -> float:
    return luck(view.rules).fire * turns_left(view) * _levels(view, seat)


def _wants_insurance(view: View, seat: int) -> bool:
    return (
        not view.insurance[seat]
        and _fire_loss(view, seat) >= _LOSS_WORTH_INSURING
        and view.coins[seat] >= INSURANCE_PRICE + DEDUCTIBLE
    )


def _worth_saving(view: View, seat: int) -> bool:
    return _levels(view, seat) >= DEDUCTIBLE or turns_left(view) > 5


def candidate_answers(view: View, actions: Sequence[Action]) -> Sequence[Action]:
    seat = view.viewer
    assert seat is not None
    if isinstance(view.phase, game.Auction):
        return actions[:2]  # Pass, or raise by one.
    if game.DeclareBankruptcy(seat) in actions:
        return ()
    return actions


def candidate_proposals(view: View, partners: Sequence[int]) -> Sequence[Action]:
    seat, phase = view.viewer, view.phase
    assert seat is not None
    if isinstance(phase, game.Buying):
        return _sales_to_buy(view, seat, phase.lot)[:2]
    if isinstance(phase, game.Building):
        return _promising_offers(view, seat, partners)
    return ()


def unsealed(view: View) -> View:
    return view


def _promising_offers(view: View, seat: int, partners: Sequence[int]) -> list[Action]:
    """Offers that a sensible partner would take, and that seem to raise the seat's chances."""
    least = chances(view)[seat] + _PROMISING
    promise: dict[Action, float] = {}
    for deal, share in product(trading.pair_deals(view, partners), _PARTNERS_SHARES):
        if (price := deal.fair_price(share)) is None or deal.loses_the_game(price):
            continue
        if (chance := chances(deal.after(price))[seat]) > least:
            promise[deal.at(price)] = chance
    return sorted(promise, key=promise.__getitem__, reverse=True)
