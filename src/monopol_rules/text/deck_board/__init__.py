"""Deck-board Monopol in words and pictures."""

from typing import Final

from monopol_rules import deck_board
from monopol_rules.deck_board.menus import cost
from monopol_rules.text.deck_board import (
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
    name=deck_board.name,
    title=screen.TITLE,
    names={
        **nouns.NAMES,
        deck_board.Debt: narration.owes,
        deck_board.JokerEffect: guide.joker_effect,
    },
    phases=narration.PHASES,
    pieces=(deck_board.Lot, deck_board.Good, int),
    explain=guide.explain,
    summary=guide.summary,
    events=deck_board.Event,
    narrate=narration.narrate,
    is_news=narration.is_news,
    situation=narration.situation,
    reason=reasons.reason,
    button=actions.button,
    cost=cost,
    refusal_nouns=nouns.IN_REFUSALS,
    commands=actions.COMMANDS,
    verbs=reading.VERBS,
    option_words=nouns.OPTION_WORDS,
    bare_answer=reading.bare_answer,
    screen=screen.draw,
    picture=picture.PICTURE,
)
