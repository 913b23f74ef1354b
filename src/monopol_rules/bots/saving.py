"""Saving bots as JSON. Loading never unpickles, and never imports a name from the data."""

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import Any, Final

from monopol_rules.bots.base import Bot, RandomBot
from monopol_rules.bots.heuristic import HeuristicBot
from monopol_rules.bots.search import SearchBot
from monopol_rules.core.errors import FormatError, InvalidArgument
from monopol_rules.core.values import brief

KINDS: Final[Mapping[str, type[Bot]]] = MappingProxyType(
    {"random": RandomBot, "heuristic": HeuristicBot, "search": SearchBot}
)
"""The built-in bots, by name."""


def dump_bot(bot: Bot) -> dict[str, Any]:
    """`bot`'s kind and memory, as JSON data. For your own bots, the kind is the class's name."""
    if not isinstance(bot, Bot):
        raise InvalidArgument(f"bot must be an instance of Bot, not {brief(bot)}")
    names = {kind: name for name, kind in KINDS.items()}
    return {"kind": names.get(type(bot), type(bot).__name__), "memory": bot.dump_memory()}


def load_bot(data: Mapping[str, Any], kinds: Mapping[str, Callable[[], Bot]] | None = None) -> Bot:
    """Restore a bot from `dump_bot`. List your own classes in `kinds`: `{"Trader": Trader}`."""
    makers: dict[str, Callable[[], Bot]] = {**KINDS, **(kinds or {})}
    if not isinstance(data, Mapping) or not isinstance(kind := data.get("kind"), str):
        raise FormatError(f"a saved bot has a kind and a memory, unlike {brief(data)}")
    if kind not in makers:
        raise FormatError(f"the saved bot is a {brief(kind)}: pass its class in kinds")
    bot = makers[kind]()
    try:
        bot.load_memory(data["memory"])
    except (LookupError, TypeError, ValueError, OverflowError, InvalidArgument) as error:
        raise FormatError(f"the memory of the {brief(kind)} bot is damaged: {error!r}") from error
    return bot
