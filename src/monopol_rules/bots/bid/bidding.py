"""Sizing a sealed bid."""

from bisect import bisect_right
from functools import lru_cache
from random import Random
from typing import Final

from monopol_rules.bid import Bidding, Card, PlaceBid, View
from monopol_rules.bots.bid.values import WON, Appraiser

_MONEY_PER_CARD: Final = 2.0  # In an unseen hand.
_PRICE: Final = 8.0  # Of a first complete set, for a seat with the usual savings.
_SAVINGS: Final = 8.0
_BLOCKING: Final = 0.4  # How much a rival's need adds to the seat's own.
_SPREAD: Final = 0.4
_NOT_WORTH_IT: Final = 0.6
_DARING: Final = 0.7


def purse(hand: tuple[Card, ...]) -> tuple[int, ...]:
    """A hand's money cards, from the lowest up."""
    return hand[: bisect_right(hand, Card.MONEY_5)]


def sensible_bid(view: View, rng: Random) -> PlaceBid:
    """Bid more for what matters more, and vary it, since a bid that can be guessed is beaten."""
    assert isinstance(view.phase, Bidding) and view.on_auction is not None
    appraiser, color = Appraiser(view), view.on_auction
    seat, cards = appraiser.seat, purse(view.hand)
    rivals = [other for other in view.phase.bidders if other != seat]
    stake = appraiser.gain(seat, color, 1, in_hand=view.hand.count(Card.WILD))
    stake += _BLOCKING * max(
        [appraiser.gain(rival, color, 1) * appraiser.threat(rival) for rival in rivals]
    )
    money, most_cards = sum(cards), max([view.hand_sizes[rival] for rival in rivals])
    last_auction = not view.property_pile_size or view.round == view.rules.round_limit
    if stake > WON / 5 or last_auction:
        return bid_of(seat, cards, min(money, Card.MONEY_5 * most_cards + 1))
    mood = rng.uniform(-1, 1)
    swing = 1 + _SPREAD * mood
    rival_money = _MONEY_PER_CARD * most_cards
    worth = _PRICE * stake * (0.5 + 0.5 * money / _SAVINGS)
    amount = min(worth * swing, rival_money * swing + 1)
    # Losers pay too, so a bid that is likely to lose is better not made.
    hopeless = min(amount, money) < _NOT_WORTH_IT * min(rival_money, _PRICE)
    if hopeless and not view.phase.ties and not view.rules.losers_keep_bids:
        # The odd cheap shot wins what nobody wants, and so keeps the game moving.
        return bid_of(seat, cards, int(cards[0] == 1 or mood > _DARING))
    return bid_of(seat, cards, max(round(amount), 1))


@lru_cache(maxsize=1 << 13)
def bid_of(seat: int, cards: tuple[int, ...], amount: int) -> PlaceBid:
    """The lowest bid of at least `amount`, or everything. It keeps the small change if it can."""
    totals = [1]  # Bit n of totals[k] is set if some of the first k cards add up to n.
    for card in cards:
        totals.append(totals[-1] | totals[-1] << card)
    amount = min(amount, sum(cards))
    while not totals[-1] >> amount & 1:
        amount += 1
    chosen = []
    for card, reachable in zip(reversed(cards), reversed(totals[:-1]), strict=True):
        if card <= amount and reachable >> (amount - card) & 1:
            chosen.append(card)
            amount -= card
    return PlaceBid(seat, chosen)
