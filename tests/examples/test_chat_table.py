"""The chat-table example, played through its messages as people in a chat would."""

import io
import os
import re
import shutil
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from functools import partial
from itertools import count
from pathlib import Path
from random import Random

import pytest

from examples.chat_table import ChatBot, Incoming, Outgoing
from examples.chat_table import __main__ as console
from examples.chat_table.dealer import MOVES_AT_ONCE
from examples.chat_table.store import LONGEST_HOLD
from examples.chat_table.words import PHRASES
from monopol_rules import Match, analysis, bid, deck_board
from monopol_rules.bid import Card, Color
from monopol_rules.bots import HeuristicBot
from monopol_rules.text import format_action
from tests.released.probes import SAMPLES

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

    def open(self, command, players=PLAYERS, room="lounge", bots=0):
        self.say(players[0], command, room)
        for _ in range(bots):
            self.say(players[0], "/bot", room)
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
        new = partial(Match, seed=3) if state is None else lambda *_, **__: Match.from_state(state)
        monkeypatch.setattr("monopol_rules.hosting.opening.Match", new)
        monkeypatch.setattr(
            "examples.chat_table.commands.HeuristicBot", partial(HeuristicBot, seed=1)
        )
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
    assert re.search(
        r"(Kari|Åse|Omar) vinner ved å fullføre siste sett\. Det kreves [^.]*\.$", told["bid"]
    )
    assert re.search(
        r"(Lars|Nina) wins(: everyone| by reaching)[^.]*\.( It [^.]*\.)?$", told["deck"]
    )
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
        # A prompt begins with the match's own tag, which is a hash keyed by the secret seed.
        return [(it.to, it.text, (it.prompt or "")[6:]) for it in chat.log if it.to != "Kari"]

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


def test_a_restart_uses_up_nobodys_time(chats, tmp_path):
    chat = chats(database=tmp_path / "chat.db")
    chat.open("/new deck")
    assert chat.wait(40) == []
    chat.now += 3600
    chat.restart()
    assert chat.wait(19) == []
    assert "Kari did not answer" in words(chat.wait(1))


def test_offers_that_are_withdrawn_buy_no_time(chats):
    chat = chats(deck_board.position(3, rules=deck_board.Rules(max_offers=None)))
    chat.open("/new deck")
    asked_at = chat.now
    while "Kari did not answer" not in words(chat.log) and chat.now < asked_at + 600:
        chat.say("Kari", "/give Åse 1")
        chat.say("Kari", "/withdraw")
        chat.wait(20)
    assert 60 <= chat.now - asked_at < 85


def test_a_bot_stands_in_after_two_timeouts_until_the_player_is_back(chats):
    chat = chats()
    chat.open("/new deck")
    for _ in range(60):
        match = chat.bot.store.table("lounge").match
        if (seat := match.view(None).to_act[0]) == 2:
            chat.wait(60)
        else:
            chat.say(
                PLAYERS[seat], "/" + format_action(deck_board.default_action(match.state, seat))
            )
    told = words(chat.log)
    assert told.count("Omar did not answer in time") == 2
    assert told.partition("A bot stands in until they type /join.")[2].count("Omar rolls") > 1
    assert "Omar is back." in words(chat.say("Omar", "/bli med"))
    assert not chat.bot.store.table("lounge").play.away


def test_a_game_waits_for_its_last_player_who_then_has_their_time_left(chats):
    chat = chats()
    chat.open("/new deck", ["Kari"], bots=1)
    assert "Kari has left." in words(chat.say("Kari", "/leave"))
    assert chat.wait(500) == []
    assert words(chat.say("Kari", "/join")).startswith("Kari is back.\nKari: ")
    assert chat.wait(55) == []
    assert "Kari did not answer" in words(chat.wait(5))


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


def bankrupt_two_of_four(chats):
    chat = chats(deck_board.position(4, bankrupt=[2, 3]))
    chat.open("/new deck", (*PLAYERS, "Lars"))
    return chat


