"""The moves that a room makes by itself, and when: bots' moves, forced answers and timeouts."""

from collections.abc import Iterator
from enum import Enum
from typing import Any, NamedTuple

import attrs

from monopol_rules.arena import answer_order
from monopol_rules.bots.driver import BotError
from monopol_rules.core.common import RejectTrade, WithdrawTrade
from monopol_rules.hosting.games import has_hidden_hand
from monopol_rules.hosting.seating import Seating
from monopol_rules.records.converters import Seat
from monopol_rules.records.match import Match
from monopol_rules.registry import engine_for


def automatic_answer(view: Any, *, routine: bool = False, watched: bool = True) -> Any | None:
    """The answer to play for the viewer without asking, or `None` if the person must be asked.

    It is the menu's `forced` answer, or with `routine=True` its `routine` one.

    In Bid, an instant answer shows the others that the seat holds no Nope, or no money. So a seat
    with a hidden hand is always asked, unless you pass `watched=False` because no other person
    can see how long it takes.
    """
    menu = engine_for(view).menu(view)
    if watched and has_hidden_hand(view):
        return None
    return menu.routine if routine else menu.forced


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

    `action` may be a sealed bid, so do not show it to players. If `error` is set, a bot failed and
    the default action was played for it. `went_away` is true if this was the timeout that made a
    bot take over the seat.
    """

    seat: int
    action: Any = attrs.field(repr=False)
    cause: Cause
    cursor: int
    error: BotError | None = None
    went_away: bool = False


class Due(NamedTuple):
    """A move that the room will make at the time `at`, unless something happens first."""

    at: float
    seat: int
    cause: Cause
    action: Any = None
    """`None` if a bot must decide it."""
    error: BotError | None = None


def first_due(match: Match, seating: Seating) -> Due | None:
    """The move that is due first. `answer_order` breaks ties."""
    return min(_all_due(match, seating), key=lambda due: due.at, default=None)


def _all_due(match: Match, seating: Seating) -> Iterator[Due]:
    state: Any = match.state
    timers, thinking = seating.timers, seating.thinking
    for seat in answer_order(state):
        timer = timers.offer or timers.questions[Seat(seat)]
        if timers.offer and seating.is_away(seat):
            yield Due(timer.ready_at, seat, Cause.BOT, RejectTrade(seat))
        elif thinking and thinking.seat == seat:
            late = BotError(f"the bot in seat {seat} did not finish its turn in time", seat)
            default = match.engine.default_action(state, seat)
            yield Due(thinking.until, seat, Cause.BOT, default, late)
        elif seat in seating.bots:
            at = max(timer.ready_at, thinking.until) if thinking else timer.ready_at
            yield Due(at, seat, Cause.BOT)
        elif seating.play_forced and (forced := automatic_answer(match.view(seat))):
            yield Due(timer.ready_at, seat, Cause.FORCED, forced)
        elif timers.clock is not None and seat not in timers.held:
            default = match.engine.default_action(state, seat)
            yield Due(timer.deadline, seat, Cause.TIMEOUT, default)
    if state.offer is not None and timers.clock is not None:
        seat = state.offer.player
        if (own := timers.questions.get(seat)) and own.is_stalling and seat not in timers.held:
            yield Due(own.deadline, seat, Cause.TIMEOUT, WithdrawTrade(seat))
