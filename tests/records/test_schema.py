import json
from functools import cache

import pytest
from jsonschema import Draft202012Validator

from monopol_rules import FormatError, Match, bid, deck_board, from_dict, json_schema, to_dict
from monopol_rules.options import options_of
from tests.conformance.test_golden import scripted_steps
from tests.records.helpers import ENGINES, eventful_match, specimens
from tests.records.test_bad_saves import GONE, edited


@cache
def validator(engine, name=None):
    schema = json_schema(engine)
    if name:
        schema = {"$defs": schema["$defs"], "$ref": f"#/$defs/{name}Document"}
    return Draft202012Validator(schema)


@ENGINES
def test_it_is_a_schema_and_a_copy_of_its_own(engine):
    schema = json_schema(engine.name)
    Draft202012Validator.check_schema(schema)
    assert json.loads(json.dumps(schema)) == schema
    schema["$defs"]["View"] = None
    assert json_schema(engine) != schema


@ENGINES
def test_every_type_of_document_fits_the_whole_schema(engine):
    match = eventful_match(engine)
    values = [
        *{type(v): v for v in specimens(engine)}.values(),
        match,
        Match.from_state(match.state),
    ]
    for document in (*map(to_dict, values), *match.changes(11)[:4]):
        validator(engine).validate(document)


@ENGINES
def test_every_document_in_the_golden_games_fits(engine):
    values = set(specimens(engine))
    for step in scripted_steps(engine.name):
        view = engine.view(step.after, step.luck % step.after.players)
        values |= {step.after, step.action, *step.events, view, engine.menu(view)}
    for value in values:
        validator(engine, type(value).__name__).validate(to_dict(value))


@ENGINES
def test_the_rules_have_each_options_meaning_default_and_limits(engine):
    described = json_schema(engine)["$defs"]["Rules"]["properties"]
    for option in options_of(engine.Rules):
        assert described[option.name]["description"] == option.meaning
        assert described[option.name]["default"] == to_dict(engine.Rules())[option.name]


STATE = deck_board.new_game(2, seed=1)
MATCH = eventful_match(deck_board)
MENU = deck_board.menu(deck_board.view(STATE, 0))


@pytest.mark.parametrize(
    ("value", "path", "new"),
    [
        (STATE, "format", GONE),
        (STATE, "version", 99),
        (STATE, "game", None),
        (STATE, "type", "View"),
        (STATE, "turn", GONE),
        (STATE, "cheat", 1),
        (STATE, "players", 9),
        (STATE, "coins.0", "8"),
        (STATE, "coins.0", -1),
        (STATE, "coins.0", 1.5),
        (STATE, "dice", [1]),
        (STATE, "seed", 7),
        (STATE, "phase.type", "HostTurn"),
        (STATE, "rules.valuation", "resale"),
        (STATE, "rules.starting_coins", 10**7),
        (STATE, "rules.lot_prices", {"11": 1}),
        (STATE, "rules.lot_prices", {"1": 0}),
        (deck_board.SellLot(0, 14), "lot", 14),
        (deck_board.Roll(0), "player", GONE),
        (bid.StartAuction(0), "player", 0.5),
        (MENU, "choices.0.action.type", "Rolled"),
        (MENU, "trade.give", {"GOLD": 1}),
        (MENU, "trade.take", {"one": {}}),
        (MATCH, "actions.0.key", ""),
        (MATCH, "actions.13.state", GONE),
        (MATCH, "setup", GONE),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_document_neither_fits_nor_opens(value, path, new):
    document = json.loads(edited(value, path, new))
    assert not validator(deck_board).is_valid(document)
    with pytest.raises(FormatError):
        from_dict(document)


def test_a_document_of_the_other_game_does_not_fit():
    assert not validator(bid).is_valid(to_dict(deck_board.OfferTrade(0, 1)))


@ENGINES
def test_every_menu_names_its_game_so_that_its_actions_fit_as_documents(engine):
    assert json_schema(engine)["$defs"]["MenuDocument"]["properties"]["game"] == {
        "const": engine.name
    }
    for viewer in 0, 1, None:
        sent = to_dict(engine.menu(engine.view(engine.new_game(2, seed=1), viewer)))
        assert sent["game"] == to_dict(from_dict(sent))["game"] == engine.name
