"""The two ways in which a typed command can fail to name one action."""

from collections.abc import Iterable

from monopol_rules.core.errors import FormatError


class _CommandError(FormatError):
    # Pickling keeps `args` and the attributes, so `suggestions` has to be optional.
    def __init__(self, message: str, suggestions: Iterable[str] = ()) -> None:
        super().__init__(message)
        self.suggestions: tuple[str, ...] = tuple(suggestions)


class UnreadableCommand(_CommandError):
    """The text is no command. `suggestions` holds commands that could be typed instead."""


class AmbiguousCommand(_CommandError):
    """The text could mean several actions. `suggestions` holds a command for each."""
