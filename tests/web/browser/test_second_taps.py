"""No move that the player did not mean: second taps, and sheets that hide what they change."""

import pytest
from playwright.sync_api import expect

from monopol_rules import bid, deck_board
from monopol_rules.bid import Color
from monopol_rules.deck_board import Debt, Lot, Reason
from tests.web.browser.pages import (
    BOTH_SIZES,
    PHONE,
    button,
    fill_in_a_lot_for_five_coins,
    middle,
    play,
    press,
    three_traders,
    told,
)

pytestmark = pytest.mark.browser


SEVENS = dict.fromkeys(Lot.pair(7), 0)

# Taps the middle of an element, and then the same spot again as soon as the answer has been drawn.
# In the page's own time, that second tap comes `gap` milliseconds later.
TAP_TWICE = """async (element, gap) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  const at = { bubbles: true, cancelable: true, detail: 1,
    clientX: x + width / 2, clientY: y + height / 2 };
  const tap = () => {
    const target = document.elementFromPoint(at.clientX, at.clientY);
    for (const type of ["pointerdown", "pointerup", "click"]) {
      target.dispatchEvent(new PointerEvent(type, at));
    }
  };
  const { seat } = await import("./page/seat.js"), clock = performance.now.bind(performance);
  let now = clock();
  performance.now = () => now;
  tap();
  while (seat.whenGranted) await new Promise((resolve) => setTimeout(resolve, 5));
  now += gap;
  tap();
  const sentAgain = Boolean(seat.whenGranted);
  performance.now = () => clock() + gap;
  return sentAgain;
}"""


def tap_twice(locator, gap=500):
    expect(locator).to_be_enabled()
    assert not locator.evaluate(TAP_TWICE, gap)


def owing(coins, **facts):
    debts = [Debt(0, 1, 4, Reason.RENT)]
    return deck_board.position(2, coins=[coins, 8], debts=debts, phase=deck_board.InDebt(), **facts)


def on_fire():
    return deck_board.position(
        2,
        coins=[deck_board.joker_table(deck_board.Rules())[12].coins - 1, 8],
        owners=SEVENS | {Lot.SPADES_ACE: 0},
        houses=dict.fromkeys(SEVENS, 2),
        insurance=[1, 0],
        phase=deck_board.Fire(),
        positions=[11, 0],
    )


def before_a_ruinous_roll():
    for seed in range(100):
        state = deck_board.position(
            2,
            coins=[0, 8],
            owners=dict.fromkeys(Lot.pair(4), 1),
            houses=dict.fromkeys(Lot.pair(4), 2),
            seed=seed,
        )
        if isinstance(deck_board.apply(state, deck_board.Roll(0)).phase, deck_board.InDebt):
            return state
    raise LookupError("no seed lands on the fours")


@BOTH_SIZES
def test_second_taps_neither_bankrupt_a_player_nor_take_the_game_away(site, visit, viewport):
    tokens = site.seat(before_a_ruinous_roll(), bots=[1])
    page = visit(tokens[0], viewport=viewport, wakes_at_once=False)
    tap_twice(button(page, "Roll the dice"), 250)
    tap_twice(button(page, "Declare bankruptcy"))
    expect(page.get_by_role("dialog")).to_contain_text("out of this game for good")
    assert site.match(tokens[0]).actions == (deck_board.Roll(0),)
    tap_twice(page.locator("[data-move=confirm]"))
    expect(page.locator("#question")).to_have_text("Bjørn wins: everyone else is out.")
    assert site.match(tokens[0]).actions == (deck_board.Roll(0), deck_board.DeclareBankruptcy(0))


def test_a_second_tap_on_the_same_button_does_not_repeat_its_move(site, visit):
    tokens = site.seat(deck_board.position(2, owners=SEVENS, phase=deck_board.Building()))
    page = visit(tokens[0], viewport=PHONE, wakes_at_once=False)
    tap_twice(button(page, "Build two houses on the sevens for 2"))
    assert site.match(tokens[0]).actions == (deck_board.Build(0, 7),)


def test_the_sell_sheet_counts_down_a_debt_and_closes_when_it_is_paid(site, visit):
    tokens = site.seat(owing(1, owners=SEVENS, houses=dict.fromkeys(SEVENS, 5)))
    page = visit(tokens[0], viewport=PHONE)
    page.locator("#moves").get_by_role("button", name="Sell…").click()
    for figures in (
        "1 coin · the sevens with 10 housesYou are 3 coins short",
        "2 coins · the sevens with 8 housesYou are 2 coins short",
        "3 coins · the sevens with 6 housesYou are 1 coin short",
    ):
        expect(page.locator("#figures")).to_contain_text(figures)
        expect(page.locator("#figures")).to_be_in_viewport(ratio=1)
        press(page, "Sell two houses from the sevens for 1")
    expect(page.locator("#sheet")).to_be_hidden()
    assert site.match(tokens[0]).actions == (deck_board.SellHouses(0, 7),) * 3


