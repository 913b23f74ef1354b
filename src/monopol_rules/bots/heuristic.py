"""The bot that plays by rules of thumb."""

from collections.abc import Mapping, Sequence
from typing import Any, cast

from monopol_rules.bots.bargaining import OfferLimits, Reserves
from monopol_rules.bots.base import Bot, require_actions
from monopol_rules.bots.games import Tactics, tactics_for
from monopol_rules.bots.odds import CLOSE_SHARE, FAIR_SHARE
from monopol_rules.core.common import AcceptTrade, Offer, RejectTrade
from monopol_rules.core.engine import A, E, V
from monopol_rules.core.errors import InvalidArgument
from monopol_rules.records.old_pickles import upgradable
from monopol_rules.registry import engine_for


@upgradable
class HeuristicBot(Bot[V, A, E]):
    """Plays either game by rules of thumb. It answers at once, without looking ahead.

    `choose` needs only the view, so a fresh bot can answer in any position.
    """

    def __init__(self, *, seed: int | None = None) -> None:
        super().__init__(seed=seed)
        self._offer_limits = OfferLimits()
        self._reserves = Reserves()

    def choose(self, view: V, actions: Sequence[A]) -> A:
        table: Any = view
        tactics = tactics_for(view)
        seat, offer = table.viewer, table.offer
        require_actions(actions)
        if seat not in table.to_act:
            raise InvalidArgument(f"seat {seat} is not to act, so it has nothing to choose")
        if len(actions) == 1:
            return actions[0]
        if offer is None:
            sensible = tactics.choose(view, actions, self.rng)
        else:
            share = tactics.share(view, offer)
            accepts = self._reserves.accepts(offer.player, share, table.round, self.rng)
            close = not accepts and CLOSE_SHARE <= share < FAIR_SHARE
            if close and (counter := self._counter(tactics, view)) is not None:
                return counter
            sensible = AcceptTrade(seat) if accepts else RejectTrade(seat)
        # A subclass may have left some of the legal actions out.
        return self._answer(tactics, view, actions, sensible if sensible in actions else actions[0])

    def observe(self, event: E) -> None:
        # The arena sends this only the events of trades: see `Driver.listens_only_to_trades`.
        self._offer_limits.observe(event)

    def propose(self, view: V) -> A | None:
        table: Any = view
        tactics = tactics_for(view)
        time_to_offer = isinstance(table.phase, tactics.OFFER_PHASE)
        if not (time_to_offer or tactics.might_sell(view)):
            return None
        if table.viewer not in table.to_act or table.offer is not None:
            return None
        partners = self._offer_limits.partners(view) if time_to_offer else []
        proposal = self._proposal(tactics, view, partners)
        if isinstance(proposal, Offer):
            self._offer_limits.note(view, proposal)
        return proposal

    def dump_memory(self) -> dict[str, Any]:
        return super().dump_memory() | {
            "offers": self._offer_limits.dump(),
            "reserves": self._reserves.dump(),
        }

    def load_memory(self, memory: Mapping[str, Any]) -> None:
        super().load_memory(memory)
        self._offer_limits.load(memory["offers"])
        self._reserves.load(memory["reserves"])

    def _counter(self, tactics: Tactics, view: Any) -> A | None:
        """A counter-offer is held to the same limits as an offer, so haggling soon ends."""
        offer = view.offer
        if offer.player not in self._offer_limits.partners(view):
            return None
        counter: Any = tactics.counter(view, offer)
        if counter is None or engine_for(view).check(view, counter):
            return None
        as_offer = type(offer)(view.viewer, offer.player, give=counter.give, take=counter.take)
        if not self._offer_limits.allows(as_offer):
            return None
        self._offer_limits.note(view, as_offer)
        return cast("A", counter)

    def _answer(self, tactics: Tactics, view: V, actions: Sequence[A], sensible: A) -> A:
        return sensible

    def _proposal(self, tactics: Tactics, view: V, partners: Sequence[int]) -> A | None:
        sale: A | None = tactics.sale(view)
        if sale is not None:
            return sale
        offers = tactics.offers(view, partners) if partners else ()
        return next(filter(self._offer_limits.allows, offers), None)
