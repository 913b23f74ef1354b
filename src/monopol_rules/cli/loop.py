"""The game loop: telling what happens, passing the keyboard, asking for moves and saving."""

import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import groupby
from typing import Any, Final

from monopol_rules import text
from monopol_rules.cli import saves
from monopol_rules.cli.bots import OWN, kind_name
from monopol_rules.cli.console import Display
from monopol_rules.cli.dialogs import Cancelled
from monopol_rules.cli.frontend import Frontend
from monopol_rules.cli.players import HostedMatch
from monopol_rules.cli.prompt import UNDO, MovePrompt, save_command
from monopol_rules.cli.saves import SaveFile
from monopol_rules.cli.stopping import Problem, Stop, uninterrupted
from monopol_rules.cli.words import means
from monopol_rules.core.seats import TABLE
from monopol_rules.records.record import Amend, Undone
from monopol_rules.text.languages import message
from monopol_rules.text.tokens import nearest

_SECONDS_BETWEEN_SAVES: Final = 1.0


class GameLoop:
    def __init__(self, display: Display, hosted: HostedMatch, file: SaveFile, pace: float) -> None:
        self.display, self.hosted, self.file, self._pace = display, hosted, file, pace
        self.say, self.terminal, self.match = display.say, display.terminal, hosted.match
        self.game = hosted.game
        display.highlights = self.game.highlights(self.say)
        # The seat whose secrets the screen may show, or `None` while everyone may look.
        self.viewer = hosted.people[0] if len(hosted.people) == 1 else None
        self._told: dict[int | None, int] = {}  # How many events each viewer has been shown.
        self._skip = _start_of_recap(self.game, self.match.events(None))
        self._last_drawn: object = None
        self._start = self.match.start
        self._undone: Any | None = None
        self._save_due = 0.0
        self._save_problem = ""
        self.terminal.is_shared = hosted.has_secrets

    def play(self) -> None:
        """Play until the game ends or the people leave. The game is saved however this ends."""
        try:
            self._welcome()
            while self.match.outcome is None or self._finish():
                if not self.hosted.has_secrets:
                    self._narrate()
                if not self.hosted.advance():
                    self._ask()
                self._report_failures()
        finally:
            with uninterrupted():
                self._leave()

    def _welcome(self) -> None:
        say, tell = self.say, self.display.tell
        players = list(map(say.who, range(self.match.players)))
        for seat, bot in self.hosted.named.items():
            kind = bot.label if bot.kind == OWN else kind_name(bot.kind, say)
            players[seat] = say("{who} (bot: {kind})", who=players[seat], kind=kind)
        tell(f"{say(self.game.title)}: {say.listed(players)}", "bold")
        if len(people := self.hosted.people) > 1:
            tell(say("People at this keyboard: {people}.", people=say.everyone(people)))
        if people and not self.match.actions:
            tell(" ".join(text.summary(self.match.state, lang=say.lang).split("\n\n")[0].split()))
            tell(say("Type rules to read more."), "dim")

    def _report_failures(self) -> None:
        while self.hosted.failures:
            error = self.hosted.failures.pop(0)
            english = message("{who} failed, so the default move was played.")
            self.terminal.warn(f"{self.say(english, who=self.say.who(error.seat))}\n{error}")

    def _ask(self) -> None:
        waiting = self.match.engine.to_act(self.match.state)
        # First ask the player whose choice was undone, or else the one who has the keyboard.
        preferred = getattr(self._undone, "player", self.viewer)
        seat = preferred if preferred in waiting else waiting[0]
        self._autosave()
        if self.hosted.has_secrets:
            if seat != self.viewer and not self._hand_over(None if seat == TABLE else seat):
                return
            self._narrate()
        if self._undone is not None:
            self.display.tell(self._taken_back(self._undone, seat), "yellow")
        # Draw the whole table again after an undo, or a correction, which changes `start`.
        if self._undone is not None or self.match.start is not self._start:
            self._start, self._last_drawn = self.match.start, None
        if seat != TABLE:
            self._last_drawn = self.game.draw(self.display, self.match.view(seat), self._last_drawn)
        self._undone = MovePrompt(self.display, self.hosted, self.file, seat).ask()

    def _taken_back(self, action: Any, seat: int) -> str:
        if isinstance(action, Amend):
            return self.say("The correction is taken back.")
        if action.player != seat:  # Someone else's offer, or a card from the table.
            return self.say("The latest choice is taken back.")
        what = self.display.label(self.match.view(seat), action)
        return self.say("Taken back: {what}", what=what)

    def _hand_over(self, seat: int | None) -> bool:
        """Pass the keyboard to `seat`. Return false if someone types `undo` instead."""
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
        """Wait for Enter, while accepting `save`, `quit` and `undo`. Return true after an undo."""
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
        """Show the events that the viewer has not seen yet."""
        since = self._told.get(self.viewer, self._skip)
        events = self.match.events(self.viewer, since)
        self._told[self.viewer] = since + len(events)
        if self.hosted.has_secrets and any(isinstance(event, Undone) for event in events):
            feed, is_public = self.match.events(self.viewer), self.viewer is None
            _narrate_with_undos(self.display, self.game, feed, since, is_public=is_public)
            return
        people, playing = self.hosted.people, self.match.engine.in_game(self.match.state)
        # Nobody should have to sit through the rest of a game that they are out of.
        hurry = self.hosted.has_secrets or (people and set(people).isdisjoint(playing))
        news = _not_undone(events)
        self.game.narrate(self.display, news, 0 if hurry else self._pace)

    def _finish(self) -> bool:
        """Show the result. Return true if someone then undoes the move that ended the game."""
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
        """Save before each question, but at most once a second when the input is a script."""
        if self.terminal.has_keyboard or time.monotonic() >= self._save_due:
            before, self._save_problem = self._save_problem, ""
            try:
                self.file.save()
            except Problem as problem:
                self._save_problem = str(problem)
            if self._save_problem and not before:
                again = self.say("It is tried again after each move.")
                self.terminal.warn(f"{self._save_problem}\n{again}")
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
            opening = say("To see the game again (or use review, to see what decided it):")
            job = "replay"
        with suppress(OSError):
            screen = self.terminal.err if self.terminal.out.quiet else self.terminal.out
            screen.print(f"\n{opening}\n  {saves.command_for(job, path)}", soft_wrap=True)


