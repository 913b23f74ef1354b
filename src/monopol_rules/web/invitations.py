"""Finding a table: its invitation as a link and a QR code, and what a link says of its table."""

from contextlib import suppress
from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import urlsplit, urlunsplit

import segno

from monopol_rules.core.seats import TABLE
from monopol_rules.text import describe, name_of
from monopol_rules.text.voice import Voice
from monopol_rules.web.lobby import Link
from monopol_rules.web.screens import Json
from monopol_rules.web.table import Table


@lru_cache(maxsize=256)
def invitation(token: str, page: str, network_address: str | None, lang: str) -> Json:
    """`page` is the address at which the player has the page."""
    address, warning = urlsplit(page), None
    if is_only_this_machine(address.hostname or ""):
        if network_address is None:
            warning = Voice(lang)(
                "This link works only on this computer. For friends on your network, start the "
                "table with: monopol web --lan"
            )
        else:
            address = address._replace(netloc=network_address)
    url = urlunsplit(address._replace(query="", fragment=f"join/{token}"))
    # A fixed mask saves trying all eight, which takes longer than a move.
    code = segno.make_qr(url, mask=2).svg_inline(omitsize=True, light="#fff")
    return {"url": url, "qr": code, "warning": warning}


def is_only_this_machine(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    return host.rstrip(".").rpartition(".")[2] == "localhost"


def stage(table: Table) -> str:
    return "waiting" if table.notes.waiting else "over" if table.room.match.outcome else "playing"


def seat_names(table: Table, lang: str) -> list[str]:
    """A seat that nobody has taken yet has the empty name."""
    names = table.room.match.names or ()
    return [name and name_of(seat, lang=lang, names=names) for seat, name in enumerate(names)]


def welcome(table: Table, lang: str) -> Json:
    """What one who has the invitation is told."""
    room, notes, names = table.room, table.notes, seat_names(table, lang)
    return {
        "game": room.match.engine.name,
        "title": name_of(room.match.engine, lang=lang),
        "host": names[notes.host],
        "rules": describe(room.match.state.rules, lang=lang),
        "started": not notes.waiting,
        "spectators": notes.spectators,
        "seats": [
            {"name": name, "bot": seat in room.bots, "free": seat in notes.free}
            for seat, name in enumerate(names)
        ],
    }


def summary(link: Link, lang: str) -> Json:
    """For the list of games to go back to."""
    table, match, names = link.table, link.table.room.match, seat_names(link.table, lang)
    say, awaited = Voice(lang, match.names), match.engine.to_act(match.state)
    own = link.seats | {TABLE} if link.seats and table.notes.shared else link.seats
    asked = not table.notes.waiting and not own.isdisjoint(awaited)
    if table.notes.waiting:
        status = say("The game has not started yet.")
    elif match.outcome is not None:
        status = describe(match.outcome, lang=lang, names=match.names)
    elif awaited == (TABLE,):
        status = say("The dice are to be rolled.")
    elif asked and not table.notes.shared:
        status = say("It is your move.")
    else:
        status = say("Waiting for {who}.", who=say.everyone(awaited))
    return {
        "game": match.engine.name,
        "title": name_of(match.engine, lang=lang),
        "names": list(filter(None, names)),
        "you": names[link.seat] if isinstance(link.seat, int) else None,
        "stage": stage(table),
        "asked": asked,
        "status": status,
        "number": table.notes.number,
    }
