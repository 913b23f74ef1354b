"""Time limits: the `Clock` that users set, and the timers that run in a room."""

import math
from collections.abc import Hashable
from numbers import Real
from typing import Any, Final

import attrs

from monopol_rules.core.common import WithdrawTrade
from monopol_rules.core.errors import InvalidArgument
from monopol_rules.core.seats import TABLE
from monopol_rules.core.values import brief, whole
from monopol_rules.hosting.games import is_nope_window
from monopol_rules.records.converters import Seat
from monopol_rules.records.old_pickles import upgradable
from monopol_rules.registry import engine_for

MOST_STRIKES: Final = 1_000_000
_MOST_SECONDS: Final = 10**15
_WITHOUT_A_CLOCK: Final = 120.0
_GRACE: Final = 1 / 4
"""The fraction of a question's time that a seat can get back after an offer has paused it."""
_FREE_WITHDRAWALS: Final = 1
"""One offer may be a mistake. A seat that withdraws more during one question is stalling."""


def read_seconds(name: str, value: object, least: float = -math.inf) -> float:
    if isinstance(value, Real) and not isinstance(value, bool):
        number: Any = value
        if least <= number and abs(number) < _MOST_SECONDS:
            return float(number)
    bound = "" if least == -math.inf else f", {least:g} or more"
    raise InvalidArgument(f"{name} must be a number of seconds{bound}, not {brief(value)}")


def _seconds(value: float) -> float:
    return read_seconds("the time for a question", value, 0.001)


def _strikes(value: int | None) -> int | None:
    number = whole(value)
    if value is not None and (number is None or not 0 < number <= MOST_STRIKES):
        raise InvalidArgument(
            f"strikes must be None or a whole number from 1 to 1,000,000, not {brief(value)}"
        )
    return number


@attrs.frozen
class Clock:
    """Time limits for the people in a room. A person has `seconds` to answer each question.

    A timeout plays the default action and counts as a strike. After `strikes` strikes in a row, a
    bot takes over the seat until the person returns. With `strikes=None` that never happens.

    An offer that is not answered in time is rejected, and does not count as a strike.

    `nope_seconds` sets a separate limit for Nope windows in Bid. If it is set, letting a window run
    out allows the card, and does not count as a strike either.
    """

    seconds: float = attrs.field(converter=_seconds)
    strikes: int | None = attrs.field(default=2, converter=_strikes, kw_only=True)
    nope_seconds: float | None = attrs.field(
        default=None, converter=attrs.converters.optional(_seconds), kw_only=True
    )


@upgradable
@attrs.define(slots=False)
class Timer:
    """The timer of one question to one seat."""

    ready_at: float
    """When a bot answers, or a forced answer is played."""
    deadline: float
    offers_until: float
    """The original deadline. No offers can be made after it."""
    strikes: bool = True
    """Whether a timeout is a strike. Only the first is, as one debt can time out many times."""
    traded: bool = False
    """Somebody has made an offer during this question."""
    withdrawals: int = 0

    @property
    def is_stalling(self) -> bool:
        """A stalling seat's open offer is withdrawn when its own time runs out."""
        return self.withdrawals > _FREE_WITHDRAWALS


@upgradable
@attrs.define(slots=False)
class Timers:
    """A timer for each seat that is asked, and one for an open offer."""

    clock: Clock | None
    pause: float
    questions: dict[Seat, Timer] = attrs.Factory(dict)
    offer: Timer | None = None
    offered_at: float = 0.0
    held: tuple[Seat, ...] = ()
    """The seats whose clocks are stopped."""

    @property
    def seconds(self) -> float:
        """The time for a question. Without a clock, it limits only a bot's thinking."""
        return _WITHOUT_A_CLOCK if self.clock is None else self.clock.seconds

    def renew(self, state: Any, now: float) -> None:
        self.questions = {seat: self._start(state, now) for seat in _questions(state)}
        self._open_offer(state, now)

    def follow(self, before: Any, action: Any, after: Any, now: float) -> None:
        """Update the timers after `action`. A sale or an offer does not restart a timer."""
        was = _questions(before)
        self.questions = {
            seat: self.questions[seat] if was.get(seat) == question else self._start(after, now)
            for seat, question in _questions(after).items()
        }
        for seat, timer in self.questions.items():
            if seat == action.player or before.offer is not None:
                timer.ready_at = now + self.pause
            if seat == action.player and isinstance(action, WithdrawTrade):
                timer.withdrawals += 1
            if before.offer is not None:
                grace = self._grace(seat, timer, before.offer, action)
                timer.deadline = max(timer.deadline, now + grace)
            timer.traded |= after.offer is not None
        self._open_offer(after, now)

    def _grace(self, seat: int, timer: Timer, offer: Any, action: Any) -> float:
        """The least time that `seat` gets to answer, now that `action` has closed an offer.

        No offers are made after `offers_until`, so this cannot extend a deadline for ever.
        """
        most = self.seconds * _GRACE
        if offer.player == seat and action.player != seat:
            return most  # It could not know when the answer would come.
        if offer.player == seat and timer.is_stalling:
            return 0
        return min(timer.deadline - self.offered_at, most)

    def _start(self, state: Any, now: float) -> Timer:
        short = self.clock and is_nope_window(state) and self.clock.nope_seconds
        deadline = now + (short or self.seconds)
        return Timer(now + self.pause, deadline, deadline, strikes=not short)

    def _open_offer(self, state: Any, now: float) -> None:
        self.offer = state.offer and attrs.evolve(self._start(state, now), strikes=False)
        self.offered_at = now

    def of(self, state: Any, seat: int) -> Timer | None:
        offered = state.offer is not None and state.offer.to == seat
        return self.offer if offered else self.questions.get(Seat(seat))

    def allow_offers(self, now: float) -> bool:
        return self.clock is None or all(now < one.offers_until for one in self.questions.values())

    def fit(self, state: Any) -> bool:
        offered = state.offer is not None
        return self.questions.keys() == _questions(state).keys() and offered == bool(self.offer)

    def postpone(self, seconds: float) -> None:
        self.offered_at += seconds
        for timer in filter(None, (*self.questions.values(), self.offer)):
            timer.ready_at += seconds
            timer.deadline += seconds
            timer.offers_until += seconds

    def stand_still(self, state: Any, seconds: float) -> None:
        """Give the held seats back the `seconds` that have just gone by."""
        if self.offer and state.offer and state.offer.to in self.held:
            self.offer.deadline += seconds
        for timer in filter(None, map(self.questions.get, self.held)):
            timer.deadline += seconds
            # Each offer may cause a new hold, so extending after one would allow endless offers.
            if not timer.traded:
                timer.offers_until += seconds


def _questions(state: Any) -> dict[Seat, Hashable]:
    question = engine_for(state).question
    tokens = {seat: question(state, seat) for seat in (*range(state.players), TABLE)}
    return {Seat(seat): token for seat, token in tokens.items() if token is not None}
