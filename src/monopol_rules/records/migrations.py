"""The steps that bring an old document up to the current version, before it is read.

A step is called for each JSON object in the document, innermost first. It gets the game's name
(`None` for a class that the games share), the name of the object's class, and its fields, which it
changes in place.

Use literal values in a step, and do not look them up in the library's classes. The classes change,
and a released step must not.
"""

from collections.abc import Callable
from typing import Any, Final, TypeAlias

from monopol_rules.records.converters import Misread, missing

Migration: TypeAlias = Callable[[str | None, str, dict[str, Any]], None]


def _to_version_2(game: str | None, kind: str, fields: dict[str, Any]) -> None:
    if kind in ("State", "View"):
        fields.setdefault("resigned", [False] * min(fields["players"], 6))


STEPS: Final[tuple[Migration, ...]] = (_to_version_2,)
"""In order: the first turns version 1 into version 2. Adding a step raises the version."""

# Objects with no "type" are recognized by their field. Migrate any others from their parent.
_KINDS: Final = {"rules": "Rules", "offer": "OfferTrade"} | dict.fromkeys(
    ("start", "position", "state"), "State"
)


def current_version() -> int:
    return len(STEPS) + 1


def migrate(document: dict[str, Any], version: int, game: str | None) -> dict[str, Any]:
    """Return a migrated copy of `document`."""
    for step in STEPS[version - 1 :]:
        try:
            document = _after(step, game, document, "")
        except KeyError as error:
            raise missing(error.args[0]) from None
        except (AttributeError, IndexError, RecursionError, TypeError, ValueError):
            raise Misread(f"this is not a sound document of version {version}") from None
    return document


def _after(step: Migration, game: str | None, value: Any, field: str) -> Any:
    if isinstance(value, list | tuple):
        return [_after(step, game, item, field) for item in value]
    if not isinstance(value, dict) or field == "notes":  # A user's note may have the key "type".
        return value
    fields = {name: _after(step, game, item, name) for name, item in value.items()}
    if kind := fields.get("type", _KINDS.get(field)):
        step(game, kind, fields)
    return fields
