"""States, views, actions, events, rules and errors are values: frozen, hashable and picklable."""

import copy
import inspect
import pickle
import typing

import attrs
import pytest

import monopol_rules
from monopol_rules import (
    CallTime,
    Ending,
    FormatError,
    IllegalAction,
    InvalidArgument,
    InvalidRules,
    InvalidState,
    MissingExtra,
    MonopolError,
    Outcome,
    bid,
    deck_board,
)
from monopol_rules.bid import Card, Color
from monopol_rules.core.errors import needs_extra
from monopol_rules.deck_board import Bundle, Lot
from tests.core.helpers import OPENING, each_engine, random_game

SEED = 987654321987654321


def pickled(value):
    return pickle.loads(pickle.dumps(value))


def one_of_each(engine):
    """A value of each class that a game gives, and a state and a view of each phase."""
    found = {}
    for state, action, events in random_game(engine, 3, SEED, manual_chance=True):
        found.update({type(value): value for value in (action, state.phase, *events) if value})
        found["state", type(state.phase)] = state
        found["view", type(state.phase)] = engine.view(state, 0)
    return [*found.values(), state.rules, state.outcome, engine.check(state, CallTime())]


@each_engine
def test_all_that_a_game_gives_is_frozen_hashable_and_picklable(engine):
    for value in one_of_each(engine):
        for twin in (pickled(value), copy.copy(value), copy.deepcopy(value)):
            assert (twin, hash(twin), repr(twin)) == (value, hash(value), repr(value))
        for field in attrs.fields(type(value)):
            with pytest.raises(attrs.exceptions.FrozenInstanceError):
                setattr(value, field.name, None)


@each_engine
def test_a_repr_reads_as_the_code_that_makes_the_value_and_hides_the_seed(engine):
    names = dict(inspect.getmembers(monopol_rules)) | vars(engine)
    for value in one_of_each(engine):
        assert str(SEED) not in repr(value)
        if not isinstance(value, engine.State):
            assert eval(repr(value), names) == value


@each_engine
def test_every_member_of_a_union_is_exported_and_frozen(engine):
    for union in (engine.Action, engine.Event, engine.Phase):
        for kind in typing.get_args(union):
            assert kind.__name__ in engine.__all__
            assert getattr(engine, kind.__name__) is kind
            with pytest.raises(attrs.exceptions.FrozenInstanceError):
                object.__new__(kind).player = 0


@each_engine
def test_every_action_has_its_player_first(engine):
    assert {attrs.fields(kind)[0].name for kind in typing.get_args(engine.Action)} == {"player"}


@each_engine
def test_a_copy_of_a_state_is_the_state(engine):
    state = engine.new_game(2)
    assert copy.deepcopy(state) is copy.copy(state) is state


@each_engine
def test_an_engines_function_can_be_sent_to_another_process(engine):
    state, action = engine.new_game(2), OPENING[engine.name](0)
    assert pickled(engine.apply)(pickled(state), action) == engine.apply(state, action)


def test_actions_of_different_kinds_are_not_equal():
    assert len({deck_board.Roll(0), deck_board.EndTurn(0), bid.Allow(0), bid.Allow(1)}) == 4


def test_lists_become_sorted_tuples():
    assert bid.PlaceBid(0, [2, Card.MONEY_5, 2]).cards == (5, 2, 2)
    assert repr(bid.PlaceBid(0, iter([Card.MONEY_5]))) == "PlaceBid(player=0, cards=(5,))"
    offer = bid.OfferTrade(0, 1, give=[Color.RED, Color.BROWN], take={Color.PINK})
    assert (offer.give, offer.take) == ((Color.BROWN, Color.RED), (Color.PINK,))
    assert repr(Bundle(lots=[21, Lot(1)]).lots) == "(Lot.SPADES_ACE, Lot.HEARTS_TEN)"
    assert Outcome([2, 0], Ending.TIME).winners == (0, 2)


@pytest.mark.parametrize(
    "kind", [MonopolError, InvalidRules, InvalidState, InvalidArgument, FormatError]
)
def test_an_error_pickles(kind):
    twin = pickled(kind("why"))
    assert (type(twin), str(twin)) == (kind, "why")


def test_an_illegal_action_pickles_with_its_violation():
    error = IllegalAction(deck_board.check(deck_board.new_game(2), deck_board.SellLot(0, Lot(1))))
    twin = pickled(error)
    assert (twin.violation, str(twin)) == (error.violation, "seat 0 does not own A♠ (D10)")
    with pytest.raises(TypeError):
        twin.violation.params["seat"] = 1


def test_a_missing_extra_says_what_to_install_and_pickles():
    with pytest.raises(MissingExtra) as caught, needs_extra("cli", "The terminal game"):
        raise ModuleNotFoundError(name="rich")
    twin = pickled(caught.value)
    assert isinstance(twin, ImportError)
    assert str(twin).startswith("The terminal game needs the package 'rich'")
    assert (twin.name, str(twin).endswith("pip install '.[cli]'")) == ("rich", True)
