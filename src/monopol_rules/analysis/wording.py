"""The sentences that explain advice and mistakes."""

from typing import Any, Final

from monopol_rules.text import label
from monopol_rules.text.games import game_of
from monopol_rules.text.voice import Names, Voice

_MOST_NAMED: Final = 3


def advice_reason(advice: Any, lang: str, names: Names) -> str:
    say, view = Voice(lang, names), advice.view
    if not advice.moves:
        return say("The game is over.") if view.outcome else say("You are not being asked to move.")
    reason = game_of(view).reason(view, advice.moves[0].action, say)
    if not advice.close:
        return say.sentence(reason)
    others = [
        say.quoted(label(view, move.action, lang=lang, names=names))
        for move in advice.close[:_MOST_NAMED]
    ]
    if advice.mixed:
        return say(
            "{reason}; mix it with {others}, so that your bid cannot be guessed.",
            reason=reason,
            others=say.either(others),
        )
    return say(
        "{reason}; it is too close to tell from {others}.", reason=reason, others=say.either(others)
    )


def mistake_reason(mistake: Any, lang: str, names: Names) -> str:
    say = Voice(lang, names)
    return say.sentence(game_of(mistake.view).reason(mistake.view, mistake.better, say))
