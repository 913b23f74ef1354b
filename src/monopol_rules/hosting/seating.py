"""A room's state apart from its match: timers, bots, strikes and stand-ins. And its JSON form."""

import sys
from collections.abc import Callable, Mapping
from typing import Any, Final, TypeAlias

import attrs

from monopol_rules.bots import Bot, HeuristicBot, dump_bot, load_bot
from monopol_rules.bots.driver import Driver
from monopol_rules.core.chance import derive_seed
from monopol_rules.core.errors import FormatError
from monopol_rules.hosting.clock import MOST_STRIKES, Timers
from monopol_rules.records import converters
from monopol_rules.records.match import Match, record_of
from monopol_rules.records.record import Undo

FORMAT: Final = "monopol-rules room"
VERSION: Final = 2

Kinds: TypeAlias = Mapping[str, Callable[[], Bot]]


@attrs.frozen
class Thinking:
    """A turn that `Room.start_turn` handed out when the match was at `revision`."""

    seat: int
    revision: int
    until: float


@attrs.define(kw_only=True, slots=False)
class Seating:
    timers: Timers
    play_forced: bool
    bots: dict[int, Driver]
    """Every bot at the table, including stand-ins."""
    new_bots: dict[int, Any]
    """The bots that have their own seats, saved as they were at the start, for a rematch."""
    strikes: dict[int, tuple[int, ...]] = attrs.Factory(dict)
    """Each seat's timeouts in a row, as the match's revision after each."""
    thinking: Thinking | None = None
    revision: int = -1
    """The match's revision when the timers were last updated."""
    seen_at: float = 0.0

    def postpone(self, seconds: float) -> None:
        self.timers.postpone(seconds)
        self.seen_at += seconds
        self.thinking = None  # The restart ended any thinking.

    def catch_up(self, match: Match, now: float) -> None:
        """Note the time, and restart the timers if the match was changed outside the room."""
        self.timers.stand_still(match.state, now - self.seen_at)
        self.seen_at = now
        if self.revision != match.revision:
            self.take_back_undone_strikes(match)
            self.timers.renew(match.state, now)
            self.revision, self.thinking = match.revision, None

    def follow(self, match: Match, before: Any, action: Any, now: float) -> None:
        """Update the timers after the room has played `action` in the state `before`."""
        self.timers.follow(before, action, match.state, now)
        self.revision = match.revision
        if self.thinking:
            seat = self.thinking.seat
            if seat == action.player or seat not in match.engine.to_act(match.state):
                self.thinking = None

    def is_away(self, seat: int) -> bool:
        return seat in self.bots and seat not in self.new_bots

    def strike(self, match: Match, seat: int) -> bool:
        """Count a timeout against `seat`. True if a stand-in takes over because of it."""
        clock = self.timers.clock
        if clock is None or clock.strikes is None:
            return False
        self.strikes[seat] = (*self.strikes.get(seat, ()), match.revision)
        return len(self.strikes[seat]) >= clock.strikes and self.send_away(match, seat)

    def send_away(self, match: Match, seat: int) -> bool:
        """Give `seat` a stand-in. False if a bot already plays it."""
        if seat in self.bots:
            return False
        state: Any = match.state
        seed = derive_seed(state.seed, f"stand-in {seat} {match.revision}")
        self.bots[seat] = Driver(HeuristicBot(seed=seed))
        return True

    def welcome(self, seat: int) -> None:
        """Clear `seat`'s strikes, and remove its stand-in if it has one."""
        self.strikes.pop(seat, None)
        if self.is_away(seat):
            del self.bots[seat]
            if self.thinking and self.thinking.seat == seat:
                self.thinking = None

    def take_back_undone_strikes(self, match: Match) -> None:
        if not self.strikes or self.revision == match.revision:
            return
        undone = _undone_revisions(match)
        for seat, strikes in list(self.strikes.items()):
            if undone.intersection(strikes):
                self.welcome(seat)
                if standing := tuple(strike for strike in strikes if strike not in undone):
                    self.strikes[seat] = standing


def _undone_revisions(match: Match) -> set[int]:
    standing: list[int] = []
    undone = set()
    for revision, entry in enumerate(record_of(match).journal, 1):
        if isinstance(entry, Undo):
            undone.add(standing.pop())
        else:
            standing.append(revision)
    return undone


def _read_time(value: Any, _: Any) -> float:
    """Any finite number. A deadline is a sum, so it can exceed the limit that `now` has."""
    if type(value) not in (int, float) or not abs(value) <= sys.float_info.max:
        raise converters.expected("a number of seconds", value)
    return float(value)


_CONVERTER: Final = converters.StrictConverter((), {})
_CONVERTER.register_structure_hook(float, _read_time)
_CONVERTER.register_unstructure_hook(Bot, dump_bot)
# Only `read_snapshot` knows the host's own kinds of bot.
_CONVERTER.register_structure_hook(Bot, lambda saved, _: saved)


def write_snapshot(seating: Seating) -> dict[str, Any]:
    return {"format": FORMAT, "version": VERSION, **_CONVERTER.unstructure(seating)}


def read_snapshot(snapshot: object, match: Match, kinds: Kinds) -> Seating:
    with converters.as_format_error():
        fields = dict(converters.read_object(snapshot))
        if converters.take_version(fields, FORMAT, VERSION) == 1:
            fields = _to_version_2(fields)
        seating = _CONVERTER.structure(fields, Seating)
    if not _fits(seating, match):
        raise FormatError("this snapshot is of another match, or of a later moment in this one")
    for driver in seating.bots.values():
        driver.bot = load_bot(driver.bot, kinds)  # type: ignore[arg-type]
    return seating


def _to_version_2(fields: dict[str, Any]) -> dict[str, Any]:
    """Version 1 had no held seats, gave strikes for unanswered offers, and only counted strikes."""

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
        and all(0 <= driver.heard <= match.cursor for driver in seating.bots.values())
    )
