"""The web table as people use it, in Chromium."""

import json
import re

import pytest
from playwright.sync_api import expect

from monopol_rules import Ending, Match, bid, deck_board
from monopol_rules.bid import Card, Color
from monopol_rules.deck_board import Bundle, Lot
from monopol_rules.text import describe
from tests.examples.web_table_helpers import PATIENCE, Site, chromium, screens

NAMES = ["Åse", "Bjørn"]
LAPTOP, PHONE = {"width": 1280, "height": 720}, {"width": 360, "height": 700}

expect.set_options(timeout=1000 * PATIENCE)


@pytest.fixture(scope="module")
def site():
    with Site() as site:
        yield site


@pytest.fixture(scope="module")
def browsers():
    """An English and a Norwegian browser, which share nothing. Tabs are cheaper than more."""
    with chromium() as browser:
        both = {}
        for lang, locale in ("en", "en-GB"), ("nb", "nb-NO"):
            both[lang] = browser.new_context(locale=locale, reduced_motion="reduce")
            both[lang].new_page()  # Keeps the window open between tests.
        yield both


@pytest.fixture
def visit(browsers, site):
    """Opens a tab. `page.received` holds what its sockets were sent."""
    pages, problems = [], []

    def visit(token=None, *, lang="en", viewport=LAPTOP, prepare=lambda page: None):
        page = browsers[lang].new_page()
        pages.append(page)
        page.set_viewport_size(viewport)
        page.set_default_timeout(1000 * PATIENCE)
        page.received = received = []
        page.on("websocket", lambda ws: ws.on("framereceived", lambda data: received.append(data)))
        page.on("pageerror", lambda error: problems.append(error))
        # This is where the page's policy reports anything that is asked of another site.
        page.on("console", lambda line: line.type == "error" and problems.append(line.text))
        prepare(page)
        page.goto(site.url + (f"#{token}" if token else ""))
        return page

    yield visit
    for page in pages:
        page.close()
    assert problems == []


def seat_two(site, state):
    match = Match.from_state(state, names=NAMES)
    return match, site.lobby.open(match, [0, 1])


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def told(page, text):
    expect(page.locator("#narration")).to_contain_text(text)


# Presses the page's own buttons from inside it, which is many times quicker than from outside.
PLAY_TO_THE_END = """() => {
  const controls = document.querySelector("#controls");
  function move() {
    if (!controls.matches(".asked")) return;
    const picker = controls.querySelector("#picker:not([hidden])");
    const cards = [...(picker?.querySelectorAll(".money") ?? [])];
    for (const card of cards.slice(-2)) if (card.ariaPressed === "false") card.click();
    const eager = controls.querySelector("#moves button:not(.quiet)");
    (picker?.lastChild ?? eager ?? controls.querySelector("#moves button")).click();
  }
  new MutationObserver(move).observe(document.querySelector("#picture"), { childList: true });
  move();
}"""


def screens_without_secrets(match, seat, lang):
    """Each screen of the game for `seat`, had all that it may not know been different."""
    engine, state = match.engine, match.start
    for action in (*match.actions, None):
        other_world = engine.sample_state(engine.view(state, seat), seed=99)
        yield screens.screen(engine.view(other_world, seat), lang, match.names)
        state = action and engine.apply(state, action)


# Short games: one with a tie, a Nope and a theft; one with an auction, houses and a debt.
@pytest.mark.parametrize(
    ("game", "seed", "ending"),
    [("bid", 86, Ending.THREE_SETS), ("deck_board", 114, Ending.LAST_STANDING)],
)
def test_two_browsers_play_to_the_end_and_neither_is_sent_a_secret(site, visit, game, seed, ending):
    match = Match(game, 2, seed=seed, names=NAMES)
    tokens = site.lobby.open(match, [0, 1])
    pages = {"en": visit(tokens[0]), "nb": visit(tokens[1], lang="nb", viewport=PHONE)}
    for page in pages.values():
        expect(page.locator("#picture svg:visible")).to_have_count(1)
    for page in pages.values():
        page.evaluate(PLAY_TO_THE_END)
    for page in pages.values():
        expect(page.locator("#again")).to_be_visible()
    assert match.outcome.reason is ending

    for seat, (lang, page) in enumerate(pages.items()):
        expect(page.locator("#question")).to_have_text(
            describe(match.outcome, lang=lang, names=NAMES)
        )
        story = [describe(event, lang=lang, names=NAMES) for event in match.events(seat)]
        assert page.locator("#narration li").all_text_contents() == story
        expect(page.locator("#narration li").last).to_be_in_viewport()
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

        received = [json.loads(frame) for frame in page.received]
        assert len(received) > len(match.actions) / 3
        assert [line["text"] for frame in received for line in frame.pop("narration")] == story
        allowed = list(screens_without_secrets(match, seat, lang))
        for frame in received:
            assert re.fullmatch(r"[0-9a-f]{6}-\d+t?", frame.pop("prompt"))
            answer = frame.pop("answer")
            assert answer is None or answer == {"key": answer["key"], "refusal": None}
            assert frame in allowed


