"""Sending the outbox within Telegram's limits. No chat waits for another."""

import logging
import os
from collections.abc import Callable

from telegram import Bot, InlineKeyboardButton, InlineKeyboardMarkup
from telegram.error import BadRequest, ChatMigrated, Forbidden, NetworkError, RetryAfter

from ..messages import Outgoing
from ..store import Store
from . import keyboards, layout

os.environ["PTB_TIMEDELTA"] = "1"  # How python-telegram-bot is asked for periods as `timedelta`.

GROUP_GAP = 3.1  # Seconds, for at most 20 messages a minute.
PRIVATE_GAP = 1.0
RETRY_GAP = 5.0
REFUSED_GAP = 60.0

log = logging.getLogger(__package__)


class Sender:
    def __init__(self, bot: Bot, store: Store, clock: Callable[[], float]) -> None:
        self._bot, self._store, self._clock = bot, store, clock
        self._not_before: dict[str, float] = {}
        self._warned: dict[str, float] = {}
        """For each user who cannot be reached, the game in which they were told so."""
        self._edits: dict[tuple[str, int], tuple[float, InlineKeyboardMarkup]] = {}
        """By user and message: when to try again, and the buttons that it should have."""

    async def send(self) -> None:
        """One message to each chat that may have one, with all that has gathered for it.

        Nothing else may use the bot meanwhile.
        """
        for (user, message_id), (at, keys) in list(self._edits.items()):
            if at <= self._clock():
                await self.edit(user, message_id, keys)
        self._not_before = {to: at for to, at in self._not_before.items() if at > self._clock()}
        for to, private in self._store.run("SELECT DISTINCT recipient, private FROM outbox"):
            if to not in self._not_before:
                gap = await self._send_to(to, private)
                self._not_before[to] = self._clock() + gap

    async def edit(self, user: str, message_id: int, keys: InlineKeyboardMarkup) -> None:
        """Puts other buttons under a private message, now or as soon as Telegram takes them."""
        self._edits.pop((user, message_id), None)
        try:
            await self._bot.edit_message_reply_markup(user, message_id, reply_markup=keys)
        except (Forbidden, BadRequest):  # They are the same as before, or the message is gone.
            pass
        except (RetryAfter, NetworkError) as error:
            self._edits[user, message_id] = self._clock() + _wait_after(error, user), keys

    def is_behind(self, user: str, message_id: int) -> bool:
        return (user, message_id) in self._edits

    async def _send_to(self, to: str, private: bool) -> float:
        """Gives the seconds until this chat's next message."""
        query = "SELECT rowid, text, prompt, thread FROM outbox WHERE recipient = ? ORDER BY rowid"
        rows = self._store.run(query, to)
        thread = rows[0][-1]
        rows = [row for row in rows if row[-1] == thread]
        # The buttons take the place of a question's last line.
        texts = [words.rpartition("\n")[0] if prompt else words for _, words, prompt, _ in rows]
        asks = next((prompt for _, _, prompt, _ in reversed(rows) if prompt), None)
        first, rest = layout.first_message("\n\n".join(texts))
        try:
            await self._bot.send_message(
                to,
                first,
                entities=layout.fixed_width(first),
                reply_markup=None if rest else self.keyboard(to, private),
                message_thread_id=thread and int(thread),
            )
            self._warned.pop(to, None)
        except ChatMigrated as error:
            self.move(to, str(error.new_chat_id))
            return 0
        except (Forbidden, BadRequest) as error:
            if thread:  # The topic may be closed or deleted.
                query = "UPDATE outbox SET thread = NULL WHERE recipient = ? AND thread = ?"
                self._store.run(query, to, thread)
                return 0
            if not private and (play := self._store.table(to).play) and play.held:
                log.warning("A game waits until the bot may write to %s again: %s", to, error)
                return REFUSED_GAP
            log.warning("Dropped what was to be sent to %s: %s", to, error)
            rest = ""
            if private:
                self._warn(to, asks)
        except (RetryAfter, NetworkError) as error:
            return _wait_after(error, to)
        with self._store.rooms.transaction():
            if rest:
                self._store.post(_message(to, private, rest, asks, thread))
            self._store.sent([rowid for rowid, *_ in rows])
        return PRIVATE_GAP if private else GROUP_GAP

    def keyboard(self, to: str, private: bool) -> InlineKeyboardMarkup:
        if private:
            return keyboards.markup(keyboards.own(self._store.table(self._store.room_of(to)), to))
        table = self._store.table(to)
        label, link = table.phrase("button_private"), f"{self._bot.link}?start=table"
        links = [InlineKeyboardButton(label, url=link)] if table.people else []
        return keyboards.markup(keyboards.public(table), *links)

    def move(self, old: str, new: str) -> None:
        """A group that becomes a supergroup gets a new id."""
        with self._store.rooms.transaction():
            for table, column in ("tables", "room"), ("seats", "room"), ("outbox", "recipient"):
                self._store.run(
                    f"UPDATE OR IGNORE {table} SET {column} = ? WHERE {column} = ?", new, old
                )

    def _warn(self, user: str, prompt: str | None) -> None:
        """The warning takes the place of the user's question, so their clock starts with it."""
        table = self._store.table(self._store.room_of(user))
        if user in table.present.values() and self._warned.get(user) != table.opened_at:
            self._warned[user], name = table.opened_at, table.name(table.users.index(user))
            words = table.phrase("unreachable", name=name, bot=self._bot.username)
            self._store.post(_message(table.room, False, words, prompt, table.thread))


def _message(
    to: str, private: bool, words: str, prompt: str | None, thread: str | None
) -> Outgoing:
    """One with a prompt holds the clock, and has a last line for the buttons to replace."""
    return Outgoing(to, private, f"{words}\n" if prompt else words, prompt, thread)


def _wait_after(error: RetryAfter | NetworkError, to: str) -> float:
    if isinstance(error, RetryAfter):
        return error.retry_after.total_seconds()
    log.warning("Will try %s again: %s", to, error)
    return RETRY_GAP
