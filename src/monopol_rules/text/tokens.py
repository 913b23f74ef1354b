"""Cutting typed text into tokens, so that case, spacing and punctuation do not matter."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import SequenceMatcher, get_close_matches
from functools import lru_cache
from typing import Final, TypeAlias

from monopol_rules.text.printing import printable

Tokens: TypeAlias = tuple[str, ...]

_LETTER: Final = r"[^\W\d_]"
_TOKEN: Final = re.compile(
    rf"""
      \#-?\d+                                       # a seat
    | \d*\.\d+                                      # a fraction, kept whole so that it is refused
    | (?:\d+|a)[♠♥♣♦] | \d+[sh](?!{_LETTER})        # a card, rank first
    | [♠♥♣♦sh]\d+ | [♠♥♣♦]a(?!{_LETTER})            # a card, suit first
    | (?:(?<![\w♠♥♣♦])-)?\d+                        # a number; `-` after a word is a hyphen
    | {_LETTER}+
    | [^\s,;:.!?@/$&_()\[\]"'`«»“”‘’\-]
    """,
    re.VERBOSE,
)
_LOOKALIKES: Final = str.maketrans("♤♡❤♧♢−–—‐", "♠♥♥♣♦----", "\u200c\u200d\ufe0e\ufe0f")
_APOSTROPHE: Final = re.compile("[´ʹʻʼ‛′]")  # Other characters that people type for '.
_NUMBER: Final = re.compile(r"-?\d{1,12}")
_LONGEST_TYPO: Final = 40


def tokenize(text: str) -> Tokens:
    folded = (
        unicodedata.normalize("NFKC", _APOSTROPHE.sub("'", printable(text)))
        .casefold()
        .translate(_LOOKALIKES)
    )
    return tuple(_TOKEN.findall(unicodedata.normalize("NFC", folded)))


def unaccented(tokens: Tokens) -> Tokens:
    """The tokens without accents, so that `blå`, `blaa` and `bla` all match."""
    return tuple(map(_unaccented, tokens))


@lru_cache(maxsize=1024)
def _unaccented(token: str) -> str:
    if not token.isascii():
        parts = unicodedata.normalize("NFD", token.replace("ø", "o").replace("æ", "ae"))
        token = "".join(char for char in parts if not unicodedata.combining(char))
    return token.replace("aa", "a").replace("oe", "o")


def number(token: str) -> int | None:
    return int(token) if _NUMBER.fullmatch(token) else None


def likeness(typed: str, known: str) -> float:
    """From 0 to 1. Case and accents do not count."""
    return SequenceMatcher(None, _gist(typed), _gist(known)).ratio()


def nearest(typed: str, known: Iterable[str]) -> str | None:
    """The one of `known` that `typed` may be a typo of."""
    spellings = {_gist(spelling): spelling for spelling in known}
    close = get_close_matches(_gist(typed), spellings, n=1, cutoff=0.65)
    return spellings[close[0]] if close else None


@lru_cache(maxsize=1024)
def _gist(text: str) -> str:
    return " ".join(unaccented(tokenize(text[:_LONGEST_TYPO])))
