"""Makes links that are written for GitHub work in the site too.

A page links to other files by their paths in the repository. Some of those files lie outside docs/,
and are shown in the site by a page that includes them, so links to them must go to that page.
"""

import os
import re
from pathlib import Path

DOCS = Path(__file__).resolve().parents[1]
ROOT = DOCS.parent
SCRIPTS = sorted((ROOT / "examples").glob("*.py"))
SCRIPTS_PAGE = "examples/scripts"
SHOWN_AT = {
    ROOT / "README.md": "index.md",
    ROOT / "CHANGELOG.md": "changelog.md",
    ROOT / "LICENSE": "license.md",
    ROOT / "examples/README.md": "examples/tutorial.md",
    ROOT / "examples/chat_table/README.md": "examples/chat-table.md",
    **{script: f"{SCRIPTS_PAGE}.md#{script.stem}py" for script in SCRIPTS},
}
CODE_OR_LINK = re.compile(
    r"""
    ^\ *``` .*? ^\ *```$ | `[^`\n]*`
    | (?P<before> \[ (?P<label>[^][]*) \]\( | src=" ) (?P<path>[\w./-]+) (?P<after>[)"\#])
    """,
    re.VERBOSE | re.MULTILINE | re.DOTALL,
)


def with_site_links(text: str, file: Path) -> str:
    """Rewrites relative links to start from docs/. Files with no page become downloads."""

    def rewrite(found: re.Match[str]) -> str:
        if not found["path"]:
            return found[0]
        target = (file.parent / found["path"]).resolve()
        if (target / "README.md").exists():
            target /= "README.md"
        if target.is_dir():  # The site cannot list a folder.
            return found["label"]
        path = SHOWN_AT.get(target) or Path(os.path.relpath(target, DOCS)).as_posix()
        return f"{found['before']}/{path}{found['after']}"

    return CODE_OR_LINK.sub(rewrite, text)


def read_page(app, page: str, source: list[str]) -> None:
    source[0] = with_site_links(source[0], DOCS / page)
    if page == SCRIPTS_PAGE:
        for script in SCRIPTS:
            source[0] += f"\n## {script.name}\n"
            source[0] += f"```{{literalinclude}} /../examples/{script.name}\n```\n"


def read_included(app, path: Path, page: str, source: list[str]) -> None:
    source[0] = with_site_links(source[0], DOCS / path)


def setup(app) -> None:
    app.connect("source-read", read_page)
    app.connect("include-read", read_included)
