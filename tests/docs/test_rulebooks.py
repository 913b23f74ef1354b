"""The rulebooks, the tests and the engines speak of the same clauses and options."""

import re

import attrs
import pytest

from monopol_rules import bid, deck_board
from tests.core.test_options import COUNTS, NUMBERS
from tests.docs.pages import ROOT, read, rows, section

RULINGS_ONLY = {"D6", "D12", "B6", "B14"}
RULES_ONLY = {"D10"}

each_game = pytest.mark.parametrize(
    ("engine", "page", "clauses"),
    [
        (deck_board, "docs/rules-deck-board.md", [f"D{number}" for number in range(1, 16)]),
        (bid, "docs/rules-bid.md", [f"B{number}" for number in range(1, 15)]),
    ],
    ids=["deck_board", "bid"],
)


def code_in(folder):
    return "\n".join(map(read, (ROOT / folder).glob("*.py")))


@each_game
def test_every_clause_has_a_test_named_after_it(engine, page, clauses):
    tested = re.findall(r"(?m)^def test_([bd]\d+)_", code_in(f"tests/{engine.name}"))
    assert {clause.upper() for clause in tested} == set(clauses)


@each_game
def test_every_clause_has_an_entry_that_keeps_rule_and_ruling_apart(engine, page, clauses):
    entries = re.findall(r"(?m)^### (([BD]\d+)\. .*)$", read(page))
    assert [clause for _, clause in entries] == clauses
    for title, clause in entries:
        parts = re.findall(r"(?m)^\*\*(Rule|Ruling)\.\*\*", section(read(page), title))
        assert parts == ["Rule"] * (clause not in RULINGS_ONLY) + ["Ruling"] * (
            clause not in RULES_ONLY
        )


@each_game
def test_the_engine_cites_no_clause_that_the_rulebook_lacks(engine, page, clauses):
    cited = set(re.findall(r"\b[BD]\d{1,2}\b", code_in(f"src/monopol_rules/{engine.name}")))
    assert cited == set(clauses)


@each_game
def test_the_table_of_house_rules_has_each_options_default_and_limits(engine, page, clauses):
    table = rows(section(read(page), "House rules"))
    assert list(table) == list(attrs.fields_dict(engine.Rules))
    for option, (default, _, _) in table.items():
        assert default in (f"`{getattr(engine.Rules(), option)!r}`", "as in B1")
    for kind, option, low, high, optional in NUMBERS:
        if kind is engine.Rules:
            assert table[option][1] == f"{low} to {high:,}" + ", or `None`" * optional
    for option, _, low, high in COUNTS if engine is bid else ():
        assert table[option][1] == f"{low} to {high} of each"
