"""Agreeing on a rematch, and starting it on the same links."""

from collections.abc import Set
from typing import Any

from monopol_rules.core.common import CallTime
from monopol_rules.core.seats import TABLE
from monopol_rules.hosting import Room
from monopol_rules.records.saving import from_dict, to_dict
from monopol_rules.text.languages import message
from monopol_rules.web import finished
from monopol_rules.web.change import Change
from monopol_rules.web.notes import Notes, people, people_in_game
from monopol_rules.web.refusals import Refused


def is_open(room: Room, notes: Notes) -> bool:
    """Those who are out need not wait for the bots to finish."""
    return not notes.waiting and not people_in_game(room)


def next_rules(room: Room, notes: Notes) -> Any:
    return from_dict(notes.next_rules) if notes.agreed else room.match.state.rules


def agree(
    change: Change, seats: Set[int], present: Set[int], rules: Any, proposal: int | None
) -> None:
    """`seats` want a rematch. With other `rules` than those proposed, everyone is asked again."""
    room, notes = change.room, change.notes
    if not is_open(room, notes):
        raise Refused(message("The game is not over yet."))
    proposed = next_rules(room, notes)
    # Two who ask at once, for the same rules as before, both mean yes.
    is_news = proposal != notes.proposal and (proposal or proposed != room.match.state.rules)
    if rules is None and proposal is not None and notes.agreed and is_news:
        raise Refused(message("The house rules for the rematch have just been changed."))
    if not notes.agreed or rules not in (None, proposed):
        not_asked = room.away - set(notes.agreed)
        notes.undecided = sorted({*notes.undecided, *(present - not_asked)})
        notes.next_rules, notes.agreed = to_dict(rules or proposed), []
        notes.proposal += 1
    notes.agreed += sorted(seats - set(notes.agreed))
    notes.declined = sorted(set(notes.declined) - seats)
    notes.undecided = sorted(set(notes.undecided) - seats - set(notes.declined))


def decline(change: Change, seats: Set[int]) -> None:
    notes = change.notes
    if is_open(change.room, notes):
        notes.declined = sorted({*notes.declined, *seats})
        notes.agreed = [seat for seat in notes.agreed if seat not in seats]
        stop_waiting_for(change, seats)


def wait_for(change: Change, seats: Set[int]) -> None:
    """One who arrives while a rematch is proposed gets a say too."""
    notes = change.notes
    if notes.agreed:
        decided = {*notes.agreed, *notes.declined, *change.room.away}
        notes.undecided = sorted({*notes.undecided, *(seats - decided)})


def stop_waiting_for(change: Change, seats: Set[int]) -> None:
    change.notes.undecided = [seat for seat in change.notes.undecided if seat not in seats]


def begin_if_agreed(change: Change) -> None:
    """Bots stand in for those who have not agreed, and the old game is kept to be read."""
    old, notes, now = change.room, change.notes, change.now
    if not notes.agreed:
        notes.undecided = []
    if not notes.agreed or notes.undecided:
        return
    room = old.rematch(now=now, rules=next_rules(old, notes))
    if old.match.outcome is None:
        old.submit(TABLE, CallTime(), now=now)
    finished.keep(change.db, change.room_id, notes.number, old.match)
    change.replace(room)
    for seat in people(room).difference(notes.agreed):
        room.leave(seat, now=now)
    notes.resting = sorted({*notes.resting, *notes.declined}.difference(notes.agreed))
    notes.number += 1
    notes.proposal, notes.next_rules, notes.agreed, notes.declined = 0, None, [], []
    notes.waited = {}
