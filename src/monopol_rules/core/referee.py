"""Judging an action and carrying it out: the one path that every action takes."""

from functools import partial
from typing import Any

from monopol_rules.core import offers, refusals
from monopol_rules.core.common import AcceptTrade, Offer, RejectTrade, WithdrawTrade
from monopol_rules.core.definition import Definition
from monopol_rules.core.drafts import copier
from monopol_rules.core.errors import IllegalAction, Violation
from monopol_rules.core.moves import Move, Timing
from monopol_rules.core.seats import ONLY_TABLE, TABLE
from monopol_rules.core.shapes import GameDraft, GameState
from monopol_rules.core.values import brief


class Referee:
    """Checks what all games check alike, and leaves the rest to the action's `Move`."""

    def __init__(self, game: Definition[Any, Any, Any, Any, Any]) -> None:
        self._game = game
        self._state_type = game.state_type
        self._chances, self._settle = game.chances, game.settle
        self._asked = {phase: question.asked for phase, question in game.questions.items()}
        self.thaw = copier(game.draft_type)
        self._moves = {move.action: move for move in (*game.moves, *self._trade_moves())}

    def _trade_moves(self) -> tuple[Move, ...]:
        trading = self._game.trading
        clause = trading.clause
        check_response = partial(offers.check_response, clause=clause)
        return (
            Move(trading.offer_type, clause, self._offer, self.check_offer, timing=Timing.UNASKED),
            Move(AcceptTrade, clause, self._accept, check_response, timing=Timing.ON_OFFER),
            Move(RejectTrade, clause, offers.reject, check_response, timing=Timing.ON_OFFER),
            Move(WithdrawTrade, clause, offers.withdraw, check_response, timing=Timing.ON_OFFER),
        )

    def check_offer(self, state: GameState, offer: Offer) -> Violation | None:
        trading = self._game.trading
        return offers.check_parties(state, offer, trading.clause) or trading.check_terms(
            state, offer
        )

    def _offer(self, draft: GameDraft, offer: Offer) -> None:
        offers.open_offer(draft, offer)
        draft.tell(self._game.trading.offered_event, offer)

    def _accept(self, draft: GameDraft, action: AcceptTrade) -> None:
        offer = draft.offer
        offers.accept(draft, action)
        self._game.trading.exchange(draft, offer)

    def to_act(self, state: Any) -> tuple[int, ...]:
        """The seats that a state or a draft waits for."""
        if state.offer is not None:
            return (state.offer.to,)
        asked = self._asked.get(type(state.phase))
        if asked is not None:
            return asked(state)
        return ONLY_TABLE if state.outcome is None else ()

    def check(self, state: Any, action: Any) -> Violation | None:
        move = self._moves.get(type(action))
        if move is None:
            return refusals.NOT_AN_ACTION(got=brief(action), game=self._game.name)
        return self._check_timing(state, action, move) or (move.check and move.check(state, action))

    def _check_timing(self, state: GameState, action: Any, move: Move) -> Violation | None:
        """Why this seat cannot make this kind of action now, if it cannot."""
        timing, phase = move.timing, type(state.phase)
        if timing not in (Timing.CHANCE, Timing.CLOCK) and not 0 <= action.player < state.players:
            return refusals.NO_SUCH_SEAT(seat=action.player, players=state.players)
        if state.outcome is not None:
            return refusals.GAME_OVER()
        if timing is Timing.CHANCE and not state.rules.manual_chance:
            return refusals.AUTOMATIC_CHANCE()
        if state.offer is not None and timing not in (Timing.ON_OFFER, Timing.CLOCK):
            return refusals.PAUSED_BY_OFFER(self._game.trading.pause_clause, seat=state.offer.to)
        if phase in move.phases:
            asked = action.player in self.to_act(state)
            return None if asked else refusals.NOT_YOUR_TURN(move.clause, seat=action.player)
        if move.phases:
            return refusals.WRONG_PHASE(
                move.clause, action=type(action).__name__, phase=phase.__name__
            )
        if timing is Timing.UNASKED and phase in self._chances:
            return refusals.WAITING_FOR_TABLE(self._game.trading.pause_clause)
        return None

    def play(self, state: Any, action: Any, tell: Any) -> Any:
        """The state after `action` and all that follows from it, until the game has to ask."""
        try:
            move = self._moves[type(action)]
            is_an_answer = action.player in state._to_act and type(state.phase) in move.phases
        except (KeyError, AttributeError):  # Not an action, or a state that `freeze` did not make.
            is_an_answer = False
        # The timing of an answer to the open question is right, and needs no closer look.
        check = move.check if is_an_answer and state.offer is None else self.check
        if check is not None and (violation := check(state, action)):
            raise IllegalAction(violation)

        thaw, settle = self.thaw, self._settle
        draft = thaw(state, tell)
        if action.player is TABLE and move.timing is Timing.CHANCE:
            draft.draws += 1
        effect = move.effect
        effect(draft, action)
        if settle is not None:
            settle(draft, state)
        if type(draft.phase) in self._chances:
            self.let_table_act(draft, state)
        return self.freeze(draft)

    def let_table_act(self, draft: GameDraft, before: Any) -> None:
        """Roll and deal from the draft's own generator, unless chance is manual."""
        if draft.rules.manual_chance:
            return
        while (chance := self._chances.get(type(draft.phase))) is not None:
            if chance.draw_all is not None:
                chance.draw_all(draft)
            else:
                action = chance.draw(draft)
                draft.draws += 1
                self._moves[type(action)].effect(draft, action)
            if self._settle is not None:
                self._settle(draft, before)

    def freeze(self, draft: Any) -> Any:
        """Turn `draft` itself into a state. Whom it waits for is asked often, so it is kept."""
        asked = self._asked.get(type(draft.phase))
        draft._to_act = asked(draft) if asked and draft.offer is None else self.to_act(draft)
        draft.tell = None
        draft.__class__ = self._state_type
        return draft
