"""Finding and reading the project's Markdown pages."""

import re
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
MANUAL = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
ALL_PAGES = sorted({*MANUAL, *ROOT.glob("*.md"), *(ROOT / "examples").rglob("*.md")})

_FENCED = re.compile(r"^(?P<indent> *)```(?P<language>\S*).*?\n(?P<code>.*?)^ *```$", re.M | re.S)


class Block(NamedTuple):
    language: str
    code: str
    line: int


def name(page):
    return page.relative_to(ROOT).as_posix()


def read(page):
    return (ROOT / page).read_text(encoding="utf-8")


def blocks(text):
    """The fenced code blocks, each with the number of the line that opens it."""
    for found in _FENCED.finditer(text):
        code = re.sub(f"(?m)^{found['indent']}", "", found["code"])
        yield Block(found["language"], code, text.count("\n", 0, found.start()) + 1)


def prose(text):
    return _FENCED.sub("", text)


def section(text, title):
    """What stands under a heading, down to the next heading of its level or above."""
    heading = re.search(rf"(?m)^(#+) {re.escape(title)}$", prose(text))
    rest = prose(text)[heading.end() :]
    return re.split(rf"(?m)^#{{1,{len(heading[1])}}} ", rest)[0]


def rows(text):
    """The cells of each table row that starts with a name in backticks, by that name."""
    found = re.findall(r"(?m)^\| `(\w+)` \|(.*)\|$", text)
    return {key: [cell.strip() for cell in rest.split("|")] for key, rest in found}
