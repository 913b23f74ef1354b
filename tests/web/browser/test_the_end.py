"""Knowing what happened, and playing on."""

import re

import attrs
import pytest
from playwright.sync_api import expect

from monopol_rules import Match, Resign, bid, deck_board
from monopol_rules.bots import RandomBot
from monopol_rules.deck_board import Lot
from monopol_rules.hosting import Clock
from monopol_rules.text import describe
from tests.web.browser.pages import PHONE, PLAY_TO_THE_END, button, play, press, told
from tests.web.helpers import NAMES, seated

pytestmark = pytest.mark.browser


def finished():
    """Åse rolls, gives all her coins away, and wins all the same."""
    match = Match("deck_board", 2, seed=1)
    gift = deck_board.OfferTrade(0, 1, give=deck_board.Bundle(8), take=deck_board.Bundle())
    for action in deck_board.Roll(0), gift, deck_board.AcceptTrade(1), Resign(1):
        match.submit(action.player, action)
    return match


@pytest.mark.parametrize(
    ("game", "rules"),
    [("bid", bid.Rules(round_limit=4)), ("deck_board", deck_board.Rules(target_fortune=10))],
)
def test_two_browsers_play_to_the_end_and_then_a_rematch_with_other_rules(site, visit, game, rules):
    tokens = site.seat(Match(game, 2, seed=3, rules=rules))
    en, nb = visit(tokens[0]), visit(tokens[1], device="nb", viewport=PHONE)
    for page in en, nb:
        page.evaluate(PLAY_TO_THE_END)
    expect(button(en, "Rematch…")).to_be_visible()
    match = site.match(tokens[0])
    for seat, (lang, page) in enumerate({"en": en, "nb": nb}.items()):
        said = [
            describe(one, lang=lang, names=NAMES, you=seat)
            for one in (match, *match.engine.placings(match.state))
        ]
        expect(page.locator("#question")).to_have_text(said[0])
        expect(page.locator("#sheet .placings li")).to_contain_text(said[1:])
    press(en, "Rematch…")
    en.locator("#dialog summary").click()
    en.locator("[name='rules.round_limit']").fill("0")
    press(en, "Rematch with these rules")
    expect(en.locator("[name='rules.round_limit']")).to_have_attribute("aria-invalid", "true")
    en.locator("[name='rules.round_limit']").fill("30")
    press(en, "Rematch with these rules")
    expect(en.locator("#dialog")).to_contain_text("Waiting for Bjørn.")
    expect(nb.locator("#notes")).to_contain_text(re.compile("Åse vil ha omkamp.*30.*Venter på deg"))
    press(nb, "Omkamp\xa0…", "Bli med på omkamp")
    expect(en.locator("#question")).to_contain_text("Waiting for Bjørn")
    expect(en.locator("#narration .heading")).to_have_count(1)
    expect(en.locator("#dialog")).to_be_hidden()
    assert site.match(tokens[0]).state.rules == attrs.evolve(rules, round_limit=30)


def test_a_rematch_starts_without_one_player_and_one_who_was_away_sees_the_result(site, visit):
    tokens = site.seat(deck_board.new_game(3, seed=1))
    away = visit(tokens[2], device="third")
    expect(away.locator("#table")).to_be_visible()
    away.goto("about:blank")
    page = visit(tokens[0], viewport=PHONE)
    play(site, tokens[2], "resign")
    with seated(site, tokens[1]) as bjorn:
        assert bjorn.play("resign") is None
        press(page, "Rematch…", "Rematch", "Start without them…")
        page.locator("[data-move=confirm]").click()
        expect(page.locator("#table.over")).to_have_count(0)
    away = visit(tokens[2], device="third")
    expect(away.locator("#reader")).to_contain_text("Åse wins: everyone else is out.")
    press(away, "Close", "Menu", "Look at game 1")
    expect(away.locator("#reader .story")).to_contain_text("You resign.")


