"""mypy confirms that both modules are engines, and checks a `match` over their unions."""

import subprocess
import sys
from pathlib import Path

import pytest

import monopol_rules


def test_mypy_accepts_and_refuses_what_it_should(tmp_path):
    pytest.importorskip("mypy")
    cases = Path(__file__).with_name("typing_cases.py")
    # Away from the project's settings, as in a user's own project.
    result = subprocess.run(
        [sys.executable, "-m", "mypy", "--strict", "--cache-dir", "cache", str(cases)],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert result.stdout == "Success: no issues found in 1 source file\n", result.stderr


def test_the_package_says_that_it_is_typed():
    assert Path(monopol_rules.__file__).with_name("py.typed").is_file()
