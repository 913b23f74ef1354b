"""`Room`: a match with bots and a clock."""

import copy
import logging
from collections.abc import Callable, Mapping
from types import GenericAlias, MappingProxyType
from typing import Any, Generic, Self

from monopol_rules.bots import Bot, ProgramBot, dump_bot, load_bot
from monopol_rules.bots.driver import BotError, Driver
from monopol_rules.core.common import Counter, Offer, WithdrawTrade
from monopol_rules.core.engine import A, E, R, S, V
from monopol_rules.core.errors import IllegalAction, InvalidArgument
from monopol_rules.core.seats import TABLE
from monopol_rules.core.values import brief, read_player, read_seat, whole
from monopol_rules.hosting.automatic import AutoMove, Cause, Due, first_due
from monopol_rules.hosting.clock import Clock, Timers, read_seconds
from monopol_rules.hosting.seating import Kinds, Seating, Thinking, read_snapshot, write_snapshot
from monopol_rules.hosting.turns import BotTurn, Decision
from monopol_rules.records.converters import Seat
from monopol_rules.records.match import NO_TIME_TO_TRADE, Match, first_seat, is_repeat


class Room(Generic[S, V, R, A, E]):
    """A `Match` with bots and a clock. It is thread-safe.

    A room does no I/O, starts no threads and never reads the time. You pass the time as `now`, in
    seconds, for example from `time.time()`.

    `bots` maps seats to bots. A bot waits `pause` seconds before each move, so that people can
    follow the game. With `play_forced`, the room also plays a person's forced answer after that
    pause, unless a quick answer would reveal something about their hand (see `automatic_answer`).
    """

    def __init__(
        self,
        match: Match[S, V, R, A, E],
        *,
        now: float,
        bots: Mapping[int, Bot] | None = None,
        clock: Clock | None = None,
        pause: float = 0,
        play_forced: bool = True,
    ) -> None:
        self._match = _read_match(match)
        if not isinstance(clock, Clock | None):
            raise InvalidArgument(f"clock must be None or a Clock, not {brief(clock)}")
        seated = _read_bots(bots, match.players)
        self._kinds: Kinds = {}
        self._seating = Seating(
            timers=Timers(clock, read_seconds("pause", pause, 0)),
            play_forced=bool(play_forced),
            bots={seat: Driver(bot) for seat, bot in seated.items()},
            new_bots={seat: dump_bot(bot) for seat, bot in seated.items()},
        )
        with match.lock:
            self._look(now)

    def __class_getitem__(cls, types: Any) -> GenericAlias:
        return GenericAlias(cls, types)

    @property
    def match(self) -> Match[S, V, R, A, E]:
        """The match. If you change it directly, as with `undo`, the next call restarts all timers.

        Undoing a timeout cancels its strike. If a bot took over because of that strike, the person
        gets the seat back.
        """
        return self._match

    @property
    def clock(self) -> Clock | None:
        """The time limits, or `None` if people have all the time they want."""
        return self._seating.timers.clock

    @property
    def bots(self) -> Mapping[int, Bot]:
        """The bots that have their own seats. Stand-ins for people are not included."""
        with self._match.lock:
            seats = self._seating.new_bots
            return MappingProxyType({seat: self._seating.bots[seat].bot for seat in seats})

    @property
    def away(self) -> frozenset[int]:
        """The seats where a bot stands in for a person. It makes no offers, and accepts none."""
        with self._match.lock:
            self._seating.take_back_undone_strikes(self._match)
            return frozenset(filter(self._seating.is_away, self._seating.bots))

    @property
    def held(self) -> frozenset[int]:
        """The seats whose clocks `hold` has stopped."""
        return frozenset(self._seating.timers.held)

    def submit(
        self,
        seat: int,
        action: A,
        *,
        now: float,
        prompt: str | None = None,
        key: str | int | None = None,
    ) -> tuple[E, ...]:
        """Like `Match.submit`. An accepted move also clears the seat's strikes and stand-in.

        A late answer is accepted until `tick` has played the timeout. A late offer is refused, with
        the code `no_time_to_trade`.
        """
        match = self._match
        seat = read_seat(match.players, seat)
        with match.lock:
            now = self._look(now)
            if is_repeat(match, seat, key):
                return ()
            if self._is_late_offer(action, now):
                raise IllegalAction(NO_TIME_TO_TRADE())
            events = self._play(seat, action, now, prompt, key)
            self._seating.welcome(seat)
            return events

    def tick(self, now: float, *, limit: int = 10_000, bots: bool = True) -> tuple[AutoMove, ...]:
        """Play the bots' moves, forced answers and timeouts that are due, up to `limit` moves.

        With `bots=False` it stops when a bot has to think. Use `start_turn` for that move.
        """
        if (most := whole(limit)) is None or most < 1:
            raise InvalidArgument(f"limit must be a whole number above 0, not {brief(limit)}")
        moves: list[AutoMove] = []
        with self._match.lock:
            now = self._look(now)
            while (
                len(moves) < most
                and (due := first_due(self._match, self._seating))
                and due.at <= now
            ):
                if due.action is not None:
                    moves.append(self._play_due(due, now))
                elif bots:
                    moves.append(self._adopt(self._turn(due.seat, now)._think_in_place(), now))
                else:
                    break
        return tuple(moves)

    def next_due(self) -> float | None:
        """When to call `tick` next, which may be in the past. `None` if only people can move."""
        with self._match.lock:
            if self._seating.revision != self._match.revision:
                return self._seating.seen_at
            due = first_due(self._match, self._seating)
            return None if due is None else due.at

    def deadline(self, seat: int) -> float | None:
        """When `seat`'s time runs out.

        `None` if the room has no clock, or if the seat is not asked, is played by a bot or is held.
        """
        seating, match = self._seating, self._match
        seat = read_seat(match.players, seat)
        with match.lock:
            if self.clock is None or seat in seating.bots or seating.revision != match.revision:
                return None
            timer = seating.timers.of(match.state, seat)
            return None if timer is None or seat in seating.timers.held else timer.deadline

    def hold(self, seat: int, *, now: float) -> None:
        """Stop `seat`'s clock until `release`, for example while a message to it is undelivered.

        The clock stays stopped for later questions too. The seat can still move, and the other
        seats' clocks keep running.
        """
        seat, timers = Seat(read_seat(self._match.players, seat)), self._seating.timers
        with self._match.lock:
            self._look(now)
            timers.held = tuple(sorted({*timers.held, seat}))

    def release(self, seat: int, *, now: float) -> None:
        """Let `seat`'s clock run again, with the time that it had left."""
        seat, timers = read_seat(self._match.players, seat), self._seating.timers
        with self._match.lock:
            self._look(now)
            timers.held = tuple(other for other in timers.held if other != seat)

    def leave(self, seat: int, *, now: float) -> None:
        """Let a bot stand in for the person in `seat`, until `come_back` or their next move."""
        with self._match.lock:
            seat = self._read_person(seat)
            self._look(now)
            self._seating.strikes.pop(seat, None)  # An undo must not bring the person back.
            self._seating.send_away(self._match, seat)

    def come_back(self, seat: int, *, now: float) -> None:
        """Give `seat` back to its person. An open question keeps its deadline."""
        with self._match.lock:
            seat = self._read_person(seat)
            self._look(now)
            if seat in self.away:
                self._seating.welcome(seat)

    def start_turn(self, now: float) -> BotTurn | None:
        """Hand out the next bot move that is due, or return `None` if there is none.

        Call the turn's `think` in any thread or process, and pass the result to `finish_turn`. Only
        one turn is out at a time. If it is not finished within the clock's `seconds` (two minutes
        without a clock), `tick` plays the default action.
        """
        with self._match.lock:
            now = self._look(now)
            due = first_due(self._match, self._seating)
            if due is None or due.at > now or due.action is not None:
                return None
            until = now + self._seating.timers.seconds
            self._seating.thinking = Thinking(due.seat, self._match.revision, until)
            return self._turn(due.seat, now)

    def finish_turn(self, decision: Decision, *, now: float) -> AutoMove | None:
        """Play the result of `BotTurn.think`.

        Returns `None` if the game has changed and the move no longer applies. The bot then gets a
        new turn.
        """
        if not isinstance(decision, Decision):
            raise InvalidArgument(f"decision must come from BotTurn.think, not {brief(decision)}")
        match, turn, action = self._match, decision._turn, decision._action
        with match.lock:
            now, out = self._look(now), self._seating.thinking
            if out is None or (out.seat, out.revision) != (turn.seat, turn._revision):
                return None
            self._seating.thinking = None
            stale = turn._prompt != match.prompt(turn.seat) or self._is_late_offer(action, now)
            if stale or match.engine.check(match.state, action):
                return None
            return self._adopt(decision, now)

    def rematch(
        self, *, now: float, rules: R | None = None, bots: Mapping[int, Bot] | None = None
    ) -> Self:
        """A new room for the same people, in which the next seat begins and nobody is away.

        It has the same names, notes and settings, and by default the same rules and kinds of bot.
        """
        old, seating = self._match, self._seating
        with old.lock:
            state: Any = old.state
            first = (first_seat(old) + 1) % old.players
            rules = state.rules if rules is None else rules
            match = Match(old.engine, old.players, rules=rules, first=first, names=old.names)
            match.notes = old.notes
            return type(self)(
                match,
                now=now,
                bots={seat: self._remake(seat) for seat in self.bots} if bots is None else bots,
                clock=self.clock,
                pause=seating.timers.pause,
                play_forced=seating.play_forced,
            )

    def snapshot(self) -> dict[str, Any]:
        """Everything except the match, as JSON data: settings, timers, absences and bots."""
        with self._match.lock:
            return write_snapshot(self._seating)

    @classmethod
    def restore(
        cls,
        match: Match[S, V, R, A, E],
        snapshot: Mapping[str, Any],
        *,
        kinds: Mapping[str, Callable[[], Bot]] | None = None,
    ) -> Self:
        """Rebuild a room from its match and its `snapshot`. `kinds` is as in `load_bot`.

        Raises `FormatError` if the snapshot is damaged or belongs to another match.
        """
        room = cls.__new__(cls)
        room._match, room._kinds = _read_match(match), kinds or {}
        with match.lock:
            room._seating = read_snapshot(snapshot, match, room._kinds)
        return room

    def resume(self, now: float) -> None:
        """Call this after a restart. It moves every deadline on by the time the room was down."""
        with self._match.lock:
            self._seating.postpone(max(0, read_seconds("now", now) - self._seating.seen_at))

    def close(self) -> None:
        """Close the bots. A room does that itself when its game ends; call it to abandon one.

        A bot that fails to close is logged.
        """
        with self._match.lock:
            for seat in self._seating.new_bots:
                driver = self._seating.bots[seat]
                try:
                    driver.close(seat, driver.news(self._match, seat))
                except BotError:
                    logging.getLogger("monopol_rules.hosting").exception("A bot failed to close.")

    def __repr__(self) -> str:
        return f"<Room of {self._match!r}, bots in {sorted(self.bots)}, away {sorted(self.away)}>"

    def _look(self, now: float) -> float:
        """Check `now`, and bring the timers up to date."""
        now = read_seconds("now", now)
        ended_elsewhere = self._match.outcome and self._seating.revision != self._match.revision
        self._seating.catch_up(self._match, now)
        if ended_elsewhere:
            self.close()
        return now

    def _is_late_offer(self, action: object, now: float) -> bool:
        return isinstance(action, Offer | Counter) and not self._seating.timers.allow_offers(now)

    def _play(
        self, seat: int, action: A, now: float, prompt: str | None = None, key: Any = None
    ) -> tuple[E, ...]:
        before = self._match.state
        events = self._match.submit(seat, action, prompt=prompt, key=key)
        self._seating.follow(self._match, before, action, now)
        if self._match.outcome is not None:
            self.close()
        return events

    def _play_due(self, due: Due, now: float) -> AutoMove:
        seat, cursor = due.seat, self._match.cursor
        timer = self._seating.timers.of(self._match.state, seat)
        self._play(seat, due.action, now)
        went_away = False
        if due.cause is Cause.TIMEOUT and timer and timer.strikes and seat is not TABLE:
            timer.strikes = False
            # A seat whose offer is withdrawn for it was waiting for an answer, and is not absent.
            if not isinstance(due.action, WithdrawTrade):
                went_away = self._seating.strike(self._match, seat)
        return AutoMove(seat, due.action, due.cause, cursor, due.error, went_away)

    def _read_person(self, seat: int) -> int:
        seat = read_player(self._match.players, seat)
        if seat in self._seating.new_bots:
            raise InvalidArgument(f"seat {seat} is a bot's, and only a person can leave or return")
        return seat

    def _turn(self, seat: int, now: float) -> BotTurn:
        match, seating = self._match, self._seating
        return BotTurn(
            seat,
            driver=seating.bots[seat],
            state=match.state,
            news=seating.bots[seat].news(match, seat),
            heard=seating.bots[seat].heard,
            may_offer=seating.timers.allow_offers(now),
            prompt=match.prompt(seat),
            revision=match.revision,
            stands_in=seating.is_away(seat),
        )

    def _adopt(self, decision: Decision, now: float) -> AutoMove:
        seat, cursor = decision._turn.seat, self._match.cursor
        self._seating.bots[seat] = decision._turn._driver
        self._play(seat, decision._action, now)
        return AutoMove(seat, decision._action, Cause.BOT, cursor, decision._error)

    def _remake(self, seat: int) -> Bot:
        """The bot as it was at the start, with a new seed so that it plays differently."""
        saved, old = self._seating.new_bots[seat], self.bots[seat]
        try:
            if isinstance(old, ProgramBot):  # It has no memory, but needs a program of its own.
                bot: Bot = copy.deepcopy(old)
            else:
                bot = load_bot(saved, {saved["kind"]: type(old), **self._kinds})
        except TypeError as error:
            raise InvalidArgument(
                f"pass bots, as seat {seat}'s cannot be remade: {error}"
            ) from None
        Bot.__init__(bot)
        return bot


def _read_match(match: Match) -> Match:
    if not isinstance(match, Match):
        raise InvalidArgument(f"match must be a Match, not {brief(match)}")
    return match


def _read_bots(bots: Mapping[int, Bot] | None, players: int) -> dict[int, Bot]:
    if not isinstance(bots, Mapping | None):
        raise InvalidArgument(f"bots must be None or a dict from seat to bot, not {brief(bots)}")
    seated = {read_player(players, seat): bot for seat, bot in (bots or {}).items()}
    if len(set(map(id, seated.values()))) < len(seated):
        raise InvalidArgument("each seat needs a bot of its own, or one would see several hands")
    return dict(sorted(seated.items(), key=lambda pair: pair[0]))