def test_the_lobby_gives_each_person_a_link_and_markup_in_a_name_stays_text(site, visit):
    names = ["<img src=x onerror=a()>", "</text><u>&amp;\"'</u>"]
    lobby = visit()
    for seat, name in enumerate(names, 1):
        lobby.get_by_label(f"Seat {seat}").fill(name)
    press(lobby, "Start the game")
    expect(lobby.locator("#links b")).to_have_text(names)
    lobby.reload()
    expect(lobby.locator("#links b")).to_have_text(names)

    link = lobby.locator("#links input").first.input_value()
    page = visit(link.removeprefix(site.url + "#"))
    expect(page.locator("#you")).to_have_text(names[0])
    told(page, names[0])
    for name in *names, "Turbo":
        expect(page.locator("#picture desc").first).to_contain_text(name)
    press(page, "Trade…")
    expect(page.locator("#partner option")).to_have_text([names[1], "Turbo"])
    assert page.locator("[onerror], u").count() == lobby.locator("[onerror], u").count() == 0


def test_one_person_goes_straight_to_a_table_of_bots_and_can_change_language(visit):
    page = visit(lang="nb", viewport=PHONE)
    page.get_by_text("Monopol Bid").click()
    press(page, "Flere")
    page.get_by_placeholder("Navnet ditt").fill("Åse")
    press(page, "Start spillet")
    told(page, "Pixel trekker et kort")
    press(page, "English")
    press(page, "Start the auction")
    told(page, "Pixel has made a secret bid")


def test_a_wrong_link_says_so_and_shows_no_table(site, visit):
    match, tokens = seat_two(site, bid.new_game(2, seed=1))
    page = visit(tokens[0][:-1])
    expect(page.locator("#connection")).to_contain_text("This link leads to no seat")
    expect(page.locator("#table")).to_be_hidden()
    assert (page.received, match.actions) == ([], ())
    page.get_by_role("link", name="New game").click()
    expect(page.locator("#new-table")).to_be_visible()


def test_bid_offers_a_trade_only_with_those_who_have_something(site, visit):
    state = bid.position(3, sets={0: [Color.RED], 2: [Color.PINK]})
    tokens = site.lobby.open(Match.from_state(state, names=[*NAMES, "Cato"]), [0, 1, 2])
    expect(visit(tokens[1]).locator("#open-trade")).to_be_disabled()
    page = visit(tokens[0])
    press(page, "Trade…")
    expect(page.locator("#partner option")).to_have_text(["Cato"])
    press(page, "Send the offer")
    expect(page.locator("#offer .refusal")).to_contain_text("at least one property each way")
    page.locator("#give .chip").click()
    expect(page.locator("#offer .refusal")).to_be_hidden()


def test_selling_offering_withdrawing_and_accepting(site, visit):
    owners = {Lot.SPADES_ACE: 0, Lot.SPADES_TWO: 0, Lot.HEARTS_TWO: 1}
    match, tokens = seat_two(site, deck_board.position(2, owners=owners, insurance={1: 1}))
    ase, bjorn = visit(tokens[0], viewport=PHONE), visit(tokens[1])
    press(ase, "Sell…")
    press(ase, "Sell A♠")
    told(ase, "Åse sells A♠")
    press(ase, "Close")

    press(ase, "Trade…")
    press(ase, "Send the offer")
    empty = deck_board.check(match.state, deck_board.OfferTrade(0, 1))
    expect(ase.locator("#trade .refusal")).to_have_text(describe(empty))
    press(ase, "2♥")
    press(ase, "Send the offer")
    expect(bjorn.get_by_role("button", name="Accept the offer")).to_be_visible()
    press(ase, "Withdraw the offer")
    expect(bjorn.locator("#moves button")).to_have_count(0)

    press(bjorn, "Trade…")
    bjorn.locator("#give [data-goods=coins]").get_by_label("More").click(click_count=2)
    bjorn.locator("#give [data-goods=insurance]").get_by_label("More").click()
    press(bjorn, "2♠")
    press(bjorn, "Send the offer")
    press(ase, "Accept the offer")
    told(bjorn, "Åse accepts")
    assert match.actions == (
        deck_board.SellLot(0, Lot.SPADES_ACE),
        deck_board.OfferTrade(0, 1, take=Bundle(lots=[Lot.HEARTS_TWO])),
        deck_board.WithdrawTrade(0),
        deck_board.OfferTrade(1, 0, give=Bundle(2, [], 1), take=Bundle(lots=[Lot.SPADES_TWO])),
        deck_board.AcceptTrade(0),
    )


