"""`docs/guarantees.md` lists every law, and names no test that is gone."""

import re
from pathlib import Path

from tests.conformance.laws import LAWS

HERE = Path(__file__).parent


def test_the_page_and_the_suite_agree():
    page = (
        (HERE.parents[1] / "docs" / "guarantees.md").read_text("utf-8").partition("## Figures")[0]
    )
    last_cells = " ".join(re.findall(r"\| (`[^|]*) \|$", page, re.MULTILINE))
    named = set(re.findall(r"`([\w.]+)`", last_cells))
    files = list(HERE.glob("test_*.py"))
    tests = re.findall(r"def (test_\w+)", "".join(file.read_text("utf-8") for file in files))
    laws = {law.__name__ for game in LAWS.values() for law in game}
    assert named - {*tests, *(file.name for file in files)} == laws
