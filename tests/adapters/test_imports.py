"""The extras are optional, and are loaded only by the adapter that needs them."""

import importlib
import pickle
import subprocess
import sys

import pytest

from monopol_rules import MissingExtra
from tests.adapters.helpers import load, scripted
from tests.optional import openspiel

HEAVY = ("numpy", "gymnasium", "pettingzoo", "pyspiel", "open_spiel", "torch")


def run(code, given=b""):
    done = subprocess.run([sys.executable, "-c", code], input=given, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout.decode().strip()


def test_the_library_and_the_encoding_load_no_extra():
    code = f"""
import sys
from monopol_rules import adapters, bid
adapters.get_encoding("bid", 2).observe(bid.view(bid.new_game(2), 0))
print([name for name in {HEAVY} if name in sys.modules])
"""
    assert run(code) == "[]"


def test_a_pickled_openspiel_state_loads_in_a_fresh_process_without_pettingzoo():
    state = scripted(load("deck_board", 4), "roll", "dice 1 2")
    code = """
import pickle, sys
state = pickle.load(sys.stdin.buffer)
print(state.game_state.positions, "pettingzoo" in sys.modules)
"""
    assert run(code, pickle.dumps(state)) == "(3, 0, 0, 0) False"


@pytest.mark.parametrize(
    ("extra", "package"),
    [
        ("pettingzoo", "pettingzoo"),
        ("pettingzoo", "gymnasium"),
        ("pettingzoo", "numpy"),
        ("gymnasium", "gymnasium"),
        ("openspiel", "pyspiel"),
        ("openspiel", "numpy"),
    ],
)
def test_a_missing_package_names_its_extra(monkeypatch, extra, package):
    module = f"monopol_rules.adapters.{extra}"
    if extra == "openspiel":
        openspiel()
    importlib.import_module(module)
    monkeypatch.setattr(module, None)  # To be put back afterwards.
    monkeypatch.delitem(sys.modules, module)
    monkeypatch.setitem(sys.modules, package, None)
    with pytest.raises(MissingExtra, match=rf"'{package}'.*pip install '.\[{extra}\]'"):
        importlib.import_module(f"monopol_rules.adapters.{extra}")