def test_the_bankrupt_have_no_vote_and_are_not_counted(chats):
    chat = bankrupt_two_of_four(chats)
    for user in "Omar", "Lars":
        assert "You are out of this game" in words(chat.say(user, "/stop"))
    assert "Time is up" not in words(chat.say("Kari", "/stop"))
    assert "Time is up" in words(chat.say("Åse", "/stopp"))


def test_the_bankrupt_can_play_at_another_table_and_a_rematch_leaves_them_there(chats, monkeypatch):
    chat = bankrupt_two_of_four(chats)
    monkeypatch.undo()
    assert "The game is on" in words(chat.open("/new bid", ("Omar", "Lars"), "den"))
    chat.say("Kari", "/stop")
    chat.say("Åse", "/stop")
    assert "already at a table" in words(chat.say("Omar", "/rematch"))
    for user in "Kari", "Åse":
        chat.say(user, "/rematch")
    assert chat.bot.store.table("lounge").play.away == {2, 3}
    assert "already at a table" in words(chat.say("Omar", "/join"))
    assert "Omar (you, host)" in words(chat.whisper("Omar", "table"))


def finished(chats, **options):
    chat = chats()
    chat.open("/new deck starting coins 12", **options)
    for user in "Kari", "Åse":
        chat.say(user, "/stop")
    return chat


def test_a_rematch_waits_for_everyone_and_ties_up_nobody(chats):
    chat = finished(chats)
    for _ in range(2):
        assert "Waiting for /rematch from Åse, Omar." in words(chat.say("Kari", "/rematch"))
    assert "The game is over." in words(chat.say("Åse", "/start"))
    assert "Waiting for /rematch from Omar." in words(chat.say("Åse", "/join"))
    assert chat.bot.store.table("lounge").over
    assert "At the table: Omar." in words(chat.say("Omar", "/new bid", "den"))
    chat.say("Omar", "/stop", "den")
    assert "Åse: Your turn" in words(chat.say("Omar", "/rematch"))


@pytest.mark.parametrize(("bots", "told"), [(0, "needs more players"), (1, "The game is on")])
def test_a_rematch_without_the_others_keeps_the_bots_and_the_rules(chats, bots, told):
    chat = finished(chats, bots=bots)
    chat.say("Åse", "/rematch")
    assert told in words(chat.say("Åse", "/start"))
    table = chat.bot.store.table("lounge")
    assert (table.names, table.rules.starting_coins) == (["Bot 1"] * bots + ["Åse"], 12)
    assert len(list(chat.bot.store.rooms)) == bots


def test_a_clock_starts_when_its_question_leaves_the_outbox(chats):
    chat = chats(bid_position())
    chat.open("/new bid")
    chat.bot.receive(chat.write("Kari", "auction"))
    for _ in range(3):
        for message in chat.bot.outbox():
            if message.to == "Åse":
                break  # As an error from the service would.
    chat.now += 60
    chat.bot.tick()
    assert {action.player for action in chat.bot.store.table("lounge").match.actions[1:]} == {0, 2}
    assert "Åse did not answer" not in words(chat.wait(5_000) + chat.wait(59))
    assert "Åse did not answer" in words(chat.wait(1))


def test_a_question_that_an_earlier_version_left_unsent_has_its_clock_held(chats, tmp_path):
    chat = chats(database=tmp_path / "chat.db")
    chat.open("/new deck")
    chat.bot.store.run("ALTER TABLE outbox RENAME TO newer")
    chat.bot.store.run(
        "CREATE TABLE outbox AS SELECT 'lounge' recipient, 0 private, 'Roll?' text, 'p' prompt"
    )
    chat.restart()
    assert chat.wait(600) == [Outgoing("lounge", False, "Roll?", "p")]
    assert chat.bot.store.table("lounge").play.deadline(0) == chat.now + 60


