"""`run.py` in a folder named Åse. Its environments are real, and a stand-in plays pip."""

import json
import os
import shutil
import signal
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

import run
from tests.conformance.test_same_game import find_python

# Like hatchling, it writes an editable install's path in UTF-8.
PIP = """
import os, pathlib, sys, sysconfig
here, wanted = pathlib.Path.cwd(), sys.argv[-1]
with open("installs", "a") as log:
    print(wanted, file=log)
if "STALL" in os.environ:
    print("ready", flush=True)
    import time; time.sleep(60)
if os.environ.get("UNAVAILABLE", "nothing") in wanted:
    assert "--only-binary=:all:" in sys.argv
    sys.exit("No matching distribution")
packages = pathlib.Path(sysconfig.get_path("purelib"))
if "--editable" in sys.argv:
    (packages / "_editable_impl_monopol_rules.pth").write_text(str(here / "src"), "utf-8")
else:
    (packages / "monopol_rules.py").write_text("raise SystemExit('the installed copy was run')")
"""
JOB = """
import json, os, sys, time
if sys.argv[-1] == "wait":
    print("ready", flush=True)
    time.sleep(60)
print(json.dumps([sys.argv[1:], os.environ["MONOPOL_COMMAND"], os.getcwd()]))
sys.exit(3)
"""
# Unpacking the real pip would take seconds for each environment.
WITHOUT_PIP = "import venv; venv.EnvBuilder._setup_pip = lambda *_: None"
# As on Windows, file names are Unicode and the locale's encoding is not UTF-8.
LEGACY_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "1"}


@pytest.fixture
def clone(tmp_path, monkeypatch):
    root = tmp_path / "Åse Ødegård" / "monopol"
    for name, content in {
        "pyproject.toml": "",
        "pip.py": PIP,
        "src/monopol_rules.py": JOB,
        "src/pytest.py": JOB,
        "src/sphinx.py": JOB,
        "examples/chat_table/telegram.py": JOB,
        "../sitecustomize.py": WITHOUT_PIP,
    }.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(content, "utf-8")
    shutil.copy(run.__file__, root)
    for name, value in {**LEGACY_LOCALE, "PYTHONPATH": str(root.parent)}.items():
        monkeypatch.setenv(name, value)
    monkeypatch.chdir(tmp_path)
    return root


def start(clone, *arguments, python=sys.executable):
    command, pipe = [python, str(clone / "run.py"), *arguments], subprocess.PIPE
    return subprocess.Popen(command, stdout=pipe, stderr=pipe, encoding="utf-8")


def finish(process):
    output, errors = process.communicate(timeout=30)
    return process.returncode, output, errors


def installs(clone):
    return (clone / "installs").read_text("ascii").split()


def test_a_job_gets_its_arguments_and_gives_its_exit_code(clone):
    code, output, errors = finish(start(clone, "rules", "B10", "to ord", "blå"))
    assert code == 3, errors
    arguments, command, folder = json.loads(output)
    assert arguments == ["rules", "B10", "to ord", "blå"]
    assert Path(folder) == Path.cwd()
    quote = '"' if os.name == "nt" else "'"
    assert command.endswith(f" {quote}{clone / 'run.py'}{quote}")


def test_the_telegram_bot_is_found_from_another_folder(clone):
    code, output, errors = finish(start(clone, "telegram", "tables.db"))
    assert (code, installs(clone)) == (3, [".[telegram]"]), errors
    arguments, _, folder = json.loads(output)
    assert (arguments, Path(folder)) == (["tables.db"], Path.cwd())


def test_it_installs_again_only_when_the_dependencies_change(clone):
    for content, times in ("", 1), ("", 1), ("# changed", 2):
        (clone / "pyproject.toml").write_text(content, "utf-8")
        assert finish(start(clone, "play"))[0] == 3
        assert installs(clone) == [".[cli]"] * times


@pytest.mark.parametrize(
    ("unavailable", "tried"),
    [("nothing", [".[test,openspiel]"]), ("openspiel", [".[test,openspiel]", ".[test]"])],
)
def test_the_tests_run_with_or_without_openspiel(clone, monkeypatch, unavailable, tried):
    monkeypatch.setenv("UNAVAILABLE", unavailable)
    code, output, errors = finish(start(clone, "test"))
    assert (code, installs(clone)) == (3, tried)
    arguments, _, folder = json.loads(output)
    assert (arguments[-2:], Path(folder)) == (["-m", "not browser"], clone)
    assert ("without open-spiel" in errors) == (unavailable == "openspiel")


def test_the_docs_are_built_from_the_root(clone):
    code, output, errors = finish(start(clone, "docs"))
    assert (code, installs(clone)) == (3, [".[docs]"]), errors
    arguments, _, folder = json.loads(output)
    assert (" ".join(arguments), Path(folder)) == ("-W --keep-going -b html docs build/docs", clone)


def test_a_clone_with_an_ascii_path_is_installed_as_editable(monkeypatch):
    commands = []
    monkeypatch.setattr(run, "ROOT", Path("/home/kari/monopol"))
    monkeypatch.setattr(subprocess, "run", lambda command, **_: commands.append(command))
    run.install(Path("python"), "cli")
    assert [command[-2:] for command in commands] == [["--editable", ".[cli]"]]


def test_a_failed_install_is_told_and_tried_again(clone, monkeypatch):
    monkeypatch.setenv("UNAVAILABLE", "cli")
    code, _, errors = finish(start(clone, "play"))
    assert code == 1 and "Could not set up .venv-cli" in errors and "Traceback" not in errors
    monkeypatch.delenv("UNAVAILABLE")
    assert finish(start(clone, "play"))[0] == 3


@pytest.mark.skipif(os.name != "posix", reason="on Windows the job is a child, which a kill spares")
@pytest.mark.parametrize(("installing", "end"), [(False, "kill"), (True, "terminate")])
def test_killing_it_leaves_nothing_running(clone, monkeypatch, installing, end):
    if installing:
        monkeypatch.setenv("STALL", "1")
    process = start(clone, "play", "wait")
    assert process.stdout.readline() == "ready\n"
    getattr(process, end)()
    code, output, _ = finish(process)  # The pipes close when the last who holds them has ended.
    assert code in (128 + signal.SIGTERM, -signal.SIGKILL) and output == ""


@pytest.mark.parametrize(
    ("windows", "expected"),
    [(False, "python '$HOME/Åse Ø/run.py'"), (True, 'python "$HOME/Åse Ø/run.py"')],
)
def test_a_command_is_quoted_by_the_rules_of_its_system(monkeypatch, windows, expected):
    monkeypatch.setattr(run, "WINDOWS", windows)
    assert run.command_line(["python", "$HOME/Åse Ø/run.py"]) == expected


@pytest.mark.parametrize("version", ["3.6", "3.10"])
def test_an_old_python_is_told_so(clone, version):
    result = finish(start(clone, "demo", python=find_python(version)))
    assert result == (1, "", "monopol-rules needs Python 3.11 or later.\n")


def test_each_job_names_an_extra_and_a_program_that_exist():
    project = tomllib.loads((run.ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    for _, extra, command in run.JOBS.values():
        assert set(extra.split(",")) <= {"", *project["optional-dependencies"]}
        assert command[0] == "-m" or Path(command[0]).exists()
