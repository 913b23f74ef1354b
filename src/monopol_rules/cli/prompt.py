"""The prompt in a game: the question and its menu, and what each typed line does.

A line is tried as one of the terminal's commands, then as a number, and then as a move.
"""

import re
from collections.abc import Callable, Sequence
from typing import Any, Final

from monopol_rules import text
from monopol_rules.analysis import advise
from monopol_rules.cli import dialogs, saves
from monopol_rules.cli.console import Display
from monopol_rules.cli.dialogs import QUIT
from monopol_rules.cli.frontend import Frontend
from monopol_rules.cli.games import read_rules
from monopol_rules.cli.players import HostedMatch
from monopol_rules.cli.saves import SaveFile
from monopol_rules.cli.stopping import Mistake, Problem, Stop
from monopol_rules.cli.words import look_up, means, menu_number
from monopol_rules.core.common import CallTime, Resign
from monopol_rules.core.errors import FormatError, IllegalAction
from monopol_rules.core.menu import AmountPicker, CardPicker, Menu
from monopol_rules.core.seats import TABLE
from monopol_rules.text.languages import Words
from monopol_rules.text.tokens import nearest, tokenize
from monopol_rules.text.voice import Voice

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
_RAISES_SHOWN: Final = 3
_TOTALS_SHOWN: Final = 20
_SAVE: Final = Words("save")
_FILLER: Final = Words("and|then|the|this|my|game|it|now|first|please", "around save and quit")
_AS: Final = Words("as|to|in", "before a file's name")


class MovePrompt:
    """Asks `seat` for one move. It is a person's seat, or `TABLE` for real dice and cards."""

    def __init__(self, display: Display, hosted: HostedMatch, file: SaveFile, seat: int) -> None:
        self.display, self.hosted, self.file, self.seat = display, hosted, file, seat
        self.say, self.match, self.game = display.say, hosted.match, hosted.game
        self.view = self.match.view(seat)
        self.menu = self.match.engine.menu(self.view)
        self.answers = _NumberedMenu(self.menu, self.game, self.view)
        self._trade = (_COUNTER if form.counter else _TRADE) if (form := self.menu.trade) else None
        self._undone: Any | None = None

    def ask(self) -> Any | None:
        """Ask until the match changes. After an undo, return the choice that was taken back."""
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
            _CORRECT: lambda: dialogs.correct(display, self.game, self.match, self.seat),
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
                known = [*commands, _RULES, _SAVE, QUIT]
                if not (meant := nearest(line, [w for one in known for w in say.spellings(one)])):
                    raise
                guess = say("Or did you mean {word}?", word=say.quoted(meant))
                raise Mistake(f"{error} {guess}") from None
            for action in actions:
                self._play(action)

    def _speaker(self, line: str) -> tuple[int, str]:
        """Split a line such as `Åse: sell 7s` into the seat that moves and the move.

        People with secret hands may not move for each other, so their lines are never split.
        """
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
            return dialogs.build_offer(display, self.game, view)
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
        display, say = self.display, self.say
        advice = advise(self.view).without_offers_in(self.match.actions)
        best = advice.moves[0]
        move, command = display.label(self.view, best.action), display.command(best.action)
        display.tell(say("Hint: {move} (type {command})", move=move, command=say.quoted(command)))
        display.tell(advice.reason(lang=say.lang, names=self.match.names))
        chance = say("{number}%", number=round(100 * best.chance))
        display.tell(say("Your chance to win is then about {chance}.", chance=chance), "dim")

    def _show_table(self) -> None:
        self.display.table(self.view)
        self._put_question()

    def _help(self) -> None:
        display, say, word = self.display, self.say, self.say.word
        display.tell("\n" + say("Moves"), "bold")
        moves = text.help_text(self.match.engine, lang=say.lang, table=self.seat == TABLE)
        for row in re.split(r"\n(?=\S)", moves):
            is_offer = any(means(row.split()[0], words, say) for words in (_TRADE, _COUNTER))
            if self._trade or not is_offer:
                display.terminal.show_unbroken(row)
        display.tell("\n" + say("At any time"), "bold")
        can_sell = bool(self.game.sales)
        out_of_turn = can_sell and len(self.hosted.people) > 1
        rows = [
            (say("a number"), say("Pick from the menu. In an auction, it is what you bid")),
            (word(_HINT), say("Ask for the best move, and why")),
            self._trade and (word(self._trade), say("Make an offer, step by step")),
            can_sell and (word(_SELL), say("Choose what to sell")),
            out_of_turn and (say("NAME: ..."), say("Move out of turn, as another player")),
            (word(_SHOW), say("Show the table")),
            (f"{word(_RULES)} [{say('CLAUSE')}]", say("Show the rules in short, or one clause")),
            (word(UNDO), say("Take back the latest choice")),
            (word(_CORRECT), say("Put a mistake right, without undoing")),
            (f"{word(_SAVE)} [{say('FILE')}]", say("Save, or save a copy")),
            (display.command(CallTime()), say("End the game, and score it now")),
            (word(QUIT), say("Save and leave")),
        ]
        display.rows(row for row in rows if isinstance(row, tuple))
        self._put_question()


