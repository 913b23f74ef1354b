"""The sentences that explain advice and mistakes."""

from typing import Any

from monopol_rules.text import label
from monopol_rules.text.voice import Names


def advice_reason(advice: Any, lang: str, names: Names) -> str:
    return label(advice.view, advice.moves[0].action, lang=lang, names=names)


def mistake_reason(mistake: Any, lang: str, names: Names) -> str:
    return label(mistake.view, mistake.better, lang=lang, names=names)
