"""Hints. One takes up to half a second, so a thread works it out while the tables play on."""

import logging
from collections.abc import Iterator
from concurrent import futures
from typing import Any

from monopol_rules import text
from monopol_rules.analysis import advise

from .messages import Outgoing
from .store import Store
from .table import Table
from .words import PHRASES

log = logging.getLogger(__package__)


class Hints:
    """The thread gets only values that never change, and does not touch the store."""

    def __init__(self) -> None:
        self._thread = futures.ThreadPoolExecutor(1)
        self._pending: dict[str, tuple[str, str, futures.Future[str]]] = {}
        """By user: their room, the prompt of their question, and the hint to come."""

    def ask(self, table: Table, seat: int) -> None:
        user, match = table.users[seat], table.match
        if user in self._pending:
            room, prompt, hint = self._pending[user]
            if (room, prompt) == (table.room, match.prompt(seat)):
                return
            hint.cancel()
        hint = self._thread.submit(_hint, match.view(seat), match.actions, table.voice)
        self._pending[user] = table.room, match.prompt(seat), hint

    def finished(self, store: Store) -> Iterator[Outgoing]:
        """The hints that are ready, but for those whose question has been closed meanwhile."""
        for user, (room, prompt, hint) in list(self._pending.items()):
            if not hint.done():
                continue
            del self._pending[user]
            table = store.table(room)
            if error := hint.exception():
                log.error("No hint for %s", user, exc_info=error)
            elif user in table.people.values() and table.match:
                is_open = table.match.prompt(table.users.index(user)) == prompt
                yield Outgoing(user, True, hint.result() if is_open else table.phrase("late"))

    def wait(self) -> None:
        futures.wait([hint for _, _, hint in self._pending.values()])

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)


def _hint(view: Any, played: tuple[Any, ...], voice: dict[str, Any]) -> str:
    advice = advise(view).without_offers_in(played)
    if not advice.moves:
        return advice.reason(**voice)
    best = advice.moves[0]
    return PHRASES["hint"][voice["lang"]].format(
        move=text.label(view, best.action, **voice),
        command=text.format_action(best.action, **voice),
        reason=advice.reason(**voice),
        percent=round(100 * best.chance),
    )
