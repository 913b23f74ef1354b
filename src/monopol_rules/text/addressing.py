"""Finding the player that a command names, whatever the players are called."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import Any, Final

from monopol_rules.text.grammar import Context, Lexicon, Reader
from monopol_rules.text.shared_narration import AnyAction
from monopol_rules.text.tokens import Tokens, number, numbered_seat, unaccented

# Each mention costs a reading of the whole line, and a real command has one or two.
_MAX_MENTIONS: Final = 12

_Mention = tuple[int | None, Tokens]
"""A seat, or `None` if none is named, and the rest of the command."""


def addressed(
    read: Callable[[Context[Any], int | None, list[object]], Sequence[AnyAction]],
    lexicon: Lexicon[object],
    prepositions: str,
) -> Reader:
    """A reader for a command that may name a player. It takes the surest reading that works."""
    before_name = prepositions.split("|")

    def read_with_name(context: Context[Any], tokens: Tokens) -> Sequence[AnyAction]:
        for find in _name_last, _name_anywhere, _part_of_name:
            actions: list[AnyAction] = []
            for seat, rest in islice(find(context, tokens, before_name, lexicon), _MAX_MENTIONS):
                if (words := lexicon.read(rest)) is not None:
                    actions += read(context, seat, words)
            if actions:
                return actions
        return []

    return read_with_name


def _name_last(
    context: Context[Any], tokens: Tokens, prepositions: list[str], lexicon: Lexicon[object]
) -> Iterator[_Mention]:
    at = next((at for at, token in enumerate(tokens) if token in prepositions), None)
    if at is not None:
        for seat in _seats_called(context, tokens[at + 1 :], bare_number=True):
            yield seat, tokens[:at]


def _name_anywhere(
    context: Context[Any], tokens: Tokens, prepositions: list[str], lexicon: Lexicon[object]
) -> Iterator[_Mention]:
    yield None, tokens
    roster = context.roster
    names = {*roster.label_tokens.values(), *roster.name_tokens.values()}
    spellings = {unaccented(name) for name in names if name}
    lengths = sorted({1, 2, *map(len, spellings)})
    loose = unaccented(tokens)
    for start in range(len(tokens)):
        introduced = start > 0 and tokens[start - 1] in prepositions
        for end in (start + length for length in lengths if start + length <= len(tokens)):
            if end - start <= 2 or loose[start:end] in spellings:
                bare_number = introduced or len(tokens) == 1
                for seat in _seats_called(context, tokens[start:end], bare_number=bare_number):
                    yield seat, tokens[: start - introduced] + tokens[end:]


def _part_of_name(
    context: Context[Any], tokens: Tokens, prepositions: list[str], lexicon: Lexicon[object]
) -> Iterator[_Mention]:
    """One word of an opponent's name, its first letters, or its genitive (`Bjørns`)."""
    names = context.roster.name_tokens
    words = {seat: unaccented(names.get(seat, ())) for seat in context.opponents}
    for at, token in enumerate(unaccented(tokens)):
        if len(token) > 1 and token not in prepositions and lexicon.read((token,)) is None:
            introduced = at > 0 and tokens[at - 1] in prepositions
            for seat, name in words.items():
                if any(word.startswith(token) or token == f"{word}s" for word in name):
                    yield seat, tokens[: at - introduced] + tokens[at + 1 :]


def _seats_called(context: Context[Any], name: Tokens, *, bare_number: bool) -> list[int]:
    if not name:
        return []
    if (seat := numbered_seat(name)) is not None:
        return [seat]
    roster = context.roster
    for known in roster.label_tokens, roster.name_tokens:
        if seats := [seat for seat, tokens in known.items() if tokens == name]:
            return [seat for seat in seats if seat != context.player] or seats
    loose = unaccented(name)
    if seats := [seat for seat, known in roster.loose_tokens.items() if known == loose]:
        return [seat for seat in seats if seat != context.player] or seats
    seat = number(name[0]) if bare_number and len(name) == 1 else None
    return [] if seat is None else [seat]
