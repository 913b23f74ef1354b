"""`describe` and `name_of`: the words for anything that the library hands out."""

from typing import Any

from monopol_rules import registry
from monopol_rules.core.errors import InvalidArgument, MonopolError, Violation
from monopol_rules.core.menu import Menu
from monopol_rules.core.options import Option, Values
from monopol_rules.core.outcome import Outcome
from monopol_rules.core.seats import TABLE
from monopol_rules.core.values import brief, whole
from monopol_rules.records.match import Match
from monopol_rules.records.record import Amend, Step
from monopol_rules.text import games, labels
from monopol_rules.text.games import GAMES, AnyAction, AnyRules, AnyState, AnyView
from monopol_rules.text.roster import MAX_NAMES, Names
from monopol_rules.text.voice import Voice
from monopol_rules.text.wording import narration, options


def describe(subject: object, *, lang: str = "en", names: Names = None) -> str:
    """One line of plain text for players, about any value that the library hands out.

    An event is narrated: `redact` it first, for this tells all that it holds. A `Violation` or an
    error is explained. A view gives what its viewer is asked, or whom the game waits for; an
    `Outcome`, who won and why; `Rules`, the house rules; and an action, a label for its button.
    """
    say = Voice(lang, names)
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
    """The name of a seat, a game, an `Option`, a phase, a `Bundle`, or a member of any enum.

    What has no shorter name, such as an event, is given as by `describe`.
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
    """Whether `event` deserves a line in a log for players.

    It is `False` for routine steps, such as a card that the reader does not see being drawn, and
    for what another line already says, such as the payment for a lot that was bought. `previous`
    is the last event that you showed, if any.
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
        return options.limits(thing, games.name, say)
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
    return labels.of_control(subject, None, say)


def _sentence(subject: Any, say: Voice) -> str | None:
    if isinstance(subject, MonopolError):
        # A programmer's mistake has only its English message.
        subject = getattr(subject, "violation", None) or Violation("", None, {}, str(subject))
    if isinstance(subject, Match):
        subject = subject.state
    if isinstance(subject, AnyState):
        subject = registry.engine_for(subject).view(subject, None)
    if isinstance(subject, Violation):
        return games.why(subject, say)
    if isinstance(subject, Outcome):
        return say.sentence(narration.result(subject, say))
    if isinstance(subject, AnyView):
        return games.game_of(subject).situation(subject, say)
    if isinstance(subject, AnyRules):
        return options.changes(subject, games.name, say)
    if isinstance(subject, Option):
        return options.described(subject, games.name, say)
    if isinstance(subject, narration.SharedEvent):
        return say.sentence(narration.narrate(subject, say))
    for game in GAMES.values():
        if isinstance(subject, game.events):
            return say.sentence(game.narrate(subject, say))
    return None
