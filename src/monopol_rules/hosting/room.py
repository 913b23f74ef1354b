"""`Room`: a match with bots and a clock."""

from collections.abc import Callable, Iterator, Mapping
from enum import Enum
from types import GenericAlias, MappingProxyType
from typing import Any, Final, Generic, NamedTuple, Self

import attrs

from monopol_rules.arena import BotError, answer_order
from monopol_rules.bots import Bot, HeuristicBot, dump_bot, load_bot
from monopol_rules.core.chance import derive_seed
from monopol_rules.core.common import Counter, Offer, RejectTrade, WithdrawTrade
from monopol_rules.core.engine import A, E, R, S, V
from monopol_rules.core.errors import IllegalAction, InvalidArgument
from monopol_rules.core.refusals import Refusal
from monopol_rules.core.seats import TABLE
from monopol_rules.core.values import brief, read_player, read_seat, whole
from monopol_rules.hosting import snapshots
from monopol_rules.hosting.automatic import automatic_answer
from monopol_rules.hosting.clock import Clock, Timers, read_seconds
from monopol_rules.hosting.seated import BotTurn, Decision, Seated
from monopol_rules.hosting.snapshots import Kinds, Seating, Thinking
from monopol_rules.records.converters import Seat
from monopol_rules.records.match import Match, first_seat, is_repeat, record_of
from monopol_rules.records.record import Undo

NO_TIME_TO_TRADE: Final = Refusal(
    "no_time_to_trade", "the time for this question is up, so no more offers can be made"
)


class Cause(Enum):
    """Why a room made a move by itself."""

    BOT = "bot"
    FORCED = "forced"
    TIMEOUT = "timeout"

    def __repr__(self) -> str:
        return f"Cause.{self.name}"


@attrs.frozen
class AutoMove:
    """A move that a room made for `seat`. Its events begin at `cursor` in the match's feed.

    `action` may be a sealed bid, so it is for the server only. With an `error`, a bot failed and
    the action is the default one. `went_away` is true if this timeout was the seat's last strike.
    """

    seat: int
    action: Any = attrs.field(repr=False)
    cause: Cause
    cursor: int
    error: BotError | None = None
    went_away: bool = False


class _Due(NamedTuple):
    at: float
    seat: int
    cause: Cause
    action: Any = None
    """`None` if a bot has yet to think of it."""
    error: BotError | None = None


