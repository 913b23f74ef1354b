"""What the worker processes do."""

import time
from collections.abc import Callable
from typing import Any, NamedTuple

from monopol_rules import analysis
from monopol_rules.bots import processes
from monopol_rules.hosting import BotTurn, Decision
from monopol_rules.records.match import Match
from monopol_rules.records.saving import loads
from monopol_rules.text import label, name_of
from monopol_rules.text.languages import built_in


class Reviewed(NamedTuple):
    facts: dict[str, Any]
    page: str


def think(turn: BotTurn, until: float) -> Decision | None:
    """`None` if the turn has waited in line until it is too late."""
    return turn.think() if time.time() < until else None


def think_in_a_worker(turn: BotTurn, until: float) -> Decision | None:
    try:
        return think(turn, until)
    finally:
        processes.kill_all()  # The room could not close a program that was started here.


def review(document: str, progress: Callable[[int, int], None]) -> dict[str, Reviewed]:
    """The review of a saved match, in each language."""
    found = analysis.review(loads(document, expect=Match), progress=progress)
    return {lang: Reviewed(_facts(found, lang), found.to_html(lang=lang)) for lang in built_in()}


def _facts(found: analysis.Review, lang: str) -> dict[str, Any]:
    wording: dict[str, Any] = {"lang": lang, "names": found.names}
    return {
        "svg": found.to_svg(lang=lang),
        "text": found.to_text(lang=lang),
        "seats": [
            {"name": name_of(seat, **wording), "luck": luck, "lost": found.lost[seat]}
            for seat, luck in enumerate(found.luck)
        ],
        "mistakes": [
            {
                "seat": one.seat,
                "name": name_of(one.seat, **wording),
                "step": one.index + 1,
                "round": one.view.round,
                "played": label(one.view, one.played, **wording),
                "better": one.better and label(one.view, one.better, **wording),
                "loss": one.loss,
                "reason": one.reason(**wording),
            }
            for one in found.mistakes
        ],
    }
