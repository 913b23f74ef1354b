"""House rules in words: reading them with `parse_rules`, and describing options and values."""

import re
from collections.abc import Mapping
from enum import Enum
from itertools import dropwhile
from typing import Any, Final, TypeAlias, TypeVar, overload

from monopol_rules.core.options import Number, NumberFor, OneOf, Option, Switch, Values, options_of
from monopol_rules.text.games import OPTION_WORDS, AnyRules, RulesOf, name, rules_of
from monopol_rules.text.grammar import NO, YES, Lexicon, UnreadableCommand, check_length, quoted
from monopol_rules.text.languages import Words
from monopol_rules.text.tokens import Tokens, nearest, number, tokenize
from monopol_rules.text.voice import Voice, Wording

R = TypeVar("R", bound=AnyRules)
# What was read, and the tokens after it.
_Found: TypeAlias = tuple[Any, Tokens]

_OFF: Final = Words("off|false")
_ON_OFF: Final = Lexicon({YES: True, Words("on|true"): True, NO: False, _OFF: False})
_NO_LIMIT: Final = Lexicon(dict.fromkeys((Words("none|no limit|unlimited"), NO, _OFF)))
_WITHOUT: Final = Lexicon({Words("no|without", "typed before a house rule"): True})
_AND: Final = Lexicon({Words("and|with", "typed between house rules"): True})
_PAUSE: Final = re.compile(r"[;\n]|(?<!\d),|,(?!\d)")
_GROUPED: Final = re.compile(r"(?<![\d.])\d{1,3}(?:[,_]\d{3}|\s0\d\d)+(?![\d=:])")
_RANGE: Final = re.compile(r"(?<=\d)[-–](?=\d)")  # `6-10` must not be read as two numbers.
_SIGNS: Final = str.maketrans(":>→{}", "===  ")


@overload
def parse_rules(game: R, text: str, *, lang: str = ...) -> R: ...
@overload
def parse_rules(game: RulesOf, text: str, *, lang: str = ...) -> Any: ...
def parse_rules(game: RulesOf, text: str, *, lang: str = "en") -> Any:
    """The `Rules` that `text` asks for, such as `starting coins 12, no auctions`.

    `game` is an engine or its name, a `Rules`, a state or a view. Options that `text` does not
    mention keep the values that they have in `game`.

    Raises `UnreadableCommand`, with a message in `lang`, if the text cannot be read. Raises
    `InvalidRules` if the values are not allowed. Pass that error to `describe` to show it to a
    player.
    """
    rules, say = rules_of(game)[1], Voice(lang)
    if problem := check_length(text, say):
        raise UnreadableCommand(say.sentence(problem))
    text = _GROUPED.sub(lambda found: re.sub(r"\D", "", found[0]), _RANGE.sub("~", text))
    reader = _Reader(rules, say)
    for part in _PAUSE.split(text.translate(_SIGNS)):
        tokens = tokenize(part)
        while tokens:
            tokens = reader.read_one(tokens)
    return type(rules)(**reader.settings)


class _Reader:
    def __init__(self, rules: Any, say: Voice) -> None:
        self.options, self.say = options_of(type(rules)), say
        self.settings = {option.name: getattr(rules, option.name) for option in self.options}
        self.latest: Option | None = None
        self._entries: set[tuple[str, object]] = set()
        self._names = Lexicon({typed_name(option): option for option in self.options})
        self._members = {option.name: _members(option.values, say) for option in self.options}

    def read_one(self, tokens: Tokens) -> Tokens:
        """Reads one rule, or one more entry of the previous rule. Returns the remaining tokens."""
        if joined := self._take(_AND, tokens):
            return joined[1]
        if found := self._negated(tokens):
            self.latest = found[0]
            rest = self._turn_off(*found)
        elif found := self._take(self._names, tokens):
            self.latest = found[0]
            rest = self._set(found[0], _after_equals(found[1]))
        elif self.latest is None or (tokens[0].isalpha() and not self._key(self.latest, tokens)):
            raise self._unknown(tokens)
        else:
            rest = self._add_entry(self.latest, tokens)
        if rest is None:
            raise self._bad_value(self.latest)
        return rest

    def _negated(self, tokens: Tokens) -> _Found | None:
        without = self._take(_WITHOUT, tokens)
        return without and self._take(self._names, without[1])

    def _turn_off(self, option: Option, rest: Tokens) -> Tokens | None:
        switch = isinstance(option.values, Switch)
        self.settings[option.name] = False if switch else None
        return rest if switch or getattr(option.values, "or_none", False) else None

    def _set(self, option: Option, tokens: Tokens) -> Tokens | None:
        # In `manual chance no auctions`, the `no` could belong to either.
        other = self._negated(tokens)
        bare = other and not self._take(_ON_OFF, _after_equals(other[1]))
        if other and bare and isinstance(other[0].values, Switch):
            return None
        match option.values:
            case NumberFor():
                return self._add_entry(option, tokens)
            case Number(or_none=or_none):
                found = _number(tokens) or (self._take(_NO_LIMIT, tokens) if or_none else None)
            case OneOf():
                found = self._take(self._members[option.name], tokens)
            case Switch():
                found = self._take(_ON_OFF, tokens) or (True, tokens)
        if found is None:
            return None
        self.settings[option.name], rest = found
        return rest

    def _key(self, option: Option, tokens: Tokens) -> _Found | None:
        keyed = isinstance(option.values, NumberFor)
        return self._take(self._members[option.name], tokens) if keyed else None

    def _add_entry(self, option: Option, tokens: Tokens) -> Tokens | None:
        if not (key := self._key(option, tokens)) or not (count := _number(_after_equals(key[1]))):
            return None
        if (option.name, key[0]) in self._entries:
            twice = value(key[0], name, self.say)
            raise UnreadableCommand(self.say("{key} is named twice.", key=twice))
        self._entries.add((option.name, key[0]))
        self.settings[option.name] = {**self.settings[option.name], key[0]: count[0]}
        return count[1]

    def _take(self, lexicon: Lexicon[Any], tokens: Tokens) -> _Found | None:
        return next(((one, tokens[end:]) for one, end in lexicon.starts(tokens, self.say)), None)

    def _bad_value(self, option: Option) -> UnreadableCommand:
        say, values = self.say, option.values
        typed = say.word(typed_name(option))
        example = f"{typed} {_example(values, name, say)}"
        problem = say(
            "{option} takes {limits}, as in {example}.",
            option=typed,
            limits=limits(values, name, say),
            example=say.quoted(example),
        )
        return UnreadableCommand(problem, [example])

    def _unknown(self, tokens: Tokens) -> UnreadableCommand:
        say, typed = self.say, " ".join(tokens)
        spellings = [word for one in self.options for word in say.spellings(typed_name(one))]
        close = nearest(" ".join(filter(str.isalpha, tokens)), spellings)
        known = [close] if close else [say.word(typed_name(one)) for one in self.options]
        problem = say(
            "Cannot read {typed} as a house rule. Try {options}.",
            typed=quoted(typed, say),
            options=say.either(known),
        )
        return UnreadableCommand(problem, known)


