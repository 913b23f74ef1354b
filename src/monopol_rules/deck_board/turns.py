"""The start, the order of turns, and the end (D2, D14, D15)."""

import attrs

from monopol_rules.core.common import CallTime
from monopol_rules.core.definition import end_game
from monopol_rules.core.outcome import (
    AnyPlacing,
    Ending,
    Outcome,
    Score,
    best_of,
    ranked,
    scored_as,
)
from monopol_rules.deck_board import debt
from monopol_rules.deck_board.actions import EndTurn
from monopol_rules.deck_board.board import BIG_JOKER, SQUARES
from monopol_rules.deck_board.events import TurnStarted
from monopol_rules.deck_board.holdings import fortune_ceiling, fortunes, in_game
from monopol_rules.deck_board.options import Rules
from monopol_rules.deck_board.phases import AWAITING_ROLL, Auction
from monopol_rules.deck_board.state import Draft, State, Table


@attrs.frozen
class Placing(AnyPlacing):
    """How one `seat` stands, with its `coins` and its `fortune`.

    `place` counts from 1, and equals share one. `out` is true if it is bankrupt or has resigned.
    """

    coins: int
    fortune: int


def set_up(players: int, rules: Rules, first: int, seed: int) -> Draft:
    return Draft(
        rules=rules,
        players=players,
        first=first,
        round=1,
        turn=first,
        phase=AWAITING_ROLL,
        dice=None,
        coins=(rules.starting_coins,) * players,
        positions=(BIG_JOKER,) * players,
        insurance=(0,) * players,
        bankrupt=(False,) * players,
        owners=(None,) * SQUARES,
        houses=(0,) * SQUARES,
        debts=(),
        offer=None,
        offers_used=(0,) * players,
        outcome=None,
        seed=seed,
        draws=0,
    )


def begin(draft: Draft) -> None:
    draft.tell(TurnStarted, draft.turn, draft.round)


def settle(draft: Draft, before: State) -> None:
    """After every action: make the automatic payments, and then see whether anyone has won."""
    if draft.outcome is not None:
        return
    if draft.debts:
        debt.collect(draft)
    elif (
        draft.coins is before.coins
        and draft.bankrupt is before.bankrupt
        and not (before.offer or before.debts or draft.bankrupt[draft.turn])
    ):
        return  # Nothing was paid, traded, owed or given up, so every fortune is as it was.
    if won := outright_win(draft):
        end_game(draft, won.winners, won.reason)
    elif draft.bankrupt[draft.turn] and type(draft.phase) is not Auction:  # D16
        end_turn(draft)


def outright_win(table: Table) -> Outcome | None:
    """D14: the last player left, or else the largest fortune to have reached the target."""
    if table.bankrupt.count(False) == 1:
        return Outcome(in_game(table), Ending.LAST_STANDING)
    target = table.rules.target_fortune
    if target is None or table.debts or fortune_ceiling(table) < target:
        return None
    if max(fortunes(table)) < target:
        return None
    return Outcome(best_of(in_game(table), _score(table, Ending.FORTUNE)), Ending.FORTUNE)


def _score(table: Table, ending: Ending) -> Score:
    """D14: the largest fortune. D15: most coins, and then the larger fortune."""
    worth = fortunes(table)
    if ending is Ending.TIME:
        return lambda seat: (table.coins[seat], worth[seat])
    return lambda seat: (worth[seat],)


def winners_on_time(table: Table) -> tuple[int, ...]:
    return best_of(in_game(table), _score(table, Ending.TIME))


def placings(table: Table) -> tuple[Placing, ...]:
    score, worth = _score(table, scored_as(table.outcome)), fortunes(table)
    return tuple(
        Placing(seat, place, out, table.coins[seat], worth[seat])
        for seat, place, out in ranked(table.players, in_game(table), score)
    )


def call_time(draft: Draft, action: CallTime) -> None:
    end_game(draft, winners_on_time(draft), Ending.TIME)


def end_turn(draft: Draft, action: EndTurn | None = None) -> None:
    seat = draft.turn
    while True:
        seat = (seat + 1) % draft.players
        if seat == draft.first:  # D2: a round ends here, whether or not that seat is still in.
            if draft.round == draft.rules.round_limit:
                end_game(draft, winners_on_time(draft), Ending.TIME)
                return
            draft.round += 1
        if not draft.bankrupt[seat]:
            draft.turn = seat
            draft.phase = AWAITING_ROLL
            draft.offers_used = (0,) * draft.players
            draft.tell(TurnStarted, seat, draft.round)
            return
