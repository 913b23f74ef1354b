"""Run the project from a clone with nothing but Python: each job makes its own environment."""

import sys

# Check this first, because an older Python would fail on the code below.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("monopol-rules needs Python 3.11 or later.")

import hashlib
import os
import shlex
import signal
import subprocess
import venv
from pathlib import Path

WINDOWS = os.name == "nt"
ROOT = Path(__file__).resolve().parent
EXAMPLES = ROOT / "examples"
SPHINX = ["-m", "sphinx", "-W", "--keep-going", "-b", "html", "docs", "build/docs"]

# job: (what it does, the extra that it needs, what Python runs)
# Your arguments come last, and pytest obeys the last -m, so `test -m browser` works.
JOBS = {
    "demo": ("play one game of each kind", "", [str(EXAMPLES / "01_first_game.py")]),
    "play": ("play in the terminal", "cli", ["-m", "monopol_rules", "play"]),
    "rules": ("read the rules", "cli", ["-m", "monopol_rules", "rules"]),
    "replay": ("show a saved game", "cli", ["-m", "monopol_rules", "replay"]),
    "review": ("show what decided a saved game", "cli", ["-m", "monopol_rules", "review"]),
    "simulate": ("let bots play many games", "cli", ["-m", "monopol_rules", "simulate"]),
    "tournament": ("rate bots", "cli,tournament", ["-m", "monopol_rules", "tournament"]),
    "web": ("serve a table to browsers", "web", ["-m", "monopol_rules", "web"]),
    "telegram": ("serve tables on Telegram", "telegram", ["-m", "examples.chat_table.telegram"]),
    "test": ("run the tests", "test", ["-m", "pytest", "-n", "auto", "-m", "not browser"]),
    "docs": ("build the manual in build/docs", "docs", SPHINX),
}


def environment(extra: str) -> Path:
    """The Python of a virtual environment that has the project and `extra` installed."""
    folder = ROOT / f".venv-{extra.rpartition(',')[2] or 'plain'}"
    python = folder / ("Scripts/python.exe" if WINDOWS else "bin/python")
    stamp = folder / "installed.txt"
    wanted = f"{ROOT} {hashlib.sha256((ROOT / 'pyproject.toml').read_bytes()).hexdigest()}"
    if not (python.exists() and stamp.exists() and stamp.read_bytes() == os.fsencode(wanted)):
        print(f"Setting up {folder.name} ...", file=sys.stderr)
        try:
            venv.create(folder, with_pip=True, clear=True, symlinks=not WINDOWS)
            install(python, extra)
        except subprocess.CalledProcessError:
            sys.exit(f"Could not set up {folder.name}; the messages above say why.")
        except OSError as error:
            sys.exit(f"Could not set up {folder.name}: {error}")
        stamp.write_bytes(os.fsencode(wanted))
    return python


def install(python: Path, extra: str) -> None:
    # Wheels only, since building from source takes a C++ toolchain. open-spiel often has none.
    options = ["-q", "--disable-pip-version-check", "--only-binary=:all:"]
    if extra == "test" and sys.version_info >= (3, 15):
        options.append("--ignore-requires-python")  # PettingZoo works, but does not list it.
    # Python 3.11 on Windows misreads an editable install's path if it has letters such as Å.
    # Such a clone gets an ordinary install, and `main` puts its source first on the Python path.
    if str(ROOT).isascii():
        options.append("--editable")
    pip = [str(python), "-m", "pip", "install", *options]
    if extra != "test":
        subprocess.run([*pip, f".[{extra}]" if extra else "."], cwd=ROOT, check=True)
    elif subprocess.run([*pip, ".[test,openspiel]"], cwd=ROOT).returncode:
        print("Trying without open-spiel, whose tests will then skip.", file=sys.stderr)
        subprocess.run([*pip, ".[test]"], cwd=ROOT, check=True)


def command_line(words: list[str]) -> str:
    return subprocess.list2cmdline(words) if WINDOWS else shlex.join(words)


def become(command: list[str]) -> int:
    """Replace this process with `command`. Windows cannot do that, so there it is a child."""
    if not WINDOWS:
        os.execv(command[0], command)
    # The job gets the same Ctrl-C, and may need a moment to save a game.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


def main(arguments: list[str]) -> int:
    if not arguments or arguments[0] not in JOBS:
        print("usage: python run.py JOB [its arguments]\n")
        for job, (purpose, _, _) in JOBS.items():
            print(f"  {job:10} {purpose}")
        return 0 if arguments in (["-h"], ["--help"]) else 2
    job, *rest = arguments
    _, extra, command = JOBS[job]
    # Exit by an exception, so that `subprocess.run` kills a pip that is still installing.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    python = environment(extra)
    # The terminal prints the command that resumes a game, and `monopol` is not on the PATH.
    launcher = [Path(sys.executable).name.removesuffix(".exe"), sys.argv[0]]
    os.environ["MONOPOL_COMMAND"] = command_line(launcher)
    paths = [ROOT / "src", os.environ.get("PYTHONPATH")]
    if job in ("test", "docs"):
        os.chdir(ROOT)
    elif job == "telegram":  # It is a package in the clone, but runs in the user's folder.
        paths.append(ROOT)
    os.environ["PYTHONPATH"] = os.pathsep.join(str(path) for path in paths if path)
    return become([str(python), *command, *rest])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
