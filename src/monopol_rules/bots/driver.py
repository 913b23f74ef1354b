"""Driving a bot: telling it events, asking it for moves, and checking what it answers.

The arena, `BotSeat`, `Room` and the Gymnasium adapter all call bots through a `Driver`.
"""

import reprlib
from collections.abc import Iterable
from functools import cached_property
from typing import Any, Final, Self

import attrs

from monopol_rules.bots.base import Bot
from monopol_rules.bots.heuristic import HeuristicBot
from monopol_rules.core.common import Counter, Offer, RejectTrade, Resign
from monopol_rules.core.engine import AnyEngine
from monopol_rules.core.errors import MonopolError, Violation
from monopol_rules.records.match import Match
from monopol_rules.records.old_pickles import upgradable

# A bot that calls `sys.exit()` must not end the program. Ctrl-C is not the bot's fault.
BOT_FAULTS: Final = (Exception, SystemExit)
# More than the 77 sales that it takes to sell everything in deck-board.
MAX_PROPOSALS: Final = 100

_SHORT: Final = reprlib.Repr()
_SHORT.maxother = 160


class BotError(MonopolError):
    """The bot in `seat` raised an exception, exited, took too long or played an illegal move.

    If the rules refused its move, `violation` says why.

    The other attributes let you repeat the game, and are `None` at a live table. `seed` is the
    game's own seed, for `play_game`. After `simulate`, pass `run_seed` and `index` to
    `replay_game`. For a tournament's game, `labels` names the bots at the table, in seat order.
    """

    labels: tuple[str, ...] | None = None

    def __init__(
        self,
        problem: str,
        seat: int,
        violation: Violation | None = None,
        seed: int | None = None,
        run_seed: int | None = None,
        index: int | None = None,
    ) -> None:
        super().__init__(problem)
        self.seat = seat
        self.violation = violation
        self.seed = seed
        self.run_seed = run_seed
        self.index = index

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (*self.args, self.seat), vars(self)

    def __str__(self) -> str:
        problem = super().__str__()
        if self.index is not None:
            return (
                f"{problem}\nThe game's own seed is {self.seed}. To repeat it, call replay_game "
                f"with the same engine, bots and rules, and seed={self.run_seed}, "
                f"index={self.index}"
            )
        if self.seed is not None:
            bots = f", and these bots: {list(self.labels)}" if self.labels else ""
            return f"{problem}\nTo repeat the game, call play_game with seed={self.seed}{bots}"
        return problem


def raised(who: str, seat: int, doing: str, error: BaseException) -> BotError:
    """The error to report when a bot's own code has raised `error`."""
    problem = f"{who} in seat {seat} raised {type(error).__name__} {doing}: {error}"
    return BotError(problem.removesuffix(": "), seat)


@upgradable
@attrs.define(slots=False, eq=False)
class Driver:
    """Calls one bot during one game. Anything that the bot does wrong becomes a `BotError`.

    A room's snapshot stores these three fields.
    """

    bot: Bot
    heard: int = 0
    """How many events the bot has been told."""
    proposals: int = 0
    """Its sales, offers and counter-offers since it last answered the game's own question."""

    @cached_property
    def listens(self) -> bool:
        """Whether the bot has any use for events."""
        return not _is_method(self.bot.observe, Bot.observe)

    @cached_property
    def listens_only_to_trades(self) -> bool:
        return _is_method(self.bot.observe, HeuristicBot.observe)

    @cached_property
    def _proposes(self) -> bool:
        return not _is_method(self.bot.propose, Bot.propose)

    def news(self, match: Match, seat: int) -> tuple[Any, ...]:
        """The events in `match` that the bot has yet to be told."""
        return match.events(seat, self.heard) if self.listens else ()

    def tell(self, events: Iterable[Any], seat: int) -> None:
        """Pass on events that are already redacted for `seat`."""
        for event in events:
            self.heard += 1
            try:
                self.bot.observe(event)
            except BOT_FAULTS as error:
                raise self._raised(seat, "in observe", error) from error

    def decide(self, engine: AnyEngine, state: Any, seat: int) -> Any:
        """The bot's next action, checked to be legal. `seat` must be one that is to act."""
        view = engine.view(state, seat)
        # Answering an offer does not advance the game, so it does not reset the count.
        if state.offer is None:
            if self._proposes and (proposal := self._propose(engine, state, view)) is not None:
                self.proposals += 1
                return proposal
            self.proposals = 0
        return self._choose(engine, state, view)

    def stop_proposing(self) -> None:
        """Allow no more sales or offers until the bot has answered the game's question."""
        self.proposals = MAX_PROPOSALS

    def for_a_turn(self) -> Self:
        """A driver with its own copy of the bot, or this one if the bot cannot be copied."""
        try:
            return attrs.evolve(self, bot=self.bot._copy_for_a_turn())
        except BOT_FAULTS:
            return self

    def close(self, seat: int, last_news: Iterable[Any] = ()) -> None:
        """Tell the bot how the game ended, and close it."""
        try:
            self.tell(last_news, seat)
        finally:
            try:
                self.bot.close()
            except BOT_FAULTS as error:
                raise self._raised(seat, "in close", error) from error

    def _propose(self, engine: AnyEngine, state: Any, view: Any) -> Any | None:
        seat = view.viewer
        try:
            proposal = self.bot.propose(view) if self.proposals < MAX_PROPOSALS else None
        except BOT_FAULTS as error:
            raise self._raised(seat, "in propose", error) from error
        if proposal is None:
            return None
        violation = _violation(engine, state, seat, proposal)
        own = violation is None and proposal.player == seat
        if own and (isinstance(proposal, Offer) or proposal in engine.anytime_actions(state, seat)):
            return proposal
        why = "a proposal is a sale or an offer of the bot's own, or None"
        raise self._refused(seat, f"proposed {_SHORT.repr(proposal)}", violation, why)

    def _choose(self, engine: AnyEngine, state: Any, view: Any) -> Any:
        seat = view.viewer
        actions = engine.legal_actions(state, seat)
        try:
            choice = self.bot.choose(view, actions)
        except BOT_FAULTS as error:
            raise self._raised(seat, "in choose", error) from error
        if getattr(choice, "player", None) == seat and choice in actions:
            return choice
        violation = _violation(engine, state, seat, choice)
        if violation or not isinstance(choice, Counter | Resign) or choice.player != seat:
            why = "it is not one of the actions that it was given"
            raise self._refused(seat, f"chose {_SHORT.repr(choice)}", violation, why)
        if isinstance(choice, Counter):
            if self.proposals >= MAX_PROPOSALS:  # Otherwise two bots could haggle for ever.
                return RejectTrade(seat)
            self.proposals += 1
        return choice

    def _raised(self, seat: int, doing: str, error: BaseException) -> BotError:
        return raised(type(self.bot).__name__, seat, doing, error)

    def _refused(self, seat: int, did: str, violation: Violation | None, why: str) -> BotError:
        problem = f"{type(self.bot).__name__} in seat {seat} {did}, but {violation or why}"
        return BotError(problem, seat, violation)


def _is_method(method: object, function: object) -> bool:
    return getattr(method, "__func__", None) is function


def _violation(engine: AnyEngine, state: Any, seat: int, action: Any) -> Violation | None:
    # The reason for refusing another seat's action could reveal that seat's hand.
    if getattr(action, "player", seat) != seat:
        return None
    return engine.check(state, action)
