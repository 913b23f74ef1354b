"""What both games' screens and pictures share: the overview, cards, tokens and name plates."""

import unicodedata
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any, Final

import attrs

from monopol_rules.registry import engine_for
from monopol_rules.text.narration import View
from monopol_rules.text.printing import WIDTH, columns, wrap
from monopol_rules.text.svg import (
    GOLD,
    INK,
    PAPER,
    WHITE,
    Box,
    Canvas,
    Frame,
    fitted_lines,
    text_width,
)
from monopol_rules.text.voice import Voice

CHALK: Final = "#e3efe9"
NARROW_PLATE: Final = 160
"""A plate that is narrower has its status on a line of its own."""
_CORNER: Final = 5
_OUT: Final = "#b9c4bd"
_OWN: Final = "#fff3c9"
SEAT_COLORS: Final = ("#1769b5", "#c8490b", "#7b3fb0", "#0b7d6c", "#c0266f", "#6b5a12")
# A seat has a shape and a letter too, so that nobody has to tell colors apart.
_SEAT_SHAPES: Final = (
    "M-11 0a11 11 0 1 0 22 0a11 11 0 1 0-22 0z",
    "M-10-10h20v20h-20z",
    "M0-13L13 0L0 13L-13 0z",
    "M-6-10.5h12l6 10.5l-6 10.5h-12l-6-10.5z",
    "M-10-10h20v10q0 8-10 12q-10-4-10-12z",
    "M0-12.5L12-3.5L7.5 10.5h-15L-12-3.5z",
)


@attrs.frozen
class Overview:
    """The facts at the top of a screen or a picture, already in words.

    `role` returns a seat's role, such as "host", or an empty string.
    """

    view: View
    say: Voice
    game: str
    goal: str
    situation: str
    role: Callable[[int], str]

    @property
    def round(self) -> str:
        return self.say("Round {round}", round=self.view.round)

    def roles(self, seat: int) -> list[str]:
        view, say = self.view, self.say
        won = view.outcome is not None and seat in view.outcome.winners
        roles = say("you") if seat == view.viewer else "", say("winner") if won else self.role(seat)
        return list(filter(None, roles))

    def name_lines(self, seat: int, facts: list[str], mark: str = "") -> list[str]:
        roles = ", ".join(self.roles(seat))
        pointer = ">" if seat in self.view.to_act else " "
        head = f"{pointer} {mark}{self.say.who(seat)}{f' ({roles})' if roles else ''}"
        return listing(head + ": " * bool(facts) + ", ".join(facts), "      ")

    def screen(self, lines: list[str]) -> str:
        return "\n".join([*lines, "", *wrap(self.situation, WIDTH)])


def listing(text: str, indent: str = "    ") -> list[str]:
    """A list, broken after a comma where it is too long."""
    first, *others = wrap(text, WIDTH - len(indent), gap=", ")
    return [first, *[indent + line for line in others]]


def initials(players: int, say: Voice) -> list[str]:
    """One character for each seat: the first letter of its name not yet taken, or its number."""
    marks: list[str] = []
    for seat in range(players):
        letters = filter(_is_plain_letter, say.roster.labels.get(seat, "").upper())
        marks.append(next((letter for letter in letters if letter not in marks), str(seat)))
    return marks


def _is_plain_letter(char: str) -> bool:
    return char.isalpha() and columns(char) == 1 and unicodedata.bidirectional(char) == "L"


