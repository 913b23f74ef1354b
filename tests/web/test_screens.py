"""What the web table's page is given to draw, with no server and no browser."""

import json
import random
import re

import pytest

from monopol_rules import bid, deck_board
from monopol_rules.bid import Card
from monopol_rules.options import options_of
from monopol_rules.text import parse_action, parse_rules
from tests.web.helpers import FOLDER, NAMES, web

Screen = web.screens.Screen


def views(engine, players):
    """From a game played at random, in which the first player resigns on the way."""
    chooser, state = random.Random(players), engine.new_game(players, seed=players)
    for step in range(400):
        if not (asked := engine.to_act(state)):
            return
        if step % 4 == 0:
            yield engine.view(state, chooser.choice([asked[0], chooser.randrange(players)]))
        actions = [engine.Resign(0)] if step == 300 else engine.legal_actions(state, asked[0])
        state = engine.apply(state, chooser.choice(actions))


@pytest.mark.parametrize("engine", [bid, deck_board], ids=lambda engine: engine.name)
def test_every_button_piece_and_good_means_what_the_menu_does(engine):
    tapped = traded = 0
    for view in views(engine, engine.player_counts[-1]):
        screen, menu = Screen(view, "nb", NAMES), engine.menu(view)
        game = json.loads(json.dumps(screen.game()))
        drawn = set(re.findall('data-piece="(.*?)"', screen.picture(size=(320, 320))))
        drawn |= {pile["piece"] for pile in game["hand"] or ()}
        for shown, choice in zip(game["choices"], menu.choices, strict=True):
            assert parse_action(view, shown["command"]) == choice.action
            assert bool(shown["why"]) == bool(engine.check(view, choice.action))
            for way in shown["taps"] * (not shown["why"]):
                assert set(way) <= drawn
                tapped += 1
        for partner in (game["form"] or {}).get("partners", [])[:1]:
            seat = partner["seat"]
            for shown, (good, most) in zip(
                partner["goods"], menu.trade.take[seat].items(), strict=True
            ):
                words = f"{most} {shown['word']}" if shown["counted"] else shown["word"]
                offer = parse_action(view, f"trade nothing for {words} with #{seat}")
                assert offer == menu.trade.action(seat, {}, {good: most})
                assert web.screens.counts(offer.take) == {shown["word"]: most}
                assert shown["piece"] in {None, *drawn}
                traded += 1
    assert min(tapped, traded) > 20


def test_a_huge_hand_is_a_few_piles_and_shows_what_is_sealed():
    money = [card for card in Card if card.money] * 10
    state = bid.apply(bid.position(2, hands={0: money}), bid.StartAuction(0))
    assert len(bid.legal_actions(state, 0)) == 161_051
    game = Screen(bid.view(state, 0), "en", None).game()
    assert (len(game["choices"]), game["picker"]["cards"]) == (1, tuple(sorted(money)))
    hand = Screen(bid.view(bid.apply(state, bid.PlaceBid(0, [5, 5, 2])), 0), "en", None).hand()
    assert [(pile["count"], pile["sealed"]) for pile in hand] == [(10, n) for n in (0, 1, 0, 0, 2)]


@pytest.mark.parametrize("engine", [bid, deck_board], ids=lambda engine: engine.name)
def test_the_start_screen_has_every_house_rule_in_words_that_are_read_back(engine):
    (game,) = [game for game in web.opening.games("nb") if game["game"] == engine.name]
    names = [option.name for option in options_of(engine.Rules)]
    assert [field["word"] for field in game["options"]] == [
        n for n in names if n != "manual_chance"
    ]
    for field in game["options"]:
        usual = field.get("usual")
        values = [f"{key['word']} = 7" for key in field.get("numbers", [])]
        values += [one["word"] for one in field.get("members", []) if one["word"] != usual]
        for value in values or [json.dumps(not usual) if isinstance(usual, bool) else "12"]:
            rules = parse_rules(engine, f"{field['word']} {value}")
            changed = [n for n in names if getattr(rules, n) != getattr(engine.Rules(), n)]
            assert changed == [field["word"]]


def test_the_short_log_is_far_shorter_and_keeps_what_decides_a_game():
    chooser, (state, events) = random.Random(1), bid.start_game(4, seed=1)
    while asked := bid.to_act(state):
        state, more = bid.step(state, chooser.choice(bid.legal_actions(state, asked[0])))
        events += tuple(bid.redact(event, None) for event in more)
    lines = web.screens.Screen(bid.view(state, None), "en", None).narration
    told = [line for at in range(0, len(events), 200) for line in lines(events[at : at + 200])]
    kept = [event for event, line in zip(events, told, strict=True) if not line["detail"]]
    assert len(kept) < len(events) / 2
    decisive = {bid.AuctionWon, bid.CardPlayed, bid.NopePlayed, bid.SetCompleted, bid.GameEnded}
    assert decisive <= set(map(type, kept))


def test_each_word_that_the_page_says_is_there_in_both_languages():
    source = (FOLDER / "page" / "words.js").read_text("utf-8")
    words = {word: texts for word, *texts in re.findall(r'(\w+): \[\s*"(.+?)",\s*"(.+)"', source)}
    page = "".join(path.read_text("utf-8") for path in (FOLDER / "page").iterdir())
    said = set(re.findall(r'(?:say\(|named\(|data-word=|data-label=)"(\w+)"', page))
    assert len(said) > 60
    assert said <= words.keys()
    for english, norwegian in words.values():
        assert sorted(re.findall(r"{\d}", english)) == sorted(re.findall(r"{\d}", norwegian))
