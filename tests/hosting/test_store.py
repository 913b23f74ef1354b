import os
import sqlite3
import stat
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

import pytest

from monopol_rules import FormatError, IllegalAction, InvalidArgument, Match, bid
from monopol_rules import deck_board as deck
from monopol_rules.bots import HeuristicBot
from monopol_rules.hosting import Clock, NoSuchRoom, Room, SqliteStore
from tests.hosting import worker
from tests.hosting.helpers import KINDS, Broken, table


@pytest.fixture
def path(tmp_path):
    return tmp_path / "rom på hytta.db"


@pytest.fixture
def store(path):
    with SqliteStore(path) as store:
        store.add(table(), "t")
        yield store


@pytest.fixture
def other(store, path):
    """As another process has it."""
    with SqliteStore(path) as other:
        yield other


def look(store, id="t"):
    with store.open(id) as room:
        return room


def move(store, now=0, id="t"):
    with store.open(id) as room:
        worker.answer(room, now)


def test_all_of_a_room_is_stored(store, other):
    match = Match(bid, 3, seed=1, names=["Åse", "Bo", "\ud800"])
    live = Room(match, now=0, bots={2: HeuristicBot(seed=1)}, clock=Clock(5), pause=1)
    live.tick(5)
    id = store.add(live)
    for now in range(6, 90):
        with (store, other)[now % 3 == 0].open(id) as stored:
            for room in live, stored:
                room.tick(now)
                if now == 30:
                    room.match.undo()
                    room.match.amend(room.match.state, note="Rettet")
                    room.match.notes["bord"], room.match.names = "stua", ["A", "B", "C"]
    assert (look(other, id).match, look(other, id).snapshot()) == (live.match, live.snapshot())
    assert (live.away, list(store)) == ({0, 1}, ["t", id])


def test_a_move_replays_only_what_others_have_played_and_a_look_writes_nothing(
    store, other, monkeypatch
):
    for _ in range(20):
        move(store)
    look(other)
    move(store)
    replayed, replay = [], Match._replay
    monkeypatch.setattr(Match, "_replay", lambda *call: replayed.append(replay(*call)))
    with pytest.raises(IllegalAction), other.open("t") as room:
        room.submit(0, deck.Roll(0), now=0, prompt="old")
    with other.transaction() as db:
        written = db.total_changes
        assert look(other).match.revision == 21
        assert (len(replayed), db.total_changes) == (1, written)


@pytest.mark.parametrize("keep", [0, 1])
def test_rooms_that_are_not_kept_in_memory_are_replayed(path, keep):
    with SqliteStore(path, keep=keep) as store:
        ids = [store.add(table()) for _ in range(2)]
        for id in ids * 3:
            move(store, id=id)
        match = look(store, ids[0]).match
        assert (match.revision, look(store, ids[1]).match) == (3, match)
        assert look(store, ids[0]).match is not match


def test_the_hosts_tables_are_in_the_same_transaction(store, other):
    with store.transaction() as db:
        db.execute("CREATE TABLE outbox (line)")
    for fail in True, False:
        try:
            with store.transaction() as db:
                move(store)
                store.add(table(), "new")
                move(store, id="new")
                db.execute("INSERT INTO outbox VALUES ('rolled')")
                if fail:
                    raise KeyboardInterrupt
        except KeyboardInterrupt:
            with other.open("t") as room:
                room.match.amend(room.match.state)
            assert "new" not in store
            assert look(store).match == look(other).match
    with other.transaction() as db:
        assert db.execute("SELECT * FROM outbox").fetchall() == [("rolled",)]
    assert (look(other).match.revision, look(other, "new").match.revision) == (2, 1)


def test_an_error_in_an_inner_block_undoes_only_that(store):
    with store.transaction():
        move(store)
        with pytest.raises(ZeroDivisionError), store.open("t") as room:
            room.leave(1, now=0)
            worker.answer(room, 0)
            raise ZeroDivisionError
    assert (look(store).match.revision, look(store).away) == (1, set())


