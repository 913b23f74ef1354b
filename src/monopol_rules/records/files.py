"""Saved games as JSON text, and as files that are never left half written."""

import errno
import json
import os
import stat
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import Any, Final

from monopol_rules.core.errors import FormatError, InvalidArgument
from monopol_rules.core.values import brief

MAX_SIZE: Final = 16 * 2**20
"""In bytes, or in characters for text. It is over 500 times the size of a usual match."""
MAX_NESTING: Final = 32
_TOO_DEEP: Final = f"this is nested too deeply: the limit is {MAX_NESTING} levels"

_LAID_OUT: Final = ("State", "View", "Match")


def write_json(document: dict[str, Any]) -> str:
    """Plain ASCII, so that no change of encoding can harm a name."""
    text = _laid_out(document, "") if document["type"] in _LAID_OUT else json.dumps(document)
    # Half the limit, so that the text still opens once an editor has made it UTF-16.
    if len(text) > MAX_SIZE // 2 - 2:
        raise FormatError(f"this is too large to save: the limit is {MAX_SIZE // 2**21} MiB")
    return text


def _laid_out(value: Any, indent: str) -> str:
    """A line for each field of the outer two levels, and for each object in their lists."""
    inner = indent + "  "
    if isinstance(value, dict) and value and len(indent) <= 2:
        lines = [f"{json.dumps(key)}: {_laid_out(item, inner)}" for key, item in value.items()]
        brackets = "{}"
    elif isinstance(value, list) and value and isinstance(value[0], dict):
        lines, brackets = [json.dumps(item) for item in value], "[]"
    else:
        return json.dumps(value)
    body = f",\n{inner}".join(lines)
    return f"{brackets[0]}\n{inner}{body}\n{indent}{brackets[1]}"


def read_json(content: object) -> Any:
    if not isinstance(content, str | bytes | bytearray):
        hint = "; use from_dict for that" if isinstance(content, dict) else ""
        raise FormatError(f"JSON must be text or bytes, not {brief(content)}{hint}")
    if len(content) > MAX_SIZE:
        raise FormatError(f"this is too large: the limit is {MAX_SIZE // 2**20} MiB")
    if isinstance(content, str):
        content = content.lstrip("\ufeff")
    try:
        value = json.loads(content, object_pairs_hook=_without_repeats)
    except UnicodeDecodeError as error:
        raise FormatError(
            f"at byte {error.start}: this is not {error.encoding.upper()} text ({error.reason}); "
            "it is cut off, or needs saving as UTF-8"
        ) from None
    except json.JSONDecodeError as error:
        raise FormatError(_why_not_json(error)) from None
    except RecursionError:
        raise FormatError(_TOO_DEEP) from None
    except ValueError:
        raise FormatError("this holds a number with thousands of digits") from None
    _check_nesting(value)
    return value


def _why_not_json(error: json.JSONDecodeError) -> str:
    if not error.doc.strip():
        return "this is empty"
    why = f"this is not valid JSON ({error.msg.removesuffix(' at')})"
    if (
        error.doc.lstrip()[0] == "{"
        and error.msg != "Extra data"
        and "}" not in error.doc[error.pos :]
    ):
        why = "the JSON is cut off"
    return f"at line {error.lineno}, column {error.colno}: {why}"


def _check_nesting(value: Any) -> None:
    level: list[Any] = [[value]]
    for _ in range(MAX_NESTING + 1):
        inner = (item for one in level for item in (one.values() if type(one) is dict else one))
        if not (level := [item for item in inner if isinstance(item, dict | list)]):
            return
    raise FormatError(_TOO_DEEP)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in pairs:
        if name in fields:
            raise FormatError(f"the field {brief(name)} is given twice in one object")
        fields[name] = value
    return fields


_WAITS: Final = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.6, 0.6, 0)


def read_path(path: object) -> Path:
    if not isinstance(path, str | os.PathLike) or not os.fspath(path) or "\0" in os.fsdecode(path):
        raise InvalidArgument(f"path must be the name of a file, not {brief(path)}")
    if isinstance(path, str) and path.lstrip("\ufeff \r\n").startswith("{") and '"format"' in path:
        # The system's own error would quote all of it, seed and hands included.
        raise InvalidArgument("this is JSON and not the name of a file; read it with loads()")
    # Unlike `Path.expanduser`, it leaves a name such as ~$game.json as it is.
    return Path(os.path.expanduser(os.fsdecode(path)))  # noqa: PTH111


def read_at_most(path: str | os.PathLike[str], size: int) -> bytes:
    with read_path(path).open("rb") as file:
        return file.read(size)


def write_whole(path: str | os.PathLike[str], text: str) -> None:
    """Write atomically. On POSIX a new file is private, and an old one keeps its mode."""
    named = read_path(path)
    try:
        _replace(Path(os.path.realpath(named)), text.encode())
    except OSError as error:
        if error.errno is None:
            raise
        # Name the caller's file rather than the temporary one.
        raise OSError(error.errno, error.strerror, str(named)) from None


def _replace(target: Path, content: bytes) -> None:
    mode = _mode_to_keep(target)
    descriptor, name = tempfile.mkstemp(".tmp", ".monopol-", target.parent)
    temporary = Path(name)
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if mode is not None:
            temporary.chmod(mode)
        _rename(temporary, target)
    finally:
        temporary.unlink(missing_ok=True)
    _sync_folder(target.parent)


def _rename(temporary: Path, target: Path) -> None:
    """Windows refuses while another program, such as a virus scanner, has either file open."""
    for wait in _WAITS:
        try:
            temporary.replace(target)
            return
        except PermissionError:
            time.sleep(wait)
    raise OSError(errno.EACCES, "The file is protected, or open in another program")


def _mode_to_keep(target: Path) -> int | None:
    try:
        mode = target.stat().st_mode
    except FileNotFoundError:
        return None
    if not stat.S_ISREG(mode):
        code = errno.EISDIR if stat.S_ISDIR(mode) else errno.EINVAL
        raise OSError(code, "Not an ordinary file")
    if not os.access(target, os.W_OK):
        raise OSError(errno.EACCES, "The file is read-only")
    return stat.S_IMODE(mode)


def _sync_folder(folder: Path) -> None:
    """Make the rename survive a power cut, on the systems that can."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
