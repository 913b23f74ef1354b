"""From Telegram's updates to the bot's messages, in one loop: fetch, play, send."""

import asyncio
import logging
import re
import sqlite3
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from telegram import Bot, CallbackQuery, InlineKeyboardMarkup, Message, Update
from telegram.constants import CallbackQueryLimit
from telegram.error import InvalidToken, RetryAfter, TelegramError

from monopol_rules import text

from .. import ChatBot, Incoming
from . import keyboards
from .forms import Form
from .sender import RETRY_GAP, Sender

_ADDRESSED = re.compile(r"\s*/\w+@(\w+)")
_START = re.compile(r"\s*/start\b(?:@\w+)?\s*(?P<more>\S?)", re.IGNORECASE)
_PRESS = re.compile(r"(?P<tag>\w*)(?: (?P<picked>[0-9a-f]+)(?P<done>!)?)?")

log = logging.getLogger(__package__)


class Connection:
    def __init__(self, bot: Bot, chat: ChatBot, clock: Callable[[], float] = time.time) -> None:
        self._bot, self._chat, self._clock = bot, chat, clock
        self._sender = Sender(bot, chat.store, clock)
        self._offset, self._was_down = 0, True

    async def run(self) -> None:
        while True:
            try:
                await self.step()
            except InvalidToken:
                raise
            except RetryAfter as error:
                await asyncio.sleep(error.retry_after.total_seconds())
            except Exception as error:  # The network or the disk may well come back.
                is_ours = not isinstance(error, TelegramError)
                log.error("Will try again: %s", error, exc_info=is_ours)
                await asyncio.sleep(RETRY_GAP)

    async def step(self) -> None:
        """Waits a second at most for updates. One that was not stored is fetched again."""
        was_down, self._was_down = self._was_down, True
        kinds = [Update.MESSAGE, Update.CALLBACK_QUERY]
        updates = await self._bot.get_updates(self._offset, timeout=1, allowed_updates=kinds)
        arrived = self._clock()
        if was_down:
            self._chat.store.resume(arrived)
        for update in updates:
            try:
                if update.message:
                    self._read(str(update.update_id), update.message, arrived)
                elif update.callback_query and update.callback_query.message:
                    await self._answer(str(update.update_id), update.callback_query, arrived)
            except sqlite3.OperationalError:
                raise
            except Exception:  # Or it would come again for ever, and stop every table.
                log.exception("Skipped update %s", update.update_id)
            self._offset = update.update_id + 1
        self._chat.tick()
        await self._sender.send()
        self._was_down = False

    def _read(self, id: str, message: Message, arrived: float) -> None:
        user, words, room = message.from_user, message.text, _room(message)
        if message.migrate_to_chat_id:
            self._sender.move(room, str(message.migrate_to_chat_id))
        # Anonymous admins all write as one bot, and a forwarded command is not the sender's own.
        if not words or not user or user.is_bot or message.forward_origin:
            return
        if (to := _ADDRESSED.match(words)) and to[1].lower() != self._bot.username.lower():
            return
        # Telegram sends it when a chat is opened, and in Bid it would start the auction.
        start = _START.match(words)
        if start and (room is None or (not start["more"] and self._has_begun(room))):
            words = "/bord" if (user.language_code or "")[:2] in ("nb", "nn", "no") else "/table"
        # The date is in whole seconds. Two answers that arrive together answer the same question.
        sent_at = min(arrived - 0.001, message.date.timestamp() + 0.999)
        facts = id, str(user.id), user.full_name, words, room, sent_at
        self._chat.receive(Incoming(*facts, thread=_topic(message)))

    def _has_begun(self, room: str) -> bool:
        table = self._chat.store.table(room)
        return bool(table.play and not table.rematch_votes)

    async def _answer(self, id: str, query: CallbackQuery, arrived: float) -> None:
        """What is wrong with a press is shown to the presser alone, and costs the group nothing."""
        user, room = str(query.from_user.id), _room(query.message)
        facts = id, user, query.from_user.full_name, query.data or "", room, arrived
        is_behind = room is None and self._sender.is_behind(user, query.message.message_id)
        note, keys = self._press(Incoming(*facts, thread=_topic(query.message)), is_behind)
        with suppress(TelegramError):  # The press is too old to answer.
            await query.answer(note[: CallbackQueryLimit.ANSWER_CALLBACK_QUERY_TEXT_LENGTH // 2])
        if room is None and not is_behind:
            keys = keys or self._sender.keyboard(user, private=True)
            await self._sender.edit(user, query.message.message_id, keys)

    def _press(self, press: Incoming, is_behind: bool) -> tuple[str, InlineKeyboardMarkup | None]:
        """Gives a note for the presser, and the form to show if one is being filled in."""
        table = self._chat.store.table(press.room or self._chat.store.room_of(press.user))
        if is_behind:  # The buttons lack the latest pick, so "Bid nothing" may be meant as a bid.
            return table.phrase("behind"), None
        tag, picked, done = _PRESS.match(press.text).groups()
        buttons = keyboards.commands(table) + keyboards.own(table, press.user)
        button = next((button for button in buttons if button.tag == tag), None)
        if button is None:
            shown = any(button.tag == tag for button in keyboards.public(table))
            key = "not_yours" if shown else "stale"
            return "" if tag == keyboards.BACK else table.phrase(key), None
        if isinstance(action := button.does, str):
            self._chat.receive(replace(press, text=action))
            return "", None
        seat = table.users.index(press.user)
        if isinstance(form := button.does, Form):
            view, picked = table.match.view(seat), int(picked or "0", 16)
            action = form.action(picked)
            label = text.label(view, action, **table.voice)
            refusal = table.match.engine.check(view, action)
            if refusal or not done:
                note = text.describe(refusal, **table.voice) if done else label
                return note, keyboards.form_markup(table, button, picked, label)
        typed = f"/{text.format_action(action, **table.voice)}"
        self._chat.receive(replace(press, text=typed, prompt=table.match.prompt(seat)))
        return "", None


def _topic(message: Message) -> str | None:
    """A reply outside a forum has a thread too, which cannot be sent to."""
    is_in_topic = message.is_accessible and message.is_topic_message
    return str(message.message_thread_id) if is_in_topic else None


def _room(message: Message) -> str | None:
    return None if message.chat.type == message.chat.PRIVATE else str(message.chat.id)
