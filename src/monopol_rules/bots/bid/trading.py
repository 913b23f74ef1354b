"""Judging and making offers in Monopol Bid."""

from collections.abc import Sequence
from itertools import permutations
from typing import Final

from monopol_rules.bid import Color, CounterOffer, HostTurn, OfferTrade, View
from monopol_rules.bots.bid.values import DECISIVE, Appraiser, changed, standing
from monopol_rules.bots.odds import LEAST_SHARE, share_of_gain

OFFER_PHASE: Final = HostTurn
_TRIFLE: Final = 0.6

Colors = Sequence[Color]


def share(view: View, offer: OfferTrade) -> float:
    appraiser = Appraiser(view)
    own, theirs = _gains(appraiser, offer.player, offer.take, offer.give)
    return _share(appraiser, offer.player, own, theirs)


def terms(offer: OfferTrade) -> tuple[str, int]:
    return f"{offer.player} {offer.to} {[*map(int, offer.give)]} {[*map(int, offer.take)]}", 0


def offers(view: View, partners: Sequence[int]) -> list[OfferTrade]:
    """Swaps of one card for one that add to a set on both sides, the best for the viewer first."""
    appraiser, ranked = Appraiser(view), []
    started = [{color for color, _, _ in tableau.started} for tableau in appraiser.tableaus]
    for partner in partners:
        for give, take in permutations(sorted(started[appraiser.seat] & started[partner]), 2):
            own, theirs = _gains(appraiser, partner, (give,), (take,))
            if theirs > 0 and _share(appraiser, partner, own, theirs) >= LEAST_SHARE:
                ranked.append((-own, partner, give, take))
    return [
        OfferTrade(appraiser.seat, partner, give=(give,), take=(take,))
        for _, partner, give, take in sorted(ranked)
    ]


def counter(view: View, offer: OfferTrade) -> CounterOffer | None:
    """The best other swap that still gives or takes one of the offer's colors."""
    for swap in offers(view, [offer.player]):
        if (swap.give[0] in offer.take) != (swap.take[0] in offer.give):
            return CounterOffer(swap.player, give=swap.give, take=swap.take)
    return None


def _share(appraiser: Appraiser, other: int, own: float, theirs: float) -> float:
    if max(own, theirs) > DECISIVE:
        return theirs < DECISIVE
    return share_of_gain(own, theirs, appraiser.threat(other), _TRIFLE)


def _gains(appraiser: Appraiser, other: int, gives: Colors, gets: Colors) -> tuple[float, float]:
    return _gain(appraiser, appraiser.seat, gives, gets), _gain(appraiser, other, gets, gives)


def _gain(appraiser: Appraiser, seat: int, gives: Colors, gets: Colors) -> float:
    goal, before = appraiser.goal, appraiser.tableaus[seat]
    after = before
    for colors, change in (gives, -1), (gets, 1):
        for color in colors:
            after = changed(goal, after, color, change, 0)
    return standing(goal, after) - standing(goal, before)
