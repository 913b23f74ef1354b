"""Deck-board Monopol and Monopol Bid, behind one pure engine interface."""

from importlib import import_module
from typing import TYPE_CHECKING

from monopol_rules.core.common import AcceptTrade, CallTime, RejectTrade, Resign, WithdrawTrade
from monopol_rules.core.engine import AnyEngine, Engine
from monopol_rules.core.errors import (
    FormatError,
    IllegalAction,
    InvalidArgument,
    InvalidRules,
    InvalidState,
    MonopolError,
    Violation,
)
from monopol_rules.core.extras import MissingExtra
from monopol_rules.core.menu import AmountPicker, CardPicker, Choice, Menu, TradeForm
from monopol_rules.core.outcome import Ending, Outcome
from monopol_rules.core.seats import TABLE

if TYPE_CHECKING:
    from monopol_rules import bid, deck_board
    from monopol_rules.records.match import Match
    from monopol_rules.records.record import Amend, Amended, Step, Undone
    from monopol_rules.records.saving import dumps, from_dict, json_schema, loads, to_dict
    from monopol_rules.registry import engine_for, get_engine

__version__ = "0.3.0"

__all__ = [
    "TABLE",
    "AcceptTrade",
    "Amend",
    "Amended",
    "AmountPicker",
    "AnyEngine",
    "CallTime",
    "CardPicker",
    "Choice",
    "Ending",
    "Engine",
    "FormatError",
    "IllegalAction",
    "InvalidArgument",
    "InvalidRules",
    "InvalidState",
    "Match",
    "Menu",
    "MissingExtra",
    "MonopolError",
    "Outcome",
    "RejectTrade",
    "Resign",
    "Step",
    "TradeForm",
    "Undone",
    "Violation",
    "WithdrawTrade",
    "bid",
    "deck_board",
    "dumps",
    "engine_for",
    "from_dict",
    "get_engine",
    "json_schema",
    "loads",
    "to_dict",
]

# These are imported on first use, so that a program pays only for the game that it plays.
_GAMES = ("bid", "deck_board")
_LATER = {
    "records.match": ("Match",),
    "records.record": ("Amend", "Amended", "Step", "Undone"),
    "records.saving": ("dumps", "from_dict", "json_schema", "loads", "to_dict"),
    "registry": ("engine_for", "get_engine"),
}

if not TYPE_CHECKING:  # To a type checker, `__getattr__` would make every misspelled name right.

    def __getattr__(name: str) -> object:
        if name in _GAMES:
            return import_module(f"{__name__}.{name}")
        for module, names in _LATER.items():
            if name in names:
                globals()[name] = getattr(import_module(f"{__name__}.{module}"), name)
                return globals()[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
