"""Deck-board Monopol: Monopoly on an ordinary deck of cards, for 2 to 6 players.

This module is an `Engine`.
"""

from typing import Final

from monopol_rules.core.common import (
    AcceptTrade,
    CallTime,
    GameEnded,
    GameOver,
    RejectTrade,
    Resign,
    Resigned,
    TradeAccepted,
    TradeLapsed,
    TradeRejected,
    TradeWithdrawn,
    WithdrawTrade,
)
from monopol_rules.deck_board.actions import (
    Action,
    Build,
    Bundle,
    BuyInsurance,
    BuyLot,
    CounterOffer,
    DeclareBankruptcy,
    DeclineInsurance,
    DeclineLot,
    Dice,
    EndTurn,
    LetBurn,
    OfferTrade,
    PassAuction,
    PayDeductible,
    PayTopTax,
    RaiseBid,
    Roll,
    SellHouses,
    SellInsurance,
    SellLot,
)
from monopol_rules.deck_board.board import Lot
from monopol_rules.deck_board.engine import GAME as _GAME
from monopol_rules.deck_board.engine import (
    house_limit,
    joker_table,
    placings,
    price,
    rent,
    resale_value,
)
from monopol_rules.deck_board.events import (
    AuctionEnded,
    AuctionRestarted,
    AuctionStarted,
    BidderPassed,
    BidRaised,
    Debt,
    DebtCancelled,
    DebtDue,
    DiceRolled,
    Event,
    HousesBuilt,
    HousesBurnt,
    HousesSold,
    InsuranceDeclined,
    InsuranceTransferred,
    JokerResult,
    JokerRolled,
    LotDeclined,
    LotTransferred,
    Moved,
    Paid,
    Reason,
    TradeOffered,
    TurnStarted,
    WentBankrupt,
)
from monopol_rules.deck_board.joker import JokerEffect
from monopol_rules.deck_board.menus import Good, OfferForm, RaisePicker
from monopol_rules.deck_board.options import Rules, Valuation
from monopol_rules.deck_board.phases import (
    Auction,
    AwaitingRoll,
    Building,
    Buying,
    BuyingInsurance,
    ChoosingTopTax,
    Fire,
    InDebt,
    Phase,
    RollingOnJoker,
    RollingToMove,
)
from monopol_rules.deck_board.positions import edit, position
from monopol_rules.deck_board.state import State, View
from monopol_rules.deck_board.turns import Placing

name: Final = "deck_board"
"""The game's name, as `get_engine` takes it and as saved games hold it."""
player_counts: Final = _GAME.player_counts
"""The numbers of players that the game allows."""
new_game = _GAME.new_game
start_game = _GAME.start_game
in_game = _GAME.in_game
to_act = _GAME.to_act
legal_actions = _GAME.legal_actions
anytime_actions = _GAME.anytime_actions
check = _GAME.check
apply = _GAME.apply
step = _GAME.step
view = _GAME.view
menu = _GAME.menu
redact = _GAME.redact
sample_state = _GAME.sample_state
chance_outcomes = _GAME.chance_outcomes
default_action = _GAME.default_action
question = _GAME.question
outcome = _GAME.outcome
validate = _GAME.validate

__all__ = [
    "AcceptTrade",
    "Action",
    "Auction",
    "AuctionEnded",
    "AuctionRestarted",
    "AuctionStarted",
    "AwaitingRoll",
    "BidRaised",
    "BidderPassed",
    "Build",
    "Building",
    "Bundle",
    "BuyInsurance",
    "BuyLot",
    "Buying",
    "BuyingInsurance",
    "CallTime",
    "ChoosingTopTax",
    "CounterOffer",
    "Debt",
    "DebtCancelled",
    "DebtDue",
    "DeclareBankruptcy",
    "DeclineInsurance",
    "DeclineLot",
    "Dice",
    "DiceRolled",
    "EndTurn",
    "Event",
    "Fire",
    "GameEnded",
    "GameOver",
    "Good",
    "HousesBuilt",
    "HousesBurnt",
    "HousesSold",
    "InDebt",
    "InsuranceDeclined",
    "InsuranceTransferred",
    "JokerEffect",
    "JokerResult",
    "JokerRolled",
    "LetBurn",
    "Lot",
    "LotDeclined",
    "LotTransferred",
    "Moved",
    "OfferForm",
    "OfferTrade",
    "Paid",
    "PassAuction",
    "PayDeductible",
    "PayTopTax",
    "Phase",
    "Placing",
    "RaiseBid",
    "RaisePicker",
    "Reason",
    "RejectTrade",
    "Resign",
    "Resigned",
    "Roll",
    "RollingOnJoker",
    "RollingToMove",
    "Rules",
    "SellHouses",
    "SellInsurance",
    "SellLot",
    "State",
    "TradeAccepted",
    "TradeLapsed",
    "TradeOffered",
    "TradeRejected",
    "TradeWithdrawn",
    "TurnStarted",
    "Valuation",
    "View",
    "WentBankrupt",
    "WithdrawTrade",
    "anytime_actions",
    "apply",
    "chance_outcomes",
    "check",
    "default_action",
    "edit",
    "house_limit",
    "in_game",
    "joker_table",
    "legal_actions",
    "menu",
    "name",
    "new_game",
    "outcome",
    "placings",
    "player_counts",
    "position",
    "price",
    "question",
    "redact",
    "rent",
    "resale_value",
    "sample_state",
    "start_game",
    "step",
    "to_act",
    "validate",
    "view",
]
