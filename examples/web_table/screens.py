"""What a browser is sent. It is made from one seat's view and events, so it can hold no secret.

A move travels as a command, such as `bid 5 2`: `format_action` writes it, `parse_action` reads it.
"""

from collections.abc import Sequence
from typing import Any

from monopol_rules import bid, deck_board, engine_for
from monopol_rules.text import describe, format_action, name_of, render_svg

View = bid.View | deck_board.View
Names = Sequence[str | None] | None
Json = dict[str, Any]

NARRATED_LINES = 200
SALES = (deck_board.SellLot, deck_board.SellHouses, deck_board.SellInsurance)


def screen(view: View, lang: str, names: Names) -> Json:
    seat, engine = view.viewer, engine_for(view)
    assert seat is not None
    # Any state that fits the view has the same legal moves as the real one.
    state = engine.sample_state(view, seed=0)
    asked = seat in view.to_act
    passive = engine.default_action(state, seat) if asked else None
    # A hand can make 161,051 different bids, so they get a picker and are never listed.
    sealing = isinstance(passive, bid.PlaceBid)
    answers = [] if sealing else list(engine.legal_actions(state, seat))
    unasked = engine.anytime_actions(state, seat)
    raises = [action.coins for action in answers if isinstance(action, deck_board.RaiseBid)]
    moves = [action for action in answers if not isinstance(action, deck_board.RaiseBid)]
    moves += [action for action in unasked if not isinstance(action, SALES)]

    def button(action: Any) -> Json:
        return {
            "label": describe(action, lang=lang, names=names),
            "command": format_action(action),
            "quiet": action == passive and len(answers) > 1,
        }

    return {
        "game": engine.name,
        "you": name_of(seat, lang=lang, names=names),
        "picture": render_svg(view, lang=lang, names=names),
        "question": describe(view, lang=lang, names=names),
        "asked": asked,
        "over": view.outcome is not None,
        "moves": [button(action) for action in moves],
        "sales": [button(action) for action in unasked if isinstance(action, SALES)],
        "money": money_cards(view) if sealing else None,
        "raise": {"least": min(raises), "most": max(raises)} if raises else None,
        "trade": trade_form(view, seat, lang, names),
    }


def money_cards(view: View) -> list[int]:
    return [card.money for card in view.hand if card.money] if isinstance(view, bid.View) else []


def trade_form(view: View, seat: int, lang: str, names: Names) -> Json | None:
    """What there is to trade. Whether an offer is legal is left to the engine."""
    partners = [
        {"seat": other, "name": name_of(other, lang=lang, names=names), "goods": theirs}
        for other in range(view.players)
        if other != seat and (theirs := goods(view, other, lang))
    ]
    if not partners or view.outcome or view.offer or view.offers_left[seat] == 0:
        return None
    return {"goods": goods(view, seat, lang), "partners": partners}


def goods(view: View, seat: int, lang: str) -> list[Json]:
    """For each kind of thing: its word in a command, its label, and how many `seat` can give."""
    if isinstance(view, bid.View):
        held = [
            (name_of(group.color), name_of(group.color, lang=lang), group.properties)
            for group in view.sets[seat]
            if not group.complete
        ]
    else:
        held = [
            ("coins", "mynter" if lang == "nb" else "coins", view.coins[seat]),
            ("insurance", "forsikring" if lang == "nb" else "insurance", view.insurance[seat]),
        ]
        held += [
            (name_of(lot), name_of(lot, lang=lang), 1)
            for lot in deck_board.Lot
            if view.owners[lot] == seat and not view.houses[lot]
        ]
    return [{"word": word, "label": label, "most": most} for word, label, most in held if most]


def narration(events: Sequence[Any], lang: str, names: Names) -> list[Json]:
    return [
        {
            "text": describe(event, lang=lang, names=names),
            "heading": isinstance(event, bid.RoundStarted | deck_board.TurnStarted),
        }
        for event in events[-NARRATED_LINES:]
    ]