class Room(Generic[S, V, R, A, E]):
    """A `Match` with bots and a clock. Safe from threads.

    It does no I/O, starts no thread and reads no clock: pass `now` in seconds, as `time.time()`
    gives it. `bots` maps a seat to its bot. A bot waits `pause` seconds before each move, so that
    people can follow. With `play_forced`, so does a person's forced answer, unless its timing
    could tell a secret: that one waits for the person or the deadline, like any other.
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
            bots={seat: Seated(bot) for seat, bot in seated.items()},
            new_bots={seat: dump_bot(bot) for seat, bot in seated.items()},
        )
        with match.lock:
            self._look(now)

    def __class_getitem__(cls, types: Any) -> GenericAlias:
        return GenericAlias(cls, types)

    @property
    def match(self) -> Match[S, V, R, A, E]:
        """The match. If you change it directly, as with `undo`, the next call renews all clocks.

        Undoing a timeout takes back its strike, and the seat too if that strike lost it.
        """
        return self._match

    @property
    def clock(self) -> Clock | None:
        return self._seating.timers.clock

    @property
    def bots(self) -> Mapping[int, Bot]:
        """The bots that have seats of their own, and so not the stand-ins."""
        with self._match.lock:
            seats = self._seating.new_bots
            return MappingProxyType({seat: self._seating.bots[seat].bot for seat in seats})

    @property
    def away(self) -> frozenset[int]:
        """The seats that a bot stands in for. A stand-in makes no offer, and rejects every one."""
        with self._match.lock:
            self._take_back_undone_strikes()
            return frozenset(filter(self._is_away, self._seating.bots))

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
        """As `Match.submit`. An accepted move clears the seat's strikes, and brings it back.

        An answer counts until `tick` has played its timeout, but an offer is refused once a
        question's time is up (`no_time_to_trade`).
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
            self._welcome(seat)
            return events

    def tick(self, now: float, *, limit: int = 10_000, bots: bool = True) -> tuple[AutoMove, ...]:
        """Play what is due, `limit` moves at most: bots' moves, forced answers and timeouts.

        With `bots=False` it stops where a bot has to think, for `start_turn` to take over.
        """
        if (most := whole(limit)) is None or most < 1:
            raise InvalidArgument(f"limit must be a whole number above 0, not {brief(limit)}")
        moves: list[AutoMove] = []
        with self._match.lock:
            now = self._look(now)
            while len(moves) < most and (due := self._first_due()) and due.at <= now:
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
            due = self._first_due()
            return None if due is None else due.at

    def deadline(self, seat: int) -> float | None:
        """When `seat`'s time runs out. `None` with no clock, no question, a bot or a `hold`."""
        seating, match = self._seating, self._match
        seat = read_seat(match.players, seat)
        with match.lock:
            if self.clock is None or seat in seating.bots or seating.revision != match.revision:
                return None
            timer = seating.timers.of(match.state, seat)
            return None if timer is None or seat in seating.timers.held else timer.deadline

    def hold(self, seat: int, *, now: float) -> None:
        """Stop `seat`'s clock until `release`, as while its question has not been delivered.

        That goes for its later questions too. It can still move, and other seats' clocks run on.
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
            self._seating.strikes.pop(seat, None)  # So that no undo brings the seat back.
            self._send_away(seat)

    def come_back(self, seat: int, *, now: float) -> None:
        """Give `seat` back to its person. An open question keeps its deadline."""
        with self._match.lock:
            seat = self._read_person(seat)
            self._look(now)
            if seat in self.away:
                self._welcome(seat)

    def start_turn(self, now: float) -> BotTurn | None:
        """The bot's move that is due next, if any, to `think` of elsewhere and then `finish_turn`.

        One is out at a time. If it is not back in the time for a question (two minutes with no
        clock), `tick` plays the default action.
        """
        with self._match.lock:
            now = self._look(now)
            due = self._first_due()
            if due is None or due.at > now or due.action is not None:
                return None
            until = now + self._seating.timers.seconds
            self._seating.thinking = Thinking(due.seat, self._match.revision, until)
            return self._turn(due.seat, now)

    def finish_turn(self, decision: Decision, *, now: float) -> AutoMove | None:
        """Play what `BotTurn.think` gave. `None` if it no longer fits: the bot is asked anew."""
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
        """All but the match, ready for JSON: settings, clocks, who is away and the bots' memory."""
        with self._match.lock:
            return snapshots.write(self._seating)

    @classmethod
    def restore(
        cls,
        match: Match[S, V, R, A, E],
        snapshot: Mapping[str, Any],
        *,
        kinds: Mapping[str, Callable[[], Bot]] | None = None,
    ) -> Self:
        """The room that gave `snapshot`. `kinds` is as in `load_bot`. Raises `FormatError`."""
        room = cls.__new__(cls)
        room._match, room._kinds = _read_match(match), kinds or {}
        with match.lock:
            room._seating = snapshots.read(snapshot, match, room._kinds)
        return room

    def resume(self, now: float) -> None:
        """After a restart: charge nobody for the time since the room was last given a `now`."""
        with self._match.lock:
            self._seating.postpone(max(0, read_seconds("now", now) - self._seating.seen_at))

    def __repr__(self) -> str:
        return f"<Room of {self._match!r}, bots in {sorted(self.bots)}, away {sorted(self.away)}>"

    def _look(self, now: float) -> float:
        """Note the time, and follow any change that was made to the match directly."""
        seating = self._seating
        now = read_seconds("now", now)
        seating.timers.stand_still(self._match.state, now - seating.seen_at)
        seating.seen_at = now
        if seating.revision != self._match.revision:
            self._take_back_undone_strikes()
            seating.timers.renew(self._match.state, now)
            seating.revision, seating.thinking = self._match.revision, None
        return now

    def _first_due(self) -> _Due | None:
        return min(self._all_due(), key=lambda due: due.at, default=None)

    def _all_due(self) -> Iterator[_Due]:
        """In an order that favors no seat, for those that are due at once."""
        match, seating = self._match, self._seating
        state: Any = match.state
        timers, out = seating.timers, seating.thinking
        for seat in answer_order(state):
            timer = timers.offer or timers.questions[Seat(seat)]
            if timers.offer and self._is_away(seat):
                yield _Due(timer.ready_at, seat, Cause.BOT, RejectTrade(seat))
            elif out is not None and out.seat == seat:
                late = BotError(f"the bot in seat {seat} did not finish its turn in time", seat)
                default = match.engine.default_action(state, seat)
                yield _Due(out.until, seat, Cause.BOT, default, late)
            elif seat in seating.bots:
                yield _Due(
                    max(timer.ready_at, out.until) if out else timer.ready_at, seat, Cause.BOT
                )
            elif seating.play_forced and (forced := automatic_answer(match.view(seat))):
                yield _Due(timer.ready_at, seat, Cause.FORCED, forced)
            elif timers.clock is not None and seat not in timers.held:
                default = match.engine.default_action(state, seat)
                yield _Due(timer.deadline, seat, Cause.TIMEOUT, default)
        if state.offer is not None and timers.clock is not None:
            seat = state.offer.player
            if (own := timers.questions.get(seat)) and own.is_stalling and seat not in timers.held:
                yield _Due(own.deadline, seat, Cause.TIMEOUT, WithdrawTrade(seat))

    def _is_late_offer(self, action: object, now: float) -> bool:
        return isinstance(action, Offer | Counter) and not self._seating.timers.allow_offers(now)

    def _play(
        self, seat: int, action: A, now: float, prompt: str | None = None, key: Any = None
    ) -> tuple[E, ...]:
        match, seating, before = self._match, self._seating, self._match.state
        events = match.submit(seat, action, prompt=prompt, key=key)
        seating.timers.follow(before, action, match.state, now)
        seating.revision = match.revision
        out = seating.thinking
        if out and (out.seat == seat or out.seat not in match.engine.to_act(match.state)):
            seating.thinking = None
        return events

    def _play_due(self, due: _Due, now: float) -> AutoMove:
        seat, cursor = due.seat, self._match.cursor
        timer = self._seating.timers.of(self._match.state, seat)
        self._play(seat, due.action, now)
        went_away = False
        if due.cause is Cause.TIMEOUT and timer and timer.strikes and seat is not TABLE:
            timer.strikes = False
            # A seat whose offer is cut short was waiting for an answer, and is not absent.
            went_away = not isinstance(due.action, WithdrawTrade) and self._strike(seat)
        return AutoMove(seat, due.action, due.cause, cursor, due.error, went_away)

    def _strike(self, seat: int) -> bool:
        if self.clock is None or self.clock.strikes is None:
            return False
        strikes = self._seating.strikes
        strikes[seat] = (*strikes.get(seat, ()), self._match.revision)
        return len(strikes[seat]) >= self.clock.strikes and self._send_away(seat)

    def _take_back_undone_strikes(self) -> None:
        seating = self._seating
        if not seating.strikes or seating.revision == self._match.revision:
            return
        undone = _undone_revisions(self._match)
        for seat, strikes in list(seating.strikes.items()):
            if undone.intersection(strikes):
                self._welcome(seat)
                if standing := tuple(strike for strike in strikes if strike not in undone):
                    seating.strikes[seat] = standing

    def _is_away(self, seat: int) -> bool:
        return seat in self._seating.bots and seat not in self._seating.new_bots

    def _send_away(self, seat: int) -> bool:
        if seat in self._seating.bots:
            return False
        state: Any = self._match.state
        seed = derive_seed(state.seed, f"stand-in {seat} {self._match.revision}")
        self._seating.bots[seat] = Seated(HeuristicBot(seed=seed))
        return True

    def _welcome(self, seat: int) -> None:
        seating = self._seating
        seating.strikes.pop(seat, None)
        if self._is_away(seat):
            del seating.bots[seat]
            if seating.thinking and seating.thinking.seat == seat:
                seating.thinking = None

    def _read_person(self, seat: int) -> int:
        seat = read_player(self._match.players, seat)
        if seat in self._seating.new_bots:
            raise InvalidArgument(f"seat {seat} is a bot's, and only a person can leave or return")
        return seat

    def _turn(self, seat: int, now: float) -> BotTurn:
        match, seated = self._match, self._seating.bots[seat]
        news, may_offer = match.events(seat, seated.heard), self._seating.timers.allow_offers(now)
        prompt, stands_in = match.prompt(seat), self._is_away(seat)
        return BotTurn(
            seat, seated, match.state, news, may_offer, prompt, match.revision, stands_in
        )

    def _adopt(self, decision: Decision, now: float) -> AutoMove:
        seat, cursor = decision._turn.seat, self._match.cursor
        self._seating.bots[seat] = decision._turn._seated
        self._play(seat, decision._action, now)
        return AutoMove(seat, decision._action, Cause.BOT, cursor, decision._error)

    def _remake(self, seat: int) -> Bot:
        """The bot as it sat down, but with another seed, or it would play as it did last time."""
        saved = self._seating.new_bots[seat]
        try:
            bot = load_bot(saved, {saved["kind"]: type(self.bots[seat]), **self._kinds})
        except TypeError as error:
            raise InvalidArgument(
                f"pass bots, as seat {seat}'s cannot be remade: {error}"
            ) from None
        Bot.__init__(bot)
        return bot


def _undone_revisions(match: Match) -> set[int]:
    standing: list[int] = []
    undone = set()
    for revision, entry in enumerate(record_of(match).journal, 1):
        if isinstance(entry, Undo):
            undone.add(standing.pop())
        else:
            standing.append(revision)
    return undone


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
