"""What a bot is, and the simplest one."""

import random
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

from monopol_rules.core.chance import derive_seed, read_seed
from monopol_rules.core.errors import InvalidArgument


class Bot(ABC):
    """A player for one seat in one game. Subclass it, and write `choose`.

    `self.rng` is the bot's own `random.Random`: the same `seed` gives the same play.
    """

    def __init__(self, *, seed: int | None = None) -> None:
        self.rng = random.Random(derive_seed(read_seed(seed), "bot"))

    @abstractmethod
    def choose(self, view: Any, actions: Sequence[Any]) -> Any:
        """One of `actions`, which are the `legal_actions` of the seat whose `view` this is.

        They may be lazy and very many: use `len`, indexing and `in`, rather than listing them.
        """

    def observe(self, event: Any) -> None:
        """Hear of an event, redacted for this seat. Does nothing unless overridden."""
        return

    def propose(self, view: Any) -> Any | None:
        """A legal sale or trade offer to make before choosing, or `None`, as it is by default.

        Called for a seat that is to act while no offer is open, and again after each proposal.
        """
        return None


class RandomBot(Bot):
    """Picks any legal answer, each as likely as the next. It never proposes."""

    def choose(self, view: Any, actions: Sequence[Any]) -> Any:
        require_actions(actions)
        return self.rng.choice(actions)


def require_actions(actions: Sequence[Any]) -> None:
    if not actions:
        raise InvalidArgument("there are no actions to choose from: ask only a seat in to_act")
