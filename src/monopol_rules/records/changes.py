"""A match's changes one by one, for a server that appends them to a database.

Each change carries a checksum of the whole history up to it, so a copy with a different history
refuses it. The checksum depends on the JSON format, so it is not compared for changes written in an
older format.
"""

import json
import zlib
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from monopol_rules.core.errors import FormatError
from monopol_rules.core.values import brief, is_collection
from monopol_rules.records.documents import header, read_change, write_entry, write_origin
from monopol_rules.records.migrations import current_version
from monopol_rules.records.record import Entry


def _checksum(written: object, before: int) -> int:
    return zlib.crc32(json.dumps(written, sort_keys=True).encode(), before)


class ChangeLog:
    """Turns a match's `journal`, which only grows, into changes with checksums."""

    def __init__(self, game: str, origin: Any, tag: str | None, journal: Sequence[Entry]) -> None:
        self._game, self._journal = game, journal
        self._checksums = [_checksum(write_origin(game, origin, tag), 0)]

    def _checksum_at(self, revision: int) -> int:
        for entry in self._journal[len(self._checksums) - 1 : revision]:
            self._checksums.append(_checksum(write_entry(self._game, entry), self._checksums[-1]))
        return self._checksums[revision]

    def since(self, start: int) -> list[dict[str, Any]]:
        return [
            header(self._game, "Change")
            | {
                "revision": at,
                "checksum": self._checksum_at(at),
                "action": write_entry(self._game, entry),
            }
            for at, entry in enumerate(self._journal[start:], start + 1)
        ]

    def new_among(self, changes: Iterable[Mapping[str, Any]]) -> list[Entry]:
        """The journal entries in these changes that this match does not have yet."""
        if not is_collection(changes):
            raise FormatError(f"changes must be a list as changes() gives it, not {brief(changes)}")
        new: list[Entry] = []
        checksums: dict[int, int] = {}

        def checksum_at(revision: int) -> int:
            return checksums[revision] if revision in checksums else self._checksum_at(revision)

        for change in changes:
            revision, checksum, entry = read_change(change, self._game)
            following = len(self._journal) + len(new) + 1
            if not 0 < revision <= following:
                raise FormatError(f"change {following} is missing: the next given is {revision}")
            own = _checksum(write_entry(self._game, entry), checksum_at(revision - 1))
            if revision == following:
                new.append(entry)
                checksums[revision] = own
            if own != checksum_at(revision) or (
                own != checksum and change["version"] == current_version()
            ):
                raise FormatError(
                    f"change {revision} is damaged, or is from another match or from a copy that "
                    "has made other moves"
                )
        return new
