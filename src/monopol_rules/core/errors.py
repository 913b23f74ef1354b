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
    """Why an action is refused. It reveals nothing that the acting seat may not know.

    `code` is a stable identifier for programs, and `message` is an English sentence. `clause` is
    the id of the rulebook's clause, or `None` if the refusal is not about a rule of the game.
    `params` holds the values that appear in the message.
    """

    code: str
    clause: str | None
    params: Mapping[str, Any] = attrs.field(converter=_frozen_params)
    message: str

    def __str__(self) -> str:
        return self.message if self.clause is None else f"{self.message} ({self.clause})"


class MonopolError(Exception):
    """The base class of every error that bad input causes."""


class IllegalAction(MonopolError):
    """An action is malformed or against the rules; `violation` says why."""

    def __init__(self, violation: Violation) -> None:
        super().__init__(violation)
        self.violation = violation


class InvalidRules(MonopolError):
    """The house rules or the number of players are not valid."""

    violation: Violation | None = None
    """The reason, for `text.describe`. It is set for mistakes that a player can make in a form."""


class InvalidState(MonopolError):
    """A state or a position is impossible under the rules, or belongs to another game."""

    violation: Violation | None = None
    """The reason, for `text.describe`. It is set for mistakes that a player can make in an edit."""


class InvalidArgument(MonopolError):
    """A seat, a seed, a name or another argument is not valid."""


class FormatError(MonopolError):
    """Saved data or a typed command cannot be read."""


class MissingExtra(MonopolError, ImportError):
    """A feature needs a package that is not installed. The message names the extra that has it."""


@contextmanager
def needs_extra(extra: str, feature: str) -> Iterator[None]:
    """Turn a failed import inside this block into a `MissingExtra` that names the extra."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtra(
            f"{feature} needs the package {error.name!r}, which comes with the extra "
            f"monopol-rules[{extra}]. In a clone of the project, run: pip install '.[{extra}]'",
            name=error.name,
        ) from error
