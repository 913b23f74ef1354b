"""The rulebooks, the tests and the engines speak of the same clauses and options."""

import re

import attrs
import pytest

from monopol_rules import bid, deck_board, text
from monopol_rules.options import Number, NumberFor, options_of
from tests.docs.pages import ROOT, read, rows, section
from tools import rulebooks

RULINGS_ONLY = {"D6", "D12", "D16", "D17", "B6", "B14", "B15", "B16"}
RULES_ONLY = {"D10"}

each_game = pytest.mark.parametrize(
    ("engine", "page", "clauses"),
    [
        (deck_board, "docs/rules-deck-board.md", [f"D{number}" for number in range(1, 18)]),
        (bid, "docs/rules-bid.md", [f"B{number}" for number in range(1, 17)]),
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
    for option in options_of(engine.Rules):
        default, limits, meaning = table[option.name]
        assert meaning.startswith(option.meaning) and (option.clause or "") in meaning
        if isinstance(option.values, Number):
            assert default == str(option.default).lower()
        if isinstance(option.values, Number | NumberFor):
            assert limits.startswith(f"{option.values.low} to {option.values.high:,}")


def test_the_pages_are_what_the_library_ships():
    for name, page in rulebooks.pages().items():
        assert read(f"docs/{name}") == page, "run tools/rulebooks.py"


@each_game
def test_the_norwegian_page_has_the_same_parts_numbers_and_options(engine, page, clauses):
    kinds = {"Regel": "Rule", "Tolkning": "Ruling", "Husregel": "House rule"}

    def skeleton(book):
        body = book[
            book.index("### ") : book.rindex("\n\n", 0, book.index("| --- | --- | --- | --- |"))
        ]
        body = re.sub(r"\*\*(\w+)\.\*\*", lambda m: f"**{kinds.get(m[1], m[1])}.**", body)
        marks = r"(?m)^#+|^[-|]|\*\*(?:Rule|Ruling|House rule)\.|`\w+`|[BD]?\d+"
        return [sorted(re.findall(marks, block)) for block in body.split("\n\n")]

    assert skeleton(read(page.replace(".md", ".nb.md"))) == skeleton(read(page))


@each_game
def test_nothing_reads_as_part_of_a_house_rule_above_it(engine, page, clauses):
    for title in re.findall(r"(?m)^### (.*)$", read(page)):
        paragraphs = section(read(page), title).strip().split("\n\n")
        is_house_rule = [one.startswith("**House rule.**") for one in paragraphs]
        assert is_house_rule == sorted(is_house_rule), title


@pytest.mark.parametrize(
    ("clause", "kind", "words"),
    [
        ("D1", "Rule", "deeds of the spades and hearts"),
        ("D1", "Rule", "The ranks go up"),
        ("D5", "Rule", "take its deed"),
        ("B5", "Rule", "secret both which and how many"),
        ("D12", "Ruling", "on fire"),
    ],
)
def test_what_is_a_rule_and_what_is_a_ruling(clause, kind, words):
    rule, _, ruling = " ".join(text.rule(clause).split()).partition("Ruling.")
    assert words in {"Rule": rule, "Ruling": ruling}[kind]
