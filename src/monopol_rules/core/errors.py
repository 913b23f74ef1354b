"""The errors that the library raises, and the reason that comes with a refused action."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import attrs

from monopol_rules.core.immutable import FrozenDict


def _frozen_params(params: Mapping[str, Any]) -> Mapping[str, Any]:
    return FrozenDict(params)


@attrs.frozen
class Violation:
    """Why an action is refused. It tells nothing that the acting seat may not know.

    `code` is stable, for programs; `message` is English, for people. `clause` is the rulebook's
    id, or `None` when no rule of the game is at stake. `params` holds the facts in the message.
    """

    code: str
    clause: str | None
    params: Mapping[str, Any] = attrs.field(converter=_frozen_params)
    message: str

    def __str__(self) -> str:
        return self.message if self.clause is None else f"{self.message} ({self.clause})"


class MonopolError(Exception):
    """The parent of every error that bad input causes."""


class IllegalAction(MonopolError):
    """An action is malformed or against the rules; `violation` says why."""

    def __init__(self, violation: Violation) -> None:
        super().__init__(violation)
        self.violation = violation


class InvalidRules(MonopolError):
    """No game can be played with these house rules, or by this many players."""

    violation: Violation | None = None
    """The reason, for `text.describe`, if a player who fills in a form could have caused it."""


class InvalidState(MonopolError):
    """A state or a position breaks an invariant, or is not this game's."""

    violation: Violation | None = None
    """The reason, for `text.describe`, if a player who corrects a game could have caused it."""


class InvalidArgument(MonopolError):
    """A seat, seed, name or other argument is not one that the function takes."""


class FormatError(MonopolError):
    """Saved data or a typed command cannot be read."""


class MissingExtra(MonopolError, ImportError):
    """A feature needs a package that is not installed. The message names the extra that has it."""


@contextmanager
def needs_extra(extra: str, feature: str) -> Iterator[None]:
    """Put the imports of third-party packages in this block."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtra(
            f"{feature} needs the package {error.name!r}, which comes with the extra "
            f"monopol-rules[{extra}]. In a clone of the project, run: pip install '.[{extra}]'",
            name=error.name,
        ) from error
