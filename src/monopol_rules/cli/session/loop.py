"""A game in the terminal, from its first words to its last save."""

import time
from contextlib import suppress
from itertools import count
from typing import Any, Final

from monopol_rules import text
from monopol_rules.cli.console.dialogs import Cancelled
from monopol_rules.cli.console.display import Display
from monopol_rules.cli.console.words import means
from monopol_rules.cli.session import narration, saves
from monopol_rules.cli.session.hosted import HostedMatch
from monopol_rules.cli.session.lineup import PERSON, kind_name
from monopol_rules.cli.session.question import UNDO, Question
from monopol_rules.cli.session.save_command import save_command
from monopol_rules.cli.session.save_file import SaveFile
from monopol_rules.cli.stopping import Problem, Stop, uninterrupted
from monopol_rules.core.seats import TABLE
from monopol_rules.records.record import Amend, Undone
from monopol_rules.text.tokens import nearest

_SECONDS_BETWEEN_SAVES: Final = 1.0


class Session:
    def __init__(self, display: Display, hosted: HostedMatch, file: SaveFile, pace: float) -> None:
        self.display, self.hosted, self.file, self._pace = display, hosted, file, pace
        self.say, self.terminal, self.match = display.say, display.terminal, hosted.match
        self.game = hosted.game
        display.highlights = self.game.highlights(self.say)
        # Whose secrets the screen may show. People who share it take turns.
        self.viewer = hosted.people[0] if len(hosted.people) == 1 else None
        self._told: dict[int | None, int] = {}
        self._skip = narration.start_of_recap(self.game, self.match.events(None))
        self._last_drawn: object = None
        self._start = self.match.start
        self._undone: Any | None = None
        self._save_due = 0.0
        self._save_problem = ""
        self.terminal.is_shared = hosted.has_secrets

    def play(self) -> None:
        """However it ends, the game is saved."""
        try:
            self._welcome()
            while self.match.outcome is None or self._finish():
                if not self.hosted.has_secrets:
                    self._narrate()
                if not self.hosted.advance():
                    self._ask()
        finally:
            with uninterrupted():
                self._leave()

    def _welcome(self) -> None:
        say, tell = self.say, self.display.tell
        players = [
            who
            if kind == PERSON
            else say("{who} (bot: {kind})", who=who, kind=kind_name(kind, say))
            for who, kind in zip(map(say.who, count()), self.hosted.kinds, strict=False)
        ]
        tell(f"{say(self.game.title)}: {say.listed(players)}", "bold")
        if len(people := self.hosted.people) > 1:
            tell(say("People at this keyboard: {people}.", people=say.everyone(people)))
        if people and not self.match.actions:
            tell(" ".join(text.summary(self.match.state, lang=say.lang).split("\n\n")[0].split()))
            tell(say("Type rules to read more."), "dim")

    def _ask(self) -> None:
        waiting = self.match.engine.to_act(self.match.state)
        # Who is to choose again after an undo, or else whoever has the keyboard, goes first.
        preferred = getattr(self._undone, "player", self.viewer)
        seat = preferred if preferred in waiting else waiting[0]
        self._autosave()
        if self.hosted.has_secrets:
            if seat != self.viewer and not self._hand_over(None if seat == TABLE else seat):
                return
            self._narrate()
        if self._undone is not None:
            self.display.tell(self._taken_back(self._undone, seat), "yellow")
        if self._undone is not None or self.match.start is not self._start:  # A correction.
            self._start, self._last_drawn = self.match.start, None
        if seat != TABLE:
            self._last_drawn = self.game.draw(self.display, self.match.view(seat), self._last_drawn)
        self._undone = Question(self.display, self.hosted, self.file, seat).ask()

    def _taken_back(self, action: Any, seat: int) -> str:
        if isinstance(action, Amend):
            return self.say("The correction is taken back.")
        if action.player != seat:  # Another's offer, made out of turn, or a card from the table.
            return self.say("The latest choice is taken back.")
        what = self.display.label(self.match.view(seat), action)
        return self.say("Taken back: {what}", what=what)

    def _hand_over(self, seat: int | None) -> bool:
        """False if a choice is taken back instead, so that someone else may be next."""
        say = self.say
        self._hide_hand()
        self._narrate()
        if seat is None:
            return True
        who = say.who(seat)
        self.display.tell()
        self.display.tell(say("Pass the keyboard to {who}. The others look away.", who=who), "bold")
        if self._wait_or_undo(say("{who}, press Enter: ", who=who)):
            return False
        self.terminal.wipe()
        self.viewer, self._last_drawn = seat, None
        return True

    def _wait_or_undo(self, prompt: str) -> bool:
        """A pause with no question, where one can still save or quit. True after an undo."""
        say = self.say
        while True:
            line = self.terminal.ask(prompt)
            try:
                if means(line, UNDO, say):
                    self._undone = self.hosted.undo(say)
                    return True
                if meant := nearest(line, say.spellings(UNDO)):
                    self.display.tell(say("Did you mean {option}?", option=say.quoted(meant)))
                elif not save_command(self.display, self.file, line):
                    return False
            except (Cancelled, Problem) as problem:
                self.display.tell(str(problem), "yellow")

    def _hide_hand(self) -> None:
        if self.hosted.has_secrets and self.viewer is not None:
            self.viewer = None
            self.terminal.wipe()

    def _narrate(self) -> None:
        """What the viewer has not been told yet."""
        since = self._told.get(self.viewer, self._skip)
        events = self.match.events(self.viewer, since)
        self._told[self.viewer] = since + len(events)
        if self.hosted.has_secrets and any(isinstance(event, Undone) for event in events):
            feed, is_public = self.match.events(self.viewer), self.viewer is None
            narration.narrate_with_undos(self.display, self.game, feed, since, is_public=is_public)
            return
        people, playing = self.hosted.people, self.match.engine.in_game(self.match.state)
        # Nobody should have to sit through the rest of a game that they are out of.
        hurry = self.hosted.has_secrets or (people and set(people).isdisjoint(playing))
        news = narration.not_undone(events)
        narration.narrate(self.display, self.game, news, 0 if hurry else self._pace)

    def _finish(self) -> bool:
        """Show the result. True if the choice that led to it is taken back."""
        self._hide_hand()
        self._narrate()
        view = self.match.view(self.viewer)
        self.display.table(view)
        self.display.question(view)
        if not self.hosted.people:
            return False
        self._autosave()
        self.display.tell()
        undo = self.say.word(UNDO)
        return self._wait_or_undo(self.say("Press Enter to leave, or type {undo}: ", undo=undo))

    def _autosave(self) -> None:
        """Before each wait for a person. A script does not keep it waiting, so then less often."""
        if self.terminal.has_keyboard or time.monotonic() >= self._save_due:
            before, self._save_problem = self._save_problem, ""
            try:
                self.file.save()
            except Problem as problem:
                self._save_problem = str(problem)
            if self._save_problem and not before:
                again = self.say("It is tried again after each move.")
                self.terminal.warn(f"{self._save_problem} {again}")
            elif before and not self._save_problem:
                self.terminal.warn(self.say("The game is being saved again."))
            self._save_due = time.monotonic() + _SECONDS_BETWEEN_SAVES

    def _leave(self) -> None:
        say = self.say
        with suppress(OSError, Stop):  # The terminal may be gone.
            self._hide_hand()
        try:
            path = self.file.save()
        except Problem as problem:
            if self.file.path is None:
                raise
            command = saves.command_for("play --resume", self.file.path)
            opening = say("To go on from the last good save:")
            raise Problem(f"{problem}\n{opening}\n  {command}") from None
        opening, job = say("The game is saved. To go on:"), "play --resume"
        if self.match.outcome is not None:
            opening, job = say("To see the game again:"), "replay"
        with suppress(OSError):
            screen = self.terminal.err if self.terminal.out.quiet else self.terminal.out
            screen.print(f"\n{opening}\n  {saves.command_for(job, path)}", soft_wrap=True)
