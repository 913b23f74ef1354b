"""Fills the reference with autodoc.

A page whose title is a module's name, as in docs/reference/bid.md, gets an entry for each name in
that module's `__all__`.
"""

import ast
import enum
import importlib
import inspect
import re
import sys
import textwrap
import typing
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path
from types import ModuleType, UnionType
from typing import Any

import attrs

TITLE = re.compile(r"# `(monopol_rules[\w.]*)`\n")
MODULES = sorted(
    found[1]
    for page in (Path(__file__).parents[1] / "reference").glob("*.md")
    if (found := TITLE.match(page.read_text(encoding="utf-8")))
)
UNIONS = {"Action": "Actions", "Event": "Events", "Phase": "Phases"}
SECTIONS = ["Functions", "Classes", *UNIONS.values(), "Errors", "Constants"]
TYPE_VARIABLES = {"S": "State", "V": "View", "R": "Rules", "A": "Action", "E": "Event", "G": "Good"}


@cache
def syntax_of(value: Any) -> Any:
    tree = ast.parse(textwrap.dedent(inspect.getsource(value)))
    return tree if inspect.ismodule(value) else tree.body[0]


def attribute_docs(owner: Any) -> dict[str, str]:
    """The strings that stand right under a module's or a class's annotated assignments."""
    return {
        ast.unparse(line.target): inspect.cleandoc(str(below.value.value))
        for line, below in pairwise(syntax_of(owner).body)
        if isinstance(line, ast.AnnAssign)
        and isinstance(below, ast.Expr)
        and isinstance(below.value, ast.Constant)
    }


def docstring(module: ModuleType, name: str) -> str:
    """Autodoc misses the docstring of an imported constant, so follow the import to it."""
    value = getattr(module, name)
    if inspect.isclass(value) or inspect.isroutine(value) or inspect.ismodule(value):
        return value.__doc__ or ""
    for line in syntax_of(module).body:
        if isinstance(line, ast.ImportFrom) and name in [alias.name for alias in line.names]:
            return docstring(sys.modules[str(line.module)], name)
    return attribute_docs(module).get(name, "")


def as_rst(text: str) -> str:
    """Turns Markdown's `code` into reStructuredText's, with a link if it names a class."""

    def convert(found: re.Match[str]) -> str:
        code = found[1]
        if code in sys.modules["monopol_rules"].__all__ and code[0].isupper():
            return f":py:obj:`~monopol_rules.{code}`\\ "
        return f":py:obj:`{code}`\\ " if re.fullmatch(r"[A-Z][\w.]+", code) else f"``{code}``\\ "

    return re.sub(r"`([^`]+)`", convert, text)


def written_types(value: Any) -> dict[str, ast.expr]:
    """The annotations as written in the source, where an alias is not yet a long union."""
    if inspect.isclass(value) and attrs.has(value):
        lines = [
            line for base in value.__mro__[::-1] if attrs.has(base) for line in syntax_of(base).body
        ]
        return {ast.unparse(x.target): x.annotation for x in lines if isinstance(x, ast.AnnAssign)}
    function = syntax_of(value.__init__ if inspect.isclass(value) else value)
    types = {a.arg: a.annotation for a in ast.walk(function.args) if isinstance(a, ast.arg)}
    types["return"] = None if inspect.isclass(value) else function.returns
    return {name: annotation for name, annotation in types.items() if annotation}


def type_text(annotation: ast.expr, in_game: bool) -> str:
    """Spells out type variables: `S` is `State` in a game's module, and `StateT` elsewhere."""
    text = re.sub(r"'|\bdo\.|\b_(?=[A-Z])", "", ast.unparse(annotation))
    suffix = "" if in_game else "T"
    return re.sub(r"\b([SVRAEG])(_co|_contra)?\b", lambda v: TYPE_VARIABLES[v[1]] + suffix, text)


def is_made_by_users(kind: type) -> bool:
    has_private_fields = attrs.has(kind) and any(f.name != f.alias for f in attrs.fields(kind))
    return not (
        kind.__name__ == "State"
        or has_private_fields
        or issubclass(kind, Exception | enum.Enum)
        or typing.Protocol in kind.__bases__
    )


