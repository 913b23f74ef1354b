"""What people put around a command: a bot's name before it, `I` and `please`."""

import re
from typing import Final

from monopol_rules.text.roster import Roster
from monopol_rules.text.tokens import Tokens, tokenize, unaccented

# Chat services address a bot as `@bot bid 5`, or as `/bid@bot 5`.
_MENTION: Final = re.compile(r"\s*(/\w+)?@(\S+)(.*)", re.DOTALL)
_OPENERS: Final = frozenset({"i", "ll", "will", "please", "play", "jeg", "vil", "spill", "spiller"})
_CLOSERS: Final = frozenset({"please", "thanks", "takk", "da"})


def command_words(text: str, roster: Roster) -> list[Tokens]:
    """The ways to read `text`: the most literal first, and the barest last."""
    whole = _without_openers(tokenize(text))
    readings = [whole]
    if (mention := _MENTION.fullmatch(text)) and not _could_be_player(mention[2], roster):
        readings.append(_without_openers(tokenize(f"{mention[1] or ''} {mention[3]}")) or whole)
    # Only as a last resort, since a name may end in one of these.
    if len(bare := readings[-1]) > 1 and bare[-1] in _CLOSERS:
        readings.append(bare[:-1])
    return readings


def _without_openers(tokens: Tokens) -> Tokens:
    start = next((at for at, token in enumerate(tokens) if token not in _OPENERS), 0)
    return tokens[start:]


def _could_be_player(mention: str, roster: Roster) -> bool:
    """Dropping a player's name could send an offer to somebody else."""
    typed = unaccented(tokenize(mention))[:1]
    return any(word.startswith(typed) for name in roster.loose_tokens.values() for word in name)
