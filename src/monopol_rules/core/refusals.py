"""The kinds of refusal that all games share, and how a game defines its own."""

from functools import lru_cache
from typing import Any

import attrs

from monopol_rules.core.errors import InvalidRules, InvalidState, Violation


@attrs.frozen(eq=False)
class Refusal:
    """One kind of violation. Call it with the clause and the facts to get a `Violation`."""

    code: str
    template: str

    # Action lists are filtered by the checks, so the same few refusals are made again and again.
    @lru_cache(maxsize=4096, typed=True)  # noqa: B019 (refusals live as long as the program)
    def __call__(self, clause: str | None = None, /, **params: Any) -> Violation:
        return Violation(self.code, clause, params, self.template.format(**params))

    def of_rules(self, **params: Any) -> InvalidRules:
        """This refusal as an `InvalidRules`."""
        violation = self(**params)
        error = InvalidRules(violation.message)
        error.violation = violation
        return error

    def of_state(self, clause: str, /, **params: Any) -> InvalidState:
        """This refusal as an `InvalidState`, for a position or an edit."""
        violation = self(clause, **params)
        error = InvalidState(str(violation))
        error.violation = violation
        return error


WRONG_TYPE = Refusal("wrong_type", "{field} must be {expected}, not {got}")
TOO_LARGE = Refusal("too_large", "{field} is past the limit of {limit}")
NOT_AN_ACTION = Refusal("not_an_action", "{got} is not an action in {game}")
NO_SUCH_SEAT = Refusal("no_such_seat", "there is no seat {seat} among {players} players")
GAME_OVER = Refusal("game_over", "the game is over")
WRONG_PHASE = Refusal("wrong_phase", "{action} does not answer what the game is asking ({phase})")
NOT_YOUR_TURN = Refusal("not_your_turn", "the game is not waiting for seat {seat}")
AUTOMATIC_CHANCE = Refusal(
    "automatic_chance", "the table acts by itself unless the rules have manual_chance=True"
)
WAITING_FOR_TABLE = Refusal("waiting_for_table", "the game is waiting for the dice or a card")
PAUSED_BY_OFFER = Refusal(
    "paused_by_offer", "the game is paused until seat {seat} answers an offer"
)
NO_OFFER = Refusal("no_offer", "no offer is waiting for an answer")
NOT_YOUR_OFFER = Refusal("not_your_offer", "only seat {seat} can do that with this offer")
TRADING_OFF = Refusal("trading_off", "trading is turned off in this game")
NO_OFFERS_LEFT = Refusal("no_offers_left", "you have made as many offers as you may ({limit})")
TRADE_WITH_SELF = Refusal("trade_with_self", "you cannot trade with yourself")
