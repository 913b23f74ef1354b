"""Making moves in Chromium, while the table changes."""

import pytest
from playwright.sync_api import expect

from monopol_rules import Match, Resign, bid, deck_board
from monopol_rules.bid import Card, Color
from monopol_rules.deck_board import Bundle, Lot
from monopol_rules.hosting import Clock
from monopol_rules.text import describe
from tests.web.browser.pages import (
    BOTH_SIZES,
    LAPTOP,
    ON_ITS_SIDE,
    PHONE,
    a_lot_for_five_coins,
    button,
    fill_in_a_lot_for_five_coins,
    middle,
    piece,
    play,
    press,
    set_sleeps,
    three_traders,
    told,
)
from tests.web.helpers import NAMES, PATIENCE, Site, seated

pytestmark = pytest.mark.browser


# A redraw under the player's hands


@BOTH_SIZES
def test_an_offer_keeps_its_terms_or_warns_when_the_partners_coins_change(site, visit, viewport):
    tokens = three_traders(site)
    page = visit(tokens[0], viewport=viewport)
    fill_in_a_lot_for_five_coins(page, "Bjørn")
    play(site, tokens[1], "trade 2 coins for nothing with #2")
    play(site, tokens[2], "accept")
    expect(page.locator("#terms")).to_have_text("Bjørn has only 4 now (coins).")
    button(page, "Send").click(force=True)
    play(site, tokens[1], "sell 2♥")
    press(page, "Send")
    told(page, "You offer Bjørn")
    assert site.match(tokens[0]).actions[3:] == (a_lot_for_five_coins(1),)


@BOTH_SIZES
def test_an_offer_stays_as_it_is_while_others_trade_and_when_its_partner_goes(
    site, visit, viewport
):
    tokens = three_traders(site)
    page = visit(tokens[0], viewport=viewport)
    fill_in_a_lot_for_five_coins(page, "Kari")
    play(site, tokens[1], "trade 2♥ for 10♥ with #2")
    expect(page.locator("#terms")).to_have_text("An offer must be answered first.")
    play(site, tokens[2], "counter 10♥ for 2♥, 1 coin")
    play(site, tokens[1], "accept", "trade 1 coin for nothing with #0")
    expect(button(page, "Reject the offer")).to_be_in_viewport()
    expect(button(page, "Send")).to_be_disabled()  # It must not become a counter-offer to Bjørn.
    press(page, "Reject the offer")
    expect(page.locator("#terms")).to_have_text("You give A♠. You get coins × 5.")
    play(site, tokens[2], "resign")
    expect(page.locator("#terms")).to_have_text("You cannot trade with Kari now.")
    expect(page.locator("#sheet-title")).to_have_text("Offer to Kari")
    expect(button(page, "Send")).to_be_disabled()


def nope_window(site):
    hands = {0: [Card.DRAW_TWO], 1: [Card.NOPE], 2: [Card.NOPE]}
    return site.seat(bid.apply(bid.position(3, hands=hands), bid.PlayDrawTwo(0)))


# Taps the instant that the question changes, as a finger does that was already on its way.
TAP_AT_THE_NEXT_REDRAW = """(selector) => new MutationObserver((_, observer) => {
  observer.disconnect();
  document.querySelector(selector).click();
}).observe(document.querySelector("#question"), { childList: true })"""


@BOTH_SIZES
def test_a_nope_that_lands_just_after_another_is_refused_as_late(site, visit, viewport):
    tokens = nope_window(site)
    page = visit(tokens[2], viewport=viewport, wakes_at_once=False)
    expect(button(page, "Play Nope!")).to_be_enabled()
    page.evaluate(TAP_AT_THE_NEXT_REDRAW, "[data-move^=PlayNope]")
    play(site, tokens[1], "nope")
    expect(page.locator("#refusal")).to_contain_text("Too late")
    press(page, "Let +2 be cancelled")
    told(page, "You allow it")
    assert site.match(tokens[0]).actions == (bid.PlayNope(1), bid.Allow(2))


LISTEN_FOR_A_NOPE = """() => { window.heard = new Promise((resolve) => {
  line.addEventListener("message", ({ data }) => data.includes("plays Nope") && resolve());
}); }"""


