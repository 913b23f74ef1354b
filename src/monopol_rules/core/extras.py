"""Importing what an optional extra provides."""

from collections.abc import Iterator
from contextlib import contextmanager

from monopol_rules.core.errors import MonopolError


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
