"""The chat-table example, played through its messages as people in a chat would."""

import io
import re
import sqlite3
import sys
from contextlib import closing
from functools import partial
from itertools import count
from random import Random

import pytest

from examples.chat_table import ChatBot, Incoming, Outgoing
from examples.chat_table import __main__ as console
from monopol_rules import Match, bid, deck_board
from monopol_rules.bid import Card, Color

PLAYERS = ("Kari", "Åse", "Omar")
LATE = "Too late: the game has moved on since that question."


class Chat:
    """A chat service in which each message takes a second."""

    def __init__(self, database):
        self.database, self.now, self.ids, self.log = database, 1e9, count(), []
        self.bot = ChatBot(database, timeout=60, clock=lambda: self.now)

    def restart(self):
        self.bot.close()
        self.bot = ChatBot(self.database, timeout=60, clock=lambda: self.now)

    def write(self, user, text, room=None, prompt=None):
        self.now += 1
        return Incoming(str(next(self.ids)), user, user, text, room, self.now, prompt)

    def deliver(self, message):
        self.now += 0.5
        self.bot.receive(message)
        return self.collect()

    def say(self, user, text, room="lounge"):
        return self.deliver(self.write(user, text, room))

    def whisper(self, user, text):
        return self.say(user, text, None)

    def wait(self, seconds):
        self.now += seconds
        self.bot.tick()
        return self.collect()

    def collect(self):
        sent = list(self.bot.outbox())
        self.log += sent
        return sent

    def open(self, command, players=PLAYERS, room="lounge"):
        self.say(players[0], command, room)
        for player in players[1:]:
            self.say(player, "/join", room)
        return self.say(players[0], "/start", room)


def words(messages):
    return "\n".join(message.text for message in messages)


def public(messages):
    return words(message for message in messages if not message.private)


@pytest.fixture
def chats(monkeypatch):
    """Makes chats, whose games are seeded or start from `state`."""
    made = []

    def make(state=None, database=":memory:"):
        new = partial(Match, seed=3) if state is None else lambda *_: Match.from_state(state)
        monkeypatch.setattr("examples.chat_table.bot.Match", new)
        made.append(Chat(database))
        return made[-1]

    yield make
    for chat in made:
        chat.bot.close()


def bid_position(hand=(1, 2, 5, Card.DRAW_TWO), **facts):
    hands = [hand, [1, 2, 5, Card.NOPE], [4, Card.NOPE]]
    return bid.position(3, hands=hands, sets=[[Color.PINK], [Color.RED], []], seed=1, **facts)


def answers(chat, room, players):
    """Picks a move from each question's menu, until no question is left."""
    rng, read, menus = Random(room), 0, {}
    while True:
        for message in chat.log[read:]:
            if message.prompt and message.to in (room, *players):
                user = message.to if message.private else message.text.partition(":")[0]
                menus[user] = message.text.splitlines()[-1].removesuffix(" · …").split(" · ")
        read = len(chat.log)
        if not menus:
            return
        user, menu = menus.popitem()
        yield chat.write(user, rng.choice(menu), room if room == "deck" else None)


def test_two_tables_play_whole_games_at_once_in_two_languages(chats):
    chat, others = chats(), ("Lars", "Nina")
    chat.open("/ny bid", room="bid")
    chat.open("/new deck", others, room="deck")
    tables = [answers(chat, "bid", PLAYERS), answers(chat, "deck", others)]
    while tables:
        table = tables.pop(0)
        if message := next(table, None):
            chat.deliver(message)
            tables.append(table)
    told = {room: words(it for it in chat.log if it.to == room) for room in ("bid", "deck")}
    assert re.search(r"(Kari|Åse|Omar) vinner ved å fullføre siste sett\.$", told["bid"])
    assert re.search(r"(Lars|Nina) wins(: everyone| by reaching).*\.$", told["deck"])
    assert "Lars" not in told["bid"] and "Kari" not in told["deck"]
    assert not {message.to for message in chat.log} & set(others)
    assert "At the table: Lars." in words(chat.say("Lars", "/new bid", "bid"))


def test_nobody_else_can_tell_what_a_player_holds_or_has_bid(chats):
    def told(hand, sealed):
        chat = chats(bid_position(hand, on_auction=Color.GREEN))
        chat.open("/new bid")
        for text in "/table", "/bid 3 3", "/bdi", "/wild pink", "/help":
            chat.say("Kari", text)
        for text in "table", "bid 3 3", "what?", f"bid {sealed}":
            chat.whisper("Kari", text)
        chat.say("Kari", "/table")
        chat.whisper("Åse", "table")
        assert f"Kari secretly bids {sealed}." in words(chat.log)
        assert "Kari has made a secret bid." in public(chat.log)
        return [message for message in chat.log if message.to != "Kari"]

    assert told([1, 2, Card.WILD], 1) == told([3, 5, Card.STEAL], 5)