def test_a_press_answers_the_screen_on_which_it_began(site, visit):
    tokens = nope_window(site)
    page = visit(tokens[2])
    expect(page.locator("#picture svg")).to_be_visible()
    page.mouse.move(*middle(button(page, "Play Nope!")))
    page.mouse.down()
    page.evaluate(LISTEN_FOR_A_NOPE)
    play(site, tokens[1], "nope")
    page.evaluate("heard")
    page.mouse.up()
    expect(page.locator("#refusal")).to_contain_text("Too late: the game has moved on")
    assert site.match(tokens[0]).actions == (bid.PlayNope(1),)


@BOTH_SIZES
def test_two_taps_on_sell_sell_one_lot(site, visit, viewport):
    tokens = three_traders(site)
    page = visit(tokens[0], viewport=viewport)
    press(page, "Sell…")
    place = middle(button(page, "Sell A♠ for 1"))
    page.touchscreen.tap(*place)
    told(page, "You sell A♠")
    expect(button(page, "Sell 2♠ for 1")).to_be_enabled()
    page.touchscreen.tap(*place)
    expect(page.locator("#refusal")).to_have_text("No longer possible.")
    assert site.match(tokens[0]).actions == (deck_board.SellLot(0, Lot.SPADES_ACE),)


def test_a_second_tap_on_a_lot_does_not_sell_it(site, visit):
    tokens = site.seat(deck_board.position(2, owners={Lot.HEARTS_SEVEN: 0}))
    page = visit(tokens[0], viewport=PHONE)
    lot, sale = piece(page, f"square-{Lot.HEARTS_SEVEN.value}"), button(page, "Sell 7♥ for 1")
    lot.tap()
    x, y = middle(sale)
    press(page, "Close")
    set_sleeps(page, afterNews=1000 * PATIENCE)
    # On a smaller screen, the button comes up just where the lot was tapped.
    lot.evaluate(
        "(lot, at) => lot.dispatchEvent(new MouseEvent('click', { bubbles: true, ...at }))",
        {"detail": 1, "clientX": x, "clientY": y},
    )
    page.touchscreen.tap(x, y)
    expect(sale).to_be_disabled()
    assert site.match(tokens[0]).actions == ()


def test_two_wanted_clicks_in_one_place_both_count_and_a_double_click_is_one(site, visit):
    tokens = site.seat(deck_board.new_game(2, seed=1))
    page = visit(tokens[0], wakes_at_once=False)
    x, y = middle(button(page, "Roll the dice"))
    page.evaluate(TAP_AT_THE_NEXT_REDRAW, "#moves > :first-child")
    page.mouse.click(x + 90, y)
    expect(page.locator("[data-move^=BuyLot]")).to_be_enabled()
    assert site.match(tokens[0]).actions == (deck_board.Roll(0),)
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    told(page, "You buy")
    assert site.match(tokens[0]).actions == (deck_board.Roll(0), deck_board.BuyLot(0))


@BOTH_SIZES
def test_picked_cards_and_an_offer_outlast_a_trade_a_reload_and_a_new_language(
    site, visit, viewport
):
    sets = {0: [bid.PropertySet(Color.RED, 2)], 1: [Color.LIGHT_BLUE]}
    state = bid.position(2, hands={0: [4, 1, 2]}, sets=sets, seed=1)
    tokens = site.seat(bid.apply(state, bid.StartAuction(0)))
    page = visit(tokens[0], viewport=viewport)
    press(page, "money card 4", "money card 1")
    play(site, tokens[1], "trade light blue for red with #0")
    press(page, "Reject the offer", "Trade…", "light blue", "More")
    page.reload()
    expect(page.locator("#terms")).to_have_text("You give red. You get light blue.")
    page.evaluate("import('./page/words.js').then((words) => words.switchLanguage())")
    expect(page.locator("#terms")).to_have_text("Du gir rød. Du får lyseblå.")
    press(page, "By 5")
    told(page, "Du byr")
    press(page, "Send")
    told(page, "Du tilbyr")
    assert site.match(tokens[0]).actions[2:] == (
        bid.PlaceBid(0, [4, 1]),
        bid.OfferTrade(0, 1, give=[Color.RED], take=[Color.LIGHT_BLUE]),
    )


