"""The bot that plays by rules of thumb."""

from collections.abc import Sequence
from typing import Any

from monopol_rules.bots.base import Bot, require_actions
from monopol_rules.bots.guides import Guide, guide_for
from monopol_rules.bots.manners import Manners
from monopol_rules.core.common import Offer
from monopol_rules.core.errors import InvalidArgument


class HeuristicBot(Bot):
    """Plays either game as a sensible person does, at once and without looking ahead.

    `choose` needs only the view, so a fresh bot can give a hint in any position.
    """

    def __init__(self, *, seed: int | None = None) -> None:
        super().__init__(seed=seed)
        self._manners = Manners()

    def choose(self, view: Any, actions: Sequence[Any]) -> Any:
        guide = guide_for(view)
        require_actions(actions)
        if view.viewer not in view.to_act:
            raise InvalidArgument(f"seat {view.viewer} is not to act, so it has nothing to choose")
        return actions[0] if len(actions) == 1 else self._answer(guide, view, actions)

    def observe(self, event: Any) -> None:
        self._manners.observe(event)

    def propose(self, view: Any) -> Any | None:
        guide = guide_for(view)
        if view.viewer not in view.to_act or view.offer is not None:
            return None
        proposal = self._proposal(guide, view, self._manners.partners(view))
        if isinstance(proposal, Offer):
            self._manners.note(view, proposal)
        return proposal

    def _answer(self, guide: Guide, view: Any, actions: Sequence[Any]) -> Any:
        sensible = guide.choose(view, actions, self.rng)
        # A subclass may have left some of the legal actions out.
        return sensible if sensible in actions else actions[0]

    def _proposal(self, guide: Guide, view: Any, partners: Sequence[int]) -> Any | None:
        if (sale := guide.sale(view)) is not None:
            return sale
        offers = guide.offers(view, partners) if partners else ()
        return next(filter(self._manners.allows, offers), None)
