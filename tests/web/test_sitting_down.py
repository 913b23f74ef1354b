"""The invitation, taking and freeing seats, going back to a game, and the shared screen."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from monopol_rules import Match, deck_board, to_dict
from monopol_rules.deck_board import Lot
from monopol_rules.web.connection import NO_SUCH_SEAT, SEAT_FREED
from tests.web.helpers import NAMES, Site, call, has, post, request, seat_is, seated


def invite(site, seats=3, game="bid", **form):
    """The host's link and the invitation."""
    _, (link,) = post(site, game, ["Åse", *[""] * (seats - 1)], invite=True, **form)
    with seated(site, link["token"]) as host:
        return link, host.receive()["invitation"]["url"].partition("#join/")[2]


def join(site, invitation, name, **more):
    status, link = call(site, "seats", invitation=invitation, name=name, **more)
    assert status == 200, link
    return link["token"]


def test_friends_take_seats_and_the_host_starts_with_bots_in_the_rest(site):
    link, invitation = invite(site, 4, bots="random", rules={"hand_limit": "7"}, clock=300)
    _, welcome = call(site, "invitation", invitation=invitation)
    assert (welcome["host"], welcome["title"], welcome["started"]) == ("Åse", "Monopol Bid", False)
    assert [seat["free"] for seat in welcome["seats"]] == [False, True, True, True]
    token = join(site, invitation, " Bjørn ", seat=2)
    with seated(site, link["token"]) as ase, seated(site, token) as bjorn:
        waiting = ase.until(seat_is(2, name="Bjørn", here=True))
        assert waiting["stage"] == "waiting"
        assert not {"hand", "narration", "prompt"} & waiting.keys()
        assert "not started" in ase.wish(command="auction", prompt="any")
        assert "Only the host" in bjorn.wish(request="start")
        assert ase.wish(request="start") is ase.wish(request="start") is None
        seats = bjorn.until(has(stage="playing"))["seats"]
        assert [(one["name"], one["bot"]) for one in seats] == [
            ("Åse", False),
            ("Cleo", True),
            ("Bjørn", False),
            ("Dag", True),
        ]
        assert (bjorn.screen["invitation"], bjorn.screen["clock"]["seconds"]) == (None, 300)
        assert ase.play("auction") is None
        assert token not in json.dumps([link, welcome, waiting, ase.screen])
    assert site.match(token).state.rules.hand_limit == 7
    assert call(site, "seats", invitation=invitation, name="Kari")[0] == 409


def test_of_many_who_join_at_once_each_seat_goes_to_one(site):
    _, invitation = invite(site, 4)
    with ThreadPoolExecutor() as pool:
        answers = list(
            pool.map(lambda name: call(site, "seats", invitation=invitation, name=name), NAMES[1:])
        )
    assert sorted(status for status, _ in answers) == [200, 200, 200, 409, 409]
    taken = {site.lobby.find(a["token"]).seat: a["name"] for _, a in answers if "token" in a}
    names = site.match(next(a["token"] for _, a in answers if "token" in a)).names
    assert taken == {seat: names[seat] for seat in (1, 2, 3)}


@pytest.mark.parametrize(
    ("form", "status", "field"),
    [
        ({"name": " \u200b"}, 400, "name"),
        ({"name": "åse"}, 400, "name"),
        ({"name": "B", "seat": 0}, 409, "seat"),
        ({"name": "B", "seat": -1}, 409, "seat"),
        ({"name": "B", "invitation": "\ud800"}, 404, None),
        ({"name": 7}, 400, None),
    ],
)
def test_a_seat_is_refused_with_the_field_to_mark(site, form, status, field):
    _, invitation = invite(site)
    answer = call(site, "seats", **{"invitation": invitation, **form})
    assert (answer[0], answer[1]["field"]) == (status, field)
    assert site.lobby.find(join(site, invitation, "B")).seat == 1


def test_each_kind_of_token_does_only_its_own_job(site):
    link, invitation = invite(site)
    assert call(site, "seats", invitation=link["spectators"], name="B")[0] == 404
    with seated(site, invitation) as guest, seated(site, link["spectators"]) as spectator:
        assert guest.close_code() == NO_SUCH_SEAT
        assert spectator.receive()["invitation"] is None


def test_a_freed_seat_loses_its_link_and_everyone_is_told_also_after_a_restart(tmp_path):
    with Site(tmp_path / "t.db") as site:
        link, invitation = invite(site)
    with Site(tmp_path / "t.db") as site, ExitStack() as stack:
        tokens = [link["token"], join(site, invitation, "Bjørn"), join(site, invitation, "Kari")]
        ase, bjorn, kari = (stack.enter_context(seated(site, token)) for token in tokens)
        ase.wish(request="start")
        hand = bjorn.until(has(stage="playing"))["hand"]
        assert "Only the host" in kari.wish(request="free", seat=1)
        assert all(ase.wish(request="free", seat=seat) for seat in (0, 7))
        assert ase.wish(request="free", seat=1) is None
        assert (bjorn.close_code(), site.lobby.find(tokens[1])) == (SEAT_FREED, None)
        assert kari.until(seat_is(1, free=True, here=False))["invitation"]
        with seated(site, join(site, invitation, "Bamse")) as again:
            assert again.receive()["hand"] == hand
    with Site(tmp_path / "t.db") as site, seated(site, link["spectators"]) as spectator:
        spectator.receive()
        assert spectator.notices() == [
            "The host has freed Bjørn's seat.",
            "Bamse has taken the free seat.",
        ]


