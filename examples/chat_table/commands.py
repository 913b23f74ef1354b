"""What a message does at a table, from the first `/join` to the rematch."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from monopol_rules import InvalidArgument, InvalidRules, dumps, get_engine, text
from monopol_rules.bots import HeuristicBot
from monopol_rules.hosting import Room
from monopol_rules.options import options_of

from . import dealer
from .hints import Hints
from .messages import Incoming
from .store import Store
from .table import Table
from .words import COMMANDS, GAMES, PHRASES

# `/new deck`, `new deck-board` or `/new@somebot deck`: a word, and the rest.
_WORD = re.compile(r"\W*(\w*)(?:@\S+|[- ](?:board|monopol)\b)?\W*(.*)", re.DOTALL | re.IGNORECASE)


@dataclass
class Request:
    """One message. Each method gives the reply to its sender, if there is one."""

    table: Table
    message: Incoming
    now: float
    store: Store
    open_room: Callable[..., Room]
    hints: Hints

    def handle(self) -> None:
        table, message = self.table, self.message
        word, rest = _WORD.match(message.text).groups()
        spoken = "nb" if word.casefold() in COMMANDS["nb"] else "en"
        command = COMMANDS[spoken].get(word.casefold())
        if message.text.strip().casefold() in map(str.casefold, table.voice["names"]):
            command = None  # A player's name is an answer, even if the name is "stop".
        table.lang = table.lang if table.users else spoken
        home, table.thread = table.thread, message.thread if message.room else table.thread
        try:
            if table.damaged:
                reply = self._at_damaged_table(command)
            else:
                reply = self._new(rest, spoken) if command == "new" else self._route(command, rest)
        except (InvalidRules, text.UnreadableCommand) as error:
            reply = text.describe(error, lang=table.lang)
        has_news = any(not it.private for it in table.outbox)
        table.post(reply, None if message.room else message.user)
        if not has_news:  # A mere reply, as to /help, does not move the game to another thread.
            table.thread = home

    def _at_damaged_table(self, command: str | None) -> str | None:
        table, message = self.table, self.message
        if command == "stop" and (message.user in table.users or not table.users):
            table.outbox.clear()
            return table.close()
        is_just_told = message.room and table.outbox
        return None if is_just_told else table.phrase("damaged")

    def _route(self, command: str | None, rest: str) -> str | None:
        table, message, say = self.table, self.message, self.table.phrase
        seat = table.users.index(message.user) if message.user in table.users else None
        if not table.users or (seat is None and not message.room):
            return say("help") if command or not message.room else None  # Or it is another bot's.
        if command == "help":
            return f"{say('help')}\n\n{text.help_text(table.game, lang=table.lang)}"
        if command == "rules":
            return self._rules(rest, may_change=seat is not None and not table.play)
        if command == "table" and table.play:
            return table.picture(None if message.room else seat)
        if message.sent_at < table.opened_at:
            return say("late")
        if command == "join" and (seat is None or not table.play):
            return self._join(message.user, message.name)
        if seat is None:
            return None
        return self._in_game(seat, command) if table.play else self._in_lobby(seat, command)

    def _new(self, typed: str, lang: str) -> str | None:
        table, message = self.table, self.message
        word, house_rules = _WORD.match(typed).groups()
        if table.people or self._is_elsewhere(message.user):
            return table.phrase("taken" if table.people and message.room else "busy")
        if not (game := GAMES.get(word.casefold())) or not message.room:
            return table.phrase("help")
        rules = self._read_rules(game, house_rules, lang)
        new = Table(table.room, game, lang, message.sent_at, house_rules=rules, thread=table.thread)
        vars(table).update(vars(new))
        return self._join(message.user, message.name)

    def _join(self, user: str | None, name: str) -> str | None:
        table = self.table
        is_full = len(table.users) == max(get_engine(table.game).player_counts)
        if user and (user in table.users or self._is_elsewhere(user)):
            return table.phrase("busy")
        if table.play or (is_full and (user is None or all(table.users))):
            return table.phrase("rematch" if table.over else "full")
        if is_full:
            table.unseat(max(seat for seat, it in enumerate(table.users) if it is None))  # A bot.
        table.users.append(user)
        table.names.append(text.safe_name(name))
        return table.show_lobby(self.now)

    def _rules(self, typed: str, *, may_change: bool) -> str | None:
        table, lang = self.table, self.table.lang
        with suppress(InvalidArgument):  # It names no clause.
            return text.rule(typed, lang=lang)
        if typed and may_change:
            table.house_rules = self._read_rules(table.rules, typed, lang)
            return table.show_lobby(self.now)
        shown = [table.rules] if table.play else options_of(type(table.rules))
        lines = [text.describe(it, lang=lang) for it in shown]
        return "\n".join([text.summary(table.rules, lang=lang), "", *lines, table.phrase("rules")])

    def _read_rules(self, base: Any, typed: str, lang: str) -> str:
        if (rules := text.parse_rules(base, typed, lang=lang)).manual_chance:
            raise text.UnreadableCommand(PHRASES["manual"][lang])
        return dumps(rules)

    def _in_lobby(self, seat: int, command: str | None) -> str | None:
        table = self.table
        if command == "stop" or (command == "leave" and len(table.people) == 1):
            return table.close()
        if command == "leave":
            table.unseat(seat)
            return table.show_lobby(self.now)
        if command == "bot":
            return self._join(None, f"Bot {table.users.count(None) + 1}")
        if command != "start":
            return table.phrase("not_started")
        if len(table.users) not in get_engine(table.game).player_counts:
            return table.phrase("too_few")
        seats = zip(table.users, table.names, strict=True)
        players = [HeuristicBot() if user is None else name for user, name in seats]
        return self._begin(self.open_room(table.game, players, now=self.now, rules=table.rules))

    def _begin(self, play: Room, away: frozenset[int] = frozenset()) -> None:
        table = self.table
        table.play = play
        for seat, user in table.people.items():
            if user != self.message.user and (seat in away or self._is_elsewhere(user)):
                play.leave(seat, now=self.now)
        table.opened_at, table.told = self.message.sent_at, 0
        table.prompts, table.asked = [[] for _ in table.users], [None] * len(table.users)
        table.stop_votes, table.resigning, table.rematch_votes = [], [], []
        table.tell("started")
        dealer.carry_on(table, self.now, active=True)

    def _in_game(self, seat: int, command: str | None) -> str | None:
        table, play, now = self.table, self.table.play, self.now
        if self._is_elsewhere(self.message.user) or (command == "join" and seat in table.present):
            return table.phrase("busy")
        if table.over and (command == "rematch" or (command == "join" and table.rematch_votes)):
            return self._vote_for_rematch(seat)
        if command == "start" and seat in table.rematch_votes:
            return self._start_without_the_others()
        if seat not in table.people:
            is_for_us = command or not self.message.room
            return table.phrase("rematch" if table.over else "out") if is_for_us else None
        if command == "hint":
            return self.hints.ask(table, seat)
        if not table.present:  # The game has waited.
            play.resume(now)
        if command in ("leave", "join", "stop"):
            (play.leave if command == "leave" else play.come_back)(seat, now=now)
            if command == "stop":
                table.stop_votes = sorted({*table.stop_votes, seat})
            table.tell(command, name=table.name(seat))
        elif refusal := dealer.play(table, seat, self.message, now):
            reply = f"{table.name(seat)}: {refusal}"
            return table.post(reply, self.message.user) if table.has_secrets else reply
        return dealer.carry_on(table, now, active=True)

    def _vote_for_rematch(self, seat: int) -> None:
        """It waits for all but those who are away or at another table, whose stand-ins play."""
        table = self.table
        table.rematch_votes = sorted({*table.rematch_votes, seat})
        away = table.play.away.difference(table.rematch_votes)
        awaited = [
            table.name(other)
            for other, user in enumerate(table.users)
            if user and other not in (*table.rematch_votes, *away) and not self._is_elsewhere(user)
        ]
        if awaited:
            return table.tell("rematch_vote", name=table.name(seat), names=", ".join(awaited))
        return self._begin(table.play.rematch(now=self.now), away)

    def _start_without_the_others(self) -> str | None:
        """The table is a lobby again, of the bots and of those who want a rematch."""
        table = self.table
        for seat, user in reversed(list(enumerate(table.users))):
            if user and (seat not in table.rematch_votes or self._is_elsewhere(user)):
                table.unseat(seat)
        table.play, table.rematch_votes = None, []
        table.show_lobby(self.now)
        return self._in_lobby(table.users.index(self.message.user), "start")

    def _is_elsewhere(self, user: str) -> bool:
        room = self.store.room_of(user)
        return room != self.table.room and user in self.store.table(room).present.values()
