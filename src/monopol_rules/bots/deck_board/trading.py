"""Judging and making offers in deck-board Monopol."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Final

import attrs

from monopol_rules import deck_board as game
from monopol_rules.bots.deck_board.values import Appraiser, estates_of, owners_after
from monopol_rules.bots.odds import FAIR_SHARE, LEAST_SHARE, share_of_gain
from monopol_rules.core.immutable import replaced
from monopol_rules.deck_board import Bundle, CounterOffer, Lot, OfferTrade, View, holdings
from monopol_rules.deck_board.board import LOT_AT, PAIR_SQUARES

OFFER_PHASE: Final = game.Building
_TRIFLE: Final = 2.0
_HIGHEST_PRICE: Final = 30

Lots = tuple[Lot, ...]


class Bargain:
    """An exchange of lots between the viewer and a partner, which can be judged at any price.

    The price is the coins that the viewer adds. If it is negative, the partner adds them.
    """

    def __init__(
        self, appraiser: Appraiser, partner: int, give: Lots, take: Lots, insurance: int = 0
    ) -> None:
        self._appraiser, self._view = appraiser, appraiser.view
        assert self._view.viewer is not None
        self.seat, self.partner, self.give, self.take = self._view.viewer, partner, give, take
        self._insurance = insurance  # The certificates that the viewer gains.
        moved = dict.fromkeys(give, partner) | dict.fromkeys(take, self.seat)
        self._owners = owners_after(self._view, moved)
        self._land = estates_of(self._view, self._owners)

    def at(self, price: int) -> OfferTrade:
        give, take = Bundle(max(price, 0), self.give), Bundle(max(-price, 0), self.take)
        return OfferTrade(self.seat, self.partner, give=give, take=take)

    def gains(self, price: int) -> tuple[float, float]:
        """What the viewer gains, and what the partner gains."""
        gain, seat, partner = self._appraiser.gain, self.seat, self.partner
        return (
            gain(seat, self._land[seat], -price, self._insurance),
            gain(partner, self._land[partner], price, -self._insurance),
        )

    def share(self, price: int) -> float:
        threat = self._appraiser.threat(self.seat, self.partner)
        return share_of_gain(*self.gains(price), threat, _TRIFLE * bool(self.give or self.take))

    def _partners_share(self, price: int) -> float:
        own, theirs = self.gains(price)
        return share_of_gain(theirs, own, self._appraiser.threat(self.partner, self.seat), _TRIFLE)

    def fair_price(self, share: float = FAIR_SHARE) -> int | None:
        """The lowest price that gives the partner `share` of the gain, if the viewer can pay it."""
        coins = self._view.coins
        most_asked, most_paid = coins[self.partner], coins[self.seat]
        prices = range(-min(most_asked, _HIGHEST_PRICE), min(most_paid, _HIGHEST_PRICE) + 1)
        place = bisect_left(prices, share, key=self._partners_share)
        return prices[place] if place < len(prices) else None

    def after(self, price: int) -> View:
        """The table as the trade would leave it."""
        view = self._view
        after = attrs.evolve(
            view,
            coins=self._passed(view.coins, -price),
            insurance=self._passed(view.insurance, self._insurance),
            owners=self._owners,
        )
        return attrs.evolve(after, fortunes=holdings.fortunes(after))

    def loses_the_game(self, price: int) -> bool:
        view, target = self._view, self._view.rules.target_fortune
        if view.round == view.rules.round_limit and price >= 0:
            return True  # D15: only coins count, and there may be no turn left to sell in.
        if target is None:
            return False
        fortune = self.after(price).fortunes[self.partner]
        return fortune >= target and fortune > view.fortunes[self.partner]

    def _passed(self, counts: tuple[int, ...], gained: int) -> tuple[int, ...]:
        counts = replaced(counts, self.seat, counts[self.seat] + gained)
        return replaced(counts, self.partner, counts[self.partner] - gained)


def terms(offer: OfferTrade) -> tuple[str, int]:
    give, take = offer.give, offer.take
    lots = f"{[*map(int, give.lots)]} {[*map(int, take.lots)]}"
    return f"{offer.player} {offer.to} {lots}", give.coins - take.coins


def share(view: View, offer: OfferTrade) -> float:
    gives, gets = offer.take, offer.give
    insurance, price = gets.insurance - gives.insurance, gives.coins - gets.coins
    deal = Bargain(Appraiser(view), offer.player, gives.lots, gets.lots, insurance)
    own = deal.share(price)
    return 0 if own and deal.loses_the_game(price) else own


def counter(view: View, offer: OfferTrade) -> CounterOffer | None:
    """The same lots, at the price nearest to the offer's that is fair to the viewer."""
    gives, gets = offer.take, offer.give
    if gives.insurance or gets.insurance or not (gives.lots or gets.lots):
        return None
    deal = Bargain(Appraiser(view), offer.player, gives.lots, gets.lots)
    offered = gives.coins - gets.coins
    lowest = max(offered - _HIGHEST_PRICE, -view.coins[offer.player])
    for price in reversed(range(lowest, offered)):
        if deal.share(price) >= FAIR_SHARE and not deal.loses_the_game(price):
            terms = deal.at(price)
            return CounterOffer(deal.seat, give=terms.give, take=terms.take)
    return None


def offers(view: View, partners: Sequence[int]) -> Iterator[OfferTrade]:
    """Fair deals that complete a pair, the best first. Failing those, a modest bid for a lot."""
    fair, modest = [], []
    for deal in pair_deals(view, partners):
        if (price := deal.fair_price()) is not None and deal.share(price) >= LEAST_SHARE:
            fair.append((deal, price))
        elif deal.take:
            price = 0 if deal.give else game.price(view, deal.take[0]) + 1
            if price <= view.coins[deal.seat] and deal.share(price) >= FAIR_SHARE:
                modest.append((deal, price))
    for priced in fair, modest:
        for deal, price in sorted(priced, key=lambda entry: -entry[0].gains(entry[1])[0]):
            if not deal.loses_the_game(price):
                yield deal.at(price)


def pair_deals(view: View, partners: Sequence[int]) -> Iterator[Bargain]:
    """Purchases, sales and swaps of the lots whose pair the viewer shares with a partner."""
    seat, owners = view.viewer, view.owners
    wanted: dict[int, list[Lot]] = {}
    for _, spade, heart in PAIR_SQUARES:
        for own, twin in (spade, heart), (heart, spade):
            if (
                owners[own] == seat
                and (partner := owners[twin]) is not None
                and partner in partners
            ):
                wanted.setdefault(partner, []).append(LOT_AT[twin])
    if not wanted:
        return
    appraiser = Appraiser(view)
    for partner, lots in wanted.items():
        for lot, other in product(lots, lots):
            if lot is other:
                yield Bargain(appraiser, partner, (), (lot,))
                yield Bargain(appraiser, partner, (lot.twin,), ())
            else:
                yield Bargain(appraiser, partner, (other.twin,), (lot,))
