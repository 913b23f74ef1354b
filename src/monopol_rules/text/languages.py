"""The languages. English is written in the code, and every other one is a gettext catalogue."""

import codecs
import gettext
import os
import re
import struct
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from io import BytesIO
from pathlib import Path
from string import Formatter
from typing import Final, NamedTuple

from monopol_rules.core.errors import FormatError, InvalidArgument, needs_extra
from monopol_rules.core.values import brief

_TAG: Final = re.compile(r"[a-z]{2,8}(-[a-z0-9.-]{1,20})?")
_BUILT_IN: Final = {"en": "en", "nb": "nb", "no": "nb"}
# Editors leave these headers blank, which Babel 2.14 does not accept.
_BLANK_HEADER: Final = re.compile(rb'(?:(?<=")|(?<=\\n))(?:Language|POT?-\w+-Date):[ \t]*\\n')
_COUNT: Final = ("count", "", None)


def message(english: str) -> str:
    """Marks `english` for the catalogue, where it is written before the language is known."""
    return english


class Words(NamedTuple):
    """The ways to type one thing, separated by `|`. `format_action` writes the first."""

    english: str
    context: str = "typed"


class Language(gettext.NullTranslations):
    """A language's catalogue. A message that it lacks stays in English."""

    def __init__(self, code: str, catalogue: Traversable | None = None) -> None:
        super().__init__()
        self.code = code
        if catalogue is not None:
            self.add_fallback(_read(catalogue))

    def spellings(self, words: Words) -> list[str]:
        spellings = self.pgettext(words.context, words.english).split("|")
        return list(filter(None, map(str.strip, spellings))) or words.english.split("|")


class Plural(NamedTuple):
    """A message for `Voice.plural`, written before the count is known."""

    one: str
    several: str


def spellings(words: Words, languages: Iterable[Language]) -> list[str]:
    return list(dict.fromkeys(word for one in languages for word in one.spellings(words)))


_added: Final[dict[str, Language]] = {}


def add_language(code: str, path: str | os.PathLike[str]) -> None:
    """Adds a language from the .mo or .po file at `path`, for use as `lang=code`.

    Reading a .po file needs the `translate` extra. Messages that the file lacks stay in English.
    Raises `FormatError` if the file is not a catalogue, or if a translation does not have the same
    placeholders as its English.
    """
    tag = _tag(code)
    if not tag or tag in _BUILT_IN:
        raise InvalidArgument(f"code must be a new language's tag, such as 'de', not {brief(code)}")
    if not isinstance(path, str | os.PathLike):
        raise InvalidArgument(f"path must be a file's path, not {brief(path)}")
    _added[tag] = Language(tag, Path(path))


def find_language(lang: str) -> Language:
    """The language of a tag. One such as `nb-NO` falls back on its first part."""
    tag = _tag(lang)
    for code in tag, tag.partition("-")[0]:
        if code in _added:
            return _added[code]
        if code in _BUILT_IN:
            return built_in()[_BUILT_IN[code]]
    added = "".join(f", or {code!r}" for code in _added)
    raise InvalidArgument(f"lang must be 'en', or 'nb' or 'no'{added}, not {brief(lang)}")


@cache
def built_in() -> dict[str, Language]:
    norwegian = files("monopol_rules.text") / "locales/nb/LC_MESSAGES/monopol_rules.mo"
    return {"en": Language("en"), "nb": Language("nb", norwegian)}


def _tag(lang: object) -> str:
    tag = lang.strip().lower().replace("_", "-") if isinstance(lang, str) else ""
    return tag if _TAG.fullmatch(tag) else ""


def _read(file: Traversable) -> gettext.GNUTranslations:
    data = file.read_bytes()
    try:
        compiled = compile_po(data) if file.name.lower().endswith(".po") else data
        catalogue = gettext.GNUTranslations(BytesIO(compiled))
        # gettext has no public way to list a catalogue's messages.
        for key, translation in vars(catalogue)["_catalog"].items():
            if key:
                _check(key, translation)
    except (OSError, ValueError, LookupError, struct.error) as error:
        raise FormatError(f"{file} cannot be used as a catalogue: {error}") from error
    return catalogue


def compile_po(source: bytes) -> bytes:
    with needs_extra("translate", "Reading a .po file"):
        from babel.messages import mofile, pofile
    source = _BLANK_HEADER.sub(b"", source.removeprefix(codecs.BOM_UTF8))
    try:
        catalogue = pofile.read_po(BytesIO(source), abort_invalid=True)
    except pofile.PoFileError as error:
        raise ValueError(error) from error
    # Babel leaves out the plural rule of a language that it does not know.
    catalogue.locale = catalogue.locale or "en"
    compiled = BytesIO()
    mofile.write_mo(compiled, catalogue)
    return compiled.getvalue()


def _check(key: str | tuple[str, int], translation: str) -> None:
    """A translation must keep the same placeholders, so that it cannot read other attributes."""
    english = (key if isinstance(key, str) else key[0]).rpartition("\x04")[2]
    optional = set() if isinstance(key, str) else {_COUNT}
    try:
        alike = _placeholders(translation) - optional == _placeholders(english) - optional
    except ValueError:  # A brace that is not closed.
        alike = False
    if not alike:
        raise ValueError(f"{translation!r} must have the same placeholders as {english!r}")


def _placeholders(template: str) -> set[tuple[str | None, ...]]:
    return {field[1:] for field in Formatter().parse(template) if field[1] is not None}
