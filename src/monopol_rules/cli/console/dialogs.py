"""Short exchanges: picking from a list, yes or no, or a line that must make sense."""

from collections.abc import Callable, Iterable, Sequence
from typing import Final, TypeVar

from monopol_rules.cli.console.display import Display
from monopol_rules.cli.console.words import key, means, menu_number, read_number
from monopol_rules.cli.stopping import Mistake, Stop
from monopol_rules.core.values import MAX_ITEMS
from monopol_rules.text.languages import Words
from monopol_rules.text.voice import Voice

T = TypeVar("T")

QUIT: Final = Words("quit|q|exit|leave")
CANCEL: Final = Words("cancel|back")
_YES: Final = Words("yes|y")


class Cancelled(Exception):
    """The person backed out, with Enter or a word."""


def ask(display: Display, question: str, read: Callable[[str], T], default: str = "") -> T:
    """Asks again after a `Mistake`. Enter backs out, unless there is a `default`."""
    say = display.say
    if not default:
        display.tell(say("{question} (Enter cancels)", question=question), "bold")
    while True:
        line = display.terminal.ask(f"[{default}]> " if default else "> ") or default
        if means(line, QUIT, say) and default:
            raise Stop
        if not default and (not line or _backs_out(line, say)):
            raise Cancelled
        try:
            return read(line)
        except Mistake as mistake:
            display.tell(str(mistake), "yellow")


def _backs_out(line: str, say: Voice) -> bool:
    return means(line, CANCEL, say) or means(line, QUIT, say)


def any_line(display: Display, question: str) -> str:
    """Enter is an answer too, so only a word backs out."""
    display.tell(question, "bold")
    if _backs_out(line := display.terminal.ask("> "), display.say):
        raise Cancelled
    return line


def agrees(display: Display, question: str) -> bool:
    say = display.say
    return means(any_line(display, say("{question} (yes/no)", question=question)), _YES, say)


def confirm(display: Display, question: str) -> None:
    if not agrees(display, question):
        raise Cancelled


def pick(display: Display, question: str, choices: Iterable[T], label: Callable[[T], str]) -> T:
    """The choice that is typed by its number, its label, or a part that only its label has."""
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
    """A new count, or a change such as `+2`."""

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
