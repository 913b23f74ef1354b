"""All the text of deck-board Monopol, gathered for the table of games."""

from typing import Final

from monopol_rules import deck_board
from monopol_rules.deck_board.menus import cost
from monopol_rules.text.deck_board import (
    actions,
    captions,
    compact,
    explanations,
    guide,
    narration,
    nouns,
    picture,
    questions,
    reading,
    screen,
)
from monopol_rules.text.game import GameText

TEXT: Final = GameText(
    name=deck_board.name,
    title=captions.TITLE,
    names={
        **nouns.NAMES,
        deck_board.Debt: narration.owes,
        deck_board.JokerEffect: guide.joker_effect,
    },
    phases=questions.PHASES,
    pieces=(deck_board.Lot, deck_board.Good, int),
    explain=guide.explain,
    summary=guide.summary,
    events=deck_board.Event,
    narrate=narration.narrate,
    is_news=narration.is_news,
    situation=questions.situation,
    button=questions.button,
    cost=cost,
    explanations=explanations.SENTENCES,
    nouns=explanations.NOUNS,
    commands=actions.COMMANDS,
    verbs=reading.VERBS,
    option_words=nouns.OPTION_WORDS,
    bare_answer=reading.bare_answer,
    screen=screen.draw,
    picture=picture.draw,
    compact_picture=compact.draw,
)
