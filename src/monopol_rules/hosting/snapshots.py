"""What a room holds beside its match, and that as JSON."""

from collections.abc import Callable, Mapping
from typing import Any, Final, TypeAlias

import attrs

from monopol_rules.bots import Bot, dump_bot, load_bot
from monopol_rules.core.errors import FormatError
from monopol_rules.hosting.clock import Timers, read_seconds
from monopol_rules.hosting.seated import Seated
from monopol_rules.records import hooks
from monopol_rules.records.match import Match

FORMAT: Final = "monopol-rules room"
VERSION: Final = 1

Kinds: TypeAlias = Mapping[str, Callable[[], Bot]]


@attrs.frozen
class Thinking:
    """The turn that is out, from the match's `revision`."""

    seat: int
    revision: int
    until: float


@attrs.define(kw_only=True)
class Seating:
    timers: Timers
    play_forced: bool
    bots: dict[int, Seated]
    """Stand-ins too."""
    new_bots: dict[int, Any]
    """The bots with seats of their own, as they sat down."""
    strikes: dict[int, int] = attrs.Factory(dict)
    thinking: Thinking | None = None
    revision: int = -1
    """The match's, when the timers last followed it."""
    seen_at: float = 0.0

    def postpone(self, seconds: float) -> None:
        self.timers.postpone(seconds)
        self.seen_at += seconds
        self.thinking = None  # Whoever was thinking has stopped.


_CONVERTER: Final = hooks.StrictConverter((), {})
_CONVERTER.register_structure_hook(float, lambda value, _: read_seconds("a time", value))
_CONVERTER.register_unstructure_hook(Bot, dump_bot)
# Only `read` knows the host's own kinds of bot.
_CONVERTER.register_structure_hook(Bot, lambda saved, _: saved)


def write(seating: Seating) -> dict[str, Any]:
    return {"format": FORMAT, "version": VERSION, **_CONVERTER.unstructure(seating)}


def read(snapshot: object, match: Match, kinds: Kinds) -> Seating:
    with hooks.as_format_error():
        fields = dict(hooks.read_object(snapshot))
        hooks.take_version(fields, FORMAT, VERSION)
        seating = _CONVERTER.structure(fields, Seating)
    if not _fits(seating, match):
        raise FormatError("this snapshot is of another match, or of a later moment in this one")
    for seated in seating.bots.values():
        seated.bot = load_bot(seated.bot, kinds)  # type: ignore[arg-type]
    return seating


def _fits(seating: Seating, match: Match) -> bool:
    return (
        seating.revision <= match.revision
        and (seating.revision < match.revision or seating.timers.fit(match.state))
        and seating.new_bots.keys() <= seating.bots.keys() <= set(range(match.players))
        and all(0 <= seated.heard <= match.cursor for seated in seating.bots.values())
    )
