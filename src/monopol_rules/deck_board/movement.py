"""Rolling, moving and landing (D3, D4, D7)."""

from fractions import Fraction
from functools import cache
from typing import Final

from monopol_rules.core.chance import draw_below
from monopol_rules.core.errors import Violation
from monopol_rules.core.immutable import replaced
from monopol_rules.core.moves import reused
from monopol_rules.deck_board import joker, refusals
from monopol_rules.deck_board.actions import Dice, Roll
from monopol_rules.deck_board.board import JOKERS, LOT_AT, PASSING_PAY, SQUARES, Lot
from monopol_rules.deck_board.debt import owe
from monopol_rules.deck_board.events import DiceRolled, Moved, Reason
from monopol_rules.deck_board.holdings import BANK, pay
from monopol_rules.deck_board.phases import (
    BUILDING,
    ROLLING_TO_MOVE,
    Buying,
    RollingOnJoker,
)
from monopol_rules.deck_board.state import Draft, Game, State

_FACES: Final = range(1, 7)
_ROLLS: Final = tuple(Dice(first, second) for first in _FACES for second in _FACES)
_OUTCOMES: Final = tuple((dice, Fraction(1, len(_ROLLS))) for dice in _ROLLS)


def dice_outcomes(state: State) -> tuple[tuple[Dice, Fraction], ...]:
    return _OUTCOMES


def draw_dice(game: Game) -> Dice:
    return _ROLLS[draw_below(len(_ROLLS), game.seed, game.draws)]


def roll(draft: Draft, action: Roll) -> None:
    draft.phase = ROLLING_TO_MOVE


def check_dice(state: State, dice: Dice) -> Violation | None:
    for value in dice.first, dice.second:
        if value not in _FACES:
            return refusals.NO_SUCH_DIE("D3", value=value)
    return None


def use_dice(draft: Draft, dice: Dice) -> None:
    draft.dice = (dice.first, dice.second)
    if isinstance(draft.phase, RollingOnJoker):
        joker.resolve(draft, dice)
    else:
        draft.events.append(reused(DiceRolled, draft.turn, dice.first, dice.second))
        _move(draft, _distance(draft, dice))


def _distance(draft: Draft, dice: Dice) -> int:
    """D3: the sum; on doubles, as far as the nearest lot that is not the player's own."""
    if dice.first == dice.second:
        for steps, square in enumerate(_path(draft.positions[draft.turn], SQUARES), start=1):
            if square in LOT_AT and draft.owners[square] != draft.turn:
                return steps
    return dice.first + dice.second


@cache
def _path(start: int, steps: int) -> tuple[int, ...]:
    return tuple((start + step) % SQUARES for step in range(1, steps + 1))


def _move(draft: Draft, steps: int) -> None:
    player = draft.turn
    start = draft.positions[player]
    path = _path(start, steps)
    stop = path[-1]
    draft.positions = replaced(draft.positions, player, stop)
    draft.events.append(reused(Moved, player, start, path))
    for square in JOKERS:
        if square in path and square != stop:  # D4
            pay(draft, BANK, player, PASSING_PAY, Reason.PASSED_JOKER)
    if stop in JOKERS:
        draft.phase = reused(RollingOnJoker)
    else:
        _land_on(draft, LOT_AT[stop])


def _land_on(draft: Draft, lot: Lot) -> None:
    owner = draft.owners[lot]
    if owner is None:
        draft.phase = reused(Buying, lot)
        return
    draft.phase = BUILDING
    if owner != draft.turn and draft.owners[lot.twin] == owner:  # D7
        owe(draft, draft.turn, owner, 1 + draft.houses[lot], Reason.RENT)
