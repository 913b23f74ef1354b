"""Labelling the caller's classes, factories and instances, and making fresh bots from them."""

import copy
import inspect
import random
import reprlib
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import partial
from itertools import count, islice
from typing import Any, Final, TypeAlias

import attrs

from monopol_rules.bots import Bot
from monopol_rules.bots.driver import BOT_FAULTS, raised
from monopol_rules.core.chance import derive_seed
from monopol_rules.core.errors import InvalidArgument
from monopol_rules.core.values import brief, is_collection

BotSource: TypeAlias = Bot | Callable[..., Bot]
Bots: TypeAlias = Iterable[BotSource] | Mapping[str, BotSource]

MAX_BOTS: Final = 100


@attrs.frozen(eq=False)
class Entrant:
    """One of the caller's bots, from which a fresh one can be made for each game."""

    label: str
    source: BotSource
    takes_seed: bool
    itself: Bot | None = None
    """If set, this instance plays, and no copy is made."""

    def make(self, game_seed: int, seat: int) -> Bot:
        if self.itself is not None:
            return self.itself
        seed = derive_seed(game_seed, f"bot in seat {seat}")
        try:
            if isinstance(self.source, Bot):
                bot = copy.deepcopy(self.source)
            else:
                bot = self.source(seed=seed) if self.takes_seed else self.source()
        except BOT_FAULTS as error:
            doing = "as it was copied" if isinstance(self.source, Bot) else "as it was made"
            raise raised(self.label, seat, doing, error) from error
        if not isinstance(bot, Bot):
            raise InvalidArgument(f"{self.label} must make a Bot, but gave {brief(bot)}")
        if not self.takes_seed:
            _reseed(bot, seed, set())
        return bot


def read_bots(bots: Bots) -> tuple[Entrant, ...]:
    """A caller's bots, checked, each with a label of its own."""
    if isinstance(bots, Mapping):
        labels, sources = list(bots), list(bots.values())
        for label in labels:
            if not isinstance(label, str):
                raise InvalidArgument(f"a bot's label must be text, not {brief(label)}")
    elif is_collection(bots):
        sources = list(islice(bots, MAX_BOTS + 1))
        labels = numbered([_label(source) for source in sources])
    else:
        raise InvalidArgument(
            f"bots must be a list or a dict, one for each seat, not {brief(bots)}"
        )
    if len(sources) > MAX_BOTS:
        raise InvalidArgument(
            f"there are far more bots than any game has seats, and a tournament takes {MAX_BOTS}"
        )
    return tuple(
        Entrant(label, source, _takes_seed(source))
        for label, source in zip(labels, sources, strict=True)
    )


def as_they_are(entrants: tuple[Entrant, ...]) -> tuple[Entrant, ...]:
    """Use instances without copying. One given twice is copied, or it would see two hands."""
    first = {id(entrant.source): entrant for entrant in reversed(entrants)}
    return tuple(
        attrs.evolve(entrant, itself=entrant.source)
        if isinstance(entrant.source, Bot) and first[id(entrant.source)] is entrant
        else entrant
        for entrant in entrants
    )


def _takes_seed(source: object) -> bool:
    if isinstance(source, Bot):
        return False
    if not callable(source) or (isinstance(source, type) and not issubclass(source, Bot)):
        raise InvalidArgument(
            f"a bot must be a Bot, a subclass of Bot or a function that makes one, "
            f"not {brief(source)}"
        )
    try:
        signature = inspect.signature(source)
    except ValueError:  # It has none to read, or it is a partial that will fail when called.
        return False
    for arguments in ({"seed": 0}, {}):
        with suppress(TypeError):
            signature.bind(**arguments)
            return bool(arguments)
    raise InvalidArgument(
        f"{_label(source)} must make a bot when called with seed= or with nothing; give its other "
        f"arguments with functools.partial. To write a bot, subclass Bot"
    )


def _reseed(part: object, seed: int, seen: set[int]) -> None:
    """Seed a bot's `rng` as `Bot` would. Also seed its other generators and the bots it holds."""
    if id(part) in seen:
        return
    seen.add(id(part))
    if isinstance(part, random.Random):
        part.seed(seed)
    elif isinstance(part, Bot):
        for name, value in vars(part).items():
            _reseed(value, derive_seed(seed, "bot" if name == "rng" else f".{name}"), seen)
    elif isinstance(part, list | tuple | dict):
        for index, item in enumerate(part.values() if isinstance(part, dict) else part):
            if isinstance(item, Bot | random.Random):
                _reseed(item, derive_seed(seed, f"[{index}]"), seen)


def _label(source: Any) -> str:
    if isinstance(source, partial):
        settings = [reprlib.repr(value) for value in source.args]
        settings += [f"{k}={reprlib.repr(v)}" for k, v in source.keywords.items() if k != "seed"]
        return _label(source.func) + (f"({', '.join(settings)})" if settings else "")
    name: str = getattr(source, "__name__", type(source).__name__)
    return name.strip("<>")


def numbered(labels: list[str]) -> list[str]:
    """Make the labels unique, by numbering those that are equal."""
    unique: list[str] = []
    for label in labels:
        tries = (f"{label} {number}" for number in count(1))
        free = (each for each in tries if each not in labels and each not in unique)
        unique.append(next(free) if labels.count(label) > 1 else label)
    return unique
