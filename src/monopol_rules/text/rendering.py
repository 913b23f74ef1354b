"""`render` and `render_svg`: a view as text, and as a picture."""

from typing import Final

from monopol_rules.text.games import AnyView, game_of
from monopol_rules.text.svg import MARGIN, Frame
from monopol_rules.text.tabletop import Tabletop
from monopol_rules.text.voice import Names, Voice

# 940 and 480 pixels wide. The height depends on what is drawn.
_WIDE: Final = Frame(587.5, 0, zoom=1.6)
_NARROW: Final = Frame(375, 0, zoom=1.28)


class _Svg(str):
    """Text that a notebook shows as a picture."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)


def render(view: AnyView, *, lang: str = "en", names: Names = None) -> str:
    """The table as plain text of at most 80 columns. It ends with the text of `describe(view)`."""
    return game_of(view).screen(view, Voice(lang, names))


def render_svg(
    view: AnyView,
    *,
    lang: str = "en",
    names: Names = None,
    narrow: bool = False,
    size: tuple[int, int] | None = None,
) -> str:
    """The table as an SVG picture. The result is a string, which a notebook displays as a picture.

    It has no scripts, style sheets, links or ids, so a page can hold any number of them inline.

    - By default it is 940 pixels wide, and shows the question, the viewer's hand and the table.
    - With `narrow=True` it is 480 pixels wide, for a phone, and leaves out the question.
    - With `size=(width, height)` it fills a box of that many pixels, and shows only the table.
    """
    picture, say = game_of(view).picture, Voice(lang, names)
    table = Tabletop(picture.overview(view, say))
    if size is not None:
        frame = Frame.filling(size)
        box = frame.felt
    else:
        frame = _NARROW if narrow else _WIDE
        box = frame.felt
        if not narrow:
            box = box.below(table.question(box))
        box = box.below(picture.hand(table, view, box))
        box = box._replace(height=picture.height(view, box.width))
        frame = frame._replace(height=box.y + box.height + MARGIN)
    picture.draw(table, view, box)
    return _Svg(table.finish(frame, picture.felt, picture.facts(view, say)))
