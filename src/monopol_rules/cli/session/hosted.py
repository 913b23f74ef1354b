"""A match with its people and its bots."""

import copy
from contextlib import suppress
from typing import Any, Final

from monopol_rules.cli.games import frontend_of
from monopol_rules.cli.language import read_language
from monopol_rules.cli.session.lineup import PERSON, maker_of, read_kind
from monopol_rules.cli.stopping import Mistake, uninterrupted
from monopol_rules.core.chance import derive_seed
from monopol_rules.core.errors import IllegalAction
from monopol_rules.core.seats import TABLE
from monopol_rules.hosting import Room
from monopol_rules.records.match import Match
from monopol_rules.records.record import Amend
from monopol_rules.text.voice import Voice

SEATS_NOTE: Final = "terminal.seats"
LANGUAGE_NOTE: Final = "terminal.lang"


class HostedMatch:
    """Who has each seat is in the match's notes. In a match without them, people have all."""

    def __init__(self, match: Match) -> None:
        self.match, self.game, self.kinds = match, frontend_of(match), _kinds(match)
        self.people = [seat for seat, kind in enumerate(self.kinds) if kind == PERSON]
        self.has_secrets = self.game.has_secret_hands and len(self.people) > 1
        bots = {
            seat: maker_of(kind)(seed=self.seed_for(f"bot in seat {seat}"))
            for seat, kind in enumerate(self.kinds)
            if kind != PERSON
        }
        # Nobody is timed, so the time is always 0. More is skipped than what a room calls forced.
        self.room = Room(match, now=0, bots=bots, play_forced=False)

    def seed_for(self, purpose: str) -> int:
        return derive_seed(self.match.start.seed, purpose)

    def advance(self) -> bool:
        """Play something that needs no person, if there is anything."""
        if self.room.tick(0, limit=1):
            return True
        for seat in self.match.engine.to_act(self.match.state):
            if routine := self._routine(self.match, seat):
                self.room.submit(seat, routine, now=0)
                return True
        return False

    def undo(self, say: Voice) -> Any:
        """Go back to the latest choice that was typed, and give it.

        If that takes back bids that people have shown each other, all of those bids go too.
        """
        trial, steps, choice, were_shown = copy.copy(self.match), 0, None, False
        with uninterrupted():
            while choice is None or (were_shown and self.game.has_secret_bids(trial.state)):
                try:
                    last, steps = trial.undo(), steps + 1
                except IllegalAction:  # The start is reached.
                    raise Mistake(say("There is nothing to undo.")) from None
                if self.has_secrets and not isinstance(last, Amend):
                    _, events = trial.engine.step(trial.state, last)
                    were_shown |= any(isinstance(event, self.game.reveals) for event in events)
                if last.player not in self.room.bots and last != self._routine(trial, last.player):
                    choice = last
            for _ in range(steps):
                self.match.undo()
        return choice

    def _routine(self, match: Match, seat: int) -> Any | None:
        """The answer to play for a person unasked, unless others would learn of a hand from it."""
        view = match.view(seat)
        is_telling = seat == TABLE or (self.has_secrets and view.hand)
        return None if is_telling else match.engine.menu(view).routine


def language_of(match: Match) -> str:
    return read_language(match.notes.get(LANGUAGE_NOTE, "")) or "en"


def _kinds(match: Match) -> list[str]:
    words = match.notes.get(SEATS_NOTE, "").split()
    if len(words) == match.players:
        with suppress(Mistake):
            return [read_kind(word, Voice("en")) or PERSON for word in words]
    return [PERSON] * match.players
