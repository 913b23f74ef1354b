"""Making a user's text safe to print, and fitting text into columns."""

import unicodedata
from collections.abc import Callable
from typing import Final

from monopol_rules.core.errors import InvalidArgument
from monopol_rules.core.values import brief

WIDTH: Final = 80
NAME_COLUMNS: Final = 24
MAX_NAME_LENGTH: Final = 1_000

_MAX_MARKS: Final = 4
_JOINERS: Final = "\u200c\u200d"  # Persian words and many emoji need them.
_BLANK_LETTERS: Final = "\u115f\u1160\u2800\u3164\uffa0"
_EMOJI_STYLE: Final = "\ufe0f"

Measure = Callable[[str], float]


def safe_name(name: str) -> str:
    """`name` made safe to show: one line of at most 24 columns.

    Control characters and text-direction characters are removed. The result is plain text and may
    be empty. Escape it as usual before you put it in HTML or Markdown.
    """
    if not isinstance(name, str):
        raise InvalidArgument(f"a name must be text, not {brief(name)}")
    return clip(printable(name[:MAX_NAME_LENGTH]), NAME_COLUMNS)


def printable(text: str) -> str:
    """One line of visible characters, with single spaces and at most four accents per letter."""
    visible = "".join(filter(_is_allowed, text))
    return " ".join(filter(None, map(_tidy_word, unicodedata.normalize("NFC", visible).split())))


def _is_allowed(char: str) -> bool:
    if char.isspace() or char in _JOINERS:
        return True
    # Unassigned code points stay, since they may be emoji that are newer than this Python.
    noncharacter = ord(char) & 0xFFFE == 0xFFFE or "\ufdd0" <= char <= "\ufdef"
    hidden = unicodedata.category(char) in ("Cc", "Cf", "Cs") or char in _BLANK_LETTERS
    return not (hidden or noncharacter)


def _tidy_word(word: str) -> str:
    kept, marks = [], _MAX_MARKS  # Drop leading accents, which would attach to our own text.
    for char in word:
        marks = marks + 1 if _takes_no_room(char) else 0
        if marks <= _MAX_MARKS:
            kept.append(char)
    return "".join(kept).rstrip(_JOINERS)


def _takes_no_room(char: str) -> bool:
    return unicodedata.category(char) in ("Mn", "Me", "Cf")


def columns(text: str) -> int:
    """How wide `text` is in a terminal.

    `render` promises 80 columns in a plain install, which has neither Rich nor wcwidth.
    """
    if text.isascii():
        return len(text)
    return sum(map(_char_columns, text))


def _char_columns(char: str) -> int:
    if _takes_no_room(char):
        return int(char == _EMOJI_STYLE)  # It widens the character before it.
    return 2 if unicodedata.east_asian_width(char) in "WF" else 1


def clip(text: str, room: float, measure: Measure = columns) -> str:
    """`text`, cut with an ellipsis if it needs more than `room`."""
    if measure(text) <= room:
        return text
    used, end = measure("…"), 0
    while (used := used + measure(text[end])) <= room:
        end += 1
    return text[:end].rstrip(" " + _JOINERS) + "…"


def pad(text: str, room: int) -> str:
    return text + " " * (room - columns(text))


def hanging(head: str, text: str) -> list[str]:
    """`head`, followed by `text` wrapped with a hanging indent."""
    lines = wrap(text, max(WIDTH - columns(head), 20))
    return [(" " * columns(head) if index else head) + line for index, line in enumerate(lines)]


def wrap(text: str, room: float, measure: Measure = columns, *, gap: str = " ") -> list[str]:
    """Lines no wider than `room`. A line can break wherever `text` has `gap`."""
    lines: list[str] = []
    for word in text.split(gap):
        if lines and measure(lines[-1] + gap + word + gap.strip()) <= room:
            lines[-1] += gap + word
        else:
            if lines:
                lines[-1] += gap.strip()
            lines.append(clip(word, room, measure))
    return lines
