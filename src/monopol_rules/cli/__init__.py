"""The `monopol` command. It needs the extra `cli`."""

import sys
from collections.abc import Sequence

from monopol_rules.cli.language import chosen_language
from monopol_rules.cli.stopping import Stop, stop_on_signals
from monopol_rules.core.extras import MissingExtra, needs_extra

__all__ = ["main"]


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command with `arguments`, or else the process's own, and give its exit code."""
    arguments = sys.argv[1:] if arguments is None else list(arguments)
    lang = chosen_language(arguments)
    try:
        with stop_on_signals():
            with needs_extra("cli", "The monopol command"):
                from monopol_rules.cli.commands import run
            return run(arguments, lang)
    except MissingExtra as error:
        norwegian = (
            f"Kommandoen monopol trenger pakken {error.name!r}, som følger med tillegget "
            f"monopol-rules[cli]. Kjør dette i en klone av prosjektet: pip install '.[cli]'"
        )
        print(norwegian if lang == "nb" else error, file=sys.stderr)
        return 1
    except Stop as stop:
        return stop.exit_code
