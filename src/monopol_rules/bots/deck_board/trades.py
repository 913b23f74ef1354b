"""Judging and making offers in deck-board Monopol."""

from collections.abc import Iterator, Sequence
from typing import Final

from monopol_rules import deck_board as game
from monopol_rules.bots.deck_board.values import Appraiser, Holdings
from monopol_rules.deck_board import Bundle, Lot, OfferTrade, View

_MARGIN: Final = 0.5
_SWEETENERS: Final = (0, 1, 2, 3, 4, 6)


def accepts(view: View, offer: OfferTrade) -> bool:
    appraiser = Appraiser(view)
    after = _traded(appraiser.now, offer)
    return _suits(appraiser, offer, after, appraiser.gains(after), offer.to)


def is_plainly_bad(view: View, offer: OfferTrade) -> bool:
    return not accepts(view, offer)


def offers(view: View, partners: Sequence[int]) -> list[OfferTrade]:
    """Offers that complete a pair and help both sides. Those a like mind would take come first."""
    if not isinstance(view.phase, game.Building):
        return []
    appraiser = Appraiser(view)
    ranked = []
    for offer in _pair_deals(view, appraiser.seat, partners):
        after = _traded(appraiser.now, offer)
        gains = appraiser.gains(after)
        if gains[offer.to] > 0 and _suits(appraiser, offer, after, gains, offer.player):
            welcome = _suits(appraiser, offer, after, gains, offer.to)
            ranked.append((welcome, appraiser.edge(gains, offer.player), offer))
    ranked.sort(key=lambda entry: entry[:2], reverse=True)
    return [offer for _, _, offer in ranked]


def _traded(holdings: Holdings, offer: OfferTrade) -> Holdings:
    given = holdings.moved(offer.player, offer.to, offer.give)
    return given.moved(offer.to, offer.player, offer.take)


def _suits(
    appraiser: Appraiser, offer: OfferTrade, after: Holdings, gains: list[float], seat: int
) -> bool:
    """A trade must leave a seat better off, so no run of small ones can wear it down."""
    view = appraiser.view
    gives, gets = (offer.give, offer.take) if seat == offer.player else (offer.take, offer.give)
    other = offer.to if seat == offer.player else offer.player
    handed_over = _face_value(view, gives) - _face_value(view, gets)
    target = view.rules.target_fortune
    if target is not None and handed_over > 0 and view.fortunes[other] + handed_over >= target:
        return False
    return gains[seat] > 0 and appraiser.edge(gains, seat) > _MARGIN


def _face_value(view: View, bundle: Bundle) -> int:
    """What a bundle adds to a fortune (D14)."""
    if view.rules.valuation is game.Valuation.COST:
        return bundle.coins + sum(lot.price for lot in bundle.lots) + 3 * bundle.insurance
    return bundle.coins + len(bundle.lots) + bundle.insurance


def _pair_deals(view: View, seat: int, partners: Sequence[int]) -> Iterator[OfferTrade]:
    """A lot that the seat lacks, for coins or for a lot that the partner lacks."""
    owners = view.owners
    for partner in partners:
        wanted = [lot for lot in Lot if owners[lot] == partner and owners[lot.twin] == seat]
        for lot in wanted:
            for lots in [(), *[(other.twin,) for other in wanted if other != lot]]:
                for coins in _SWEETENERS:
                    if coins <= view.coins[seat] and (coins or lots):
                        give, take = Bundle(coins, lots), Bundle(0, (lot,))
                        yield OfferTrade(seat, partner, give=give, take=take)
                    if lots and 0 < coins <= view.coins[partner]:
                        give, take = Bundle(0, lots), Bundle(coins, (lot,))
                        yield OfferTrade(seat, partner, give=give, take=take)
