"""Monopol Bid on a screen: the hand, the sets, and what is tapped to play a card."""

from collections import Counter
from typing import Final

from monopol_rules import bid
from monopol_rules.text.bid import guide, nouns, screen
from monopol_rules.text.voice import Voice
from monopol_rules.web.pieces import GamePieces, Json

CARDS_SIDE_BY_SIDE: Final = 9


def _card(kind: bid.Card) -> str:
    return f"card-{kind.name}"


def _set(owner: int, color: bid.Color) -> str:
    return f"set-{owner}-{color.name}"


def _taps(action: bid.Action) -> list[list[str]]:
    match action:
        case bid.PlayDrawTwo() | bid.PlayNope():
            return [[_card(action.card)]]
        case bid.PlayWild(player, color):
            return [[_card(action.card), _set(player, color)]]
        case bid.StealProperty(_, victim, color):
            return [[_card(action.card), _set(victim, color)]]
        case bid.StealWild(player, victim, color, onto):
            return [[_card(action.card), _set(victim, color), _set(player, onto)]]
    return []


def _good(view: bid.View, owner: int, color: bid.Color, say: Voice) -> Json:
    return {"label": nouns.color(color, say), "piece": _set(owner, color), "counted": True}


def _holdings(view: bid.View, seat: int, say: Voice) -> list[str]:
    sets = [screen.set_caption(group, view.rules, say) for group in view.sets[seat]]
    return screen.holdings(view, seat, say) + sets


def _hand(view: bid.View, say: Voice) -> list[Json] | None:
    """Piles of one card each, or in a large hand, a pile for each kind."""
    if view.viewer is None:
        return None
    stacked = len(view.hand) > CARDS_SIDE_BY_SIDE
    piles = Counter(view.hand).items() if stacked else [(card, 1) for card in view.hand]
    sealed, hand = Counter(view.sealed_bid or ()), []
    for card, count in piles:
        in_bid = min(count, sealed[card.money])
        sealed[card.money] -= in_bid
        hand.append(
            {
                "piece": _card(card),
                "name": nouns.card(card, say),
                "about": guide.explain(card, view.rules, say),
                "money": card.money,
                "count": count,
                "sealed": in_bid,
            }
        )
    return hand


PIECES: Final = GamePieces(
    heading=bid.RoundStarted,
    taps=_taps,
    good=_good,
    goods_in=Counter,
    empty_offer=lambda player, to: bid.OfferTrade(player, to, give=(), take=()),
    holdings=_holdings,
    hand=_hand,
    adds_to_bid=lambda view: bool(view.shown[view.viewer]),
)
