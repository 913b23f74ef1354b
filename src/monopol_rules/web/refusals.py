"""The ways in which the web table says no."""

import json
import sqlite3
from contextlib import suppress
from typing import Any, Final

from monopol_rules.core.errors import MonopolError
from monopol_rules.text import describe
from monopol_rules.text.languages import message
from monopol_rules.text.voice import Names, Voice

MAX_MESSAGE_BYTES: Final = 4096


class BadMessage(Exception):
    """A browser sent something that the page never would."""


class Refused(Exception):
    """Something that a player can be told. `english` is translated, and filled with `facts`."""

    def __init__(
        self, english: str, field: str | None = None, status: int = 400, **facts: object
    ) -> None:
        super().__init__(english)
        self.english, self.field, self.status, self.facts = english, field, status, facts

    def sentence(self, lang: str) -> str:
        return Voice(lang)(self.english, **self.facts)


REFUSALS: Final = (Refused, MonopolError, sqlite3.Error)


def worded(sentence: str, field: str | None = None, status: int = 400) -> Refused:
    """A refusal that is in the player's language already, or is meant for a programmer."""
    return Refused("{text}", field, status, text=sentence)


def as_refused(error: Exception, lang: str, names: Names = None, you: int | None = None) -> Refused:
    """One of `REFUSALS`, for the player."""
    if isinstance(error, Refused):
        return error
    if isinstance(error, sqlite3.Error):
        english = message("The server could not save that, so nothing has changed. Try again.")
        return Refused(english, status=503)
    return worded(describe(error, lang=lang, names=names, you=you))


def read_json(text: str | bytes | None) -> Any:
    """`None` for what is not JSON."""
    with suppress(ValueError, RecursionError):
        return json.loads(text or "")
    return None
