"""The chat table on Telegram, through python-telegram-bot and a local stand-in for the Bot API."""

import asyncio
import os
import re
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random

import pytest
from telegram import Bot
from telegram.error import NetworkError

from examples.chat_table import ChatBot, Outgoing
from examples.chat_table.telegram import __main__ as command
from examples.chat_table.telegram.connection import Connection
from monopol_rules import Match, Resign, bid, deck_board, text
from monopol_rules.bid import Card, Color
from tests.examples.bot_api import TOKEN, BotApi, Refused, buttons, in_topic

KARI, ASE, OMAR, LARS = 1, 2, 3, 4
PLAYERS, GROUP, DEN = (KARI, ASE, OMAR), -100, -200
NAMES = {KARI: "Kari", ASE: "Åse 🎲", OMAR: "Omar", LARS: "Lars"}
TOO_MANY = Refused(429, "Too Many Requests: retry after 30", retry_after=30)
BAD_GATEWAY = Refused(502, "Bad Gateway")
MUTED = Refused(400, "Bad Request: not enough rights to send text messages to the chat")


class Telegram:
    """The bot and the stand-in on one fake clock."""

    def __init__(self, api, database, runner):
        self.api, self.database, self.run = api, database, runner.run
        self.client = Bot(TOKEN, base_url=f"{api.url}/bot")
        self.run(self.client.initialize())
        self.start()

    def start(self):
        self.chat = ChatBot(self.database, clock=lambda: self.api.now, pause=command.BOT_PAUSE)
        self.connection = Connection(self.client, self.chat, lambda: self.api.now)

    def restart(self, after):
        self.chat.close()
        self.api.now += after
        self.start()

    def wait(self, seconds=4):
        self.api.now += seconds
        self.run(self.connection.step())

    def write(self, user, words, chat=GROUP, **more):
        self.api.write(user, chat, words, **more)
        self.wait()

    def open(self, new, players=PLAYERS, chat=GROUP, *, opened=PLAYERS):
        self.api.opened |= set(opened)
        self.write(players[0], new, chat)
        for user in players[1:]:
            self.press(user, "Join|Bli med", chat)
        self.press(players[0], "Start", chat)

    def keys(self, chat):
        return [key for key in buttons(self.api.chats[chat][-1]) if "callback_data" in key]

    def labels(self, chat):
        return [key["text"] for key in self.keys(chat)]

    def press(self, user, label, chat=None, *, wait=4):
        """Presses a button under the chat's last message, and gives the note that pops up."""
        chat = chat or user
        keys = [key for key in self.keys(chat) if re.fullmatch(label, key["text"])]
        assert keys, self.labels(chat)
        id = self.api.press(user, self.api.chats[chat][-1], keys[0])
        self.wait(wait)
        return self.api.notes[id]

    def said(self, chat=GROUP):
        return "\n".join(message["text"] for message in self.api.chats[chat])

    def table(self, chat=GROUP):
        return self.chat.store.table(str(chat))

    def errors(self):
        return [code for code, why in self.api.refusals if "not modified" not in why]


