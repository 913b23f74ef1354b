"""One question to the keyboard. A line is a command, a number or a move, in that order."""

import re
from collections.abc import Callable
from typing import Any, Final

from monopol_rules import text
from monopol_rules.cli.console import dialogs
from monopol_rules.cli.console.dialogs import QUIT
from monopol_rules.cli.console.display import Display
from monopol_rules.cli.console.words import look_up, means, menu_number
from monopol_rules.cli.games import read_rules
from monopol_rules.cli.session.answers import Answers
from monopol_rules.cli.session.corrections import correct
from monopol_rules.cli.session.hints import hint
from monopol_rules.cli.session.hosted import HostedMatch
from monopol_rules.cli.session.offers import build_offer
from monopol_rules.cli.session.save_command import SAVE, save_command
from monopol_rules.cli.session.save_file import SaveFile
from monopol_rules.cli.stopping import Mistake, Problem
from monopol_rules.core.common import CallTime, Resign
from monopol_rules.core.errors import FormatError, IllegalAction
from monopol_rules.core.seats import TABLE
from monopol_rules.text.languages import Words
from monopol_rules.text.tokens import nearest, tokenize

_HELP: Final = Words("help|h|commands")
_RULES: Final = Words("rules|rule")
_SHOW: Final = Words("table|board|show|look|hand|menu")
_HINT: Final = Words("hint|tips")
UNDO: Final = Words("undo")
_RANDOM: Final = Words("random", "terminal command")
_CORRECT: Final = Words("correct|correction|fix|edit|amend")
_TRADE: Final = Words("trade|offer|swap", "terminal command")
_COUNTER: Final = Words("counter|counter-offer", "terminal command")
_SELL: Final = Words("sell", "terminal command")


