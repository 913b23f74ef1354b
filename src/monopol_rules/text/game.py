"""The interface between one game's text package and the rest of `text`."""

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
    """Everything that is particular to one game. Each game's package has one, called `TEXT`."""

    name: str
    """The engine's name. It is also the name of the package, which holds `rulebook.md`."""
    title: str

    # From nouns.py
    names: dict[type, Wording]
    """How to name a value of each type."""
    refusal_nouns: dict[str, Wording]
    """How to word each kind of placeholder in a `Refusal`."""
    option_words: dict[Words, Any]
    """More ways to type the keys and choices of the game's house rules."""

    # From narration.py
    events: UnionType
    narrate: Wording
    is_news: Callable[[Any, object], bool]
    phases: dict[type, str]
    situation: Wording
    """What a view's viewer is being asked, or who the game is waiting for."""

    # From actions.py and reading.py
    commands: Sequence[Command[Any]]
    button: Callable[[Any, int, Any, Voice], str | None]
    """Given an action, its cost and perhaps a view: a more exact label than the command's."""
    cost: Callable[[Any, Any], int] = lambda view, action: 0
    verbs: Lexicon[Verb]
    bare_answer: Reader
    """Reads a command that has no verb."""

    # From reasons.py
    reason: Callable[[Any, Any, Voice], str]
    """What a legal action does for a view's viewer, with no full stop. `None` is doing nothing."""

    # From guide.py
    pieces: tuple[type, ...]
    explain: Callable[[Any, Any, Voice], str | None]
    """What one of the `pieces` does under the given rules."""
    summary: Callable[[Any, Voice], list[str]]

    # From screen.py and picture.py
    screen: Wording
    picture: Picture

    def examples(self, player: int, other: int) -> list[Any]:
        return [action for command in self.commands for action in command.examples(player, other)]