def test_the_build_sheet_shows_coins_and_houses_and_closes_when_no_more_can_be_built(site, visit):
    owners = SEVENS | dict.fromkeys(Lot.pair(8), 0)
    tokens = site.seat(
        deck_board.position(2, coins=[4, 8], owners=owners, phase=deck_board.Building())
    )
    page = visit(tokens[0], viewport=PHONE)
    press(page, "Build…", "Build two houses on the sevens for 2")
    expect(page.locator("#figures")).to_have_text(
        "You have: 2 coins · the sevens with 2 houses · the eights with 0 houses"
    )
    press(page, "Build two houses on the eights for 2")
    expect(page.locator("#sheet")).to_be_hidden()


def test_a_fire_says_that_a_sale_would_pay_and_asks_before_the_houses_are_lost(site, visit):
    tokens = site.seat(on_fire())
    page = visit(tokens[0], viewport=PHONE)
    expect(page.locator("#notes")).to_have_text(
        "You are 1 coin short, which you can raise by selling."
    )
    press(page, "Let the houses burn")
    expect(page.locator("#dialog")).to_contain_text("You lose 4 houses. You are 1 coin short")
    press(page, "Cancel")
    main = page.locator("#moves > :not(.quiet)")
    expect(main).to_have_text("Sell…")
    main.click()
    press(page, "Sell an insurance certificate for 1")
    expect(page.locator("#dialog")).to_contain_text("Without it, you lose 4 houses in this fire.")
    press(page, "Cancel", "Sell A♠ for 1")
    expect(page.locator("#sheet")).to_be_hidden()
    expect(main).to_contain_text("Pay the deductible")
    assert site.match(tokens[0]).actions == (deck_board.SellLot(0, Lot.SPADES_ACE),)


def test_a_second_tap_on_cancel_does_not_reach_the_move_under_the_dialog(site, visit):
    owners = SEVENS | {Lot.pair(rank)[0]: 0 for rank in range(1, 7)}
    tokens = site.seat(deck_board.position(2, owners=owners))
    page = visit(tokens[0], viewport={"width": 360, "height": 740}, wakes_at_once=False)
    press(page, "Sell…", "Sell 7♠ for 1")
    x, y = middle(button(page, "Cancel"))
    tap_twice(button(page, "Cancel"))
    under = page.evaluate("([x, y]) => document.elementFromPoint(x, y).textContent", [x, y])
    assert under.startswith("Sell ")
    assert site.match(tokens[0]).actions == ()


def test_an_offer_cannot_be_accepted_under_a_counter_offer(site, visit):
    tokens = three_traders(site)
    page = visit(tokens[0], viewport=PHONE)
    play(site, tokens[1], "trade 1 coin for A♠ with #0")
    press(page, "Counter…", "2♠")
    button(page, "Accept the offer").click(force=True)
    expect(page.locator("#refusal")).to_contain_text("close your counter-offer first")
    assert len(site.match(tokens[0]).actions) == 1
    press(page, "Close", "Accept the offer")
    told(page, "You accept Bjørn's offer")


def test_an_offer_starts_empty_takes_what_is_typed_and_shows_what_it_leaves(site, visit):
    page = visit(three_traders(site)[0], viewport=PHONE)
    fill_in_a_lot_for_five_coins(page, "Bjørn")
    expect(page.locator("#figures")).to_have_text("You have: 8 coinsBjørn has: 6 coins")
    expect(page.locator("#sheet footer")).to_contain_text("Then you have: 13 coins")
    press(page, "Close", "Trade…")
    expect(page.locator("#terms")).to_have_text("A trade needs something on at least one side.")
    expect(button(page, "Send")).to_be_disabled()
    for typed in "23":
        page.locator("#give input").tap()
        page.keyboard.type(typed)
        expect(page.locator("#terms")).to_have_text(f"You give coins × {typed}. You get NOTHING.")


def test_an_offer_that_the_rules_refuse_says_why_before_it_is_sent(site, visit):
    page = visit(site.seat(bid.position(2, sets=[[Color.RED], [Color.PINK]]))[0], viewport=PHONE)
    press(page, "Trade…", "red")
    expect(page.locator("#figures")).to_contain_text("pink 1/3")
    expect(page.locator("#terms")).to_have_text("A trade needs at least one property each way.")
    expect(button(page, "Send")).to_be_disabled()


def test_back_closes_what_is_open_and_only_then_leaves_the_table(site, visit):
    token = three_traders(site)[0]
    page = visit(token)
    press(page, "Sell…", "Close", "Trade…", "Menu")
    for layer in "#dialog", "#sheet":
        page.wait_for_function("history.state?.covered")
        expect(page.locator(layer)).to_be_visible()
        page.evaluate("history.back()")
        expect(page.locator(layer)).to_be_hidden()
    assert page.url.endswith(token)
    page.go_back()
    assert page.url == "about:blank"
