"""`render` and `render_svg`: a view as text, and as a picture."""

from monopol_rules import bid
from monopol_rules.text import bid_picture, deck_board_picture, screens
from monopol_rules.text.parsing import check_view
from monopol_rules.text.roster import Names
from monopol_rules.text.shared_narration import AnyView
from monopol_rules.text.voice import Voice


class _Svg(str):
    """Text that a notebook shows as a picture."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)


def render(view: AnyView, *, lang: str = "en", names: Names = None) -> str:
    """The table as plain text of at most 80 columns. It ends with what `describe(view)` says."""
    say = Voice(lang, names)
    check_view(view)
    if isinstance(view, bid.View):
        return screens.bid_screen(view, say)
    return screens.deck_board_screen(view, say)


def render_svg(
    view: AnyView, *, lang: str = "en", names: Names = None, narrow: bool = False
) -> str:
    """The table as an SVG picture, in a string that shows itself in a notebook.

    It has no script, style sheet, link or id, so a page can hold it inline any number of times.
    `narrow=True` lays it out for a phone, and leaves it to the page to show `describe(view)`.
    """
    say = Voice(lang, names)
    check_view(view)
    if isinstance(view, bid.View):
        return _Svg((bid_picture.draw_narrow if narrow else bid_picture.draw)(view, say))
    return _Svg((deck_board_picture.draw_narrow if narrow else deck_board_picture.draw)(view, say))
