"""A cattrs converter that never coerces a JSON value: `1.9` and `"1"` are not read as 1."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from enum import Enum
from functools import cache
from operator import attrgetter
from types import NoneType, UnionType
from typing import Any, Final, NewType, TypeAlias, get_args, get_origin

import attrs
from cattrs import BaseValidationError, Converter, ForbiddenExtraKeysError, transform_error
from cattrs.errors import IterableValidationError, IterableValidationNote
from cattrs.gen import make_dict_structure_fn_from_attrs, make_dict_unstructure_fn_from_attrs

from monopol_rules.core.common import PlayerAction
from monopol_rules.core.errors import FormatError, MonopolError
from monopol_rules.core.seats import TABLE
from monopol_rules.core.values import brief

MAX_SAFE_INTEGER: Final = 2**53 - 1
"""JavaScript rounds whole numbers past this."""

SEED: Final = "-?[0-9]{1,80}"
DIGITS: Final = "0|[1-9][0-9]{0,14}"

Seed = NewType("Seed", int)
"""A seed. It is written as a string of digits."""
Seat = NewType("Seat", int)
"""A player's number, or `"TABLE"`."""
_TYPES_BY_FIELD: Final = {"seed": Seed, "player": Seat, "to_act": tuple[Seat, ...]}

Reader: TypeAlias = Callable[[Any, Any], Any]
Writer: TypeAlias = Callable[[Any], Any]
FieldTypes: TypeAlias = Mapping[type, Mapping[str, Any]]
"""For each class, the fields to convert as a different type from the declared one."""


class Misread(Exception):
    """A value is not valid. `field`, such as ".type", says which part of it is wrong."""

    def __init__(self, why: str, field: str = "") -> None:
        super().__init__(why)
        self.field = field


@contextmanager
def as_format_error() -> Iterator[None]:
    try:
        yield
    except (BaseValidationError, Misread) as error:
        why, field, path = transform_error(error, format_exception=_explain)[0].rsplit("\n", 2)
        raise FormatError(f"at {path.removeprefix(' @ ')}{field}: {why}") from None


def _explain(error: BaseException, _: object) -> str:
    """The cause and the field, each on a line. cattrs adds the path."""
    if isinstance(error, ForbiddenExtraKeysError):
        name = error.cl.__name__.removeprefix("Saved")
        error = Misread(f"{name} has no field {brief(min(error.extra_fields))}")
    if not isinstance(error, Misread | MonopolError):
        raise error
    return f"{error}\n{getattr(error, 'field', '')}\n"


def expected(what: str, value: object, field: str = "") -> Misread:
    names = {NoneType: "null", list: "a list", dict: "an object", bool: str(value is True).lower()}
    return Misread(f"expected {what}, not {names.get(type(value)) or brief(value)}", field)


def missing(field: str) -> Misread:
    return Misread(f"the field {field!r} is missing")


def read_object(value: Any) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise expected("an object", value)
    if not all(isinstance(name, str) for name in value):
        raise Misread("the names in an object must be text")
    return value


def take_type(fields: dict[str, Any], kinds: Mapping[str, type]) -> type:
    """Remove the tag from `fields`, and give the class that it names."""
    if "type" not in fields:
        raise missing("type")
    name = fields.pop("type")
    if not isinstance(name, str) or name not in kinds:
        raise expected("a type that belongs here", name, ".type")
    return kinds[name]


def take_version(fields: dict[str, Any], format_name: str, latest: int) -> int:
    """Remove the format and the version from `fields`, and give the version."""
    if fields.pop("format", None) != format_name:
        raise Misread(f'this is not from this library: it lacks "format": "{format_name}"')
    if "version" not in fields:
        raise missing("version")
    version = fields.pop("version")
    if type(version) is not int:
        raise expected("a whole number", version, ".version")
    if not 1 <= version <= latest:
        newer = "is newer than this release reads; upgrade monopol-rules"
        why = "does not exist" if version < 1 else newer
        raise Misread(f"format version {brief(version)} {why}", ".version")
    return version


def types_of(kind: type, field_types: FieldTypes) -> dict[str, Any]:
    fields = [field for field in attrs.fields(kind) if field.init]
    declared = {field.name: _TYPES_BY_FIELD.get(field.name, field.type) for field in fields}
    return {**declared, **field_types.get(kind, {})}


def optional_fields(kind: type, lenient: Iterable[type]) -> set[str]:
    names = {field.name for field in attrs.fields(kind) if field.default is not attrs.NOTHING}
    return names if issubclass(kind, (PlayerAction, *lenient)) else set()


@cache
def members(kind: Any) -> dict[str, Enum]:
    """The members of an enum or a union of enums, by name. Empty for any other type."""
    enums = get_args(kind) if isinstance(kind, UnionType) else (kind,)
    if not all(isinstance(enum, type) and issubclass(enum, Enum) for enum in enums):
        return {}
    return {name: member for enum in enums for name, member in enum.__members__.items()}


def is_mapping(kind: Any) -> bool:
    return get_origin(kind) in (Mapping, dict)


def _is_tuple(kind: Any) -> bool:
    return get_origin(kind) is tuple


def _is_tagged(kind: Any) -> bool:
    """A union of several classes, whose values need a "type" to be told apart."""
    return isinstance(kind, UnionType) and sum(map(attrs.has, get_args(kind))) > 1


