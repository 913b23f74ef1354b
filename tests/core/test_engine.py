"""What each member of `Engine` promises, by example and in both games."""

from fractions import Fraction

import attrs
import pytest

from monopol_rules import (
    TABLE,
    CallTime,
    Engine,
    IllegalAction,
    RejectTrade,
    bid,
    deck_board,
    engine_for,
    get_engine,
)
from tests.bid import helpers as bid_tables
from tests.core.helpers import OPENING, after, each_engine, play, random_game, refused
from tests.deck_board import helpers as deck_board_tables

OFFERS = {
    "bid": (
        bid_tables.every_phase()["HostTurn"],
        bid_tables.offer(1, 2, [bid.Color.PINK], [bid.Color.GREEN]),
    ),
    "deck_board": (deck_board_tables.table(), deck_board_tables.gift(1, 2)),
}


def waiting_for_table(engine):
    state = engine.new_game(3, seed=1, rules=engine.Rules(manual_chance=True))
    return state if engine is bid else after(state, deck_board.Roll(0))


@each_engine
def test_the_module_exports_every_member_of_the_protocol(engine):
    members = {name for name in vars(Engine) if not name.startswith("_")}
    assert len(members) >= 15
    assert members <= set(engine.__all__)


@each_engine
def test_an_engine_is_found_by_name_state_or_view(engine):
    state = engine.new_game(2)
    assert (
        get_engine(engine.name) is engine_for(state) is engine_for(engine.view(state, 0)) is engine
    )


@pytest.mark.parametrize("name", ["deck-board", "Deck Board", " DECK_BOARD\n"])
def test_a_name_is_read_as_people_type_it(name):
    assert get_engine(name) is deck_board


@each_engine
def test_the_docstring_of_legal_actions_opens_with_what_it_leaves_out(engine):
    assert engine.legal_actions.__doc__.startswith("Leaves out")


@each_engine
@pytest.mark.parametrize("manual", [False, True])
def test_a_random_game_ends_with_its_outcome_as_the_last_event(engine, manual):
    *before, (state, _, events) = random_game(engine, 3, 5, manual_chance=manual)
    engine.validate(state)
    assert all(engine.outcome(earlier) is None for earlier, _, _ in before)
    assert events[-1] == engine.GameEnded(engine.outcome(state))
    for seat in (0, 1, 2, TABLE):
        assert list(engine.legal_actions(state, seat)) == []
        assert list(engine.anytime_actions(state, seat)) == []
        assert engine.question(state, seat) is None


@each_engine
def test_apply_leaves_the_old_state_good(engine):
    state, action = engine.new_game(3, seed=7), OPENING[engine.name](0)
    assert engine.check(state, action) is None
    later = engine.apply(state, action)
    assert later != state == engine.new_game(3, seed=7)
    assert engine.apply(state, action) == engine.step(state, action)[0] == later


@each_engine
def test_a_seed_decides_the_game_and_without_one_each_game_is_new(engine):
    def told(seed):
        state, events = engine.start_game(3, seed=seed)
        for _ in range(100):
            state, more = engine.step(state, engine.default_action(state, engine.to_act(state)[0]))
            events += more
            if engine.outcome(state):
                break
        return events

    assert told(1) == told(1)
    assert len({told(seed) for seed in (1, -1, 2, 1 + 2**64, None, None)}) == 6


@each_engine
def test_a_seeded_game_refuses_the_tables_chance(engine):
    state = engine.new_game(3)
    chance = engine.legal_actions(waiting_for_table(engine), TABLE)[0]
    refused(state, chance, "automatic_chance", None)
    assert (list(engine.chance_outcomes(state)), chance.player) == ([], TABLE)


@each_engine
def test_a_manual_game_waits_for_the_table_alone(engine):
    state = waiting_for_table(engine)
    actions, odds = zip(*engine.chance_outcomes(state), strict=True)
    assert (engine.to_act(state), tuple(engine.legal_actions(state, TABLE))) == ((TABLE,), actions)
    assert (sum(odds), set(map(type, odds))) == (1, {Fraction})
    assert list(engine.legal_actions(state, 0)) == list(engine.anytime_actions(state, TABLE)) == []


