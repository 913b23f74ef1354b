"""A JSON Schema for a game's documents, from the same classes that they are read into."""

from collections.abc import Iterable, Mapping
from enum import Enum
from inspect import cleandoc
from types import NoneType
from typing import Any, Final, TypeAlias, get_args, get_origin

from monopol_rules.core.menu import Menu
from monopol_rules.core.options import Number, NumberFor, Option, options_of
from monopol_rules.records import converters
from monopol_rules.records.documents import SHARED, Catalog, Param, header
from monopol_rules.records.record import MAX_LABEL, Amend, MatchRecord, SetUp, Undo

Schema: TypeAlias = dict[str, Any]

_LOWEST: Final = -converters.MAX_SAFE_INTEGER


def _integer(low: int = _LOWEST, high: int = converters.MAX_SAFE_INTEGER) -> Schema:
    return {"type": "integer", "minimum": low, "maximum": high}


def _or_null(schema: Schema) -> Schema:
    return {"anyOf": [schema, {"type": "null"}]}


def _array(item: Schema) -> Schema:
    return {"type": "array", "items": item}


def _object(properties: Mapping[str, Schema], optional: Iterable[str] = ()) -> Schema:
    return {
        "type": "object",
        "properties": dict(properties),
        "required": [name for name in properties if name not in optional],
        "additionalProperties": False,
    }


def _label(shortest: int = 0) -> Schema:
    return {"type": "string", "minLength": shortest, "maxLength": MAX_LABEL}


