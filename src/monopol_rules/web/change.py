"""One transaction on a table, and what the players can do in it to the seats and the game."""

import sqlite3
from collections.abc import Collection
from typing import Any, Final

from monopol_rules.core.errors import IllegalAction
from monopol_rules.core.seats import TABLE
from monopol_rules.hosting import Cause, Room
from monopol_rules.records.match import NOTHING_TO_UNDO, Match
from monopol_rules.text import name_of, safe_name
from monopol_rules.text.languages import message
from monopol_rules.web.notes import Notes, Notice, new_token, people, people_in_game
from monopol_rules.web.opening import check_distinct, make_room
from monopol_rules.web.refusals import Refused
from monopol_rules.web.thinking import Bots

INVITATION: Final = "invitation"
SHARED: Final = "shared"
"""These two stand for a seat in the `links` table, where a spectator's is NULL."""


def add_link(
    db: sqlite3.Connection, room_id: str, seat: int | str | None, token: str | None = None
) -> str:
    token = token or new_token()
    db.execute("INSERT INTO links VALUES (?, ?, ?)", (token, room_id, seat))
    return token


class Change:
    """An open room with its notes. A method that refuses has changed nothing."""

    def __init__(self, db: sqlite3.Connection, room_id: str, room: Room, now: float) -> None:
        self.db, self.room_id, self.room, self.now = db, room_id, room, now
        self.notes = Notes.of(room)
        self.notices: list[Notice] = []
        self.freed: int | None = None
        self._away = room.away

    def replace(self, room: Room) -> None:
        self.room, self.notices, self._away = room, [], frozenset()

    def tell(self, kind: str, seat: int, cursor: int | None = None) -> None:
        match = self.room.match
        if not self.notes.waiting:
            at = match.cursor if cursor is None else cursor
            self.notices.append(Notice(at, kind, seat, name_of(seat, names=match.names)))

    def tell_of_absences(self) -> None:
        away = self.room.away
        for seat in sorted(away ^ self._away):
            self.tell("away" if seat in away else "back", seat)
        self._away = away
        self.notes.resting = [seat for seat in self.notes.resting if seat in away]

    def take_seat(self, typed: str, seat: int | None) -> tuple[str, str]:
        """Gives the name as it is shown, and the seat's new token."""
        free, names = self.notes.free, list(self.room.match.names or ())
        if not free:
            raise Refused(message("Every seat at this table is taken."), status=409)
        if not (name := safe_name(typed)):
            raise Refused(message("Type your name."), "name")
        if seat is None:
            seat = next((one for one in free if names[one].casefold() == name.casefold()), free[0])
        if seat not in free:
            raise Refused(message("That seat is taken."), "seat", 409)
        check_distinct(name, names[:seat] + names[seat + 1 :], "name")
        names[seat] = name
        self.room.match.names = names
        free.remove(seat)
        self.tell("seated", seat)
        return name, add_link(self.db, self.room_id, seat)

    def free_seat(self, seat: int, by: int) -> None:
        notes, match = self.notes, self.room.match
        if by != notes.host and not (notes.waiting and seat == by):
            raise Refused(message("Only the host can do that."))
        if seat == notes.host or seat not in people(self.room) or notes.shared:
            raise Refused(message("That seat cannot be freed."))
        if seat in notes.free:
            return
        self.db.execute("DELETE FROM links WHERE room = ? AND seat = ?", (self.room_id, seat))
        notes.invitation = notes.invitation or add_link(self.db, self.room_id, INVITATION)
        notes.free, self.freed = sorted([*notes.free, seat]), seat
        for seats in notes.resting, notes.undecided, notes.agreed:
            if seat in seats:
                seats.remove(seat)
        self.tell("freed", seat)
        if notes.waiting:
            match.names = ["" if at == seat else one for at, one in enumerate(match.names or ())]

    def start(self, bots: Bots, by: int) -> None:
        notes, match = self.notes, self.room.match
        if by != notes.host:
            raise Refused(message("Only the host can do that."))
        if notes.waiting:
            players = [name or bots.make(notes.bots) for name in match.names or ()]
            self.replace(make_room(match.engine, players, match.state.rules, self.room.clock, bots))
            notes.waiting, notes.free = False, []

    def stand_in(self, seat: int, *, own: bool, present: Collection[int]) -> None:
        """A person can give a bot their own seat, or that of one who is not here."""
        if seat in people_in_game(self.room) and (own or seat not in present):
            self.room.leave(seat, now=self.now)
            if own and seat not in self.notes.resting:
                self.notes.resting.append(seat)

    def undo(self) -> None:
        """Take back the latest move by a person, and the bots' moves after it."""
        if (latest := latest_by_a_person(self.room)) is None:
            raise IllegalAction(NOTHING_TO_UNDO())
        for _ in range(latest[0]):
            self.room.match.undo()

    def play_what_is_due(self, *, bots: bool) -> None:
        """Only a few moves, so that a table with no pause leaves the others their turn."""
        for _ in range(self.room.match.players):
            self.tell_of_absences()
            if not (moves := self.room.tick(self.now, limit=1, bots=bots)):
                return
            if moves[0].cause is Cause.TIMEOUT:
                self.tell("timeout", moves[0].seat, moves[0].cursor)


def latest_by_a_person(room: Room) -> tuple[int, Any] | None:
    """How many moves back it is, and the action. Real dice count, as a person has typed them."""
    match: Match = room.match
    bots = room.bots.keys() | room.away
    for back, action in enumerate(reversed(match.actions), 1):
        if action.player == TABLE or action.player not in bots:
            return back, action
    return None
