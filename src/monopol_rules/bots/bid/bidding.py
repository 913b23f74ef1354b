"""Sizing a sealed bid.

Losers pay too, so an opponent who can predict a bid either just beats it or bids nothing. A bot
therefore decides at random whether to bid, and draws the amount uniformly from a range.
"""

from bisect import bisect_right
from functools import lru_cache
from random import Random
from typing import Final, NamedTuple

from monopol_rules.bid import Bidding, Card, PlaceBid, Rules, View
from monopol_rules.bid.dealing import hand_is_full
from monopol_rules.bots.bid.values import DECISIVE, Appraiser
from monopol_rules.core.immutable import by_identity


class _Style(NamedTuple):
    limit: float
    """The highest bid for a typical property in mid-game, counted in average cards."""
    floor: float
    """The lowest bid, as a fraction of the limit."""
    blocking: float
    """How much a rival's need adds to the seat's own."""
    heat: float
    """How fast the limit rises when the seat and a rival both need the property."""


# By whether it is a duel, and whether losers keep their bids.
_STYLES: Final = {
    (False, False): _Style(limit=4.5, floor=0.0, blocking=0.2, heat=0.0),
    (True, False): _Style(limit=5.6, floor=0.5, blocking=0.3, heat=0.55),
    (False, True): _Style(limit=3.2, floor=0.55, blocking=0.0, heat=0.05),
    (True, True): _Style(limit=4.1, floor=0.5, blocking=0.7, heat=0.4),
}
_ODDS_OF_BIDDING: Final = 6.0  # When the seat's need and wealth equal a rival's.
_LEAST_NEED: Final = 0.05
_USUAL_NEED: Final = 0.4
_MOST_NEED: Final = 2.0
_USUAL_HAND: Final = 7
_USUAL_PILE: Final = 14
_USUAL_PURSE: Final = 8
_RICH: Final = 2.8  # Times the money that a rival can be expected to hold.
_FEW_CARDS: Final = 4
_SMALL_CHANGE: Final = 3
_RESTLESS: Final = 0.7


def purse(hand: tuple[Card, ...]) -> tuple[int, ...]:
    """A hand's money cards, from the lowest up."""
    return hand[: bisect_right(hand, Card.MONEY_5)]


def sensible_bid(view: View, rng: Random) -> PlaceBid:
    assert view.viewer is not None
    return bid_of(view.viewer, purse(view.hand), _amount(view, rng))


def _amount(view: View, rng: Random) -> int:
    assert isinstance(view.phase, Bidding) and view.on_auction is not None
    appraiser, color, rules = Appraiser(view), view.on_auction, view.rules
    seat, money = appraiser.seat, sum(purse(view.hand))
    rivals = [other for other in view.phase.bidders if other != seat]
    if not rivals:  # The others in a tie have resigned.
        return 0
    if _is_in_a_rut(view) and rng.random() < _RESTLESS:
        return rng.choice((0, rng.randint(0, money)))
    own, theirs = appraiser.gain(seat, color, 1), [appraiser.gain(n, color, 1) for n in rivals]
    cards, average = max([view.hand_sizes[rival] for rival in rivals]), _average_card(rules)
    unbeatable = Card.MONEY_5 * cards + 1
    if own > DECISIVE or not view.property_pile_size or view.round == rules.round_limit:
        return unbeatable
    # Block a winning card. With several rivals, a poor seat often leaves that to the others.
    if max(theirs) > DECISIVE and (
        len(rivals) == 1 or money > rng.uniform(0, _RICH * average * cards)
    ):
        return unbeatable

    style = _STYLES[view.resigned.count(False) == 2, rules.losers_keep_bids]
    danger = max([gain * appraiser.threat(n) for n, gain in zip(rivals, theirs, strict=True)])
    need = max(own + style.blocking * danger, _LEAST_NEED)
    little_to_lose = rules.losers_keep_bids or view.shown[seat] or hand_is_full(view, seat)
    if _rivals_are_spent(view, seat):
        amount = min(average * _patient_price(need, money), (unbeatable + 1) / 2) * rng.uniform(
            0.6, 1
        )
        return round(amount) if little_to_lose or amount >= min(_SMALL_CHANGE, 0.6 * cards) else 0
    rival_need = min(max(*theirs, _LEAST_NEED), _MOST_NEED)
    wealth = money / (average * (cards + 1))
    odds = _ODDS_OF_BIDDING * (need / rival_need) ** 2 * wealth**2.5
    if not little_to_lose and rng.random() > odds / (1 + odds):
        return 0
    limit = average * _limit(style, need, rival_need, cards, view.property_pile_size)
    return max(round(min(limit, unbeatable) * rng.uniform(style.floor, 1)), 1)


def _limit(style: _Style, need: float, rival_need: float, rival_cards: int, pile: int) -> float:
    """The top of the range, in average cards. Savings lose their use as the pile runs out."""
    needs = (need * rival_need / _USUAL_NEED**2) ** style.heat * (need / rival_need) ** 0.15
    table = ((rival_cards + 1) / _USUAL_HAND) ** 0.6 * (_USUAL_PILE / (pile + 1)) ** 0.35
    return float(style.limit * needs * table)


def _patient_price(need: float, money: int) -> float:
    """The bid against rivals with few cards, in average cards: high only for what is needed."""
    return float(3 * (need / _USUAL_NEED) ** 0.8 * (money / _USUAL_PURSE) ** 0.4)


def _rivals_are_spent(view: View, seat: int) -> bool:
    """Whether the others hold few cards, as players do who spend all that they get."""
    few = min(_FEW_CARDS, (view.rules.hand_limit or 2 * _FEW_CARDS) // 2)
    rivals = view.resigned.count(False) - 1
    return sum(view.hand_sizes) - view.hand_sizes[seat] <= few * rivals


def _is_in_a_rut(view: View) -> bool:
    """Whether properties keep going under the pile, as when two whole purses tie every round."""
    return view.round > 2 * sum(view.rules.set_sizes.values())


@by_identity
def _average_card(rules: Rules) -> float:
    """The average money value of a card in the deck."""
    money = sum([card.money * count for card, count in rules.deck.items()])
    return money / sum(rules.deck.values())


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
