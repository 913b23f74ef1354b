"""The web table inside a site of your own, with a bot of your own. It needs the extra `web`.

    uvicorn --app-dir examples mounted_table:app

FastAPI is the same: `app.mount("/play", create_app("games.db"))`.
"""

from collections.abc import Sequence
from typing import Any

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import HTMLResponse
from starlette.routing import Mount, Route

from monopol_rules.bots import Bot
from monopol_rules.web import create_app


class Eager(Bot):
    """Takes the first move on offer."""

    def choose(self, view: Any, actions: Sequence[Any]) -> Any:
        return actions[0]


async def home(request: Request) -> HTMLResponse:
    return HTMLResponse('<h1>Our club</h1><a href="play/">Play Monopol</a>')


table = create_app("web-table.db", bots={"Eager": Eager})
app = Starlette(routes=[Route("/", home), Mount("/play", table)])
