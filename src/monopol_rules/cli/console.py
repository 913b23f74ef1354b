"""The screen and the keyboard.

`Terminal` writes and reads lines, also through pipes. `Display` shows a game on a terminal, in the
players' language and with their names.
"""

import io
import os
import re
import signal
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, redirect_stdout, suppress
from typing import Any, Final

import click
from rich import progress
from rich.cells import cell_len
from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from monopol_rules import text
from monopol_rules.cli.stopping import BROKEN_PIPE, Stop, uninterrupted
from monopol_rules.text.printing import clip, printable
from monopol_rules.text.voice import Voice

# Piped lines are cut here. It is above the parser's limit, so the parser still refuses them.
_MAX_LINE: Final = 20_000
_SECONDS_BETWEEN_REDRAWS: Final = 0.1
_ON_WINDOWS: Final = sys.platform == "win32"
_CLEAR_SCREEN_AND_SCROLLBACK: Final = "\x1b[H\x1b[2J\x1b[3J"
_SHORT_MENU: Final = 6
_SEAT_STYLES: Final = ("cyan", "magenta", "green", "blue", "yellow", "bright_red")


class _Console(Console):
    def on_broken_pipe(self) -> None:
        self.quiet = True
        # Otherwise Python reports the broken pipe again when it flushes the stream at exit.
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), self.file.fileno())
        raise Stop(BROKEN_PIPE)


class Terminal:
    """Rich's markup, emoji codes and highlighting are off, so users' text is shown as it is."""

    def __init__(self) -> None:
        _use_utf8()
        self.out = _Console(markup=False, emoji=False, highlight=False)
        self.err = _Console(markup=False, emoji=False, highlight=False, stderr=True)
        self.has_keyboard = sys.stdin is not None and sys.stdin.isatty()
        self.has_screen = sys.stdout is not None and sys.stdout.isatty()
        self.is_shared = False  # Whether people with secret hands share the keyboard.
        if self.has_keyboard and self.has_screen:
            with suppress(ImportError):
                import readline  # noqa: F401 (it gives `input` arrow keys and a history)

    def show(self, content: RenderableType = "") -> None:
        self.out.print(content)

    def show_unbroken(self, content: Text | str) -> None:
        """Show a drawing or a path without wrapping it to the screen's width."""
        self.out.print(content, soft_wrap=True)

    def page(self, content: str) -> None:
        """Show a text, in the pager if it is longer than the screen."""
        if self.has_keyboard and self.has_screen and content.count("\n") >= self.out.height:
            with uninterrupted():  # The pager handles Ctrl-C itself.
                return click.echo_via_pager(content)
        return self.show_unbroken(content)

    def warn(self, message: str) -> None:
        with suppress(OSError):  # The terminal may be gone.
            self.err.print(message, style="yellow", soft_wrap=True)

    @contextmanager
    def data_only(self) -> Iterator[None]:
        """Keep standard output for JSON or CSV: what bots print goes to standard error."""
        with ExitStack() as stack:
            self.out.file = sys.stdout
            # Worker processes inherit the file descriptor, so it has to be redirected too.
            with suppress(AttributeError, OSError):  # The streams may not be real files.
                sys.stdout.flush()
                ours = os.dup(shared := sys.stdout.fileno())
                self.out.file = stack.enter_context(os.fdopen(ours, "w", encoding="utf-8"))
                stack.callback(os.dup2, ours, shared)
                os.dup2(sys.stderr.fileno(), shared)
            with redirect_stdout(sys.stderr):
                yield

    @contextmanager
    def progress(
        self, title: str, total: int | None = None, *, is_quiet: bool = False
    ) -> Iterator[Callable[..., None]]:
        """Show a progress bar. Call what it gives with the number done, and perhaps the total."""
        bar = progress.Progress(
            progress.TextColumn(title),
            progress.BarColumn(),
            progress.MofNCompleteColumn(),
            progress.TimeRemainingColumn(),
            console=self.err,
            transient=True,
            # Rich's refresh thread would not be safe when the pool forks.
            auto_refresh=False,
            redirect_stdout=False,
            redirect_stderr=False,
            disable=is_quiet or not self.err.is_interactive,
        )
        task, due = bar.add_task("", total=total), 0.0

        def tick(done: int, total: int | None = total) -> None:
            nonlocal due
            if time.monotonic() >= due:
                bar.update(task, completed=done, total=total, refresh=True)
                due = time.monotonic() + _SECONDS_BETWEEN_REDRAWS

        with bar:
            yield tick

    def pause(self, seconds: float) -> None:
        if self.has_screen:
            time.sleep(seconds)

    def ask(self, prompt: str) -> str:
        """The next line, stripped. The end of input raises `Stop`."""
        try:
            return self._read(prompt).strip().lstrip("\ufeff")
        except EOFError:
            stop = Stop()
        except KeyboardInterrupt:  # Ctrl-C, read as a key.
            stop = Stop(128 + signal.SIGINT)
        except Stop as signalled:
            stop = signalled
        self.show()
        raise stop

    def _read(self, prompt: str) -> str:
        if self.has_keyboard and self.has_screen:
            return _read_key_by_key(prompt) if self.is_shared and _ON_WINDOWS else input(prompt)
        self.out.print(prompt, end="", soft_wrap=True)
        line = rest = sys.stdin.readline(_MAX_LINE) if sys.stdin is not None else ""
        if not line:
            raise EOFError
        while rest and not rest.endswith("\n"):
            rest = sys.stdin.readline(_MAX_LINE)
        self.show_unbroken(clip(printable(line), 200))  # As a terminal would echo it.
        return line

    def wipe(self) -> None:
        """Clear the screen, the scrollback and the input history before the next player."""
        if readline := sys.modules.get("readline"):
            readline.clear_history()
        if not self.has_screen:
            self.show()
        elif self.out.legacy_windows:  # It does not understand escape codes.
            os.system("cls")
        elif self.out.is_dumb_terminal:
            self.show("\n" * 200)
        else:
            self.out.file.write(_CLEAR_SCREEN_AND_SCROLLBACK)
            self.out.file.flush()


