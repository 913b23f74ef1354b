"""Turning any value from the library into words: `describe`, `name_of`, `label` and `is_news`."""

from collections import ChainMap
from enum import Enum
from typing import Any, Final, TypeAlias

from monopol_rules import registry
from monopol_rules.core.errors import InvalidArgument, MonopolError, Violation
from monopol_rules.core.menu import AmountPicker, CardPicker, Choice, Menu, TradeForm
from monopol_rules.core.options import Option, Values
from monopol_rules.core.outcome import Outcome
from monopol_rules.core.refusals import REFUSALS, fill
from monopol_rules.core.seats import TABLE
from monopol_rules.core.values import brief, whole
from monopol_rules.records.match import Match
from monopol_rules.records.record import Amend, Step
from monopol_rules.text import games, house_rules, narration
from monopol_rules.text.games import (
    COMMANDS,
    GAMES,
    AnyAction,
    AnyRules,
    AnyState,
    AnyView,
    game_of,
)
from monopol_rules.text.printing import printable
from monopol_rules.text.voice import MAX_NAMES, Names, Voice, Wording

Control: TypeAlias = (
    "AnyAction | Choice[Any] | AmountPicker[Any] | CardPicker[Any] | TradeForm[Any, Any]"
)


def describe(
    subject: object, *, lang: str = "en", names: Names = None, you: int | None = None
) -> str:
    """One line of plain text for players, about any value that the library returns.

    - An event: what happened. The line includes any secrets in the event, so `redact` it first.
    - A `Violation` or an error: why the action was refused.
    - A view: what its viewer is being asked, or who the game is waiting for. In a finished game,
      who won, with the figures that decided it.
    - An `Outcome`: who won, and why.
    - `Rules`: the house rules that differ from the defaults.
    - An action: a label for its button.

    With a seat as `you`, the line speaks to that player: "You pay Kari 2 coins in rent."
    """
    say = Voice(lang, names, you)
    words = _label(subject, say) or _sentence(subject, say)
    if not words and (noun := _noun(subject, say)):
        words = say.sentence(noun)
    if not words:
        raise InvalidArgument(
            f"{brief(subject)} is not an event, a violation, a view, an action or any other part "
            f"of a game"
        )
    return words


def name_of(thing: object, *, lang: str = "en", names: Names = None) -> str:
    """The name of a seat, a game, an `Option`, a phase, a `Bundle` or an enum member.

    For a value that has no short name, such as an event, the result is the same as `describe`'s.
    """
    say, seat = Voice(lang, names), TABLE if thing is TABLE else whole(thing)
    if seat is not None and (seat == TABLE or 0 <= seat < MAX_NAMES):
        return say.who(seat)
    if words := _noun(thing, say) or _label(thing, say) or _sentence(thing, say):
        return words
    raise InvalidArgument(
        f"{brief(thing)} is not a Color, a Card, a Lot, a seat or any other part of a game"
    )


def is_news(event: object, previous: object = None) -> bool:
    """Whether `event` should get a line in a log for players.

    Returns `False` for routine steps, such as an opponent drawing a hidden card, and for events
    that repeat another line, such as the payment for a lot that was just bought. Pass the last
    event that you showed as `previous`.
    """
    if isinstance(event, narration.SharedEvent):
        return True
    for game in GAMES.values():
        if isinstance(event, game.events):
            return game.is_news(event, previous)
    raise InvalidArgument(f"{brief(event)} is not an event")


def _noun(thing: object, say: Voice) -> str | None:
    if type(thing) in games.NAMES:
        return games.name(thing, say)
    if type(thing) in games.PHASES:
        return say(games.PHASES[type(thing)])
    if isinstance(thing, Option):
        return say(thing.meaning)
    if isinstance(thing, Values):
        return house_rules.limits(thing, games.name, say)
    titles = (GAMES[name].title for name, engine in registry.ENGINES.items() if thing is engine)
    return next(map(say, titles), None)


def _label(subject: object, say: Voice) -> str | None:
    if isinstance(subject, AnyAction):
        return games.COMMANDS[type(subject)].label(subject, say)
    if isinstance(subject, Amend):
        return say("Correct the position")
    if isinstance(subject, Step):
        return say("Begin the game") if subject.action is None else _label(subject.action, say)
    if isinstance(subject, Menu):
        controls = filter(None, (*subject.choices, subject.picker, subject.trade))
        return " · ".join(str(_label(one, say)) for one in controls) or say("Nothing to do now")
    return _control_label(subject, None, say)


