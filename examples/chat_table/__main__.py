"""A console as the chat service, where you type for everyone. It is all the glue that one needs."""

import argparse
import re
import sqlite3
import sys
import time
from contextlib import closing, suppress
from textwrap import indent
from uuid import uuid4

from monopol_rules import MonopolError

from . import ChatBot, Incoming

USAGE = """\
Kari: /new bid         Kari writes in the room (or /new deck; på norsk /ny bid, /ny kortstokk)
Åse: /join             and so does Åse; then one of them types /start
Åse> bid 5 2           Åse writes to the bot in private
Omar #den: /new deck   Omar writes in another room
An empty line lets the bot check its clock. Ctrl-C quits, and the games are there next time.
"""
LINE = re.compile(r"\s*(?P<name>[^:>#]+?)\s*(?:#(?P<room>\w+)\s*)?(?P<how>[:>])(?P<text>.*)")


def send(bot: ChatBot) -> None:
    for message in bot.outbox():
        print(f"[{'only to ' if message.private else '#'}{message.to}]")
        print(indent(message.text, "  "), flush=True)


def chat(bot: ChatBot) -> None:
    send(bot)
    for line in sys.stdin:
        if typed := LINE.match(line.removeprefix("\ufeff")):
            name, room = typed["name"], None if typed["how"] == ">" else typed["room"] or "lounge"
            bot.receive(Incoming(uuid4().hex, name.lower(), name, typed["text"], room, time.time()))
        elif line.strip():
            print(USAGE)
        bot.hints.wait()  # Only because this console has no timer to call `tick` later.
        bot.tick()
        send(bot)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m examples.chat_table", description=__doc__)
    parser.add_argument("database", nargs="?", default="chat-table.db", help="an SQLite file")
    parser.add_argument("--timeout", type=float, default=120, help="seconds for each question")
    options = parser.parse_args()
    try:
        bot = ChatBot(options.database, timeout=options.timeout)
    except (sqlite3.Error, OSError, MonopolError) as error:
        sys.exit(f"Cannot use {options.database}: {error}")
    print(USAGE, flush=True)
    with closing(bot), suppress(KeyboardInterrupt):
        chat(bot)


if __name__ == "__main__":
    sys.stdin.reconfigure(errors="replace")
    sys.stdout.reconfigure(encoding="utf-8")  # A pipe on Windows has no ♠ otherwise.
    main()
