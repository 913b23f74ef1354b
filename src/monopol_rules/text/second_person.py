"""Turning a sentence about a player into one that speaks to them: "you roll" for "{who} rolls".

Only the English is made here. Each such sentence is a message of its own in the catalogues, so a
translator words the whole of it.
"""

import re
from functools import lru_cache
from typing import Final

_IRREGULAR: Final = {"is": "are", "has": "have", "does": "do", "passes": "pass"}
_VERB: Final = r"(?:is|has|does|[a-z]+s)\b"
_BEFORE_SUBJECT: Final = re.compile(r"(^|[:.] |\b(and|so|until) )$")
_AFTER_SUBJECT: Final = re.compile(rf"^( no longer | secretly | )({_VERB})")
_NEXT_VERB: Final = re.compile(rf"(, |\b(?:and|but) )({_VERB})")


class You(str):
    """The name of the player who is spoken to. A sentence that cannot say "you" shows the name."""

    __slots__ = ()


@lru_cache(maxsize=1024)
def to_you(english: str, placeholder: str) -> str:
    """`english`, with "you" for the player in `placeholder`."""
    found = re.search(rf"\{{{placeholder}(?::who)?\}}('s)?", english)
    if found is None:
        return english
    before, after = english[: found.start()], english[found.end() :]
    if found[1]:
        return f"{before}your{after}"
    if _BEFORE_SUBJECT.search(before):
        after = _NEXT_VERB.sub(_plain_verb, _AFTER_SUBJECT.sub(_plain_verb, after))
    return f"{before}you{after}"


def _plain_verb(found: re.Match[str]) -> str:
    return found[1] + _IRREGULAR.get(found[2], found[2][:-1])