def test_a_half_made_bid_outlasts_a_trade(site, visit):
    sets = {0: [bid.PropertySet(Color.RED, 2)], 1: [bid.PropertySet(Color.LIGHT_BLUE, 1)]}
    state = bid.position(2, hands={0: [Card.MONEY_4, Card.MONEY_1]}, sets=sets, seed=1)
    match, tokens = seat_two(site, bid.apply(state, bid.StartAuction(0)))
    ase, bjorn = visit(tokens[0]), visit(tokens[1], lang="nb")
    press(ase, "4")
    press(bjorn, "Bytt …")
    press(bjorn, "lyseblå")
    press(bjorn, "Flere")
    press(bjorn, "Send tilbudet")
    press(ase, "Reject the offer")
    press(ase, "Bid 4")
    told(bjorn, "Åse har gitt et hemmelig bud")
    assert match.actions == (
        bid.OfferTrade(1, 0, give=[Color.LIGHT_BLUE], take=[Color.RED]),
        bid.RejectTrade(0),
        bid.PlaceBid(0, [4]),
    )


def test_a_double_click_is_one_move_and_the_picker_raises_a_bid(site, visit):
    match, tokens = seat_two(site, deck_board.new_game(2, seed=1))
    ase, bjorn = visit(tokens[0]), visit(tokens[1])
    press(ase, "Roll the dice")
    # The server was so quick that the second half of the double click meets a new button.
    ase.get_by_role("button", name="Buy the lot").dispatch_event("click", {"detail": 2})
    press(ase, "Send the lot to auction")
    press(bjorn, "More")
    press(bjorn, "Bid 2")
    told(ase, "Bjørn bids 2")
    assert match.actions == (
        deck_board.Roll(0),
        deck_board.DeclineLot(0),
        deck_board.RaiseBid(1, 2),
    )


# Lets a test lose the next move on its way out, or all that comes back, and then cut the line.
BAD_LINE = """
window.WebSocket = class extends WebSocket {
  constructor(address) {
    super(address);
    window.line = this;
    this.addEventListener("message", (event) => {
      if (this.deaf) event.stopImmediatePropagation();
      else if (JSON.parse(event.data).answer) document.body.dataset.answered = "yes";
    });
  }
  send(data) { if (!this.mute) super.send(data); }
};"""


@pytest.mark.parametrize("fault", ["mute", "deaf"])
def test_after_a_lost_connection_the_move_is_made_exactly_once(site, visit, fault):
    match = Match("deck_board", 2, seed=1, names=NAMES)
    tokens = site.lobby.open(match, [0, 1])
    page = visit(tokens[0], prepare=lambda page: page.add_init_script(BAD_LINE))
    expect(page.locator("#moves button")).to_have_text(["Roll the dice"])
    page.evaluate(f"line.{fault} = true")
    press(page, "Roll the dice")
    page.evaluate("line.close()")
    told(page, "Åse rolls")
    expect(page.locator("#connection")).to_be_hidden()
    expect(page.locator("body")).to_have_attribute("data-answered", "yes")
    expect(page.locator("#refusal")).to_be_hidden()
    assert match.actions == (deck_board.Roll(0),)

    story = [describe(event, names=NAMES) for event in match.events(0)]
    expect(page.locator("#narration li")).to_have_text(story)
    page.reload()
    expect(page.locator("#narration li")).to_have_text(story)
    expect(page.get_by_role("button", name="Buy the lot")).to_be_visible()
