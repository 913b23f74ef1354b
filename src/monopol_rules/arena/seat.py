"""A bot in one seat of a match."""

import reprlib
from collections.abc import Callable
from typing import Any, Final

from monopol_rules.arena.errors import BotError, raised
from monopol_rules.bots import Bot
from monopol_rules.core.common import Offer
from monopol_rules.core.errors import IllegalAction, InvalidArgument, Violation
from monopol_rules.core.values import brief
from monopol_rules.records.match import Match

# More than the 77 sales that it takes to sell everything in deck-board.
MAX_PROPOSALS: Final = 100

_SHORT: Final = reprlib.Repr()
_SHORT.maxother = 160


class BotSeat:
    """Lets `bot` play `seat` in `match`, one action at a time. For hosts that mix people and bots.

    It may join at any point: the bot first hears all that the seat has seen, from the deal on.
    After an `undo` it hears an `Undone`, like everyone else.
    """

    def __init__(self, match: Match, seat: int, bot: Bot) -> None:
        if not isinstance(match, Match):
            raise InvalidArgument(f"match must be a Match, not {brief(match)}")
        if not isinstance(bot, Bot):
            raise InvalidArgument(f"bot must be an instance of Bot, not {brief(bot)}")
        viewer = match.view(seat).viewer
        if viewer is None:
            raise InvalidArgument(f"a bot needs a player's seat, not {brief(seat)}")
        self._match = match
        self._seat: int = viewer
        self._bot = bot
        self._listens = getattr(bot.observe, "__func__", None) is not Bot.observe
        self._heard = 0
        self._proposals = 0

    @property
    def seat(self) -> int:
        return self._seat

    @property
    def bot(self) -> Bot:
        return self._bot

    def act(self) -> Any | None:
        """Tell the bot what is new and, if the match waits for it, submit and return one action.

        `None` if the seat is not asked, or if another thread moved the match on while the bot
        thought, so that its action no longer fits. Raises `BotError`, and then nothing is played.
        """
        match, seat = self._match, self._seat
        with match.lock:
            prompt, state = match.prompt(seat), match.state
            news = match.events(seat, self._heard) if self._listens else ()
        for event in news:
            self._heard += 1
            self._ask("observe", self._bot.observe, event)
        if seat not in match.engine.to_act(state):
            return None
        action = self._decide(state)
        try:
            match.submit(seat, action, prompt=prompt)
        except IllegalAction:
            return None  # It was legal in `state`, so the match has moved on.
        return action

    def _decide(self, state: Any) -> Any:
        engine, seat = self._match.engine, self._seat
        view = engine.view(state, seat)
        if view.offer is None and self._proposals < MAX_PROPOSALS:
            proposal = self._ask("propose", self._bot.propose, view)
            if proposal is not None:
                self._check_proposal(state, proposal)
                self._proposals += 1
                return proposal
        if view.offer is None:
            # Answering an offer does not move the game on, so it earns no new proposals.
            self._proposals = 0
        actions = engine.legal_actions(state, seat)
        choice = self._ask("choose", self._bot.choose, view, actions)
        if getattr(choice, "player", None) != seat or choice not in actions:
            why = "it is not one of the actions that it was given"
            raise self._refused("chose", choice, self._violation(state, choice), why)
        return choice

    def _check_proposal(self, state: Any, proposal: Any) -> None:
        violation = self._violation(state, proposal)
        own = violation is None and proposal.player == self._seat
        if not own or not (
            isinstance(proposal, Offer)
            or proposal in self._match.engine.anytime_actions(state, self._seat)
        ):
            why = "a proposal is a sale or an offer of the bot's own, or None"
            raise self._refused("proposed", proposal, violation, why)

    def _violation(self, state: Any, action: Any) -> Violation | None:
        # Why another seat's action is refused could tell of that seat's hand.
        if getattr(action, "player", self._seat) != self._seat:
            return None
        return self._match.engine.check(state, action)

    def _ask(self, name: str, method: Callable[..., Any], *arguments: Any) -> Any:
        try:
            return method(*arguments)
        except Exception as error:
            raise raised(type(self._bot).__name__, self._seat, f"in {name}", error) from error

    def _refused(self, verb: str, action: Any, violation: Violation | None, why: str) -> BotError:
        who = f"{type(self._bot).__name__} in seat {self._seat}"
        problem = f"{who} {verb} {_SHORT.repr(action)}, but {violation or why}"
        return BotError(problem, self._seat, violation)
