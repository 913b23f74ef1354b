"""`monopol web`: serving the web table."""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Final

from monopol_rules.bots import Bot
from monopol_rules.cli import bots
from monopol_rules.cli.console import Terminal
from monopol_rules.cli.stopping import Mistake, Problem, Stop
from monopol_rules.core.errors import FormatError, InvalidArgument, MissingExtra, needs_extra
from monopol_rules.text.languages import message
from monopol_rules.text.voice import Voice

USUAL_HOST: Final = "127.0.0.1"
USUAL_PORT: Final = 8000
USUAL_PACE: Final = 0.9
USUAL_DB: Final = "web-table.db"
_EVERY_ADDRESS: Final = "0.0.0.0"


def web(
    terminal: Terminal,
    lang: str | None,
    words: Sequence[str],
    *,
    lan: bool,
    host: str | None,
    port: int | None,
    pace: float | None,
    db: str | None,
) -> None:
    say = Voice(lang or "en")
    own_bots = _read_bots(words, say)
    if lan and host is not None:
        raise Mistake(say("Give either --lan or --host."))
    try:
        with needs_extra("web", "The web table"):
            from monopol_rules.web import serving
            from monopol_rules.web.app import App
            from monopol_rules.web.lobby import Lobby
    except MissingExtra as error:
        advice = message(
            "The web table needs the package {package}, which comes with the extra "
            "monopol-rules[web]. In a clone of the project, run: pip install '.[web]'"
        )
        raise Problem(say(advice, package=repr(error.name))) from None

    host = _EVERY_ADDRESS if lan else USUAL_HOST if host is None else host
    port, db = USUAL_PORT if port is None else port, USUAL_DB if db is None else db
    on_network = serving.network_address() if host in (_EVERY_ADDRESS, "") else None
    if lan and on_network is None:
        raise Problem(say("No network was found. Give this computer's address with --host."))
    try:
        listener = serving.listen(host, port)
    except (OSError, TypeError, UnicodeError) as error:
        english = message("Cannot listen on {host}, port {port}: {why}")
        raise Problem(say(english, host=host, port=port, why=error)) from None
    with listener:
        try:
            lobby = Lobby(db, pace=USUAL_PACE if pace is None else pace, bots=own_bots)
        except (OSError, sqlite3.Error, FormatError, InvalidArgument) as error:
            english = message("Cannot keep games in {file}; choose another file with --db. {why}")
            raise Problem(say(english, file=db, why=error)) from None
        bound, port = listener.getsockname()[:2]
        address = f"[{bound}]:{port}" if ":" in bound else f"{on_network or bound}:{port}"
        url = f"http://{address}/" + (f"?lang={say.lang}" if lang else "")
        with suppress(Stop), lobby.store:  # Ctrl-C is the ordinary way for it to end.
            terminal.show_unbroken(say("The table is open at {url} (Ctrl-C closes it)", url=url))
            app = App(lobby, address if on_network else None)
            serving.run(serving.make_server(app), listener)


def _read_bots(words: Sequence[str], say: Voice) -> dict[str, Callable[..., Bot]]:
    """The bots to offer besides the built-in ones, whose labels they must not take."""
    named = [bots.read_bot(word, say, in_english=True) for word in bots.split_at_commas(words)]
    usual = [bots.built_in(kind) for kind in bots.KINDS]
    labelled = bots.by_label([*usual, *(bot for bot in named if bot.kind not in bots.KINDS)])
    return dict(list(labelled.items())[len(usual) :])
