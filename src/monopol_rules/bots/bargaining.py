"""What a bot remembers about trades: the offers that it has made, and those it has refused."""

from collections.abc import Mapping
from random import Random
from typing import Any, Final, NamedTuple

from monopol_rules.bots.games import tactics_of
from monopol_rules.bots.odds import FAIR_SHARE, LEAST_SHARE
from monopol_rules.core.common import Offer, TradeAccepted
from monopol_rules.registry import engine_for

_LONGEST_PAUSE: Final = 8
_REAL_RAISE: Final = 0.15
_MOST_SHARE: Final = 0.8
_ROUNDS_REMEMBERED: Final = 3


class OfferLimits:
    """Keeps a bot from pestering the table with offers.

    The bot makes at most one offer a round, waits longer after each rejection, and never repeats
    an offer. An offer counts as rejected until it is seen to be accepted, so this also works for a
    bot that gets no events. Events let a bot that joins a saved game learn the earlier offers.
    """

    def __init__(self) -> None:
        self._best_price: dict[str, int] = {}
        self._seat: int | None = None
        self._latest_round = 0
        self._pause: dict[int, int] = {}
        self._asked_in_round: dict[int, int] = {}

    def partners(self, view: Any) -> list[int]:
        """The seats that may be made an offer now."""
        self._seat = view.viewer
        if view.offers_left[view.viewer] == 0 or view.round == self._latest_round:
            return []
        return [
            seat
            for seat in engine_for(view).in_game(view)
            if seat != view.viewer
            and not 0 <= view.round - self._asked_in_round.get(seat, 0) < self._pause.get(seat, 0)
        ]

    def allows(self, proposal: object) -> bool:
        """False for an offer that was already made at this price or a higher one."""
        if not isinstance(proposal, Offer):
            return True
        goods, price = tactics_of(proposal).terms(proposal)
        return goods not in self._best_price or price > self._best_price[goods]

    def note(self, view: Any, offer: Offer) -> None:
        self._remember(offer)
        self._latest_round = self._asked_in_round[offer.to] = view.round
        self._pause[offer.to] = min(2 * self._pause.get(offer.to, 1), _LONGEST_PAUSE)

    def observe(self, event: object) -> None:
        if isinstance(offer := getattr(event, "offer", None), Offer):
            if self._seat in (None, offer.player):
                self._remember(offer)
        elif isinstance(event, TradeAccepted) and event.offerer == self._seat:
            self._pause.pop(event.player, None)

    def dump(self) -> dict[str, Any]:
        return {
            "seat": self._seat,
            "round": self._latest_round,
            "prices": [*map(list, self._best_price.items())],
            "pauses": [*map(list, self._pause.items())],
            "asked": [*map(list, self._asked_in_round.items())],
        }

    def load(self, data: Mapping[str, Any]) -> None:
        self._seat = None if data["seat"] is None else int(data["seat"])
        self._latest_round = int(data["round"])
        self._best_price = {str(goods): int(price) for goods, price in data["prices"]}
        self._pause = {int(seat): int(rounds) for seat, rounds in data["pauses"]}
        self._asked_in_round = {int(seat): int(when) for seat, when in data["asked"]}

    def _remember(self, offer: Offer) -> None:
        goods, price = tactics_of(offer).terms(offer)
        self._best_price[goods] = max(price, self._best_price.get(goods, price))


class _Stand(NamedTuple):
    secret: float
    """The least share that the bot accepts from the seat."""
    refused: float = 0.0
    """The best share that the bot has recently refused from it."""
    round: int = 0


class Reserves:
    """The bot's reserve price for each seat: the least share of a trade's gain that it accepts.

    The share is drawn at random and kept until a trade is made, so repeating an offer does not
    help. After a rejection the next offer must be clearly better, so small raises do not help.
    """

    def __init__(self) -> None:
        self._stands: dict[int, _Stand] = {}

    def accepts(self, seat: int, share: float, round: int, rng: Random) -> bool:
        """Whether to accept an offer from `seat` that gives the bot `share` of the gain."""
        stand = self._stands.pop(seat, None) or _Stand(rng.uniform(LEAST_SHARE, FAIR_SHARE))
        refused = stand.refused if round - stand.round <= _ROUNDS_REMEMBERED else 0.0
        if share >= max(stand.secret, min(refused + _REAL_RAISE, _MOST_SHARE)):
            return True
        self._stands[seat] = _Stand(stand.secret, max(refused, share), round)
        return False

    def dump(self) -> dict[str, Any]:
        return {"stands": [[seat, *stand] for seat, stand in self._stands.items()]}

    def load(self, data: Mapping[str, Any]) -> None:
        self._stands = {
            int(seat): _Stand(float(secret), float(refused), int(when))
            for seat, secret, refused, when in data["stands"]
        }
