"""Every law, on the steps of the seeded tours. `test_rare_paths` shows what the tours reach."""

import pytest

from tests.conformance.laws import COSTLY, LAWS
from tests.conformance.steps import toured_steps, varied_steps

CASES = [
    pytest.param(game, law, id=f"{game}-{law.__name__}")
    for game, laws in LAWS.items()
    for law in laws
]


@pytest.mark.parametrize(("game", "law"), CASES)
def test_law(game, law, long_run):
    for step in varied_steps(game) if law in COSTLY and not long_run else toured_steps(game):
        try:
            law(step)
        except Exception as error:
            error.add_note(f"{step.action!r}\nin {step.before!r}")
            raise
