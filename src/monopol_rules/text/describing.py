"""`describe` and `name_of`: the words for anything that a game hands out."""

from monopol_rules import bid, deck_board
from monopol_rules.core.errors import IllegalAction, InvalidArgument, Violation
from monopol_rules.core.outcome import Outcome
from monopol_rules.core.seats import TABLE
from monopol_rules.core.values import brief, whole
from monopol_rules.records.record import Undone
from monopol_rules.text import bid_narration, deck_board_narration
from monopol_rules.text.explanations import explain
from monopol_rules.text.labels import label
from monopol_rules.text.roster import MAX_NAMES, Names
from monopol_rules.text.shared_narration import AnyAction, AnyView, result, undone
from monopol_rules.text.situation import situation
from monopol_rules.text.voice import Voice, sentence


def describe(
    subject: bid.Event
    | deck_board.Event
    | Undone
    | Violation
    | IllegalAction
    | AnyView
    | AnyAction
    | Outcome,
    *,
    lang: str = "en",
    names: Names = None,
) -> str:
    """One line of plain text for players.

    An event is narrated: `redact` it first, for this tells all that it holds. A `Violation` or an
    `IllegalAction` is explained. A view gives what its viewer is asked, or whom the game waits
    for; an `Outcome`, who won and why; and an action, a label for its button.
    """
    say = Voice(lang, names)
    if isinstance(subject, bid.Event):
        return sentence(bid_narration.narrate(subject, say))
    if isinstance(subject, deck_board.Event):
        return sentence(deck_board_narration.narrate(subject, say))
    if isinstance(subject, Undone):
        return sentence(undone(subject, say))
    if isinstance(subject, IllegalAction):
        subject = subject.violation
    if isinstance(subject, Violation):
        return sentence(explain(subject, say))
    if isinstance(subject, Outcome):
        return sentence(result(subject, say))
    if isinstance(subject, AnyView):
        return situation(subject, say)
    if isinstance(subject, AnyAction):
        return label(subject, say)
    raise InvalidArgument(
        f"{brief(subject)} is not an event, a violation, a view, an outcome or an action"
    )


def name_of(
    thing: bid.Color | bid.Card | deck_board.Lot | int, *, lang: str = "en", names: Names = None
) -> str:
    """The name of a `Color`, a `Card` or a `Lot`, or of a seat as all other text here shows it."""
    say = Voice(lang, names)
    if isinstance(thing, bid.Color):
        return say.color(thing)
    if isinstance(thing, bid.Card):
        return say.card(thing)
    if isinstance(thing, deck_board.Lot):
        return say.lot(thing)
    seat = TABLE if thing is TABLE else whole(thing)
    if seat is None or not (seat == TABLE or 0 <= seat < MAX_NAMES):
        raise InvalidArgument(f"{brief(thing)} is not a Color, a Card, a Lot or a seat")
    return say.who(seat)
