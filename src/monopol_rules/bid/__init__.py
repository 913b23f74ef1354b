"""Monopol Bid: the card game of blind auctions, for 2 to 5 players.

This module is an `Engine`.
"""

from typing import Final

from monopol_rules.bid.actions import (
    Action,
    Allow,
    CounterOffer,
    DealCard,
    OfferTrade,
    PlaceBid,
    Play,
    PlayDrawTwo,
    PlayNope,
    PlayWild,
    StartAuction,
    StealProperty,
    StealWild,
    TurnProperty,
)
from monopol_rules.bid.cards import Card, Color, PropertySet
from monopol_rules.bid.engine import GAME as _GAME
from monopol_rules.bid.engine import bid_totals, complete_sets, placings
from monopol_rules.bid.events import (
    Allowed,
    AuctionSkipped,
    AuctionTied,
    AuctionWon,
    BidDiscarded,
    BidReturned,
    BidSealed,
    BidShown,
    BidsTied,
    CardDrawn,
    CardPlayed,
    CardResolved,
    DiscardsShuffled,
    DrawsMissed,
    Event,
    HandDiscarded,
    HandFull,
    HandRedealt,
    NopePlayed,
    PropertiesReturned,
    PropertyPutUnder,
    PropertyStolen,
    PropertyTraded,
    PropertyTurned,
    RoundStarted,
    SetCompleted,
    SpentCardsDiscarded,
    TradeOffered,
    WildLaid,
    WildsDiscarded,
    WildStolen,
)
from monopol_rules.bid.menus import BidPicker, OfferForm
from monopol_rules.bid.options import Rules, Ties
from monopol_rules.bid.phases import (
    Bidding,
    Dealing,
    Drawing,
    HostTurn,
    NopeWindow,
    Phase,
    Redealing,
    TurningProperty,
)
from monopol_rules.bid.positions import edit, position
from monopol_rules.bid.rounds import Placing
from monopol_rules.bid.state import State, View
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

name: Final = "bid"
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
    "Allow",
    "Allowed",
    "AuctionSkipped",
    "AuctionTied",
    "AuctionWon",
    "BidDiscarded",
    "BidPicker",
    "BidReturned",
    "BidSealed",
    "BidShown",
    "Bidding",
    "BidsTied",
    "CallTime",
    "Card",
    "CardDrawn",
    "CardPlayed",
    "CardResolved",
    "Color",
    "CounterOffer",
    "DealCard",
    "Dealing",
    "DiscardsShuffled",
    "Drawing",
    "DrawsMissed",
    "Event",
    "GameEnded",
    "GameOver",
    "HandDiscarded",
    "HandFull",
    "HandRedealt",
    "HostTurn",
    "NopePlayed",
    "NopeWindow",
    "OfferForm",
    "OfferTrade",
    "Phase",
    "PlaceBid",
    "Placing",
    "Play",
    "PlayDrawTwo",
    "PlayNope",
    "PlayWild",
    "PropertiesReturned",
    "PropertyPutUnder",
    "PropertySet",
    "PropertyStolen",
    "PropertyTraded",
    "PropertyTurned",
    "Redealing",
    "RejectTrade",
    "Resign",
    "Resigned",
    "RoundStarted",
    "Rules",
    "SetCompleted",
    "SpentCardsDiscarded",
    "StartAuction",
    "State",
    "StealProperty",
    "StealWild",
    "Ties",
    "TradeAccepted",
    "TradeLapsed",
    "TradeOffered",
    "TradeRejected",
    "TradeWithdrawn",
    "TurnProperty",
    "TurningProperty",
    "View",
    "WildLaid",
    "WildStolen",
    "WildsDiscarded",
    "WithdrawTrade",
    "anytime_actions",
    "apply",
    "bid_totals",
    "chance_outcomes",
    "check",
    "complete_sets",
    "default_action",
    "edit",
    "in_game",
    "legal_actions",
    "menu",
    "name",
    "new_game",
    "outcome",
    "placings",
    "player_counts",
    "position",
    "question",
    "redact",
    "sample_state",
    "start_game",
    "step",
    "to_act",
    "validate",
    "view",
]
