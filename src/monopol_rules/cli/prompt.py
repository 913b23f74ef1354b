"""One question to the keyboard, asked until the game has moved."""

import re
from collections.abc import Callable
from typing import Any, Final

from rich.table import Table as Grid

from monopol_rules import bid, deck_board, text
from monopol_rules.cli import dialogs, guides, saves
from monopol_rules.cli.display import Display
from monopol_rules.cli.forced import could_sell_to_pay
from monopol_rules.cli.hints import hint
from monopol_rules.cli.menus import BidMenu, Menu, menu_for
from monopol_rules.cli.stopping import Mistake, Problem, Stop
from monopol_rules.cli.table import Table
from monopol_rules.cli.words import key, look_up, menu_number, nearest
from monopol_rules.core.common import CallTime
from monopol_rules.core.errors import FormatError, IllegalAction
from monopol_rules.core.seats import TABLE

_TRADE: Final = "trade|offer|swap|bytt|bytte|tilby"
_SELL: Final = "sell|selg|selge"
_SAVE: Final = re.compile(r"/?(?:save|lagre)(?:\s+(.*))?", re.IGNORECASE | re.DOTALL)


class Prompt:
    """`seat` is a person who is to act, or `TABLE` for real dice and cards."""

    def __init__(self, display: Display, table: Table, seat: int) -> None:
        self._display, self._table, self._seat = display, table, seat
        self._say, self._match = display.say, table.match
        self._view = table.match.view(seat)
        self._menu: Menu | None = None
        if seat != TABLE:
            self._menu = menu_for(
                self._view, self._match.engine.legal_actions(self._match.state, seat)
            )
        self._moved = False
        self._undone: Any | None = None

    def run(self) -> Any | None:
        """Ask until an action is played, or one is taken back; then that one is the result."""
        self._put_question()
        name = "" if self._seat == TABLE else self._say.who(self._seat)
        while not self._moved:
            line = self._display.terminal.ask(f"{name}> ")
            try:
                self._obey(line)
            except dialogs.Cancelled:
                self._put_question()
            except IllegalAction as refusal:
                self._display.tell(self._display.describe(refusal), "yellow")
            except (Problem, FormatError) as problem:
                self._display.tell(str(problem), "yellow")
        return self._undone

    def _put_question(self) -> None:
        self._display.question(self._view)
        if self._menu is not None:
            if could_sell_to_pay(self._match.state, self._view):
                self._display.tell(
                    self._say(
                        "You are short of coins, but you can sell something first.",
                        "Du har for få mynter, men du kan selge noe først.",
                    )
                )
            self._menu.show(self._display)
            self._display.tell(guides.reminder(self._view, self._say), "dim")
        else:
            self._display.tell(guides.reminder_for_table(self._view, self._say), "dim")

    def _obey(self, line: str) -> None:
        commands: dict[str, Callable[[], None]] = {
            "help|h|commands|hjelp|kommandoer": self._help,
            "rules|regler": self._rules,
            "table|board|show|look|hand|menu|bord|brett|vis|hånd|meny": self._show_table,
            "hint|tips": self._hint,
            "undo|angre": self._undo,
            dialogs.QUIT: self._quit,
        }
        if command := self._help if line == "?" else look_up(line, commands):
            command()
        elif saving := _SAVE.fullmatch(line):
            self._save(saving[1])
        elif not self._roll_real_dice(line):
            try:
                self._play(self._read_move(line))
            except text.UnreadableCommand as error:
                if (meant := nearest(line, [*commands, "save|lagre"])) is None:
                    raise
                question = self._say("Or did you mean", "Eller mente du")
                raise Mistake(f"{error} {question} {self._say.quoted(meant)}?") from None

    def _roll_real_dice(self, line: str) -> bool:
        """With real dice, `3 4` answers both the question to roll and the next one."""
        engine, roll = self._match.engine, deck_board.Roll(self._seat)
        if not self._view.rules.manual_chance or engine.check(self._match.state, roll):
            return False
        rolling = engine.apply(self._match.state, roll)
        try:
            dice = self._parse(engine.view(rolling, None), line)
        except FormatError:
            return False
        if not isinstance(dice, deck_board.Dice):
            return False
        engine.apply(rolling, dice)  # Refuses impossible dice before anything is played.
        self._play(roll)
        self._play(dice)
        return True

    def _read_move(self, line: str) -> Any:
        menu, say = self._menu, self._say
        if menu is None:
            if not line:
                return self._match.engine.default_action(self._match.state, TABLE)
            bare = menu_number(line) is not None or isinstance(self._view, bid.View)
            return self._read_chance(line) if bare else self._parse(self._view, line)
        if not line:
            if menu.on_enter is None:
                raise Mistake(guides.reminder(self._view, say))
            return menu.on_enter
        if (number := menu_number(line)) is not None:
            return menu.pick(number, say)
        seat, line = self._speaker(line)
        if look_up(line, {_TRADE: True}):
            return dialogs.build_offer(self._display, self._match, seat)
        if look_up(line, {_SELL: True}) and isinstance(self._view, deck_board.View):
            return dialogs.choose_sale(self._display, self._match, seat)
        action = self._parse(self._match.view(seat), line)
        if (
            isinstance(menu, BidMenu)
            and isinstance(action, bid.PlaceBid)
            and len(action.cards) == 1
        ):
            return menu.pick(action.cards[0], say)  # `bid 7` is a total, like the bare number.
        return action

    def _read_chance(self, line: str) -> Any:
        """A card or a color needs no verb when that is what the table is asked for."""
        verb = "turn" if isinstance(self._view.phase, bid.TurningProperty) else "deal"
        try:
            return self._parse(self._view, f"{verb} {line}")
        except FormatError:
            return self._parse(self._view, line)

    def _parse(self, view: Any, line: str) -> Any:
        return text.parse_action(view, line, **self._display.words)

    def _speaker(self, line: str) -> tuple[int, str]:
        """`Åse: sell 7s` is a move out of turn. Not in Bid, where hands are secret."""
        name, colon, rest = line.partition(":")
        if colon and isinstance(self._view, deck_board.View):
            for seat in self._table.people:
                if key(name) == key(self._say.who(seat)):
                    return seat, rest.strip()
        return self._seat, line

    def _play(self, action: Any) -> None:
        if isinstance(action, CallTime):
            question = self._say(
                "End the game now, and score it as it stands?",
                "Vil du avslutte spillet nå og kåre en vinner slik det står?",
            )
            if not dialogs.confirm(self._display, question):
                raise dialogs.Cancelled
        self._table.submit(action)
        self._moved = True

    def _undo(self) -> None:
        self._undone = self._table.undo()
        if self._undone is None:
            raise Mistake(self._say("There is nothing to undo.", "Det er ingenting å angre."))
        self._moved = True

    def _hint(self) -> None:
        if self._seat == TABLE:
            raise Mistake(guides.reminder_for_table(self._view, self._say))
        for line in hint(self._display, self._table, self._seat):
            self._display.tell(line)

    def _show_table(self) -> None:
        self._display.table(self._view)
        self._put_question()

    def _help(self) -> None:
        display, say = self._display, self._say
        display.tell("\n" + say("Moves", "Trekk"), "bold")
        moves = text.help_text(self._match.engine, lang=say.lang, table=self._seat == TABLE)
        display.terminal.show_unbroken(moves)
        display.tell("\n" + say("At any time", "Når som helst"), "bold")
        self._show_rows(guides.commands(self._view, len(self._table.people), say))
        self._put_question()

    def _rules(self) -> None:
        self._display.tell(f"\n{guides.in_short(self._view.rules, self._say)}\n")
        self._show_rows(guides.details(self._view.rules, self._say))
        self._put_question()

    def _show_rows(self, rows: list[tuple[str, str]]) -> None:
        grid = Grid.grid(padding=(0, 2))
        grid.add_column(style="bold", no_wrap=True)
        for row in rows:
            grid.add_row(*row)
        self._display.terminal.show(grid)

    def _save(self, name: str | None) -> None:
        say = self._say
        if name is None:
            path = self._table.save(say)
        else:
            path = saves.read_path(name.strip("\"'"))
            there = saves.shown(path)
            question = say(f"{there} exists. Replace it?", f"{there} finnes. Vil du erstatte den?")
            is_another = saves.is_file(path) and path != self._table.path
            if is_another and not dialogs.confirm(self._display, question):
                raise dialogs.Cancelled
            saves.save(self._match, path, say)
        where = saves.shown(path)
        self._display.terminal.show_unbroken(say(f"Saved in {where}", f"Lagret i {where}"))

    def _quit(self) -> None:
        raise Stop