def test_drawn_cards_are_told_only_to_their_holder(chats):
    sent = chats().open("/new bid")
    draws = [(it.to, name) for it in sent for name in re.findall(r"(\w+) draws", it.text)]
    assert sorted(draws) == sorted([(name, name) for name in PLAYERS] * 6)


def test_a_bid_in_the_room_does_not_count(chats):
    chat = chats(bid_position(on_auction=Color.GREEN))
    chat.open("/new bid")
    assert "Bids are secret" in words(chat.say("Åse", "/bid 5"))
    assert "Åse secretly bids 2." in words(chat.whisper("Åse", "2"))


def test_nobody_plays_for_the_table_or_from_the_sidelines(chats):
    chat = chats()
    chat.open("/new deck")
    assert words(chat.say("Kari", "/time")) == "Kari: Kari cannot act for the table."
    assert chat.say("Lars", "/roll") == chat.say("Lars", "/stop") == chat.say("Kari", "roll") == []
    assert "Kari rolls" in words(chat.say("Kari", "/Roll@SomeBot"))


def test_a_late_nope_does_not_cancel_the_nope_it_meant_to_join(chats):
    chat = chats(bid_position())
    chat.open("/new bid")
    chat.whisper("Kari", "+2")
    first, second = chat.write("Åse", "nope"), chat.write("Omar", "nope")
    chat.deliver(first)
    assert chat.deliver(second) == [Outgoing("Omar", True, f"Omar: {LATE}")]
    chat.whisper("Omar", "allow")
    assert "Kari's +2 is cancelled." in public(chat.whisper("Kari", "allow"))


def test_a_late_yes_does_not_take_a_swapped_offer(chats):
    chat = chats()
    chat.open("/new deck")
    chat.say("Kari", "/give Åse 3")
    yes = chat.write("Åse", "/yes", "lounge")
    chat.say("Kari", "/withdraw")
    chat.say("Kari", "/trade nothing for 8 with Åse")
    assert words(chat.deliver(yes)) == f"Åse: {LATE}"


def test_slow_bids_count_in_any_order_and_a_second_one_does_not_break_the_tie(chats):
    chat = chats(bid_position(on_auction=Color.GREEN))
    chat.open("/new bid")
    bids = [chat.write(*it) for it in [("Kari", "5"), ("Åse", "5"), ("Omar", "4")]]
    second = chat.write("Kari", "bid 2")
    for message in reversed(bids):
        chat.deliver(message)
    assert "Kari and Åse are tied at 5" in public(chat.log)
    assert words(chat.deliver(second)) == f"Kari: {LATE}"


def test_a_button_pressed_twice_builds_once(chats):
    chat = chats(deck_board.position(3, owners={14: 0, 15: 0}, phase=deck_board.Building()))
    button = chat.open("/new deck")[-1].prompt
    presses = [chat.deliver(chat.write("Kari", "/build 7", "lounge", button)) for _ in range(2)]
    assert "Kari builds" in words(presses[0])
    assert words(presses[1]) == f"Kari: {LATE}"


def test_a_message_from_before_the_table_opened_is_late(chats):
    chat = chats()
    stop = chat.write("Kari", "/stop", "lounge")
    chat.say("Kari", "/new deck")
    assert "too late" in words(chat.deliver(stop))


def test_restarts_and_repeats_change_nothing_that_is_said(chats, tmp_path):
    def transcript(chat, disturb):
        chat.open("/new bid", room="bid")
        for _, message in zip(range(12), answers(chat, "bid", PLAYERS), strict=False):
            chat.deliver(message)
            disturb(chat, message)
        return chat.log

    def restart_and_repeat(chat, message):
        chat.restart()
        assert chat.deliver(message) == []

    calm = transcript(chats(), lambda *_: None)
    assert "Round 3" in public(calm)
    assert transcript(chats(database=tmp_path / "chat.db"), restart_and_repeat) == calm


def test_a_repeat_is_ignored_however_old_it_is(chats):
    chat = chats()
    new = chat.write("Kari", "/new bid", "lounge")
    chat.deliver(new)
    assert words(chat.wait(3600)) == "The table is closed."
    assert chat.deliver(new) == []
    chat.wait(2 * 24 * 3600)
    assert chat.deliver(new) == []


