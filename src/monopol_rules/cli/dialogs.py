"""Questions inside a command: general ones, and the steps of `trade` and `correct`."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Final, TypeVar

from monopol_rules.cli.console import Display
from monopol_rules.cli.frontend import Frontend
from monopol_rules.cli.stopping import Mistake, Stop
from monopol_rules.cli.words import key, means, menu_number, read_number
from monopol_rules.core.errors import FormatError, IllegalAction, InvalidState
from monopol_rules.core.values import MAX_ITEMS
from monopol_rules.records.match import Match
from monopol_rules.registry import GAMES
from monopol_rules.text.languages import Words
from monopol_rules.text.printing import clip, printable
from monopol_rules.text.voice import Voice

T = TypeVar("T")

QUIT: Final = Words("quit|q|exit|leave")
CANCEL: Final = Words("cancel|back")
_YES: Final = Words("yes|y")
# These refusals depend on both sides of an offer, so they are ignored until both are typed.
_ABOUT_BOTH_SIDES: Final = (
    "empty_trade",
    "one_sided_trade",
    "color_on_both_sides",
    "bid_not_covered",
    "debt_not_covered",
)
_LONGEST_NOTE: Final = 200


class Cancelled(Exception):
    """The person cancelled a dialog, with Enter or a word such as `cancel`."""


def ask(display: Display, question: str, read: Callable[[str], T], default: str = "") -> T:
    """Ask until `read` accepts the line. Enter gives the `default`, or cancels if there is none."""
    say = display.say
    if not default:
        display.tell(say("{question} (Enter cancels)", question=question), "bold")
    while True:
        line = display.terminal.ask(f"[{default}]> " if default else "> ") or default
        if means(line, QUIT, say) and default:
            raise Stop
        if not default and (not line or _is_cancel(line, say)):
            raise Cancelled
        try:
            return read(line)
        except Mistake as mistake:
            display.tell(str(mistake), "yellow")


def _is_cancel(line: str, say: Voice) -> bool:
    return means(line, CANCEL, say) or means(line, QUIT, say)


def any_line(display: Display, question: str) -> str:
    """Ask for a line that may be empty, so Enter does not cancel."""
    display.tell(question, "bold")
    if _is_cancel(line := display.terminal.ask("> "), display.say):
        raise Cancelled
    return line


def agrees(display: Display, question: str) -> bool:
    say = display.say
    return means(any_line(display, say("{question} (yes/no)", question=question)), _YES, say)


def confirm(display: Display, question: str) -> None:
    if not agrees(display, question):
        raise Cancelled


def pick(display: Display, question: str, choices: Iterable[T], label: Callable[[T], str]) -> T:
    """Ask for one of `choices`, by its number, its label or a unique part of its label."""
    labels = {choice: label(choice) for choice in choices}

    def read(line: str) -> T:
        if (number := menu_number(line)) is None:
            fits = [one for one, text in labels.items() if key(line) == key(text)]
            fits = fits or [one for one, text in labels.items() if key(line) in key(text)]
            if len(fits) == 1:
                return fits[0]
        return numbered(list(labels), number or 0, display.say)

    display.menu(enumerate(labels.values(), start=1))
    return ask(display, question, read)


def count(display: Display, now: int, most: int = MAX_ITEMS) -> int:
    """Ask for a new count, which can also be typed as a change such as `+2`."""

    def read(line: str) -> int:
        start = now if line[0] in "+-" else 0
        return start + read_number(line.replace(" ", ""), -start, most - start, display.say)

    question = display.say("How many, in place of {count}? You can also type +1 or -1", count=now)
    return ask(display, question, read)


def numbered(choices: Sequence[T], number: int, say: Voice) -> T:
    if 1 <= number <= len(choices):
        return choices[number - 1]
    if len(choices) == 1:
        raise Mistake(say("There is only one choice: {number}.", number=1))
    raise Mistake(say("Choose from 1 to {length}.", length=len(choices)))


def build_offer(display: Display, game: Frontend, view: Any) -> Any:
    """Ask for an offer or a counter-offer step by step, and return the action."""
    say, engine = display.say, game.engine
    if (form := engine.menu(view).trade) is None:
        # Check an empty offer, to get the rules' reason why no trade is possible.
        to = next(seat for seat in engine.in_game(view) if seat != view.viewer)
        is_counter = view.offer is not None and view.offer.to == view.viewer
        blank = GAMES[engine.name].definition.menus.form_type(view.viewer, (), {}, {}, is_counter)
        violation = engine.check(view, blank.action(to, {}, {}))
        if violation is not None and violation.code not in _ABOUT_BOTH_SIDES:
            raise IllegalAction(violation)
        raise Mistake(say("There is no trade that you can offer anyone now."))
    to, *others = form.partners
    if others:
        to = pick(display, say("With whom?"), sorted(form.partners), say.who)
    examples = game.show_goods(display, view, form, to)
    give_like, take_like = (say.either(map(say.quoted, side)) for side in examples)
    command = "counter {} for {}" if form.counter else "trade {} for {} with {}"

    def offer(give: str, take: str, example: str, *, whole: bool) -> Any:
        try:
            action = display.parse(view, command.format(give, take, say.roster.typed(to)))
        except FormatError:
            raise Mistake(say("Type it like {example}.", example=example)) from None
        violation = engine.check(view, action)
        if violation is not None and (whole or violation.code not in _ABOUT_BOTH_SIDES):
            raise Mistake(display.describe(violation))
        return action

    def read_give(line: str) -> str:
        offer(line, examples[1][-1], give_like, whole=False)  # Checked with an example to take.
        return line

    give = ask(display, say("What do you give? Like {goods}", goods=give_like), read_give)
    question = say("What do you want? Like {goods}", goods=take_like)
    return ask(display, question, lambda take: offer(give, take, take_like, whole=True))


def correct(display: Display, game: Frontend, match: Match, seat: int) -> None:
    """Ask what is wrong with the position, and amend the match.

    Whether a card is available depends on the other hands. So that is checked only after the last
    chance to cancel, and everyone is told if the check fails.
    """
    say, who = display.say, display.say.who(seat)
    facts = _ask_for_changes(display, game, match, seat)
    if "hands" in facts:
        display.tell(say("Everyone is told that you asked to change your hand, but not how."))
    question = say(
        "Type a note that everyone will see, or just press Enter. To go back, type {cancel}.",
        cancel=say.word(CANCEL),
    )
    note = clip(printable(any_line(display, question)), _LONGEST_NOTE)
    try:
        state = game.engine.edit(match.state, **facts)
    except InvalidState:  # The refusal has told the player something about the other hands.
        refused = say("Nothing is changed: {who} asked for more of a card than is left", who=who)
        match.amend(match.state, note=refused)
        return
    if "hands" in facts:
        note = ". ".join(filter(None, [say("{who} changed their own hand", who=who), note]))
    match.amend(state, note=note or None)


def _ask_for_changes(
    display: Display, game: Frontend, match: Match, seat: int
) -> dict[str, dict[Any, Any]]:
    """The changes are checked together, since a single one may leave houses uneven."""
    facts: dict[str, dict[Any, Any]] = {}
    while True:
        game.ask_for_change(display, match.view(seat), facts)
        if not agrees(display, display.say("Is anything else wrong?")):
            known = game.without_other_hands(match.state, seat) if "hands" in facts else match.state
            try:
                game.engine.edit(known, **facts)
                return facts
            except InvalidState as refusal:
                display.tell(display.describe(refusal), "yellow")
