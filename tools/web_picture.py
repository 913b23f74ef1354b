"""Takes the web table's picture, docs/images/web-table.png. It needs Chromium on the PATH."""

import base64
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from monopol_rules import Match, bid, deck_board  # noqa: E402
from monopol_rules.bots import HeuristicBot  # noqa: E402
from monopol_rules.hosting import Room  # noqa: E402
from tests.web.helpers import Site, chromium  # noqa: E402

NAMES = ["Åse", "Bjørn", "Kari", "Omar"]
SHEET = """<body style="margin: 0; padding: 20px; display: flex; gap: 24px; align-items: center">
<style>img {{ border: 8px solid #3a4551; border-radius: 20px }}</style>{}"""


def played_until(game, has_arrived):
    for seed in range(100):
        match = Match(game, len(NAMES), seed=seed, names=NAMES)
        room = Room(match, now=0, bots={seat: HeuristicBot(seed=seat) for seat in range(4)})
        while room.tick(0, limit=1):
            view = match.view(0)
            if view.round > 12 and 0 in view.to_act and not view.offer and has_arrived(view):
                return match
    raise LookupError(f"no game of {game.name} got there")


def can_build(view):
    builds = [one for one in deck_board.menu(view).choices if one.cost > 0 and not one.violation]
    return isinstance(view.phase, deck_board.Building) and builds and not any(view.bankrupt)


def has_much_to_bid(view):
    first_bid = isinstance(view.phase, bid.Bidding) and not view.phase.ties
    return (
        first_bid
        and sum(map(len, view.sets)) > 10
        and 6 <= len(view.hand) <= 7
        and view.hand[3].money
    )


SHOTS = [
    (deck_board, can_build, "en", (1240, 700), ["#picture .target"]),
    (bid, has_much_to_bid, "nb", (360, 700), [".money >> nth=1", ".money >> nth=3"]),
]

with Site() as site, chromium() as browser:
    images = []
    for game, has_arrived, lang, (width, height), taps in SHOTS:
        tokens = site.seat(played_until(game, has_arrived), bots=[1, 2, 3])
        viewport = {"width": width, "height": height}
        page = browser.new_page(locale=lang, viewport=viewport, reduced_motion="reduce")
        page.goto(f"{site.url}#{tokens[0]}")
        for tap in taps:
            page.locator(tap).first.click()
        page.mouse.move(0, 0)
        page.wait_for_timeout(1500)
        shot = base64.b64encode(page.screenshot()).decode()
        images.append(f'<img src="data:image/png;base64,{shot}">')
    page = browser.new_page(viewport={"width": 1696, "height": 756})
    page.set_content(SHEET.format("".join(images)))
    page.screenshot(path=ROOT / "docs" / "images" / "web-table.png", omit_background=True)
