"""What release 0.2 pickled still opens, with all that it held, and plays on."""

import base64
import hashlib
import pickle
import random
from array import array
from collections.abc import Mapping, Sequence
from enum import Enum

import attrs
import pytest

from monopol_rules import dumps, loads
from monopol_rules.bots import dump_bot, load_bot
from tests.released.probes import pick, read

SAVED = read("second-release")


def unpickled(sample):
    return pickle.loads(base64.b64decode(sample["pickle"]))


def facts_of(value, like=None):
    """The public fields as JSON. With `like`, only those that it has, so a new field passes."""
    if isinstance(value, Enum):
        return value.name
    if value is None or isinstance(value, int | float | str):
        return value
    if isinstance(value, type):
        return value.__name__
    if isinstance(value, Exception):
        return [type(value).__name__, str(value.args[0])]
    if isinstance(value, Mapping):
        value = list(value.items())
    if isinstance(value, Sequence):
        likes = like or [None] * len(value)
        return [facts_of(item, one) for item, one in zip(value, likes, strict=True)]
    like = like or dict.fromkeys(attrs.fields_dict(type(value)))
    fields = {name: facts_of(getattr(value, name), like[name]) for name in like if name[0] != "_"}
    return fields | {"__name__": type(value).__name__}


def numbers_of(encoding):
    """A digest of every observation and legal id in the first 400 moves of a random game."""
    engine, chooser, digest = encoding.engine, random.Random(0), hashlib.sha256()

    def policy(numbers, legal):
        digest.update(array("f", numbers).tobytes() + repr(legal).encode())
        return pick(legal, chooser)

    state = engine.new_game(encoding.players, seed=1, rules=encoding.rules)
    for _ in range(400):
        if not (waiting := engine.to_act(state)):
            break
        for seat in range(encoding.players):
            digest.update(array("f", encoding.observe(engine.view(state, seat))).tobytes())
        state = engine.apply(state, encoding.choose(engine.view(state, waiting[-1]), policy))
    return digest.hexdigest()


@pytest.mark.parametrize("name", SAVED["values"])
def test_a_value(name):
    sample = SAVED["values"][name]
    value = unpickled(sample)
    assert facts_of(value, sample["facts"]) == sample["facts"]
    assert facts_of(pickle.loads(pickle.dumps(value)), sample["facts"]) == sample["facts"]
    if "json" in sample:
        assert loads(sample["json"]) == value == loads(dumps(value))


@pytest.mark.parametrize("name", SAVED["matches"])
def test_a_match(name):
    sample = SAVED["matches"][name]
    match = unpickled(sample)
    assert match == loads(sample["json"])
    assert [match.prompt(seat) for seat in range(match.players)] == sample["prompts"]


@pytest.mark.parametrize("name", SAVED["functions"])
def test_a_function_or_a_class(name):
    module, _, member = name.rpartition(".")
    today = getattr(pytest.importorskip(module, exc_type=ImportError), member)
    assert unpickled(SAVED["functions"][name]) == today


@pytest.mark.parametrize("name", SAVED["encodings"])
def test_an_encoding_gives_the_same_numbers(name):
    sample = SAVED["encodings"][name]
    assert numbers_of(unpickled(sample)) == sample["numbers"]


@pytest.mark.parametrize("name", SAVED["bots"])
def test_a_bot_keeps_its_memory_and_plays_on_in_its_seat(name):
    sample = SAVED["bots"][name]
    match, seats = unpickled(sample)
    for seat, saved in zip(seats, sample["memories"], strict=True):
        for bot in seat.bot, load_bot(saved):
            assert saved["memory"].items() <= dump_bot(bot)["memory"].items()
    for _ in range(5):
        if match.outcome is None:
            assert seats[match.engine.to_act(match.state)[0]].act() is match.actions[-1]


@pytest.mark.parametrize("name", SAVED["rooms"])
def test_a_room_and_a_bots_turn_play_on(name):
    sample = SAVED["rooms"][name]
    room, turn, decision = unpickled(sample)
    assert (room.next_due(), sorted(room.away)) == (sample["due"], sample["away"])
    assert room.finish_turn(turn.think(), now=sample["now"]).error is None
    room, turn, decision = unpickled(sample)
    assert room.finish_turn(decision, now=sample["now"]).seat == turn.seat
    while (due := room.next_due()) is not None:
        assert all(move.error is None for move in room.tick(due))
    assert room.match.outcome is not None
