"""The start screen: what its form offers, and the room that a filled-in form asks for."""

import re
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from enum import Enum
from functools import lru_cache
from typing import Any, Final

import attrs

from monopol_rules.bots import Bot
from monopol_rules.core.engine import AnyEngine
from monopol_rules.core.errors import InvalidArgument, InvalidRules, MonopolError
from monopol_rules.core.options import Number, NumberFor, OneOf, Option, options_of
from monopol_rules.hosting import Clock, Room, open_room
from monopol_rules.registry import ENGINES, get_engine
from monopol_rules.text import describe, name_of, parse_rules, safe_name, summary
from monopol_rules.text.languages import message
from monopol_rules.text.voice import Voice
from monopol_rules.web.notes import Notes, new_token
from monopol_rules.web.refusals import Refused, worded
from monopol_rules.web.screens import Json
from monopol_rules.web.thinking import Bots, hides_hands

FORM: Final[dict[str, Any]] = {
    "game": str,
    "names": list,
    "rules": dict | str,
    "bots": str,
    "clock": int | float | None,
    **dict.fromkeys(("invite", "shared", "dice", "hints"), bool),
}
_WHOLE_NUMBER: Final = re.compile(r"[0-9]{1,12}|[0-9]{1,3}([\s,_][0-9]{3}){1,3}")


def games(bots: Bots, lang: str) -> list[Json]:
    return [
        {
            "game": game.name,
            "title": name_of(game, lang=lang),
            "about": summary(game, lang=lang, markdown=True).partition(". ")[0] + ".",
            "seats": list(game.player_counts),
            "shared": _can_be_shared(game),
            "bots": bots.offered(Voice(lang)),
            "options": [
                field(option, lang) for option in _options(type(usual_rules(game))).values()
            ],
        }
        for game in sorted(ENGINES.values(), key=lambda game: not _can_be_shared(game))
    ]


def _any_game(engine: AnyEngine) -> Any:
    return engine.new_game(engine.player_counts[0], seed=0)


def usual_rules(engine: AnyEngine) -> Any:
    return _any_game(engine).rules


def _can_be_shared(engine: AnyEngine) -> bool:
    return not hides_hands(_any_game(engine))


def _options(rules_type: type) -> dict[str, Option]:
    """Real dice are no house rule here: they go with a shared screen."""
    return {one.name: one for one in options_of(rules_type) if one.name != "manual_chance"}


def _word(value: Any) -> Any:
    return value.name if isinstance(value, Enum) else value


def field(option: Option, lang: str) -> Json:
    """A house rule as a field of the form."""

    def named(value: Any) -> dict[str, str]:
        label = name_of(value, lang=lang) if isinstance(value, Enum) else str(value)
        return {"word": str(_word(value)), "label": label}

    common: Json = {
        "word": option.name,
        "label": name_of(option, lang=lang),
        "limits": name_of(option.values, lang=lang),
    }
    match option.values:
        case Number(low, high, or_none):
            return common | {"usual": option.default, "low": low, "high": high, "orNone": or_none}
        case NumberFor(keys, low, high, usual):
            numbers = [{**named(key), "usual": usual.get(key)} for key in keys]
            return common | {"numbers": numbers, "low": low, "high": high}
        case OneOf(members):
            return common | {"usual": option.default.name, "members": [*map(named, members)]}
    return common | {"usual": option.default}


@lru_cache(maxsize=1024)
def rules_shown(rules: Any, lang: str) -> Json:
    """The house rules in a sentence, and those that differ from the usual, as the form has them."""
    values = {}
    for name, option in _options(type(rules)).items():
        if (value := getattr(rules, name)) != option.default:
            if isinstance(value, Mapping):
                changed = value.items() - option.default.items()
                value = {str(_word(key)): number for key, number in sorted(changed)}
            values[name] = _word(value)
    return {"text": describe(rules, lang=lang), "values": values}


def new_table(
    game: str,
    names: list[str],
    rules: Json | str = "",
    bots: str = "heuristic",
    clock: float | None = None,
    invite: bool = False,
    shared: bool = False,
    dice: bool = False,
    hints: bool = False,
    *,
    on_offer: Bots,
    lang: str,
) -> tuple[Room, Notes]:
    """Takes the fields of `FORM`. Raises `Refused`."""
    with _blaming("game", lang):
        engine = get_engine(game)
    people = _read_names(engine, names, shared, lang)
    if bots not in on_offer.kinds:
        raise worded(f"bots must be one of {', '.join(on_offer.kinds)}", "bots")
    if shared and not _can_be_shared(engine):
        raise Refused(message("This game has secret hands, so it cannot share a screen."), "shared")
    if shared and (invite or clock is not None):
        english = message("A shared screen has no invitation and no clock.")
        raise Refused(english, "shared" if invite else "clock")
    if dice and not shared:
        raise Refused(message("Real dice can be typed in only on a shared screen."), "dice")
    with _blaming("clock", lang):
        limit = None if clock is None else Clock(clock)
    house_rules = attrs.evolve(read_rules(engine, len(people), rules, lang), manual_chance=dice)
    empty = [seat for seat, name in enumerate(people) if not name]
    host = next(seat for seat, name in enumerate(people) if name)
    notes = Notes(host, bots=bots, hints=hints, shared=shared)
    if invite:
        notes.waiting, notes.free, notes.invitation = True, empty, new_token()
    players = [name if name or invite else on_offer.make(bots) for name in people]
    return make_room(engine, players, house_rules, limit, on_offer), notes


