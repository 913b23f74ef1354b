"""Which moves in deck-board Monopol are worth a search."""

from collections.abc import Sequence

from monopol_rules import deck_board as game
from monopol_rules.bots.deck_board import trades
from monopol_rules.deck_board import Action, View


def shortlist(view: View, actions: Sequence[Action]) -> Sequence[Action]:
    seat = view.viewer
    assert seat is not None
    if view.offer is not None:
        return [game.RejectTrade(seat)] if trades.is_plainly_bad(view, view.offer) else actions
    if isinstance(view.phase, game.Auction):
        return actions[:2]  # Pass, or raise by one.
    return actions


def ventures(view: View, partners: Sequence[int]) -> Sequence[Action]:
    return ()


def unsealed(view: View) -> View:
    return view
