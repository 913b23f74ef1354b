"""Saved games: finding and opening them, and keeping a game's file up to date as it is played."""

import errno
import os
import shlex
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Final

import click
from filelock import FileLock

from monopol_rules.cli.stopping import Problem, uninterrupted
from monopol_rules.core.errors import FormatError, InvalidArgument, MonopolError
from monopol_rules.records.match import Match
from monopol_rules.text.languages import message
from monopol_rules.text.voice import Voice

_RECENT: Final = (
    20  # How many saves `latest` looks at. Each has to be replayed to see if it is over.
)
_REASONS: Final = {
    errno.ENOENT: message("No such file or directory"),
    errno.EACCES: message("Permission denied"),
    errno.EPERM: message("Operation not permitted"),
    errno.EISDIR: message("Is a directory"),
    errno.ENOTDIR: message("Not a directory"),
    errno.EINVAL: message("Not a regular file"),
    errno.ENOSPC: message("No space left on device"),
    errno.EDQUOT: message("Disk quota exceeded"),
    errno.EFBIG: message("File too large"),
    errno.EROFS: message("Read-only file system"),
    errno.ENAMETOOLONG: message("File name too long"),
}


class TooLong(Problem):
    """The game is larger than a save may be."""


class TerminalMatch(Match):
    """A match whose moves cannot be cut short by a signal. A bot's thinking still can."""

    submit = uninterrupted()(Match.submit)
    file_version: object = None  # The `version` of its file when it was loaded.


def folder() -> Path:
    return read_path(os.environ.get("MONOPOL_HOME") or click.get_app_dir("monopol"))


def read_path(text: str) -> Path:
    return Path(os.path.expanduser(text))  # noqa: PTH111 (Path's own raises for `~nobody`)


def is_file(path: Path) -> bool:
    return os.path.isfile(path)  # noqa: PTH113 (Path's own raises for a name that is too long)


def version(path: Path) -> object:
    """A value that changes whenever the file is written, or `None` if there is no file."""
    with suppress(OSError, ValueError):
        return (facts := path.stat()).st_ino, facts.st_size, facts.st_mtime_ns
    return None


def shown(path: object) -> str:
    """`path` without the control characters that a terminal would obey."""
    return "".join(char if char.isprintable() else "?" for char in str(path))


def command_for(job: str, path: Path) -> str:
    """The command line that runs `job` on a saved game. `run.py` sets `MONOPOL_COMMAND`."""
    quoted = f'"{shown(path)}"' if os.name == "nt" else shlex.quote(shown(path))
    return f"{shown(os.environ.get('MONOPOL_COMMAND') or 'monopol')} {job} {quoted}"


def named_or_latest(
    words: Sequence[str], say: Voice, warn: Callable[[str], None], *, unfinished: bool
) -> tuple[Path, Match]:
    """The game in the file that the command line names, or else the `latest` one."""
    if not words:
        return latest(say, warn, unfinished=unfinished)
    path = read_path(words[0])
    return path, load(path, say)


def latest(say: Voice, warn: Callable[[str], None], *, unfinished: bool) -> tuple[Path, Match]:
    """The newest game in `folder()` that opens. With `unfinished`, prefer one that is not over."""
    found: list[tuple[Path, Match]] = []
    paths = filter(is_file, folder().glob("*.json") if os.access(folder(), os.R_OK) else ())
    for path in sorted(paths, key=os.path.getmtime, reverse=True):
        try:
            found.append((path, match := load(path, say)))
        except Problem as problem:
            warn(str(problem))
            continue
        if match.outcome is None or not unfinished:
            return path, match
        if len(found) == _RECENT:
            break
    if not found:
        raise Problem(say("There is no saved game in {folder}.", folder=shown(folder())))
    return found[0]


def load(path: Path, say: Voice) -> Match:
    try:
        before, match = version(path), TerminalMatch.load(path)
        match.file_version = before
        return match
    except (OSError, InvalidArgument) as error:
        file, why = shown(path), reason(error, say)
        raise Problem(say("Cannot open {file}: {why}.", file=file, why=why)) from None
    except FormatError as error:
        why = shown(str(error).removeprefix(f"{path}: "))
        if say.lang != "en":  # The library explains this in English only.
            why = say(
                "The file is not a saved game, or it is damaged, changed or from a newer version. "
                "With --lang en you get the details."
            )
        raise Problem(say("Cannot read {file}: {why}", file=shown(path), why=why)) from None


