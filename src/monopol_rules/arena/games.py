"""Bots in one game: in one seat of a `Match`, or in every seat on the bare engine."""

from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from functools import lru_cache
from typing import Any

from monopol_rules.arena.entrants import Entrant
from monopol_rules.bots import Bot
from monopol_rules.bots.driver import Driver
from monopol_rules.core.chance import derive_seed, take_at_random
from monopol_rules.core.common import CallTime, Offer
from monopol_rules.core.engine import AnyEngine
from monopol_rules.core.errors import IllegalAction, InvalidArgument
from monopol_rules.core.seats import TABLE
from monopol_rules.core.values import brief
from monopol_rules.records.match import Match
from monopol_rules.records.old_pickles import upgradable
from monopol_rules.registry import GAMES, engine_for


@upgradable
class BotSeat:
    """Lets `bot` play `seat` in `match`, one action at a time. Use it to mix people and bots.

    The bot can join at any point. It is first told every event that the seat has seen since the
    deal. After an `undo` it is told an `Undone` event, like everyone else.
    """

    def __init__(self, match: Match, seat: int, bot: Bot) -> None:
        if not isinstance(match, Match):
            raise InvalidArgument(f"match must be a Match, not {brief(match)}")
        if not isinstance(bot, Bot):
            raise InvalidArgument(f"bot must be an instance of Bot, not {brief(bot)}")
        viewer = match.view(seat).viewer
        if viewer is None:
            raise InvalidArgument(f"a bot needs a player's seat, not {brief(seat)}")
        self._match = match
        self._seat: int = viewer
        self._driver = Driver(bot)
        self._is_closed = False

    @property
    def seat(self) -> int:
        """The seat that the bot plays."""
        return self._seat

    @property
    def bot(self) -> Bot:
        """The bot that plays it."""
        return self._driver.bot

    def act(self) -> Any | None:
        """Tell the bot the new events. If the seat is to act, submit one action and return it.

        Returns `None` if the seat is not to act, or if another thread changed the match while the
        bot was thinking and its action no longer applies. If the bot fails, this raises `BotError`
        and plays nothing. Once it finds that the game is over, it closes the bot.
        """
        match, seat, driver = self._match, self._seat, self._driver
        with match.lock:
            prompt, state, news = match.prompt(seat), match.state, driver.news(match, seat)
        driver.tell(news, seat)
        if state.outcome is not None:
            self.close()
        if seat not in match.engine.to_act(state):
            return None
        self._is_closed = False  # An undo can bring a finished game back.
        action = driver.decide(match.engine, state, seat)
        try:
            match.submit(seat, action, prompt=prompt)
        except IllegalAction:
            return None  # It was legal in `state`, so the match has moved on.
        if match.outcome is not None:
            self.close()
        return action

    def close(self) -> None:
        """Tell the bot the last events, and close it. Call it when you are done with the match."""
        if not self._is_closed:
            self._is_closed = True
            self._driver.close(self._seat, self._driver.news(self._match, self._seat))


@upgradable
class BotGame:
    """A game in which bots have all the seats, or all but one. It keeps `actions` and `state`.

    It is faster than a `Match` with a `BotSeat` for each bot, because it makes only the events
    that some bot wants. `busy` is the seat of the bot that was called last.
    """

    def __init__(self, engine: AnyEngine, players: int, seed: int, rules: Any) -> None:
        self.state, self._deal = engine.start_game(players, seed=seed, rules=rules)
        self.actions: list[Any] = []
        self.busy = 0
        self._engine: Any = GAMES[engine.name]  # Unlike the module, this can be pickled.
        self._drivers: dict[int, Driver] = {}
        self._told_of_trades: list[int] = []
        self._told_of_everything: list[int] = []

    def seat(self, entrants: Iterable[tuple[int, Entrant]]) -> None:
        """Make a bot for each of these seats, and tell it the events of the deal."""
        for seat, entrant in entrants:
            self.busy = seat
            self._drivers[seat] = driver = Driver(entrant.make(self.state.seed, seat))
            if driver.listens:
                self._told_of_trades.append(seat)
                if not driver.listens_only_to_trades:
                    self._told_of_everything.append(seat)
        self._tell(self._told_of_trades, self._deal)

    def close(self) -> None:
        """Close each bot once, even if one of them fails."""
        with ExitStack() as closing:
            while self._drivers:
                seat, driver = self._drivers.popitem()
                closing.callback(self._close, seat, driver)

    def _close(self, seat: int, driver: Driver) -> None:
        self.busy = seat
        driver.close(seat)

    def play_out(self, max_actions: int | None) -> None:
        while (seat := self._next_seat()) is not None:
            out_of_time = max_actions is not None and len(self.actions) >= max_actions
            self.play(CallTime() if out_of_time else self._decide(seat))

    def play_until_asked(self, own_seat: int) -> bool:
        """Play until `own_seat`, which has no bot, is to act. `False` if it never will be again."""
        while (seat := self._next_seat()) != own_seat:
            if seat is None or own_seat not in self._engine.in_game(self.state):
                return False
            self.play(self._decide(seat))
        return True

    def play(self, action: Any) -> None:
        self.actions.append(action)
        # Making events that no bot wants would take a third of the time.
        trading = isinstance(action, Offer) or self.state.offer is not None
        if listeners := self._told_of_trades if trading else self._told_of_everything:
            self.state, events = self._engine.step(self.state, action)
            self._tell(listeners, events)
        else:
            self.state = self._engine.apply(self.state, action)

    def _next_seat(self) -> int | None:
        waiting: tuple[int, ...] = self._engine.to_act(self.state)
        if len(waiting) > 1:
            return min(waiting, key=_places(self.state).__getitem__)
        return waiting[0] if waiting else None

    def _decide(self, seat: int) -> Any:
        if seat is TABLE:
            return self._engine.default_action(self.state, TABLE)
        self.busy = seat
        return self._drivers[seat].decide(self._engine, self.state, seat)

    def _tell(self, listeners: list[int], events: Sequence[Any]) -> None:
        redact = self._engine.redact
        for seat in listeners:
            self.busy = seat
            self._drivers[seat].tell([redact(event, seat) for event in events], seat)


def answer_order(state: Any) -> tuple[int, ...]:
    """The seats in `to_act(state)`, in a fair order to ask them in.

    The order matters in Bid: whoever plays a Nope first pays the card, and the others benefit. It
    is drawn from the game's seed and rotates by one seat each round. So it is the same when the
    game is replayed, and it reveals nothing about the hands.
    """
    waiting = engine_for(state).to_act(state)
    if not hasattr(state, "seed"):
        raise InvalidArgument("the order is drawn from the seed, so it needs a state, not a view")
    return tuple(sorted(waiting, key=_places(state).__getitem__)) if waiting[1:] else waiting


def _places(state: Any) -> list[int]:
    """For each seat, its place in this round's order."""
    return _places_by_round(state.seed, state.players)[state.round % state.players]


@lru_cache(maxsize=256)
def _places_by_round(seed: int, players: int) -> list[list[int]]:
    drawn = take_at_random(list(range(players)), players, derive_seed(seed, "answer order"), 0)
    return [drawn[-shift:] + drawn[:-shift] for shift in range(players)]
