"""Helpers for stating invariants."""

from typing import Any

from monopol_rules.core.chance import SEED_BITS
from monopol_rules.core.common import GameOver
from monopol_rules.core.definition import GameState
from monopol_rules.core.errors import InvalidState
from monopol_rules.core.outcome import Outcome
from monopol_rules.core.refusals import Refusal
from monopol_rules.core.values import MAX_COUNT, brief

GAME_WOULD_BE_OVER = Refusal(
    "game_would_be_over", "With that change the game would be over already"
)
OUT_BUT_HOLDING = Refusal(
    "out_but_holding", "{seat:who} is out of the game, and cannot hold anything"
)


def require(holds: object, invariant: str) -> None:
    if not holds:
        raise InvalidState(invariant)


def require_number(name: str, value: object, low: int = 0, high: int = MAX_COUNT) -> None:
    if type(value) is not int or not low <= value <= high:
        past_the_top = type(value) is int and value > high
        top = f"to {high:,}" if high < MAX_COUNT or past_the_top else "up"
        raise InvalidState(f"{name} must be a whole number from {low} {top}, not {brief(value)}")


def require_row(name: str, values: object, length: int) -> None:
    if type(values) is not tuple or len(values) != length:
        raise InvalidState(f"{name} must be a tuple of {length} items")


def require_numbers(name: str, values: Any, length: int, high: int = MAX_COUNT) -> None:
    require_row(name, values, length)
    for index, value in enumerate(values):
        if type(value) is not int or not 0 <= value <= high:
            require_number(f"{name}[{index}]", value, 0, high)


def require_tuple_of(name: str, values: Any, kind: type) -> None:
    if type(values) is not tuple or not set(map(type, values)) <= {kind}:
        raise InvalidState(f"{name} must be a tuple of {kind.__name__}")


def require_seats(name: str, seats: Any, players: int) -> None:
    """Require at least one seat, and no seat twice."""
    require_tuple_of(name, seats, int)
    if not seats or len(set(seats)) != len(seats) or min(seats) < 0 or max(seats) >= players:
        raise InvalidState(f"{name} must be one or more different seats from 0 to {players - 1}")


def validate_shared(state: GameState) -> None:
    """The invariants on the fields that every game has."""
    require_number("round", state.round, 1, state.rules.round_limit or MAX_COUNT)
    limit = state.rules.max_offers
    most_offers = MAX_COUNT if limit is None else limit
    require_numbers("offers_used", state.offers_used, state.players, most_offers)
    require(
        type(state.seed) is int and state.seed.bit_length() <= SEED_BITS,
        f"the seed must be a whole number of at most {SEED_BITS} bits",
    )
    require_number("draws", state.draws)
    require_row("resigned", state.resigned, state.players)
    require_tuple_of("resigned", state.resigned, bool)
    require(
        isinstance(state.phase, GameOver) == (state.outcome is not None),
        "a game has an outcome exactly when its phase is GameOver",
    )
    if state.outcome is not None:
        require(type(state.outcome) is Outcome, "outcome must be an Outcome")
        require_seats("winners", state.outcome.winners, state.players)