def _not_undone(events: Iterable[Any]) -> list[Any]:
    """The events without those that were undone, and without the `Undone` markers."""
    kept: list[Any] = []
    for event in events:
        if isinstance(event, Undone):
            del kept[max(len(kept) - event.events, 0) :]
        else:
            kept.append(event)
    return kept


def _narrate_with_undos(
    display: Display, game: Frontend, feed: Sequence[Any], since: int, *, is_public: bool
) -> None:
    """Show `feed` from `since`, with a notice of each undo, to people who share the screen.

    The public screen also shows the events that were undone, since someone may have read them.
    """
    standing: list[tuple[int, Any]] = []
    notices: list[tuple[int, list[str]]] = []
    for is_undo, group in groupby(enumerate(feed), lambda pair: isinstance(pair[1], Undone)):
        run = list(group)
        if not is_undo:
            standing += run
            continue
        left = len(standing) - sum(undone.events for _, undone in run)
        were_shown = any(isinstance(event, game.reveals) for _, event in standing[left:])
        del standing[left:]
        if undos := [undone for at, undone in run if at >= since]:
            notices.append((run[-1][0], _undo_notice(display, undos, were_shown)))
    still_there = {at for at, _ in standing}
    for end, lines in [*notices, (len(feed), [])]:
        told = [feed[at] for at in range(since, end) if is_public or at in still_there]
        game.narrate(display, [event for event in told if not isinstance(event, Undone)])
        for line in lines:
            display.tell(line, "bold yellow")
        since = end


def _undo_notice(display: Display, undos: Iterable[Undone], were_shown: bool) -> list[str]:
    say = display.say
    seats = sorted({undone.player for undone in undos} - {TABLE})
    if not seats:
        return [say("Someone typed undo, and took back a correction or a move by the table.")]
    lines = [say("Someone typed undo, and took back moves by {who}.", who=say.everyone(seats))]
    if were_shown:
        lines.append(say("The bids had been shown, so everyone bids again."))
    return lines


def _start_of_recap(game: Frontend, events: Sequence[Any]) -> int:
    """Where the current round or turn starts. A resumed game is told from there."""
    headings = [at for at, event in enumerate(events) if isinstance(event, game.heading)]
    return max(headings, default=0)
