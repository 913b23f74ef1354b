"""The bot: one table to a room, from the first `/join` to the end of the game."""

import re
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from monopol_rules import Match, get_engine, text

from .dealer import Dealer
from .messages import Incoming, Outgoing
from .store import Store, Table
from .words import COMMANDS, GAMES, phrase

MEMORY = 24 * 3600
LOBBY_TIMEOUT = 3600

# `/new deck`, `new deck` or `/new@somebot deck`
_COMMAND = re.compile(r"\W*(\w*)(?:@\S+)?\W*(\w*)")


class ChatBot:
    """Call `receive` for each message and `tick` now and then; after either, send the `outbox`.

    Use it from one thread. `timeout` is the seconds that a player has for each question.
    """

    def __init__(
        self, database: str | Path, *, timeout: float = 120, clock: Callable[[], float] = time.time
    ) -> None:
        self._store, self._timeout, self._clock = Store(database), timeout, clock
        with self._store.transaction():  # Nobody could answer while the bot was down.
            self._store.extend_deadlines(clock() + timeout)

    def close(self) -> None:
        self._store.close()

    def outbox(self) -> Iterator[Outgoing]:
        """The messages to send. Each is kept until you ask for the next, so a crash loses none."""
        return self._store.unsent()

    def receive(self, message: Incoming) -> None:
        if message.room is not None and not message.text.lstrip().startswith("/"):
            return  # People talking to each other.
        with self._store.transaction():
            if self._store.is_new(message, forget_before=self._clock() - MEMORY):
                self._handle(message)

    def tick(self) -> None:
        """Moves for the players whose time is up."""
        for room in self._store.overdue(self._clock()):
            with self._store.transaction():
                table = self._store.table(room)
                assert table is not None
                if table.match is None:
                    self._close(table)
                else:
                    self._dealer(table).time_out()
                    self._carry_on(table)

    def _handle(self, message: Incoming) -> None:
        word, argument = _COMMAND.findall(message.text[:100].casefold())[0]
        spoken = "nb" if word in COMMANDS["nb"] else "en"
        command = COMMANDS[spoken].get(word)
        room = message.room or self._store.room_of(message.user)
        table = None if room is None else self._store.table(room)
        if table is None:
            if command == "new" and argument in GAMES and message.room is not None:
                self._join(Table(message.room, GAMES[argument], spoken, message.sent_at), message)
            elif command or message.room is None:  # Other commands may be for another bot.
                self._reply(message, phrase("help", spoken))
        elif command == "help":
            moves = text.help_text(table.game, lang=table.lang)
            self._reply(message, f"{phrase('help', table.lang)}\n\n{moves}")
        elif command == "new":
            self._reply(message, phrase("taken" if message.room else "busy", table.lang))
        elif message.sent_at < table.opened_at:
            self._reply(message, phrase("late", table.lang))
        elif command == "join":
            self._join(table, message)
        elif table.match is None:
            self._in_lobby(table, message, command)
        else:
            self._in_game(table, message, command)

    def _join(self, table: Table, message: Incoming) -> None:
        if self._store.room_of(message.user) is not None:
            self._reply(message, phrase("busy", table.lang))
        elif table.match or len(table.users) == max(get_engine(table.game).player_counts):
            self._reply(message, phrase("full", table.lang))
        else:
            table.users.append(message.user)
            table.names.append(text.safe_name(message.name))
            table.deadline = self._clock() + LOBBY_TIMEOUT
            self._store.save(table)
            seats = range(len(table.names))
            names = [text.name_of(seat, lang=table.lang, names=table.names) for seat in seats]
            self._tell_room(table, "seated", names=", ".join(names))

    def _in_lobby(self, table: Table, message: Incoming, command: str | None) -> None:
        if message.user not in table.users:
            return
        players = len(table.users)
        if command == "stop":
            self._close(table)
        elif command != "start":
            self._reply(message, phrase("not_started", table.lang))
        elif players not in get_engine(table.game).player_counts:
            self._reply(message, phrase("too_few", table.lang))
        else:
            table.match = Match(table.game, players)
            table.prompts, table.asked = [[] for _ in table.users], [None] * players
            self._tell_room(table, "started")
            self._carry_on(table)

    def _in_game(self, table: Table, message: Incoming, command: str | None) -> None:
        dealer = self._dealer(table)
        seat = table.users.index(message.user) if message.user in table.users else None
        if command == "table":
            self._reply(message, dealer.picture(None if message.room else seat))
        elif seat is None:
            return
        elif command == "stop":
            dealer.vote_to_stop(seat)
            self._carry_on(table)
        elif refusal := dealer.play(seat, message):
            self._reply(message, f"{dealer.name(seat)}: {refusal}", secret=dealer.has_secrets)
        else:
            self._carry_on(table)

    def _carry_on(self, table: Table) -> None:
        dealer, now = self._dealer(table), self._clock()
        if dealer.announce(now):
            table.deadline = now + self._timeout
        if dealer.match.outcome is None:
            self._store.save(table)
        else:
            self._store.remove(table)

    def _close(self, table: Table) -> None:
        self._store.remove(table)
        self._tell_room(table, "closed")

    def _dealer(self, table: Table) -> Dealer:
        return Dealer(table, self._store.post)

    def _tell_room(self, table: Table, key: str, **facts: str) -> None:
        self._store.post(Outgoing(table.room, False, phrase(key, table.lang, **facts)))

    def _reply(self, message: Incoming, words: str, *, secret: bool = False) -> None:
        if secret or message.room is None:
            self._store.post(Outgoing(message.user, True, words))
        else:
            self._store.post(Outgoing(message.room, False, words))
