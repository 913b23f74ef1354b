"""Ids that tell one question to a seat from the next, so that a late answer can be refused."""

from collections.abc import Hashable
from typing import Any

from monopol_rules.core.chance import derive_seed
from monopol_rules.core.common import AcceptTrade, Counter, Offer, RejectTrade, WithdrawTrade
from monopol_rules.core.engine import AnyEngine
from monopol_rules.core.seats import TABLE

_ANSWERS_TO_OFFERS = (AcceptTrade, RejectTrade, Counter)
_TRADE_ACTIONS = (Offer, WithdrawTrade, *_ANSWERS_TO_OFFERS)


def _tag(seed: int, purpose: str) -> str:
    return f"{derive_seed(seed, purpose) % 2**24:06x}"


def tag_of_position(engine: AnyEngine, state: Any) -> str:
    """The prompt prefix for a match from `from_state`, which has the same seed as the old one.

    Its counter restarts at 0, so it needs a new prefix. Players see the prefix, so it must not
    depend on anything in the position that a spectator cannot see.
    """
    return _tag(state.seed, f"prompt {engine.view(state, None)!r}")


class Prompts:
    """Makes prompt ids from a counter of changes. The counter never goes back, even on undo."""

    def __init__(self, engine: AnyEngine, start: Any, tag: str | None) -> None:
        self._engine = engine
        # So that an answer meant for the previous game at the same table is stale too.
        self._tag = tag or _tag(start.seed, "prompt")
        self._now = -1
        self.renew_all(start)

    def renew_all(self, state: Any) -> None:
        self._now += 1
        seats = (*range(state.players), TABLE)
        self._offered_at = self._now
        self._asked_at = dict.fromkeys(seats, self._now)
        self._questions: dict[int, Hashable] = {
            seat: self._engine.question(state, seat) for seat in seats
        }

    def follow(self, action: Any, after: Any) -> None:
        self._now += 1
        if after.offer is not None:  # An open offer means that this action made it.
            self._offered_at = self._now
        if not isinstance(action, _TRADE_ACTIONS):
            # Renew even if the question is the same, or a double click would build twice.
            self._asked_at[action.player] = self._now
        for seat, before in self._questions.items():
            question = self._engine.question(after, seat)
            if question != before:
                self._questions[seat] = question
                self._asked_at[seat] = self._now

    def current(self, state: Any, seat: int) -> str:
        if state.offer is not None and state.offer.to == seat:
            return f"{self._tag}-{self._offered_at}t"
        return self._of_question(seat)

    def fits(self, prompt: str, state: Any, action: Any) -> bool:
        """Whether `prompt` is current. That of a question paused by an offer still counts."""
        if prompt == self.current(state, action.player):
            return True
        answers_offer = isinstance(action, _ANSWERS_TO_OFFERS)
        return not answers_offer and prompt == self._of_question(action.player)

    def _of_question(self, seat: int) -> str:
        return f"{self._tag}-{self._asked_at[seat]}"
