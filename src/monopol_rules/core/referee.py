"""Judging an action and carrying it out: the one path that every action takes."""

from functools import partial
from typing import Any

from monopol_rules.core import offers, refusals
from monopol_rules.core.common import AcceptTrade, Offer, RejectTrade, WithdrawTrade
from monopol_rules.core.definition import Definition
from monopol_rules.core.errors import Violation
from monopol_rules.core.moves import Move, Timing
from monopol_rules.core.shapes import GameDraft, GameState
from monopol_rules.core.values import brief

# Looking up an enum's member is slow enough to show in a playout.
_ASKED, _CHANCE, _UNASKED, _ON_OFFER, _CLOCK = Timing


class Referee:
    """Checks what all games check alike, and leaves the rest to the action's `Move`."""

    def __init__(self, game: Definition[Any, Any, Any, Any, Any]) -> None:
        self._game = game
        self._moves = {move.action: move for move in (*game.moves, *self._trade_moves())}

    def _trade_moves(self) -> tuple[Move, ...]:
        trading = self._game.trading
        clause = trading.clause
        check_response = partial(offers.check_response, clause=clause)
        return (
            Move(trading.offer_type, clause, self._offer, self.check_offer, timing=_UNASKED),
            Move(AcceptTrade, clause, self._accept, check_response, timing=_ON_OFFER),
            Move(RejectTrade, clause, offers.reject, check_response, timing=_ON_OFFER),
            Move(WithdrawTrade, clause, offers.withdraw, check_response, timing=_ON_OFFER),
        )

    def check_offer(self, state: GameState, offer: Offer) -> Violation | None:
        trading = self._game.trading
        return offers.check_parties(state, offer, trading.clause) or trading.check_terms(
            state, offer
        )

    def _offer(self, draft: GameDraft, offer: Offer) -> None:
        offers.open_offer(draft, offer)
        draft.events.append(self._game.trading.offered_event(offer))

    def _accept(self, draft: GameDraft, action: AcceptTrade) -> None:
        offer = draft.offer
        offers.accept(draft, action)
        self._game.trading.exchange(draft, offer)

    def check(self, state: GameState, action: Any) -> Violation | None:
        move = self._moves.get(type(action))
        if move is None:
            return refusals.NOT_AN_ACTION(got=brief(action), game=self._game.name)
        timing = move.timing
        if (
            timing is not _CHANCE
            and timing is not _CLOCK
            and not 0 <= action.player < state.players
        ):
            return refusals.NO_SUCH_SEAT(seat=action.player, players=state.players)
        if state.outcome is not None:
            return refusals.GAME_OVER()
        if timing is _CHANCE and not state.rules.manual_chance:
            return refusals.AUTOMATIC_CHANCE()
        if state.offer is not None and timing is not _ON_OFFER and timing is not _CLOCK:
            return refusals.PAUSED_BY_OFFER(self._game.trading.pause_clause, seat=state.offer.to)

        phase = type(state.phase)
        if phase in move.phases:
            if timing is _ASKED and action.player not in self._game.questions[phase].asked(state):
                return refusals.NOT_YOUR_TURN(move.clause, seat=action.player)
        elif move.phases:
            return refusals.WRONG_PHASE(
                move.clause, action=type(action).__name__, phase=phase.__name__
            )
        elif timing is _UNASKED and phase in self._game.chances:
            return refusals.WAITING_FOR_TABLE(self._game.trading.pause_clause)
        return None if move.check is None else move.check(state, action)

    def carry_out(self, draft: GameDraft, action: Any) -> None:
        """Do a checked action and all that follows from it, until the game has to ask."""
        move = self._moves[type(action)]
        if move.timing is _CHANCE:
            draft.draws += 1
        move.effect(draft, action)
        if self._game.settle is not None:
            self._game.settle(draft)
        if type(draft.phase) in self._game.chances:
            self.let_table_act(draft)

    def let_table_act(self, draft: GameDraft) -> None:
        """Roll and deal from the draft's own generator, unless chance is manual."""
        if draft.rules.manual_chance:
            return
        game = self._game
        while (chance := game.chances.get(type(draft.phase))) is not None:
            action = chance.draw(draft)
            draft.draws += 1
            self._moves[type(action)].effect(draft, action)
            if game.settle is not None:
                game.settle(draft)
