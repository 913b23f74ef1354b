"""Judging an action and carrying it out: the one path that every action takes."""

from functools import partial
from types import NoneType
from typing import Any

import attrs

from monopol_rules.core import offers, refusals
from monopol_rules.core.common import AcceptTrade, Offer, RejectTrade, WithdrawTrade
from monopol_rules.core.definition import Definition, GameDraft, GameTable, Move, S, Timing
from monopol_rules.core.drafts import copier
from monopol_rules.core.errors import IllegalAction, Violation
from monopol_rules.core.seats import ONLY_TABLE
from monopol_rules.core.values import brief

_NO_MOVE = Move(NoneType, "", lambda draft, action: None)
_NEVER_PAUSED = (Timing.ON_OFFER, Timing.ANY_MOMENT, Timing.CLOCK)


def _counted(move: Move) -> Move:
    """Count chance actions as draws, so that manual and automatic games use a seed alike."""

    def count_and_do(draft: GameDraft, action: Any) -> None:
        draft.draws += 1
        move.effect(draft, action)

    return attrs.evolve(move, effect=count_and_do) if move.timing is Timing.CHANCE else move


class Referee:
    """Makes the checks that all games share, and leaves the rest to the action's `Move`."""

    def __init__(self, game: Definition[Any, Any, Any, Any, Any]) -> None:
        self._game = game
        self._state_type = game.state_type
        self._settle = game.settle
        self._chances = {phase: chance.act for phase, chance in game.chances.items()}
        self._asked = {phase: question.asked for phase, question in game.questions.items()}
        self.thaw = copier(game.draft_type)
        self._moves = {move.action: _counted(move) for move in (*game.moves, *self._trade_moves())}

    def _trade_moves(self) -> tuple[Move, ...]:
        trading = self._game.trading
        clause = trading.clause
        check_response = partial(offers.check_response, clause=clause)
        return (
            Move(trading.offer_type, clause, self._offer, self.check_offer, timing=Timing.UNASKED),
            Move(AcceptTrade, clause, self._accept, check_response, timing=Timing.ON_OFFER),
            Move(RejectTrade, clause, offers.reject, check_response, timing=Timing.ON_OFFER),
            Move(WithdrawTrade, clause, offers.withdraw, check_response, timing=Timing.ON_OFFER),
            Move(
                trading.counter_type,
                clause,
                self._counter,
                self._check_counter,
                timing=Timing.ON_OFFER,
            ),
        )

    def check_offer(self, state: GameTable, offer: Offer) -> Violation | None:
        trading = self._game.trading
        return offers.check_parties(state, offer, trading.clause) or trading.check_terms(
            state, offer
        )

    def _offer(self, draft: GameDraft, offer: Offer) -> None:
        offers.open_offer(draft, offer)
        draft.tell(self._game.trading.offered_event, offer)

    def _check_counter(self, table: GameTable, counter: Any) -> Violation | None:
        return offers.check_response(
            table, counter, self._game.trading.counter_clause
        ) or self.check_offer(table, self._offer_back(table, counter))

    def _counter(self, draft: GameDraft, counter: Any) -> None:
        """In one step, the offer is rejected and a new one is made back."""
        offer = self._offer_back(draft, counter)
        offers.reject(draft, counter)
        self._offer(draft, offer)

    def _offer_back(self, table: Any, counter: Any) -> Any:
        offer_type = self._game.trading.offer_type
        return offer_type(counter.player, table.offer.player, give=counter.give, take=counter.take)

    def _accept(self, draft: GameDraft, action: AcceptTrade) -> None:
        offer = draft.offer
        offers.accept(draft, action)
        self._game.trading.exchange(draft, offer)

    def to_act(self, state: Any) -> tuple[int, ...]:
        """The seats that a state, a view or a draft waits for."""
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

    def _check_timing(self, state: GameTable, action: Any, move: Move) -> Violation | None:
        """Why this seat cannot make this kind of action now, if it cannot."""
        timing, phase = move.timing, type(state.phase)
        if timing not in (Timing.CHANCE, Timing.CLOCK) and not 0 <= action.player < state.players:
            return refusals.NO_SUCH_SEAT(seat=action.player, players=state.players)
        if state.outcome is not None:
            return refusals.GAME_OVER()
        if timing is Timing.CHANCE and not state.rules.manual_chance:
            return refusals.AUTOMATIC_CHANCE()
        if state.offer is not None and timing not in _NEVER_PAUSED:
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

    def play(self, state: S, action: Any, tell: Any) -> S:
        """Apply `action` and all that follows automatically, up to the next question."""
        move = self._moves.get(type(action), _NO_MOVE)
        # An answer to the open question is always in time, so skip the timing check.
        if type(state.phase) in move.phases and action.player in state._to_act and not state.offer:
            check = move.check
        else:
            check = self.check
        if check and (violation := check(state, action)):
            raise IllegalAction(violation)

        thaw, effect, settle = self.thaw, move.effect, self._settle
        draft = thaw(state, tell)
        effect(draft, action)
        settle(draft, state)
        asked = self._asked.get(type(draft.phase))
        if asked is None:
            self.let_table_act(draft, state)
            asked = self._asked.get(type(draft.phase))
        # This is `freeze`, inlined for speed.
        draft._to_act = asked(draft) if asked and not draft.offer else self.to_act(draft)
        draft.tell = None
        draft.__class__ = self._state_type
        return draft  # type: ignore[no-any-return]

    def let_table_act(self, draft: GameDraft, before: Any) -> None:
        """Roll and deal from the draft's own generator, unless chance is manual."""
        if draft.rules.manual_chance:
            return
        settle = self._settle
        while act := self._chances.get(type(draft.phase)):
            act(draft)
            settle(draft, before)

    def freeze(self, draft: Any) -> Any:
        """Turn `draft` itself into a state, and cache its seats to act, which are read often."""
        draft._to_act = self.to_act(draft)
        draft.tell = None
        draft.__class__ = self._state_type
        return draft
