"""The bots that a table can seat, and how the slow ones think without holding anyone up."""

import asyncio
import logging
import math
import os
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, Final

from monopol_rules.arena.entrants import BotSource, Entrant, read_bots
from monopol_rules.bots import KINDS, Bot, HeuristicBot, ProgramBot, SearchBot
from monopol_rules.bots.games import tactics_of
from monopol_rules.core.errors import InvalidArgument
from monopol_rules.core.values import brief
from monopol_rules.hosting import BotTurn, Decision
from monopol_rules.text.languages import message
from monopol_rules.text.voice import Voice
from monopol_rules.web import jobs
from monopol_rules.web.workers import NotPortable, Workers, WorkFailed

THINKING_SECONDS = 1.2
"""The least time that a slow bot takes for each move in a game with hidden hands."""
_MOST_THINKERS: Final = 8
_LONGEST_THOUGHT: Final = 120
_LABELS: Final = {
    "random": message("Easy"),
    "heuristic": message("Medium"),
    "search": message("Hard"),
}

log = logging.getLogger("monopol_rules.web")


class OwnBot(Bot):
    """One of the bots that were given to `create_app`, stored under its label.

    A stored room makes all its bots whenever it is opened. This one makes the real bot only when
    it has to think.
    """

    def __init__(self, entrants: Mapping[str, Entrant], label: str = "") -> None:
        super().__init__()
        self._entrants, self._label = entrants, label
        self._memory: Any = None
        self._bot: Bot | None = None

    @property
    def is_program(self) -> bool:
        """A program is kept running between its moves, so it belongs to the server's process."""
        source = entrant.source if (entrant := self._entrants.get(self._label)) else None
        maker = source.func if isinstance(source, partial) else source
        return issubclass(maker if isinstance(maker, type) else type(maker), ProgramBot)

    def _made(self) -> Bot:
        if self._bot is None:
            if (entrant := self._entrants.get(self._label)) is None:
                log.warning("The app has no bot %r now, so HeuristicBot plays for it", self._label)
                return HeuristicBot()
            self._bot = entrant.make(self.rng.getrandbits(64), 0)
            if self._memory is not None:
                self._bot.load_memory(self._memory)
        return self._bot

    def choose(self, view: Any, actions: Sequence[Any]) -> Any:
        return self._made().choose(view, actions)

    def propose(self, view: Any) -> Any:
        return self._made().propose(view)

    def observe(self, event: Any) -> None:
        if self._label in self._entrants:
            self._made().observe(event)

    def close(self) -> None:
        if self._bot is not None or self.is_program:
            self._made().close()

    def dump_memory(self) -> dict[str, Any]:
        if self._memory is None and self.is_program:
            self._made()  # So that every turn, also one that is dropped, finds the same program.
        memory = self._memory if self._bot is None else self._bot.dump_memory()
        return super().dump_memory() | {"label": self._label, "memory": memory}

    def load_memory(self, memory: Mapping[str, Any]) -> None:
        super().load_memory(memory)
        self._label, self._memory, self._bot = memory["label"], memory["memory"], None

    def __getstate__(self) -> dict[str, Any]:
        own = {label: one for label, one in self._entrants.items() if label == self._label}
        memory = self.dump_memory()["memory"]
        return vars(self) | {"_entrants": own, "_memory": memory, "_bot": None}


class Bots:
    """The built-in bots and the app's `own`. `pace` is the time that a bot takes for a move."""

    def __init__(self, own: Mapping[str, BotSource] | None, pace: float) -> None:
        if not isinstance(own, Mapping | None):
            raise InvalidArgument(f"bots must be None or a dict by label, not {brief(own)}")
        self._own = {entrant.label: entrant for entrant in read_bots(own or {})}
        if taken := self._own.keys() & KINDS.keys():
            raise InvalidArgument(f"{min(taken)!r} is a built-in bot's label; choose another")
        self._pace = pace
        self.kinds = (*KINDS, *self._own)
        self.makers: dict[str, Callable[[], Bot]] = {OwnBot.__name__: partial(OwnBot, self._own)}
        self.workers = Workers(min(os.cpu_count() or 1, _MOST_THINKERS), _LONGEST_THOUGHT)
        self._thoughts: set[asyncio.Task[Any]] = set()

    def offered(self, say: Voice) -> list[dict[str, str]]:
        return [
            {"kind": kind, "label": say(_LABELS[kind]) if kind in _LABELS else kind}
            for kind in self.kinds
        ]

    def make(self, kind: str) -> Bot:
        return KINDS[kind]() if kind in KINDS else OwnBot(self._own, kind)

    def pause(self, bots: Sequence[Bot], state: Any) -> float:
        """The room's pause. It is left out where `decide` takes a fixed time."""
        return 0 if any(map(is_slow, bots)) and hides_hands(state) else self._pace

    async def decide(self, turn: BotTurn, bot: Bot | None, state: Any) -> Decision:
        """A slow bot's move.

        A search takes longer when there is a choice, and so tells of the hand. With hidden hands,
        the move therefore comes after a fixed time, and a quick one replaces a late thought.
        """
        if not hides_hands(state):
            return await self._think(turn, bot, math.inf) or turn.hurry()
        seconds = max(self._pace, THINKING_SECONDS)
        # A late thought is left to finish, since to stop it is to lose its process.
        thought = asyncio.create_task(self._think(turn, bot, time.time() + seconds))
        self._thoughts.add(thought)
        thought.add_done_callback(self._thoughts.discard)
        await asyncio.sleep(seconds)
        return (thought.result() if thought.done() else None) or turn.hurry()

    async def _think(self, turn: BotTurn, bot: Bot | None, until: float) -> Decision | None:
        try:
            if not (isinstance(bot, OwnBot) and bot.is_program):
                with suppress(NotPortable):  # A lambda, or a class in the main script.
                    return await self.workers.run(partial(jobs.think_in_a_worker, turn, until))
        except WorkFailed as error:
            log.error("A bot's process failed (%s), so a quick move is played for it", error)
            return None
        return await asyncio.to_thread(jobs.think, turn, until)


def is_slow(bot: Bot) -> bool:
    return isinstance(bot, SearchBot | OwnBot)


def hides_hands(state: Any) -> bool:
    return bool(tactics_of(state).HIDES_CARDS)
