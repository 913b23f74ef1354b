"""Opening a table, taking a seat, and coming back to it."""

import json
import re

import pytest
from playwright.sync_api import expect

from monopol_rules import Match, Resign, bid, deck_board, dumps, loads
from monopol_rules.bid import Color
from monopol_rules.bots import RandomBot
from monopol_rules.hosting import Clock
from tests.web.browser.pages import (
    PHONE,
    button,
    piece,
    play,
    press,
    set_sleeps,
    three_traders,
    told,
)
from tests.web.helpers import NAMES

pytestmark = pytest.mark.browser


def awake(page):
    expect(page.locator("#waiting, #table").locator("visible=true")).to_have_count(1)
    set_sleeps(page, afterOwnTap=0, afterNews=0)
    return page


def invite(page, name):
    """Opens a table of Bid for friends, and gives the invitation's token."""
    page.get_by_text("Monopol Bid").click()
    page.get_by_label("With friends").check()
    page.get_by_label("Your name").fill(name)
    page.locator("#start").evaluate("(start) => { start.click(); start.click(); }")
    return awake(page).locator(".invitation input").input_value().partition("#")[2]


def test_friends_take_seats_at_once_and_bid_at_once_and_names_stay_text(site, visit):
    names = ["<img src=x onerror=a()>", "</text><u>&amp;'</u>", "Kari"]
    host, before = visit(), len(list(site.lobby.store))
    invitation = invite(host, names[0])
    assert len(list(site.lobby.store)) == before + 1
    expect(host.locator(".qr svg")).to_be_visible()
    expect(host.locator(".invitation .warning")).to_be_visible()  # This address is loopback.
    guests = [visit(invitation, device=device, viewport=PHONE) for device in ("nb", "third")]
    for guest, name in zip(guests, names[1:], strict=True):
        guest.locator("#joining input").fill(name)
    for guest in guests:
        guest.locator("#joining button").evaluate("(take) => { take.click(); take.click(); }")
    pages = [host, *map(awake, guests)]
    press(host, "Start the game", "Start the auction")
    tokens = [page.url.partition("#")[2] for page in pages]
    assert sorted(site.match(tokens[0]).names) == sorted(names)
    assert len(set(tokens)) == 3
    kept = host.content() + host.evaluate("JSON.stringify([localStorage, sessionStorage])")
    assert not any(token in kept for token in tokens[1:])
    for page in pages:
        expect(page.locator("#moves [data-move^=PlaceBid]")).to_be_enabled()
    for page in pages:
        page.locator("#moves [data-move^=PlaceBid]").evaluate("(bid) => bid.click()")
    for page in pages:
        expect(page.locator("#narration .heading")).to_have_count(2)
        assert page.locator("[onerror], u").count() == 0


def test_the_host_starts_with_bots_and_frees_a_seat_whose_link_is_lost(site, visit):
    host = visit(viewport=PHONE)
    invitation = invite(host, "Åse")
    guest = visit(invitation, device="third")
    press(guest, "Take a seat")
    expect(guest.get_by_label("Your name")).to_have_attribute("aria-invalid", "true")
    guest.get_by_label("Your name").fill("Kari")
    press(guest, "Take a seat")
    expect(host.locator(".people")).to_contain_text("Kari")
    press(host, "Start with bots…", "Start the game")
    expect(guest.locator("#table")).to_be_visible()
    guest = visit(invitation, device="third")
    guest.get_by_role("link", name="Go back to your seat as Kari").click()
    hand = awake(guest).locator("#hand").inner_text()

    press(host, "Menu", "Free the seat of Kari", "Free the seat of Kari")
    expect(guest.locator("#connection")).to_contain_text("Your seat has been freed")
    expect(host.locator("#dialog .qr")).to_be_visible()
    told(host, "freed Kari's seat")
    other = visit(invitation, device="nb")
    press(other, "Spill videre som Kari")
    expect(other.locator("#hand")).to_have_text(hand, use_inner_text=True)
    expect(host.locator("#dialog")).to_be_hidden()


def test_a_spectator_sees_no_hand_and_has_no_move(site, visit):
    page = visit(site.seat(bid.new_game(2, seed=1))[None], viewport=PHONE)
    expect(page.locator("#question")).to_contain_text("Waiting for Åse")
    press(page, "Menu")
    expect(page.locator("#dialog input")).to_have_count(1)
    expect(page.locator("[data-move], .card, .people button")).to_have_count(0)


