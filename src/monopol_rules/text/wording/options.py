"""House rules in words. All of it follows from the options as their `Rules` declare them."""

from collections.abc import Iterable, Mapping
from enum import Enum
from typing import Any

from monopol_rules.core.definition import GameRules
from monopol_rules.core.options import Number, NumberFor, OneOf, Option, Values, options_of
from monopol_rules.text import markdown
from monopol_rules.text.languages import Words
from monopol_rules.text.voice import Voice, Wording


def typed_name(option: Option) -> Words:
    return Words(option.name, "house rule")


def value(setting: object, name: Wording, say: Voice) -> str:
    """`name` names the member of an enum."""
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


def limits(values: Values, name: Wording, say: Voice) -> str:
    if not isinstance(values, Number | NumberFor):
        members = values.enum if isinstance(values, OneOf) else (True, False)
        return say.either(value(member, name, say) for member in members)
    low, high = say.number(values.low), say.number(values.high)
    if isinstance(values, NumberFor):
        return say("{low} to {high} for each", low=low, high=high)
    if values.or_none:
        return say("{low} to {high}, or none", low=low, high=high)
    return say("{low} to {high}", low=low, high=high)


def example(values: Values, name: Wording, say: Voice) -> str:
    if isinstance(values, NumberFor):
        return value({values.keys[-1]: values.low + 1}, name, say)
    if isinstance(values, Number):
        return str(values.low + 10)
    return value([*values.enum][-1] if isinstance(values, OneOf) else True, name, say)


def described(option: Option, name: Wording, say: Voice) -> str:
    return say(
        "{meaning} ({option}): {limits}. The default is {default}.",
        meaning=say(option.meaning),
        option=say.word(typed_name(option)),
        limits=limits(option.values, name, say),
        default=_default(option, name, say),
    )


def changes(rules: Any, name: Wording, say: Voice) -> str:
    """The options that are not as usual."""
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


def round_limit(rules: GameRules, say: Voice) -> list[str]:
    """For a summary, which leaves out the usual limit, as hardly any game reaches it."""
    if rules.round_limit in (None, type(rules)().round_limit):
        return []
    return [say("Time is up after round {round}.", round=rules.round_limit)]


def as_list(options: Iterable[Option], name: Wording, say: Voice) -> str:
    return "\n".join(f"- {described(option, name, say)}" for option in options)


def as_table(options: Iterable[Option], name: Wording, say: Voice) -> str:
    rows = [[say("Option"), say("Default"), say("Limits"), say("Meaning")]]
    for option in options:
        names = dict.fromkeys([option.name, say.word(typed_name(option))])
        meaning = say(option.meaning) + (f" ({option.clause})" if option.clause else "")
        default, allowed = _default(option, name, say), limits(option.values, name, say)
        rows.append([", ".join(f"`{one}`" for one in names), default, allowed, meaning])
    return markdown.table(rows)


def _default(option: Option, name: Wording, say: Voice) -> str:
    if isinstance(option.values, NumberFor) and option.default:
        return say("as in {clause}", clause=option.clause)
    return value(option.default, name, say)
