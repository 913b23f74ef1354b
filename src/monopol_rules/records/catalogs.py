"""Each game's classes by the names that they are saved under, and the types of their fields."""

import operator
from collections.abc import Iterable, Mapping
from enum import Enum, IntEnum
from functools import reduce
from typing import Any, Final, get_args

import attrs

from monopol_rules.core.errors import Violation
from monopol_rules.core.menu import Choice, Menu
from monopol_rules.core.outcome import Ending, Outcome
from monopol_rules.core.seats import TABLE
from monopol_rules.records import hooks
from monopol_rules.records.record import (
    Amend,
    Amended,
    Entry,
    MatchRecord,
    SetUp,
    Step,
    Undo,
    Undone,
)
from monopol_rules.registry import ENGINES, GAMES

_IN_EVERY_GAME: Final = (Outcome, Ending, Violation, Menu, Choice, Undone, Amended, Amend, Step)


class Param:
    """Stands for the type of a value in `Violation.params`."""


class KeyedEntry(tuple[Any, str | None]):
    """Stands for an entry in a journal, which is written with its key among its fields."""


@attrs.frozen
class SavedMatch:
    """The fields of a match's document. It has a `setup`, or a `start` and perhaps a `tag`."""

    names: tuple[str, ...] | None
    notes: Mapping[str, str]
    actions: tuple[KeyedEntry, ...]
    position: Any
    setup: SetUp | None = None
    start: Any = None
    tag: str | None = None


@attrs.frozen
class SavedChange:
    revision: int
    checksum: int
    action: KeyedEntry


def _by_name(kinds: Iterable[type]) -> dict[str, type]:
    return {kind.__name__: kind for kind in kinds}


class Catalog:
    """What is public in the game's package has a JSON form, and so needs no line here."""

    def __init__(self, name: str) -> None:
        self.name, self.game = name, GAMES[name]
        self.definition = own = self.game.definition
        package: Any = ENGINES[name]
        public = [getattr(package, member) for member in package.__all__]
        self.kinds = _by_name(
            [
                *get_args(own.action_type | own.event_type | own.phase_type),
                *[
                    k
                    for k in public
                    if isinstance(k, type) and (attrs.has(k) or issubclass(k, Enum))
                ],
                *_IN_EVERY_GAME,
            ]
        ) | {"Match": MatchRecord}
        self.journal = _by_name(get_args(own.action_type | Amend | Undo))
        pieces = [kind for kind in self.kinds.values() if issubclass(kind, IntEnum)]
        self._pieces = hooks.members(reduce(operator.or_, pieces)) | {"TABLE": TABLE}

        form, action = own.menus.form_type, own.action_type
        good = get_args(form.__orig_bases__[0])[1]  # type: ignore[attr-defined]
        goods = Mapping[good, int]  # type: ignore[valid-type]
        # The fields that are declared for any game, as this game fills them.
        self.field_types: dict[type, dict[str, Any]] = {
            SetUp: {"rules": own.rules_type},
            Amend: {"state": own.state_type},
            Step: {
                "action": action | Amend | None,
                "events": tuple[own.event_type | Amended, ...],  # type: ignore[name-defined]
                "state": own.state_type,
            },
            SavedMatch: {"start": own.state_type | None, "position": own.state_type},
            Violation: {"params": Mapping[str, Param]},
            Choice: {"action": action},
            Menu: {
                "choices": tuple[Choice, ...],  # type: ignore[type-arg]
                "picker": own.menus.picker_type | None,
                "trade": form | None,
                **dict.fromkeys(("forced", "routine", "resign"), action | None),
            },
            form: {"give": goods, "take": Mapping[int, goods]},
        }
        lenient = (*own.shorthand_types, SavedMatch)
        self.converter = hooks.StrictConverter(lenient, self.field_types)
        self.converter.register_structure_hook(KeyedEntry, self._read_entry)
        self.converter.register_structure_hook(Param, self._read_param)
        self.converter.register_unstructure_hook(
            Param, lambda p: p.name if isinstance(p, Enum) else p
        )

    def _read_entry(self, value: Any, _: Any) -> Entry:
        fields, key = dict(hooks.read_object(value)), None
        kind = hooks.take_type(fields, self.journal)
        if "key" in fields and kind not in (Undo, Amend):
            key = fields.pop("key")
            if not isinstance(key, str):
                raise hooks.expected("text", key, ".key")
        return self.converter.structure(fields, kind), key

    def _read_param(self, value: Any, _: Any) -> Any:
        if isinstance(value, str):
            return self._pieces.get(value, value)
        return None if value is None else self.converter.structure(value, int)


CATALOGS: Final = {name: Catalog(name) for name in GAMES}
SHARED: Final = dict(set.intersection(*[set(each.kinds.items()) for each in CATALOGS.values()]))
ANY_CATALOG: Final = next(iter(CATALOGS.values()))
"""It serves for what the games share."""
GAME_OF: Final = {
    kind: None if name in SHARED else game
    for game, catalog in CATALOGS.items()
    for name, kind in catalog.kinds.items()
}


def game_of(value: Any) -> str | None:
    """A shared value, such as a menu, is of the game of anything in it."""
    parts: Iterable[object] = ()
    if game := GAME_OF.get(type(value)):
        return game
    if isinstance(value, Mapping):
        parts = value.values()
    elif isinstance(value, tuple):
        parts = value
    elif attrs.has(type(value)):
        parts = [getattr(value, name) for name in attrs.fields_dict(type(value))]
    return next(filter(None, map(game_of, parts)), None)
