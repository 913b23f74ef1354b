"""The bot that plays by rules of thumb."""

from collections.abc import Sequence
from typing import Any

from monopol_rules.bots.base import Bot, require_actions
from monopol_rules.bots.guides import guide_for
from monopol_rules.bots.manners import Manners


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
        return actions[0] if len(actions) == 1 else guide.choose(view, actions, self.rng)

    def observe(self, event: Any) -> None:
        self._manners.observe(event)

    def propose(self, view: Any) -> Any | None:
        guide = guide_for(view)
        if view.viewer not in view.to_act or view.offer is not None:
            return None
        if (sale := guide.sale(view)) is not None:
            return sale
        partners = self._manners.partners(view)
        for offer in guide.offers(view, partners) if partners else ():
            if self._manners.is_new(offer):
                self._manners.note(view, offer)
                return offer
        return None
