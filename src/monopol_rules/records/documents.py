"""Version 1 of the saved format: the library's values as JSON objects, and back."""

from collections.abc import Mapping
from typing import Any, Final, get_args

from monopol_rules import bid, deck_board
from monopol_rules.bid.engine import GAME as BID
from monopol_rules.core.errors import FormatError, InvalidArgument, InvalidState
from monopol_rules.core.values import brief
from monopol_rules.deck_board.engine import GAME as DECK_BOARD
from monopol_rules.records.hooks import (
    Misread,
    expected,
    read_at,
    read_list,
    read_object,
    strict_converter,
    take_type,
)
from monopol_rules.records.record import MatchRecord, SetUp, Undo, Undone

FORMAT: Final = "monopol-rules"
VERSION: Final = 1

_CONVERTER: Final = strict_converter(bid.Rules, deck_board.Rules, deck_board.Bundle)


class _Catalog:
    """One game's classes, by the names that they are saved under."""

    def __init__(self, module: Any, game: Any) -> None:
        self.name: str = module.name
        self.state, self.view, self.rules = module.State, module.View, module.Rules
        self.validators = {self.state: game.validate, self.view: game.validate_view}
        self.journal = {kind.__name__: kind for kind in (*get_args(module.Action), Undo)}
        kinds = get_args(
            self.state | self.view | self.rules | module.Action | module.Event | Undone
        )
        self.kinds = {kind.__name__: kind for kind in kinds} | {"Match": MatchRecord}


_CATALOGS: Final = {"bid": _Catalog(bid, BID), "deck_board": _Catalog(deck_board, DECK_BOARD)}
_SHARED: Final = dict(_CATALOGS["bid"].kinds.items() & _CATALOGS["deck_board"].kinds.items())
_GAME_OF: Final = {
    kind: None if name in _SHARED else game
    for game, catalog in _CATALOGS.items()
    for name, kind in catalog.kinds.items()
}


def to_document(value: object) -> dict[str, Any]:
    if type(value) not in _GAME_OF:
        raise InvalidArgument(f"{brief(value)} is not a state, view, rules, action, event or match")
    if isinstance(value, MatchRecord):
        game: str | None = value.game
        fields = {"type": "Match", **_write_match(value)}
    else:
        game, fields = _GAME_OF[type(value)], _tagged(value)
    return {"format": FORMAT, "version": VERSION, "game": game, **fields}


def _tagged(value: object) -> dict[str, Any]:
    return {"type": type(value).__name__, **_CONVERTER.unstructure(value)}


def _write_match(record: MatchRecord) -> dict[str, Any]:
    origin = _CONVERTER.unstructure(record.origin)
    if isinstance(record.origin, SetUp):
        origin["rules"] = _CONVERTER.unstructure(record.origin.rules)
    return {
        "names": None if record.names is None else list(record.names),
        "notes": dict(sorted(record.notes.items())),
        "setup" if isinstance(record.origin, SetUp) else "start": origin,
        "actions": [
            _tagged(entry) if key is None else {**_tagged(entry), "key": key}
            for entry, key in zip(record.journal, record.keys, strict=True)
        ],
        "position": _CONVERTER.unstructure(record.position),
    }


def from_document(document: object) -> Any:
    try:
        return _read_document(document)
    except Misread as error:
        raise FormatError(f"at ${error.path}: {error.why}") from None


def _read_document(document: object) -> Any:
    fields = dict(read_object(document))
    if fields.pop("format", None) != FORMAT:
        raise Misread(f'this is not from this library: it lacks "format": "{FORMAT}"')
    version = _take(fields, "version", int)
    if version != VERSION:
        why = "is newer than this release reads; upgrade monopol-rules"
        raise Misread(
            f"format version {version} {why if version > VERSION else 'does not exist'}", ".version"
        )
    game = _take(fields, "game", str | None)
    if game is None:
        kind = take_type(fields, _SHARED)
        if kind is MatchRecord:
            raise expected("the name of the match's game", game).inside(".game")
        return _CONVERTER.structure(fields, kind)
    if game not in _CATALOGS:
        raise expected('"bid" or "deck_board"', game).inside(".game")
    catalog = _CATALOGS[game]
    kind = take_type(fields, catalog.kinds)
    if kind is MatchRecord:
        return _read_match(fields, catalog)
    value: Any = _CONVERTER.structure(fields, kind)
    if kind in catalog.validators:
        try:
            catalog.validators[kind](value)
        except InvalidState as error:
            raise Misread(f"this {kind.__name__.lower()} is impossible: {error}") from None
    return value


def _take(fields: dict[str, Any], name: str, kind: Any, read: Any = _CONVERTER.structure) -> Any:
    if name not in fields:
        raise Misread(f"the field {name!r} is missing")
    return read_at(f".{name}", read, fields.pop(name), kind)


def _read_match(fields: dict[str, Any], catalog: _Catalog) -> MatchRecord:
    names = _take(fields, "names", tuple[str, ...] | None)
    notes = _take(fields, "notes", Mapping[str, str])
    if "start" in fields:
        origin = _take(fields, "start", catalog.state)
    else:
        origin = _take(fields, "setup", catalog, _read_set_up)
    entries = [
        read_at(f".actions[{index}]", _read_entry, entry, catalog)
        for index, entry in enumerate(_take(fields, "actions", None, read_list))
    ]
    position = _take(fields, "position", catalog.state)
    if fields:
        raise Misread(f"this match cannot have the field {brief(min(fields))}")
    journal, keys = (tuple(entry[column] for entry in entries) for column in (0, 1))
    return MatchRecord(catalog.name, names, notes, origin, journal, keys, position)


def _read_set_up(value: Any, catalog: _Catalog) -> SetUp:
    fields = dict(read_object(value))
    fields["rules"] = _take(fields, "rules", catalog.rules)
    return _CONVERTER.structure(fields, SetUp)


def _read_entry(value: Any, catalog: _Catalog) -> tuple[Any, str | None]:
    fields = dict(read_object(value))
    kind = take_type(fields, catalog.journal)
    key = _take(fields, "key", str) if "key" in fields and kind is not Undo else None
    return _CONVERTER.structure(fields, kind), key
