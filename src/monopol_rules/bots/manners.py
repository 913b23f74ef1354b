"""When a bot may make an offer, so that it does not pester the table."""

from typing import Any, Final

from monopol_rules.core.common import Offer, TradeAccepted

_LONGEST_PAUSE: Final = 8


class Manners:
    """One offer a round at most, never the same one twice, and a longer pause after each no.

    An offer counts as rejected until it is seen to be accepted, so this needs no events.
    """

    def __init__(self) -> None:
        self._made: set[Offer] = set()
        self._latest: Offer | None = None
        self._latest_round = 0
        self._pause: dict[int, int] = {}
        self._asked_in_round: dict[int, int] = {}

    def partners(self, view: Any) -> list[int]:
        """The seats that may be made an offer now."""
        if view.offers_left[view.viewer] == 0 or view.round == self._latest_round:
            return []
        return [
            seat
            for seat in range(view.players)
            if seat != view.viewer
            and not 0 <= view.round - self._asked_in_round.get(seat, 0) < self._pause.get(seat, 0)
        ]

    def is_new(self, proposal: object) -> bool:
        return proposal not in self._made

    def note(self, view: Any, offer: Offer) -> None:
        self._made.add(offer)
        self._latest = offer
        self._latest_round = self._asked_in_round[offer.to] = view.round
        self._pause[offer.to] = min(2 * self._pause.get(offer.to, 1), _LONGEST_PAUSE)

    def observe(self, event: object) -> None:
        offer = self._latest
        if offer and isinstance(event, TradeAccepted) and event.offerer == offer.player:
            self._pause.pop(event.player, None)
