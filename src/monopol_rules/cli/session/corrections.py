"""Putting right what the table got wrong, without undoing what came after it."""

from typing import Any, Final

from monopol_rules.cli.console import dialogs
from monopol_rules.cli.console.display import Display
from monopol_rules.cli.frontend import Frontend
from monopol_rules.core.errors import InvalidState
from monopol_rules.records.match import Match
from monopol_rules.text.printing import clip, printable

_LONGEST_NOTE: Final = 200


def correct(display: Display, game: Frontend, match: Match, seat: int) -> None:
    """Until it is too late to cancel, nothing that is said depends on another player's cards."""
    say, who = display.say, display.say.who(seat)
    facts = _ask_for_changes(display, game, match, seat)
    if "hands" in facts:
        display.tell(say("Everyone is told that you asked to change your hand, but not how."))
    question = say(
        "Type a note that everyone will see, or just press Enter. To go back, type {cancel}.",
        cancel=say.word(dialogs.CANCEL),
    )
    note = clip(printable(dialogs.any_line(display, question)), _LONGEST_NOTE)
    try:
        state = game.engine.edit(match.state, **facts)
    except InvalidState:  # The player now knows something of the other hands.
        refused = say("Nothing is changed: {who} asked for more of a card than is left", who=who)
        match.amend(match.state, note=refused)
        return
    if "hands" in facts:
        note = ". ".join(filter(None, [say("{who} changed their own hand", who=who), note]))
    match.amend(state, note=note or None)


def _ask_for_changes(
    display: Display, game: Frontend, match: Match, seat: int
) -> dict[str, dict[Any, Any]]:
    """The changes are judged together, since one alone may leave houses uneven."""
    facts: dict[str, dict[Any, Any]] = {}
    while True:
        game.ask_for_change(display, match.view(seat), facts)
        if not dialogs.agrees(display, display.say("Is anything else wrong?")):
            known = game.without_other_hands(match.state, seat) if "hands" in facts else match.state
            try:
                game.engine.edit(known, **facts)
                return facts
            except InvalidState as refusal:
                display.tell(display.describe(refusal), "yellow")
