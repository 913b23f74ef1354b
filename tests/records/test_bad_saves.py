import copy
import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from monopol_rules import FormatError, Match, bid, deck_board, dumps, from_dict, loads, to_dict
from monopol_rules.records import files
from tests.records.helpers import ENGINES, mid_game

GONE = object()


def edited(value, path, new):
    document = holder = to_dict(value)
    *steps, last = [int(step) if step.isdigit() else step for step in path.split(".")]
    for step in steps:
        holder = holder[step]
    if new is GONE:
        del holder[last]
    else:
        holder[last] = new
    return json.dumps(document)


def rewritten(text, **options):
    return json.dumps(json.loads(text), ensure_ascii=False, **options)


RESAVED = {
    "UTF-8 with a BOM": lambda text: rewritten(text).encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "tabs": lambda text: rewritten(text, indent="\t").encode(),
    "one line": lambda text: rewritten(text, separators=(",", ":")).encode(),
    "sorted keys": lambda text: rewritten(text, sort_keys=True).encode(),
    "blank lines around": lambda text: f"\n\n{text}\n\n".encode(),
    "UTF-16 with a BOM": lambda text: rewritten(text).encode("utf-16"),
    "UTF-16 LE": lambda text: rewritten(text).encode("utf-16-le"),
    "UTF-16 BE": lambda text: rewritten(text).encode("utf-16-be"),
    "UTF-32 with a BOM": lambda text: rewritten(text).encode("utf-32"),
    "Windows-1252": lambda text: text.encode("cp1252"),
}


@ENGINES
@pytest.mark.parametrize("resave", RESAVED.values(), ids=RESAVED)
def test_a_save_that_an_editor_rewrote_opens_the_same(engine, resave, tmp_path):
    match = mid_game(engine, 8)
    (tmp_path / "game.json").write_bytes(resave(dumps(match)))
    assert Match.load(tmp_path / "game.json") == match == loads(resave(dumps(match)))


def test_text_that_was_read_with_its_bom_opens():
    assert loads("\ufeff" + dumps(bid.Allow(1))) == bid.Allow(1)


def test_a_save_cut_off_anywhere_says_so():
    text = dumps(mid_game(deck_board, 4))
    for length in range(1, len(text)):
        with pytest.raises(FormatError, match=r"at line \d+, column \d+: the JSON is cut off"):
            loads(text[:length])


MATCH = Match(deck_board, 2, seed=7)
MATCH.submit(0, deck_board.Roll(0), key="a")
MATCH.submit(0, deck_board.BuyLot(0), key="b")
STATE = MATCH.state
BID = bid.position(2, hands=[[1, 2], [3]], on_auction=bid.Color.RED, seed=1)
BID_VIEW = bid.view(BID, 0)
HUGE_SET = [{"color": "RED", "properties": 1, "wilds": 10**9, "complete": False}]


