"""Monopol Bid in the terminal."""

import re
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, Final

import attrs

from monopol_rules import bid
from monopol_rules.bid import Card, Color
from monopol_rules.cli import dialogs
from monopol_rules.cli.console import Display
from monopol_rules.cli.frontend import Frontend
from monopol_rules.core.errors import FormatError
from monopol_rules.core.seats import TABLE
from monopol_rules.records.match import Match
from monopol_rules.text.bid import nouns
from monopol_rules.text.languages import Words, message
from monopol_rules.text.voice import Voice

_COLOR_STYLES: Final = {
    Color.BROWN: "dark_orange3",
    Color.LIGHT_BLUE: "deep_sky_blue1",
    Color.PINK: "hot_pink",
    Color.ORANGE: "dark_orange",
    Color.RED: "red",
    Color.YELLOW: "gold3",
    Color.GREEN: "green",
    Color.DARK_BLUE: "royal_blue1",
}


class BidFrontend(Frontend):
    engine = bid
    names = Words("bid|monopol bid", "game")
    title = message("Monopol Bid")
    tagline = message("secret bids for sets of properties")
    has_secret_hands = True
    heading = bid.RoundStarted
    auction = bid.Bidding
    big_news = (bid.AuctionWon, bid.SetCompleted)
    first_answers = (bid.Allow, bid.StartAuction)
    reveals = (bid.BidShown,)

    def has_secret_bids(self, state: bid.State) -> bool:
        return any(cards is not None for cards in state.sealed)

    def without_other_hands(self, state: bid.State, seat: int) -> bid.State:
        hands = [hand if at == seat else () for at, hand in enumerate(state.hands)]
        sealed = [() if cards and at != seat else cards for at, cards in enumerate(state.sealed)]
        return attrs.evolve(state, hands=tuple(hands), sealed=tuple(sealed))

    def highlights(self, say: Voice) -> Mapping[str, str]:
        endings = say.in_context("the endings that a color's name can take", "|").split("|")
        ending = "|".join(map(re.escape, endings))
        return {
            rf"\b{re.escape(nouns.color(color, say))}(?:{ending})\b": style
            for color, style in _COLOR_STYLES.items()
        }

    def draw(self, display: Display, view: bid.View, last_drawn: object) -> object:
        scene = (view.round, view.sets, view.hand, view.on_auction, view.shown)
        if scene != last_drawn:
            display.table(view)
        return scene

    def show_goods(self, display: Display, view: Any, form: Any, to: int) -> list[list[str]]:
        own, theirs = ([display.name(c) for c in side] for side in (form.give, form.take[to]))
        for seat, colors in (view.viewer, own), (to, theirs):
            display.tell(f"  {display.say.who(seat)}: {', '.join(colors)}")
        return [own[:1], theirs[-1:]]

    def chance_reminder(self, view: bid.View, say: Voice) -> str:
        if view.viewer is not None:
            return ""
        if isinstance(view.phase, bid.TurningProperty):
            return say("Type the color of the property, such as red.")
        return say("Type the card: 1 to 5, +2, steal, wild or nope.")

    def read_chance(self, display: Display, match: Match, seat: int, line: str) -> list[Any]:
        """When the table is asked for a card or a color, the verb can be left out."""
        if seat == TABLE:
            view = match.view(TABLE)
            verb = "turn" if isinstance(view.phase, bid.TurningProperty) else "deal"
            with suppress(FormatError):
                return [display.parse(view, f"{verb} {line}")]
        return []

    def ask_for_change(self, display: Display, view: Any, facts: dict[str, dict[Any, Any]]) -> None:
        say, seat = display.say, view.viewer
        topics = {"properties": say("Properties in a player's set"), "wilds": say("Wilds in a set")}
        topics |= {} if seat is None else {"hand": say("Cards in your own hand")}
        topic = dialogs.pick(display, say("What is wrong?"), topics, topics.__getitem__)
        if topic == "hand":
            card = dialogs.pick(display, say("Which card?"), Card, display.name)
            hand = Counter(facts.setdefault("hands", {}).get(seat, view.hand))
            hand[card] = dialogs.count(display, hand[card])
            facts["hands"][seat] = list(hand.elements())
            return
        seat = dialogs.pick(display, say("Which player?"), bid.in_game(view), say.who)
        color = dialogs.pick(display, say("Which color?"), Color, display.name)
        sets = facts.setdefault("sets", {}).setdefault(seat, list(view.sets[seat]))
        # If the player has several sets in this color, change the incomplete one.
        alike = [one for one in sets if one.color is color] or [bid.PropertySet(color, 0)]
        old = min(alike, key=lambda one: one.complete)
        change: dict[str, Any] = {topic: dialogs.count(display, getattr(old, topic))}
        new = attrs.evolve(old, complete=False, **change)
        sets[:] = [one for one in [*sets, new] if one is not old and one.properties + one.wilds]
