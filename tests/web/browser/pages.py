"""What the browser tests do to a page."""

import pytest
from playwright.sync_api import expect

from monopol_rules import deck_board
from monopol_rules.deck_board import Bundle, Lot
from tests.web.helpers import seated

LAPTOP = {"width": 1280, "height": 720}
PHONE, ON_ITS_SIDE = {"width": 320, "height": 568}, {"width": 568, "height": 320}
BOTH_SIZES = pytest.mark.parametrize("viewport", [PHONE, LAPTOP], ids=["phone", "laptop"])

# Presses the page's own buttons from inside it, which is many times quicker than from outside.
PLAY_TO_THE_END = """async () => {
  Object.assign((await import("./page/steady.js")).sleeps, { afterOwnTap: 0, afterNews: 0 });
  const find = (query) => document.querySelector(query);
  const timer = setInterval(() => {
    if (find("#table.over")) return clearInterval(timer);
    if (!find("#table.asked")) return;
    if (find("[data-move='bid ']")) [...document.querySelectorAll(".money")].at(-1).click();
    const row = find("#sheet [data-move]:not([data-why])");
    const main = find("#moves > :not(.quiet)") ?? find("#moves > [data-move]:not([data-why])");
    (find("[data-move=confirm]") ?? row ?? main)?.click();
  }, 15);
}"""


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
