"""The `monopol` command. It needs the extra `cli`."""

import sys
from collections.abc import Sequence

from monopol_rules.cli.language import chosen_language
from monopol_rules.cli.stopping import Stop, stop_on_signals
from monopol_rules.core.errors import MissingExtra, needs_extra
from monopol_rules.core.messages import message
from monopol_rules.text.voice import Voice

__all__ = ["main"]


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command with `arguments`, or else the process's own, and give its exit code."""
    arguments = sys.argv[1:] if arguments is None else list(arguments)
    lang = chosen_language(arguments)
    try:
        with stop_on_signals():
            with needs_extra("cli", "The monopol command"):
                from monopol_rules.cli.commands.program import run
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