@pytest.fixture
def api(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with BotApi() as api:
        api.names = dict(NAMES)
        yield api


@pytest.fixture
def telegram(api, tmp_path, monkeypatch, caplog):
    monkeypatch.setattr("monopol_rules.hosting.opening.Match", partial(Match, seed=3))
    with asyncio.Runner() as runner:
        telegram = Telegram(api, tmp_path / "chat.db", runner)
        yield telegram
        runner.run(telegram.client.shutdown())
        telegram.chat.close()
    assert not [it for it in caplog.get_records("call") if it.exc_info]


@pytest.fixture
def begin_at(monkeypatch, telegram):
    def begin_at(state, **options):
        match = Match.from_state(state)
        monkeypatch.setattr("monopol_rules.hosting.opening.Match", lambda *_, **__: match)
        telegram.open("/new bid" if isinstance(state, bid.State) else "/new deck", **options)

    return begin_at


def bid_position(hand=(1, 2, 2, 5, Card.DRAW_TWO), **facts):
    hands = [hand, [1, 2, 5, Card.NOPE], [4, Card.NOPE]]
    return bid.position(3, hands=hands, sets=[[Color.PINK], [Color.RED], []], seed=1, **facts)


def play_to_the_end(telegram, answer):
    """Each player who is asked presses buttons. The bot is down for an hour after 25 answers."""
    answers = 0
    while not (table := telegram.table()).over:
        view = table.match.view(table.match.view(None).to_act[0])
        if not table.has_secrets and deck_board.menu(view).forced:
            telegram.wait()
            continue
        revision = table.match.revision
        answer(PLAYERS[view.viewer], view)
        assert telegram.table().match.revision > revision
        if (answers := answers + 1) == 25:
            telegram.restart(after=3600)
        assert answers < 1000
    telegram.wait()
    assert answers > 50 and telegram.errors() == []
    assert not re.search("in time|i tide|[Tt]oo late|[Ff]or sent", telegram.said())
    return table


def test_three_people_play_bid_to_its_end_and_nobody_is_sent_anothers_hand(telegram, api):
    rng, hands = Random(1), {user: set() for user in PLAYERS}
    voice = {"lang": "nb", "names": [NAMES[user] for user in PLAYERS]}

    def answer(user, view):
        menu = bid.menu(view)
        if not menu.picker:
            answers = [choice for choice in menu.choices if choice.asked and not choice.violation]
            telegram.press(user, re.escape(text.label(view, rng.choice(answers), **voice)))
            return
        telegram.press(user, re.escape(text.label(view, menu.picker, **voice)), wait=0.1)
        for card in rng.sample(menu.picker.cards, min(rng.randrange(3), len(menu.picker.cards))):
            telegram.press(user, f"(✓ )?{card}( ×.*)?", wait=0.1)
        telegram.press(user, "➤.*")

    telegram.open("/ny bid")
    table = play_to_the_end(telegram, answer)
    assert re.search(r"vinner ved å fullføre siste sett\. Det kreves 3 [^.]*\.$", telegram.said())

    # All that a seat may ever be told: its own views and events, in a replay of the game.
    replay = Match(bid, 3, seed=3)
    for action in (*table.match.actions, None):
        for seat, user in enumerate(PLAYERS):
            hands[user] |= set(text.render(replay.view(seat), **voice).splitlines())
        if action:
            replay.submit(action.player, action)
    public = {text.describe(event, **voice) for event in replay.events(None)}
    for seat, user in enumerate(PLAYERS):
        secrets = {text.describe(event, **voice) for event in replay.events(seat)} - public
        told = set(telegram.said(user).splitlines())
        assert secrets and secrets <= told <= hands[user] | secrets
        assert not secrets & set(telegram.said().splitlines())
    assert "Dine " in telegram.said(KARI) and "Dine " not in telegram.said()
    in_group = {key["text"] for message in api.chats[GROUP][4:-1] for key in buttons(message)}
    assert in_group == {"Privat: hånd, bytter og mer"}


def test_three_people_play_the_deck_board_to_its_end_with_the_groups_buttons(telegram):
    rng = Random(1)

    def answer(user, view):
        labels = telegram.labels(GROUP)
        eager = [label for label in labels if re.match("Buy|Build|Pay", label)]
        assert telegram.press(user, re.escape(rng.choice(eager or labels[:2])), GROUP) == ""

    telegram.open("/new deck target fortune 25", opened=())
    play_to_the_end(telegram, answer)
    assert re.search(r"wins(: everyone| by reaching)[^.]*\.( It takes [^.]*\.)?$", telegram.said())
    for user in PLAYERS:
        telegram.press(user, "Rematch", GROUP)
    assert telegram.said().endswith("Åse 🎲: Your turn: roll the dice.")


def test_a_bid_is_picked_in_private_and_outlives_a_restart(telegram, begin_at):
    begin_at(bid_position(on_auction=Color.GREEN))
    before = {chat: telegram.said(chat) for chat in (GROUP, ASE, OMAR)}
    telegram.press(KARI, "Choose cards to bid")
    for label in "2", "✓ 2 ×1", "1", "Clear", "2", "5":
        note = telegram.press(KARI, label)
    assert "7" in note and before == {chat: telegram.said(chat) for chat in before}
    telegram.restart(after=5)
    telegram.press(KARI, "➤.*")
    assert telegram.said(KARI).endswith("Kari secretly bids 5 + 2.")
    assert telegram.said().removeprefix(before[GROUP]).splitlines()[1:] == [
        "Kari has made a secret bid.",
        "Waiting for Åse 🎲 and Omar to bid for a green property.",
    ]


@pytest.mark.parametrize("has_blocked", [False, True])
def test_a_player_who_cannot_be_reached_holds_up_nobody(api, telegram, begin_at, has_blocked):
    api.blocked = {KARI} if has_blocked else set()
    begin_at(bid_position(on_auction=Color.GREEN), opened=PLAYERS[not has_blocked :])
    telegram.write(KARI, "/bdi")
    telegram.write(LARS, "/new deck", DEN)
    assert set(telegram.errors()) == {403} and "At the table: Lars." in telegram.said(DEN)
    assert telegram.said().count("Kari, I cannot write to you in private.") == 1
    assert buttons(api.chats[GROUP][-1])[-1]["url"] == "https://t.me/monopol_bot?start=table"
    assert "Your money cards: 4" in telegram.said(OMAR)
    api.blocked = set()
    telegram.write(KARI, "/start table", KARI)
    assert "Your money cards: 1, 2, 2, 5" in telegram.said(KARI)
    telegram.press(KARI, "Bid nothing")
    assert "Kari has made a secret bid." in telegram.said()


def test_opening_the_private_chat_starts_neither_the_game_nor_the_auction(telegram):
    telegram.write(KARI, "/start", KARI)
    assert "/new bid or /new deck opens a table" in telegram.said(KARI)
    telegram.write(KARI, "/start@monopol_bot")
    telegram.press(KARI, "Monopol Bid", GROUP)
    telegram.press(KARI, "Add a bot", GROUP)
    telegram.write(KARI, "/start", KARI)
    assert telegram.said(KARI).endswith("The game has not started.")
    for chat in GROUP, KARI, GROUP:
        telegram.write(KARI, "/start", chat)
    assert telegram.table().match.actions == ()
    telegram.write(KARI, "/start auction")
    assert "up for auction" in telegram.said()


def test_a_quick_answer_is_on_time_but_not_one_to_the_question_before(api, telegram, begin_at):
    begin_at(bid_position())
    second = int(api.now)
    api.write(KARI, KARI, "+2")
    telegram.wait(0.1)
    for user in ASE, OMAR:
        api.write(user, user, "nope")
    telegram.wait(0.1)
    assert int(api.now) == second
    telegram.wait()
    assert telegram.table().match.actions == (bid.PlayDrawTwo(0), bid.PlayNope(1))
    assert "Too late" in telegram.said(OMAR)


def test_a_busy_group_stays_under_the_limit_and_loses_nothing(api, telegram):
    telegram.write(KARI, "/new bid")
    for _ in range(70):
        api.write(KARI, GROUP, "/join")
        telegram.wait(1)
    telegram.wait()
    assert telegram.said().count("already at a table") == 70 and telegram.errors() == []


def test_a_group_that_is_told_to_wait_waits_alone_and_for_as_long_as_it_was_told(api, telegram):
    api.per_minute = 1
    telegram.write(KARI, "/new bid")
    telegram.write(ASE, "/join")
    telegram.write(LARS, "/new deck", DEN)
    assert "Lars" in telegram.said(DEN)
    for _ in range(14):
        assert "Åse" not in telegram.said() or api.now >= api.chats[GROUP][0]["at"] + 60
        telegram.wait()
    assert "Kari, Åse 🎲." in telegram.said() and telegram.errors() == [429]


@pytest.mark.parametrize("long", ["🎲" * 5000, "a line of @news\n" * 700 + "end"], ids=len)
def test_a_long_text_is_split_with_the_buttons_last(api, telegram, long):
    telegram.chat.store.post(Outgoing(str(GROUP), False, long))
    for _ in range(4):
        telegram.wait()
    assert telegram.said().replace("\n", "") == long.replace("\n", "")
    assert [bool(buttons(message)) for message in api.chats[GROUP]] == [False, False, True]
    assert telegram.errors() == []


def test_the_largest_trade_fits_its_buttons_and_can_be_countered(api, telegram, begin_at):
    lots = [square for square in range(22) if square % 11]
    rules = deck_board.Rules(target_fortune=None)
    owners = {lot: lot % 2 for lot in lots}
    begin_at(deck_board.position(3, coins=[10**6] * 3, owners=owners, rules=rules))
    for user in KARI, ASE:
        telegram.write(user, "/start table", user)
    telegram.press(KARI, ".*: Åse 🎲")
    assert telegram.press(KARI, "➤.*") and telegram.table().match.state.offer is None
    for label in "Give coins \\+5", "Give coins \\+5", "Get 10 of .*", "➤.*":
        telegram.press(KARI, label)
    assert re.search(r"Kari offers Åse 🎲 10 coins in return for 10.\.", telegram.said())
    assert "out of date" in telegram.press(ASE, ".*: Kari")
    for label in "Make a counter-offer: Kari", "Get coins", "➤.*":
        telegram.press(ASE, label)
    telegram.press(KARI, "Accept.*", GROUP)
    assert telegram.table().match.state.coins[1] == 10**6 + 1 and telegram.errors() == []


def test_a_button_works_once_and_only_for_its_player(api, telegram, begin_at):
    begin_at(deck_board.position(3, owners={14: 0, 15: 0}, phase=deck_board.Building()))
    assert telegram.press(ASE, "Build.*", GROUP) == "That button is another player's."
    assert telegram.press(LARS, "Build.*", GROUP) == "That button is another player's."
    key = next(key for key in telegram.keys(GROUP) if key["text"].startswith("Build"))
    presses = [api.press(KARI, api.chats[GROUP][-1], key) for _ in range(2)]
    telegram.wait()
    assert "out of date" in api.notes[presses[1]]
    telegram.restart(after=1)  # Both presses come again, as no offset has passed them.
    telegram.wait()
    assert telegram.said().count("Kari builds") == 1


def test_resigning_takes_two_separate_presses(api, telegram, begin_at):
    begin_at(bid_position())
    key = telegram.keys(KARI)[-1]
    for _ in range(2):
        api.press(KARI, api.chats[KARI][-1], key)
    telegram.wait()
    assert telegram.table().match.actions == () and "for good" in telegram.said(KARI)
    telegram.press(KARI, "Resign")
    assert telegram.table().match.actions == (Resign(0),)


def test_a_bot_stands_in_until_the_player_presses_that_they_are_back(telegram):
    telegram.open("/new deck")
    telegram.write(KARI, "/leave")
    telegram.wait()
    assert "Kari rolls" in telegram.said()
    telegram.press(KARI, "I am back", GROUP)
    assert not telegram.table().play.away


def test_a_name_is_never_a_link_a_mention_or_markup(api, telegram):
    api.names |= {KARI: "🎲 evil.example", ASE: "<b>@admin</b>"}
    telegram.open("/new deck")
    message = api.chats[GROUP][1]
    encoded = message["text"].encode("utf-16-le")
    spans = [(2 * it["offset"], 2 * (it["offset"] + it["length"])) for it in message["entities"]]
    assert "evil.example," in [encoded[start:end].decode("utf-16-le") for start, end in spans]
    assert "<b> admin< b>" in message["text"]


def test_what_is_not_for_this_bot_is_ignored(api, telegram):
    origin = {"type": "hidden_user", "date": 1, "sender_user_name": "Lars"}
    telegram.write(KARI, "/new@another_bot bid")
    telegram.write(KARI, "/new bid", forward_origin=origin)
    telegram.write(KARI, None)
    assert telegram.said() == "" and len(api.updates) == 1


@pytest.mark.parametrize("is_announced", [True, False])
def test_a_game_follows_its_group_to_a_new_id(api, telegram, is_announced):
    telegram.open("/new deck")
    api.moved[GROUP] = DEN
    if is_announced:
        telegram.write(KARI, None, migrate_to_chat_id=DEN)
    telegram.write(KARI, "roll", KARI)
    telegram.wait()
    assert "Kari rolls" in telegram.said(DEN) and telegram.table(DEN).play


def test_nobody_is_charged_for_the_time_that_telegram_is_down(api, telegram):
    telegram.open("/new deck")
    api.is_down = True
    with pytest.raises(NetworkError):
        telegram.wait(600)
    api.is_down = False
    telegram.wait(1)
    telegram.wait(119)
    assert "did not answer" not in telegram.said()
    telegram.wait(1)
    assert "Kari did not answer" in telegram.said()


@pytest.mark.parametrize(
    ("game", "error"),
    [("bid", TOO_MANY), ("bid", BAD_GATEWAY), ("deck", TOO_MANY), ("deck", MUTED)],
)
def test_no_clock_runs_on_a_question_that_has_not_been_delivered(api, telegram, game, error):
    telegram.open(f"/new {game}")
    api.failing["sendMessage"] = error
    telegram.write(KARI, "/auction" if game == "bid" else "/roll")
    revision = telegram.table().match.revision
    for minutes in 2, 2, 6, 30:
        telegram.wait(60 * minutes)
    telegram.restart(after=5)
    telegram.wait(600)
    api.failing.clear()
    telegram.wait(60)
    telegram.wait(119)
    assert (telegram.table().match.revision, telegram.table().play.away) == (revision, set())
    telegram.wait(1)
    assert "did not answer" in api.chats[GROUP][-1]["text"]


def test_a_question_that_takes_several_messages_is_delivered_with_the_last(api, telegram):
    telegram.open("/new deck")
    telegram.chat.store.post(Outgoing(str(GROUP), False, "news\n" * 1000))
    telegram.write(KARI, "/roll")
    assert telegram.table().play.held == {0}
    telegram.wait()
    assert telegram.table().play.deadline(0) == api.now + 120
    assert telegram.said().splitlines()[-1].startswith("Kari: ")


def test_one_who_cannot_be_reached_is_timed_from_the_warning(api, telegram, begin_at):
    api.per_minute = 4
    begin_at(bid_position(on_auction=Color.GREEN), opened=PLAYERS[1:])
    assert "cannot write" not in telegram.said() and 0 in telegram.table().play.held
    telegram.wait(60)
    assert telegram.said().endswith("unblock me there.")
    assert telegram.table().play.deadline(0) == api.now + 120


@pytest.mark.parametrize("error", [TOO_MANY, BAD_GATEWAY])
def test_buttons_that_could_not_be_updated_bid_nothing_by_mistake(api, telegram, begin_at, error):
    begin_at(bid_position(on_auction=Color.GREEN))
    telegram.press(KARI, "Choose cards to bid")
    api.failing["editMessageReplyMarkup"] = error
    telegram.press(KARI, "5")
    api.failing.clear()
    assert "not updated" in telegram.press(KARI, "➤ Bid nothing", wait=1)
    telegram.wait(30)
    telegram.press(KARI, "➤ Bid 5")
    assert telegram.table().match.actions == (bid.PlaceBid(0, [5]),)


def test_in_a_forum_a_reply_goes_to_its_topic_and_the_game_to_that_of_the_last_move(api, telegram):
    def topics_after(user, words, **where):
        before = len(api.chats[GROUP])
        telegram.write(user, words, **where)
        telegram.wait()
        return [message.get("message_thread_id") for message in api.chats[GROUP][before:]]

    assert topics_after(KARI, "/new deck", **in_topic(7)) == [7]
    telegram.press(ASE, "Join", GROUP)
    telegram.press(ASE, "Start", GROUP)
    assert [message["message_thread_id"] for message in api.chats[GROUP]] == [7, 7, 7]
    assert topics_after(LARS, "/help", **in_topic(8)) == [8]
    assert topics_after(LARS, "/help", message_thread_id=9) == [None]  # A reply, in no topic.
    telegram.restart(after=1)
    assert topics_after(KARI, "give Åse 1", chat=KARI) == [7]
    assert topics_after(ASE, "/yes", **in_topic(8)) == [8]
    api.closed_topics.add(8)
    assert topics_after(KARI, "roll", chat=KARI) == [None]


def test_a_rematch_can_be_started_without_those_who_do_not_ask_for_it(telegram):
    telegram.open("/new deck")
    for user in KARI, ASE:
        telegram.write(user, "/stop")
    for user in KARI, OMAR:
        telegram.press(user, "Rematch", GROUP)
    assert "Start" in telegram.labels(GROUP)
    telegram.write(OMAR, "/start")
    assert (telegram.table().names, telegram.table().over) == (["Kari", "Omar"], False)


def test_a_move_that_cannot_be_saved_is_fetched_again(telegram):
    telegram.open("/new deck")
    telegram.chat.store.run("PRAGMA busy_timeout = 0")
    with closing(sqlite3.connect(telegram.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(sqlite3.OperationalError):
            telegram.write(KARI, "/roll")
    telegram.wait()
    assert telegram.said().count("Kari rolls") == 1


def test_one_command_and_a_token_start_it(api, tmp_path):
    api.now = time.time()
    api.write(KARI, GROUP, "/new@Monopol_Bot bid")
    module = "examples.chat_table.telegram"
    with subprocess.Popen(
        [sys.executable, "-m", module, tmp_path / "chat.db", "--api-url", f"{api.url}/"],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"TELEGRAM_BOT_TOKEN": f' "{TOKEN}"\r\n'},
        stdout=subprocess.PIPE,
    ) as process:
        try:
            assert b"Add @monopol_bot to a group" in process.stdout.readline()
            with api.lock:
                assert api.lock.wait_for(lambda: api.chats[GROUP], timeout=120)
        finally:
            process.terminate()
    assert api.chats[GROUP][0]["text"].startswith("At the table: Kari.")


@pytest.mark.parametrize(
    ("token", "database", "is_down", "complaint"),
    [
        ("", "chat.db", False, "Set TELEGRAM_BOT_TOKEN"),
        ("", TOKEN, False, "Others can read a command line"),
        (TOKEN + "x", "chat.db", False, "does not accept the token"),
        (TOKEN, "chat.db", True, "Cannot reach"),
        (TOKEN, "no/such/folder.db", False, "Cannot use"),
    ],
)
def test_a_bad_start_says_why_without_the_token(
    api, tmp_path, monkeypatch, token, database, is_down, complaint
):
    api.is_down = is_down
    monkeypatch.setenv("TELEGRAM_BOT_TOKEN", token)
    monkeypatch.setattr(sys.stdin, "isatty", lambda: False)
    monkeypatch.setattr(sys, "argv", ["telegram", str(tmp_path / database), "--api-url", api.url])
    with pytest.raises(SystemExit, match=complaint) as stop:
        command.main()
    assert TOKEN not in str(stop.value)
