"""House rules as OpenSpiel's game parameters, which are plain numbers, switches and words."""

from collections.abc import Mapping
from typing import Any, Final

from monopol_rules import bid, deck_board
from monopol_rules.core.engine import AnyEngine
from monopol_rules.core.errors import InvalidRules
from monopol_rules.core.values import brief

_BID: Final = ("sets_to_win", "starting_hand", "losers_keep_bids", "overtime_laps", "round_limit")
_DECK_BOARD: Final = ("starting_coins", "target_fortune", "round_limit")
_VALUATIONS: Final = {each.value: each for each in deck_board.Valuation}


def default_parameters(engine: AnyEngine) -> dict[str, Any]:
    if engine is bid:
        return {"players": 2, **{name: getattr(bid.Rules(), name) for name in _BID}}
    rules = deck_board.Rules()
    numbers = {name: getattr(rules, name) for name in _DECK_BOARD}
    return {"players": 2, **numbers, "valuation": rules.valuation.value}


def read_rules(engine: AnyEngine, parameters: Mapping[str, Any]) -> bid.Rules | deck_board.Rules:
    if engine is bid:
        return bid.Rules(**{name: parameters[name] for name in _BID})
    if (valuation := parameters["valuation"]) not in _VALUATIONS:
        raise InvalidRules(f"valuation must be 'resale' or 'cost', not {brief(valuation)}")
    return deck_board.Rules(
        starting_coins=parameters["starting_coins"],
        target_fortune=parameters["target_fortune"] or None,  # A parameter cannot be None.
        round_limit=parameters["round_limit"],
        valuation=_VALUATIONS[valuation],
    )
