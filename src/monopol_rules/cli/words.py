"""Reading words and numbers as people type them, and quoting them in messages."""

import re
from collections.abc import Mapping
from typing import Final, TypeVar

from monopol_rules.cli.stopping import Mistake
from monopol_rules.core.errors import InvalidArgument
from monopol_rules.text.languages import Words
from monopol_rules.text.printing import clip, printable
from monopol_rules.text.tokens import tokenize, unaccented
from monopol_rules.text.voice import Voice

T = TypeVar("T")

_WHOLE_NUMBER: Final = re.compile(r"[-+]?[0-9]{1,78}")
_GROUPED: Final = re.compile(r"[0-9]{1,3}([_, \xa0][0-9]{3})+")
SUIT_LETTERS: Final = str.maketrans("♠♥", "sh")


def key(text: str) -> str:
    """`text` without case, accents, spaces and punctuation: `Deck-board` gives `deckboard`."""
    return "".join(unaccented(tokenize(text[:200]))).translate(SUIT_LETTERS)


def means(text: str, words: Words, say: Voice) -> bool:
    """Whether `text` is one of the spellings of `words`, in any language."""
    return key(text) in map(key, say.spellings(words))


def look_up(text: str, meanings: Mapping[Words, T], say: Voice) -> T | None:
    return next((meant for words, meant in meanings.items() if means(text, words, say)), None)


def whole_number(text: str) -> int | None:
    text = text.strip()
    if _GROUPED.fullmatch(text):
        text = re.sub(r"\D", "", text)
    return int(text) if _WHOLE_NUMBER.fullmatch(text) else None


def read_number(text: str, low: int, high: int, say: Voice) -> int:
    if (number := whole_number(text)) is not None and low <= number <= high:
        return number
    facts = {"typed": quote(text, say), "low": low, "high": say.number(high)}
    raise Mistake(say("{typed} is not a whole number from {low} to {high}.", **facts))


def menu_number(text: str) -> int | None:
    """The number in `2`, `2.` or `2)`. It is `None` for `5 2` and `+2`, which are cards."""
    return int(text.rstrip(".)")) if re.fullmatch(r"-?[0-9]{1,78}[.)]*", text) else None


def quote(text: str, say: Voice) -> str:
    return say.quoted(clip(printable(text[:1000]), 60))


def read_language(tag: str) -> str | None:
    """The code of the language for a tag such as `nb_NO`, or `None` if there is none."""
    try:
        return Voice(tag).lang
    except InvalidArgument:
        return None
