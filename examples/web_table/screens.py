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
        "pictures": [render_svg(view, lang=lang, names=names, narrow=n) for n in (False, True)],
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
    out = view.bankrupt if isinstance(view, deck_board.View) else [False] * view.players
    if out[seat] or view.outcome or view.offer or view.offers_left[seat] == 0:
        return None
    partners = [
        {
            "seat": other,
            "name": name_of(other, lang=lang, names=names),
            "goods": goods(view, other, lang),
        }
        for other in range(view.players)
        if other != seat and not out[other]
    ]
    own = goods(view, seat, lang)
    if isinstance(view, bid.View):  # It has no gifts: both sides must have something to give.
        partners = [partner for partner in partners if own and partner["goods"]]
    return {"goods": own, "partners": partners} if partners else None


def goods(view: View, seat: int, lang: str) -> list[Json]:
    """What `seat` can give, each with its word in a command. What is counted has a `most`."""
    if isinstance(view, bid.View):
        return [
            {"word": name_of(group.color), "label": name_of(group.color, lang=lang)}
            | ({"most": group.properties} if group.properties > 1 else {})
            for group in view.sets[seat]
            if not group.complete
        ]
    counted = {"coins": view.coins[seat], "insurance": view.insurance[seat]}
    lots = [lot for lot in deck_board.Lot if view.owners[lot] == seat and not view.houses[lot]]
    return [
        *({"word": word, "most": most} for word, most in counted.items() if most),
        *({"word": str(lot), "label": str(lot)} for lot in lots),
    ]


def narration(events: Sequence[Any], lang: str, names: Names) -> list[Json]:
    return [
        {
            "text": describe(event, lang=lang, names=names),
            "heading": isinstance(event, bid.RoundStarted | deck_board.TurnStarted),
        }
        for event in events[-NARRATED_LINES:]
    ]
