"""A command-line flag for each house rule, and making a game's `Rules` from the flags."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from monopol_rules import text
from monopol_rules.cli.flags import Flag
from monopol_rules.cli.frontend import Frontend
from monopol_rules.cli.games import GAMES
from monopol_rules.cli.stopping import Mistake
from monopol_rules.cli.words import look_up, quote, whole_number
from monopol_rules.core.errors import InvalidRules
from monopol_rules.core.options import Number, NumberFor, OneOf, Option, Switch, options_of
from monopol_rules.text import house_rules as wording
from monopol_rules.text.games import OPTION_WORDS
from monopol_rules.text.games import name as piece_name
from monopol_rules.text.voice import Voice


def flags(say: Voice) -> Iterator[Flag]:
    tables = {game: _options(game) for game in GAMES}
    shared = {name for name in tables[GAMES[0]] if all(name in one for one in tables.values())}
    both = say("House rules for both games")
    yield from (_flag(it, both, say) for it in tables[GAMES[0]].values() if it.name in shared)
    for game, options in tables.items():
        section = say("House rules for {game}", game=say.word(game.names))
        yield from (_flag(it, section, say) for it in options.values() if it.name not in shared)


def make_rules(game: Frontend, players: int, flags: Mapping[str, Any], say: Voice) -> Any:
    """Each flag is first parsed alone, so that an error can name the flag."""
    options, phrases = _options(game), []
    for name, typed in flags.items():
        if typed is None:
            continue
        if name not in options:
            flag, title = _flag_name(name), say(game.title)
            raise Mistake(say("{flag} is not a rule of {game}.", flag=flag, game=title))
        phrases.append(f"{name} {_plain(str(typed), say)}")
        try:
            with suppress(InvalidRules):  # It may be valid together with another flag.
                text.parse_rules(game.engine, phrases[-1], lang=say.lang)
        except text.UnreadableCommand as error:
            if not error.suggestions:  # The value has the right form, but is refused.
                raise Mistake(f"{_flag_name(name)}: {error}") from None
            facts = {"flag": _flag_name(name), "form": _form(options[name], say)}
            problem = say("{flag} takes {form}, not {typed}.", typed=quote(typed, say), **facts)
            raise Mistake(problem) from None
    try:
        rules = text.parse_rules(game.engine, "; ".join(phrases), lang=say.lang)
        return game.engine.new_game(players, rules=rules).rules
    except InvalidRules as error:
        # Turn the Python names in the error into flags. A name with no underscore could be an
        # ordinary word, so it is replaced only at the start.
        names = "|".join(name if "_" in name else f"^{name}" for name in options)
        problem = text.describe(error, lang=say.lang)
        raise Mistake(re.sub(names, lambda found: _flag_name(found[0]), problem)) from None


def _plain(typed: str, say: Voice) -> str:
    """The value as `parse_rules` reads it. A flag may leave out spaces, as in `drawtwo=1`."""
    if (number := whole_number(typed)) is not None:
        return str(number)

    def spelled(name: re.Match[str]) -> str:
        return getattr(look_up(name[0], OPTION_WORDS, say), "name", name[0])

    return re.sub(r"(?<![^,;])[^,;=]+(?==)", spelled, typed.strip(" ,;"))


def _options(game: Frontend) -> dict[str, Option]:
    return {option.name: option for option in options_of(game.engine.Rules)}


def _flag_name(name: str) -> str:
    return "--" + name.replace("_", "-")


def _form(option: Option, say: Voice) -> str:
    if not isinstance(option.values, NumberFor):
        return wording.limits(option.values, piece_name, say)
    keys = say.either(wording.value(key, piece_name, say) for key in option.values.keys)
    return say("NAME=N for {names}", names=keys)


def _flag(option: Option, section: str, say: Voice) -> Flag:
    def word(value: Any) -> str:
        return wording.value(value, piece_name, say).rstrip("!").lower().replace(" ", "-")

    flag, meaning = _flag_name(option.name), say(option.meaning)
    match option.values:
        case Switch():
            flag += f"/--no-{flag[2:]}" if option.default else ""
            return Flag(flag, f"{meaning}.", section=section, default=None)
        case NumberFor(keys=keys, low=low, usual=usual):
            example = ",".join(f"{word(one)}={usual.get(one, low)}" for one in keys[-2:])
            what = say("{meaning}, like {example}.", meaning=meaning, example=example)
            return Flag(flag, what, say("NAME=N,..."), section=section)
        case OneOf(enum=enum):
            metavar = "|".join(map(word, enum))
        case Number(or_none=or_none):
            metavar = f"N|{word(None)}" if or_none else "N"
    return Flag(flag, meaning, metavar, section=section, usual=word(option.default))
