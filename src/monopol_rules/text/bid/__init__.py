"""Monopol Bid in words and pictures."""

from typing import Final

from monopol_rules import bid
from monopol_rules.text.bid import (
    actions,
    guide,
    narration,
    nouns,
    picture,
    reading,
    reasons,
    screen,
)
from monopol_rules.text.game import GameText

TEXT: Final = GameText(
    name=bid.name,
    title=screen.TITLE,
    names={
        bid.Color: nouns.color,
        bid.Card: nouns.card,
        bid.PropertySet: nouns.property_set,
        bid.Placing: nouns.placing,
        bid.Ties: nouns.ties,
    },
    phases=narration.PHASES,
    pieces=(bid.Color, bid.Card),
    explain=guide.explain,
    summary=guide.summary,
    events=bid.Event,
    narrate=narration.narrate,
    is_news=narration.is_news,
    situation=narration.situation,
    reason=reasons.reason,
    button=actions.button,
    refusal_nouns=nouns.IN_REFUSALS,
    commands=actions.COMMANDS,
    verbs=reading.VERBS,
    option_words={
        words: piece
        for table in (nouns.COLOR_WORDS, nouns.CARD_WORDS)
        for piece, words in table.items()
    }
    | nouns.TIE_WORDS,
    bare_answer=reading.bare_answer,
    screen=screen.draw,
    picture=picture.PICTURE,
)