def _read_key_by_key(prompt: str) -> str:
    """Read a line without adding it to the Windows console's history, which `wipe` cannot clear."""
    line = ""
    print(prompt, end="", flush=True)
    while (key := click.getchar()) not in ("\r", "\n"):
        if key == "\b":
            print("\b \b" * cell_len(line[-1:]), end="", flush=True)
            line = line[:-1]
        elif len(key) == 1 and key.isprintable():  # An arrow comes as two characters.
            print(key, end="", flush=True)
            line += key
    print()
    return line


def _use_utf8() -> None:
    """Windows gives a pipe its local code page, which has no suits and no box lines."""
    for stream in sys.stdin, sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            with suppress(io.UnsupportedOperation):  # Something has been read from it already.
                stream.reconfigure(encoding="utf-8", errors="replace", newline=None)


class Display:
    def __init__(self, terminal: Terminal, lang: str, names: Sequence[str] | None = None) -> None:
        self.terminal = terminal
        self.say = Voice(lang, names)
        self.highlights: Mapping[str, str] = {}  # A style for each regular expression.
        self.last_event: Any = None  # The event on the last line shown, if that line was an event.
        self._wording: dict[str, Any] = {"lang": lang, "names": names}
        self._name_styles = {
            rf"(?<!\w){re.escape(self.say.who(seat))}(?!\w)": f"bold {style}"
            for seat, style in enumerate(_SEAT_STYLES)
        }

    def describe(self, subject: Any) -> str:
        return text.describe(subject, **self._wording)

    def label(self, view: Any, action: Any) -> str:
        return text.label(view, action, **self._wording)

    def name(self, thing: Any) -> str:
        return text.name_of(thing, **self._wording)

    def command(self, action: Any) -> str:
        return text.format_action(action, **self._wording)

    def parse(self, view: Any, line: str) -> Any:
        return text.parse_action(view, line, **self._wording)

    def styled(self, line: str, style: str = "") -> Text:
        styled = Text(line, style)
        # Later styles win, so a player called Red has the player's color.
        for pattern, special in [*self.highlights.items(), *self._name_styles.items()]:
            styled.highlight_regex(pattern, special)
        return styled

    def tell(self, line: str = "", style: str = "", event: Any = None) -> None:
        self.terminal.show(self.styled(line, style))
        self.last_event = event

    def table(self, view: Any) -> None:
        """Draw the table. The last paragraph of `render` is the question, which is shown later."""
        drawing = text.render(view, **self._wording).rpartition("\n\n")[0]
        self.tell()
        self.terminal.show_unbroken(self.styled(drawing))

    def rows(self, rows: Iterable[tuple[str, str]]) -> None:
        grid = Table.grid(padding=(0, 2))
        grid.add_column(style="bold", no_wrap=True)
        for row in rows:
            grid.add_row(*row)
        self.terminal.show(grid)

    def question(self, view: Any) -> None:
        self.tell()
        self.tell(self.describe(view), "bold")

    def menu(self, entries: Iterable[tuple[int | str, str]]) -> None:
        cells = [Text.assemble((f"{key:>2}", "bold"), "  ", self.styled(it)) for key, it in entries]
        room = max(cell.cell_len for cell in cells) + 3
        across = max(self.terminal.out.width // room, 1)
        down = max(-(-len(cells) // across), _SHORT_MENU)
        for row in range(min(down, len(cells))):
            line = Text(" ")
            for cell in cells[row::down]:
                line += cell + " " * (room - cell.cell_len)
            line.rstrip()
            self.terminal.show(line)