def signature(name: str, value: Any, in_game: bool) -> str:
    if inspect.isclass(value) and not is_made_by_users(value):
        return f"{name}()"
    types = {key: type_text(written, in_game) for key, written in written_types(value).items()}
    parts: list[str] = []
    for key, parameter in inspect.signature(value).parameters.items():
        if parameter.kind is parameter.KEYWORD_ONLY and not any(p[0] == "*" for p in parts):
            parts.append("*")
        if key == "self":
            continue
        stars = {parameter.VAR_POSITIONAL: "*", parameter.VAR_KEYWORD: "**"}.get(parameter.kind, "")
        parts.append(f"{stars}{key}: {types[key]}")
        if parameter.default is not parameter.empty:
            default = repr(parameter.default)
            is_plain = len(default) <= 40 and not re.match("NOTHING|Ellipsis|<", default)
            parts[-1] += f" = {default if is_plain else '...'}"
    return f"{name}({', '.join(parts)})" + (f" -> {types['return']}" if "return" in types else "")


def indented(lines: Iterable[str]) -> str:
    return textwrap.indent("\n\n".join(lines), "   ")


def members(kind: type, in_game: bool, options: str) -> Iterator[str]:
    """What the class itself defines. An override with no docstring of its own is left out."""
    if kind.__name__ == "State":
        yield as_rst(f"Fields, for reading: {names(inspect.signature(kind).parameters)}.")
    if issubclass(kind, enum.Enum):
        yield as_rst(f"Members: {names(kind.__members__)}.")
    if issubclass(kind, Exception):
        bases = [base.__name__ for base in kind.__mro__[1:-3] if base.__name__[0] != "_"]
        yield as_rst(f"Inherits from {names(bases or ['Exception'])}.")
    for name, text in attribute_docs(kind).items():
        if name[0] != "_":
            yield f".. py:attribute:: {name}{options}\n\n{indented([as_rst(text)])}"
    for name, member in vars(kind).items():
        if name[0] == "_" or (not member.__doc__ and hasattr(kind.__base__, name)):
            continue
        if isinstance(member, property):
            returns = type_text(written_types(member.fget)["return"], in_game)
            text = indented([as_rst(inspect.getdoc(member) or "")])
            yield f".. py:property:: {name}{options}\n   :type: {returns}\n\n{text}"
        elif inspect.isfunction(member) or isinstance(member, classmethod):
            yield f".. automethod:: {signature(name, getattr(kind, name), in_game)}{options}"


def names(items: Iterable[str]) -> str:
    return ", ".join(f"`{item}`" for item in items)


def entry(module: ModuleType, name: str) -> str:
    value, in_game = getattr(module, name), hasattr(module, "new_game")
    # A class that both games export is indexed once.
    home = next(m for m in MODULES if getattr(sys.modules[m], name, None) is value)
    options = "" if home == module.__name__ or not inspect.isclass(value) else "\n   :no-index:"
    if inspect.isclass(value):
        body = indented(members(value, in_game, options))
        return f".. autoclass:: {signature(name, value, in_game)}{options}\n\n{body}"
    if inspect.isroutine(value):
        return f".. autofunction:: {signature(name, value, in_game)}"
    text = [docstring(module, name)]
    if isinstance(value, UnionType):
        text.append(f"One of {names(kind.__name__ for kind in typing.get_args(value))}.")
    if type(value) in (int, str, range):
        options += f"\n   :value: {value!r}"
    return f".. py:data:: {name}{options}\n\n{indented(map(as_rst, text))}"


def section_of(module: ModuleType, name: str) -> str:
    value = getattr(module, name)
    for union, section in UNIONS.items():
        if name == union or value in typing.get_args(getattr(module, union, None)):
            return section
    if inspect.isclass(value):
        return "Errors" if issubclass(value, Exception) else "Classes"
    return "Functions" if inspect.isroutine(value) else "Constants"


def rst_block(parts: Iterable[str]) -> str:
    return "\n```{eval-rst}\n" + "\n\n".join(parts) + "\n```\n"


def fill_page(app: Any, page: str, source: list[str]) -> None:
    if not (title := TITLE.match(source[0])):
        return
    module = {name: importlib.import_module(name) for name in MODULES}[title[1]]
    public = [name for name in module.__all__ if not inspect.ismodule(getattr(module, name))]
    public.sort(key=lambda name: (name not in UNIONS, name))
    text = title[0] + rst_block([f".. automodule:: {title[1]}"]) + source[0][title.end() :]
    for section in SECTIONS:
        if found := [name for name in public if section_of(module, name) == section]:
            text += f"\n## {section}\n" + rst_block(entry(module, name) for name in found)
    source[0] = text
    app.env.note_reread()  # A new name does not change the page's own file.


def convert_docstring(app: Any, what: str, name: str, obj: Any, options: Any, lines: list[str]):
    lines[:] = as_rst("\n".join(lines)).split("\n")


def setup(app: Any) -> None:
    app.connect("source-read", fill_page)
    app.connect("autodoc-process-docstring", convert_docstring)
