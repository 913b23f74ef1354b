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
    """A private, shallow copy of a state. Rules assign to its fields, and report events to it."""

    rules: Any
    phase: Any
    offer: Any
    offers_used: tuple[int, ...]
    outcome: Outcome | None
    seed: int
    draws: int
    tell: Tell


def end_game(draft: GameDraft, winners: tuple[int, ...], reason: Ending) -> None:
    """End the game without moving any coins or cards."""
    draft.outcome = Outcome(winners, reason)
    draft.phase = GameOver()
    draft.offer = None
    draft.tell(GameEnded, draft.outcome)


class Timing(Enum):
    ASKED = auto()
    """Allowed in one phase, from a seat that is being asked."""
    CHANCE = auto()
    """Allowed in one phase, from `TABLE`."""
    UNASKED = auto()
    """Allowed from any seat in any phase, except while `TABLE` is to act or an offer is open."""
    ON_OFFER = auto()
    """Allowed only while an offer is open."""
    ANY_MOMENT = auto()
    """Allowed from any seat, even while `TABLE` is to act or an offer is open."""
    CLOCK = auto()
    """Allowed from `TABLE` at any moment."""


@attrs.frozen(eq=False, repr=False)
class Move:
    """How one kind of action is checked and carried out. `effect` runs only if `check` passes."""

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
    """The dice or the cards that one phase waits for."""

    outcomes: Callable[[S], Sequence[tuple[A, Fraction]]]
    draw: Callable[[Any], A]
    """The next outcome for a state or a draft, given its seed and its number of draws so far."""
    act: Callable[[Any], None]
    """Draw what a draft is waiting for, count the draws, and apply them."""


@attrs.frozen(eq=False, repr=False)
class Question(Generic[T, A]):
    """What one phase asks the players. Its functions take a state or the seat's own view."""

    asked: Callable[[T], tuple[int, ...]]
    answers: Callable[[T, int], Sequence[A]]
    default: Callable[[T, int], A]
    subject: Callable[[T], Hashable] = attrs.field(default=lambda table: table.phase)
    """A value that identifies this question. It must not depend on who has answered so far."""
    buttons: Callable[[T, int], Sequence[A]] | None = None
    """The actions that a menu shows, legal or not. If it is `None`, the menu shows `answers`."""
    picker: Callable[[T, int], AmountPicker[A] | CardPicker[A] | None] | None = None


@attrs.frozen(kw_only=True, eq=False, repr=False)
class Menus(Generic[T, A]):
    """What a menu holds besides the answers to a question."""

    picker_type: type
    form_type: type
    trade: Callable[[T, int], TradeForm[A, Any] | None]
    """The form for an offer, or for a counter-offer if an offer is open."""
    judge_only_answer: Callable[
        [T, Sequence[Choice[A]], Sequence[Choice[A]], TradeForm[A, Any] | None], tuple[bool, bool]
    ]
    """For a seat with only one legal answer: whether it is forced, and whether it is routine."""
    unasked: Callable[[T, int], tuple[Choice[A], ...]] = lambda table, player: ()
    cost: Callable[[T, A], int] = lambda table, action: 0


@attrs.frozen(eq=False, repr=False)
class Trading(Generic[T]):
    """What one game's trades hold, and how they are checked and carried out."""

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
    """The parts that are particular to one game. An `Any` argument is the game's draft."""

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
    """Classes besides the actions whose fields may be left out of JSON if they have defaults."""
    moves: Sequence[Move]
    questions: Mapping[type, Question[S | V, A]]
    chances: Mapping[type, Chance[S, A]]
    trading: Trading[S | V]
    menus: Menus[S | V, A]
    unasked: Callable[[S | V, int], Sequence[A]]
    in_game: Callable[[S | V], tuple[int, ...]]
    set_up: Callable[[int, R, int, int], Any]
    """Make the first draft from the number of players, the rules, the first seat and the seed."""
    begin: Callable[[Any], None]
    """Start the game in the draft from `set_up`, for example by dealing."""
    settle: Callable[[Any, Any], None]
    """Do what follows automatically after each action, including those of `TABLE`.

    It gets the draft, and the state that the draft was copied from (`None` during set-up).
    """
    view: Callable[[S, int | None, tuple[int, ...]], V]
    redact: Callable[[E, int | None], E]
    sample: Callable[[V, int], S]
    """Make a random state that is consistent with a view, using the given seed."""
    validate: Callable[[S], None]
    validate_counts: Callable[[V], None] | None = None
    """Check that an untrusted view's counts add up, so that `sample` can rely on them."""
