"""The interface that every game has."""

from collections.abc import Hashable, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias, TypeVar

from monopol_rules.core.errors import Violation
from monopol_rules.core.menu import Menu
from monopol_rules.core.outcome import AnyPlacing, Outcome

# A game's state, view, rules, action and event. `typing` has defaults only from Python 3.13.
if TYPE_CHECKING:
    import typing_extensions

    S = typing_extensions.TypeVar("S", default=Any)
    V = typing_extensions.TypeVar("V", default=Any)
    R = typing_extensions.TypeVar("R", default=Any)
    R_contra = typing_extensions.TypeVar("R_contra", contravariant=True, default=Any)
    A = typing_extensions.TypeVar("A", default=Any)
    E = typing_extensions.TypeVar("E", default=Any)
else:
    S, V, R, A, E = map(TypeVar, "SVRAE")
    R_contra = TypeVar("R_contra", contravariant=True)


class Engine(Protocol[S, V, R_contra, A, E]):
    """The interface of a game, generic in its state, view, rules, action and event.

    The modules `monopol_rules.bid` and `monopol_rules.deck_board` both implement it. See their
    functions for what each one does.
    """

    @property
    def name(self) -> str: ...
    @property
    def player_counts(self) -> range: ...
    def new_game(
        self,
        players: int,
        *,
        seed: int | None = None,
        rules: R_contra | None = None,
        first: int = 0,
    ) -> S: ...
    def start_game(
        self,
        players: int,
        *,
        seed: int | None = None,
        rules: R_contra | None = None,
        first: int = 0,
    ) -> tuple[S, tuple[E, ...]]: ...
    def in_game(self, table: S | V) -> tuple[int, ...]: ...
    def to_act(self, state: S | V) -> tuple[int, ...]: ...
    def legal_actions(self, state: S | V, player: int) -> Sequence[A]: ...
    def anytime_actions(self, state: S | V, player: int) -> Sequence[A]: ...
    def check(self, state: S | V, action: A) -> Violation | None: ...
    def apply(self, state: S, action: A) -> S: ...
    def step(self, state: S, action: A) -> tuple[S, tuple[E, ...]]: ...
    def view(self, state: S, player: int | None) -> V: ...
    def menu(self, view: V) -> Menu[A]: ...
    def redact(self, event: E, player: int | None) -> E: ...
    def sample_state(self, view: V, *, seed: int | None) -> S: ...
    def chance_outcomes(self, state: S) -> Sequence[tuple[A, Fraction]]: ...
    def default_action(self, state: S | V, player: int) -> A: ...
    def question(self, state: S, player: int) -> Hashable | None: ...
    def outcome(self, state: S | V) -> Outcome | None: ...
    def placings(self, table: S | V) -> Sequence[AnyPlacing]: ...
    def validate(self, state: S) -> None: ...


AnyEngine: TypeAlias = Engine[Any, Any, Any, Any, Any]
"""The type of either engine, for code that works with both games."""
