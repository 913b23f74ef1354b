"""The `monopol` command. It needs the extra `cli`."""

import os
import sys
from collections.abc import Sequence
from itertools import pairwise, takewhile

from monopol_rules.cli.stopping import Stop, stop_on_signals
from monopol_rules.cli.words import read_language
from monopol_rules.core.errors import MissingExtra, needs_extra
from monopol_rules.text.languages import message
from monopol_rules.text.voice import Voice

__all__ = ["main"]


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command and return its exit code. `arguments` defaults to `sys.argv[1:]`."""
    arguments = sys.argv[1:] if arguments is None else list(arguments)
    lang = _chosen_language(arguments)
    try:
        with stop_on_signals():
            with needs_extra("cli", "The monopol command"):
                from monopol_rules.cli.commands import run
            return run(arguments, lang)
    except MissingExtra as error:
        advice = message(
            "The monopol command needs the package {package}, which comes with the extra "
            "monopol-rules[cli]. In a clone of the project, run: pip install '.[cli]'"
        )
        print(Voice(lang or "en")(advice, package=repr(error.name)), file=sys.stderr)
        return 1
    except Stop as stop:
        return stop.exit_code


def _chosen_language(arguments: Sequence[str]) -> str | None:
    """The language from the last `--lang`, or else from `MONOPOL_LANG`, or else `None`.

    It is read before the arguments are parsed, because help and errors are translated too.
    """
    tag = os.environ.get("MONOPOL_LANG", "")
    for argument, following in pairwise([*takewhile("--".__ne__, arguments), ""]):
        option, equals, value = argument.partition("=")
        if option == "--lang":
            tag = value if equals else following
    return read_language(tag)
