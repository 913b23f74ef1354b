"""A seed gives the same game wherever it is played."""

import json
import os
import pickle
import shutil
import subprocess
import sys
from functools import cache
from itertools import islice
from pathlib import Path

import attrs
import pytest

import monopol_rules
from tests.conformance import fingerprints
from tests.conformance.fingerprints import fingerprint, moves, starts


@cache
def mid_games():
    return {f"{name}, later": list(islice(moves(s), 25))[-1][0] for name, s in starts().items()}


@cache
def played_here():
    return {name: fingerprint(state) for name, state in (starts() | mid_games()).items()}


def played_by(python, hash_seed):
    """New games from their seeds, and mid-games from pickles, played out by another process."""
    # The library and what it needs are pure Python, so another version can borrow them.
    folders = (Path(package.__file__).parents[1] for package in (monopol_rules, attrs))
    environment = {
        "PYTHONPATH": os.pathsep.join(map(str, folders)),
        "PYTHONHASHSEED": hash_seed,
        "PYTHONDONTWRITEBYTECODE": "1",
    }
    done = subprocess.run(
        [python, "-P", fingerprints.__file__],
        input=pickle.dumps(mid_games()),
        env=os.environ | environment,
        stdout=subprocess.PIPE,
        check=True,
    )
    return json.loads(done.stdout)


def test_different_games_have_different_fingerprints():
    assert len(set(played_here().values())) == len(played_here())
    for name, state in starts().items():
        assert fingerprint(attrs.evolve(state, seed=state.seed + 1)) != played_here()[name]


@pytest.mark.parametrize("hash_seed", ["0", "1", "4294967295"])
def test_in_a_new_process_with_another_hash_seed(hash_seed):
    assert played_by(sys.executable, hash_seed) == played_here()


def find_python(version):
    """On the path, or among pyenv's versions."""
    pyenv = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"))
    for python in shutil.which(f"python{version}"), *pyenv.glob(f"versions/{version}.*/bin/python"):
        if python and subprocess.run([python, "-V"], capture_output=True).returncode == 0:
            return python
    pytest.skip(f"Python {version} is not installed")


@pytest.mark.parametrize("version", ["3.11", "3.12", "3.13"])
def test_on_each_supported_python(version):
    assert played_by(find_python(version), "2") == played_here()


@pytest.mark.parametrize("protocol", [2, pickle.HIGHEST_PROTOCOL])
def test_after_pickling_in_mid_game(protocol):
    for name, state in mid_games().items():
        assert state.outcome is None
        assert fingerprint(pickle.loads(pickle.dumps(state, protocol))) == played_here()[name]