def test_a_finished_game_is_reviewed_stepped_through_and_downloaded(site, visit):
    match = finished()
    page = visit(site.seat(match)[0], viewport=PHONE)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the game").click()
    assert Match.load(download.value.path()).actions == match.actions
    press(page, "Review")
    expect(page.locator("#reader figure svg")).to_be_visible()
    expect(page.locator("#reader table")).to_contain_text("Bjørn")
    mistake = page.locator("#reader article").filter(has_text="Played: Offer Bjørn 8 coins")
    mistake.get_by_role("button", name="Show the position").click()
    expect(page.locator("#reader .told")).to_contain_text("You roll")
    press(page, "One step back")
    expect(page.locator("#reader .told")).to_contain_text("Your turn: roll the dice.")
    press(page, "One step on")
    expect(page.locator("#reader .told")).to_contain_text("You roll")
    page.get_by_role("slider").press("End")
    expect(page.locator("#reader .told")).to_contain_text("You win")
    expect(page.locator("#reader .board svg")).to_be_in_viewport(ratio=1)


def test_the_log_has_the_whole_of_a_long_game(site, visit):
    match, bot = (
        Match("deck_board", 4, seed=1, rules=deck_board.Rules(max_offers=0)),
        RandomBot(seed=1),
    )
    while match.state.round < 40:
        seat = match.engine.to_act(match.state)[0]
        match.submit(
            seat, bot.choose(match.view(seat), match.engine.legal_actions(match.state, seat))
        )
    turns = [event for event in match.events(0) if isinstance(event, deck_board.TurnStarted)]
    page = visit(site.seat(match)[0])
    expect(page.locator("#narration .heading")).to_have_count(len(turns))
    expect(page.locator("#narration li").first).to_have_text("Round 1: it is your turn.")
    expect(page.locator("#narration li:not(.detail)").last).to_be_in_viewport()


def test_a_hint_has_a_reason_and_can_be_played_but_only_where_hints_are_allowed(site, visit):
    state = deck_board.position(
        2,
        owners={Lot.HEARTS_SEVEN: 0},
        phase=deck_board.Buying(Lot.SPADES_SEVEN),
        positions=[Lot.SPADES_SEVEN.value, 0],
        rules=deck_board.Rules(max_offers=0),
    )
    page = visit(site.seat(state)[0], viewport=PHONE)
    expect(button(page, "Trade…")).to_be_visible()
    expect(button(page, "Hint")).to_be_hidden()
    tokens = site.seat(state, hints=True)
    page = visit(tokens[0], viewport=PHONE)
    press(page, "Hint")
    expect(page.locator("#about")).to_contain_text("It gives you both of the sevens")
    page.locator("#about [data-move]").click()
    told(page, "You buy 7♠")


def test_everyone_is_told_of_a_timeout(site, visit):
    tokens = site.seat(deck_board.new_game(2, seed=1), clock=Clock(1, strikes=None))
    ase, bjorn = visit(tokens[0]), visit(tokens[1], device="third")
    expect(ase.locator("#narration .notice").first).to_contain_text("Your time ran out")
    expect(bjorn.locator("#narration .notice").first).to_contain_text("Time ran out for Åse")


HIDE_AND_LISTEN = """() => {
  Object.defineProperty(document, "hidden", { value: true });
  window.tones = 0;
  OscillatorNode.prototype.start = () => tones++;
  OscillatorNode.prototype.stop = () => {};
}"""


@pytest.mark.parametrize("sound", [True, False])
def test_a_hidden_tab_calls_its_player(site, visit, sound):
    tokens = site.seat(deck_board.new_game(2, seed=1))
    page = visit(tokens[1])
    press(page, "Menu", *([] if sound else ["Sound"]), "Close")
    page.evaluate(HIDE_AND_LISTEN)
    assert page.title() == "Monopol"
    play(site, tokens[0], "roll", "decline lot")
    expect(page).to_have_title("● Your move · Monopol")
    assert (page.evaluate("tones") > 0) is sound