@each_engine
def test_the_tables_default_actions_play_the_seeded_game(engine):
    manual, told = engine.start_game(3, seed=3, rules=engine.Rules(manual_chance=True))
    for seeded, action, events in random_game(engine, 3, 3):
        if action is not None:
            manual, told = engine.step(manual, action)
        while engine.to_act(manual) == (TABLE,):
            manual, more = engine.step(manual, engine.default_action(manual, TABLE))
            told += more
        assert (told, attrs.evolve(manual, rules=seeded.rules)) == (events, seeded)


@each_engine
def test_call_time_is_in_neither_list_and_is_accepted_in_both_modes(engine):
    for state in (engine.new_game(3), waiting_for_table(engine)):
        assert engine.check(state, CallTime()) is None
        assert CallTime() not in engine.legal_actions(state, TABLE)
        assert CallTime() not in engine.anytime_actions(state, TABLE)


def test_the_table_is_no_players_seat():
    assert (repr(TABLE), str(TABLE), f"{TABLE:>6}") == ("TABLE", "TABLE", " TABLE")
    with pytest.raises(IndexError):
        deck_board.view(deck_board.new_game(6), TABLE).coins[TABLE]


@each_engine
def test_a_sampled_state_fits_the_view_and_draws_the_rest_afresh(engine):
    state = after(engine.new_game(3, seed=7), OPENING[engine.name](0))
    for seat in (1, None):
        view = engine.view(state, seat)
        sample = engine.sample_state(view, seed=7)
        engine.validate(sample)
        assert (engine.view(sample, seat), sample) == (view, engine.sample_state(view, seed=7))
        assert len({state, sample, engine.sample_state(view, seed=8)}) == 3


@each_engine
def test_a_sample_of_a_manual_game_rolls_by_itself(engine):
    sample = engine.sample_state(engine.view(waiting_for_table(engine), 0), seed=1)
    engine.validate(sample)
    assert (sample.rules, engine.to_act(sample)) == (engine.Rules(), (0,))


@each_engine
def test_the_default_answer_to_an_offer_is_no(engine):
    assert engine.default_action(after(*OFFERS[engine.name]), 2) == RejectTrade(2)


@each_engine
def test_a_seat_that_is_not_asked_has_no_default_action(engine):
    with pytest.raises(IllegalAction) as caught:
        engine.default_action(engine.new_game(3), 1)
    violation = caught.value.violation
    assert (violation.code, violation.params) == ("not_your_turn", {"seat": 1})


@each_engine
def test_a_question_outlasts_an_offer_and_ends_with_its_answer(engine):
    state, offer = OFFERS[engine.name]
    asked = engine.question(state, 0)
    assert asked is not None
    assert [engine.question(after(state, offer), seat) for seat in range(3)] == [asked, None, None]
    assert engine.question(state, TABLE) is None
    answered, _ = play(state, OPENING[engine.name](0))
    assert engine.question(answered, 0) is None
    assert engine.question(answered, TABLE) is not None


def test_a_question_outlasts_the_answers_of_others_but_not_a_nope_or_a_tie():
    window = bid_tables.every_phase()["NopeWindow"]
    assert bid.question(after(window, bid.Allow(1)), 2) == bid.question(window, 2)
    assert bid.question(after(window, bid.PlayNope(1)), 2) not in (None, bid.question(window, 2))
    auction = bid_tables.auction(2, hands=[[1], [1]])
    assert bid.question(after(auction, bid.PlaceBid(0, [1])), 1) == bid.question(auction, 1)
    tied, _ = bid_tables.bids(auction, [1], [1])
    assert bid.question(tied, 1) not in (None, bid.question(auction, 1))


def test_a_violation_prints_its_message_and_its_clause():
    state = deck_board.new_game(2)
    assert (
        str(deck_board.check(state, deck_board.Roll(1)))
        == "the game is not waiting for seat 1 now (D3)"
    )
    with pytest.raises(IllegalAction, match=r"^none of the 2 players sits in seat 2$"):
        deck_board.apply(state, deck_board.Roll(2))
