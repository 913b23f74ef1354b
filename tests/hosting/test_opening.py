"""Opening a room from a list of people and bots."""

import pytest

from monopol_rules import InvalidArgument, InvalidRules, bid
from monopol_rules.bots import RandomBot
from monopol_rules.hosting import Clock, open_room


def test_people_and_bots_get_their_seats_and_the_room_its_settings():
    bot, rules = RandomBot(), bid.Rules(hand_limit=7)
    room = open_room("bid", [bot, "Kari"], now=0, rules=rules, clock=Clock(9), pause=2)
    assert (room.match.names, dict(room.bots)) == (("Ada", "Kari"), {0: bot})
    assert (room.match.state.rules, room.clock, room.next_due()) == (rules, Clock(9), 2)


@pytest.mark.parametrize("people", [["ada"], ["Åse", "Bo"], ["A", "B", "C", "D", "E"], ["", "?"]])
def test_a_bot_never_shares_an_initial_with_anyone(people):
    bots = [RandomBot() for _ in range(6 - len(people))]
    names = open_room("deck_board", [*people, *bots], now=0).match.names
    initials = [name[:1].upper().replace("Å", "A") for name in names]
    assert (len(set(initials)), list(names[: len(people)])) == (6, people)


@pytest.mark.parametrize("players", ["AB", None, ["A", 7], ["A", RandomBot], ["A"], ["A"] * 9])
def test_a_bad_list_of_players_is_refused(players):
    with pytest.raises((InvalidArgument, InvalidRules)):
        open_room("bid", players, now=0)
