"""Both games in words and pictures, in English and Norwegian Bokmål.

`lang` is `"en"`, or `"nb"` (also `"no"`). `names` is a sequence or a mapping by seat; a seat with
no name is "Player 0" and so on.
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
