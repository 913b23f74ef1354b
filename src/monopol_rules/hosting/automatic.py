"""Which answers a front end may play for a person without asking."""

from typing import Any

from monopol_rules.registry import engine_for


def automatic_answer(view: Any, *, routine: bool = False, watched: bool = True) -> Any | None:
    """The answer to play for the viewer without asking, or `None` if the person must be asked.

    It is the menu's `forced` answer, or with `routine=True` its `routine` one.

    In Bid, an instant answer shows the others that the seat holds no Nope, or no money. So a seat
    with a hidden hand is always asked, unless you pass `watched=False` because no other person
    can see how long it takes.
    """
    menu = engine_for(view).menu(view)
    if watched and getattr(view, "hand", ()):
        return None
    return menu.routine if routine else menu.forced
