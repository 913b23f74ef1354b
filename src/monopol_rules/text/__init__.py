"""Both games in words and pictures, in English and Norwegian Bokmål.

Most functions here take two keyword arguments. `lang` is `"en"` for English, or `"nb"` or `"no"`
for Norwegian. `names` holds the players' names, as a sequence or as a mapping by seat. A seat
without a name is shown as "Player 0", "Player 1" and so on.
"""

from monopol_rules.text.commands import format_action, help_text, parse_action
from monopol_rules.text.describing import describe, is_news, label, name_of
from monopol_rules.text.grammar import AmbiguousCommand, UnreadableCommand
from monopol_rules.text.house_rules import parse_rules
from monopol_rules.text.languages import add_language
from monopol_rules.text.printing import safe_name
from monopol_rules.text.rendering import render, render_svg
from monopol_rules.text.rulebooks import explain, rule, rulebook, summary

__all__ = [
    "AmbiguousCommand",
    "UnreadableCommand",
    "add_language",
    "describe",
    "explain",
    "format_action",
    "help_text",
    "is_news",
    "label",
    "name_of",
    "parse_action",
    "parse_rules",
    "render",
    "render_svg",
    "rule",
    "rulebook",
    "safe_name",
    "summary",
]
