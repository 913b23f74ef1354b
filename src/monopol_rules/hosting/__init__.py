"""Hosting games for people and bots: clocks, stand-ins and storage, for any user interface."""

from monopol_rules.hosting.automatic import AutoMove, Cause, automatic_answer
from monopol_rules.hosting.clock import Clock
from monopol_rules.hosting.opening import open_room
from monopol_rules.hosting.room import Room
from monopol_rules.hosting.store import NoSuchRoom, SqliteStore
from monopol_rules.hosting.turns import BotTurn, Decision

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
    "open_room",
]
