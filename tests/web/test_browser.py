"""The web table as people use it, in Chromium."""

import pytest
from playwright.sync_api import expect

from monopol_rules import Match, Resign, bid, deck_board
from monopol_rules.bid import Card, Color
from monopol_rules.bots import RandomBot
from monopol_rules.deck_board import Bundle, Lot
from monopol_rules.hosting import Clock
from monopol_rules.text import describe
from tests.web.helpers import NAMES, PATIENCE, Site, chromium, seated

LAPTOP = {"width": 1280, "height": 720}
PHONE, ON_ITS_SIDE = {"width": 320, "height": 568}, {"width": 568, "height": 320}
BOTH_SIZES = pytest.mark.parametrize("viewport", [PHONE, LAPTOP], ids=["phone", "laptop"])

expect.set_options(timeout=1000 * PATIENCE)

pytestmark = pytest.mark.browser


@pytest.fixture(scope="module")
def site():
    with Site() as site:
        yield site


@pytest.fixture(scope="module")
def tabs():
    """An English and a Norwegian browser. A new tab costs more than most tests, so they are few."""
    with chromium() as browser:
        tabs = {}
        for lang, locale in ("en", "en-GB"), ("nb", "nb-NO"):
            context = browser.new_context(locale=locale, reduced_motion="reduce", has_touch=True)
            tabs[lang] = page = context.new_page()
            page.set_default_timeout(1000 * PATIENCE)
            page.add_init_script(BAD_LINE)
        yield tabs


# Lets a test lose the next move on its way out, or all that comes back, and then cut the line.
BAD_LINE = """
window.WebSocket = class extends WebSocket {
  constructor(address) {
    super(address);
    window.line = this;
    this.addEventListener("message", (event) => this.deaf && event.stopImmediatePropagation());
  }
  send(data) { if (!this.mute) super.send(data); }
};"""


@pytest.fixture
def visit(tabs, site):
    problems = []

    def note_error(error):
        problems.append(error)

    def note_line(line):  # This is where the page's policy reports anything asked of another site.
        if line.type == "error" and "status of 400" not in line.text:
            problems.append(line.text)

    def visit(token=None, *, lang="en", viewport=LAPTOP, wakes_at_once=True):
        page = tabs[lang]
        page.set_viewport_size(viewport)
        page.goto(site.url + (f"#{token}" if token else ""))
        if token and wakes_at_once:
            set_sleeps(page, afterOwnTap=0, afterNews=0)
        return page

    for page in tabs.values():
        page.on("pageerror", note_error)
        page.on("console", note_line)
    yield visit
    for page in tabs.values():
        if page.url != "about:blank":
            page.evaluate("sessionStorage.clear(), localStorage.clear()")
            page.goto("about:blank")
        page.remove_listener("pageerror", note_error)
        page.remove_listener("console", note_line)
    assert problems == []


def set_sleeps(page, **sleeps):
    page.evaluate(
        "async (new_) => Object.assign((await import('./page/steady.js')).sleeps, new_)", sleeps
    )


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def press(page, *names):
    for name in names:
        button(page, name).click()


def piece(page, key):
    return page.locator(f"[data-piece='{key}']")


def middle(locator):
    expect(locator).to_be_enabled()
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def told(page, text):
    expect(page.locator("#narration")).to_contain_text(text)


def play(site, token, *commands):
    """Another player's moves."""
    with seated(site, token) as client:
        for command in commands:
            assert client.play(command) is None


def three_traders(site):
    owners = {Lot.SPADES_ACE: 0, Lot.SPADES_TWO: 0, Lot.HEARTS_TWO: 1, Lot.HEARTS_TEN: 2}
    return site.seat(deck_board.position(3, owners=owners, coins=[8, 6, 6], seed=1))


def fill_in_a_lot_for_five_coins(page, partner):
    press(page, "Trade…", partner, "A♠")
    page.locator("#take input").fill("5")
    expect(page.locator("#terms")).to_have_text("You give A♠. You get coins × 5.")


