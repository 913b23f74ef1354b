"""Rolling, moving and landing (D3, D4, D7)."""

from fractions import Fraction
from functools import cache
from typing import Final

from monopol_rules.core.chance import draw_below
from monopol_rules.core.errors import Violation
from monopol_rules.deck_board import joker, refusals
from monopol_rules.deck_board.actions import Dice, Roll
from monopol_rules.deck_board.board import JOKERS, LOT_AT, SQUARES
from monopol_rules.deck_board.debt import owe
from monopol_rules.deck_board.events import DiceRolled, Moved, Reason
from monopol_rules.deck_board.holdings import BANK, pay, rent
from monopol_rules.deck_board.phases import (
    BUILDING,
    ROLLING_TO_MOVE,
    Buying,
    RollingOnJoker,
)
from monopol_rules.deck_board.state import Draft, State, Table

_PASSED_JOKER: Final = Reason.PASSED_JOKER
_RENT: Final = Reason.RENT
_ON_JOKER: Final = RollingOnJoker()
_BUYING: Final = {square: Buying(lot) for square, lot in LOT_AT.items()}
_UP_TO_A_LAP: Final = range(1, SQUARES + 1)
_FACES: Final = range(1, 7)
_ROLLS: Final = tuple(Dice(first, second) for first in _FACES for second in _FACES)
_ROLL_COUNT: Final = len(_ROLLS)
_OUTCOMES: Final = tuple((dice, Fraction(1, _ROLL_COUNT)) for dice in _ROLLS)


def dice_outcomes(state: State) -> tuple[tuple[Dice, Fraction], ...]:
    return _OUTCOMES


def draw_dice(game: State | Draft) -> Dice:
    return _ROLLS[draw_below(_ROLL_COUNT, game.seed, game.draws)]


def throw_dice(draft: Draft) -> None:
    """A faster way to do `draw_dice` and then `use_dice`."""
    draws, draft.draws = draft.draws, draft.draws + 1
    use_dice(draft, _ROLLS[draw_below(_ROLL_COUNT, draft.seed, draws)])


def roll(draft: Draft, action: Roll) -> None:
    draft.phase = ROLLING_TO_MOVE


def check_dice(state: State, dice: Dice) -> Violation | None:
    for value in dice.first, dice.second:
        if value not in _FACES:
            return refusals.NO_SUCH_DIE("D3", value=value)
    return None


def use_dice(draft: Draft, dice: Dice) -> None:
    draft.dice = first, second = dice.first, dice.second
    if type(draft.phase) is RollingOnJoker:
        joker.resolve(draft, dice)
    else:
        draft.tell(DiceRolled, draft.turn, first, second)
        is_double = first == second
        _move(draft, _on_doubles(draft, draft.turn, first) if is_double else first + second)


def rents_ahead(table: Table, player: int) -> list[int]:
    """The rent that `player` would owe after each roll of the dice, as the board stands."""
    rents = []
    for dice in _ROLLS:
        is_double = dice.first == dice.second
        steps = _on_doubles(table, player, dice.first) if is_double else dice.first + dice.second
        stop = _route(table.positions[player], steps)[0][-1]
        rents.append(0 if table.owners[stop] == player else rent(table, stop))
    return rents


def _on_doubles(table: Table, player: int, die: int) -> int:
    """D3: the distance to the next lot that is not the player's, or the sum if all are theirs."""
    start = table.positions[player]
    for steps in _UP_TO_A_LAP:
        square = (start + steps) % SQUARES
        if square in LOT_AT and table.owners[square] != player:
            return steps
    return die + die


@cache
def _route(start: int, steps: int) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The squares of a move, and the jokers passed. Stopping on a joker is not passing it (D4)."""
    path = tuple((start + step) % SQUARES for step in range(1, steps + 1))
    return path, tuple(square for square in path[:-1] if square in JOKERS)


def _move(draft: Draft, steps: int) -> None:
    player, positions = draft.turn, [*draft.positions]
    start = positions[player]
    path, jokers_passed = _route(start, steps)
    positions[player] = stop = path[-1]
    draft.positions = tuple(positions)
    draft.tell(Moved, player, start, path)
    for _ in jokers_passed:
        pay(draft, BANK, player, draft.rules.pass_bonus, _PASSED_JOKER)

    owner = draft.owners[stop]
    if owner is None:
        draft.phase = _ON_JOKER if stop in JOKERS else _BUYING[stop]
    else:
        draft.phase = BUILDING
        if owner != player and (coins := rent(draft, stop)):
            owe(draft, player, owner, coins, _RENT)