def test_a_guest_can_get_up_before_the_start(site):
    link, invitation = invite(site)
    with seated(site, join(site, invitation, "Bjørn")) as bjorn:
        assert bjorn.wish(request="free", seat=0)
        bjorn.socket.send('{"request": "free", "seat": 1, "key": "k"}')
        assert bjorn.close_code() == SEAT_FREED
    assert site.match(link["token"]).names == ("Åse", "", "")


@pytest.mark.parametrize(
    ("page", "on_network", "start", "warns"),
    [
        ("", None, "http://127.0.0.1:", True),
        ("http://localhost:8000/", None, "http://localhost:8000/#join/", True),
        ("http://[::1]/", None, "http://[::1]/#join/", True),
        ("http://localhost:8000/", "192.0.2.7:8000", "http://192.0.2.7:8000/#join/", False),
        ("https://example.org/play/", None, "https://example.org/play/#join/", False),
        ("javascript:1", None, "http://127.0.0.1:", True),
    ],
)
def test_the_invitation_says_when_it_cannot_work_elsewhere(page, on_network, start, warns):
    with Site(network_address=on_network) as site:
        link, _ = invite(site)
        with seated(site, link["token"], f"page={page}") as host:
            invitation = host.receive()["invitation"]
    assert invitation["url"].startswith(start)
    assert invitation["qr"].startswith("<svg")
    assert ("--lan" in (invitation["warning"] or "")) == warns


def test_a_summary_says_which_game_whose_move_and_whether_it_is_over(site):
    waiting, invitation = invite(site)
    playing, over = site.seat(Match("deck_board", 2)), site.seat(Match("bid", 2))
    with seated(site, over[0]) as ase:
        ase.play("resign")
    tokens = [waiting["token"], playing[0], playing[1], over[None], "gone", invitation]
    _, summaries = call(site, "summaries", tokens=tokens)
    assert summaries[4:] == [None, None]
    assert [(it["game"], it["you"], it["stage"], it["asked"]) for it in summaries[:4]] == [
        ("bid", "Åse", "waiting", False),
        ("deck_board", "Åse", "playing", True),
        ("deck_board", "Bjørn", "playing", False),
        ("bid", None, "over", False),
    ]
    assert summaries[2]["status"] == "Waiting for Åse."
    assert summaries[3]["status"].startswith("Bjørn wins")
    assert call(site, "summaries", tokens=["a"] * 101)[0] == 400


def test_one_screen_plays_for_everyone_with_real_dice_and_undo(site):
    _, (link,) = post(site, "deck_board", ["Åse", "Bjørn"], shared=True, dice=True)
    with seated(site, link["token"]) as bank:
        assert has(shared=True, you="Åse", dice=False, undo=None)(bank.receive())
        assert "no move" in bank.move(request="undo")
        assert bank.play("roll") is None
        assert has(you="Åse", dice=True)(bank.screen)
        assert (bank.move(dice=[0, 7]), bank.screen["answer"]["field"])[1] == "dice"
        asked = bank.screen["prompt"]
        assert bank.wish("k", dice=[1, 2], prompt=asked) is None
        assert bank.wish("k", dice=[1, 2], prompt=asked) is None
        assert site.match(link["token"]).state.dice == (1, 2)
        mistyped = bank.screen["prompt"]
        assert bank.wish(request="undo", prompt=mistyped) is None
        assert "Too late" in bank.wish(request="undo", prompt=mistyped)
        assert bank.move(dice=[2, 2]) is bank.play("buy") is None
        last = bank.screen["prompt"]
        assert bank.play("end turn") is None
        assert has(you="Bjørn", asked=True)(bank.screen)
        assert "Too late" in bank.play("roll", prompt=last)
    assert site.match(link["token"]).actions[1] == deck_board.Dice(2, 2)
    assert request(site.address, "GET", f"/tables/{link['spectators']}/games/1/download")[0] == 409


def test_a_shared_screen_can_turn_to_one_who_is_not_asked(site):
    tokens = site.seat(deck_board.position(2, owners={Lot(1): 1}), shared=True)
    with seated(site, tokens["shared"]) as bank:
        bank.socket.send('{"as": 1}')
        assert not bank.until(has(you="Bjørn"))["asked"]
        assert bank.move(action=to_dict(deck_board.SellLot(1, Lot(1)))) is None
        assert bank.screen["you"] == "Åse"


def test_an_undo_also_takes_back_the_bots_moves_and_a_games_end(site):
    tokens = site.seat(Match("deck_board", 2, seed=1, first=1), bots=[1], shared=True)
    with seated(site, tokens["shared"]) as bank:
        while not bank.until(has(asked=True))["undo"]:
            bank.move(action=bank.screen["choices"][-1]["action"])
        before = site.match(tokens[None]).actions
        assert bank.play("resign") is bank.move(request="undo") is None
        assert (bank.screen["stage"], site.match(tokens[None]).actions) == ("playing", before)
        assert bank.move(request="undo") is None
        mine = max(at for at, action in enumerate(before) if action.player == 0)
        assert site.match(tokens[None]).actions == before[:mine]