@pytest.mark.parametrize(
    ("value", "path", "new", "message"),
    [
        (STATE, "version", 99, "$.version: format version 99 is newer than this release"),
        (STATE, "version", 0, "$.version: format version 0 does not exist"),
        (STATE, "version", True, "$.version: expected a whole number, not true"),
        (STATE, "format", GONE, "$: this is not from this library"),
        (STATE, "game", "chess", '$.game: expected "bid" or "deck_board", not \'chess\''),
        (STATE, "type", "os.system", "$.type: expected a type that belongs here, not 'os.system'"),
        (STATE, "coins.1", 1.9, "$.coins[1]: expected a whole number, not 1.9"),
        (STATE, "coins.1", "1", "$.coins[1]: expected a whole number, not '1'"),
        (STATE, "coins.1", None, "$.coins[1]: expected a whole number, not null"),
        (STATE, "coins.1", float("nan"), "$.coins[1]: expected a whole number, not nan"),
        (STATE, "coins.1", 10**400, "$.coins[1]: the number is past the limit"),
        (STATE, "coins", "88", "$.coins: expected a list, not '88'"),
        (STATE, "bankrupt.0", 0, "$.bankrupt[0]: expected true or false, not 0"),
        (STATE, "dice", [1], "$.dice: expected 2 items, not 1"),
        (STATE, "seed", 7, "$.seed: expected the digits of the seed in quotes"),
        (STATE, "turn", GONE, "$: the field 'turn' is missing"),
        (STATE, "cheat", 1, "$: State has no field 'cheat'"),
        (STATE, "phase.type", "HostTurn", "$.phase.type: expected a type that belongs here"),
        (STATE, "phase.type", GONE, "$.phase: the field 'type' is missing"),
        (STATE, "rules.valuation", "resale", "$.rules.valuation: expected a Valuation (RESALE,"),
        (STATE, "rules.starting_coins", -1, "$.rules: starting_coins must be a whole number from"),
        (STATE, "coins.1", -1, "$: this state is impossible: coins[1] must be"),
        (STATE, "houses.3", 1, "$: this state is impossible: 2♠ and 2♥ must have the same number"),
        (BID, "hands.0.0", 1, "$.hands[0][0]: expected a Card"),
        (BID, "hands.0.1", "NOPE", "$: this state is impossible: every card is accounted for"),
        (BID, "rules.deck.ACE", 1, "$.rules.deck: expected a Card"),
        (BID, "rules.deck.NOPE", "8", "$.rules.deck['NOPE']: expected a whole number"),
        (BID, "phase.ties", GONE, "$.phase: the field 'ties' is missing"),
        (MATCH.view(0), "fortunes.0", 49, "$: this view is impossible: fortunes does not fit"),
        (MATCH.view(0), "viewer", 2, "$: this view is impossible: viewer must be"),
        (MATCH.view(0), "players", 10**9, "$: this view is impossible: players must be"),
        (BID_VIEW, "hand_sizes.1", 10**9, "$: this view is impossible: hand_sizes does not fit"),
        (BID_VIEW, "hand_sizes.0", 3, "$: this view is impossible: hand_sizes does not fit"),
        (BID_VIEW, "hand_sizes", [2], "$: this view is impossible: hand_sizes must be"),
        (BID_VIEW, "discards", ["NOPE"] * 9, "$: this view is impossible: it shows more cards"),
        (BID_VIEW, "under_pile", ["RED"] * 3, "$: this view is impossible: it shows more cards"),
        (BID_VIEW, "sets.0", HUGE_SET, "$: this view is impossible: the red set has room for 3"),
        (BID_VIEW, "sets", [], "$: this view is impossible: sets must be"),
        (BID_VIEW, "shown", [], "$: this view is impossible: shown must be"),
        (BID_VIEW, "shown.0", [77], "$: this view is impossible: a shown bid must be money"),
        (BID_VIEW, "phase.bidders", [0, 1, 7], "$: this view is impossible: bidders must be"),
        (BID_VIEW, "viewer", None, "$: this view is impossible: a spectator has no hand"),
        (bid.PlaceBid(0), "cards", [True], "$.cards[0]: expected a whole number, not true"),
        (bid.PlaceBid(0), "cards", [1] * 2001, "$: the number of items in cards is past the"),
        (bid.PlaceBid(0), "game", None, "$.type: expected a type that belongs here"),
        (MATCH, "game", None, "$.game: expected the name of the match's game"),
        (MATCH, "setup.seed", "8", "$.position."),
        (MATCH, "setup.players", 9, "$.setup: the number of players in deck_board must be"),
        (MATCH, "names", ["Åse"], "$.names: names must be None or a list of 2 names"),
        (MATCH, "notes", {"a": 1}, "$.notes['a']: expected text, not 1"),
        (MATCH, "actions.1.player", 1, "$.actions[1]: the game is not waiting for seat 1"),
        (MATCH, "actions.1.key", "a", "$.actions[1]: the key 'a' is used twice"),
        (MATCH, "actions.0", {"type": "Undo"}, "$.actions[0]: there is no move to take back"),
        (MATCH, "actions.0", "Roll", "$.actions[0]: expected an object, not 'Roll'"),
        (MATCH, "actions.1", GONE, "$.position.phase: the set-up and the actions do not lead"),
        (MATCH, "position.coins.1", 9, "$.position.coins: the set-up and the actions do not lead"),
        (MATCH, "position", GONE, "$: the field 'position' is missing"),
        (MATCH, "winner", 0, "$: Match has no field 'winner'"),
        (Match.from_state(STATE), "start.coins.0", -1, "$.start: coins[0] must be"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_edited_save_says_where_and_why(value, path, new, message):
    with pytest.raises(FormatError, match="^at " + re.escape(message)):
        loads(edited(value, path, new))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "empty"),
        (" \n", "empty"),
        ("[]", "expected an object, not a list"),
        ("{'format': 1}", "line 1, column 2: this is not valid JSON"),
        ("{} {}", "Extra data"),
        ('{"a": 1, "a": 2}', "'a' is given twice"),
        (b'{"names": "\xc5se"}', "at byte 11: this is not UTF-8"),
        (None, "must be text or bytes, not None"),
        ({}, "use from_dict"),
        ("9" * 5_000, "a number with thousands of digits"),
        ("[" * 32 + "]" * 32, "expected an object"),
        ("[" * 33 + "]" * 33, "nested too deeply: the limit is 32"),
        ("[" * 1_000_000, "nested too deeply"),
        ('"' + '\\"[' * 300_000, "not valid JSON"),
        (b" " * (16 * 2**20 + 1), "too large: the limit is 16 MiB"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_other_bad_text_names_its_cause(content, message):
    with pytest.raises(FormatError, match=re.escape(message)):
        loads(content)


def test_a_huge_file_is_refused(tmp_path):
    with (tmp_path / "film.mp4").open("wb") as file:
        file.truncate(files.MAX_SIZE * 2)
    with pytest.raises(FormatError, match="too large"):
        Match.load(tmp_path / "film.mp4")


def test_brackets_in_a_name_are_not_nesting():
    match = Match(bid, 2, names=["[" * 99, '\\"{' * 50])
    assert loads(dumps(match)) == match


def test_load_names_the_file_and_wants_a_match(tmp_path):
    (tmp_path / "state.json").write_text(dumps(STATE))
    with pytest.raises(
        FormatError, match=r"state\.json: this is deck_board\.State and not a match"
    ):
        Match.load(tmp_path / "state.json")


def test_from_dict_leaves_its_argument_alone():
    document = to_dict(MATCH)
    untouched = copy.deepcopy(document)
    assert from_dict(document) == MATCH
    assert document == untouched


WORDS = st.sampled_from(["type", "player", "TABLE", "RED", "NOPE", "Undo", "GameOver", "7", "bid"])
JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 9) | st.integers() | st.floats() | WORDS,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(WORDS | st.integers(), inner),
    max_leaves=5,
)


def places(holder):
    for key, value in holder.items() if isinstance(holder, dict) else enumerate(holder):
        yield holder, key
        if isinstance(value, dict | list):
            yield from places(value)


def assert_opens_or_is_refused(read, content):
    try:
        value = read(content)
    except FormatError as error:
        assert 0 < len(str(error)) < 600
    else:
        assert loads(dumps(value)) == value


@settings(max_examples=settings.default.max_examples * 8)
@given(st.sampled_from([MATCH, STATE, MATCH.view(1), BID, BID_VIEW]), st.data())
def test_any_damage_gives_a_format_error_or_a_sound_value(value, data):
    document = to_dict(value)
    spots = list(places(document))
    holder, key = spots[data.draw(st.integers(0, len(spots) - 1))]
    holder[key] = data.draw(JSON)
    assert_opens_or_is_refused(from_dict, document)


@given(st.text() | st.binary() | st.text('{}[]":,\\ 1-e.\ud800'), JSON)
def test_arbitrary_input_gives_a_format_error(content, data):
    for read, value in (loads, content), (from_dict, data):
        with pytest.raises(FormatError):
            read(value)
