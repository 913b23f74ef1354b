"""What the terminal needs to know about a game, beyond its engine, its menu and its text."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any

from monopol_rules.cli.console.display import Display
from monopol_rules.records.match import Match
from monopol_rules.text.languages import Words
from monopol_rules.text.voice import Voice


class Frontend(ABC):
    """Each game has one, in its own folder, and `games` lists them."""

    engine: Any  # The game's module, with its `Rules` and `edit`.
    names: Words
    title: str
    tagline: str
    has_secret_hands: bool
    heading: type  # The event that starts a turn or a round.
    auction: type  # The phase in which a number is a bid.
    big_news: tuple[type, ...]
    first_answers: tuple[type, ...]  # They keep the number 1, whatever else is on offer.
    losses: tuple[type, ...] = ()  # Enter never picks one.
    sales: tuple[type, ...] = ()
    reveals: tuple[type, ...] = ()  # The events that show a secret bid.

    def has_secret_bids(self, state: Any) -> bool:
        """Whether anyone has made a bid that is not shown yet."""
        return False

    def without_other_hands(self, state: Any, seat: int) -> Any:
        """The state, with the cards that `seat` cannot see taken out of the others' hands."""
        return state

    @abstractmethod
    def highlights(self, say: Voice) -> Mapping[str, str]:
        """The style of the text that each regular expression finds."""

    @abstractmethod
    def is_news(self, event: Any, line_above: Any) -> bool:
        """A reader wants each thing said once. `line_above` is the event that it told, if any."""

    @abstractmethod
    def draw(self, display: Display, view: Any, last_drawn: object) -> object:
        """Show as much of the table as a question needs, and give the next `last_drawn`."""

    @abstractmethod
    def show_goods(self, display: Display, view: Any, form: Any, to: int) -> list[list[str]]:
        """Show what the viewer and `to` can trade, and give examples of each side, to type."""

    @abstractmethod
    def chance_reminder(self, view: Any, say: Voice) -> str:
        """How real dice or cards are typed, if the viewer can type them now; else empty."""

    @abstractmethod
    def read_chance(self, display: Display, match: Match, seat: int, line: str) -> list[Any]:
        """The actions that `line` stands for, if it is real dice or cards in short."""

    @abstractmethod
    def ask_for_change(self, display: Display, view: Any, facts: dict[str, dict[Any, Any]]) -> None:
        """Ask for one correction of what the viewer sees, and add it to the `facts` of `edit`."""