def test_a_question_that_can_never_be_delivered_does_not_hold_the_game_for_ever(chats):
    chat = chats()
    chat.open("/new deck")
    chat.bot.receive(chat.write("Kari", "/roll", "lounge"))
    for seconds, moves in (LONGEST_HOLD - 1, 1), (1, 1), (60, 2):
        chat.now += seconds
        chat.bot.tick()
        assert len(chat.bot.store.table("lounge").match.actions) == moves


CUT_SHORT = {
    "match": "UPDATE monopol_changes SET document = substr(document, 1, 40) WHERE room = 1",
    "clocks": "UPDATE monopol_rooms SET room = substr(room, 1, 40) WHERE number = 1",
    "facts": "UPDATE tables SET facts = substr(facts, 1, 40) WHERE room = 'lounge'",
    "first release": "UPDATE tables SET game = '{\"format\"' WHERE room = 'lounge'",
}


@pytest.mark.parametrize("part", CUT_SHORT)
def test_a_damaged_table_is_reported_once_and_kept_and_stops_no_other(
    chats, tmp_path, caplog, part
):
    chat = chats(database=tmp_path / "chat.db")
    chat.open("/new deck")
    chat.open("/new deck", ("Lars", "Nina"), "den")
    chat.bot.store.run(CUT_SHORT[part])
    stored = "SELECT replace(facts, ' ', ''), game FROM tables WHERE room = 'lounge'"
    before = chat.bot.store.run(stored)
    chat.restart()
    assert "Lars did not answer" in words(chat.wait(60))
    for _ in range(3):
        chat.wait(4_000)
        chat.restart()
    assert public(chat.log).count("is damaged") == 1 == caplog.text.count("The table in lounge")
    assert "is damaged" in words(chat.say("Kari", "/roll"))
    assert "At the table: Omar." in words(chat.say("Omar", "/new bid", "attic"))
    if part != "facts":  # Which say who the players are.
        assert "is damaged" in words(chat.say("Lars", "/stop"))
    assert chat.bot.store.run(stored) == before
    assert words(chat.say("Kari", "/stop")) == "The table is closed."
    assert chat.bot.store.rooms.damaged() == []
    assert "The game is on" in words(chat.open("/new bid", ("Kari", "Åse")))


def test_no_statement_needs_the_returning_of_sqlite_3_35(chats):
    chat, statements = chats(), []
    with chat.bot.store.rooms.transaction() as db:
        db.set_trace_callback(statements.append)
    chat.open("/new bid")
    assert statements and not [it for it in statements if "RETURNING" in it.upper()]


def test_one_who_leaves_a_lobby_is_free_and_the_last_one_closes_it(chats):
    chat = chats()
    for user, text in ("Kari", "/new bid"), ("Åse", "/join"), ("Åse", "/bot"):
        chat.say(user, text)
    assert "At the table: Åse, Bot 1." in words(chat.say("Kari", "/leave"))
    assert "At the table: Kari." in words(chat.say("Kari", "/new deck", "den"))
    assert words(chat.whisper("Åse", "forlat")) == "The table is closed."


def test_a_bot_makes_way_for_a_person(chats):
    chat = chats()
    chat.say("Kari", "/new bid")
    assert "no free seat" in [words(chat.say("Kari", "/bot")) for _ in range(5)][-1]
    assert "Kari, Bot 1, Bot 2, Bot 3, Åse." in words(chat.say("Åse", "/join"))


@pytest.mark.parametrize("name", ["/stop", " /stop", "\u200b/stop", "!stop", "@stop", "./stop"])
def test_the_bot_never_says_a_name_as_a_command_or_a_mention(chats, name):
    chat = chats()
    chat.open("/new deck", (name, "Åse"))
    assert "stop rolls" in words(chat.say(name, "/roll"))
    assert not re.search(r"[/!@.]stop", words(chat.log))


def test_a_player_named_stop_can_be_the_answer_to_a_question(chats):
    chat = chats(deck_board.position(3, phase=deck_board.ChoosingTopTax()))
    chat.open("/new deck", ("Kari", "/stop", "Omar"))
    assert re.search(r"Kari pays .*stop", words(chat.whisper("Kari", "stop")))


