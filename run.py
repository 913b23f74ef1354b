"""Run the project from a clone with nothing but Python: each job makes its own environment."""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
EXAMPLES = ROOT / "examples"

# job: (what it does, the extra that it needs, what Python runs)
JOBS = {
    "demo": ("play one game of each kind", "", [str(EXAMPLES / "01_first_game.py")]),
    "play": ("play in the terminal", "cli", ["-m", "monopol_rules", "play"]),
    "replay": ("show a saved game", "cli", ["-m", "monopol_rules", "replay"]),
    "simulate": ("let bots play many games", "cli", ["-m", "monopol_rules", "simulate"]),
    "web": ("serve a table to browsers", "web", [str(EXAMPLES / "web_table" / "server.py")]),
    "test": ("run the tests", "test", ["-m", "pytest", "-n", "auto"]),
}


def environment(extra: str) -> Path:
    """The Python of a virtual environment that has the project and `extra` installed."""
    folder = ROOT / f".venv-{extra or 'plain'}"
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    stamp = folder / "installed.txt"
    wanted = f"{ROOT} {hashlib.sha256((ROOT / 'pyproject.toml').read_bytes()).hexdigest()}"
    if not (python.exists() and stamp.exists() and stamp.read_text("utf-8") == wanted):
        print(f"Setting up {folder.name} ...", file=sys.stderr)
        try:
            venv.create(folder, with_pip=True, clear=True, symlinks=os.name != "nt")
            project = f".[{extra}]" if extra else "."
            install = [str(python), "-m", "pip", "install", "-q", "--disable-pip-version-check"]
            subprocess.run([*install, "-e", project], cwd=ROOT, check=True)
        except subprocess.CalledProcessError:
            sys.exit(f"Could not set up {folder.name}; the messages above say why.")
        stamp.write_text(wanted, "utf-8")
    return python


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (an older Python can still start this script)
        sys.exit("monopol-rules needs Python 3.11 or later.")
    if not arguments or arguments[0] not in JOBS:
        print("usage: python run.py JOB [its arguments]\n")
        for job, (purpose, _, _) in JOBS.items():
            print(f"  {job:9} {purpose}")
        return 0 if arguments in (["-h"], ["--help"]) else 2
    job, *rest = arguments
    _, extra, command = JOBS[job]
    python = environment(extra)
    # The terminal game says how to go on with a saved game, and `monopol` is not on the PATH.
    launcher = [Path(sys.executable).name.removesuffix(".exe"), sys.argv[0]]
    os.environ["MONOPOL_COMMAND"] = subprocess.list2cmdline(launcher)
    child = subprocess.Popen([str(python), *command, *rest], cwd=ROOT if job == "test" else None)
    while True:
        try:
            return child.wait()
        except KeyboardInterrupt:
            continue  # The job gets the same Ctrl-C, and may need a moment to save a game.


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