def _sentence(subject: Any, say: Voice) -> str | None:
    if isinstance(subject, MonopolError):
        # A programmer's mistake has only its English message.
        subject = getattr(subject, "violation", None) or Violation("", None, {}, str(subject))
    if isinstance(subject, Match):
        subject = subject.state
    if isinstance(subject, AnyState):
        subject = registry.engine_for(subject).view(subject, None)
    if isinstance(subject, Violation):
        return why(subject, say)
    if isinstance(subject, Outcome):
        return say.sentence(narration.result(subject, say))
    if isinstance(subject, AnyView):
        return games.game_of(subject).situation(subject, say)
    if isinstance(subject, AnyRules):
        return house_rules.changes(subject, games.name, say)
    if isinstance(subject, Option):
        return house_rules.described(subject, games.name, say)
    if isinstance(subject, narration.SharedEvent):
        return say.sentence(narration.narrate(subject, say))
    for game in GAMES.values():
        if isinstance(subject, game.events):
            return say.sentence(game.narrate(subject, say))
    return None


def why(violation: Violation, say: Voice) -> str:
    """The sentence of the `Refusal` that has the violation's code, in the player's language."""
    params = violation.params
    try:
        sentence = REFUSALS[violation.code].sentence_for(params)
        about = {"seat": say.who(params["seat"])} if "{seat:who}" in sentence else {}
        template = say.template(sentence, about)
        text = fill(template, params, lambda noun, value: _REFUSAL_NOUNS[noun](value, say))
    except KeyError:  # An application made this violation, so there is only its own message.
        text = printable(violation.message)
    return say.sentence(text, str(params.get("option", "")).partition("[")[0])


def _option_name(option: object, say: Voice) -> str:
    """`deck[Card.NOPE]`, which is how a refusal names an entry, as `deck (Nope!)`."""
    field, _, key = printable(str(option)).removesuffix("]").partition("[")
    members = (one for one in games.OPTION_WORDS.values() if isinstance(one, Enum))
    names = (games.name(member, say) for member in members if repr(member) == key)
    return f"{field} ({next(names, key)})" if key else field


_PHASES_BY_NAME: Final = {phase.__name__: words for phase, words in games.PHASES.items()}
_REFUSAL_NOUNS: Final = ChainMap[str, Wording](
    {
        "": lambda value, say: printable(str(value)),
        "who": lambda seat, say: say.who(seat),
        "number": lambda number, say: say.number(number),
        "phase": lambda phase, say: say(_PHASES_BY_NAME[phase]),
        "option": _option_name,
    },
    *(game.refusal_nouns for game in GAMES.values()),
)


def label(view: AnyView, control: Control, *, lang: str = "en", names: Names = None) -> str:
    """A short label for a `Choice`, a picker, a trade form or an action.

    The label fits the position in `view` and includes any price, as in `Buy 7♠ for 2`. Use
    `describe(view)` for the question that goes above the buttons.
    """
    say, game = Voice(lang, names), game_of(view)
    if type(control) in {command.kind for command in game.commands}:
        return _button(control, game.cost(view, control), view, say)
    if (words := _control_label(control, view, say)) is None:
        raise InvalidArgument(
            f"{brief(control)} is not an action or a part of a menu in {game.name}"
        )
    return words


def _control_label(control: object, view: AnyView | None, say: Voice) -> str | None:
    match control:
        case Choice():
            return _button(control.action, control.cost, view, say)
        case AmountPicker(_, least, most) if least < most:
            return say("Bid from {least} to {most}", least=least, most=most)
        case AmountPicker(_, least):
            return _button(control.action(least), least, view, say)
        case CardPicker():
            return say("Choose cards to bid")
        case TradeForm(counter=True):
            return say("Make a counter-offer")
        case TradeForm():
            return say("Offer a trade")
    return None


def _button(action: Any, cost: int, view: AnyView | None, say: Voice) -> str:
    labels = (game.button(action, cost, view, say) for game in GAMES.values())
    return next(filter(None, labels), None) or COMMANDS[type(action)].label(action, say)
