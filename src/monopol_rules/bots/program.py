"""A bot that is another program, which reads and writes lines of JSON."""

import copy
import json
import os
import secrets
from collections.abc import Mapping, Sequence
from typing import Any, Final, Self

import attrs

from monopol_rules.bots import processes
from monopol_rules.bots.base import Bot
from monopol_rules.bots.processes import Process, ProgramError
from monopol_rules.core.common import Offer
from monopol_rules.core.engine import A, E, V
from monopol_rules.core.errors import InvalidArgument, MonopolError
from monopol_rules.core.values import brief, read_timeout
from monopol_rules.records.documents import header, to_document
from monopol_rules.records.files import read_json
from monopol_rules.records.saving import from_dict, to_dict
from monopol_rules.registry import GAMES, engine_for

PROTOCOL: Final = 1
DEFAULT_TIMEOUT: Final = 10.0


class ProgramBot(Bot[V, A, E]):
    """A bot in any language. `command` starts it, and is a list as for `subprocess`.

    The program is started for its first move, and stopped by `close`. It gets a line of JSON on
    its standard input for each move, and has `timeout` seconds to write a line with its action.
    """

    def __init__(
        self,
        command: Sequence[str | os.PathLike[str]],
        *,
        seed: int | None = None,
        timeout: float = DEFAULT_TIMEOUT,
    ) -> None:
        super().__init__(seed=seed)
        self.command = _read_command(command)
        self.timeout = read_timeout(timeout)
        self._begin()

    def _begin(self) -> None:
        # A store makes a new object for each move. The id lets it find the program that is running.
        self._id, self._home = secrets.token_hex(16), os.getpid()
        self._unsent: list[dict[str, Any]] = []
        self._heard = 0
        self._answer: tuple[Any, Any] | None = None

    def observe(self, event: E) -> None:
        self._unsent.append(to_document(event, from_engine=True))
        self._heard += 1

    def propose(self, view: V) -> A | None:
        table: Any = view
        action = self._ask(table, may_propose=True)
        engine = engine_for(view)
        is_sale = action in engine.anytime_actions(view, table.viewer)
        if isinstance(action, Offer) or (
            is_sale and action not in engine.legal_actions(view, table.viewer)
        ):
            return action  # type: ignore[no-any-return]
        self._answer = view, action  # `choose` is called next, and need not ask again.
        return None

    def choose(self, view: V, actions: Sequence[A]) -> A:
        answer, self._answer = self._answer, None
        action: A = (
            answer[1] if answer and answer[0] == view else self._ask(view, may_propose=False)
        )
        return action

    def close(self) -> None:
        """Send the last events, and stop the program."""
        if process := processes.find(self._id):
            process.stop(_line({"type": "end", "events": self._news_for(process)}))
        self._unsent = []

    def dump_memory(self) -> dict[str, Any]:
        """The command is not in it: saved data never says what to run."""
        return super().dump_memory() | {
            "id": self._id,
            "heard": self._heard,
            "unsent": list(self._unsent),
        }

    def load_memory(self, memory: Mapping[str, Any]) -> None:
        super().load_memory(memory)
        self._id, self._heard = str(memory["id"]), int(memory["heard"])
        self._unsent = list(memory["unsent"])

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        """A bot for another game, with a program of its own."""
        other = copy.copy(self)
        vars(other).update(copy.deepcopy(vars(self), memo))
        other._begin()
        return other

    def _copy_for_a_turn(self) -> Self:
        other = copy.copy(self)
        other.rng, other._unsent = copy.copy(self.rng), list(self._unsent)
        return other

    def _ask(self, view: Any, *, may_propose: bool) -> Any:
        engine = engine_for(view)
        menu = engine.menu(view)
        if not may_propose and view.offer is None:
            answers = tuple(choice for choice in menu.choices if choice.asked)
            menu = attrs.evolve(menu, choices=answers, trade=None)
        process, request = processes.find(self._id), b""
        if process is None:
            process, request = Process(self._id, self.command), self._greeting(view)
        move = {"type": "move", "events": self._news_for(process), "view": to_dict(view)}
        request += _line(move | {"menu": to_dict(menu) | {"game": engine.name}})
        self._unsent = []
        try:
            reply = process.ask(request, self.timeout)
            try:
                return _read_action(reply, view)
            except MonopolError as error:
                text = reply.decode(errors="replace").strip()
                raise process.failure(f"answered {text[:200]!r}, but {error}") from None
        finally:
            # A room's turn that was sent to a worker process, where `close` cannot reach it.
            if os.getpid() != self._home:
                process.stop()

    def _greeting(self, view: Any) -> bytes:
        game, seed = engine_for(view).name, self.rng.getrandbits(32)
        facts = {"protocol": PROTOCOL, "game": game, "seat": view.viewer, "seed": seed}
        return _line({"type": "start", **facts})

    def _news_for(self, process: Process) -> list[dict[str, Any]]:
        """A turn that was dropped has sent some of these events already."""
        new = min(max(self._heard - process.events_sent, 0), len(self._unsent))
        process.events_sent = max(process.events_sent, self._heard)
        return self._unsent[len(self._unsent) - new :]


def _line(message: Mapping[str, Any]) -> bytes:
    return json.dumps(message).encode() + b"\n"


def _read_action(reply: bytes, view: Any) -> Any:
    """An action as it stands in a menu, or as a whole document. `player` may be left out."""
    engine, fields = engine_for(view), read_json(reply)
    if isinstance(fields, dict):
        fields = header(engine.name, fields.get("type", "")) | {"player": view.viewer} | fields
    action = from_dict(fields, expect=GAMES[engine.name].definition.action_type)
    if violation := engine.check(view, action):
        raise ProgramError(str(violation))
    return action


def _read_command(command: Any) -> tuple[str, ...]:
    is_list = isinstance(command, list | tuple) and command
    if not is_list or not all(isinstance(word, str | os.PathLike) for word in command):
        raise InvalidArgument(
            f'command must be a list of words, such as ["node", "bot.js"], not {brief(command)}'
        )
    return tuple(map(os.fspath, command))
