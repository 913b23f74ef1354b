"""What a browser is told of the game. It comes from one seat's view, so it can hold no secret."""

from collections.abc import Mapping, Sequence
from enum import IntEnum
from functools import lru_cache
from typing import Any

from monopol_rules.core.menu import AmountPicker, CardPicker, Choice, Menu, TradeForm
from monopol_rules.records.saving import to_dict
from monopol_rules.registry import engine_for
from monopol_rules.text import describe, is_news, label, render_svg
from monopol_rules.text.games import AnyView
from monopol_rules.text.reasons import accepted, tried
from monopol_rules.text.voice import Names, Voice
from monopol_rules.web.games import PIECES
from monopol_rules.web.pieces import Json as Json

_document = lru_cache(maxsize=4096, typed=True)(to_dict)


class Screen:
    """A `shared` screen is read by everyone, so it names each player and calls nobody "you"."""

    def __init__(self, view: AnyView, lang: str, names: Names, *, shared: bool = False) -> None:
        self.view: Any = view
        self._you = None if shared else view.viewer
        self.lang, self.names = lang, names
        self._engine, self._say = engine_for(self.view), Voice(lang, names)
        self._pieces = PIECES[self._engine.name]

    def game(self) -> Json:
        view, say, pieces = self.view, self._say, self._pieces
        menu, over = self._engine.menu(view), view.outcome is not None
        need = pieces.need(view, menu, say)
        seats = range(view.players) if menu.resign else ()
        return {
            "game": self._engine.name,
            "seat": view.viewer,
            "you": None if view.viewer is None else self.name(view.viewer),
            "question": self.describe(view),
            "asked": view.viewer in view.to_act,
            "over": over,
            "offer": view.offer is not None,
            "choices": [self._choice(choice) for choice in menu.choices],
            "picker": menu.picker and self._picker(menu.picker),
            "form": menu.trade and self._form(menu.trade),
            "whyNoOffer": self._why_no_offer(menu),
            "need": need and need._asdict(),
            "resign": menu.resign and _document(menu.resign),
            "hand": pieces.hand(view, say),
            "holdings": [pieces.holdings(view, seat, say) for seat in seats],
            "realDice": view.rules.manual_chance,
            "placings": self._placings() if over else None,
        }

    def preview(self, action: Any) -> Json:
        """Why `action` would be refused, or else the player's figures once it has gone through."""
        view, engine = self.view, self._engine
        if violation := engine.check(view, action):
            return {"why": self.describe(violation), "holdings": None}
        after = tried(view, action)
        seen = engine.view(accepted(after) if after.offer else after, view.viewer)
        return {"why": None, "holdings": self._pieces.holdings(seen, view.viewer, self._say)}

    def picture(self, **layout: Any) -> str:
        return render_svg(self.view, lang=self.lang, names=self.names, **layout)

    def narration(self, events: Sequence[Any]) -> list[Json]:
        lines, previous = [], None
        for event in events:
            if news := is_news(event, previous):
                previous = event
            heading = isinstance(event, self._pieces.heading)
            lines.append({"text": self.describe(event), "heading": heading, "detail": not news})
        return lines

    def describe(self, subject: object) -> str:
        return describe(subject, lang=self.lang, names=self.names, you=self._you)

    def name(self, seat: int) -> str:
        return self._say.who(seat)

    def _choice(self, choice: Choice[Any]) -> Json:
        return {
            "label": label(self.view, choice, lang=self.lang, names=self.names),
            "action": _document(choice.action),
            "why": choice.violation and self.describe(choice.violation),
            "warning": self._pieces.warning(self.view, choice.action, self._say),
            "default": choice.default,
            "sale": choice.cost < 0,
            "taps": self._pieces.taps(choice.action),
        }

    def _picker(self, picker: AmountPicker[Any] | CardPicker[Any]) -> Json:
        if isinstance(picker, AmountPicker):
            return {"least": picker.least, "most": picker.most}
        return {"cards": picker.cards, "adds": self._pieces.adds_to_bid(self.view)}

    def _form(self, form: TradeForm[Any, Any]) -> Json:
        """A counter-offer starts from the `terms` that were offered, seen from this side."""
        offer = self.view.offer
        return {
            "goods": self._goods(form.player, form.give),
            "partners": [
                {"seat": seat, "name": self.name(seat), "goods": self._goods(seat, form.take[seat])}
                for seat in form.partners
            ],
            "terms": offer and {"give": self._counts(offer.take), "take": self._counts(offer.give)},
        }

    def _goods(self, owner: int, goods: Mapping[Any, int]) -> list[Json]:
        return [
            {"word": word(good), "most": most}
            | self._pieces.good(self.view, owner, good, self._say)
            for good, most in goods.items()
        ]

    def _counts(self, side: Any) -> dict[str, int]:
        return {word(good): count for good, count in self._pieces.goods_in(side).items()}

    def _why_no_offer(self, menu: Menu[Any]) -> str | None:
        """Why no offer can be made now, or if one can, why an empty one cannot."""
        if menu.resign is None:
            return None
        view = self.view
        if menu.trade:
            empty = menu.trade.action(menu.trade.partners[0], {}, {})
        else:
            other = next(seat for seat in self._engine.in_game(view) if seat != view.viewer)
            empty = self._pieces.empty_offer(view.viewer, other)
        return self.describe(self._engine.check(view, empty))

    def _placings(self) -> list[Json]:
        return [
            {"seat": one.seat, "place": one.place, "text": self.describe(one)}
            for one in self._engine.placings(self.view)
        ]


def word(good: Any) -> str:
    """The key of a good in an offer, such as `7♠`, `coins` or `light blue`."""
    return str(good if isinstance(good, IntEnum) else good.value)
