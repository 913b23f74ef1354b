"""What a game supplies in order to become an engine: its classes, moves and questions."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from enum import Enum, auto
from fractions import Fraction
from types import UnionType
from typing import Any, Generic, Protocol, TypeVar

import attrs

from monopol_rules.core.common import GameEnded, GameOver, Offer
from monopol_rules.core.drafts import Tell
from monopol_rules.core.errors import Violation
from monopol_rules.core.menu import AmountPicker, CardPicker, Choice, TradeForm
from monopol_rules.core.outcome import Ending, Outcome


class GameRules(Protocol):
    @property
    def round_limit(self) -> int | None: ...
    @property
    def max_offers(self) -> int | None: ...
    @property
    def manual_chance(self) -> bool: ...


class GameTable(Protocol):
    """A state or a view."""

    @property
    def rules(self) -> GameRules: ...
    @property
    def players(self) -> int: ...
    @property
    def round(self) -> int: ...
    @property
    def phase(self) -> object: ...
    @property
    def offer(self) -> Offer | None: ...
    @property
    def offers_used(self) -> tuple[int, ...]: ...
    @property
    def resigned(self) -> tuple[bool, ...]: ...
    @property
    def outcome(self) -> Outcome | None: ...


class GameState(GameTable, Protocol):
    @property
    def seed(self) -> int: ...
    @property
    def draws(self) -> int: ...
    @property
    def _to_act(self) -> tuple[int, ...]: ...


class GameDraft(Protocol):
    """A private, shallow copy of a state. Rule code rebinds its fields and tells its events."""

    rules: Any
    phase: Any
    offer: Any
    offers_used: tuple[int, ...]
    outcome: Outcome | None
    seed: int
    draws: int
    tell: Tell


def end_game(draft: GameDraft, winners: tuple[int, ...], reason: Ending) -> None:
    """Stop the game, and leave coins and cards where they lie."""
    draft.outcome = Outcome(winners, reason)
    draft.phase = GameOver()
    draft.offer = None
    draft.tell(GameEnded, draft.outcome)


class Timing(Enum):
    ASKED = auto()
    """An answer to the question of one phase."""
    CHANCE = auto()
    """The table's answer in one phase."""
    UNASKED = auto()
    """Any seat, in any phase, unless the table is to act or an offer waits."""
    ON_OFFER = auto()
    """While an offer waits."""
    ANY_MOMENT = auto()
    """Any seat, even while the table is to act or an offer waits."""
    CLOCK = auto()
    """The table, at any moment."""


@attrs.frozen(eq=False, repr=False)
class Move:
    """How one kind of action is judged and carried out. `effect` may trust `check`."""

    action: type
    clause: str
    effect: Callable[[Any, Any], None]
    check: Callable[[Any, Any], Violation | None] | None = None
    phases: tuple[type, ...] = ()
    timing: Timing = Timing.ASKED


S = TypeVar("S", bound=GameState)
V = TypeVar("V", bound=GameTable)
R = TypeVar("R", bound=GameRules)
A = TypeVar("A")
E = TypeVar("E")
T = TypeVar("T")


@attrs.frozen(eq=False, repr=False)
class Chance(Generic[S, A]):
    """The table's part in one phase."""

    outcomes: Callable[[S], Sequence[tuple[A, Fraction]]]
    draw: Callable[[Any], A]
    """The outcome that the seed and the count of draws of a state or a draft pick."""
    act: Callable[[Any], None]
    """Draws for a draft, counts the draws and carries them out: one, or all that are due."""


@attrs.frozen(eq=False, repr=False)
class Question(Generic[T, A]):
    """The players' part in one phase, asked of a state or of the seat's own view."""

    asked: Callable[[T], tuple[int, ...]]
    answers: Callable[[T, int], Sequence[A]]
    default: Callable[[T, int], A]
    subject: Callable[[T], Hashable] = attrs.field(default=lambda table: table.phase)
    """What tells this question from the next, leaving out who has answered so far."""
    buttons: Callable[[T, int], Sequence[A]] | None = None
    """What a menu shows, legal or not, if that is not just the `answers`."""
    picker: Callable[[T, int], AmountPicker[A] | CardPicker[A] | None] | None = None


@attrs.frozen(kw_only=True, eq=False, repr=False)
class Menus(Generic[T, A]):
    """What a menu holds besides the answers to a question."""

    picker_type: type
    form_type: type
    trade: Callable[[T, int], TradeForm[A, Any] | None]
    """The form for an offer, or for a counter-offer if one waits."""
    judge_only_answer: Callable[
        [T, Sequence[Choice[A]], Sequence[Choice[A]], TradeForm[A, Any] | None], tuple[bool, bool]
    ]
    """From the answers, the unasked choices and the trade: is it forced, and is it routine?"""
    unasked: Callable[[T, int], tuple[Choice[A], ...]] = lambda table, player: ()
    cost: Callable[[T, A], int] = lambda table, action: 0


@attrs.frozen(eq=False, repr=False)
class Trading(Generic[T]):
    """What is traded, and on which terms. Offer and answer are the same in every game."""

    offer_type: type
    counter_type: type
    offered_event: type
    clause: str
    counter_clause: str
    pause_clause: str
    check_terms: Callable[[T, Any], Violation | None]
    exchange: Callable[[Any, Any], None]


@attrs.frozen(kw_only=True, eq=False, repr=False)
class Definition(Generic[S, V, R, A, E]):
    """A game's own parts. Where a function takes `Any`, it takes the game's draft."""

    name: str
    players: range
    state_type: type[S]
    draft_type: type
    view_type: type[V]
    rules_type: type[R]
    action_type: UnionType
    event_type: UnionType
    phase_type: UnionType
    shorthand_types: tuple[type, ...]
    """The classes, other than actions, whose defaults a saved document may leave out."""
    moves: Sequence[Move]
    questions: Mapping[type, Question[S | V, A]]
    chances: Mapping[type, Chance[S, A]]
    trading: Trading[S | V]
    menus: Menus[S | V, A]
    unasked: Callable[[S | V, int], Sequence[A]]
    in_game: Callable[[S | V], tuple[int, ...]]
    set_up: Callable[[int, R, int, int], Any]
    """The first draft, from the number of players, the rules, the first seat and the seed."""
    begin: Callable[[Any], None]
    """The first thing that happens to that draft."""
    settle: Callable[[Any, Any], None]
    """What follows by itself after every action, the table's included.

    It gets the draft, and the state that it was made from (`None` in the set-up).
    """
    view: Callable[[S, int | None, tuple[int, ...]], V]
    redact: Callable[[E, int | None], E]
    sample: Callable[[V, int], S]
    """A state that fits a view, from a fresh seed."""
    validate: Callable[[S], None]
    validate_counts: Callable[[V], None] | None = None
    """What `sample` has to be able to trust in a view from outside."""
