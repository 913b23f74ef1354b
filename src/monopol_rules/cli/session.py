"""A game in the terminal, from its first words to its last save."""

import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Final

from monopol_rules import bid, deck_board
from monopol_rules.cli import guides, saves
from monopol_rules.cli.dialogs import QUIT
from monopol_rules.cli.display import HEADINGS, Display, standing
from monopol_rules.cli.lineup import PERSON, game_title, kind_name
from monopol_rules.cli.prompt import Prompt
from monopol_rules.cli.stopping import Problem, Stop, uninterrupted
from monopol_rules.cli.table import Table
from monopol_rules.cli.words import look_up
from monopol_rules.core.seats import TABLE

_SECONDS_BETWEEN_SAVES: Final = 1.0


class Session:
    def __init__(self, display: Display, table: Table, pace: float) -> None:
        self._display, self._table, self._pace = display, table, pace
        self._say, self._terminal, self._match = display.say, display.terminal, table.match
        # Whose secrets the screen may show. People who share it in Bid take turns.
        self._viewer = table.people[0] if len(table.people) == 1 else None
        self._told: dict[int | None, int] = {}
        self._skip = _start_of_recap(self._match.events(None))
        self._last_drawn: object = None
        self._undone: Any | None = None
        self._save_due = 0.0
        self._can_save = True

    def play(self) -> None:
        """However it ends, the game is saved."""
        try:
            self._welcome()
            while self._match.outcome is None:
                if not self._table.has_secrets:
                    self._narrate()
                if not self._table.advance():
                    self._ask()
            self._finish()
        finally:
            with uninterrupted():
                self._leave()

    def _welcome(self) -> None:
        say, tell = self._say, self._display.tell
        players = [
            say.who(seat) + ("" if kind == PERSON else f" (bot: {kind_name(kind, say)})")
            for seat, kind in enumerate(self._table.kinds)
        ]
        tell(f"{game_title(self._match.engine, say)}: {say.listed(players)}", "bold")
        if self._table.people and not self._match.actions:
            tell(guides.in_short(self._match.state.rules, say))
            tell(say("Type rules to read more.", "Skriv regler for å lese mer."), "dim")

    def _ask(self) -> None:
        waiting = self._match.engine.to_act(self._match.state)
        # Who is to choose again after an undo, or else whoever has the keyboard, goes first.
        preferred = self._viewer if self._undone is None else self._undone.player
        seat = preferred if preferred in waiting else waiting[0]
        self._autosave()
        if self._table.has_secrets:
            if seat != self._viewer:
                self._hand_over(None if seat == TABLE else seat)
            self._narrate()
        if self._undone is not None:
            self._display.tell(self._taken_back(self._undone, seat), "yellow")
            self._last_drawn = None
        if seat != TABLE:
            self._draw(self._match.view(seat))
        self._undone = Prompt(self._display, self._table, seat).run()

    def _taken_back(self, action: Any, seat: int) -> str:
        if action.player != seat:  # Another's offer, made out of turn, or a card from the table.
            return self._say("The latest choice is taken back.", "Siste valg er tatt tilbake.")
        what = self._display.describe(action)
        return self._say(f"Taken back: {what}", f"Tatt tilbake: {what}")

    def _hand_over(self, seat: int | None) -> None:
        say = self._say
        self._hide_hand()
        self._narrate()
        if seat is None:
            return
        who = say.who(seat)
        self._display.tell()
        self._display.tell(
            say(
                f"Pass the keyboard to {who}. The others look away.",
                f"Gi tastaturet til {who}. De andre ser bort.",
            ),
            "bold",
        )
        line = self._terminal.ask(say(f"{who}, press Enter: ", f"{who}, trykk Enter: "))
        if look_up(line, {QUIT: True}):
            raise Stop
        self._terminal.wipe()
        self._viewer, self._last_drawn = seat, None

    def _hide_hand(self) -> None:
        if self._table.has_secrets and self._viewer is not None:
            self._viewer = None
            self._terminal.wipe()

    def _narrate(self) -> None:
        """What the viewer has not been told yet."""
        since = self._told.get(self._viewer, self._skip)
        events = self._match.events(self._viewer, since)
        self._told[self._viewer] = since + len(events)
        self._display.narrate(standing(events), self._current_pace())

    def _current_pace(self) -> float:
        view, people = self._match.view(None), self._table.people
        if isinstance(view, deck_board.View) and people and all(view.bankrupt[p] for p in people):
            return 0  # Nobody should have to sit through the rest of a game that they are out of.
        return 0 if self._table.has_secrets else self._pace

    def _draw(self, view: Any) -> None:
        """The whole table when it is worth its room, and else only what the question needs."""
        if isinstance(view, bid.View):
            scene: object = (view.round, view.sets, view.hand, view.on_auction, view.shown)
            if scene != self._last_drawn:
                self._display.table(view)
            self._last_drawn = scene
        elif self._last_drawn is None or (
            isinstance(view.phase, deck_board.AwaitingRoll)
            and self._last_drawn != (view.round, view.turn)
            and view.offer is None
        ):
            self._display.table(view)
            self._last_drawn = (view.round, view.turn)
        else:
            rivals_matter = isinstance(view.phase, deck_board.Buying | deck_board.Auction)
            everyone = rivals_matter or isinstance(view.phase, deck_board.ChoosingTopTax)
            seats = range(view.players) if everyone or view.offer else [view.viewer]
            self._display.holdings(view, seats)

    def _finish(self) -> None:
        self._hide_hand()
        self._narrate()
        view = self._match.view(self._viewer)
        self._display.table(view)
        self._display.question(view)

    def _autosave(self) -> None:
        """Before each wait for a person. A script does not keep it waiting, so then less often."""
        if self._can_save and (self._terminal.has_keyboard or time.monotonic() >= self._save_due):
            try:
                self._save()
            except Problem as problem:
                self._can_save = False
                self._terminal.warn(str(problem))
            self._save_due = time.monotonic() + _SECONDS_BETWEEN_SAVES

    def _save(self) -> None:
        before = self._table.path
        after = self._table.save(self._say)
        if before not in (None, after):
            old, new = saves.shown(str(before)), saves.shown(after)
            with suppress(OSError):
                self._terminal.warn(
                    self._say(
                        f"Cannot save to {old}, so the game is now kept in {new}",
                        f"Kan ikke lagre i {old}, så spillet ligger nå i {new}",
                    )
                )

    def _leave(self) -> None:
        say = self._say
        try:
            self._save()
        finally:
            with suppress(OSError):  # The terminal may be gone.
                self._hide_hand()
        assert self._table.path is not None
        if self._match.outcome is None:
            opening = say("The game is saved. To go on:", "Spillet er lagret. Fortsett med:")
            command = saves.command_for("play --resume", self._table.path)
        else:
            opening = say("To see the game again:", "Se spillet om igjen med:")
            command = saves.command_for("replay", self._table.path)
        with suppress(OSError):
            screen = self._terminal.err if self._terminal.out.quiet else self._terminal.out
            screen.print(f"\n{opening}\n  {command}", soft_wrap=True)


def _start_of_recap(events: Sequence[Any]) -> int:
    """A game is told from the start of its present round or turn. The table shows the rest."""
    return max((at for at, event in enumerate(events) if isinstance(event, HEADINGS)), default=0)
