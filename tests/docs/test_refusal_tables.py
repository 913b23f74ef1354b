"""The reference's tables list every refusal and every error that there is."""

import importlib
import re
from string import Formatter

import pytest

import monopol_rules
from monopol_rules import MonopolError
from monopol_rules.core.refusals import Refusal
from tests.docs.pages import read, rows, section

PAGE = read("docs/reference/refusals.md")


@pytest.mark.parametrize(
    ("title", "home"),
    [
        ("Codes in both games", "core.refusals"),
        ("Codes in deck-board", "deck_board.refusals"),
        ("Codes in Bid", "bid.refusals"),
        ("Codes from a `Match`", "records.match"),
        ("Codes from a `Room`", "hosting.room"),
    ],
)
def test_every_code_is_listed_with_its_params(title, home):
    module = importlib.import_module(f"monopol_rules.{home}")
    defined = {
        refusal.code: {field for _, field, _, _ in Formatter().parse(refusal.template) if field}
        for refusal in vars(module).values()
        if isinstance(refusal, Refusal)
    }
    table = rows(section(PAGE, title))
    assert {code: set(re.findall(r"\w+", cells[0])) for code, cells in table.items()} == defined


def test_every_error_is_listed():
    exported = {getattr(monopol_rules, name) for name in monopol_rules.__all__}
    errors = {kind.__name__ for kind in exported.intersection(MonopolError.__subclasses__())}
    assert set(rows(section(PAGE, "Errors"))) == errors
