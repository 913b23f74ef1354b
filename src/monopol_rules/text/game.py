"""What a game's folder gives the rest of `text`."""

from collections.abc import Callable, Sequence
from types import UnionType
from typing import Any

import attrs

from monopol_rules.text.actions import Command
from monopol_rules.text.grammar import Lexicon, Reader, Verb
from monopol_rules.text.languages import Words
from monopol_rules.text.tabletop import Picture
from monopol_rules.text.voice import Voice, Wording


@attrs.frozen(kw_only=True)
class GameText:
    """`name` is the engine's, and the name of the folder, which also holds `rulebook.md`."""

    name: str
    title: str
    names: dict[type, Wording]
    """By the type of a thing."""
    phases: dict[type, str]
    pieces: tuple[type, ...]
    explain: Callable[[Any, Any, Voice], str | None]
    """What one of the `pieces` does under some rules."""
    summary: Callable[[Any, Voice], list[str]]
    events: UnionType
    narrate: Wording
    is_news: Callable[[Any, object], bool]
    situation: Wording
    button: Callable[[Any, int, Any, Voice], str | None]
    """An action's label at a cost and in a view, if known, where it differs from its command's."""
    cost: Callable[[Any, Any], int] = lambda view, action: 0
    refusal_nouns: dict[str, Wording]
    commands: Sequence[Command[Any]]
    verbs: Lexicon[Verb]
    option_words: dict[Words, Any]
    """More ways to type the keys and the choices of its house rules."""
    bare_answer: Reader
    """Reads a command that has no verb."""
    screen: Wording
    picture: Picture

    def examples(self, player: int, other: int) -> list[Any]:
        return [action for command in self.commands for action in command.examples(player, other)]
