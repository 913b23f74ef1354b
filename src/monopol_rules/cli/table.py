"""A match with its people and bots, and the file that it is kept in."""

from contextlib import suppress
from pathlib import Path
from typing import Any, Final, Self

from monopol_rules import bid
from monopol_rules.arena import BotSeat
from monopol_rules.cli import saves
from monopol_rules.cli.forced import forced_action
from monopol_rules.cli.lineup import PERSON, Seat, maker_of, read_kind
from monopol_rules.cli.stopping import Mistake, Problem, uninterrupted
from monopol_rules.core.chance import derive_seed
from monopol_rules.core.engine import AnyEngine
from monopol_rules.core.seats import TABLE
from monopol_rules.records.match import Match
from monopol_rules.text.voice import Voice

SEATS_NOTE: Final = "terminal.seats"
LANGUAGE_NOTE: Final = "terminal.lang"


class Table:
    """Who has each seat is in the match's notes. In a match without them, people have all."""

    def __init__(self, match: Match, path: Path | None) -> None:
        self.match = match
        self.path = path
        self.kinds = _kinds(match)
        self.people = [seat for seat, kind in enumerate(self.kinds) if kind == PERSON]
        self.has_secrets = match.engine is bid and len(self.people) > 1
        self._bots = {
            seat: BotSeat(match, seat, maker_of(kind)(seed=self.seed_for(f"bot in seat {seat}")))
            for seat, kind in enumerate(self.kinds)
            if kind != PERSON
        }

    @classmethod
    def new(
        cls, engine: AnyEngine, seats: list[Seat], seed: int | None, rules: Any, path: Path | None
    ) -> Self:
        names = [seat.name for seat in seats]
        match = Match(engine, len(seats), seed=seed, rules=rules, names=names)
        match.notes[SEATS_NOTE] = " ".join(seat.kind for seat in seats)
        return cls(match, path)

    def seed_for(self, purpose: str) -> int:
        return derive_seed(self.match.start.seed, purpose)

    def advance(self) -> bool:
        """Play one action that needs no person, if there is any."""
        state = self.match.state
        waiting = self.match.engine.to_act(state)
        with uninterrupted():
            if any(self._bots[seat].act() for seat in waiting if seat in self._bots):
                return True
            for seat in waiting:
                if forced := self._forced(state, seat):
                    self.match.submit(seat, forced)
                    return True
        return False

    def submit(self, action: Any) -> None:
        with uninterrupted():
            self.match.submit(action.player, action)

    def undo(self) -> Any | None:
        """Go back to the latest choice that was typed, and give it; `None` if there is none."""
        engine, state, actions = self.match.engine, self.match.start, self.match.actions
        latest = None
        for index, action in enumerate(actions):
            if action.player not in self._bots and action != self._forced(state, action.player):
                latest = index
            state = engine.apply(state, action)
        if latest is None:
            return None
        with uninterrupted():
            for _ in actions[latest:]:
                self.match.undo()
        return actions[latest]

    def save(self, say: Voice) -> Path:
        """Save to the game's own file. If it has none, or that one fails, it gets a new one."""
        with uninterrupted():
            if self.path is not None:
                with suppress(Problem):
                    saves.save(self.match, self.path, say)
                    return self.path
            self.path = saves.save_somewhere(self.match, say)
            return self.path

    def _forced(self, state: Any, seat: int) -> Any | None:
        if seat == TABLE:
            return None
        return forced_action(self.match.engine, state, seat, watched=self.has_secrets)


def _kinds(match: Match) -> list[str]:
    words = match.notes.get(SEATS_NOTE, "").split()
    if len(words) == match.players:
        with suppress(Mistake):
            return [read_kind(word, Voice("en")) or PERSON for word in words]
    return [PERSON] * match.players
