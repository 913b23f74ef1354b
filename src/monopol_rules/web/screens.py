"""What a browser is told of the game. It comes from one seat's view, so it can hold no secret.

A move travels as a command, such as `bid 5 2`: `format_action` writes it, `parse_action` reads it.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from monopol_rules import AmountPicker, CardPicker, Choice, TradeForm, bid, deck_board, engine_for
from monopol_rules.text import describe, explain, format_action, is_news, label, name_of, render_svg
from monopol_rules.web import pieces

Json = dict[str, Any]

NARRATED_LINES = 200
CARDS_SIDE_BY_SIDE = 9


@dataclass(frozen=True)
class Screen:
    view: bid.View | deck_board.View
    lang: str
    names: Sequence[str] | None

    def game(self) -> Json:
        view, engine = self.view, engine_for(self.view)
        menu = engine.menu(view)
        return {
            "game": engine.name,
            "seat": view.viewer,
            "you": None if view.viewer is None else self.name(view.viewer),
            "question": self.describe(view),
            "asked": view.viewer in view.to_act,
            "over": view.outcome is not None,
            "offer": view.offer is not None,
            "choices": [self.choice(choice) for choice in menu.choices],
            "picker": menu.picker and self.picker(menu.picker),
            "form": menu.trade and self.form(menu.trade),
            "resign": menu.resign and format_action(menu.resign),
            "hand": self.hand(),
        }

    def picture(self, **layout: Any) -> str:
        return render_svg(self.view, lang=self.lang, names=self.names, **layout)

    def narration(self, events: Sequence[Any]) -> list[Json]:
        lines, previous = [], None
        for event in events[-NARRATED_LINES:]:
            if news := is_news(event, previous):
                previous = event
            heading = pieces.is_heading(event)
            lines.append({"text": self.describe(event), "heading": heading, "detail": not news})
        return lines

    def describe(self, subject: object) -> str:
        return describe(subject, lang=self.lang, names=self.names)

    def name(self, thing: object) -> str:
        return name_of(thing, lang=self.lang, names=self.names)

    def choice(self, choice: Choice[Any]) -> Json:
        return {
            "label": label(self.view, choice, lang=self.lang, names=self.names),
            "command": format_action(choice.action),
            "why": choice.violation and self.describe(choice.violation),
            "default": choice.default,
            "sale": choice.cost < 0,
            "taps": pieces.taps(choice.action),
        }

    def picker(self, picker: AmountPicker[Any] | CardPicker[Any]) -> Json:
        if isinstance(picker, AmountPicker):
            return {"least": picker.least, "most": picker.most}
        return {"cards": picker.cards, "adds": bool(self.view.shown[picker.player])}

    def form(self, form: TradeForm[Any, Any]) -> Json:
        """A counter-offer starts from the `terms` that were offered, seen from this side."""
        offer = self.view.offer
        return {
            "goods": self.goods(form.player, form.give),
            "partners": [
                {"seat": seat, "name": self.name(seat), "goods": self.goods(seat, form.take[seat])}
                for seat in form.partners
            ],
            "terms": offer and {"give": counts(offer.take), "take": counts(offer.give)},
        }

    def goods(self, owner: int, goods: Mapping[Any, int]) -> list[Json]:
        return [
            {
                "word": word(good),
                "label": str(good) if isinstance(good, deck_board.Lot) else self.name(good),
                "most": most,
                "counted": not isinstance(good, deck_board.Lot),
                "piece": pieces.of_good(owner, good),
            }
            for good, most in goods.items()
        ]

    def hand(self) -> list[Json] | None:
        """Piles of one card each, or in a large hand, a pile for each kind."""
        view = self.view
        if not isinstance(view, bid.View) or view.viewer is None:
            return None
        stacked = len(view.hand) > CARDS_SIDE_BY_SIDE
        piles = Counter(view.hand).items() if stacked else [(card, 1) for card in view.hand]
        sealed, hand = Counter(view.sealed_bid or ()), []
        for card, count in piles:
            in_bid = min(count, sealed[card.money])
            sealed[card.money] -= in_bid
            hand.append(
                {
                    "piece": pieces.card(card),
                    "name": self.name(card),
                    "about": explain(card, view, lang=self.lang),
                    "money": card.money,
                    "count": count,
                    "sealed": in_bid,
                }
            )
        return hand


def word(good: Any) -> str:
    """How a good is written in a command."""
    if isinstance(good, deck_board.Lot):
        return str(good)
    return good.name.lower().replace("_", " ")


def counts(side: Any) -> dict[str, int]:
    return {word(good): count for good, count in pieces.goods_in(side).items()}
