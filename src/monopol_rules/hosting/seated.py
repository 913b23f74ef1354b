"""A bot at a table, and its turn as a job that can be done elsewhere."""

import copy
from typing import Any

import attrs

from monopol_rules.arena.errors import BOT_FAULTS, BotError, raised
from monopol_rules.arena.player import MAX_PROPOSALS, Player
from monopol_rules.bots import Bot
from monopol_rules.core.common import Offer
from monopol_rules.registry import engine_for


@attrs.define
class Seated:
    """A bot, with the number of events that it has heard and of its proposals in a row."""

    bot: Bot
    heard: int = 0
    proposals: int = 0


@attrs.frozen(eq=False)
class Decision:
    """What a `BotTurn` came to, for `Room.finish_turn`."""

    _turn: "BotTurn"
    _action: Any = attrs.field(repr=False)
    _error: BotError | None


@attrs.frozen(eq=False)
class BotTurn:
    """The move of the bot in `seat`, yet to be thought of. It holds secrets, and can be pickled."""

    seat: int
    _seated: Seated = attrs.field(repr=False)
    _state: Any = attrs.field(repr=False)
    _news: tuple[Any, ...] = attrs.field(repr=False)
    _may_offer: bool = attrs.field(repr=False)
    _prompt: str = attrs.field(repr=False)
    _revision: int = attrs.field(repr=False)
    _stands_in: bool = attrs.field(repr=False)

    def think(self) -> Decision:
        """Let a copy of the bot decide. It touches no room, so any thread or process may run it."""
        try:
            seated = copy.deepcopy(self._seated)
        except BOT_FAULTS as error:
            who, doing = type(self._seated.bot).__name__, "in being copied (give it __deepcopy__)"
            return Decision(self, self._default(), raised(who, self.seat, doing, error))
        return attrs.evolve(self, seated=seated)._think_in_place()

    def _default(self) -> Any:
        return engine_for(self._state).default_action(self._state, self.seat)

    def _think_in_place(self) -> Decision:
        seated, state = self._seated, self._state
        player = Player(self.seat, seated.bot)
        player.proposals = seated.proposals if self._may_offer else MAX_PROPOSALS
        try:
            for event in self._news:
                seated.heard += 1
                player.tell(event)
            action, error = player.decide(engine_for(state), state), None
            if self._stands_in and isinstance(action, Offer):  # It has no more sales to make.
                player.proposals = MAX_PROPOSALS
                action = player.decide(engine_for(state), state)
        except BotError as fault:
            action, error = self._default(), fault
        seated.proposals = 0 if error else player.proposals
        return Decision(self, action, error)
