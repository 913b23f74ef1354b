"""The saved format: the library's values as JSON objects, and back."""

from enum import Enum
from typing import Any, Final

from monopol_rules.core.errors import FormatError, InvalidArgument, InvalidState
from monopol_rules.core.immutable import EngineMade
from monopol_rules.core.values import brief
from monopol_rules.records import hooks, migrations
from monopol_rules.records.catalogs import (
    ANY_CATALOG,
    CATALOGS,
    GAME_OF,
    SHARED,
    Catalog,
    SavedChange,
    SavedMatch,
    game_of,
)
from monopol_rules.records.hooks import Misread, expected, read_object, take_type
from monopol_rules.records.record import Amend, Entry, MatchRecord, SetUp, Step

FORMAT: Final = "monopol-rules"


def header(game: str | None, kind: str) -> dict[str, Any]:
    return {"format": FORMAT, "version": migrations.current_version(), "game": game, "type": kind}


def to_document(value: object) -> dict[str, Any]:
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
        # Nothing checks a value that is made by hand, and what is written must be readable.
        if not made_by:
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
    with hooks.as_format_error():
        fields, game = _up_to_date(document)
        catalog = CATALOGS[game] if game else ANY_CATALOG
        kind = take_type(fields, catalog.kinds if game else SHARED)
        if not issubclass(kind, wanted):  # Before the work of reading it.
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
    """Its revision and its checksum, and the journal's entry."""
    with hooks.as_format_error():
        fields, its_game = _up_to_date(document)
        if (its_game, fields.pop("type", None)) != (game, "Change"):
            raise Misread(f"this is not a change in a match of {game}")
        change = CATALOGS[game].converter.structure(fields, SavedChange)
        return change.revision, change.checksum, change.action


def _up_to_date(document: object) -> tuple[dict[str, Any], str | None]:
    """A document's fields as today's version has them, and its game."""
    fields = dict(read_object(document))
    version = hooks.take_version(fields, FORMAT, migrations.current_version())
    if "game" not in fields:
        raise hooks.missing("game")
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
        raise hooks.missing("setup")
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