def _members(values: Values, say: Voice) -> Lexicon[Any]:
    """An option's keys or choices, typed as displayed, as in commands or as in Python."""
    voices, entries = [Voice(language.code) for language in say.languages], dict[Any, Any]()
    for member in getattr(values, "keys", None) or getattr(values, "enum", ()):
        shown = [value(member, name, voice) for voice in voices]
        entries["|".join([getattr(member, "name", shown[0]), *shown])] = member
        entries |= {
            words: one
            for words, one in OPTION_WORDS.items()
            if (type(one), one) == (type(member), member)
        }
    return Lexicon(entries)


def _number(tokens: Tokens) -> _Found | None:
    return (value, tokens[1:]) if tokens and (value := number(tokens[0])) is not None else None


def _after_equals(tokens: Tokens) -> Tokens:
    return tuple(dropwhile("=".__eq__, tokens))


def typed_name(option: Option) -> Words:
    return Words(option.name, "house rule")


def value(setting: object, name: Wording, say: Voice) -> str:
    """An option's value in words. `name` is used for enum members."""
    if isinstance(setting, Enum):
        return name(setting, say)
    if isinstance(setting, bool):
        return say("yes") if setting else say("no")
    if isinstance(setting, int):
        return say.number(setting)
    items = setting.items() if isinstance(setting, Mapping) else ()
    return ", ".join(f"{value(key, name, say)} = {say.number(n)}" for key, n in items) or say(
        "none"
    )


def _as_typed(setting: object, name: Wording, say: Voice) -> str:
    """A choice whose name is a phrase has a short word to type."""
    shown = value(setting, name, say)
    short = (words for words, one in OPTION_WORDS.items() if one is setting and " " in shown)
    return next(map(say.word, short), shown)


def limits(values: Values, name: Wording, say: Voice) -> str:
    if not isinstance(values, Number | NumberFor):
        members = values.enum if isinstance(values, OneOf) else (True, False)
        return say.either(_as_typed(member, name, say) for member in members)
    low, high = say.number(values.low), say.number(values.high)
    if isinstance(values, NumberFor):
        return say("{low} to {high} for each", low=low, high=high)
    if values.or_none:
        return say("{low} to {high}, or none", low=low, high=high)
    return say("{low} to {high}", low=low, high=high)


def _example(values: Values, name: Wording, say: Voice) -> str:
    if isinstance(values, NumberFor):
        return value({values.keys[-1]: values.low + 1}, name, say)
    if isinstance(values, Number):
        return str(values.low + 10)
    return _as_typed([*values.enum][-1] if isinstance(values, OneOf) else True, name, say)


def described(option: Option, name: Wording, say: Voice) -> str:
    return say(
        "{meaning} ({option}): {limits}. The default is {default}.",
        meaning=say(option.meaning),
        option=say.word(typed_name(option)),
        limits=limits(option.values, name, say),
        default=default(option, name, say),
    )


def changes(rules: Any, name: Wording, say: Voice) -> str:
    """One sentence for each option that differs from its default."""
    sentences = []
    for option in options_of(type(rules)):
        if (setting := getattr(rules, option.name)) != option.default:
            if isinstance(setting, Mapping):
                setting = {key: n for key, n in setting.items() if n != option.default.get(key)}
            sentences.append(
                say(
                    "{meaning}: {value}.",
                    meaning=say(option.meaning),
                    value=value(setting, name, say),
                )
            )
    return " ".join(sentences) or say("The usual rules.")


def default(option: Option, name: Wording, say: Voice) -> str:
    if isinstance(option.values, NumberFor) and option.default:
        return say("as in {clause}", clause=option.clause)
    return _as_typed(option.default, name, say)
