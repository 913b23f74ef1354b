"""One game between bots, on the bare engine."""

from collections.abc import Iterable, Sequence
from typing import Any

from monopol_rules.arena.entrants import Entrant
from monopol_rules.arena.order import places
from monopol_rules.arena.player import Player
from monopol_rules.core.common import CallTime, Offer
from monopol_rules.core.engine import AnyEngine
from monopol_rules.core.seats import TABLE
from monopol_rules.registry import GAMES


class BotGame:
    """A game in which bots have all the seats, or all but one. It keeps `actions` and `state`.

    `busy` is the seat of the bot that was called last.
    """

    def __init__(self, engine: AnyEngine, players: int, seed: int, rules: Any) -> None:
        self.state, self._deal = engine.start_game(players, seed=seed, rules=rules)
        self.actions: list[Any] = []
        self.busy = 0
        self._engine: Any = GAMES[engine.name]  # Unlike the module, this can be pickled.
        self._players: dict[int, Player] = {}
        self._listeners: list[Player] = []
        self._listeners_to_all: list[Player] = []

    def seat(self, entrants: Iterable[tuple[int, Entrant]]) -> None:
        """Make a bot for each of these seats, and tell it of the deal."""
        for seat, entrant in entrants:
            self.busy = seat
            self._players[seat] = Player(seat, entrant.make(self.state.seed, seat))
        self._listeners = [player for player in self._players.values() if player.listens]
        self._listeners_to_all = [each for each in self._listeners if not each.heeds_only_trades]
        self._tell(self._listeners, self._deal)

    def play_out(self, max_actions: int | None) -> None:
        while (seat := self._next_seat()) is not None:
            out_of_time = max_actions is not None and len(self.actions) >= max_actions
            self.play(CallTime() if out_of_time else self._decide(seat))

    def play_until_asked(self, own_seat: int) -> bool:
        """Play until the seat that has no bot is to answer, or `False` if it never will."""
        while (seat := self._next_seat()) != own_seat:
            if seat is None or own_seat not in self._engine.in_game(self.state):
                return False
            self.play(self._decide(seat))
        return True

    def play(self, action: Any) -> None:
        self.actions.append(action)
        # Making and telling events that nobody heeds would be a third of a run.
        trading = isinstance(action, Offer) or self.state.offer is not None
        if listeners := self._listeners if trading else self._listeners_to_all:
            self.state, events = self._engine.step(self.state, action)
            self._tell(listeners, events)
        else:
            self.state = self._engine.apply(self.state, action)

    def _next_seat(self) -> int | None:
        waiting: tuple[int, ...] = self._engine.to_act(self.state)
        if len(waiting) > 1:
            return min(waiting, key=places(self.state).__getitem__)
        return waiting[0] if waiting else None

    def _decide(self, seat: int) -> Any:
        if seat is TABLE:
            return self._engine.default_action(self.state, TABLE)
        self.busy = seat
        return self._players[seat].decide(self._engine, self.state)

    def _tell(self, listeners: list[Player], events: Sequence[Any]) -> None:
        redact = self._engine.redact
        for player in listeners:
            self.busy = seat = player.seat
            for event in events:
                player.tell(redact(event, seat))
