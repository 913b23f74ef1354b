"""Tables for people and bots: clocks, stand-ins and storage. A host adds screen and transport."""

from monopol_rules.hosting.automatic import automatic_answer
from monopol_rules.hosting.clock import Clock
from monopol_rules.hosting.room import AutoMove, Cause, Room
from monopol_rules.hosting.seated import BotTurn, Decision
from monopol_rules.hosting.store import NoSuchRoom, SqliteStore

__all__ = [
    "AutoMove",
    "BotTurn",
    "Cause",
    "Clock",
    "Decision",
    "NoSuchRoom",
    "Room",
    "SqliteStore",
    "automatic_answer",
]
