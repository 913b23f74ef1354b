"""Deck-board Monopol and Monopol Bid, behind one pure engine interface."""

from monopol_rules import bid, deck_board
from monopol_rules.core.common import AcceptTrade, CallTime, RejectTrade, Resign, WithdrawTrade
from monopol_rules.core.engine import AnyEngine, Engine
from monopol_rules.core.errors import (
    FormatError,
    IllegalAction,
    InvalidArgument,
    InvalidRules,
    InvalidState,
    MissingExtra,
    MonopolError,
    Violation,
)
from monopol_rules.core.menu import AmountPicker, CardPicker, Choice, Menu, TradeForm
from monopol_rules.core.outcome import Ending, Outcome
from monopol_rules.core.seats import TABLE
from monopol_rules.records import old_pickles as _old_pickles  # noqa: F401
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