def test_a_move_outside_the_block_is_not_taken_for_stored(store):
    worker.answer(look(store), 0)
    assert look(store).match.revision == 0


def test_a_full_disk_loses_only_the_move_that_was_not_acknowledged(store, other):
    with store.transaction() as db:
        db.execute("PRAGMA max_page_count = 1")
    with pytest.raises(sqlite3.OperationalError, match="full"), store.open("t") as room:
        worker.answer(room, 0)
        room.match.notes["big"] = "x" * 100_000
    assert look(store).match == look(other).match == table().match


def test_finding_the_rooms_that_are_due_reads_no_others(store):
    def steps():
        counted = []
        with store.transaction() as db:
            db.set_progress_handler(lambda: counted.append(1), 1)
            assert (store.due(120), store.next_due()) == (["t"], 120)
            db.set_progress_handler(None, 1)
        return len(counted)

    assert store.due(119) == []
    store.add(Room(Match(deck, 2), now=120, clock=Clock(1)))
    steps()
    few = steps()
    with store.transaction():
        for number in range(100):
            store.add(Room(Match(deck, 2), now=120, clock=Clock(1) if number % 2 else None))
    assert steps() == few


def test_the_time_that_no_process_was_up_is_charged_to_nobody(store, other):
    thinker = store.add(Room(Match(deck, 2), now=0, bots={0: HeuristicBot()}))
    with store.open(thinker) as room:
        room.start_turn(0)
    store.due(50)
    other.resume(1_050)
    other.resume(2_050)
    assert (store.due(2_119), store.due(2_120)) == ([thinker], [thinker, "t"])
    assert look(store).deadline(0) == look(other).deadline(0) == 2_120
    with store.open(thinker) as room:
        assert room.start_turn(2_120).seat == 0


def test_a_worker_that_starts_beside_a_live_one_moves_no_deadline(store, other):
    store.due(100)
    other.resume(100)
    assert look(other).deadline(0) == 120


def test_a_removed_room_is_gone_and_its_id_is_free(store, other):
    move(other, now=5)
    assert (store.idle(5), store.idle(6)) == ([], ["t"])
    store.remove("t")
    for id in "t", None, "\ud800":
        assert id not in other
        with pytest.raises(NoSuchRoom, match="no room"):
            look(other, id)
    store.add(Room(Match(bid, 2), now=0), "t")
    assert look(other).match.engine is bid


def test_what_could_not_be_opened_is_not_added(store, path):
    room = Room(Match(deck, 2), now=0, bots={0: Broken()})
    with pytest.raises(FormatError, match="pass its class in kinds"):
        store.add(room)
    for id, cause in ("t", "already"), ("", "an id is"), (7, "an id is"):
        with pytest.raises(InvalidArgument, match=cause):
            store.add(table(), id)
    with SqliteStore(path, kinds=KINDS) as knowing:
        assert type(look(knowing, knowing.add(room)).bots[0]) is Broken
    with store.open("t"), pytest.raises(InvalidArgument, match="open already"):
        look(store)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ("UPDATE monopol_store SET version = 99", "version 99 is too new"),
        ("DELETE FROM monopol_changes WHERE revision = 1", "'t': change 1 is missing"),
        ("DELETE FROM monopol_changes WHERE revision = 2", "'t': change 2 is missing"),
        ("DELETE FROM monopol_changes", "the room 't'"),
        ("UPDATE monopol_changes SET document = '{'", "'t': it is damaged"),
        ("UPDATE monopol_rooms SET room = '[]'", "'t': it is damaged"),
    ],
)
def test_a_damaged_store_says_so(store, path, damage, cause):
    move(store)
    move(store)
    with store.transaction() as db:
        db.execute(damage)
    with pytest.raises(FormatError, match=cause), SqliteStore(path) as again:
        look(again)


