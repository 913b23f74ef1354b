"""What the web table's page is given to draw, with no server and no browser."""

import json
import random
import re

import pytest

from monopol_rules import bid, deck_board, from_dict
from monopol_rules.bid import Card
from monopol_rules.deck_board import Lot
from monopol_rules.web.page_words import page_words
from monopol_rules.web.screens import Screen, word
from tests.web.helpers import FOLDER, NAMES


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
            assert from_dict(shown["action"]) == choice.action
            assert bool(shown["why"]) == bool(engine.check(view, choice.action))
            for way in shown["taps"] * (not shown["why"]):
                assert set(way) <= drawn
                tapped += 1
        for partner in (game["form"] or {}).get("partners", [])[:1]:
            seat = partner["seat"]
            for shown, (good, most) in zip(
                partner["goods"], menu.trade.take[seat].items(), strict=True
            ):
                assert (shown["word"], shown["most"]) == (word(good), most)
                offer = menu.trade.action(seat, {}, {good: most})
                assert bool(screen.preview(offer)["why"]) == bool(engine.check(view, offer))
                assert shown["piece"] in {None, *drawn}
                traded += 1
    assert min(tapped, traded) > 20


def test_a_huge_hand_is_a_few_piles_and_shows_what_is_sealed():
    money = [card for card in Card if card.money] * 10
    state = bid.apply(bid.position(2, hands={0: money}), bid.StartAuction(0))
    assert len(bid.legal_actions(state, 0)) == 161_051
    game = Screen(bid.view(state, 0), "en", None).game()
    assert (len(game["choices"]), game["picker"]["cards"]) == (1, tuple(sorted(money)))
    sealed = bid.view(bid.apply(state, bid.PlaceBid(0, [5, 5, 2])), 0)
    hand = Screen(sealed, "en", None).game()["hand"]
    assert [(pile["count"], pile["sealed"]) for pile in hand] == [(10, n) for n in (0, 1, 0, 0, 2)]


def test_the_short_log_is_far_shorter_and_keeps_what_decides_a_game():
    chooser, (state, events) = random.Random(1), bid.start_game(4, seed=1)
    while asked := bid.to_act(state):
        state, more = bid.step(state, chooser.choice(bid.legal_actions(state, asked[0])))
        events += tuple(bid.redact(event, None) for event in more)
    told = Screen(bid.view(state, None), "en", None).narration(events)
    kept = [event for event, line in zip(events, told, strict=True) if not line["detail"]]
    assert len(kept) < len(events) / 2
    decisive = {bid.AuctionWon, bid.CardPlayed, bid.NopePlayed, bid.SetCompleted, bid.GameEnded}
    assert decisive <= set(map(type, kept))


def test_the_page_has_every_word_that_it_says_and_says_every_word_that_it_has():
    page = "".join(path.read_text("utf-8") for path in (FOLDER / "page").iterdir())
    said = set(re.findall(r'(?:say\(|named\(|data-word=|data-label=)"(\w+)"', page))
    assert len(said) > 100
    assert said <= page_words("nb").keys()
    put_together = {"aloneAbout", "friendsAbout", "sharedAbout", "bidMoves", "deck_boardMoves"}
    assert page_words("en").keys() - put_together <= set(re.findall(r'"(\w+)"', page))
    assert page_words("nb")["bid"] == "By {amount}"


@pytest.mark.parametrize(
    ("coins", "owners", "need"),
    [
        (1, [Lot.SPADES_ACE], "You are 1 coin short, which you can raise by selling."),
        (0, [Lot.SPADES_ACE], None),
        (1, [], None),  # Selling the certificate would pay, but then nothing is insured.
        (2, [Lot.SPADES_ACE], None),
    ],
)
def test_a_fire_says_to_sell_only_when_that_would_save_the_houses(coins, owners, need):
    state = deck_board.position(
        2,
        coins=[coins, 8],
        owners=dict.fromkeys([*Lot.pair(7), *owners], 0),
        houses=dict.fromkeys(Lot.pair(7), 1),
        insurance=[1, 0],
        positions=[11, 0],
        phase=deck_board.Fire(),
    )
    game = Screen(deck_board.view(state, 0), "en", NAMES).game()
    assert (game["need"] and game["need"]["text"]) == need


def test_a_shared_screen_names_the_winner():
    view = bid.view(bid.apply(bid.new_game(2, seed=1), bid.Resign(1)), 0)
    assert Screen(view, "en", NAMES).game()["question"].startswith("You win")
    assert Screen(view, "en", NAMES, shared=True).game()["question"].startswith("Åse wins")
