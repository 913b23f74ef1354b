"""A made-up language, built from the source's messages: English, letter for letter, in Cyrillic.

So a Latin word in its output, outside names and cards, is text that was not translated.
"""

import re
from functools import cache
from pathlib import Path
from string import ascii_letters

from monopol_rules import text
from tools import messages

CODE = "qq"
_LETTERS = "абцдефгхижклмнопщрстувшчюз"
_CIPHER = str.maketrans(ascii_letters, _LETTERS + _LETTERS.upper())
# Placeholders, and the terminal's flags.
_KEPT = re.compile(r"(\{[^{}]*\}|--[a-z-]+)")


def translate(english):
    parts = _KEPT.split(english)
    return "".join(part if at % 2 else part.translate(_CIPHER) for at, part in enumerate(parts))


template = cache(messages.extract)


@cache
def source():
    """The language as a .po file."""
    catalogue = messages.new_catalogue()
    for message in messages.messages(template()).values():
        english = message.id
        words = tuple(map(translate, english)) if message.pluralizable else translate(english)
        catalogue.add(english, words, context=message.context)
    return messages.written(catalogue)


def add(folder):
    """Writes the catalogue into `folder`, adds it as `CODE`, and gives its path."""
    path = Path(folder) / f"{CODE}.po"
    path.write_bytes(source())
    text.add_language(CODE, path)
    return path


def untranslated(shown):
    """The Latin words in `shown`. Give the players names in another alphabet."""
    return set(re.findall(r"[A-Za-zÆØÅæøå]{2,}", shown))