class SchemaMaker:
    """In `$defs`, `X` is a value inside a document, and `XDocument` is one that stands alone."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog, self._game = catalog, catalog.definition
        game = self._game
        self._unions = {
            "Action": get_args(game.action_type),
            "Event": get_args(game.event_type),
            "Phase": get_args(game.phase_type),
        }
        self._definitions: dict[str, Schema] = {}

    def make(self) -> Schema:
        others = [kind for kind in self._catalog.kinds.values() if kind is not MatchRecord]
        documents = [self._match(), self._change()]
        for name, kinds in self._unions.items():
            documents.append(self._any(f"{name}Document", map(self._document, kinds)))
            others = [kind for kind in others if kind not in kinds]
        return {
            "$schema": "https://json-schema.org/draft/2020-12/schema",
            "title": f"{self._game.name.title().replace('_', '')}Document",
            "oneOf": [*documents, *map(self._document, others)],
            "$defs": dict(sorted(self._definitions.items())),
        }

    def _define(self, name: str, schema: Schema, kind: type | None = None) -> Schema:
        about = {"description": cleandoc(kind.__doc__)} if kind and kind.__doc__ else {}
        self._definitions[name] = about | schema
        return {"$ref": f"#/$defs/{name}"}

    def _any(self, name: str, schemas: Iterable[Schema]) -> Schema:
        return self._define(name, {"oneOf": list(schemas)})

    def _header(self, name: str, *, shared: bool = False) -> dict[str, Schema]:
        fields = {field: {"const": value} for field, value in header(self._game.name, name).items()}
        return fields | {"game": {"enum": [self._game.name, None]}} if shared else fields

    def _document(self, kind: type) -> Schema:
        name = kind.__name__
        first = self._header(name, shared=name in SHARED and kind is not Menu)
        if issubclass(kind, Enum):
            return self._define(f"{name}Document", _object(first | {"name": self._of(kind)}))
        return self._class(f"{name}Document", kind, first)

    def _class(self, name: str, kind: type, first: dict[str, Schema]) -> Schema:
        types = converters.types_of(kind, self._catalog.field_types)
        if kind is self._game.rules_type:
            fields = {each.name: self._option(each, types[each.name]) for each in options_of(kind)}
        else:
            # The schema allows illegal actions. It is for the rules to refuse them.
            low = 0 if kind in (self._game.state_type, self._game.view_type) else _LOWEST
            fields = {name: self._field(name, of, low) for name, of in types.items()}
        optional = {"key", *converters.optional_fields(kind, self._game.shorthand_types)}
        return self._define(name, _object(first | fields, optional), kind)

    def _tagged(self, kind: type) -> Schema:
        return self._class(kind.__name__, kind, {"type": {"const": kind.__name__}})

    def _field(self, name: str, kind: Any, low: int) -> Schema:
        if name == "players" and kind is int:
            return _integer(self._game.players[0], self._game.players[-1])
        return self._of(kind, low)

    def _option(self, option: Option, kind: Any) -> Schema:
        values, write = option.values, self._catalog.converter.unstructure
        if isinstance(values, Number):
            schema = _integer(values.low, values.high)
            schema = _or_null(schema) if values.or_none else schema
        elif isinstance(values, NumberFor):
            names = [str(write(key)) for key in values.keys]
            schema = _object({name: _integer(values.low, values.high) for name in names}, names)
        else:
            # Code generators misread a $ref that has sibling keys.
            schema = {"anyOf": [self._of(kind)]}
        return {"description": option.meaning, "default": write(option.default, kind), **schema}

    def _of(self, kind: Any, low: int = _LOWEST) -> Schema:
        parts = get_args(kind)
        if kind is int:
            return _integer(low)
        if kind in (bool, str):
            return {"type": "boolean" if kind is bool else "string"}
        if kind is converters.Seed:
            return {"type": "string", "pattern": f"^{converters.SEED}$"}
        if kind is converters.Seat:
            return self._define("Seat", {"anyOf": [_integer(), {"const": "TABLE"}]})
        if kind is Param:
            return {"type": ["integer", "string", "null"]}
        if names := converters.members(kind):
            schema = {"type": "string", "enum": list(names)}
            return schema if parts else self._define(kind.__name__, schema, kind)
        if get_origin(kind) is tuple:
            length = {} if parts[-1] is ... else {"minItems": len(parts), "maxItems": len(parts)}
            return _array(self._of(parts[0], low)) | length
        if converters.is_mapping(kind):
            digits = {"pattern": f"^({converters.DIGITS})$"}
            keys = digits if parts[0] is int else self._of(parts[0])
            values = self._of(parts[1], low)
            return {"type": "object", "propertyNames": keys, "additionalProperties": values}
        if parts:
            return self._union(
                [part for part in parts if part is not NoneType], NoneType in parts, low
            )
        tagged_elsewhere = kind is Amend or any(kind in kinds for kinds in self._unions.values())
        return self._class(kind.__name__ + "Fields" * tagged_elsewhere, kind, {})

    def _union(self, kinds: list[Any], or_null: bool, low: int) -> Schema:
        if len(kinds) == 1:
            return _or_null(self._of(kinds[0], low))
        choices = []
        for name, union in self._unions.items():
            if set(union) <= set(kinds):
                choices.append(self._any(name, map(self._tagged, union)))
                kinds = [kind for kind in kinds if kind not in union]
        choices += [*map(self._tagged, kinds), *[{"type": "null"}] * or_null]
        return {"oneOf": choices} if choices[1:] else choices[0]

    def _entry(self) -> Schema:
        actions = [
            self._class(
                f"{kind.__name__}Entry", kind, {"type": {"const": kind.__name__}, "key": _label(1)}
            )
            for kind in self._unions["Action"]
        ]
        return self._any("Entry", [*actions, self._tagged(Amend), self._tagged(Undo)])

    def _match(self) -> Schema:
        state = self._of(self._game.state_type)
        shared = self._header("Match") | {
            "names": _or_null(_array(_label())),
            "notes": self._of(Mapping[str, str]),
            "actions": _array(self._entry()),
            "position": state,
        }
        from_set_up = _object(shared | {"setup": self._of(SetUp)})
        picked_up = _object(shared | {"start": state, "tag": self._of(str)}, ["tag"])
        return self._any("MatchDocument", [from_set_up, picked_up])

    def _change(self) -> Schema:
        fields = {"revision": _integer(1), "checksum": _integer(0), "action": self._entry()}
        return self._define("ChangeDocument", _object(self._header("Change") | fields))
