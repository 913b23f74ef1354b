import json
import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from monopol_rules import (
    TABLE,
    CallTime,
    InvalidArgument,
    Match,
    Undone,
    bid,
    deck_board,
    dumps,
    from_dict,
    loads,
    testing,
    to_dict,
)
from tests.conformance.steps import toured_steps
from tests.records.helpers import ENGINES, mid_game, play_on

SAMPLES = Path(__file__).parent / "samples"


def as_javascript_reads(text):
    return json.loads(text, parse_int=lambda digits: int(float(digits)))


def assert_round_trips(value):
    text = dumps(value)
    assert as_javascript_reads(text) == to_dict(value)
    again = loads(text)
    # Equality alone would take 1 for Lot.SPADES_ACE, and a number for TABLE.
    assert (again, repr(again)) == (value, repr(value))


@ENGINES
def test_every_phase_action_and_event_round_trips(engine):
    met = set()
    for step in toured_steps(engine.name):
        kinds = set(map(type, (step.after.phase, step.action, *step.events)))
        if kinds <= met:
            continue
        met |= kinds
        for value in step.after, step.after.rules, step.action, *step.events:
            assert_round_trips(value)
        for seat in None, *range(step.after.players):
            assert_round_trips(engine.view(step.after, seat))
            for event in step.events:
                assert_round_trips(engine.redact(event, seat))
    assert met == set(get_args(engine.Phase | engine.Action | engine.Event))


@ENGINES
@given(data=st.data())
def test_any_state_view_and_action_round_trips(engine, data):
    rules = testing.house_rules(engine, manual_chance=data.draw(st.booleans()))
    states = testing.states(
        engine, rules=rules, from_positions=data.draw(st.booleans()), finished=None, max_actions=80
    )
    state = data.draw(states)
    for value in state, engine.view(state, 0), engine.view(state, None):
        assert_round_trips(value)
    assert_round_trips(data.draw(testing.candidate_actions(state)))


@ENGINES
@pytest.mark.parametrize("picked_up", [False, True])
def test_a_reloaded_match_goes_on_as_the_original_would(engine, picked_up, tmp_path):
    match = mid_game(engine)
    if picked_up:
        match = play_on(Match.from_state(match.state), 5, seed=9)
    match.undo()
    match.notes["bøtter"] = '"1"\n\ud800'
    match.save(tmp_path / "game.json")
    loaded = Match.load(str(tmp_path / "game.json"))
    assert loaded == match == from_dict(to_dict(match))
    for table in match, loaded:
        play_on(table, 10_000, seed=1)
    assert loaded.outcome == match.outcome is not None
    assert (loaded.events(1), loaded.prompt(1)) == (match.events(1), match.prompt(1))
    assert_round_trips(loaded)


@pytest.mark.parametrize("seed", [0, -5, 2**256 - 1])
def test_any_seed_survives(seed):
    assert_round_trips(Match(bid, 2, seed=seed))


def test_the_table_is_written_by_name():
    assert to_dict(Undone(TABLE, 1))["player"] == "TABLE"
    assert_round_trips(Undone(TABLE, 1))
    match = Match(bid, 2, rules=bid.Rules(manual_chance=True))
    assert to_dict(match.view(0))["to_act"] == ["TABLE"]
    match.submit(TABLE, CallTime(), key="clock")
    assert_round_trips(match)


def test_an_action_is_one_readable_line_and_may_leave_out_defaults():
    offer = deck_board.OfferTrade(0, 1, give=deck_board.Bundle(lots=[14]))
    head = '{"format": "monopol-rules", "version": 1, "game": "deck_board", "type": "OfferTrade", '
    assert dumps(offer) == head + (
        '"player": 0, "to": 1, "give": {"coins": 0, "lots": ["SPADES_SEVEN"], "insurance": 0}, '
        '"take": {"coins": 0, "lots": [], "insurance": 0}}'
    )
    assert loads(head + '"player": 0, "to": 1, "give": {"lots": ["SPADES_SEVEN"]}}') == offer


@pytest.mark.parametrize("value", [None, 5, {}, bid, bid.Card.NOPE, bid.HostTurn(), bid.State])
def test_other_things_are_not_saved(value):
    with pytest.raises(InvalidArgument, match="is not a state, view"):
        dumps(value)


def test_notes_refuse_at_once_what_could_not_be_saved():
    match = Match(bid, 2)
    match.notes = {"bots": "1"}
    with pytest.raises(InvalidArgument, match="notes hold only text"):
        match.notes["turns"] = 3
    with pytest.raises(InvalidArgument, match="notes hold only text"):
        match.notes |= {3: "turns"}
    with pytest.raises(InvalidArgument, match="notes must be a dict"):
        match.notes = None
    assert loads(dumps(match)).notes == {"bots": "1"}


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*.json")), ids=lambda path: path.name)
def test_a_saved_sample_opens_whole(sample):
    """The samples were saved by a release. They must never be regenerated."""
    text = sample.read_text("utf-8")
    assert to_dict(loads(text)) == json.loads(text)


@ENGINES
def test_a_saved_match_of_version_1_keeps_its_prompts_and_keys(engine):
    match = Match.load(SAMPLES / f"v1-{engine.name}-match.json")
    assert match.names == ("Åse", "Bjørn", "Kari")
    assert [match.prompt(seat) for seat in range(3)] == match.notes["prompts"].split()
    assert len(match.events(0)) == int(match.notes["events"])
    last = match.actions[-1]
    assert match.submit(last.player, last, key="last") == ()
    assert play_on(match, 10_000).outcome is not None


@ENGINES
def test_each_saved_action_and_event_of_version_1_opens(engine):
    lines = (SAMPLES / f"v1-{engine.name}-lines.jsonl").read_text("utf-8").splitlines()
    assert len(lines) > 40
    assert [to_dict(loads(line)) for line in lines] == [json.loads(line) for line in lines]


def test_playing_needs_attrs_alone():
    program = (
        "import sys; sys.modules['cattrs'] = None; import monopol_rules as m;"
        "print(m.Match('deck_board', 2, seed=1).submit(0, m.deck_board.Roll(0))[0].player)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "0\n"
