"""What the bots know of each game, behind one interface."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Any, Final, Protocol

from monopol_rules import bid, deck_board
from monopol_rules.bots import bid as bid_tactics
from monopol_rules.bots import deck_board as deck_board_tactics
from monopol_rules.core.errors import InvalidArgument
from monopol_rules.core.values import brief


class Tactics(Protocol):
    """One game's rules of thumb. Each game's package under `bots` provides these names."""

    @property
    def LOOKAHEAD(self) -> int:
        """How many rounds a playout runs before `chances` takes over."""

    @property
    def HIDES_CARDS(self) -> bool:
        """Whether the players have secrets from each other."""

    @property
    def OFFER_PHASE(self) -> type:
        """The phase in which a bot makes its offers."""

    def choose(self, view: Any, actions: Sequence[Any], rng: Random) -> Any:
        """The sensible answer to the game's question, where there is more than one."""

    def share(self, view: Any, offer: Any) -> float:
        """The viewer's part of the gain from an offer made to it, or 0 if it is a bad trade."""

    def sale(self, view: Any) -> Any:
        """What to sell before answering, if anything."""

    def offers(self, view: Any, partners: Sequence[int]) -> Iterable[Any]:
        """Legal offers worth making to these seats now, the best first."""

    def counter(self, view: Any, offer: Any) -> Any:
        """A counter-offer close to `offer` that is fair to the viewer, if there is one."""

    def terms(self, offer: Any) -> tuple[str, int]:
        """A key for the seats and goods in the offer, and the coins that the offerer adds."""

    def candidate_answers(self, view: Any, actions: Sequence[Any]) -> Sequence[Any]:
        """The few answers that are worth a search."""

    def candidate_proposals(self, view: Any, partners: Sequence[int]) -> Sequence[Any]:
        """Legal sales and offers that are worth a search, the most promising first."""

    def unsealed(self, view: Any) -> Any:
        """`view` as if no sealed bid had been made yet, so that a playout makes sensible ones."""

    def might_sell(self, table: Any) -> bool:
        """A quick check of a state or a view. If it is false, `sale` would return `None`."""

    def chances(self, table: Any) -> list[float]:
        """By seat, the estimated chance to win, in a state or a view of a game that is not over."""


_TACTICS: Final[dict[type, Tactics]] = {
    bid.State: bid_tactics,
    bid.View: bid_tactics,
    bid.OfferTrade: bid_tactics,
    deck_board.State: deck_board_tactics,
    deck_board.View: deck_board_tactics,
    deck_board.OfferTrade: deck_board_tactics,
}


def tactics_of(value: object) -> Tactics:
    """For a state, a view or an offer that has been checked to be one."""
    return _TACTICS[type(value)]


def tactics_for(view: Any) -> Tactics:
    if getattr(view, "viewer", None) is None or type(view) not in _TACTICS:
        raise InvalidArgument(f"a bot needs the view of a player's seat, not {brief(view)}")
    return _TACTICS[type(view)]
