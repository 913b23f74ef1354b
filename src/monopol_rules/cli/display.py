"""Showing a game: what happens, the table, and menus, in color where there is any."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, Final

from rich.text import Text

from monopol_rules import bid, deck_board, text
from monopol_rules.bid import Color
from monopol_rules.cli.terminal import Terminal
from monopol_rules.core.common import GameEnded
from monopol_rules.deck_board import Lot, Reason
from monopol_rules.records.record import Undone
from monopol_rules.text.voice import Voice

_SHORT_MENU: Final = 6
_SEAT_STYLES: Final = ("cyan", "magenta", "green", "blue", "yellow", "bright_red")
_COLOR_STYLES: Final = {
    Color.BROWN: "dark_orange3",
    Color.LIGHT_BLUE: "deep_sky_blue1",
    Color.PINK: "hot_pink",
    Color.ORANGE: "dark_orange",
    Color.RED: "red",
    Color.YELLOW: "gold3",
    Color.GREEN: "green",
    Color.DARK_BLUE: "royal_blue1",
}
HEADINGS: Final = (bid.RoundStarted, deck_board.TurnStarted)
_BIG_NEWS: Final = (bid.AuctionWon, bid.SetCompleted, deck_board.WentBankrupt)
_TOLD_BY_OTHER_EVENTS: Final = (
    GameEnded,
    bid.Allowed,
    bid.BidDiscarded,
    bid.BidSealed,
    bid.PropertyTraded,
    bid.SpentCardsDiscarded,
)


class Display:
    def __init__(self, terminal: Terminal, lang: str, names: Sequence[str] | None) -> None:
        self.terminal = terminal
        self.say = Voice(lang, names)
        self.words: dict[str, Any] = {"lang": lang, "names": names}
        self._card_just_played = False
        # Later styles win, so a player called Red has the player's color.
        self._styles = [
            (re.compile(r"(?:10|[2-9A])♥"), "red"),
            *[
                (re.compile(rf"\b{self.say.color(color)}{self.say('', '[et]?')}\b"), style)
                for color, style in _COLOR_STYLES.items()
            ],
            *[
                (re.compile(rf"(?<!\w){re.escape(self.say.who(seat))}(?!\w)"), f"bold {style}")
                for seat, style in enumerate(_SEAT_STYLES)
            ],
        ]

    def describe(self, subject: Any) -> str:
        return text.describe(subject, **self.words)

    def command(self, action: Any) -> str:
        return text.format_action(action, **self.words)

    def styled(self, line: str, style: str = "") -> Text:
        styled = Text(line, style)
        for pattern, special in self._styles:
            for found in pattern.finditer(line):
                styled.stylize(special, *found.span())
        return styled

    def tell(self, line: str = "", style: str = "") -> None:
        self.terminal.show(self.styled(line, style))
        self._card_just_played = False

    def narrate(self, events: Iterable[Any], pace: float = 0) -> None:
        for event in filter(_is_news, events):
            # A card that nobody answered did just what the line before said.
            if self._card_just_played and _is_effect(event):
                continue
            if isinstance(event, HEADINGS):
                self.tell()
                self.tell(self.describe(event), "underline")
            else:
                self.tell(self.describe(event), "bold" if isinstance(event, _BIG_NEWS) else "")
            self._card_just_played = isinstance(event, bid.CardPlayed)
            self.terminal.pause(pace)

    def table(self, view: Any) -> None:
        """All that the viewer can see. The question, which `render` ends with, is left out."""
        drawing = text.render(view, **self.words).rpartition("\n\n")[0]
        self.tell()
        self.terminal.show_unbroken(self.styled(drawing))

    def holdings(self, view: deck_board.View, seats: Iterable[int]) -> None:
        """A line for each seat: what a question in the middle of a turn needs of the board."""
        say = self.say
        self.tell()
        for seat in seats:
            if not view.bankrupt[seat]:
                facts = [say.coins(view.coins[seat])]
                facts += [
                    f"{lot}+{view.houses[lot]}" if view.houses[lot] else str(lot)
                    for lot in Lot
                    if view.owners[lot] == seat
                ]
                if view.insurance[seat]:
                    facts.append(say.certificates(view.insurance[seat]))
                self.tell(f"  {say.who(seat)}: {', '.join(facts)}")

    def question(self, view: Any) -> None:
        self.tell()
        self.tell(self.describe(view), "bold")

    def menu(self, entries: Iterable[tuple[int | str, str]]) -> None:
        cells = [Text.assemble((f"{key:>2}", "bold"), "  ", self.styled(it)) for key, it in entries]
        room = max(cell.cell_len for cell in cells) + 3
        across = max(self.terminal.out.width // room, 1)
        down = max(-(-len(cells) // across), _SHORT_MENU)
        for row in range(min(down, len(cells))):
            line = Text(" ")
            for cell in cells[row::down]:
                line += cell + " " * (room - cell.cell_len)
            line.rstrip()
            self.terminal.show(line)


def standing(events: Iterable[Any]) -> list[Any]:
    """The events, less those that an `Undone` among them took back."""
    kept: list[Any] = []
    for event in events:
        if isinstance(event, Undone):
            del kept[max(len(kept) - event.events, 0) :]
        else:
            kept.append(event)
    return kept


def _is_effect(event: Any) -> bool:
    if isinstance(event, bid.CardResolved):
        return not event.cancelled
    return isinstance(event, bid.WildLaid | bid.PropertyStolen | bid.WildStolen)


def _is_news(event: Any) -> bool:
    """A program needs every event. A reader wants each thing said once."""
    match event:
        case bid.CardDrawn(card=card):
            return card is not None
        case bid.CardResolved(cancelled=cancelled, play=play):
            return cancelled or isinstance(play, bid.PlayDrawTwo)
        case deck_board.Paid(reason=reason):
            return reason not in (Reason.PURCHASE, Reason.AUCTION, Reason.BUILDING, Reason.TRADE)
        case deck_board.LotTransferred(reason=why) | deck_board.InsuranceTransferred(reason=why):
            return why not in (Reason.AUCTION, Reason.TRADE, Reason.INSURANCE)
    return not isinstance(event, _TOLD_BY_OTHER_EVENTS)
