"""What a room holds beside its match, and that as JSON."""

import sys
from collections.abc import Callable, Mapping
from typing import Any, Final, TypeAlias

import attrs

from monopol_rules.bots import Bot, dump_bot, load_bot
from monopol_rules.core.errors import FormatError
from monopol_rules.hosting.clock import MOST_STRIKES, Timers
from monopol_rules.hosting.seated import Seated
from monopol_rules.records import converters
from monopol_rules.records.match import Match

FORMAT: Final = "monopol-rules room"
VERSION: Final = 2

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
    strikes: dict[int, tuple[int, ...]] = attrs.Factory(dict)
    """By seat, its timeouts in a row, each as the revision of the match that it made."""
    thinking: Thinking | None = None
    revision: int = -1
    """The match's, when the timers last followed it."""
    seen_at: float = 0.0

    def postpone(self, seconds: float) -> None:
        self.timers.postpone(seconds)
        self.seen_at += seconds
        self.thinking = None  # Whoever was thinking has stopped.


def _read_time(value: Any, _: Any) -> float:
    """A deadline is a sum, so it may be past the limit on what a room is given."""
    if type(value) not in (int, float) or not abs(value) <= sys.float_info.max:
        raise converters.expected("a number of seconds", value)
    return float(value)


_CONVERTER: Final = converters.StrictConverter((), {})
_CONVERTER.register_structure_hook(float, _read_time)
_CONVERTER.register_unstructure_hook(Bot, dump_bot)
# Only `read` knows the host's own kinds of bot.
_CONVERTER.register_structure_hook(Bot, lambda saved, _: saved)


def write(seating: Seating) -> dict[str, Any]:
    return {"format": FORMAT, "version": VERSION, **_CONVERTER.unstructure(seating)}


def read(snapshot: object, match: Match, kinds: Kinds) -> Seating:
    with converters.as_format_error():
        fields = dict(converters.read_object(snapshot))
        if converters.take_version(fields, FORMAT, VERSION) == 1:
            fields = _to_version_2(fields)
        seating = _CONVERTER.structure(fields, Seating)
    if not _fits(seating, match):
        raise FormatError("this snapshot is of another match, or of a later moment in this one")
    for seated in seating.bots.values():
        seated.bot = load_bot(seated.bot, kinds)  # type: ignore[arg-type]
    return seating


def _to_version_2(fields: dict[str, Any]) -> dict[str, Any]:
    """Version 1 held no clock, gave strikes at offers, and counted strikes without their moves."""

    def timer(old: dict[str, Any]) -> dict[str, Any]:
        new = {**old, "traded": old["withdrew"], "withdrawals": int(old["withdrew"])}
        del new["withdrew"]
        return new

    try:
        timers = {**fields["timers"], "held": []}
        timers["questions"] = {seat: timer(one) for seat, one in timers["questions"].items()}
        timers["offer"] = timers["offer"] and timer(timers["offer"]) | {"strikes": False}
        strikes = {seat: [0] * min(n, MOST_STRIKES) for seat, n in fields["strikes"].items()}
    except KeyError as error:
        raise converters.missing(error.args[0]) from None
    except (AttributeError, OverflowError, TypeError, ValueError):
        raise converters.Misread("the timers or the strikes are damaged") from None
    return fields | {"timers": timers, "strikes": strikes}


def _fits(seating: Seating, match: Match) -> bool:
    return (
        seating.revision <= match.revision
        and (seating.revision < match.revision or seating.timers.fit(match.state))
        and seating.new_bots.keys() <= seating.bots.keys() <= set(range(match.players))
        and seating.strikes.keys() <= set(range(match.players))
        and all(0 <= seated.heard <= match.cursor for seated in seating.bots.values())
    )