def a_lot_for_five_coins(partner):
    return deck_board.OfferTrade(0, partner, give=Bundle(lots=[Lot.SPADES_ACE]), take=Bundle(5))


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
    told(page, "Åse offers Bjørn")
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
    page.evaluate(TAP_AT_THE_NEXT_REDRAW, "[data-move=nope]")
    play(site, tokens[1], "nope")
    expect(page.locator("#refusal")).to_contain_text("Too late")
    press(page, "Allow it")
    told(page, "Kari allows it")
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
    told(page, "Åse sells A♠")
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
        {"clientX": x, "clientY": y},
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
    expect(page.locator("[data-move='buy lot']")).to_be_enabled()
    assert site.match(tokens[0]).actions == (deck_board.Roll(0),)
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    told(page, "Åse buys")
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
    told(page, "Åse byr")
    press(page, "Send")
    told(page, "Åse tilbyr")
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
    expect(page.locator("[data-move='buy lot']")).to_be_enabled()
    expect(page.locator("#connection")).to_be_hidden()
    expect(page.locator("#refusal")).to_be_hidden()
    match = site.match(tokens[0])
    assert match.actions == (deck_board.Roll(0),)
    story = [describe(event, names=NAMES) for event in match.events(0)]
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
    told(page, "plays Steal!")
    play(site, tokens[1], "allow")
    told(page, "Åse steals")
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
    ase, bjorn = visit(tokens[0], viewport=PHONE), visit(tokens[1], lang="nb")
    piece(ase, f"square-{Lot.HEARTS_SEVEN.value}").tap()
    ase.locator("#about").get_by_role("button", name="Build two houses on the sevens for 2").tap()
    expect(ase.locator("#notes")).to_have_text("Åse needs 2 coins, but has only 1.")
    expect(ase.locator("#moves [data-move='build 7']")).to_be_disabled()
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


# Presses the page's own buttons from inside it, which is many times quicker than from outside.
PLAY_TO_THE_END = """() => {
  const timer = setInterval(() => {
    if (document.querySelector(".over")) return clearInterval(timer);
    if (!document.querySelector(".asked")) return;
    const money = [...document.querySelectorAll(".money")];
    if (document.querySelector("[data-move=bid]")) money.at(-1).click();
    document.querySelector("#moves > :not(.quiet)")?.click();
    document.querySelector("#sheet [data-move]:not([data-why])")?.click();
  }, 30);
}"""


@pytest.mark.parametrize(
    ("game", "rules"),
    [("bid", bid.Rules(sets_to_win=1)), ("deck_board", deck_board.Rules(target_fortune=12))],
)
def test_two_browsers_play_to_the_end_and_then_a_rematch(site, visit, game, rules):
    tokens = site.seat(Match(game, 2, seed=3, rules=rules))
    pages = {"en": visit(tokens[0]), "nb": visit(tokens[1], lang="nb", viewport=PHONE)}
    for page in pages.values():
        page.evaluate(PLAY_TO_THE_END)
    expect(button(pages["en"], "Rematch")).to_be_visible()
    outcome = site.match(tokens[0]).outcome
    for lang, page in pages.items():
        expect(page.locator("#question")).to_have_text(describe(outcome, lang=lang, names=NAMES))
        expect(page.locator("#narration li").last).to_be_in_viewport()
    press(pages["en"], "Rematch")
    expect(pages["nb"].locator("#notes")).to_contain_text("Klar for omkamp: Åse")
    press(pages["nb"], "Omkamp")
    expect(pages["en"].locator("#question")).to_contain_text("Waiting for Bjørn")
    expect(pages["en"].locator(".heading")).to_have_count(1)


def test_leaving_and_resigning_ask_first_and_one_who_is_out_can_start_anew(site, visit):
    tokens = site.seat(deck_board.new_game(3, seed=1, first=1), clock=Clock(300))
    page = visit(tokens[0], viewport=PHONE)
    expect(page.locator("#notes")).to_have_text("The clock and the bots wait for Bjørn and Kari.")
    with seated(site, tokens[1]), seated(site, tokens[2]):
        expect(page.get_by_role("timer")).to_contain_text(" s")
        press(page, "Leave the table", "Stay", "Leave the table", "Let a bot play for me")
        expect(page.locator("#notes")).to_have_text("A bot is playing for Åse.")
        press(page, "I am back", "Rules")
        expect(page.get_by_role("heading", name="D16.")).to_be_attached()
        press(page, "Close", "Menu", "Resign…", "Play on")
        assert site.match(tokens[0]).actions == ()
        press(page, "Menu", "Resign…", "Resign")
        page.get_by_role("link", name="New game").click()
    assert site.match(tokens[0]).actions == (Resign(0),)
    page.get_by_role("link", name="Åse, Bjørn and Kari").click()
    told(page, "Åse resigns")


