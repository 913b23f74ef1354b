"""The rules for a player to read: `summary`, `rulebook`, `rule` and `explain`."""

import re
from collections.abc import Callable, Iterable, Iterator
from importlib.resources import files
from textwrap import indent
from typing import Final

from monopol_rules.core.errors import InvalidArgument
from monopol_rules.core.options import OneOf, Option, options_of
from monopol_rules.core.values import brief, whole
from monopol_rules.text.games import GAMES, AnyPiece, RulesOf, name, rules_of
from monopol_rules.text.house_rules import default, described, limits, typed_name
from monopol_rules.text.printing import WIDTH, columns, hanging, pad, wrap
from monopol_rules.text.voice import Voice

CONTEXT: Final = "rulebook"
_CLAUSE: Final = re.compile(r"^### (\w+)\. .*?(?=\n\n#)", re.M | re.S)

# Group 1 is the mark of a heading (with its clause number) or of a list item. Group 2 is the text.
_PASSAGE: Final = re.compile(
    r"^(#+ (?:[A-Z]\d+\. )?|- |)(```.*?```|.+?)$(?!\n[^-|\n])", re.M | re.S
)
_MARKUP: Final = re.compile(r"^#+ |[*`]")


def summary(game: RulesOf, *, lang: str = "en", markdown: bool = False) -> str:
    """The rules in force, short enough for one screen.

    The first paragraph gives the goal and what happens in a turn. `game` is an engine or its name,
    a `Rules`, a state or a view. The result is plain text of at most 80 columns. With
    `markdown=True` it is Markdown, with each paragraph on one line.
    """
    text, rules = rules_of(game)
    opening, *points = text.summary(rules, Voice(lang))
    page = "\n- ".join([f"{opening}\n", *points])
    return page if markdown else _plain(page)


def rulebook(
    game: RulesOf, *, lang: str = "en", markdown: bool = False, typed_names: bool = True
) -> str:
    """The whole rulebook: the `summary`, every clause and the house rules.

    The arguments are the same as for `summary`. With `typed_names=False`, a house rule is called by
    its meaning, as on a form, and not by the name that one types, such as `starting_coins`.
    """
    (text, rules), say = rules_of(game), Voice(lang)
    options = options_of(type(rules))
    page = _page(text.name, say)
    if not typed_names:
        page = _with_meanings(page, options, say)
    listed = _option_table if markdown else _option_list
    page = page.replace("{options}", listed(options, say, typed_names))
    page = page.replace("{summary}", summary(rules, lang=lang, markdown=True))
    return page if markdown else _plain(page)


def rule(clause: str, *, lang: str = "en", markdown: bool = False) -> str:
    """One clause of either rulebook, such as `"D9"`, as plain text or as `markdown`."""
    say = Voice(lang)
    books = [{found[1]: found[0] for found in _CLAUSE.finditer(_page(game, say))} for game in GAMES]
    wanted = "".join(clause[:100].split()).strip("().").upper() if isinstance(clause, str) else ""
    for book in books:
        if wanted in book:
            return book[wanted] if markdown else _plain(book[wanted])
    known = " and ".join(f"{first} to {last}" for first, *_, last in books)
    raise InvalidArgument(f"there is no clause {brief(clause)}; the rulebooks have {known}")


def explain(piece: AnyPiece | int, game: RulesOf, *, lang: str = "en") -> str:
    """What a `Card`, a `Color`, a `Lot`, a square or a `Good` does under the rules in force.

    `game` is an engine or its name, a `Rules`, a state or a view.
    """
    text, rules = rules_of(game)
    known = piece if (square := whole(piece)) is None else square
    if type(known) not in text.pieces or not (words := text.explain(known, rules, Voice(lang))):
        raise InvalidArgument(f"{brief(piece)} is not a piece of {text.name}")
    return words


def source(game: str) -> str:
    return (files("monopol_rules.text") / game / "rulebook.md").read_text(encoding="utf-8")


def _page(game: str, say: Voice) -> str:
    return translated(source(game), lambda english: say.language.pgettext(CONTEXT, english))


def _with_meanings(page: str, options: Iterable[Option], say: Voice) -> str:
    for option in options:
        page = page.replace(f"`{option.name}`", say.quoted(say(option.meaning)))
        for member in option.values.enum if isinstance(option.values, OneOf) else ():
            page = page.replace(f"`{member.name.lower()}`", say.quoted(name(member, say)))
    return page


def _option_list(options: Iterable[Option], say: Voice, typed_names: bool) -> str:
    lines = []
    for option in options:
        line = described(option, name, say)
        lines.append(
            line if typed_names else line.replace(f" ({say.word(typed_name(option))})", "")
        )
    return "\n".join(f"- {line}" for line in lines)


def _option_table(options: Iterable[Option], say: Voice, typed_names: bool) -> str:
    rows = [[say("Option"), say("Default"), say("Limits"), say("Meaning")]]
    for option in options:
        names = dict.fromkeys([option.name, say.word(typed_name(option))])
        meaning = say(option.meaning) + (f" ({option.clause})" if option.clause else "")
        usual, allowed = default(option, name, say), limits(option.values, name, say)
        if isinstance(option.values, OneOf) and not typed_names:
            usual = name(option.default, say)
            allowed = say.either(name(member, say) for member in option.values.enum)
        rows.append([", ".join(f"`{one}`" for one in names), usual, allowed, meaning])
    if not typed_names:
        rows = [[meaning, usual, allowed] for _, usual, allowed, meaning in rows]
    rows.insert(1, ["---"] * len(rows[0]))
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def translated(page: str, translate: Callable[[str], str]) -> str:
    """Translates each heading, paragraph, list item and table row, and puts it on one line."""

    def passage(found: re.Match[str]) -> str:
        mark, text = found.groups()
        if not text.startswith("```"):
            text = " ".join(text.split())
        return mark + (text if text.startswith(("{", "| ---")) else translate(text))

    return "\n\n".join(_PASSAGE.sub(passage, block) for block in page.strip().split("\n\n"))


def _plain(page: str) -> str:
    """Markdown from `translated`, as plain text of at most 80 columns."""
    return "\n\n".join("\n".join(_lines(block)) for block in page.split("\n\n"))


def _lines(block: str) -> Iterator[str]:
    lines = [_MARKUP.sub("", line) for line in block.splitlines()]
    if block.startswith("```"):
        yield from (indent(line, "  ") for line in lines[1:-1])
    elif block.startswith("|"):
        rows = [line.strip("| ").split(" | ") for line in (lines[0], *lines[2:])]
        rooms = [max(map(columns, column)) + 2 for column in zip(*rows, strict=False)]
        for *cells, last in rows:
            yield from hanging("".join(map(pad, cells, rooms)), last)
    else:
        for line in lines:
            yield from hanging("- ", line[2:]) if line.startswith("- ") else wrap(line, WIDTH)
        if level := re.match(r"##? ", block):
            yield ("=" if level[0] == "# " else "-") * columns(lines[0])
