"""Opening a room from a list of who plays, as every front end's form or command gives it."""

from collections.abc import Sequence
from typing import Any, Final

from monopol_rules.bots import Bot
from monopol_rules.core.engine import AnyEngine
from monopol_rules.core.errors import InvalidArgument
from monopol_rules.core.values import brief
from monopol_rules.hosting.clock import Clock
from monopol_rules.hosting.room import Room
from monopol_rules.records.match import Match
from monopol_rules.registry import read_engine
from monopol_rules.text.tokens import tokenize, unaccented

_BOT_NAMES: Final = ("Ada", "Birk", "Cleo", "Dag", "Eir", "Finn")


def open_room(
    engine: AnyEngine | str,
    players: Sequence[str | Bot],
    *,
    now: float,
    rules: Any = None,
    clock: Clock | None = None,
    pause: float = 0,
    play_forced: bool = True,
) -> Room:
    """A `Room` with a new match. `players` has a person's name or a bot for each seat.

    The bots are given names that cannot be mistaken for a person's. The other arguments are those
    of `Match` and `Room`.
    """
    if isinstance(players, str) or not isinstance(players, Sequence):
        raise InvalidArgument(f"players must be a list of names and bots, not {brief(players)}")
    match = Match(read_engine(engine), len(players), rules=rules)
    if strays := [one for one in players if not isinstance(one, str | Bot)]:
        raise InvalidArgument(f"a player must be a name or a Bot, not {brief(strays[0])}")
    match.names = with_bot_names([one if isinstance(one, str) else None for one in players])
    bots = {seat: one for seat, one in enumerate(players) if isinstance(one, Bot)}
    return Room(match, now=now, bots=bots, clock=clock, pause=pause, play_forced=play_forced)


def with_bot_names(people: Sequence[str | None]) -> list[str]:
    """`people`, with a bot's name in place of each `None`."""
    # The board shows players by their initials, so a bot must not share one with a person.
    taken = {"".join(unaccented(tokenize(name[:200])))[:1] for name in people if name}
    free = (name for name in _BOT_NAMES if name[0].lower() not in taken)
    return [next(free) if name is None else name for name in people]
