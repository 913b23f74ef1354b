"""Every law, on the steps of the seeded tours. `test_rare_paths` shows what the tours reach."""

import pytest

from tests.conformance.laws import CASES, COSTLY
from tests.conformance.steps import toured_steps, varied_steps


@pytest.mark.parametrize(("game", "law"), CASES)
def test_law(game, law, long_run):
    for step in varied_steps(game) if law in COSTLY and not long_run else toured_steps(game):
        try:
            law(step)
        except Exception as error:
            error.add_note(f"{step.action!r}\nin {step.before!r}")
            raise
