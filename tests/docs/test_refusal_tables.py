"""The reference's tables list every refusal and every error that there is."""

import ast
import re
from importlib import import_module

import monopol_rules
from monopol_rules import MonopolError
from monopol_rules.core.refusals import REFUSALS, Refusal
from tests.docs.pages import ROOT, read, rows, section

PAGE = read("docs/reference/refusals.md")
HOMES = "core.refusals", "deck_board.refusals", "bid.refusals", "records.match"


def params_by_code():
    """The keywords that the source calls each `Refusal` with."""
    source = "\n".join(map(read, (ROOT / "src/monopol_rules").rglob("*.py")))
    calls = re.finditer(
        r"\b([A-Z_]+)(?:\.of_\w+)?(\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))", source
    )
    found = {}
    for name, arguments in (call.groups() for call in calls):
        if name.lower() in REFUSALS:
            keywords = ast.parse(f"f{arguments}", mode="eval").body.keywords
            found.setdefault(name.lower(), set()).update(keyword.arg for keyword in keywords)
    return found


def test_every_code_is_listed_with_its_params():
    titles = re.findall(r"(?m)^## (Codes .*)$", PAGE)
    listed = {
        code: set(re.findall(r"\w+", cells[0]))
        for title in titles
        for code, cells in rows(section(PAGE, title)).items()
    }
    homes = [import_module(f"monopol_rules.{home}") for home in HOMES]
    things = [thing for home in homes for thing in vars(home).values()]
    assert set(listed) == {thing.code for thing in things if isinstance(thing, Refusal)}
    given = params_by_code()
    assert listed == {code: given[code] for code in listed}


def test_every_error_is_listed():
    exported = {getattr(monopol_rules, name) for name in monopol_rules.__all__}
    errors = {kind.__name__ for kind in exported.intersection(MonopolError.__subclasses__())}
    assert set(rows(section(PAGE, "Errors"))) == errors
