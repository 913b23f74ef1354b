"""What the terminal needs to know about a game, besides its engine, its menu and its text."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import Any

from monopol_rules import text
from monopol_rules.cli.console import Display
from monopol_rules.core.common import GameEnded
from monopol_rules.records.match import Match
from monopol_rules.text.languages import Words
from monopol_rules.text.voice import Voice


class Frontend(ABC):
    """Each game has a subclass in a module of its own, and `games.GAMES` lists them."""

    engine: Any  # The game's module, with its `Rules` and `edit`.
    names: Words
    title: str
    tagline: str
    has_secret_hands: bool
    heading: type  # The event that starts a turn or a round.
    auction: type  # The phase in which a number is a bid.
    big_news: tuple[type, ...]  # The events that are shown in bold.
    first_answers: tuple[type, ...]  # The actions that come first in a menu.
    losses: tuple[type, ...] = ()  # The actions that are too costly to be picked by Enter.
    sales: tuple[type, ...] = ()  # The actions that `sell` lists.
    reveals: tuple[type, ...] = ()  # The events that show a secret bid.

    def narrate(self, display: Display, events: Iterable[Any], pace: float = 0) -> None:
        """Show a line for each event that is news, and pause for `pace` seconds after it."""
        for event in events:
            # The result is shown later, under the final table.
            if isinstance(event, GameEnded) or not text.is_news(event, display.last_event):
                continue
            style = "bold" if isinstance(event, self.big_news) else ""
            if isinstance(event, self.heading):
                display.tell()
                style = "underline"
            display.tell(display.describe(event), style, event)
            display.terminal.pause(pace)

    def has_secret_bids(self, state: Any) -> bool:
        """Whether anyone has made a bid that is not shown yet."""
        return False

    def without_other_hands(self, state: Any, seat: int) -> Any:
        """The state, with the cards that `seat` cannot see taken out of the others' hands."""
        return state

    @abstractmethod
    def highlights(self, say: Voice) -> Mapping[str, str]:
        """Regular expressions, each with the Rich style for the text that it matches."""

    @abstractmethod
    def draw(self, display: Display, view: Any, last_drawn: object) -> object:
        """Show the part of the table that the next question needs.

        The result is passed back as `last_drawn` next time, so that an unchanged table need not
        be drawn again. `None` means that nothing is on the screen yet.
        """

    @abstractmethod
    def show_goods(self, display: Display, view: Any, form: Any, to: int) -> list[list[str]]:
        """Show what the viewer and `to` can trade. Return examples to type for each of them."""

    @abstractmethod
    def chance_reminder(self, view: Any, say: Voice) -> str:
        """How to type real dice or cards. It is empty if the viewer cannot type them now."""

    @abstractmethod
    def read_chance(self, display: Display, match: Match, seat: int, line: str) -> list[Any]:
        """The actions for a short form of real dice or cards, such as `3 4`, or else none."""

    @abstractmethod
    def ask_for_change(self, display: Display, view: Any, facts: dict[str, dict[Any, Any]]) -> None:
        """Ask for one correction, and add it to `facts`, the arguments of the game's `edit`."""
