"""What the pickles of earlier releases need in order to open.

A pickle names the module of each class and function in it. When such a module goes, add a line to
`MOVED`. A module that stays must go on importing a name that has left it.

A pickle also holds each object's attributes by name. When a class gains or renames one, mark the
class `@upgradable`, and say in `_NEW_ATTRIBUTES` how to work the attribute out for an old object.
"""

import sys
from collections.abc import Callable
from functools import cached_property
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any, Final, NamedTuple, TypeVar

T = TypeVar("T", bound=type)

MOVED: Final = {
    # "old module": "new module", or for a single name, "old module:Name": "new module:NewName".
    "adapters.encoding": "adapters.games",
    "adapters.features": "adapters.observations",
    "arena.errors": "bots.driver",
    "arena.matches": "arena",
    "arena.order": "arena",
    "arena.player:Player": "bots.driver:Driver",
    "arena.seat": "arena",
    "arena.workers": "arena",
    "bid.queries": "bid",
    "bid.views": "bid",
    "bots.deck_board.trades:Deal": "records.old_pickles:_Deal",
    "bots.manners:Manners": "bots.bargaining:OfferLimits",
    "bots.offer_limits": "bots.bargaining",
    "bots.reserves": "bots.bargaining",
    "core.extras": "core.errors",
    "deck_board.queries": "deck_board",
    "deck_board.views": "deck_board",
    "hosting.seated": "hosting",
    "hosting.seated:Seated": "bots.driver:Driver",
    "hosting.snapshots": "hosting.seating",
    "hosting.snapshots:Seating": "records.old_pickles:_Seating",
    "text.errors": "text",
    "text.labels": "text",
}

_PREFIX: Final = "monopol_rules."


class _OldModules:
    """An import hook. It is asked last, so it supplies only the modules that are gone."""

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        old = name.removeprefix(_PREFIX)
        moved = name != old and any(key.partition(":")[0] == old for key in MOVED)
        return ModuleSpec(name, self) if moved else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        old = module.__name__.removeprefix(_PREFIX)
        vars(module)["__getattr__"] = lambda name: _find(old, name)


def _find(old_module: str, name: str) -> Any:
    home = MOVED.get(f"{old_module}:{name}") or MOVED.get(old_module)
    if home is None or name.startswith("__"):
        raise AttributeError(f"module {_PREFIX + old_module!r} has no attribute {name!r}")
    return _load(home if ":" in home else f"{home}:{name}")


def _load(path: str) -> Any:
    """The object at `"module:name"`. A higher layer is imported only if a pickle needs it."""
    module, _, name = path.partition(":")
    return getattr(import_module(_PREFIX + module), name)


sys.meta_path.append(_OldModules())


class _Deal(NamedTuple):
    """How a bot in release 0.1 remembered a deck-board offer, without its price."""

    seat: int
    partner: int
    give: tuple[Any, ...]
    take: tuple[Any, ...]

    def at(self, price: int) -> Any:
        bundle, offer = _load("deck_board:Bundle"), _load("deck_board:OfferTrade")
        give, take = bundle(max(price, 0), self.give), bundle(max(-price, 0), self.take)
        return offer(self.seat, self.partner, give=give, take=take)


class _Seating:
    """Becomes a `Seating`. Release 0.2 only counted strikes, and gave them for offers too."""

    def __setstate__(self, old: dict[str, Any]) -> None:
        vars(self).update(old, strikes={seat: (0,) * n for seat, n in old["strikes"].items()})
        if offer := old["timers"].offer:
            offer.strikes = False
        self.__class__ = _load("hosting.seating:Seating")


def _offer_limits(bot: Any) -> Any:
    """Release 0.1 called them `_manners`, and keyed the prices by an offer or a `_Deal`."""
    limits = vars(bot).pop("_manners")
    prices, limits._best_price = limits._best_price, {}
    for goods, price in prices.items():
        if isinstance(goods, str):
            limits._best_price[goods] = price
        else:
            limits._remember(goods.at(price) if isinstance(goods, _Deal) else goods)
    return limits


def _seats_driver(seat: Any) -> Any:
    """Release 0.1 kept the bot in the `BotSeat` itself, and release 0.2 in its `_player`."""
    old = vars(seat)
    if "_player" in old:
        bot, proposals = old["_player"].bot, old["_player"].proposals
    else:
        bot, proposals = old["_bot"], old["_proposals"]
    return _load("bots.driver:Driver")(bot, old["_heard"], proposals)


_NEW_ATTRIBUTES: Final[dict[str, dict[str, Callable[[Any], Any]]]] = {
    "Bot": {"_Bot__rng_seed": lambda bot: 0},
    "BotGame": {
        "_drivers": lambda game: game._players,
        "_told_of_trades": lambda game: [player.seat for player in game._listeners],
        "_told_of_everything": lambda game: [player.seat for player in game._listeners_to_all],
    },
    "BotSeat": {
        "_is_closed": lambda seat: False,
        "_driver": _seats_driver,
        "_seat": lambda seat: seat._player.seat,
    },
    "BotTurn": {
        "_heard": lambda turn: turn._driver.heard,
        "_driver": lambda turn: turn._seated,
        "_stands_in": lambda turn: False,
    },
    "Driver": {"heard": lambda driver: 0},
    "HeuristicBot": {
        "_offer_limits": _offer_limits,
        "_reserves": lambda bot: _load("bots.bargaining:Reserves")(),
    },
    "Timer": {
        "traded": lambda timer: timer.withdrew,
        "withdrawals": lambda timer: int(timer.withdrew),
    },
    "Timers": {"held": lambda timers: ()},
}


def upgradable(kind: T) -> T:
    """Let an object from an old pickle work out each attribute that it lacks, on first use.

    Unlike `__setstate__`, this does not interfere with how a user's subclass is pickled.
    """
    for name, work_out in _NEW_ATTRIBUTES[kind.__name__].items():
        attribute = cached_property(work_out)
        attribute.__set_name__(kind, name)
        setattr(kind, name, attribute)
    return kind
