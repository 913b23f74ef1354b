"""What a room needs to know of a particular game."""

from typing import Any

from monopol_rules import bid


def is_nope_window(state: Any) -> bool:
    return isinstance(state.phase, bid.NopeWindow)


def has_hidden_hand(view: Any) -> bool:
    """Whether the viewer holds cards that the others cannot see."""
    return isinstance(view, bid.View) and bool(view.hand)
