"""Deck-board Monopol on a screen: what is tapped, the figures, and the moves that ask first."""

from collections import Counter
from typing import Any, Final

from monopol_rules import deck_board as game
from monopol_rules.core.menu import Menu
from monopol_rules.deck_board import Bundle, Good, Lot, View, holdings
from monopol_rules.deck_board.refusals import NOT_ENOUGH_COINS
from monopol_rules.deck_board.selling import houses_on_fire
from monopol_rules.text import games
from monopol_rules.text.deck_board import nouns
from monopol_rules.text.voice import Voice
from monopol_rules.web.pieces import GamePieces, Json, Need


def _square(lot: Lot) -> str:
    return f"square-{lot.value}"


def _taps(action: game.Action) -> list[list[str]]:
    match action:
        case game.Build(_, rank) | game.SellHouses(_, rank):
            return [[_square(lot)] for lot in Lot.pair(rank)]
        case game.SellLot(_, lot):
            return [[_square(lot)]]
        case game.SellInsurance(seat) | game.PayTopTax(_, seat):
            return [[f"seat-{seat}"]]
    return []


def _good(view: View, owner: int, good: Lot | Good, say: Voice) -> Json:
    if isinstance(good, Lot):
        return {"label": str(good), "piece": _square(good), "counted": False}
    return {"label": games.name(good, say), "piece": None, "counted": True}


def _goods_in(side: Bundle) -> Counter[Any]:
    return Counter({Good.COINS: side.coins, Good.INSURANCE: side.insurance}) + Counter(side.lots)


def _holdings(view: View, seat: int, say: Voice) -> list[str]:
    figures = [nouns.coins(view.coins[seat], say)]
    for rank in holdings.whole_pairs(view.owners, seat):
        houses = nouns.houses(2 * holdings.houses_on_pair(view, rank), say)
        figures.append(say("{pair} with {houses}", pair=nouns.pair(rank, say), houses=houses))
    if view.insurance[seat]:
        figures.append(nouns.certificates(view.insurance[seat], say))
    return figures


def _warning(view: View, action: game.Action, say: Voice) -> str | None:
    match action:
        case game.DeclareBankruptcy():
            return say("You are then out of this game for good.")
        case game.LetBurn(player):
            return say("You lose {houses}.", houses=_houses(view, player, say))
        case game.SellInsurance(player) if view.insurance[player] == 1:
            houses = _houses(view, player, say)
            if houses_on_fire(view, player):
                return say("Without it, you lose {houses} in this fire.", houses=houses)
            if holdings.house_count(view, player):
                return say("It is your only one. A fire would then take {houses}.", houses=houses)
        case game.SellLot(player, lot) if holdings.owns_pair(view, player, lot.rank):
            return say("This breaks up your pair, {pair}.", pair=nouns.pair(lot.rank, say))
    return None


def _houses(view: View, player: int, say: Voice) -> str:
    return nouns.houses(holdings.house_count(view, player), say)


def _need(view: View, menu: Menu[Any], say: Voice) -> Need | None:
    """The menu leaves `routine` unset when selling would open another answer."""
    sales = [choice for choice in menu.choices if choice.cost < 0]
    refused = [choice.violation for choice in menu.choices if choice.violation]
    lacking = [one.params["needed"] for one in refused if one.code == NOT_ENOUGH_COINS.code]
    legal = [choice for choice in menu.choices if choice.asked and not choice.violation]
    if any(sale.default for sale in sales):
        needed = view.debts[0].coins
    elif sales and lacking and len(legal) == 1 and menu.routine is None:
        needed = min(lacking)
    else:
        return None
    short = nouns.coins(needed - view.coins[sales[0].action.player], say)
    text = say("You are {coins} short, which you can raise by selling.", coins=short)
    return Need(f"{view.round} {type(view.phase).__name__} {len(view.debts)}", text)


PIECES: Final = GamePieces(
    heading=game.TurnStarted,
    taps=_taps,
    good=_good,
    goods_in=_goods_in,
    empty_offer=lambda player, to: game.OfferTrade(player, to, give=Bundle(), take=Bundle()),
    holdings=_holdings,
    warning=_warning,
    need=_need,
)