def keep_time(store, now):
    """The host's loop, as the docs give it."""
    for id in store.due(now):
        with store.open(id) as room:
            moves = room.tick(now)
        yield from [id] * len(moves)


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE monopol_changes SET document = substr(document, 1, 99) WHERE room = 1",
        "UPDATE monopol_changes SET document = CAST(x'ff' AS TEXT) WHERE room = 1",
        "UPDATE monopol_changes SET document = json_remove(document, '$.start') WHERE room = 1",
        "DELETE FROM monopol_changes WHERE room = 1",
        "UPDATE monopol_rooms SET room = substr(room, 1, 99) WHERE number = 1",
        "UPDATE monopol_rooms SET room = CAST(x'ff' AS TEXT) WHERE number = 1",
        "UPDATE monopol_rooms SET revision = 'many' WHERE number = 1",
    ],
)
def test_a_damaged_room_is_reported_once_and_kept_and_the_others_play_on(
    store, path, damage, caplog
):
    store.add(table(), "a")
    store.add(table(), "b")
    with store.transaction() as db:
        db.execute(damage)
    with SqliteStore(path) as again:
        again.resume(0)
        for now in 120, 240, 360:
            assert set(keep_time(again, now)) == {"a", "b"}
            assert again.next_due() > now
        with pytest.raises(FormatError, match=r"hytta\.db, the room 't': "):
            look(again)
        assert (again.damaged(), list(again)) == (["t"], ["t", "a", "b"])
        (report,) = caplog.messages
        assert "hytta.db, the room 't'" in report
        again.remove("t")
        assert (again.damaged(), list(again)) == ([], ["a", "b"])


def test_a_damaged_page_of_the_file_stops_no_room_on_other_pages(path):
    with SqliteStore(path) as store:
        room = table()
        for _ in range(3):
            room.match.amend(room.match.state, note="Æ" * 1_000)
        store.add(room, "t")
        with store.transaction():
            ids = [store.add(table()) for _ in range(12)]
    content = bytearray(path.read_bytes())
    for page in range(0, len(content), 4096):
        if b"u00c6" in content[page + 4 : page + 16]:
            content[page : page + 4] = b"\x7f\xff\xff\xff"  # The link to its next page.
    path.write_bytes(content)
    with SqliteStore(path) as store:
        assert set(ids[6:]) <= set(keep_time(store, 120))
        assert "t" in store.damaged()


def test_a_room_that_one_process_cannot_open_plays_on_in_another(store, path):
    with SqliteStore(path, kinds=KINDS) as knowing:
        id = knowing.add(Room(Match(deck, 2), now=0, bots={0: Broken()}))
        assert (store.due(0), knowing.due(0)) == ([], [id])


def fill_the_disk(store):
    with store.transaction() as db:
        db.execute("CREATE TABLE outbox (line)")
        db.execute("PRAGMA max_page_count = 1")


def overflow(db):
    with pytest.raises(sqlite3.OperationalError, match=r"hytta\.db, the room 't': .* full"):
        db.execute("INSERT INTO outbox VALUES (?)", ("x" * 100_000,))


@pytest.mark.parametrize(
    "afterwards",
    [
        lambda store, db: None,
        lambda store, db: db.execute("INSERT INTO outbox VALUES (1)"),
        lambda store, db: db.executemany("INSERT INTO outbox VALUES (?)", [(1,)]),
        lambda store, db: db.cursor().execute("WITH a AS (SELECT 1) INSERT INTO outbox SELECT 1"),
        lambda store, db: store.remove("a"),
    ],
)
def test_nothing_is_stored_of_a_transaction_that_a_full_disk_has_undone(store, other, afterwards):
    store.add(table(), "a")
    fill_the_disk(store)
    with pytest.raises(sqlite3.OperationalError, match="undone"), store.open("t") as room:
        worker.answer(room, 0)
        with suppress(sqlite3.OperationalError), store.transaction() as db:
            overflow(db)
        afterwards(store, db)
    assert look(store).match == look(other).match == table().match
    with other.transaction() as db:
        assert (db.execute("SELECT * FROM outbox").fetchall(), list(other)) == ([], ["t", "a"])
    move(store)
    assert look(other).match.revision == 1


