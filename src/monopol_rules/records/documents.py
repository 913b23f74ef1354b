"""The saved format: the library's values as JSON objects, and back."""

import operator
from collections.abc import Iterable, Mapping
from enum import Enum, IntEnum
from functools import reduce
from typing import Any, Final, get_args

import attrs

from monopol_rules.core.errors import FormatError, InvalidArgument, InvalidState, Violation
from monopol_rules.core.immutable import EngineMade
from monopol_rules.core.menu import Choice, Menu
from monopol_rules.core.outcome import Ending, Outcome
from monopol_rules.core.seats import TABLE
from monopol_rules.core.values import brief
from monopol_rules.records import converters, migrations
from monopol_rules.records.converters import Misread, expected, read_object, take_type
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
    """A marker type for a value in `Violation.params`."""


class KeyedEntry(tuple[Any, str | None]):
    """A marker type for a journal entry. Its key is written as one of its fields."""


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
    """The classes of one game that have a JSON form. They are found from its public names."""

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
        self._pieces = converters.members(reduce(operator.or_, pieces)) | {"TABLE": TABLE}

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
        self.converter = converters.StrictConverter(lenient, self.field_types)
        self.converter.register_structure_hook(KeyedEntry, self._read_entry)
        self.converter.register_structure_hook(Param, self._read_param)
        self.converter.register_unstructure_hook(
            Param, lambda p: p.name if isinstance(p, Enum) else p
        )

    def _read_entry(self, value: Any, _: Any) -> Entry:
        fields, key = dict(converters.read_object(value)), None
        kind = converters.take_type(fields, self.journal)
        if "key" in fields and kind not in (Undo, Amend):
            key = fields.pop("key")
            if not isinstance(key, str):
                raise converters.expected("text", key, ".key")
        return self.converter.structure(fields, kind), key

    def _read_param(self, value: Any, _: Any) -> Any:
        if isinstance(value, str):
            return self._pieces.get(value, value)
        return None if value is None else self.converter.structure(value, int)


CATALOGS: Final = {name: Catalog(name) for name in GAMES}
SHARED: Final = dict(set.intersection(*[set(each.kinds.items()) for each in CATALOGS.values()]))
ANY_CATALOG: Final = next(iter(CATALOGS.values()))
"""Any game's catalog will do for the classes that the games share."""
GAME_OF: Final = {
    kind: None if name in SHARED else game
    for game, catalog in CATALOGS.items()
    for name, kind in catalog.kinds.items()
}


def game_of(value: Any) -> str | None:
    """The game that `value` belongs to. A shared class, such as a menu, goes by its contents."""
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


FORMAT: Final = "monopol-rules"


def header(game: str | None, kind: str) -> dict[str, Any]:
    return {"format": FORMAT, "version": migrations.current_version(), "game": game, "type": kind}


def to_document(value: object, *, from_engine: bool = False) -> dict[str, Any]:
    if type(value) not in GAME_OF:
        raise InvalidArgument(
            f"{brief(value)} is not a state, view, rules, action, event, match or other game value"
        )
    if isinstance(value, MatchRecord):
        return header(value.game, "Match") | _write_match(value)
    made_by = getattr(value, "_game", None)
    game = made_by or game_of(value)
    try:
        fields = (CATALOGS[game] if game else ANY_CATALOG).converter.unstructure(value)
        document = header(game, type(value).__name__)
        document |= {"name": fields} if isinstance(value, Enum) else fields
        # A value made by hand has not been checked, and we must not write what we cannot read.
        if not (made_by or from_engine):
            from_document(document)
    except (FormatError, AttributeError, TypeError) as error:
        raise InvalidArgument(f"{brief(value)} could not be read back: {error}") from None
    return document