def test_one_person_picks_house_rules_bots_and_a_clock_and_errors_mark_their_fields(site, visit):
    page = visit(device="nb", viewport=PHONE)
    page.get_by_text("Monopol Bid").click()
    press(page, "Flere", "Start spillet")
    expect(page.get_by_label("Navnet ditt")).to_have_attribute("aria-invalid", "true")
    page.get_by_label("Navnet ditt").fill("Åse")
    page.locator("[name=bots]").select_option("random")
    page.locator("[name=clock]").select_option("300")
    page.get_by_text("Husregler").click()
    page.get_by_label("Bare vinneren").check()
    page.get_by_label("de høyeste budene er like").select_option(label="alle byr på nytt")
    page.get_by_label("før tiden er ute").fill("")
    page.get_by_label("jernbane").fill("0")
    press(page, "Start spillet")
    expect(page.locator("#new-table .refusal")).to_have_text(re.compile("^[^_]+fra 1 til 50"))
    expect(page.get_by_label("jernbane")).to_have_attribute("aria-invalid", "true")
    page.get_by_label("jernbane").fill("3")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    press(page, "English", "Start the game", "Start the auction")
    told(page, "has made a secret bid")
    room = site.lobby.find(page.url.partition("#")[2]).table.room
    assert ([type(bot) for bot in room.bots.values()], room.clock) == ([RandomBot] * 3, Clock(300))
    assert room.match.state.rules == bid.Rules(
        losers_keep_bids=True, ties=bid.Ties.AGAIN, round_limit=None, set_sizes={Color.RAILROAD: 3}
    )


def test_go_back_to_a_game_tells_how_each_stands_and_keeps_every_unfinished_one(site, visit):
    over = Match("bid", 2)
    over.submit(1, Resign(1))
    tokens = [site.seat(deck_board.new_game(2, seed=1))[1] for _ in range(12)]
    tokens += [site.seat(loads(dumps(over)))[0] for _ in range(10)]
    page = visit()
    links = [{"token": token, "at": 0} for token in tokens]
    page.evaluate("(links) => localStorage.setItem('links', links)", json.dumps(links))
    page.reload()
    expect(page.locator("#recent li")).to_have_count(12)
    expect(page.locator("#recent li").first).to_contain_text(
        re.compile("Deck-board.*Åse and Bjørn.*Åse")
    )
    expect(page.locator("#finished li")).to_have_count(8)
    expect(page.locator("#finished li").first).to_contain_text(re.compile("Monopol Bid.* win"))


@pytest.mark.parametrize("prefix", ["", "join/", "not a token "])
def test_a_wrong_link_says_so_and_shows_no_table(site, visit, prefix):
    page = visit(prefix + three_traders(site)[0][:-1])
    page.locator("#connection").get_by_role("link", name="Go to the start screen").click()
    expect(page.locator("#new-table")).to_be_visible()


def test_a_tab_that_is_dropped_in_mid_bid_comes_back_to_its_sealed_bid(site, visit):
    state = bid.position(3, hands=[[4, 1], [2, 3], [5]], seed=1)
    tokens = site.seat(bid.apply(state, bid.StartAuction(0)))
    ase, bjorn = visit(tokens[0], viewport=PHONE), visit(tokens[1], device="third")
    press(ase, "money card 4")
    press(bjorn, "money card 3")
    ase.evaluate("line.deaf = true")
    press(ase, "Bid 4")
    told(bjorn, "Åse has made a secret bid")
    ase.goto("about:blank")
    bjorn.reload()
    press(bjorn, "Bid 3")
    ase = visit(tokens[0], viewport=PHONE)
    expect(button(ase, "money card 4")).to_have_attribute("aria-pressed", "true")
    play(site, tokens[2], "bid nothing")
    told(ase, "with a bid of 4")
    assert site.match(tokens[0]).actions == (
        bid.PlaceBid(0, [4]),
        bid.PlaceBid(1, [3]),
        bid.PlaceBid(2),
    )


def test_a_phone_is_the_bank_with_real_dice_sales_out_of_turn_and_undo(site, visit):
    page = visit(viewport=PHONE)
    page.get_by_label("On one screen").check()
    press(page, "Fewer")
    for seat, name in enumerate(NAMES[:2], 1):
        page.get_by_label(f"Seat {seat}").fill(name)
    page.get_by_label("Real dice").check()
    press(page, "Start the game")

    def roll(first, second):
        press(page, "Roll the dice")
        page.get_by_label("The first die").get_by_text(str(first)).click()
        page.get_by_label("The second die").get_by_text(str(second)).click()
        press(page, f"The dice show {first} and {second}")

    awake(page)
    roll(1, 2)
    press(page, "Buy 2♠ for 1", "End the turn")
    expect(page.locator("#question")).to_contain_text("Bjørn:")
    piece(page, "seat-0").tap()
    press(page, "Sell or trade as Åse")
    expect(button(page, "Back to Bjørn")).to_be_visible()
    press(page, "Sell…", "Sell 2♠ for 1")
    told(page, "Åse sells 2♠")
    press(page, "Undo")
    expect(page.locator("#dialog")).to_contain_text("Sell 2♠")
    page.locator("[data-move=confirm]").click()
    told(page, "The last move by Åse is taken back")
    match = site.match(page.url.partition("#")[2])
    assert match.actions[1:] == (deck_board.Dice(1, 2), deck_board.BuyLot(0), deck_board.EndTurn(0))