def test_a_wait_that_runs_out_names_the_file_and_the_room(store, path):
    with (
        SqliteStore(path, timeout=0) as hasty,
        store.transaction(),
        pytest.raises(sqlite3.OperationalError, match=r"hytta\.db, the room 't': .* locked"),
    ):
        look(hasty)


@pytest.mark.parametrize("timeout", [2_147_484, 1e9, 1e14])
def test_a_long_timeout_is_a_long_wait(path, timeout):
    with SqliteStore(path, timeout=timeout) as store, store.transaction() as db:
        assert db.execute("PRAGMA busy_timeout").fetchone() == (2_000_000_000,)


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX names and modes")
@pytest.mark.parametrize("name", ["file:u.db", "file:u?mode=memory", "link"])
def test_a_path_is_the_name_of_a_file(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    if name == "link":
        Path(name).symlink_to("not yet there")
    with SqliteStore(name) as store:
        store.add(table(), "t")
    assert {file.resolve() for file in tmp_path.iterdir()} == {Path(name).resolve()}
    assert stat.S_IMODE(Path(name).stat().st_mode) == 0o600
    with SqliteStore(tmp_path / name) as store:
        assert list(store) == ["t"]


def test_another_kind_of_file_is_left_alone(path):
    path.write_text("Dear diary, " * 20)
    with pytest.raises(FormatError, match=r"hytta\.db: file is not a database"):
        SqliteStore(path)
    assert path.read_text() == "Dear diary, " * 20


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX modes")
def test_a_new_store_is_for_its_owner_alone(store, path):
    assert {stat.S_IMODE(file.stat().st_mode) for file in path.parent.iterdir()} == {0o600}


def start_workers(path, *arguments):
    return [
        subprocess.Popen(
            [sys.executable, Path(worker.__file__), path, *map(str, each)],
            stdout=subprocess.PIPE,
            text=True,
        )
        for each in arguments
    ]


def acknowledged(process):
    return [line.strip() for line in process.communicate()[0].splitlines(True) if "\n" in line]


def stored_keys(path):
    """They are of one true game, as opening it has replayed them."""
    with SqliteStore(path) as store:
        keys = [change["action"]["key"] for change in look(store).match.changes()]
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    return keys


def test_processes_that_race_for_each_move_play_it_once(path):
    workers = start_workers(path, *[(name, 40) for name in "abc"])
    said = [key for process in workers for key in acknowledged(process)]
    assert [process.returncode for process in workers] == [0, 0, 0]
    assert sorted(said) == sorted(stored_keys(path))
    assert len(set(said)) == len(said) == 120


def test_threads_share_a_store(path):
    with SqliteStore(path) as store, ThreadPoolExecutor(4) as pool:
        said = pool.map(lambda name: list(worker.play(store, name, 15)), "abcd")
        assert sorted(key for keys in said for key in keys) == sorted(stored_keys(path))


@pytest.mark.parametrize("statement", ["INSERT INTO monopol_changes", "COMMIT"])
def test_a_process_that_dies_in_mid_write_loses_no_acknowledged_move(path, statement):
    (process,) = start_workers(path, ("a", 20, statement))
    said = acknowledged(process)
    assert (process.returncode, len(said)) == (9, 10)
    assert stored_keys(path) == said
    with SqliteStore(path) as store:  # The client sends everything again.
        assert list(worker.play(store, "a", 20)) == stored_keys(path)[10:]


def test_a_kill_at_any_moment_loses_no_acknowledged_move(path):
    def kill_after_its_first_move(process, seconds):
        said = [process.stdout.readline().strip()]
        time.sleep(seconds)
        process.kill()
        said += [line.strip() for line in process.stdout if "\n" in line]
        process.stdout.close()
        process.wait()
        return said

    workers = start_workers(path, *[(name, 10**6) for name in "abc"])
    with ThreadPoolExecutor(3) as pool:  # All at once, or one may wait long for the others' lock.
        moves = pool.map(kill_after_its_first_move, workers, [0.017, 0.008, 0.013])
        said = [key for keys in moves for key in keys]
    keys = stored_keys(path)
    assert set(said) <= set(keys)
    assert len(keys) == len(set(keys)) <= len(said) + 3
