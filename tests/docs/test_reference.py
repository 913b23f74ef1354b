"""Every public module has a page in the reference, and every public name has a docstring."""

import importlib
import re

import pytest

from docs._ext import api_pages
from tests.docs.pages import ROOT, read

SOURCE = ROOT / "src"
WITH_EXPORTS = {
    ".".join(path.relative_to(SOURCE).with_suffix("").parts).removesuffix(".__init__")
    for path in SOURCE.rglob("*.py")
    if re.search(r"(?m)^__all__.* = \[(?!\])", read(path))
}
# These export to the rest of the library, and not to users.
INTERNAL = {"monopol_rules.bots.bid", "monopol_rules.bots.deck_board"}


def test_every_public_module_has_a_page():
    assert sorted(WITH_EXPORTS - INTERNAL) == api_pages.MODULES


@pytest.mark.parametrize("name", api_pages.MODULES)
def test_every_public_name_has_a_docstring(name):
    module = importlib.import_module(name)
    assert [public for public in module.__all__ if not api_pages.docstring(module, public)] == []