@pytest.mark.parametrize("fault", ["mute", "deaf"])
def test_after_a_lost_connection_the_move_is_made_exactly_once(site, visit, fault):
    tokens = site.seat(Match("deck_board", 2, seed=1))
    page = visit(tokens[0])
    expect(page.locator("#picture svg")).to_be_visible()
    page.evaluate(f"line.{fault} = true")
    press(page, "Roll the dice")
    page.evaluate("line.close()")
    expect(page.locator("[data-move^=BuyLot]")).to_be_enabled()
    expect(page.locator("#connection")).to_be_hidden()
    expect(page.locator("#refusal")).to_be_hidden()
    match = site.match(tokens[0])
    assert match.actions == (deck_board.Roll(0),)
    story = [describe(event, names=NAMES, you=0) for event in match.events(0)]
    assert page.locator("#narration li").all_text_contents() == story


# Playing


def test_a_card_is_played_by_tapping_it_and_then_its_target(site, visit):
    sets = {0: [Color.PINK], 1: [Color.RED, bid.PropertySet(Color.GREEN, 1, 1)]}
    tokens = site.seat(bid.position(2, hands={0: [Card.STEAL] * 2}, sets=sets))
    page = visit(tokens[0], viewport=PHONE)
    piece(page, "set-1-RED").tap()
    expect(page.locator("#about")).to_contain_text("complete with 3 cards")
    button(page, "Steal!").first.tap()
    expect(page.locator("#about")).to_contain_text("Steal! lets the host take")
    expect(page.locator(".target")).to_have_count(2)
    piece(page, "set-1-RED").tap()
    told(page, "You play Steal!")
    play(site, tokens[1], "allow")
    told(page, "You steal")
    button(page, "Steal!").tap()
    piece(page, "set-1-GREEN").tap()
    piece(page, "set-0-PINK").tap()
    told(page, "move a Wild")
    assert site.match(tokens[0]).actions[::2] == (
        bid.StealProperty(0, 1, Color.RED),
        bid.StealWild(0, 1, Color.GREEN, Color.PINK),
    )


def test_a_lot_is_built_on_or_offered_by_tapping_it_and_a_greyed_button_says_why(site, visit):
    owners = dict.fromkeys([*Lot.pair(7), Lot.SPADES_ACE], 0)
    state = deck_board.position(2, owners=owners, coins=[3, 8], phase=deck_board.Building())
    tokens = site.seat(state)
    ase, bjorn = visit(tokens[0], viewport=PHONE), visit(tokens[1], device="nb")
    piece(ase, f"square-{Lot.HEARTS_SEVEN.value}").tap()
    ase.locator("#about").get_by_role("button", name="Build two houses on the sevens for 2").tap()
    expect(ase.locator("#notes")).to_have_text(
        "You are 1 coin short, which you can raise by selling."
    )
    expect(ase.locator("#moves [data-move^=Build]")).to_be_disabled()
    piece(ase, f"square-{Lot.SPADES_ACE.value}").tap()
    piece(ase, "seat-1").tap()
    ase.locator("#take input").fill("5")
    press(ase, "Send")
    press(bjorn, "Motbud\xa0…")
    expect(bjorn.locator("#terms")).to_have_text("Du gir mynter × 5. Du får A♠.")
    bjorn.locator("#give").get_by_label("Færre").click()
    press(bjorn, "Send")
    press(ase, "Accept the offer")
    told(bjorn, "Åse godtar")
    assert site.match(tokens[0]).actions == (
        deck_board.Build(0, 7),
        a_lot_for_five_coins(1),
        deck_board.CounterOffer(1, give=Bundle(4), take=Bundle(lots=[Lot.SPADES_ACE])),
        deck_board.AcceptTrade(0),
    )


def test_the_keyboard_plays_and_a_screen_reader_is_told_whose_move_it_is(site, visit):
    tokens = site.seat(deck_board.new_game(2, seed=1))
    page = visit(tokens[1])
    spoken = page.locator("[aria-live]:has(#question)")
    expect(spoken).to_contain_text("Waiting for Åse to roll")
    play(site, tokens[0], "roll", "decline lot")
    expect(spoken).to_contain_text("Your move.")

    def tab_to(name):
        for _ in range(20):
            page.keyboard.press("Tab")
            if button(page, name).evaluate("(button) => button === document.activeElement"):
                return expect(button(page, name)).to_be_enabled()
        pytest.fail(f"Tab never reaches {name}")

    tab_to("The big joker")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.locator("#about")).to_contain_text("A♠ costs 1 coin")
    page.keyboard.press("Escape")
    expect(page.locator("#about")).to_be_hidden()
    tab_to("More")
    page.keyboard.press("Space")
    tab_to("Bid 2")
    page.keyboard.press("Enter")
    expect(spoken).not_to_contain_text("Your move.")
    assert site.match(tokens[0]).actions[2:] == (deck_board.RaiseBid(1, 2),)