class _NumberedMenu:
    """A seat's menu as numbers to type. In an auction, the number is the amount to bid."""

    def __init__(self, menu: Menu[Any], game: Frontend, view: Any) -> None:
        self._view, self._picker = view, menu.picker
        self._greyed = [one for one in menu.choices if one.asked and one.violation]
        actions = [one.action for one in menu.choices if one.asked and not one.violation]
        self._actions = sorted(actions, key=lambda one: not isinstance(one, game.first_answers))
        is_alone = len(actions) == 1 and menu.picker is None
        self.on_enter = actions[0] if is_alone and not isinstance(actions[0], game.losses) else None
        self._is_auction = view.offer is None and isinstance(view.phase, game.auction)
        picker = menu.picker
        self.totals = _fewest_cards(picker.cards) if isinstance(picker, CardPicker) else {}

    def show(self, display: Display) -> None:
        say, numbers = display.say, list(self.totals)[:_TOTALS_SHOWN]
        most = max(self.totals, default=0)
        if isinstance(self._picker, AmountPicker):
            most = self._picker.most
            numbers = [0, *range(self._picker.least, most + 1)[:_RAISES_SHOWN]]
        elif not numbers:
            numbers = [0] if self._is_auction else [*range(1, len(self._actions) + 1)]
        rows: list[tuple[int | str, str]] = []
        for number in numbers:
            label = display.label(self._view, self.pick(number, say))
            rows.append((number, say("{answer} (Enter)", answer=label) if self.on_enter else label))
        if most > numbers[-1]:
            rows.append(("…", say("up to {most}", most=most)))
        display.menu(rows)
        for choice in self._greyed:
            label, why = (
                display.label(self._view, choice.action),
                display.describe(choice.violation),
            )
            display.tell(f"  -  {label}: {why}", "dim")

    def pick(self, number: int, say: Voice) -> Any:
        if not self._is_auction:
            return dialogs.numbered(self._actions, number, say)
        if number == 0:
            return self._actions[0]
        if isinstance(self._picker, CardPicker):
            if number in self.totals:
                return self._picker.action(self.totals[number])
            below = [total for total in self.totals if total < number]
            above = [total for total in self.totals if total > number]
            facts = {"number": number, "near": say.either(map(str, below[-1:] + above[:1]))}
            raise Mistake(say("Your money cards cannot make {number}. Try {near}.", **facts))
        if self._picker is None:
            raise Mistake(say("There is only one choice: {number}.", number=0))
        return self._picker.action(number)

    def meant_by(self, action: Any, say: Voice) -> Any:
        """In a sealed auction, `bid 7` means a total of 7, just as `7` does."""
        cards: Sequence[int] = getattr(action, "cards", ())
        return self.pick(cards[0], say) if self.totals and len(cards) == 1 else action


def _fewest_cards(money: Sequence[int]) -> dict[int, tuple[int, ...]]:
    """Each total that the cards can make, lowest first, with the fewest cards that make it."""
    fewest: dict[int, tuple[int, ...]] = {0: ()}
    for value in sorted(money, reverse=True):
        for total, cards in list(fewest.items()):
            known = fewest.get(total + value)
            if known is None or len(cards) + 1 < len(known):
                fewest[total + value] = (*cards, value)
    return dict(sorted(fewest.items()))


def save_command(display: Display, file: SaveFile, line: str) -> bool:
    """Carry out `save`, `save FILE`, `quit` or `save and quit`. Return false for any other line."""
    say = display.say
    save, quit, filler, to = (
        "|".join(map(re.escape, say.spellings(words))) for words in (_SAVE, QUIT, _FILLER, _AS)
    )
    gap = rf"[\s,;&+]+(?:(?:{filler})[\s,;&+]+)*"
    name = rf"\s+(?:(?:{to})\s+)?(.+?)"
    pattern = rf"/?(?:({quit}){gap})?(?:{save})(?:{name})??(?:{gap}({quit}))?{gap}"
    if means(line, QUIT, say):
        _leave(display, file)
    if len(line) > 1000 or not (typed := re.fullmatch(pattern, line.rstrip(".!") + " ", re.I)):
        return False
    if typed[2] is not None:
        _save_copy(display, file, typed[2])
    if typed[1] or typed[3]:
        _leave(display, file)
    elif typed[2] is None:
        display.terminal.show_unbroken(say("Saved in {file}", file=saves.shown(file.save())))
    return True


def _save_copy(display: Display, file: SaveFile, name: str) -> None:
    say, path = display.say, saves.read_path(name.strip("\"'"))
    shown = saves.shown(path)
    if saves.is_file(path) and path != file.path:
        dialogs.confirm(display, say("{file} exists. Replace it?", file=shown))
    elif re.fullmatch(r"[\w,]+( [\w,]+)+", name):  # It looks more like a sentence than a file name.
        dialogs.confirm(display, say("Save in a file called {file}?", file=say.quoted(shown)))
    if path == file.path:
        shown = saves.shown(file.save())
    else:
        saves.save(file.match, path, say)
    display.terminal.show_unbroken(say("Saved in {file}", file=shown))


def _leave(display: Display, file: SaveFile) -> None:
    try:
        file.save()
    except Problem as problem:
        display.tell(str(problem), "yellow")
        dialogs.confirm(display, display.say("Leave, and lose what is not saved?"))
    raise Stop
