"""The kinds of refusal that all games share, and how a game defines its own."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from string import Formatter
from typing import Any, Final, TypeAlias

import attrs

from monopol_rules.core.errors import InvalidRules, InvalidState, Violation
from monopol_rules.core.seats import TABLE

Nouns: TypeAlias = Mapping[str, Callable[[Any], str]]

REFUSALS: Final[dict[str, "Refusal"]] = {}
"""Every refusal, by code. `text` looks up a violation's sentence here."""

_NOUNS: Final[Nouns] = {
    "": format,
    "who": lambda seat: "the table" if seat == TABLE else f"seat {seat}",
    "number": "{:,}".format,
    "option": str,
}


def fill(template: str, params: Mapping[str, Any], word: Callable[[str, Any], str]) -> str:
    """`template`, with each `{name:noun}` replaced by `word(noun, params[name])`."""
    return "".join(
        text + (word(noun or "", params[name]) if name else "")
        for text, name, noun, _ in Formatter().parse(template)
    )


@attrs.frozen(eq=False)
class Refusal:
    """One kind of violation. Call it with the clause and the params to get a `Violation`.

    `sentence` is written for players. A placeholder may say what kind of thing it is, as in
    `{seat:who}`. `Violation.message` fills that in with plain English, such as "seat 2", and
    `text.describe` translates the same sentence and uses the player's name.
    """

    code: str
    sentence: str
    if_zero: Mapping[str, str] = attrs.field(factory=dict, kw_only=True)
    """By the name of a param: a simpler sentence to use when that param is 0."""
    for_programmers: str = attrs.field(default="", kw_only=True)
    """The `message`, if it must name Python fields or values that mean nothing to a player."""
    nouns: Nouns = attrs.field(factory=dict, kw_only=True)
    """Plain English for a game's own kinds of placeholder."""

    def __attrs_post_init__(self) -> None:
        REFUSALS.setdefault(self.code, self)

    # Action lists are filtered by the checks, so the same few refusals are made again and again.
    @lru_cache(maxsize=4096, typed=True)  # noqa: B019 (refusals live as long as the program)
    def __call__(self, clause: str | None = None, /, **params: Any) -> Violation:
        template, nouns = (
            self.for_programmers or self.sentence_for(params),
            {**_NOUNS, **self.nouns},
        )
        # Python's error messages begin in lower case.
        template = template[0].lower() + template[1:]
        message = fill(template, params, lambda noun, value: nouns[noun](value))
        return Violation(self.code, clause, params, message)

    def sentence_for(self, params: Mapping[str, Any]) -> str:
        simpler = (sentence for name, sentence in self.if_zero.items() if params.get(name) == 0)
        return next(simpler, self.sentence)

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


WRONG_TYPE = Refusal(
    "wrong_type",
    "That move holds a value of the wrong kind",
    for_programmers="{field} must be {expected}, not {got}",
)
TOO_LARGE = Refusal(
    "too_large",
    "That is too much: the limit is {limit}",
    for_programmers="{field} is past the limit of {limit}",
)
NOT_AN_ACTION = Refusal(
    "not_an_action",
    "That is not a move in this game",
    for_programmers="{got} is not an action in {game}",
)
NO_SUCH_SEAT = Refusal("no_such_seat", "None of the {players} players sits in seat {seat}")
GAME_OVER = Refusal("game_over", "The game is over")
WRONG_PHASE = Refusal(
    "wrong_phase",
    "You cannot do that now: {phase:phase}",
    for_programmers="{action} does not answer what the game is asking ({phase})",
)
NOT_YOUR_TURN = Refusal("not_your_turn", "The game is not waiting for {seat:who} now")
AUTOMATIC_CHANCE = Refusal(
    "automatic_chance",
    "In this game the dice are rolled and the cards are dealt automatically",
    for_programmers="the table acts by itself unless the rules have manual_chance=True",
)
WAITING_FOR_TABLE = Refusal(
    "waiting_for_table", "Wait until the dice are rolled or the card is dealt"
)
PAUSED_BY_OFFER = Refusal("paused_by_offer", "The game is paused until {seat:who} answers an offer")
NO_OFFER = Refusal("no_offer", "No offer is waiting for an answer")
NOT_YOUR_OFFER = Refusal("not_your_offer", "Only {seat:who} can do that with this offer")
TRADING_OFF = Refusal("trading_off", "Trading is turned off in this game")
NO_OFFERS_LEFT = Refusal("no_offers_left", "You have no offers left for now: the limit is {limit}")
TRADE_WITH_SELF = Refusal("trade_with_self", "You cannot trade with yourself")