def make_room(
    engine: AnyEngine, players: Sequence[str | Bot], rules: Any, clock: Clock | None, bots: Bots
) -> Room:
    seated = [one for one in players if isinstance(one, Bot)]
    pause = bots.pause(seated, engine.new_game(len(players), seed=0, rules=rules))
    # Forced moves are not played, so each move that a person sees made is one that they made.
    return open_room(
        engine, players, now=time.time(), rules=rules, clock=clock, pause=pause, play_forced=False
    )


@contextmanager
def _blaming(field: str, lang: str) -> Iterator[None]:
    try:
        yield
    except MonopolError as error:
        raise worded(describe(error, lang=lang), field) from None


def _read_names(engine: AnyEngine, names: list[str], shared: bool, lang: str) -> list[str]:
    if len(names) not in (counts := engine.player_counts):
        english = message("{game} is for {low} to {high} players, not {count}.")
        facts: Json = {"low": counts[0], "high": counts[-1], "count": len(names)}
        raise Refused(english, "names", game=name_of(engine, lang=lang), **facts)
    with _blaming("names", lang):
        people = [safe_name(name) for name in names]
    if not any(people):
        raise Refused(message("Type your name."), "names.0")
    for seat, name in enumerate(people):
        if name and not shared and any(people[:seat]):
            english = message("Type only your own name. Friends take their seats by invitation.")
            raise Refused(english, f"names.{seat}")
        check_distinct(name, people[:seat], f"names.{seat}")
    return people


def check_distinct(name: str, others: Sequence[str], field: str) -> None:
    if name and name.casefold() in map(str.casefold, others):
        raise Refused(message("Someone at the table is called {name} already."), field, name=name)


def read_rules(engine: AnyEngine, players: int, form: Json | str, lang: str) -> Any:
    """The house rules that the form asks for. Raises `Refused`, with the field to blame."""
    if isinstance(form, str):
        with _blaming("rules", lang):
            typed = parse_rules(engine, form, lang=lang)
            engine.new_game(players, seed=0, rules=typed)
        if typed.manual_chance:
            raise Refused(message("Real dice can be typed in only on a shared screen."), "rules")
        return typed

    usual = usual_rules(engine)

    def playable(settings: Json) -> Any:
        rules = attrs.evolve(usual, **settings)
        engine.new_game(players, seed=0, rules=rules)
        return rules

    options = _options(type(usual))
    if unknown := form.keys() - options.keys():
        raise worded(f"{min(unknown)!a} is not a house rule of this game", "rules")
    settings = {name: _setting(options[name], typed, lang) for name, typed in form.items()}
    try:
        return playable(settings)
    except InvalidRules as error:
        # Each value is allowed, but not together. Blame one without which the rest would do.
        blamed = "rules"
        for name in settings:
            with suppress(InvalidRules):
                playable({other: value for other, value in settings.items() if other != name})
                blamed = f"rules.{name}"
        raise worded(describe(error, lang=lang), blamed) from None


def _setting(option: Option, typed: Any, lang: str) -> Any:
    values, place = option.values, f"rules.{option.name}"
    with _blaming(place, lang):
        if isinstance(values, Number):
            number = _number(typed, values, option, place, lang)
            return option.default if number is None and not values.or_none else number
        if not isinstance(values, NumberFor):
            return values.read(option.name, typed)
        keys = {str(_word(key)): key for key in values.keys}
        if not isinstance(typed, dict) or not typed.keys() <= keys.keys():
            raise InvalidArgument(f"expected an object with some of {', '.join(keys)}")
        numbers = {
            keys[word]: _number(one, values, option, f"{place}.{word}", lang)
            for word, one in typed.items()
        }
        return {**option.default, **{key: n for key, n in numbers.items() if n is not None}}


def _number(
    typed: Any, values: Number | NumberFor, option: Option, place: str, lang: str
) -> int | None:
    """`None` for an empty field."""
    if typed is None or not (digits := str(typed).strip()):
        return None
    number = int(re.sub(r"\D", "", digits)) if _WHOLE_NUMBER.fullmatch(digits) else None
    if number is not None and values.low <= number <= values.high:
        return number
    say = Voice(lang)
    english = message("{rule}: type a whole number from {low} to {high}.")
    limits: Json = {"low": say.number(values.low), "high": say.number(values.high)}
    raise Refused(english, place, rule=name_of(option, lang=lang), **limits)
