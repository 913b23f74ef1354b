"""A bot's turn in a room, packed up so that another thread or process can do the thinking."""

import threading
from typing import Any, Final
from weakref import WeakKeyDictionary

import attrs

from monopol_rules.bots import HeuristicBot
from monopol_rules.bots.driver import BotError, Driver
from monopol_rules.core.common import Offer
from monopol_rules.records.old_pickles import upgradable
from monopol_rules.registry import engine_for

_ONE_AT_A_TIME: Final = WeakKeyDictionary[Driver, Any]()


@attrs.frozen(eq=False)
class Decision:
    """The result of `BotTurn.think`. Pass it to `Room.finish_turn`."""

    _turn: "BotTurn"
    _action: Any = attrs.field(repr=False)
    _error: BotError | None


@upgradable
@attrs.frozen(eq=False, slots=False)
class BotTurn:
    """All that the bot in `seat` needs to decide its next move. `Room.start_turn` returns one.

    It can be pickled. It contains the whole state, so never send it to a player.
    """

    seat: int
    _driver: Driver = attrs.field(repr=False)
    _state: Any = attrs.field(repr=False)
    _news: tuple[Any, ...] = attrs.field(repr=False)
    _heard: int = attrs.field(repr=False)
    """How many events come before `_news`."""
    _may_offer: bool = attrs.field(repr=False)
    _prompt: str = attrs.field(repr=False)
    _revision: int = attrs.field(repr=False)
    _stands_in: bool = attrs.field(repr=False)

    def think(self) -> Decision:
        """Let a copy of the bot decide. The room is not used, so any thread or process will do.

        A bot that cannot be copied decides itself, one turn at a time.
        """
        with _ONE_AT_A_TIME.setdefault(self._driver, threading.Lock()):
            return attrs.evolve(self, driver=self._driver.for_a_turn())._think_in_place()

    def hurry(self) -> Decision:
        """What `HeuristicBot` would play, at once, for when there is no time to wait for `think`.

        The seat's own bot is not called, and hears of the move in its next turn.
        """
        quick = attrs.evolve(self, driver=Driver(HeuristicBot()), news=(), may_offer=False)
        return Decision(self, quick._think_in_place()._action, None)

    def _think_in_place(self) -> Decision:
        driver, state, seat = self._driver, self._state, self.seat
        engine = engine_for(state)
        try:
            driver.tell(self._news[max(driver.heard - self._heard, 0) :], seat)
            if not self._may_offer:
                driver.stop_proposing()
            action = driver.decide(engine, state, seat)
            if self._stands_in and isinstance(action, Offer):  # A stand-in sells, but never offers.
                driver.stop_proposing()
                action = driver.decide(engine, state, seat)
        except BotError as error:
            driver.proposals = 0
            return self._failed(error)
        return Decision(self, action, None)

    def _failed(self, error: BotError) -> Decision:
        return Decision(self, engine_for(self._state).default_action(self._state, self.seat), error)
