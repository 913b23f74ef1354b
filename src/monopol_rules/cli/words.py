"""Reading single words and numbers as people type them."""

import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import Final, TypeVar

from monopol_rules.text.printing import clip, printable
from monopol_rules.text.tokens import tokenize, unaccented
from monopol_rules.text.voice import Voice

T = TypeVar("T")

_WHOLE_NUMBER: Final = re.compile(r"-?[0-9]{1,78}")
_GROUPED: Final = re.compile(r"[0-9]{1,3}([_, \xa0][0-9]{3})+")


def key(text: str) -> str:
    """`text` without its case, accents, spaces and punctuation: `Deck-board` is `deckboard`."""
    return "".join(unaccented(tokenize(text[:200])))


def look_up(text: str, meanings: Mapping[str, T]) -> T | None:
    """What `text` means, where each key lists its spellings with a `|` between them."""
    typed = key(text)
    for spellings, meaning in meanings.items():
        if typed in map(key, spellings.split("|")):
            return meaning
    return None


def nearest(text: str, meanings: Iterable[str]) -> str | None:
    """The spelling, among those that `look_up` takes, that `text` may be a typo of."""
    spellings = {key(word): word for words in meanings for word in words.split("|")}
    close = get_close_matches(key(text), spellings, n=1, cutoff=0.7)
    return spellings[close[0]] if close else None


def whole_number(text: str) -> int | None:
    text = text.strip()
    if _GROUPED.fullmatch(text):
        text = re.sub(r"\D", "", text)
    return int(text) if _WHOLE_NUMBER.fullmatch(text) else None


def menu_number(text: str) -> int | None:
    """The number in `2`, `2.` or `2)`. In a game `5 2` is two cards, so nothing is grouped."""
    digits = text.rstrip(".)")
    return int(digits) if _WHOLE_NUMBER.fullmatch(digits) else None


def quote(text: str, say: Voice) -> str:
    return say.quoted(clip(printable(text[:1000]), 60))


def number_text(number: float, say: Voice, form: str = ",") -> str:
    """A number as the language writes it: 1,234.5% or 1 234,5 %."""
    english = format(number, form)
    return say(english, english.replace(",", " ").replace(".", ",").replace("%", " %"))