def save(match: Match, path: Path, say: Voice) -> None:
    try:
        with uninterrupted():
            match.save(path)
    except (OSError, MonopolError) as error:
        raise cannot_save(path, error, say) from None


def cannot_save(path: Path, error: Exception, say: Voice) -> Problem:
    kind = Problem if isinstance(error, OSError | InvalidArgument) else TooLong
    return kind(say("Cannot save to {file}: {why}.", file=shown(path), why=reason(error, say)))


def reason(error: Exception, say: Voice) -> str:
    if isinstance(error, InvalidArgument):
        return say("That is not the name of a file")
    if not isinstance(error, OSError):
        return say("The game has grown too long for a save")
    if say.lang == "en":  # The system's messages are in English.
        return error.strerror or type(error).__name__
    return say(_REASONS.get(error.errno or 0, message("System error {code}")), code=error.errno)


class SaveFile:
    """The file that a game is saved in as it is played.

    `path` holds the last good save. If it is `None`, the first save makes a file in `folder()`.
    """

    def __init__(self, match: Match, path: Path | None, say: Voice, warn: Callable[[str], None]):
        self.path = path
        self.match, self.say, self._warn = match, say, warn
        self._written = getattr(match, "file_version", None)

    def save(self) -> Path:
        """Save the game. If its file fails or holds other moves, warn and move to a new file."""
        with uninterrupted(), _lock():
            try:
                self.path = self._update(self.path) if self.path else self._create(folder())
            except TooLong:
                raise  # Another file would not help.
            except Problem as problem:
                self.path = self._rescue(problem)
                moved = self.say("The game is now kept in {file}", file=shown(self.path))
                self._warn(f"{problem} {moved}")
            return self.path

    def _update(self, path: Path) -> Path:
        if version(path) not in (None, self._written):
            ours, theirs = _history(self.match), _history(load(path, self.say))
            if any(one != other for one, other in zip(ours, theirs, strict=False)):
                clash = message("Another terminal has saved other moves in {file}.")
                raise Problem(self.say(clash, file=shown(path)))
            if len(theirs) > len(ours):
                return path  # It already holds this game, and later moves too.
        save(self.match, path, self.say)
        self._written = version(path)
        return path

    def _rescue(self, problem: Problem) -> Path:
        """Try other folders if the saves folder fails too, or Ctrl-C would lose the game."""
        for place in folder(), Path(), Path(tempfile.gettempdir()):
            with suppress(Problem):
                return self._create(place)
        advice = self.say("The game cannot be saved anywhere. Try: save FILE")
        raise Problem(f"{problem}\n{advice}")

    def _create(self, place: Path) -> Path:
        stem = f"{self.match.engine.name.replace('_', '-')}-{datetime.now():%Y%m%d-%H%M%S}"
        try:
            path = _claim(place.absolute(), stem)
        except OSError as error:
            raise cannot_save(place, error, self.say) from None
        try:
            save(self.match, path, self.say)
        except Problem:
            with suppress(OSError):
                path.unlink()
            raise
        self._written = version(path)
        return path


@contextmanager
def _lock() -> Iterator[None]:
    """Keep other terminals from saving between our check of a file and our write to it."""
    with ExitStack() as stack:
        with suppress(OSError):  # Saving without the lock is better than not saving.
            path = Path(tempfile.gettempdir(), f"monopol-{read_path('~').name}.lock")
            stack.enter_context(FileLock(path, timeout=5))
        yield


def _history(match: Match) -> list[object]:
    return [next(match.history()).state, *match.changes()]


def _claim(place: Path, stem: str) -> Path:
    """Create an empty file with an unused name, as two games may start in the same second."""
    with suppress(FileExistsError):  # If it is a file, `touch` gives the clearer error.
        place.mkdir(parents=True)
    for attempt in count(1):
        path = place / f"{stem}{f'-{attempt}' if attempt > 1 else ''}.json"
        with suppress(FileExistsError):
            path.touch(0o600, exist_ok=False)
            break
    return path
