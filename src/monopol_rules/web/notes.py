"""What a table keeps in its room besides the game, and the lines that it adds to the log."""

import json
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Final, NamedTuple, Self

from monopol_rules.core.errors import FormatError
from monopol_rules.hosting import Room
from monopol_rules.text.languages import message
from monopol_rules.text.voice import Voice
from monopol_rules.web.screens import Json, Screen

_NOTE: Final = "web"
# By kind: the line for everyone else, and the line for the seat that it is about.
_NOTICES: Final = {
    "timeout": (
        message("Time ran out for {name}, so the next move was made for them."),
        message("Your time ran out, so the next move was made for you."),
    ),
    "away": (message("A bot now plays for {name}."), message("A bot now plays for you.")),
    "back": (message("{name} is back."), message("You are back.")),
    "freed": (message("The host has freed {name}'s seat."),) * 2,
    "seated": (message("{name} has taken the free seat."),) * 2,
}


def new_token() -> str:
    return secrets.token_urlsafe(16)


@dataclass
class Notes:
    """It is stored with the match, so that it changes in the same transaction."""

    host: int
    spectators: str = field(default_factory=new_token)
    invitation: str | None = None
    """It is made when a seat is first free."""
    number: int = 1
    """Of the game: a rematch has the next."""
    waiting: bool = False
    """For the host to start. Until then the match is only a place for the names and the rules."""
    bots: str = "heuristic"
    hints: bool = False
    shared: bool = False
    free: list[int] = field(default_factory=list)
    resting: list[int] = field(default_factory=list)
    """The people who have asked for a stand-in themselves. It stays when they reconnect."""
    waited: dict[str, float] = field(default_factory=dict)
    """By seat, the seconds for which the game has been held up by one who is not here."""
    proposal: int = 0
    """How many times a rematch has been proposed."""
    next_rules: dict[str, Any] | None = None
    """The rematch's house rules, from `to_dict`."""
    agreed: list[int] = field(default_factory=list)
    """Those who want the rematch. The first has proposed it."""
    undecided: list[int] = field(default_factory=list)
    declined: list[int] = field(default_factory=list)

    @classmethod
    def of(cls, room: Room) -> Self:
        stored = room.match.notes
        try:
            # Tables from release 0.2 have only these two notes.
            fields = {"spectators": stored["spectators"], "number": int(stored.get("game", 1))}
            fields |= json.loads(stored[_NOTE]) if _NOTE in stored else {"host": min(people(room))}
            return cls(**fields)  # type: ignore[arg-type]
        except (KeyError, TypeError, ValueError):
            raise FormatError("the table's notes are damaged") from None

    def write_to(self, room: Room) -> None:
        fields = dict(vars(self))
        room.match.notes = {
            "spectators": fields.pop("spectators"),
            "game": str(fields.pop("number")),
            _NOTE: json.dumps(fields),
        }


def people(room: Room) -> set[int]:
    return set(range(room.match.players)) - room.bots.keys()


def people_in_game(room: Room) -> set[int]:
    match = room.match
    return set() if match.outcome else set(match.engine.in_game(match.state)) - room.bots.keys()


def playing(room: Room) -> set[int]:
    """The people who make their own moves."""
    return people_in_game(room) - room.away


class Notice(NamedTuple):
    """A line about the table itself. It comes after the first `cursor` of the match's events."""

    cursor: int
    kind: str
    seat: int
    name: str
    """As it was at the time, since a freed seat can get another."""


def log_lines(
    screen: Screen, events: Sequence[Any], since: int, notices: Sequence[Notice]
) -> list[Json]:
    """`events`, which begin at the cursor `since`, with `notices` in their places among them."""
    say, lines, told = Voice(screen.lang), [], 0
    for cursor, kind, seat, name in notices:
        lines += screen.narration(events[told : cursor - since])
        told = cursor - since
        text = say(_NOTICES[kind][seat == screen.view.viewer], name=name)
        lines.append({"text": text, "heading": False, "detail": False, "notice": kind})
    return lines + screen.narration(events[told:])