def _read_plain(value: Any, kind: Any) -> Any:
    if named := members(kind):
        if not isinstance(value, str) or value not in named:
            what = " or ".join(enum.__name__ for enum in get_args(kind) or (kind,))
            raise expected(f"a {what} ({', '.join(named)})", value)
        return named[value]
    if type(value) is not kind:
        raise expected({int: "a whole number", bool: "true or false", str: "text"}[kind], value)
    if kind is int and abs(value) > MAX_SAFE_INTEGER:
        raise Misread(f"the number is past the limit of {MAX_SAFE_INTEGER:,}")
    return value


def _read_seed(value: Any, _: Any) -> int:
    if not isinstance(value, str) or not re.fullmatch(SEED, value):
        raise Misread('expected the digits of the seed in quotes, such as "7"')
    return int(value)


def _read_seat(value: Any, _: Any) -> Any:
    if isinstance(value, str) and value != "TABLE":
        raise expected('a seat, such as 0 or "TABLE"', value)
    return TABLE if value == "TABLE" else _read_plain(value, int)


def _read_items(items: Iterable[tuple[Any, Any]], read: Reader, kind: Any) -> Iterator[Any]:
    """Unlike cattrs, stop at the first bad item: there may be millions."""
    for index, item in items:
        try:
            yield read(item, kind)
        except Exception as error:
            error.add_note(IterableValidationNote("", index, kind))
            raise IterableValidationError("", [error], kind) from None


class StrictConverter(Converter):
    """Every field must be given, but actions and `lenient` classes may leave out defaults."""

    def __init__(self, lenient: tuple[type, ...], field_types: FieldTypes) -> None:
        super().__init__(forbid_extra_keys=True)
        self._lenient, self._field_types = lenient, field_types
        for applies, make_reader, make_writer in (
            (attrs.has, self._class_reader, self._class_writer),
            (_is_tagged, self._tagged_reader, lambda _: self.write_tagged),
            (_is_tuple, self._tuple_reader, self._tuple_writer),
            (is_mapping, self._mapping_reader, self._mapping_writer),
            (members, lambda _: _read_plain, lambda _: attrgetter("_name_")),
        ):
            self.register_structure_hook_factory(applies, make_reader)  # type: ignore[arg-type]
            self.register_unstructure_hook_factory(applies, make_writer)  # type: ignore[arg-type]
        for kind in int, bool, str, Enum:
            self.register_structure_hook(kind, _read_plain)
        self.register_structure_hook(Seed, _read_seed)
        self.register_unstructure_hook(Seed, str)
        self.register_structure_hook(Seat, _read_seat)
        self.register_unstructure_hook(Seat, lambda seat: "TABLE" if seat == TABLE else seat)

    def write_tagged(self, value: object) -> dict[str, Any] | None:
        return None if value is None else {"type": type(value).__name__, **self.unstructure(value)}

    def _generate(self, make: Callable[..., Any], kind: type) -> Any:
        fields, types = attrs.fields_dict(kind), types_of(kind, self._field_types)
        typed = [fields[name].evolve(type=of) for name, of in types.items()]
        variables = {variable.__name__: Any for variable in getattr(kind, "__parameters__", ())}
        return make(typed, kind, self, variables)

    def _class_writer(self, kind: type) -> Any:
        return self._generate(make_dict_unstructure_fn_from_attrs, kind)

    def _class_reader(self, kind: type) -> Reader:
        structure = self._generate(make_dict_structure_fn_from_attrs, kind)
        needed = types_of(kind, self._field_types).keys() - optional_fields(kind, self._lenient)

        def read(value: Any, _: Any) -> Any:
            if absent := needed - read_object(value).keys():
                raise missing(min(absent))
            return structure(value, kind)

        return read

    def _tagged_reader(self, union: UnionType) -> Reader:
        kinds = {kind.__name__: kind for kind in get_args(union) if kind is not NoneType}

        def read(value: Any, _: Any) -> Any:
            if value is None and NoneType in get_args(union):
                return None
            fields = dict(read_object(value))
            return self.structure(fields, take_type(fields, kinds))

        return read

    def _tuple_reader(self, kind: Any) -> Reader:
        item, *rest = get_args(kind)
        read_item = self.get_structure_hook(item)

        def read(value: Any, _: Any) -> tuple[Any, ...]:
            if not isinstance(value, list | tuple):
                raise expected("a list", value)
            if rest != [...] and len(value) != 1 + len(rest):
                raise Misread(f"expected {1 + len(rest)} items, not {len(value)}")
            return tuple(_read_items(enumerate(value), read_item, item))

        return read

    def _tuple_writer(self, kind: Any) -> Writer:
        item = get_args(kind)[0]
        if item in (int, bool, str, int | None):
            return list
        write_item = self.get_unstructure_hook(item)
        return lambda items: list(map(write_item, items))

    def _mapping_reader(self, kind: Any) -> Reader:
        key_kind, item = get_args(kind)

        def read_key(name: str) -> Any:
            digits = key_kind in (int, Seat) and re.fullmatch(DIGITS, name)
            return self.structure(int(name) if digits else name, key_kind)

        def read(value: Any, _: Any) -> dict[Any, Any]:
            items = ((name[:40], one) for name, one in read_object(value).items())  # For errors.
            return dict(
                zip(map(read_key, value), _read_items(items, self.structure, item), strict=True)
            )

        return read

    def _mapping_writer(self, kind: Any) -> Writer:
        """JSON keys are strings, so a number that is a key is written as a string."""
        write_key, write_item = map(self.get_unstructure_hook, get_args(kind))
        return lambda mapping: {str(write_key(k)): write_item(v) for k, v in mapping.items()}
