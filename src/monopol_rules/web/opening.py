"""The start screen: what its form offers, and the room that a filled-in form asks for."""

import time
from enum import Enum
from typing import Any

from monopol_rules import InvalidArgument, Match, bid, deck_board
from monopol_rules.bots import KINDS
from monopol_rules.hosting import Clock, Room
from monopol_rules.options import Number, NumberFor, OneOf, Option, options_of
from monopol_rules.text import name_of, parse_rules, safe_name, summary
from monopol_rules.web.words import say

BOT_NAMES = ("Robo", "Chip", "Turbo", "Pixel", "Gizmo", "Watt")


def games(lang: str) -> list[dict[str, Any]]:
    return [
        {
            "game": game.name,
            "title": name_of(game, lang=lang),
            "about": summary(game, lang=lang, markdown=True).partition(". ")[0] + ".",
            "seats": list(game.player_counts),
            "options": [
                field(option, lang)
                for option in options_of(game.Rules)
                if option.name != "manual_chance"  # Nobody here could type in the dice.
            ],
        }
        for game in (deck_board, bid)
    ]


def field(option: Option, lang: str) -> dict[str, Any]:
    """A house rule as a field of the form. Each `word` is one that `parse_rules` reads."""

    def named(value: Any) -> dict[str, str]:
        if isinstance(value, Enum):
            return {"word": value.name, "label": name_of(value, lang=lang)}
        return {"word": str(value), "label": str(value)}

    common = {
        "word": option.name,
        "label": name_of(option, lang=lang),
        "limits": name_of(option.values, lang=lang),
    }
    match option.values:
        case Number(low, high, or_none):
            return common | {"usual": option.default, "low": low, "high": high, "orNone": or_none}
        case NumberFor(keys, low, high, usual):
            numbers = [named(key) | {"usual": usual.get(key)} for key in keys]
            return common | {"numbers": numbers, "low": low, "high": high}
        case OneOf(members):
            return common | {"usual": option.default.name, "members": [*map(named, members)]}
    return common | {"usual": option.default}


def new_room(
    game: str,
    names: list[str],
    rules: str = "",
    bots: str = "heuristic",
    clock: float | None = None,
    *,
    pace: float,
    lang: str,
) -> Room:
    """A bot of the kind `bots` takes each seat whose name is empty. Raises `MonopolError`."""
    people = [safe_name(name) for name in names]
    if not any(people):
        raise InvalidArgument(say("needs_a_person", lang))
    if bots not in KINDS:
        raise InvalidArgument(f"bots must be one of {', '.join(KINDS)}")
    house_rules = parse_rules(game, rules, lang=lang)
    if house_rules.manual_chance:
        raise InvalidArgument(say("no_real_dice", lang))
    match = Match(game, len(people), rules=house_rules)
    match.names = with_bot_names(people)
    return Room(
        match,
        now=time.time(),
        bots={seat: KINDS[bots]() for seat, name in enumerate(people) if not name},
        clock=None if clock is None else Clock(clock),
        pause=pace,
        play_forced=False,  # Each move that a person sees made is one that they made.
    )


def with_bot_names(people: list[str]) -> list[str]:
    """Each seat has its usual bot name, unless somebody at the table is called that."""
    names = list(people)
    for seat, name in enumerate(people):
        taken = {other.casefold() for other in names}
        free = (bot for bot in BOT_NAMES[seat:] + BOT_NAMES[:seat] if bot.casefold() not in taken)
        names[seat] = name or next(free)
    return names
