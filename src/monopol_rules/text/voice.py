"""`Voice`, which words a sentence in a language, and `Roster`, which knows the players' names."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, Final, TypeAlias

from monopol_rules.core.errors import InvalidArgument
from monopol_rules.core.seats import TABLE
from monopol_rules.core.values import brief, whole
from monopol_rules.text.languages import Language, Words, built_in, find_language, spellings
from monopol_rules.text.printing import MAX_NAME_LENGTH, safe_name
from monopol_rules.text.second_person import You, to_you
from monopol_rules.text.tokens import Tokens, number, tokenize, unaccented

Names: TypeAlias = Sequence[str | None] | Mapping[int, str] | Mapping[int, str | None] | None

MAX_NAMES: Final = 100

# A player called "the bank" must not be taken for it.
_RESERVED: Final = Words("the bank|the table|you", "not a player")
_SEAT: Final = Words("player|seat|#", "typed before a seat's number")

_SENTENCE_ENDS: Final = tuple(".!?。！？")


class Roster:
    """The players' names, and which seats a typed name can mean.

    Two players may have the same name, so each also has a label: the name made safe to print, with
    the seat number added if it could be mistaken for someone else.
    """

    def __init__(self, names: tuple[tuple[int, str], ...], languages: tuple[Language, ...]) -> None:
        self.names = {seat: tokenize(name) for seat, name in names}
        self._seat_words = {tokenize(word) for word in spellings(_SEAT, languages)}
        self._seats: dict[Tokens, list[int]] = {
            tokenize(word): [TABLE] for word in spellings(_RESERVED, languages)
        }
        safe = {seat: shown for seat, name in names if (shown := safe_name(name))}
        for seat, shown in safe.items():
            for tokens in {self.names[seat], tokenize(shown)}:
                self._seats.setdefault(tokens, []).append(seat)
        self._loose: dict[Tokens, list[int]] = {}
        self.labels: dict[int, str] = {}
        for seat, shown in safe.items():
            posing = {self.numbered(tokenize(shown)), self.marked(tokenize(shown))} - {None, seat}
            self.labels[seat] = self._set_apart(f"{shown} #{seat}" if posing else shown, seat)
            self._seats[tokenize(self.labels[seat])] = [seat]
        for tokens, seats in self._seats.items():
            self._loose.setdefault(unaccented(tokens), []).extend(seats)
        self.lengths = sorted({1, 2, *map(len, self._seats)} - {0})

    def _set_apart(self, label: str, seat: int) -> str:
        """Adds the seat to a label that could be taken for another: `Åse #0`, `Åse #2`."""
        while self._seats.get(tokenize(label), [seat]) != [seat]:
            label += f" #{seat}"
        return label

    def typed(self, seat: int) -> str:
        """How to write `seat` in a command, so that it is read back as that seat."""
        label = self.labels.get(seat, "")
        return label if tokenize(label) else self._set_apart(f"#{int(seat)}", seat)

    def called(self, tokens: Tokens) -> list[int]:
        """The seats with this name or label. If none matches exactly, accents are ignored."""
        seats = self._seats.get(tokens) or self._loose.get(unaccented(tokens), [])
        return sorted(set(seats) - {TABLE}) if tokens else []

    def marked(self, tokens: Tokens) -> int | None:
        """The seat in `#2`, `player #2` and `Åse #2`."""
        seat = number(tokens[-1][1:]) if tokens and tokens[-1].startswith("#") else None
        rest = tuple(token for token in tokens if token != tokens[-1])
        return seat if not rest or rest in self._seat_words or seat in self.called(rest) else None

    def numbered(self, tokens: Tokens, *, bare: bool = False) -> int | None:
        """The seat in `player 2`. If `bare` is true, `2` alone counts too."""
        introduced = tokens[:-1] in self._seat_words or (bare and len(tokens) == 1)
        return number(tokens[-1]) if introduced else None


_roster = lru_cache(maxsize=256)(Roster)


def read_names(names: Names, languages: tuple[Language, ...]) -> Roster:
    if names is None:
        return _roster((), languages)
    if isinstance(names, str | bytes | bytearray) or not isinstance(names, Sequence | Mapping):
        raise InvalidArgument(f"names must be a sequence or a mapping by seat, not {brief(names)}")
    if len(names) > MAX_NAMES:
        raise InvalidArgument(f"names is past the limit of {MAX_NAMES} seats")
    given = []
    for key, name in names.items() if isinstance(names, Mapping) else enumerate(names):
        seat = whole(key)
        if seat is None or not 0 <= seat < MAX_NAMES:
            raise InvalidArgument(f"a key of names must be a seat, not {brief(key)}")
        if isinstance(name, str):
            given.append((seat, name[:MAX_NAME_LENGTH]))
        elif name is not None:
            raise InvalidArgument(f"the name of seat {seat} must be text, not {brief(name)}")
    return _roster(tuple(given), languages)


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


class Voice:
    """Translates and fills in a sentence: `say("{who} resigns", who=say.who(2))`.

    `languages` are the languages that commands are read in: English, Norwegian and the chosen one.
    A sentence about the seat `you` speaks to that player.
    """

    def __init__(self, lang: str, names: Names = None, you: int | None = None) -> None:
        if you is not None and whole(you) is None:
            raise InvalidArgument(f"you must be a seat, not {brief(you)}")
        self.you = you
        self.language = find_language(lang)
        self.lang = self.language.code
        self.languages = tuple(dict.fromkeys([*built_in().values(), self.language]))
        self.roster = read_names(names, self.languages)

    def __call__(self, english: str, /, **values: object) -> str:
        return self.template(english, values).format_map(values)

    def template(self, english: str, values: Mapping[str, object]) -> str:
        """The translation of `english`, in the second person if one of `values` is `you`."""
        if placeholder := self._addressed(values):
            spoken = to_you(english, placeholder)
            if (translated := self.language.gettext(spoken)) != spoken or self.lang == "en":
                return translated
        return self.language.gettext(english)

    def _addressed(self, values: Mapping[str, object]) -> str | None:
        if self.you is None:
            return None
        return next((name for name, value in values.items() if isinstance(value, You)), None)

    def plural(self, one: str, several: str, count: int, /, **values: object) -> str:
        template = self.language.ngettext(one, several, count)
        if placeholder := self._addressed(values):
            spoken = to_you(one, placeholder), to_you(several, placeholder)
            translated = self.language.ngettext(*spoken, count)
            if translated not in spoken or self.lang == "en":
                template = translated
        return template.format(count=count, **values)

    def in_context(self, context: str, english: str, /, **values: object) -> str:
        return self.language.pgettext(context, english).format_map(values)

    def word(self, words: Words) -> str:
        return self.language.spellings(words)[0]

    def spellings(self, words: Words) -> list[str]:
        """Every way to type `words`, those of the chosen language first."""
        return spellings(words, (self.language, *self.languages))

    def sentence(self, text: str, *names: str) -> str:
        """Adds a capital letter, unless `text` starts with a name, and a full stop if needed."""
        if not any(_begins_with(text, name) for name in (*self.roster.labels.values(), *names)):
            text = capitalized(text)
        return text if text.endswith(_SENTENCE_ENDS) else self("{sentence}.", sentence=text)

    def who(self, seat: int | None) -> str:
        if seat is None:
            return self("the bank")
        if seat == TABLE:
            return self("the table")
        name = self.roster.labels.get(seat) or self("Player {seat}", seat=seat)
        return You(name) if seat == self.you else name

    def everyone(self, seats: Iterable[int]) -> str:
        """The players as the subject of a sentence."""
        names = [*map(self.who, seats)]
        others = [name for name in names if not isinstance(name, You)]
        return self.listed([self("you"), *others] if 0 < len(others) < len(names) else names)

    def listed(self, items: Iterable[str]) -> str:
        *rest, last = list(items) or [self("nothing")]
        return self("{items} and {last}", items=", ".join(rest), last=last) if rest else last

    def either(self, items: Iterable[str]) -> str:
        *rest, last = list(items) or [self("nothing")]
        return self("{items} or {last}", items=", ".join(rest), last=last) if rest else last

    def quoted(self, text: str) -> str:
        return self('"{text}"', text=text)

    def number(self, number: int) -> str:
        return f"{number:,}".replace(",", self.in_context("between thousands", ","))

    def decimal(self, number: float, form: str = "") -> str:
        return format(number, form).replace(".", self.in_context("decimals", "."))


Wording: TypeAlias = Callable[[Any, Voice], str]


def _begins_with(text: str, name: str) -> bool:
    return text.startswith(name) and not text[len(name) : len(name) + 1].isalpha()
