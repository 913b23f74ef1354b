"""The bot that plays by rules of thumb."""

from collections.abc import Mapping, Sequence
from typing import Any

from monopol_rules.bots.bargaining import OfferLimits, Reserves
from monopol_rules.bots.base import Bot, require_actions
from monopol_rules.bots.games import Tactics, tactics_for
from monopol_rules.core.common import AcceptTrade, Offer, RejectTrade
from monopol_rules.core.engine import A, E, V
from monopol_rules.core.errors import InvalidArgument
from monopol_rules.records.old_pickles import upgradable


@upgradable
class HeuristicBot(Bot[V, A, E]):
    """Plays either game by rules of thumb. It answers at once, without looking ahead.

    `choose` needs only the view, so a fresh bot can give a hint in any position.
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
        sensible: Any
        if offer is None:
            sensible = tactics.choose(view, actions, self.rng)
        elif self._reserves.accepts(
            offer.player, tactics.share(view, offer), table.round, self.rng
        ):
            sensible = AcceptTrade(seat)
        else:
            sensible = RejectTrade(seat)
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

    def _answer(self, tactics: Tactics, view: V, actions: Sequence[A], sensible: A) -> A:
        return sensible

    def _proposal(self, tactics: Tactics, view: V, partners: Sequence[int]) -> A | None:
        sale: A | None = tactics.sale(view)
        if sale is not None:
            return sale
        offers = tactics.offers(view, partners) if partners else ()
        return next(filter(self._offer_limits.allows, offers), None)