class Tabletop(Canvas):
    """A canvas that knows the players."""

    def __init__(self, overview: Overview) -> None:
        super().__init__()
        self.say, self._view, self._overview = overview.say, overview.view, overview
        self._marks = initials(overview.view.players, overview.say)

    def token(self, x: float, y: float, seat: int, scale: float = 1) -> None:
        with self.at(x, y, scale=scale):
            shape = _SEAT_SHAPES[seat]
            self.path(shape, "none", stroke=INK, stroke_width=3.6, stroke_linejoin="round")
            self.path(shape, SEAT_COLORS[seat], stroke=WHITE, stroke_width=1.8)
            self.text(0, 4.4, self._marks[seat], 12, WHITE, bold=True, anchor="middle")

    def card(self, width: float, height: float, fill: str = PAPER, *, lit: bool = False) -> None:
        """A card or a plate at the origin, with a shadow, and a gold edge if it is `lit`."""
        if lit:
            self.box(*Box(0, 0, width, height).inset(-_CORNER / 2), GOLD, 1.5 * _CORNER)
        else:
            self.box(_CORNER / 8, _CORNER * 3 / 8, width, height, "#000000", _CORNER, opacity=0.28)
        self.box(0, 0, width, height, fill, _CORNER)

    def band(self, width: float, y: float, height: float, fill: str, *, top: bool) -> None:
        """A stripe across the top or the bottom of a card."""
        self.box(0, y, width, height, fill, _CORNER)
        self.box(0, y + height / 2 * top, width, height / 2, fill, 0)

    def piece(
        self, box: Box, key: str, name: str, about: str | None
    ) -> AbstractContextManager[None]:
        """A group that a player can tap. `key` is its `data-piece`, and `name` its `data-name`."""
        return self.at(box.x, box.y, about=about, data_piece=key, data_name=name)

    @contextmanager
    def plate(
        self, box: Box, seat: int, facts: list[str], ink: str = INK, *, status: str = ""
    ) -> Iterator[None]:
        """Draws a seat's name, its `facts`, and its `status` if it has one, or else its roles."""
        view, name, line = self._view, self.say.who(seat), " · ".join(facts)
        roles, (_, _, width, height) = self._overview.roles(seat), box
        caption = " · ".join(filter(None, (name, *roles, line, status)))
        status = status or " · ".join(roles)
        with self.piece(box, f"seat-{seat}", caption, None):
            playing = seat in engine_for(view).in_game(view)
            paper = _OWN if seat == view.viewer else PAPER
            self.card(width, height, paper if playing else _OUT, lit=seat in view.to_act)
            scale = min(1.2, max(0.9, height / 46))
            lines = 3 if width < NARROW_PLATE and height >= 40 else 2
            step = min(15 * scale, (height - 3) / lines)
            top, left = (height - lines * step) / 2 + step * 0.74 - (height >= 44), 24 * scale
            self.token(12.5 * scale, top - 4.4 * scale, seat, 0.6 * scale)
            spare = max(width * 0.4, width - left - text_width(name, 13 * scale) - 8)
            beside = min(text_width(status, 10.5) + 6, spare) if lines == 2 and status else 0
            self.text(left, top, name, 13 * scale, bold=True, room=width - left - beside - 5)
            self.text(6, top + step, line, 11.5 * scale, ink, room=width - 10)
            paint = SEAT_COLORS[seat]
            if lines == 3:
                self.text(6, top + 2 * step, status, 11 * scale, paint, bold=True, room=width - 10)
            else:
                self.text(width - 6, top, status, 10.5, paint, bold=True, anchor="end", room=beside)
            yield

    def question(self, box: Box) -> float:
        """Draws what the game is asking or waiting for at the top of `box`. Returns its height."""
        size, step, room = 12.5, 16, box.width - 20
        lines = fitted_lines(self._overview.situation, room, size)
        banner = box._replace(height=12 + step * len(lines))
        urgent = self._view.viewer in self._view.to_act or self._view.outcome is not None
        self.box(*banner, GOLD if urgent else "#000000", 6, opacity=1 if urgent else 0.35)
        middle, ink = box.x + box.width / 2, INK if urgent else WHITE
        for index, line in enumerate(lines):
            baseline = box.y + 18.5 + step * index
            self.text(middle, baseline, line, size, ink, bold=True, anchor="middle", room=room)
        return banner.height + 6

    def heading(self, x: float, y: float, room: float) -> None:
        overview = self._overview
        self.text(x, y, overview.round, 15, GOLD, bold=True, room=room)
        self.text(x, y + 15, overview.goal, 11, CHALK, room=room)

    def finish(self, frame: Frame, felt: str, facts: list[str]) -> str:
        overview = self._overview
        title = f"{overview.game}, {overview.round.lower()}"
        words = " ".join([overview.situation, *facts])
        return self.document(frame, felt, title=title, description=words, lang=self.say.lang)


@attrs.frozen(kw_only=True)
class Picture:
    """What `render_svg` needs from a game. Each `Any` is the game's view."""

    felt: str
    overview: Callable[[Any, Voice], Overview]
    draw: Callable[[Tabletop, Any, Box], None]
    """Draws the table so that it fills the box."""
    height: Callable[[Any, float], float]
    """A good height for that box at a given width, when the caller has not chosen one."""
    hand: Callable[[Tabletop, Any, Box], float] = lambda table, view, box: 0
    """Draws the viewer's hand at the top of the box, and returns its height."""
    facts: Callable[[Any, Voice], list[str]]
    """Sentences that describe the picture to a screen reader."""