@pytest.mark.parametrize(
    ("new", "change", "resign", "warning", "rematch"),
    [
        ("/new deck starting coins 12", "/rules round limit 9", "/resign", "for good", "/rematch"),
        ("/ny kortstokk startmynter 12", "/regler rundegrense 9", "/gi seg", "for godt", "/omkamp"),
    ],
)
def test_house_rules_a_bot_resigning_and_a_rematch(chats, new, change, resign, warning, rematch):
    chat = chats()
    for text in new, change, "/bot", "/start":
        chat.say("Kari", text)
    first = chat.bot.store.table("lounge").match
    assert first.state.rules == deck_board.Rules(starting_coins=12, round_limit=9)
    assert warning in words(chat.say("Kari", resign))
    assert re.search(rf"{rematch}.*Bot 1 (wins|vinner)", words(chat.say("Kari", resign)), re.DOTALL)
    assert re.search(r"Bot 1 (rolls|kaster|slår)", words(chat.say("Kari", rematch)))
    assert chat.bot.store.table("lounge").match.state.rules == first.state.rules
    assert len(list(chat.bot.store.rooms)) == 1


def test_a_move_takes_back_a_first_word_of_resigning(chats):
    chat = chats()
    chat.open("/new deck")
    for text in "/resign", "/roll":
        chat.say("Kari", text)
    assert "for good" in words(chat.say("Kari", "/resign"))


def test_rules_are_changed_only_by_a_player_in_the_lobby_and_a_bad_one_changes_nothing(chats):
    chat = chats()
    assert "Try hand_limit" in words(chat.say("Kari", "/new bid hand limt 7"))
    assert not chat.bot.store.table("lounge").users
    chat.say("Kari", "/new bid")
    assert "from 1 to 500" in words(chat.say("Kari", "/rules hand limit 7, sets to win -1"))
    assert "does not take real dice" in words(chat.say("Kari", "/rules manual chance yes"))
    assert words(chat.say("Lars", "/rules b7")).startswith("B7. +2")
    for user, text in ("Lars", "/rules hand limit 7"), ("Kari", "/bot"), ("Kari", "/start"):
        chat.say(user, text)
    chat.say("Kari", "/rules hand limit 7")
    table = chat.bot.store.table("lounge")
    assert table.rules == table.match.state.rules == bid.Rules()


def test_one_person_plays_bots_to_the_end_and_the_table_is_cleared_in_time(chats):
    chat = chats()
    chat.open("/new bid sets to win 1", ["Kari"], bots=2)
    for message in answers(chat, "lounge", ["Kari"]):
        chat.deliver(message)
    assert "The game is over." in public(chat.log)
    assert {message.to for message in chat.log} == {"lounge", "Kari"}
    assert chat.wait(3600) == [] == list(chat.bot.store.rooms)


def test_rules_that_leave_nobody_a_choice_do_not_hold_the_bot_up(chats):
    rules = deck_board.Rules(
        max_offers=0,
        round_limit=None,
        target_fortune=None,
        auctions=False,
        starting_coins=100,
        lot_prices=dict.fromkeys(range(1, 11), 10**6),
        joker_counts_as={11: 9},
    )
    chat = chats(deck_board.position(2, rules=rules, seed=1))
    chat.open("/new deck", ["Kari"], bots=1)
    assert len(chat.bot.store.table("lounge").match.actions) == MOVES_AT_ONCE
    assert "Time is up" in words(chat.say("Kari", "/stop"))


def test_an_answer_in_the_same_whole_second_as_its_question_is_on_time(chats):
    chat = chats()
    chat.open("/new deck")
    assert chat.now % 1 == 0
    chat.now += 0.2
    for text in "/give Åse 1", "/yes":
        user = "Åse" if text == "/yes" else "Kari"
        chat.now += 0.2
        chat.bot.receive(Incoming(text, user, user, text, "lounge", int(chat.now)))
    assert "Åse accepts" in words(chat.collect())


