import runpy
import sys
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[2] / "examples" / "train_agent.py"


def test_a_few_steps_of_training(tmp_path, monkeypatch, capsys):
    sb3_contrib = pytest.importorskip("sb3_contrib", reason="needs the extra train")
    model = tmp_path / "agent.zip"
    flags = ["--imitate", "20", "--steps", "1", "--games", "2", "--save", str(model)]
    monkeypatch.setattr(sys, "argv", [str(SCRIPT), *flags])
    runpy.run_path(str(SCRIPT), run_name="__main__")
    assert capsys.readouterr().out.count("of 2 games against HeuristicBot") == 2
    assert sb3_contrib.MaskablePPO.load(model).num_timesteps > 0
