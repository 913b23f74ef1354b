"""The `Engine` members, written once. A game exports the bound methods of one `Game`."""

from collections.abc import Callable, Hashable, Sequence
from fractions import Fraction
from importlib import import_module
from typing import Any, Generic, cast

import attrs

from monopol_rules.core import refusals
from monopol_rules.core.chance import derive_seed, read_seed
from monopol_rules.core.common import AcceptTrade, GameOver, RejectTrade, WithdrawTrade
from monopol_rules.core.definition import A, Definition, E, R, S, V
from monopol_rules.core.drafts import ignore_event, teller
from monopol_rules.core.errors import (
    IllegalAction,
    InvalidArgument,
    InvalidRules,
    InvalidState,
    Violation,
)
from monopol_rules.core.immutable import replaced, reused
from monopol_rules.core.invariants import require, require_number, validate_shared
from monopol_rules.core.menu import Menu
from monopol_rules.core.menu_making import MenuMaker
from monopol_rules.core.options import Number
from monopol_rules.core.outcome import Outcome
from monopol_rules.core.referee import Referee
from monopol_rules.core.seats import ONLY_TABLE, TABLE
from monopol_rules.core.values import brief, read_seat, whole


class Game(Generic[S, V, R, A, E]):
    """An engine made from a game's `Definition`."""

    def __init__(self, definition: Definition[S, V, R, A, E]) -> None:
        self.player_counts = definition.players
        self.definition = definition
        self._state_type = definition.state_type
        self._questions = definition.questions
        self._referee = Referee(definition)
        self._menu_maker = MenuMaker(definition)
        self._answers: dict[type, Callable[[Any, int], Sequence[A]]] = {
            **dict.fromkeys(definition.chances, self._table_answers),
            **{phase: question.answers for phase, question in definition.questions.items()},
        }

    def __reduce__(self) -> tuple[Any, ...]:
        # So that `bid.apply` can be sent to another process, like any function.
        return _find_game, (self._state_type.__module__.rpartition(".")[0],)

    def new_game(
        self, players: int, *, seed: int | None = None, rules: R | None = None, first: int = 0
    ) -> S:
        """Start a game, and return its first state. Seats count from 0, and `first` begins.

        The same seed gives the same dice and cards. Without a seed, a secret one is chosen.
        """
        return self._start(players, seed, rules, first, ignore_event)

    def start_game(
        self, players: int, *, seed: int | None = None, rules: R | None = None, first: int = 0
    ) -> tuple[S, tuple[E, ...]]:
        """Like `new_game`, but also returns the opening events, such as the deal."""
        events: list[E] = []
        return self._start(players, seed, rules, first, teller(events)), tuple(events)

    def _start(self, players: int, seed: int | None, rules: R | None, first: int, tell: Any) -> S:
        players, rules = self.read_set_up(players, rules)
        first = Number(0, players - 1).read("first", first)
        draft = self.definition.set_up(players, rules, first, read_seed(seed))
        draft.tell = tell
        self.definition.begin(draft)
        self._referee.let_table_act(draft, None)
        state: S = self._referee.freeze(draft)
        return state

    def in_game(self, table: S | V) -> tuple[int, ...]:
        """The seats that have not resigned or gone bankrupt. It takes a state or a view."""
        return self.definition.in_game(self.read_table(table))

    def to_act(self, state: S | V) -> tuple[int, ...]:
        """The seats that the game is waiting for.

        It is `(TABLE,)` when a game with manual chance needs dice or a card, and `()` when the game
        is over. `state` may be a view.
        """
        if type(state) is self._state_type and state._to_act:
            return state._to_act
        return self._referee.to_act(self.read_table(state))

    def legal_actions(self, state: S | V, player: int) -> Sequence[A]:
        """Leaves out offers, `Resign`, `CallTime` and `anytime_actions`, which nobody is asked for.

        These are the answers that `player` can give to the game's current question. For a player
        who is in debt, they include the sales. The list is never empty for a seat in `to_act`, and
        is empty for all others. It has a fixed order and no repeats. Long lists are lazy, so `len`,
        indexing and `in` are fast. `state` may be `player`'s own view.
        """
        if not (
            type(state) is self._state_type and type(player) is int and player in state._to_act
        ):
            player = self._own_seat(state, player)
            if player not in self._referee.to_act(state):
                return ()
        if state.offer is None:
            return self._answers[type(state.phase)](state, player)
        return cast("Sequence[A]", (reused(AcceptTrade, player), reused(RejectTrade, player)))

    def _table_answers(self, state: S, table: int) -> Sequence[A]:
        return tuple(action for action, _ in self.chance_outcomes(state))

    def anytime_actions(self, state: S | V, player: int) -> Sequence[A]:
        """What `player` may do without being asked: withdraw an offer, or sell (deck-board).

        Trade offers are too many to list: see `menu`, or make one and `check` it. `state` may be
        `player`'s own view.
        """
        player = self._own_seat(state, player)
        if player is TABLE or type(state.phase) not in self._questions:
            return ()
        if state.offer is None:
            return self.definition.unasked(state, player)
        if state.offer.player == player:
            return cast("Sequence[A]", (reused(WithdrawTrade, player),))
        return ()

    def check(self, state: S | V, action: A) -> Violation | None:
        """Return `None` if `action` is legal, or else a `Violation` that says why it is not.

        `state` may be the view of the seat that acts.
        """
        if type(state) is not self._state_type:
            self.read_table(state)
            if isinstance(action, self.definition.action_type):
                self._own_seat(state, cast("Any", action).player)
        return self._referee.check(state, action)

    def apply(self, state: S, action: A) -> S:
        """Return the state after `action`, leaving `state` unchanged. Raises `IllegalAction`."""
        if type(state) is not self._state_type:
            raise self._not_a_state(state)
        return self._referee.play(state, action, ignore_event)

    def step(self, state: S, action: A) -> tuple[S, tuple[E, ...]]:
        """Like `apply`, but also returns the events in order. `redact` them before showing them."""
        if type(state) is not self._state_type:
            raise self._not_a_state(state)
        events: list[E] = []
        return self._referee.play(state, action, teller(events)), tuple(events)

    def view(self, state: S, player: int | None) -> V:
        """The part of `state` that `player` may know. `None` and `TABLE` get a spectator's view."""
        if not (
            type(state) is self._state_type and type(player) is int and 0 <= player < state.players
        ):
            seat = read_seat(self.read_state(state).players, TABLE if player is None else player)
            player = None if seat is TABLE else seat
        return self.definition.view(state, player, state._to_act or self.to_act(state))

    def menu(self, view: V) -> Menu[A]:
        """The viewer's moves, arranged for a user interface. A spectator's menu is empty."""
        return self._menu_maker.menu(self._read_view(view))

    def redact(self, event: E, player: int | None) -> E:
        """Return `event` without what `player` may not know. `None` is a spectator."""
        if not isinstance(event, self.definition.event_type):
            raise InvalidArgument(f"{brief(event)} is not an event in {self.definition.name}")
        seat = TABLE if player is None else read_seat(self.definition.players[-1], player)
        return self.definition.redact(event, None if seat is TABLE else seat)

    def sample_state(self, view: V, *, seed: int | None) -> S:
        """A random state that is consistent with `view`, for a bot to plan with.

        The hidden cards and all future dice and draws are chosen at random. The state always has
        `manual_chance=False`, so sampling rolls any pending dice and deals any pending cards.
        """
        self._read_view(view)
        try:
            state = self.definition.sample(view, derive_seed(read_seed(seed), "sample"))
        except (LookupError, ZeroDivisionError):
            self.validate_view(view)  # The view was made by hand. Find out what is wrong with it.
            raise
        if type(state.phase) not in self.definition.chances:
            return state
        draft = self._referee.thaw(state, ignore_event)
        self._referee.let_table_act(draft, state)
        after: S = self._referee.freeze(draft)
        return after

    def chance_outcomes(self, state: S) -> Sequence[tuple[A, Fraction]]:
        """The possible dice or cards, with their probabilities. Empty unless `TABLE` is to act."""
        if self.to_act(self.read_state(state)) != ONLY_TABLE:
            return ()
        return self.definition.chances[type(state.phase)].outcomes(state)

    def default_action(self, state: S | V, player: int) -> A:
        """The most passive legal answer, to play when a seat in `to_act` has timed out.

        For `TABLE` it is the dice or the card that the state's seed gives. `state` may be
        `player`'s own view.
        """
        player = self._own_seat(state, player)
        if state.outcome is not None:
            raise IllegalAction(refusals.GAME_OVER())
        if player not in self.to_act(state):
            raise IllegalAction(refusals.NOT_YOUR_TURN(seat=player))
        if state.offer is not None:
            return cast("A", reused(RejectTrade, player))
        if player is TABLE:
            return self.definition.chances[type(state.phase)].draw(state)
        return self._questions[type(state.phase)].default(state, player)

    def question(self, state: S, player: int) -> Hashable | None:
        """A token that identifies the question to `player`, or `None` if there is no question.

        Compare the tokens from before and after another seat's action. If they are equal, `player`
        is still being asked the same question. Trade offers do not count as questions. A token
        holds no secret, and is only meant to be compared.
        """
        player = read_seat(self.read_state(state).players, player)
        if player is TABLE:
            return (
                (state.draws, state.phase) if type(state.phase) in self.definition.chances else None
            )
        question = self._questions.get(type(state.phase))
        if question is None or player not in question.asked(state):
            return None
        return (state.round, question.subject(state))

    def outcome(self, state: S | V) -> Outcome | None:
        """Who won and why, or `None` while the game goes on. `state` may be a view."""
        return self.read_table(state).outcome

    def validate(self, state: S) -> None:
        """Check that `state` is possible. If not, raise an `InvalidState` that names the cause."""
        game = self.definition
        self.read_state(state)
        require(type(state.rules) is game.rules_type, f"rules must be {game.name}.Rules")
        require_number("players", state.players, game.players[0], game.players[-1])
        validate_shared(state)
        phase = type(state.phase)
        if phase in game.chances:
            require(state.rules.manual_chance, "only a manual game waits for the table")
        else:
            require(phase in game.questions or phase is GameOver, f"phase must be {game.name}'s")
        game.validate(state)
        if state.offer is not None:
            self._validate_offer(state, state.offer)

    def validate_view(self, view: Any) -> None:
        """Raise `InvalidState` if no valid state has this view. Its types must already be right."""
        game = self.definition
        require_number("players", view.players, game.players[0], game.players[-1])
        if view.viewer is not None:
            require_number("viewer", view.viewer, 0, view.players - 1)
        if game.validate_counts is not None:
            game.validate_counts(view)
        state = game.sample(view, 0)
        state = attrs.evolve(cast("Any", state), rules=view.rules)
        self.validate(state)
        expected = self.view(state, view.viewer)
        for name in attrs.fields_dict(type(view)):
            require(getattr(view, name) == getattr(expected, name), f"{name} does not fit the rest")

    def read_set_up(self, players: int, rules: R | None) -> tuple[int, R]:
        """Check the number of players and the house rules that a caller gave."""
        game = self.definition
        name = f"the number of players in {game.name}"
        players = Number(game.players[0], game.players[-1]).read(name, players)
        return players, self.read_rules(rules)

    def read_rules(self, rules: R | None) -> R:
        game = self.definition
        if rules is None:
            return reused(game.rules_type)
        if type(rules) is not game.rules_type:
            raise InvalidRules(f"rules must be {game.name}.Rules or None, not {brief(rules)}")
        return rules

    def _validate_offer(self, state: S, offer: Any) -> None:
        """Check that the open offer would be legal if it were made now."""
        require(type(offer) is self.definition.trading.offer_type, "offer must be an OfferTrade")
        require_number("the offer's player", offer.player, 0, state.players - 1)
        used = state.offers_used[offer.player]
        require(used > 0, "an open offer counts among the offers used")
        before = self._referee.thaw(state, ignore_event)
        before.offer = None
        before.offers_used = replaced(state.offers_used, offer.player, used - 1)
        violation = self._referee.check(self._referee.freeze(before), offer)
        require(violation is None, f"the open offer could not have been made: {violation}")

    def _not_a_state(self, value: object) -> InvalidState:
        return InvalidState(f"{brief(value)} is not a state of {self.definition.name}")

    def read_state(self, state: S) -> S:
        if type(state) is not self._state_type:
            raise self._not_a_state(state)
        return state

    def _read_view(self, view: V) -> V:
        if type(view) is not self.definition.view_type:
            raise InvalidArgument(f"{brief(view)} is not a view of {self.definition.name}")
        return view

    def read_table(self, table: S | V) -> S | V:
        """Check that a caller gave a state or a view of this game."""
        if type(table) is not self._state_type and type(table) is not self.definition.view_type:
            raise self._not_a_state(table)
        return table

    def _own_seat(self, table: Any, player: object) -> int:
        """Check a caller's seat. A state allows any seat, and a view only the viewer's."""
        if type(table) is self._state_type:
            return read_seat(table.players, player)
        self.read_table(table)
        viewer: int | None = table.viewer
        if viewer is None:
            raise InvalidArgument("a spectator's view answers for no seat; use that seat's view")
        if whole(player) != viewer:
            raise InvalidArgument(
                f"the view of seat {viewer} answers only for that seat, not for {brief(player)}"
            )
        return viewer


def _find_game(package: str) -> Any:
    return import_module(f"{package}.engine").GAME