def test_replies_that_were_not_sent_before_a_crash_are_sent_after_it(chats, tmp_path):
    chat = chats(database=tmp_path / "chat.db")
    chat.open("/new deck")
    chat.bot.receive(chat.write("Kari", "/roll", "lounge"))
    being_sent = next(chat.bot.outbox())
    chat.restart()
    assert "Kari rolls" in being_sent.text and chat.collect()[0] == being_sent
    assert chat.collect() == []


def test_a_move_that_cannot_be_saved_is_not_made_and_can_come_again(chats, tmp_path):
    chat = chats(database=tmp_path / "chat.db")
    chat.open("/new deck")
    roll = chat.write("Kari", "/roll", "lounge")
    with closing(sqlite3.connect(chat.database, isolation_level=None)) as db:
        db.execute(
            "CREATE TRIGGER no BEFORE INSERT ON tables BEGIN SELECT RAISE(FAIL, 'full'); END"
        )
        with pytest.raises(sqlite3.Error, match="full"):
            chat.deliver(roll)
        db.execute("DROP TRIGGER no")
    assert words(chat.deliver(roll)).count("Kari rolls") == 1


def test_only_those_who_have_not_answered_time_out(chats):
    chat = chats(bid_position(on_auction=Color.GREEN))
    chat.open("/new bid")
    assert chat.wait(50) == []
    chat.whisper("Åse", "bid 1")
    told = public(chat.wait(10))
    assert re.findall(r"(\w+) did not answer", told) == ["Kari", "Omar"]
    assert "Åse wins a green property with a bid of 1." in told


def test_neither_an_offer_nor_a_restart_uses_up_a_players_time(chats, tmp_path):
    chat = chats(database=tmp_path / "chat.db")
    chat.open("/new deck")
    chat.say("Åse", "/give Omar 1")
    assert "Omar rejects Åse's offer." in words(chat.wait(60))
    assert chat.wait(59) == []
    chat.now += 3600
    chat.restart()
    assert chat.wait(59) == []
    assert "Kari did not answer" in words(chat.wait(1))


@pytest.mark.parametrize("game", ["bid", "deck"])
def test_an_abandoned_game_ends(chats, game):
    chat = chats()
    chat.open(f"/new {game}")
    waits = [words(chat.wait(60)) for _ in range(11)]
    assert "Time is up" in waits[9] and waits[10] == ""


def test_stopping_takes_a_majority(chats):
    chat = chats()
    chat.open("/new deck")
    for _ in range(2):
        assert "Kari wants to stop" in words(chat.say("Kari", "/stop"))
    assert "Time is up" in words(chat.whisper("Omar", "stop"))


def test_the_lobby(chats):
    chat = chats()
    for user, text, room, reply in [
        ("Kari", "/new chess", "lounge", "/new bid or /new deck opens a table"),
        ("Kari", "", None, "/new bid or /new deck opens a table"),
        ("Kari", " /NEW@SomeBot  Bid", "lounge", "At the table: Kari."),
        ("Kari", "/start", "lounge", "needs more players"),
        ("Kari", "/roll", "lounge", "has not started"),
        ("Kari", "/join", "lounge", "already at a table"),
        ("Kari", "/new deck", "den", "already at a table"),
        ("Åse", "/new deck", "lounge", "already has a table"),
        ("\x1b[1mÅse\n", "/join", "lounge", "Kari, [1mÅse."),
        ("kari", "/bli med", "lounge", "Kari #0, [1mÅse, kari #2."),
        ("Lars", "/join", "lounge", "Lars."),
        ("Nina", "/join", "lounge", "Nina."),
        ("Omar", "/join", "lounge", "no free seat"),
        ("Nina", "/stop", "lounge", "closed"),
        ("Kari", "/ny kortstokk", "den", "Ved bordet: Kari."),
    ]:
        assert reply in words(chat.say(user, text, room)), text


def test_the_console_picks_up_where_it_was_left(tmp_path, monkeypatch, capsys):
    def session(*lines):
        monkeypatch.setattr(sys, "argv", ["chat_table", str(tmp_path / "chat.db")])
        monkeypatch.setattr(sys, "stdin", io.StringIO("\n".join(lines)))
        console.main()
        return capsys.readouterr().out

    assert "[#den]\n  At the table" in session("Kari #den: /new bid", "Åse #den: /join", "oops")
    assert "[only to åse]\n  Åse draws" in session("Kari> start")
    (tmp_path / "chat.db").write_text("This is some other file. " * 9)
    with pytest.raises(SystemExit, match="Cannot use"):
        session()
