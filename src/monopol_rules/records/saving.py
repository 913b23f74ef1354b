"""`dumps`, `loads`, `to_dict`, `from_dict` and `json_schema`.

Each imports what it needs, so that a program which saves nothing never loads cattrs.
"""

from types import UnionType
from typing import Any, TypeVar, Union, get_args, get_origin, overload

from monopol_rules.core.engine import AnyEngine
from monopol_rules.core.errors import InvalidArgument
from monopol_rules.core.values import brief
from monopol_rules.records.match import Match, record_of
from monopol_rules.records.record import MatchRecord
from monopol_rules.registry import read_engine

T = TypeVar("T")


def to_dict(obj: object) -> dict[str, Any]:
    """Convert a match or a game's value, such as a view or a menu, to plain data for JSON.

    A state or a match holds the seed and every hand, so keep it on the server.
    """
    from monopol_rules.records.documents import to_document

    return to_document(record_of(obj) if isinstance(obj, Match) else obj)


@overload
def from_dict(data: object, *, expect: type[T]) -> T: ...
@overload
def from_dict(data: object, *, expect: object = None) -> Any: ...
def from_dict(data: object, *, expect: object = None) -> Any:
    """The inverse of `to_dict`. Bad data raises a `FormatError` that says where and why.

    If you give `expect`, a class or a union such as `bid.Action`, any other type is refused.
    """
    from monopol_rules.records.documents import from_document

    value = from_document(data, (object,) if expect is None else _classes(expect))
    return Match._from_record(value) if isinstance(value, MatchRecord) else value


def _classes(expect: object) -> tuple[type, ...]:
    origin = get_origin(expect) or expect
    if origin in (UnionType, Union):
        return tuple(kind for part in get_args(expect) for kind in _classes(part))
    if not isinstance(origin, type):
        raise InvalidArgument(f"expect must be None, a class or a union, not {brief(expect)}")
    return (MatchRecord if origin is Match else origin,)


def dumps(obj: object) -> str:
    """`to_dict(obj)` as JSON text. It is a single line, except for states, views and matches."""
    from monopol_rules.records.files import write_json

    return write_json(to_dict(obj))


@overload
def loads(text: str | bytes, *, expect: type[T]) -> T: ...
@overload
def loads(text: str | bytes, *, expect: object = None) -> Any: ...
def loads(text: str | bytes, *, expect: object = None) -> Any:
    """As `from_dict`, for JSON `text`, which may be bytes in UTF-8 or UTF-16."""
    from monopol_rules.records.files import read_json

    return from_dict(read_json(text), expect=expect)


def json_schema(game: AnyEngine | str) -> dict[str, Any]:
    """A JSON Schema (2020-12) for every document of `game` that this release writes."""
    from monopol_rules.records.documents import CATALOGS
    from monopol_rules.records.schema import SchemaMaker

    return SchemaMaker(CATALOGS[read_engine(game).name]).make()