def test_a_message_that_cannot_be_sent_holds_up_nobody_else(chats):
    chat, sent = chats(), []
    for user, room in ("Kari", None), ("Åse", "den"):
        chat.bot.receive(chat.write(user, "/new bid", room))
    for _ in range(2):
        for message in chat.bot.outbox():
            if message.to == "Kari":
                break  # As an error from the service would.
            sent.append(message.to)
    assert sent == ["den"]
    assert [message.to for message in chat.collect()] == ["Kari"]


def test_a_database_of_the_first_release_is_upgraded_once_and_has_the_new_commands(chats, tmp_path):
    chat = chats(database=shutil.copy(SAMPLES / "chat-table.sqlite", tmp_path / "chat-table.db"))
    chat.restart()
    assert len(list(chat.bot.store.rooms)) == 2
    assert "Even, Bot 1" in words(chat.say("even", "/bot", "lobby"))
    assert re.search(r"(Åse|Bjørn) svarte ikke i tide", words(chat.wait(60)))
    for _ in range(2):
        told = words(chat.whisper("cato", "resign"))
    assert "Dina wins" in told
    chat.say("cato", "/rematch", "den")
    assert "The game is on" in words(chat.say("dina", "/rematch", "den"))


def test_every_phrase_is_in_both_languages():
    for key, phrase in PHRASES.items():
        english, norwegian = (set(re.findall(r"{\w+}", phrase[lang])) for lang in ("en", "nb"))
        assert english == norwegian, key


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


def test_the_console_can_be_piped_under_cp1252(tmp_path):
    done = subprocess.run(
        [sys.executable, "-m", "examples.chat_table", tmp_path / "chat.db", "--timeout", "inf"],
        input="Åse: /new deck\nÅse: /bot\nÅse: /start\nÅse: /table\n".encode("cp1252") + b"\x81",
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
        capture_output=True,
        check=True,
    )
    assert {"Å", "♠"} <= set(done.stdout.decode())


class TestHints:
    @pytest.fixture
    def thinking(self, monkeypatch):
        """A hint is not finished until this event is set."""
        done = threading.Event()

        def advise(view):
            assert done.wait(10)
            return analysis.advise(view, effort=0.02)

        monkeypatch.setattr("examples.chat_table.hints.advise", advise)
        yield done
        done.set()

    def finish(self, chat, thinking):
        thinking.set()
        chat.bot.hints.wait()
        return chat.wait(0)

    def test_a_hint_is_private_and_other_tables_play_meanwhile(self, chats, thinking):
        rules = bid.Rules(sets_to_win=1, deck={Card.NOPE: 0})
        hands = [[Card.WILD], [Card.WILD], []]
        sets = [[Color.BROWN], [Color.UTILITY], []]
        chat = chats(bid.position(3, rules=rules, hands=hands, sets=sets, seed=1))
        chat.open("/new bid")
        assert chat.say("Kari", "/hint") == chat.say("Kari", "/hint") == []
        assert "The game is on" in words(chat.open("/new bid", ("Per", "Pål", "Espen"), "den"))
        (hint,) = self.finish(chat, thinking)
        assert (hint.to, hint.private) == ("Kari", True)
        assert "(type /wild brown)\nUnless it is noped, it wins the game" in hint.text

    def test_a_hint_for_a_closed_question_is_not_given(self, chats, thinking):
        chat = chats(bid_position())
        chat.open("/new bid")
        chat.whisper("Kari", "hint")
        chat.say("Kari", "/auction")
        assert words(self.finish(chat, thinking)) == PHRASES["late"]["en"]

    def test_a_player_who_is_not_asked_is_told_so(self, chats, thinking):
        chat = chats(bid_position())
        chat.open("/ny bid")
        chat.say("Åse", "/tips")
        assert words(self.finish(chat, thinking)) == "Det er ikke du som skal svare nå."