def _write_match(record: MatchRecord) -> dict[str, Any]:
    return {
        "names": None if record.names is None else list(record.names),
        "notes": dict(sorted(record.notes.items())),
        **write_origin(record.game, record.origin, record.tag),
        "actions": [
            write_entry(record.game, e) for e in zip(record.journal, record.keys, strict=True)
        ],
        "position": CATALOGS[record.game].converter.unstructure(record.position),
    }


def write_origin(game: str, origin: Any, tag: str | None) -> dict[str, Any]:
    name = "setup" if isinstance(origin, SetUp) else "start"
    fields = {name: CATALOGS[game].converter.unstructure(origin)}
    return fields if tag is None else fields | {"tag": tag}


def write_entry(game: str, entry: Entry) -> dict[str, Any]:
    action, key = entry
    fields = {"type": type(action).__name__, **CATALOGS[game].converter.unstructure(action)}
    return fields if key is None else fields | {"key": key}


def from_document(document: object, wanted: tuple[type, ...] = (object,)) -> Any:
    with converters.as_format_error():
        fields, game = _up_to_date(document)
        catalog = CATALOGS[game] if game else ANY_CATALOG
        kind = take_type(fields, catalog.kinds if game else SHARED)
        # Check the type first, to avoid reading a large unwanted document.
        if not issubclass(kind, wanted):
            name = "Match" if kind is MatchRecord else kind.__name__
            raise Misread(f"{f'{game}.' if game else ''}{name} is not expected here", ".type")
        if kind is not MatchRecord:
            value = _read_value(fields, kind, catalog)
            if isinstance(value, EngineMade):
                object.__setattr__(value, "_game", game)
            return value
        if game is None:
            raise expected("the name of the match's game", game, ".game")
        return _read_match(fields, catalog)


def read_change(document: object, game: str) -> tuple[int, int, Entry]:
    """Return a change's revision, its checksum and its journal entry."""
    with converters.as_format_error():
        fields, its_game = _up_to_date(document)
        if (its_game, fields.pop("type", None)) != (game, "Change"):
            raise Misread(f"this is not a change in a match of {game}")
        change = CATALOGS[game].converter.structure(fields, SavedChange)
        return change.revision, change.checksum, change.action


def _up_to_date(document: object) -> tuple[dict[str, Any], str | None]:
    """Migrate a document to the current version, and return its fields and its game."""
    fields = dict(read_object(document))
    version = converters.take_version(fields, FORMAT, migrations.current_version())
    if "game" not in fields:
        raise converters.missing("game")
    game = fields.pop("game")
    if game not in (*CATALOGS, None):
        raise expected(" or ".join(f'"{name}"' for name in CATALOGS), game, ".game")
    return migrations.migrate(fields, version, game), game


def _read_value(fields: dict[str, Any], kind: type, catalog: Catalog) -> Any:
    if issubclass(kind, Enum):
        if fields.keys() != {"name"}:
            raise Misread(f"a {kind.__name__} has one field, 'name'")
        return catalog.converter.structure(fields["name"], kind)
    value: Any = catalog.converter.structure(fields, kind)
    table = value.state if isinstance(value, Amend | Step) else value
    try:
        if type(table) is catalog.definition.state_type:
            catalog.game.validate(table)
        elif type(table) is catalog.definition.view_type:
            catalog.game.validate_view(table)
    except InvalidState as error:
        raise Misread(f"this {type(table).__name__.lower()} is impossible: {error}") from None
    return value


def _read_match(fields: dict[str, Any], catalog: Catalog) -> MatchRecord:
    saved = catalog.converter.structure(fields, SavedMatch)
    if saved.setup is None and saved.start is None:
        raise converters.missing("setup")
    if saved.setup and (saved.start or saved.tag):
        raise Misread("a match with a 'setup' has no 'start' and no 'tag'")
    return MatchRecord(
        game=catalog.name,
        names=saved.names,
        notes=saved.notes,
        origin=saved.setup or saved.start,
        journal=tuple(action for action, _ in saved.actions),
        keys=tuple(key for _, key in saved.actions),
        position=saved.position,
        tag=saved.tag,
    )