class Question:
    """`seat` is a person who is to act, or `TABLE` for real dice and cards."""

    def __init__(self, display: Display, hosted: HostedMatch, file: SaveFile, seat: int) -> None:
        self.display, self.hosted, self.file, self.seat = display, hosted, file, seat
        self.say, self.match, self.game = display.say, hosted.match, hosted.game
        self.view = self.match.view(seat)
        self.menu = self.match.engine.menu(self.view)
        self.answers = Answers(self.menu, self.game, self.view)
        self._trade = (_COUNTER if form.counter else _TRADE) if (form := self.menu.trade) else None
        self._undone: Any | None = None

    def ask(self) -> Any | None:
        """Ask until the game moves on, or a choice is taken back; then that one is the result."""
        self._put_question()
        name, revision = "" if self.seat == TABLE else self.say.who(self.seat), self.match.revision
        while self.match.revision == revision:
            line = self.display.terminal.ask(f"{name}> ")
            try:
                self._obey(line)
            except dialogs.Cancelled:
                self._put_question()
            except IllegalAction as refusal:
                self.display.tell(self.display.describe(refusal), "yellow")
            except (Problem, FormatError) as problem:
                self.display.tell(str(problem), "yellow")
        return self._undone

    def _put_question(self) -> None:
        display, say = self.display, self.say
        display.question(self.view)
        if self.seat != TABLE:
            is_short = any(choice.violation and choice.cost for choice in self.menu.choices)
            if is_short and not all(choice.asked for choice in self.menu.choices):
                display.tell(say("You are short of coins, but you can sell something first."))
            self.answers.show(display)
            if how := self.game.chance_reminder(self.view, say):
                display.tell(how)
        display.tell(self._reminder(), "dim")

    def _reminder(self) -> str:
        say = self.say
        if self.seat == TABLE:
            other = say("To let the computer choose, type {word}.", word=say.word(_RANDOM))
            return f"{self.game.chance_reminder(self.view, say)} {other}"
        words = self._trade, _SELL if self._sales(self.view) else None, _HINT, UNDO, _HELP, QUIT
        commands = say.either(map(say.word, filter(None, words)))
        if self.answers.totals:
            return say("Type a total, your cards (5 2), {commands}.", commands=commands)
        return say("Type a number, a move, {commands}.", commands=commands)

    def _sales(self, view: Any) -> list[Any]:
        choices = self.match.engine.menu(view).choices
        return [one.action for one in choices if isinstance(one.action, self.game.sales)]

    def _obey(self, line: str) -> None:
        display, say = self.display, self.say
        commands: dict[Words, Callable[[], None]] = {
            _HELP: self._help,
            _SHOW: self._show_table,
            _HINT: self._hint,
            UNDO: self._undo,
            _CORRECT: lambda: correct(display, self.game, self.match, self.seat),
        }
        seat, line = self._speaker(line)
        verb, _, rest = " ".join(line.split(maxsplit=1)).partition(" ")
        if command := self._help if line == "?" else look_up(line, commands, say):
            command()
        elif means(verb, _RULES, say):
            rules = self.view.rules
            page = read_rules(rest, say, rules) if rest else text.summary(rules, lang=say.lang)
            display.terminal.show_unbroken(f"\n{page}")
            self._put_question()
        elif not save_command(display, self.file, line):
            try:
                chance = self.game.read_chance(display, self.match, seat, line) if line else []
                actions = chance or [self._read_move(seat, line)]
            except text.UnreadableCommand as error:
                known = [*commands, _RULES, SAVE, QUIT]
                if not (meant := nearest(line, [w for one in known for w in say.spellings(one)])):
                    raise
                guess = say("Or did you mean {word}?", word=say.quoted(meant))
                raise Mistake(f"{error} {guess}") from None
            for action in actions:
                self._play(action)

    def _speaker(self, line: str) -> tuple[int, str]:
        """`Åse: sell 7s` is a move out of turn. Not where people have secrets from each other."""
        for colon in () if self.hosted.has_secrets else re.finditer(r":\s*(?=\S)", line[:200]):
            match self.say.roster.called(tokenize(line[: colon.start()])):
                case [seat] if seat in self.hosted.people:
                    return seat, line[colon.end() :]
        return self.seat, line

    def _read_move(self, seat: int, line: str) -> Any:
        display, say, view = self.display, self.say, self.match.view(seat)
        if seat == TABLE and means(line, _RANDOM, say):
            return self.match.engine.default_action(self.match.state, seat)
        if not line:
            if seat == TABLE or self.answers.on_enter is None:
                raise Mistake(self._reminder())
            return self.answers.on_enter
        if seat == TABLE:
            return display.parse(view, line)
        if seat == self.seat and (number := menu_number(line)) is not None:
            return self.answers.pick(number, say)
        if means(line, _TRADE, say) or (view.offer and means(line, _COUNTER, say)):
            return build_offer(display, self.game, view)
        if self.game.sales and means(line, _SELL, say):
            if not (sales := self._sales(view)):
                raise Mistake(say("You have nothing to sell now."))
            question = say("What do you sell?")
            return dialogs.pick(display, question, sales, lambda sale: display.label(view, sale))
        return self.answers.meant_by(display.parse(view, line), say)

    def _play(self, action: Any) -> None:
        display, say = self.display, self.say
        if isinstance(action, CallTime):
            dialogs.confirm(display, say("End the game now, and score it as it stands?"))
        elif isinstance(action, Resign):
            who = say.who(action.player)
            dialogs.confirm(display, say("{who}, do you resign and leave the game?", who=who))
        self.hosted.room.submit(action.player, action, now=0)

    def _undo(self) -> None:
        self._undone = self.hosted.undo(self.say)

    def _hint(self) -> None:
        if self.seat == TABLE:
            raise Mistake(self._reminder())
        for line in hint(self.display, self.hosted, self.seat):
            self.display.tell(line)

    def _show_table(self) -> None:
        self.display.table(self.view)
        self._put_question()

    def _help(self) -> None:
        display, say, word = self.display, self.say, self.say.word
        display.tell("\n" + say("Moves"), "bold")
        moves = text.help_text(self.match.engine, lang=say.lang, table=self.seat == TABLE)
        offers = dict.fromkeys(() if self._trade else (_TRADE, _COUNTER), True)
        for row in re.split(r"\n(?=\S)", moves):
            if not look_up(row.split()[0], offers, say):
                display.terminal.show_unbroken(row)
        display.tell("\n" + say("At any time"), "bold")
        can_sell = bool(self.game.sales)
        out_of_turn = can_sell and len(self.hosted.people) > 1
        rows = [
            (say("a number"), say("Pick from the menu. In an auction, it is what you bid")),
            (word(_HINT), say("Ask what a bot would do")),
            self._trade and (word(self._trade), say("Make an offer, step by step")),
            can_sell and (word(_SELL), say("Choose what to sell")),
            out_of_turn and (say("NAME: ..."), say("Move out of turn, as another player")),
            (word(_SHOW), say("Show the table")),
            (f"{word(_RULES)} [{say('CLAUSE')}]", say("Show the rules in short, or one clause")),
            (word(UNDO), say("Take back the latest choice")),
            (word(_CORRECT), say("Put a mistake right, without undoing")),
            (f"{word(SAVE)} [{say('FILE')}]", say("Save, or save a copy")),
            (display.command(CallTime()), say("End the game, and score it now")),
            (word(QUIT), say("Save and leave")),
        ]
        display.rows(row for row in rows if isinstance(row, tuple))
        self._put_question()
