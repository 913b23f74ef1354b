"""The web table: both games in the browser, as an ASGI app. It needs the extra `web`."""

import os
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from monopol_rules.bots import Bot
from monopol_rules.core.errors import needs_extra

__all__ = ["create_app"]


def create_app(
    db: str | os.PathLike[str],
    *,
    bots: Mapping[str, Bot | Callable[..., Bot]] | None = None,
    pace: float = 0.9,
) -> Callable[[Any, Any, Any], Awaitable[None]]:
    """The web table as an ASGI app, to serve by itself or to mount under any prefix.

    `db` is the SQLite file that keeps the games, and is made if need be. Serve it from one process.
    `bots` maps further labels to bots, as in `arena.simulate`, and the start screen offers them.
    A bot waits `pace` seconds before each move.

    The app sets its own security headers and limits, and needs no lifespan events. Raises
    `FormatError` if `db` is some other kind of file.
    """
    with needs_extra("web", "The web table"):
        from monopol_rules.web.app import App
        from monopol_rules.web.lobby import Lobby
    return App(Lobby(db, pace=pace, bots=bots))
