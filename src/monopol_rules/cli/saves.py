"""Where games are kept, and what to say when a file fails."""

import errno
import os
import shlex
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Final, NamedTuple

import click

from monopol_rules.cli.stopping import Problem, uninterrupted
from monopol_rules.core.errors import FormatError, InvalidArgument
from monopol_rules.records.match import Match
from monopol_rules.text.voice import Voice

_RECENT: Final = 20  # Telling whether a game is over takes a replay of it.
_NORWEGIAN_REASONS: Final = {
    errno.ENOENT: "Filen eller mappen finnes ikke",
    errno.EACCES: "Du har ikke tilgang",
    errno.EPERM: "Du har ikke tilgang",
    errno.EISDIR: "Det er en mappe",
    errno.ENOTDIR: "En del av stien er ikke en mappe",
    errno.EINVAL: "Det er ikke en vanlig fil",
    errno.ENOSPC: "Disken er full",
    errno.EROFS: "Disken er skrivebeskyttet",
    errno.ENAMETOOLONG: "Navnet er for langt",
}


class Saved(NamedTuple):
    path: Path
    match: Match


def folder() -> Path:
    return read_path(os.environ.get("MONOPOL_HOME") or click.get_app_dir("monopol"))


def read_path(text: str) -> Path:
    return Path(os.path.expanduser(text))  # noqa: PTH111 (Path's own raises for `~nobody`)


def is_file(path: Path) -> bool:
    return os.path.isfile(path)  # noqa: PTH113 (Path's own raises for a name that is too long)


def shown(path: Path | str) -> str:
    return "".join(char if char.isprintable() else "?" for char in str(path))


def command_for(job: str, path: Path) -> str:
    """What to type to do `job` with a saved game. A launcher may have named itself."""
    quoted = f'"{shown(path)}"' if os.name == "nt" else shlex.quote(shown(path))
    return f"{shown(os.environ.get('MONOPOL_COMMAND') or 'monopol')} {job} {quoted}"


def latest(say: Voice) -> Path:
    """The game in `folder()` that was saved last."""
    return _newest_first(say)[0]


def latest_unfinished(say: Voice) -> Saved:
    """The game to go on with. If all the recent ones are over, it is the latest."""
    first, *older = _newest_first(say)[:_RECENT]
    newest = Saved(first, load(first, say))
    if newest.match.outcome is not None:
        for path in older:
            with suppress(Problem):
                if (match := load(path, say)).outcome is None:
                    return Saved(path, match)
    return newest


def _newest_first(say: Voice) -> list[Path]:
    with suppress(OSError, ValueError):
        if paths := list(folder().glob("*.json")):
            return sorted(paths, key=lambda path: path.stat().st_mtime_ns, reverse=True)
    where = shown(folder())
    raise Problem(
        say(f"There is no saved game in {where}.", f"Det er ingen lagrede spill i {where}.")
    )


def load(path: Path, say: Voice) -> Match:
    name = shown(path)
    try:
        return Match.load(path)
    except (OSError, InvalidArgument) as error:
        why = reason(error, say)
        raise Problem(say(f"Cannot open {name}: {why}.", f"Kan ikke åpne {name}: {why}.")) from None
    except FormatError as error:
        detail = shown(str(error).removeprefix(f"{path}: "))
        raise Problem(
            say(
                f"Cannot read {name}: {detail}",
                f"Kan ikke lese {name}: Filen er ikke et lagret spill, eller den er skadet, endret "
                f"eller fra en nyere versjon. Med --lang en får du detaljene.",
            )
        ) from None


def save(match: Match, path: Path, say: Voice) -> None:
    try:
        with uninterrupted():
            match.save(path)
    except (OSError, InvalidArgument) as error:
        name, why = shown(path), reason(error, say)
        raise Problem(
            say(f"Cannot save to {name}: {why}.", f"Kan ikke lagre i {name}: {why}.")
        ) from None


def save_somewhere(match: Match, say: Voice) -> Path:
    """Save under a new name, in the first place that takes it."""
    stem = f"{match.engine.name.replace('_', '-')}-{datetime.now():%Y%m%d-%H%M%S}"
    with uninterrupted():
        for place in _places():
            with suppress(OSError):
                path = _claim(place, stem)
                try:
                    match.save(path)
                    return path
                except OSError:
                    path.unlink()
    raise Problem(
        say(
            "The game cannot be saved anywhere. Try: save FILE",
            "Spillet kan ikke lagres noe sted. Prøv: lagre FIL",
        )
    )


def _places() -> Iterator[Path]:
    yield folder()
    yield Path()
    with suppress(OSError):
        yield Path(tempfile.gettempdir())


def _claim(place: Path, stem: str) -> Path:
    """Makes the file, so that two games that start in the same second get a name each."""
    place.mkdir(parents=True, exist_ok=True)
    for attempt in count(1):
        path = place.absolute() / f"{stem}{f'-{attempt}' if attempt > 1 else ''}.json"
        with suppress(FileExistsError):
            path.touch(0o600, exist_ok=False)
            break
    return path


def reason(error: Exception, say: Voice) -> str:
    if not isinstance(error, OSError):
        return say("That is not the name of a file", "Det er ikke et filnavn")
    code = error.errno or 0
    norwegian = _NORWEGIAN_REASONS.get(code, f"Systemfeil {errno.errorcode.get(code, code)}")
    return say(error.strerror or type(error).__name__, norwegian)