def test_a_player_whose_time_runs_out_is_told_so(site, visit):
    tokens = site.seat(deck_board.new_game(2, seed=1), clock=Clock(2, strikes=None))
    page = visit(tokens[0])
    expect(page.locator("#notes")).to_contain_text("wait for Bjørn")
    page.evaluate("""() => new MutationObserver(([{ target }]) => {
      target.dataset.said ??= target.textContent;
    }).observe(document.querySelector("#refusal"), { childList: true })""")
    with seated(site, tokens[1]):
        said = "Your time was up, so the move was made for you."
        expect(page.locator("#refusal")).to_have_attribute("data-said", said)
    assert site.match(tokens[0]).actions[0] == deck_board.Roll(0)


def test_an_open_page_plays_on_when_the_server_is_back(tabs, tmp_path):
    page = tabs["en"]
    with Site(tmp_path / "tables.db") as site:
        tokens = three_traders(site)
        page.goto(f"{site.url}#{tokens[0]}")
        fill_in_a_lot_for_five_coins(page, "Kari")
    expect(page.locator("#connection")).to_contain_text("The connection is lost")
    press(page, "Send")
    with Site(tmp_path / "tables.db", site.port) as site:
        told(page, "Åse offers Kari")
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
    page = visit(site.seat(state)[0], lang="nb")
    for viewport in PHONE, ON_ITS_SIDE, LAPTOP:
        page.set_viewport_size(viewport)
        width = page.locator("#picture").bounding_box()["width"]
        expect(page.locator("#picture svg")).to_have_attribute("width", str(int(width)))
        expect(page.locator("#moves > :not(.quiet)")).to_be_in_viewport(ratio=1)
        assert page.evaluate(MISFITS) == []


# The lobby


def test_the_lobby_gives_links_that_outlast_a_new_language_and_names_stay_text(site, visit):
    names = ["<img src=x onerror=a()>", "</text><u>&amp;\"'</u>"]
    page, before = visit(), len(list(site.lobby.store))
    for seat, name in enumerate(names, 1):
        page.get_by_label(f"Seat {seat}").fill(name)
    page.locator("#start").evaluate("(start) => { start.click(); start.click(); }")
    expect(page.locator("#links b")).to_have_text([*names, "For spectators, who see no hand"])
    press(page, "Norsk")
    expect(page.locator("#links b")).to_have_text(
        [*names, "For tilskuere, som ikke får se kortene til noen"]
    )
    assert len(list(site.lobby.store)) == before + 1

    first, _, spectators = [field.input_value() for field in page.locator("#links input").all()]
    player = visit(first.partition("#")[2], lang="nb")
    expect(player.locator("#picture desc")).to_contain_text(names[1])
    press(player, "Bytt\xa0…")
    expect(player.locator("#partners button")).to_have_text([names[1], "Turbo"])
    page.goto(spectators)
    expect(page.locator("#question")).to_have_text(f"Waiting for {names[0]} to roll the dice.")
    expect(page.locator("[data-move]")).to_have_count(0)
    assert page.locator("[onerror], u").count() == player.locator("[onerror], u").count() == 0


def test_one_person_picks_house_rules_bots_and_a_clock_and_gets_errors_in_norwegian(site, visit):
    page = visit(lang="nb", viewport=PHONE)
    page.get_by_text("Monopol Bid").click()
    press(page, "Flere", "Start spillet")
    expect(page.locator("#new-table .refusal")).to_contain_text("være en person")
    page.get_by_placeholder("Navnet ditt").fill("Åse")
    page.get_by_label("Boter").select_option("random")
    page.get_by_label("Klokke").select_option("300")
    page.get_by_text("Husregler").click()
    page.get_by_label("Bare vinneren").check()
    page.get_by_label("de høyeste budene er like").select_option("AGAIN")
    page.get_by_label("før tiden er ute").fill("")
    page.get_by_label("jernbane").fill("0")
    press(page, "Start spillet")
    expect(page.locator("#new-table .refusal")).to_contain_text("fra 1 til 50")
    page.get_by_label("jernbane").fill("3")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    press(page, "English", "Start the game", "Start the auction")
    told(page, "Pixel has made a secret bid")
    with site.lobby.find(page.url.partition("#")[2]).table.room() as room:
        assert ({type(bot) for bot in room.bots.values()}, room.clock) == ({RandomBot}, Clock(300))
        assert room.match.state.rules == bid.Rules(
            losers_keep_bids=True,
            ties=bid.Ties.AGAIN,
            round_limit=None,
            set_sizes={Color.RAILROAD: 3},
        )


def test_a_wrong_link_says_so_and_shows_no_table(site, visit):
    page = visit(three_traders(site)[0][:-1])
    expect(page.locator("#connection")).to_contain_text("This link leads to no seat")
    expect(page.locator("#table")).to_be_hidden()
    page.get_by_role("link", name="New game").click()
    expect(page.locator("#new-table")).to_be_visible()
