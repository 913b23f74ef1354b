"""What a bot is, and the simplest one."""

import random
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from types import GenericAlias
from typing import Any, Generic

from monopol_rules.bots.generators import dump_generator, load_generator
from monopol_rules.core.chance import derive_seed, read_seed
from monopol_rules.core.engine import A, E, V
from monopol_rules.core.errors import InvalidArgument


class Bot(ABC, Generic[V, A, E]):
    """A player for one seat in one game. Subclass it, and write `choose`.

    `self.rng` is the bot's own `random.Random`: the same `seed` gives the same play.
    `Bot[bid.View, bid.Action, bid.Event]` is a bot for one game; a type left out is `Any`.
    """

    __rng_seed = 0  # For a bot that was pickled by version 0.1.

    def __init__(self, *, seed: int | None = None) -> None:
        self.__rng_seed = derive_seed(read_seed(seed), "bot")
        self.rng = random.Random(self.__rng_seed)

    def __class_getitem__(cls, types: Any) -> GenericAlias:
        return GenericAlias(cls, types)  # Unlike `Generic`, it lets the last types be left out.

    @abstractmethod
    def choose(self, view: V, actions: Sequence[A]) -> A:
        """One of `actions`, which are the `legal_actions` of the seat whose `view` this is.

        They may be lazy and very many: use `len`, indexing and `in`, rather than listing them.
        """

    def observe(self, event: E) -> None:
        """Hear of an event, redacted for this seat. Does nothing unless overridden."""
        return

    def propose(self, view: V) -> A | None:
        """A legal sale or trade offer to make before choosing, or `None`, as it is by default.

        Called for a seat that is to act while no offer is open, and again after each proposal.
        """
        return None

    def dump_memory(self) -> dict[str, Any]:
        """What the bot must keep over a restart, ready for JSON. Extend it with your own keys."""
        if not hasattr(self, "rng"):
            name = type(self).__name__
            raise InvalidArgument(
                f"{name} cannot be saved: its __init__ must call super().__init__"
            )
        return {"rng": dump_generator(self.rng, self.__rng_seed)}

    def load_memory(self, memory: Mapping[str, Any]) -> None:
        """Take back what `dump_memory` gave, and so play on as that bot would have."""
        self.rng, self.__rng_seed = load_generator(memory["rng"])


class RandomBot(Bot[V, A, E]):
    """Picks any legal answer, each as likely as the next. It never proposes."""

    def choose(self, view: V, actions: Sequence[A]) -> A:
        require_actions(actions)
        return self.rng.choice(actions)


def require_actions(actions: Sequence[Any]) -> None:
    if not actions:
        raise InvalidArgument("there are no actions to choose from: ask only a seat in to_act")
