"""Which steps hold no choice, so that a person need not confirm them."""

from typing import Any

from monopol_rules import bid, deck_board
from monopol_rules.core.engine import AnyEngine


def forced_action(engine: AnyEngine, state: Any, seat: int, *, watched: bool) -> Any | None:
    """The answer to play for `seat` unasked, or `None` if the person is to be asked.

    `watched` says that another person would notice the skip.
    """
    actions = engine.legal_actions(state, seat)
    if len(actions) != 1:
        return None
    view = engine.view(state, seat)
    if isinstance(view, bid.View):
        # With cards in hand, a skip would tell that none is a Nope, or money, or playable.
        ask = (watched and bool(view.hand)) or _last_chance_to_trade(view, seat)
    else:
        ask = _may_deal_first(state, view, seat)
    return None if ask else actions[0]


def _last_chance_to_trade(view: bid.View, seat: int) -> bool:
    """A host who will be asked for a bid in a moment can trade then."""
    if not isinstance(view.phase, bid.HostTurn) or view.offers_left[seat] == 0:
        return False
    if view.property_pile_size and any(card.money for card in view.hand):
        return False
    colors = [{group.color for group in sets if not group.complete} for sets in view.sets]
    theirs = set[bid.Color]().union(*colors[:seat], *colors[seat + 1 :])
    return any(own != other for own in colors[seat] for other in theirs)


def _may_deal_first(state: deck_board.State, view: deck_board.View, seat: int) -> bool:
    """The roll is each turn's stop for trades and sales, and a debt is the last one."""
    if isinstance(view.phase, deck_board.AwaitingRoll):
        return view.offers_left[seat] != 0 or bool(deck_board.anytime_actions(state, seat))
    if isinstance(view.phase, deck_board.InDebt):
        return view.offers_left[seat] != 0
    return could_sell_to_pay(state, view)


def could_sell_to_pay(state: Any, view: Any) -> bool:
    """Whether the viewer's one answer is for lack of coins that sales would bring."""
    seat = view.viewer
    if not isinstance(view, deck_board.View) or isinstance(view.phase, deck_board.InDebt):
        return False
    if len(deck_board.legal_actions(state, seat)) > 1:
        return False
    while sales := _sales(state, view, seat):
        state = deck_board.apply(state, sales[0])
        if len(deck_board.legal_actions(state, seat)) > 1:
            return True
    return False


def _sales(state: deck_board.State, view: deck_board.View, seat: int) -> list[deck_board.Action]:
    sales = list(deck_board.anytime_actions(state, seat))
    if not isinstance(view.phase, deck_board.Building):
        return sales
    # Selling houses, or breaking a pair, in order to build is no choice worth a stop.
    return [
        sale
        for sale in sales
        if isinstance(sale, deck_board.SellInsurance)
        or (isinstance(sale, deck_board.SellLot) and view.owners[sale.lot.twin] != seat)
    ]
