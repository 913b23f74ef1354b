"""The players' names: one safe label for each seat, unlike every other seat's."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Final, TypeAlias

from monopol_rules.core.errors import InvalidArgument
from monopol_rules.core.values import brief, whole
from monopol_rules.text.printing import MAX_NAME_LENGTH, safe_name
from monopol_rules.text.tokens import numbered_seat, tokenize, unaccented

Names: TypeAlias = Sequence[str | None] | Mapping[int, str] | Mapping[int, str | None] | None

MAX_NAMES: Final = 100

# A player called "the bank" must not be taken for it.
_RESERVED: Final = frozenset(
    map(tokenize, ("the bank", "banken", "the table", "bordet", "you", "du", "deg"))
)


class Roster:
    """By seat: `labels` to print, and the tokens of the label and of the name as it was given."""

    def __init__(self, names: tuple[tuple[int, str], ...]) -> None:
        self.labels = _told_apart({seat: safe for seat, name in names if (safe := safe_name(name))})
        self.label_tokens = {seat: tokenize(label) for seat, label in self.labels.items()}
        self.name_tokens = {seat: tokenize(name) for seat, name in names}
        self.loose_tokens = {seat: unaccented(name) for seat, name in self.name_tokens.items()}


def _told_apart(labels: dict[int, str]) -> dict[int, str]:
    """Adds the seat to each name that could be taken for another: `Åse #0`, `Åse #2`."""
    unmarked = set(labels)
    while True:
        keys = {seat: tokenize(label) for seat, label in labels.items()}
        uses = Counter(keys.values())
        unclear = {
            seat
            for seat in unmarked
            if uses[keys[seat]] > 1
            or keys[seat] in _RESERVED
            or numbered_seat(keys[seat]) not in (None, seat)
        }
        if not unclear:
            return labels
        unmarked -= unclear
        labels |= {seat: f"{labels[seat]} #{seat}" for seat in unclear}


_roster = lru_cache(maxsize=256)(Roster)


def read_names(names: Names) -> Roster:
    if names is None:
        return _roster(())
    if isinstance(names, str | bytes | bytearray) or not isinstance(names, Sequence | Mapping):
        raise InvalidArgument(f"names must be a sequence or a mapping by seat, not {brief(names)}")
    if len(names) > MAX_NAMES:
        raise InvalidArgument(f"names is past the limit of {MAX_NAMES} seats")
    given = []
    for key, name in names.items() if isinstance(names, Mapping) else enumerate(names):
        seat = whole(key)
        if seat is None or not 0 <= seat < MAX_NAMES:
            raise InvalidArgument(f"a key of names must be a seat, not {brief(key)}")
        if isinstance(name, str):
            given.append((seat, name[:MAX_NAME_LENGTH]))
        elif name is not None:
            raise InvalidArgument(f"the name of seat {seat} must be text, not {brief(name)}")
    return _roster(tuple(given))
