"""Keeps the catalogues in step with the source.

    python tools/messages.py           update the template and each .po, and compile them
    python tools/messages.py --check   change nothing, and fail if anything is missing or stale

A message is the literal text in a call of `say`, `say.plural`, `say.in_context`, `message`,
`Plural` or `Words`; a `Refusal`'s sentence; a house rule's name or meaning; or a rulebook passage.
A sentence of narration or a refusal that names a player is also there as it is said to that player.
"""

import argparse
import ast
import re
import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message, pofile

from monopol_rules import FormatError
from monopol_rules.core.refusals import REFUSALS
from monopol_rules.options import options_of
from monopol_rules.registry import GAMES
from monopol_rules.text import rulebooks
from monopol_rules.text.house_rules import typed_name
from monopol_rules.text.languages import Language, Words, compile_po
from monopol_rules.text.second_person import to_you

SOURCE = Path(__file__).resolve().parent.parent / "src" / "monopol_rules"
LOCALES = SOURCE / "text" / "locales"
DOMAIN = "monopol_rules"
CATALOGUES = f"*/LC_MESSAGES/{DOMAIN}.po"
# A date that moved would change every file on every run.
DATE = datetime(2026, 1, 1, tzinfo=UTC)
HEADER = "# The messages of monopol-rules. docs/text.md says how to translate them."
NARRATING = "narration.py"
NEVER_TO_YOU = ("Waiting for {who}", "{who} are ", "You ", "The last move")


def new_catalogue(locale: str | None = None) -> Catalog:
    return Catalog(
        locale,
        header_comment=HEADER,
        project="monopol-rules",
        version="",
        msgid_bugs_address=" ",
        last_translator=" ",
        language_team=" ",
        creation_date=DATE,
        revision_date=DATE,
        fuzzy=False,
    )


def message_in(call: ast.Call) -> tuple[str | tuple[str, str], str | None] | None:
    """The id and the context of the message that a call holds, if it holds one."""
    called = call.func.func if isinstance(call.func, ast.Call) else call.func  # Voice(lang)("…")
    name = getattr(called, "attr", None) or getattr(called, "id", None)
    texts = [arg.value if isinstance(arg, ast.Constant) else None for arg in call.args]
    match name, texts:
        case "say" | "self" | "message", [str(english)]:
            return english, None
        case "Voice", [str(english)] if called is not call.func:
            return english, None
        case "plural" | "Plural", [str(one), str(several), *_]:
            return (one, several), None
        case "in_context", [str(context), str(english)]:
            return english, context
        case "Words", [str(), *_]:
            return tuple(Words(*texts))
    return None


def said_to_you(english: str | tuple[str, str]) -> Iterator[str | tuple[str, ...]]:
    first = english if isinstance(english, str) else english[0]
    if first.startswith(NEVER_TO_YOU):
        return
    for name in re.findall(r"\{(who|other|seat(?=:who))", first):
        if isinstance(english, str):
            yield to_you(english, name)
        else:
            yield tuple(to_you(form, name) for form in english)


def extract(source: Path = SOURCE) -> Catalog:
    template = new_catalogue()
    for file in sorted(source.rglob("*.py")):
        nodes = ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        calls = [node for node in nodes if isinstance(node, ast.Call)]
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            if found := message_in(call):
                template.add(found[0], context=found[1])
                for spoken in said_to_you(found[0]) if file.name == NARRATING else ():
                    template.add(spoken)
    for _, refusal in sorted(REFUSALS.items()):
        for sentence in refusal.sentence, *refusal.if_zero.values():
            for form in sentence, *said_to_you(sentence):
                template.add(form)
    for name, game in GAMES.items():
        for option in options_of(game.definition.rules_type):
            words = typed_name(option)
            template.add(words.english, context=words.context)
            template.add(option.meaning)
        for passage in passages(name):
            template.add(passage, context=rulebooks.CONTEXT)
    return template


def passages(game: str) -> list[str]:
    found: list[str] = []
    rulebooks.translated(rulebooks.source(game), lambda passage: found.append(passage) or passage)
    return found


def read(file: Path) -> Catalog:
    return pofile.read_po(BytesIO(file.read_bytes()), abort_invalid=True)


def written(catalogue: Catalog) -> bytes:
    output = BytesIO()
    pofile.write_po(output, catalogue, width=100, no_location=True)
    return output.getvalue().rstrip() + b"\n"


def messages(catalogue: Catalog) -> dict[tuple[str | None, object], Message]:
    return {(message.context, message.id): message for message in catalogue if message.id}


def update(file: Path, template: Catalog) -> None:
    """Adds the messages that are new, and compiles the file. Unused ones become comments."""
    old, new = read(file), new_catalogue(file.parent.parent.name)
    known = {(one.context, one.id): one for one in old.obsolete.values()} | messages(old)
    for key, wanted in messages(template).items():
        message = known.pop(key, wanted).clone()
        new[message.id] = message
    new.obsolete.update({key: one for key, one in known.items() if is_translated(one)})
    file.write_bytes(written(new))
    file.with_suffix(".mo").write_bytes(compile_po(file.read_bytes()))


def is_translated(message: Message) -> bool:
    return all(message.string) if message.pluralizable and message.string else bool(message.string)


def compiled_messages(file: Path) -> dict[object, str]:
    """Without the header, which names the version of Babel."""
    catalogue = vars(Language("", file))["_fallback"]
    return {key: text for key, text in vars(catalogue)["_catalog"].items() if key}


def problems(file: Path, template: Catalog) -> Iterator[str]:
    catalogue, compiled = read(file), file.with_suffix(".mo")
    wanted, found = messages(template), messages(catalogue)
    for message in catalogue.obsolete.values():
        yield f"stale: {message.id!r}"
    for key, message in found.items():
        if key not in wanted:
            yield f"stale: {message.id!r}"
        elif message.fuzzy:
            yield f"fuzzy: {message.id!r}"
    for key, message in wanted.items():
        if key not in found or not is_translated(found[key]):
            yield f"missing: {message.id!r}"
    try:
        source = compiled_messages(file)
        if not compiled.exists() or compiled_messages(compiled) != source:
            yield "not compiled"
    except FormatError as error:
        yield str(error)


def check(locales: Path, template: Catalog) -> list[str]:
    found = [
        f"{file.parent.parent.name}: {problem}"
        for file in locales.glob(CATALOGUES)
        for problem in problems(file, template)
    ]
    if messages(read(locales / f"{DOMAIN}.pot")).keys() != messages(template).keys():
        found.append(f"{DOMAIN}.pot: out of date")
    return found


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--check", action="store_true")
    arguments, template = parser.parse_args(), extract()
    if not arguments.check:
        (LOCALES / f"{DOMAIN}.pot").write_bytes(written(template))
        for file in LOCALES.glob(CATALOGUES):
            update(file, template)
    sys.exit("\n".join(check(LOCALES, template)) or None)


if __name__ == "__main__":
    main()
