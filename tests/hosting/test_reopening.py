"""A room opens again at every moment, whatever its rules, and whichever release stored it."""

import json
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from monopol_rules import TABLE, IllegalAction, Match, bid, from_dict
from monopol_rules import deck_board as deck
from monopol_rules.bots import HeuristicBot
from monopol_rules.hosting import Clock, Room, SqliteStore
from monopol_rules.testing.play import random_action, random_rules
from tests.hosting.helpers import restarted, run
from tests.records.helpers import ENGINES

VERSION_1 = json.loads(Path(__file__).with_name("snapshots-v1.json").read_text(encoding="utf-8"))


def seats_of(room):
    return [*range(room.match.players), TABLE]


def any_step(rng, room, now):
    seat, draw = rng.randrange(1, room.match.players), rng.randrange(10)
    if draw == 0:
        rng.choice([room.leave, room.come_back])(seat, now=now)
    elif draw == 1:
        rng.choice([room.hold, room.release])(rng.choice(seats_of(room)), now=now)
    elif draw == 2:
        room.match.undo()
    elif draw < 5:
        room.tick(now, limit=2)
    else:
        action = random_action(rng, room.match.state)
        room.submit(action.player, action, now=now)


def seen(room):
    asked = [(room.match.prompt(seat), room.deadline(seat)) for seat in seats_of(room)]
    return room.match.state, asked, room.next_due(), room.away, room.held, room.snapshot()


@pytest.mark.parametrize("manual_chance", [False, True])
@ENGINES
def test_a_room_opens_as_it_was_after_every_step_under_any_rules(engine, manual_chance):
    waited_for_the_table = False
    for seed in range(8):
        rng, now = Random(seed), 0
        rules = random_rules(rng, engine, manual_chance=manual_chance)
        match = Match(engine, rng.choice(engine.player_counts), seed=seed, rules=rules)
        clock = rng.choice([None, Clock(60), Clock(60, strikes=None, nope_seconds=5)])
        live = Room(match, now=0, bots={0: HeuristicBot(seed=seed)}, clock=clock)
        with SqliteStore(":memory:") as store:
            id = store.add(live)
            for _ in range(50):
                if match.outcome:
                    break
                now, step = now + rng.choice([1, 20, 70]), rng.random()
                with store.open(id) as stored:
                    assert seen(stored) == seen(live)
                    for room in live, stored:
                        with suppress(IllegalAction):
                            any_step(Random(step), room, now)
                waited_for_the_table |= engine.to_act(match.state) == (TABLE,)
        assert seen(restarted(live)) == seen(live)
    assert waited_for_the_table == manual_chance


def test_a_room_with_the_longest_clock_opens():
    room = Room(Match(bid, 2), now=9e14, clock=Clock(9e14))
    assert restarted(room).deadline(0) == 1.8e15


def from_version_1(name):
    saved = VERSION_1[name]
    return Room.restore(from_dict(saved["match"]), saved["snapshot"])


@pytest.mark.parametrize("name", VERSION_1)
def test_a_version_1_snapshot_keeps_its_deadlines_and_prompts(name):
    room, saved = from_version_1(name), VERSION_1[name]
    assert [room.deadline(seat) for seat in seats_of(room)] == saved["deadlines"]
    (seat,) = deck.to_act(room.match.state)
    prompt = saved["prompts"][seats_of(room).index(seat)]
    assert room.submit(seat, deck.default_action(room.match.state, seat), now=62, prompt=prompt)


def test_a_version_1_snapshot_keeps_its_strike_and_its_offer_gives_none():
    moves = run(from_version_1("a strike and an open offer"), 136)
    assert [(at, move.went_away) for at, move in moves[:2]] == [(121, False), (136, True)]
