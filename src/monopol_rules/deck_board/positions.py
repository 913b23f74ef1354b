"""`position` builds a state from keyword arguments, and `edit` changes one."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias, TypeVar

import attrs

from monopol_rules.core.chance import read_seed
from monopol_rules.core.facts import (
    BySeat,
    read_items,
    read_named_numbers,
    read_number,
    read_row,
    read_seats,
)
from monopol_rules.deck_board.board import Lot
from monopol_rules.deck_board.engine import GAME
from monopol_rules.deck_board.events import Debt
from monopol_rules.deck_board.options import Rules
from monopol_rules.deck_board.phases import BUILDING, InDebt, Phase
from monopol_rules.deck_board.state import State

T = TypeVar("T")

BySquare: TypeAlias = Mapping[Lot, T] | Iterable[T]


def position(
    players: int,
    *,
    coins: BySeat[int] | None = None,
    owners: BySquare[int | None] | None = None,
    houses: BySquare[int] | None = None,
    positions: BySeat[int] | None = None,
    insurance: BySeat[int] | None = None,
    bankrupt: Iterable[int] = (),
    resigned: Iterable[int] = (),
    debts: Iterable[Debt] = (),
    turn: int | None = None,
    phase: Phase | None = None,
    round: int = 1,
    first: int = 0,
    rules: Rules | None = None,
    seed: int | None = None,
) -> State:
    """Build a state in mid-game. What you leave out is as at the start. Raises `InvalidState`.

    `coins`, `positions` and `insurance` take a value for each seat, or a mapping with only some
    seats. `owners` and `houses` take a mapping from `Lot`, or a value for each of the 22 squares.
    `bankrupt` and `resigned` take a list of seats, or a flag for each seat as in a view. Unless you
    say otherwise, it is `first`'s turn to roll.
    """
    start = GAME.new_game(players, rules=rules, seed=seed)
    start = _with_seats_out(start, bankrupt, resigned)
    purses = [0 if out else purse for out, purse in zip(start.bankrupt, start.coins, strict=True)]
    return edit(
        attrs.evolve(start, coins=tuple(purses)),
        coins=coins,
        owners=owners,
        houses=houses,
        positions=positions,
        insurance=insurance,
        debts=debts,
        turn=first if turn is None else turn,
        phase=phase,
        round=round,
        first=first,
    )


def edit(
    state: State,
    *,
    coins: BySeat[int] | None = None,
    owners: BySquare[int | None] | None = None,
    houses: BySquare[int] | None = None,
    positions: BySeat[int] | None = None,
    insurance: BySeat[int] | None = None,
    bankrupt: Iterable[int] | None = None,
    resigned: Iterable[int] | None = None,
    debts: Iterable[Debt] | None = None,
    turn: int | None = None,
    phase: Phase | None = None,
    round: int | None = None,
    first: int | None = None,
    rules: Rules | None = None,
    seed: int | None = None,
) -> State:
    """Return a changed copy of `state`. It takes `position`'s keywords, and raises `InvalidState`.

    A mapping changes only the seats or lots that it names, but `bankrupt` and `resigned` must list
    every such seat. If you do not give `phase`, it is adjusted to match `debts`.

    An edit does not advance the game, so one that would pay a debt or end the game is refused.
    """
    state = _with_seats_out(GAME.read_state(state), bankrupt, resigned)
    owed = state.debts if debts is None else tuple(read_items("debts", debts))
    if phase is None and state.outcome is None:
        phase = InDebt() if owed else BUILDING if state.debts else None
    edited = attrs.evolve(
        state,
        coins=read_row("coins", coins, state.coins),
        positions=read_row("positions", positions, state.positions, _square),
        insurance=read_row("insurance", insurance, state.insurance),
        owners=read_row("owners", _by_square(owners), state.owners, _owner, "square"),
        houses=read_row("houses", _by_square(houses), state.houses, _houses, "square"),
        debts=owed,
        phase=state.phase if phase is None else phase,
        rules=state.rules if rules is None else GAME.read_rules(rules),
        seed=state.seed if seed is None else read_seed(seed),
        **read_named_numbers(first=first, round=round, turn=turn),
    )
    GAME.validate(edited)
    return edited


def _with_seats_out(
    state: State, bankrupt: Iterable[int] | None, resigned: Iterable[int] | None
) -> State:
    """Whoever has resigned counts as bankrupt (D16)."""
    out = read_seats("bankrupt", bankrupt, state.bankrupt)
    still_resigned = tuple(map(all, zip(out, state.resigned, strict=True)))
    gave_up = read_seats("resigned", resigned, still_resigned)
    out = tuple(map(any, zip(out, gave_up, strict=True)))
    return attrs.evolve(state, bankrupt=out, resigned=gave_up)


def _square(name: str, value: object) -> int:
    return int(value) if isinstance(value, Lot) else read_number(name, value)


def _owner(name: str, value: object) -> int | None:
    return None if value is None else read_number("an owner", value)


def _houses(name: str, value: object) -> int:
    return read_number("houses", value)


def _by_square(given: Any) -> Any:
    if not isinstance(given, Mapping):
        return given
    return {int(key) if isinstance(key, Lot) else key: value for key, value in given.items()}
