"""The base class of all bots, and `RandomBot`."""

import copy
import random
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from types import GenericAlias
from typing import Any, Final, Generic, Self

from monopol_rules.core.chance import derive_seed, read_seed
from monopol_rules.core.engine import A, E, V
from monopol_rules.core.errors import InvalidArgument
from monopol_rules.records.old_pickles import upgradable

_BLOCK: Final = 624  # The 32-bit words that the Mersenne Twister makes at a time.
_MOST_WORDS: Final = 500 * _BLOCK


@upgradable
class Bot(ABC, Generic[V, A, E]):
    """A player for one seat in one game. Subclass it, and write `choose`.

    Draw random numbers from `self.rng`, a `random.Random`, so that the same `seed` gives the same
    play. To type a bot for one game, subclass `Bot[bid.View, bid.Action, bid.Event]`. Types that
    you leave out are `Any`.
    """

    def __init__(self, *, seed: int | None = None) -> None:
        self.__rng_seed = derive_seed(read_seed(seed), "bot")
        self.rng = random.Random(self.__rng_seed)

    def __class_getitem__(cls, types: Any) -> GenericAlias:
        return GenericAlias(cls, types)  # Unlike `Generic`, it lets the last types be left out.

    @abstractmethod
    def choose(self, view: V, actions: Sequence[A]) -> A:
        """Return one of `actions`, the legal actions of the seat that sees `view`.

        The sequence may be lazy and very long. Use `len`, indexing and `in` rather than `list`.
        """

    def observe(self, event: E) -> None:
        """Receive an event, without what this seat may not see. By default it does nothing."""
        return

    def propose(self, view: V) -> A | None:
        """Return a sale or a trade offer to make before `choose`, or `None` (the default).

        It is called when the seat is to act and no offer is open, and again after each proposal.
        """
        return None

    def close(self) -> None:
        """Release what the bot holds, such as a process. By default it does nothing.

        It is called when the bot's game ends or is stopped.
        """
        return

    def dump_memory(self) -> dict[str, Any]:
        """What the bot needs after a restart, as JSON data. Override it to add your own keys."""
        if not hasattr(self, "rng"):
            name = type(self).__name__
            raise InvalidArgument(
                f"{name} cannot be saved: its __init__ must call super().__init__"
            )
        return {"rng": _dump_generator(self.rng, self.__rng_seed)}

    def load_memory(self, memory: Mapping[str, Any]) -> None:
        """Restore what `dump_memory` returned, so that this bot continues where that one was."""
        self.rng, self.__rng_seed = _load_generator(memory["rng"])

    def _copy_for_a_turn(self) -> Self:
        """The same player in the same game, for `BotTurn.think` to work on."""
        return copy.deepcopy(self)


class RandomBot(Bot[V, A, E]):
    """Picks a legal action uniformly at random. It never sells or offers on its own."""

    def choose(self, view: V, actions: Sequence[A]) -> A:
        require_actions(actions)
        return self.rng.choice(actions)


def require_actions(actions: Sequence[Any]) -> None:
    if not actions:
        raise InvalidArgument("there are no actions to choose from: ask only a seat in to_act")


def _dump_generator(rng: random.Random, seed: int) -> dict[str, Any]:
    """`rng` as small JSON: its seed and the number of words drawn since.

    If it has drawn very many, or was seeded again, its whole state of 625 numbers is stored.
    """
    state, replay = rng.getstate(), random.Random(seed)
    first = state[1][-1] % _BLOCK
    replay.getrandbits(32 * first)
    for words in range(first, _MOST_WORDS, _BLOCK):
        if replay.getstate() == state:
            return {"seed": f"{seed:x}", "words": words}
        replay.getrandbits(32 * _BLOCK)
    return {"state": [state[0], list(state[1]), state[2]]}


def _load_generator(data: Any) -> tuple[random.Random, int]:
    """The generator, and its seed."""
    rng = random.Random(seed := int(data["seed"], 16) if "seed" in data else 0)
    if "state" in data:
        version, numbers, gauss = data["state"]
        rng.setstate((version, tuple(numbers), gauss))
    else:
        rng.getrandbits(32 * range(_MOST_WORDS).index(data["words"]))
    return rng, seed