def test_leaving_and_resigning_ask_first_and_one_who_is_out_can_start_anew(site, visit):
    tokens = site.seat(deck_board.new_game(3, seed=1, first=1), clock=Clock(300))
    page = visit(tokens[0], viewport=PHONE)
    expect(page.locator("#notes")).to_have_text("The clock and the bots wait for Bjørn and Kari.")
    with seated(site, tokens[1]), seated(site, tokens[2]):
        expect(page.get_by_role("timer")).to_contain_text(" s")
        press(page, "Leave the table", "Stay", "Leave the table", "Let a bot play for me")
        expect(page.locator("#notes")).to_have_text("A bot is playing for you.")
        press(page, "I am back", "Rules")
        expect(page.get_by_role("heading", name="D16.")).to_be_attached()
        press(page, "Close", "Menu", "Resign…", "Cancel")
        assert site.match(tokens[0]).actions == ()
        press(page, "Menu", "Resign…", "Resign")
        page.get_by_role("link", name="New game").click()
    assert site.match(tokens[0]).actions == (Resign(0),)
    page.get_by_role("link", name="Åse, Bjørn and Kari").click()
    told(page, "You resign")


def test_an_open_page_plays_on_when_the_server_is_back(tabs, tmp_path):
    page = tabs["en"]
    with Site(tmp_path / "tables.db") as site:
        tokens = three_traders(site)
        page.goto(f"{site.url}#{tokens[0]}")
        fill_in_a_lot_for_five_coins(page, "Kari")
    expect(page.locator("#connection")).to_contain_text("The connection is lost")
    press(page, "Send")
    with Site(tmp_path / "tables.db", site.port) as site:
        told(page, "You offer Kari")
        assert site.match(tokens[0]).actions == (a_lot_for_five_coins(2),)
        page.goto("about:blank")


# What is wrong with the layout: a main button or the question out of sight, or words out of a box.
MISFITS = """() => {
  const all = (query) => [...document.querySelectorAll(query)].filter((one) => one.offsetWidth);
  const overflows = (one) =>
    one.scrollWidth > one.clientWidth + 1 || one.scrollHeight > one.clientHeight + 1;
  const covered = (one) => {
    const { left, right, top, bottom } = one.getBoundingClientRect(), y = (top + bottom) / 2;
    return [left + 5, right - 5].some((x) => !one.contains(document.elementFromPoint(x, y)));
  };
  const found = [...all("#tools button, #moves > *, #question, .card").filter(covered),
    ...all("html, #tools, #moves, #moves > *, #now").filter(overflows)];
  return found.map((one) => one.id || one.textContent);
}"""


def crowded_tables():
    pairs = [lot for rank in range(2, 11) for lot in Lot.pair(rank)]
    yield deck_board.position(6, owners=dict.fromkeys(pairs, 0), phase=deck_board.Building())
    yield deck_board.position(6, phase=deck_board.BuyingInsurance(), positions=[11] * 6)
    hand = [1, 2, 3, 4, 5, Card.STEAL, Card.WILD, Card.DRAW_TWO, Card.NOPE]
    sets = [list(Color)[seat::2][:4] for seat in range(4)] + [[Color.RAILROAD, Color.RED]]
    host = bid.position(5, hands={0: hand, 1: [Card.NOPE]}, sets=sets)
    yield host
    yield bid.apply(bid.apply(host, bid.StealProperty(0, 4, Color.RAILROAD)), bid.PlayNope(1))


@pytest.mark.parametrize("state", [*crowded_tables()], ids=lambda state: type(state.phase).__name__)
def test_the_main_move_is_in_sight_and_nothing_overlaps(site, visit, state):
    page = visit(site.seat(state, hints=True)[0], device="nb")
    for viewport in PHONE, ON_ITS_SIDE, LAPTOP:
        page.set_viewport_size(viewport)
        width = page.locator("#picture").bounding_box()["width"]
        expect(page.locator("#picture svg")).to_have_attribute("width", str(int(width)))
        expect(page.locator("#moves > :not(.quiet)")).to_be_in_viewport(ratio=1)
        assert page.evaluate(MISFITS) == []
