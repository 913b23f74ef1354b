"""A small SVG writer, and boxes to lay things out with. It escapes all text and makes it fit."""

import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache, partial
from html import escape
from typing import Final, NamedTuple

from monopol_rules.core.errors import InvalidArgument
from monopol_rules.core.values import brief, whole
from monopol_rules.text.printing import clip, columns, wrap

MARGIN: Final = 7
_MOST_PIXELS: Final = 10_000
_SMALLEST: Final = 300, 280
_PHONE_AREA: Final = 400 * 420

INK: Final = "#1d2733"
MUTED: Final = "#5b6672"
PAPER: Final = "#fffdf7"
WHITE: Final = "#ffffff"
GOLD: Final = "#f6c945"
RED: Final = "#c62839"

_FONTS: Final = "Helvetica, Arial, 'Liberation Sans', sans-serif"
_MOST_SHRINK: Final = 0.8
_REGULAR_TO_BOLD: Final = 0.93
_WIDEST_FONT: Final = 1.3  # DejaVu Sans or Verdana, where the viewer has none of `_FONTS`.

# Widths in ems, a little over bold Helvetica's, since the viewer's font cannot be measured.
_EMS: Final = {
    **dict.fromkeys(" iljI.,'!|·", 0.29),
    **dict.fromkeys('ftr:;()[]-/"', 0.37),
    **dict.fromkeys("acekszvxyJ0123456789#", 0.56),
    **dict.fromkeys("mwæMQOØG%&♠♥", 0.86),
    **dict.fromkeys("WÆ@…", 1.0),
}

_Value = str | float | None


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def inset(self, by: float) -> "Box":
        return Box(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)

    def below(self, by: float) -> "Box":
        return Box(self.x, self.y + by, self.width, self.height - by)


class Frame(NamedTuple):
    """A picture's size in its own units. `zoom` is the number of pixels per unit."""

    width: float
    height: float
    zoom: float = 1

    @classmethod
    def filling(cls, size: object) -> "Frame":
        """The frame for a box of `size` pixels.

        On a small phone a unit is one pixel. A larger box gets both more room and larger text.
        """
        sides = [whole(side) or 0 for side in size] if isinstance(size, tuple | list) else []
        if len(sides) != 2 or not all(0 < side <= _MOST_PIXELS for side in sides):
            raise InvalidArgument(
                f"size must be a width and a height from 1 to {_MOST_PIXELS:,} pixels, "
                f"not {brief(size)}"
            )
        width, height = sides
        zoom = max(1, (width * height / _PHONE_AREA) ** 0.3)
        zoom = min(zoom, width / _SMALLEST[0], height / _SMALLEST[1])
        return cls(width / zoom, height / zoom, zoom)

    @property
    def felt(self) -> Box:
        return Box(0, 0, self.width, self.height).inset(MARGIN)


def grid(count: int, box: Box, largest: tuple[float, float], gap: float) -> Iterator[Box]:
    """`count` equal cells in rows, centred vertically in `box`, and no larger than `largest`."""

    def cell(across: int) -> tuple[float, float]:
        down = -(-count // across)
        width, height = (box.width + gap) / across - gap, (box.height + gap) / down - gap
        return max(1, min(width, largest[0])), max(1, min(height, largest[1]))

    def fit(across: int) -> tuple[float, int]:
        width, height = cell(across)
        return min(width / largest[0], height / largest[1]), across

    if not count:
        return
    down = -(-count // max(range(1, count + 1), key=fit))
    across = -(-count // down)  # As even as the rows can be.
    width, height = cell(across)
    top = box.y + (box.height + gap - down * (height + gap)) / 2
    for index in range(count):
        row, column = divmod(index, across)
        yield Box(box.x + column * (width + gap), top + row * (height + gap), width, height)


def text_width(text: str, size: float) -> float:
    return size * sum(map(_ems, text))


@lru_cache(maxsize=4096)
def _ems(char: str) -> float:
    base = unicodedata.normalize("NFD", char)[0]
    if base in _EMS:
        return _EMS[base]
    if base < "\u0250":
        return 0.74 if base.isupper() else 0.61
    return (0.0, 0.85, 1.2)[columns(char)]


def fitted_lines(text: str, room: float, size: float) -> list[str]:
    return wrap(text, room, partial(text_width, size=size))


def _attributes(values: dict[str, _Value]) -> str:
    return "".join(map(_attribute, values, values.values()))


@lru_cache(maxsize=8192)  # Most of a picture is as it was one move ago.
def _attribute(name: str, value: _Value) -> str:
    if value is None:
        return ""
    written = escape(value) if isinstance(value, str) else _short(value)
    return f' {name.replace("_", "-")}="{written}"'


def _short(number: float) -> str:
    return f"{round(number, 2):g}"


class Canvas:
    """Collects shapes in drawing order. An attribute's `_` is written as `-`."""

    def __init__(self) -> None:
        self._parts: list[str] = []

    def add(self, tag: str, **attributes: _Value) -> None:
        self._parts.append(f"<{tag}{_attributes(attributes)}/>")

    @contextmanager
    def at(
        self,
        x: float,
        y: float,
        *,
        scale: float = 1,
        turn: float = 0,
        about: str | None = None,
        **more: _Value,
    ) -> Iterator[None]:
        """Moves the origin for everything drawn in the block. `about` becomes `data-explain`."""
        transform = f"translate({_short(x)} {_short(y)})"
        transform += f" rotate({_short(turn)})" if turn else ""
        transform += f" scale({_short(scale)})" if scale != 1 else ""
        values = {"transform": transform, **more, "data_explain": about}
        self._parts.append(f"<g{_attributes(values)}>")
        yield
        self._parts.append("</g>")

    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        fill: str,
        rx: float = 8,
        **more: _Value,
    ) -> None:
        self.add("rect", x=x, y=y, width=width, height=height, rx=rx, fill=fill, **more)

    def dot(self, x: float, y: float, radius: float, fill: str, **more: _Value) -> None:
        self.add("circle", cx=x, cy=y, r=radius, fill=fill, **more)

    def path(self, outline: str, fill: str, **more: _Value) -> None:
        self.add("path", d=outline, fill=fill, **more)

    def text(
        self,
        x: float,
        y: float,
        text: str,
        size: float,
        fill: str = INK,
        *,
        bold: bool = False,
        anchor: str | None = None,
        room: float | None = None,
    ) -> None:
        """Draws text. If it is wider than `room`, it is made a little smaller, and then cut short.

        If it would overflow in a wider fallback font, `textLength` fixes its width.
        """
        length = None
        if room is not None and (width := text_width(text, size)) * _WIDEST_FONT > room:
            if width > room:
                size *= max(_MOST_SHRINK, 0.99 * room / width)
                text = clip(text, room, partial(text_width, size=size))
            length = text_width(text, size) * (1 if bold else _REGULAR_TO_BOLD)
        attributes = _attributes(
            {
                "x": x,
                "y": y,
                "font_size": size,
                "fill": fill,
                "font_weight": "bold" if bold else None,
                "text_anchor": anchor,
                "textLength": length,
                "lengthAdjust": None if length is None else "spacingAndGlyphs",
            }
        )
        if text:
            self._parts.append(f"<text{attributes}>{escape(text, quote=False)}</text>")

    def document(self, frame: Frame, felt: str, *, title: str, description: str, lang: str) -> str:
        """The finished SVG: the shapes on a table with a wooden rim. `felt` is its color."""
        table, (width, height, zoom) = Canvas(), frame
        table.box(0, 0, width, height, "#5a3a22", 13)
        table.box(*Box(0, 0, width, height).inset(4), felt, 10, stroke="#3d2615", stroke_width=2)
        root = _attributes(
            {
                "xmlns": "http://www.w3.org/2000/svg",
                "viewBox": f"0 0 {_short(width)} {_short(height)}",
                "width": width * zoom,
                "height": height * zoom,
                "style": "max-width:100%;height:auto",
                "role": "img",
                "lang": lang,
                "direction": "ltr",
                "font_family": _FONTS,
            }
        )
        head = f"<title>{escape(title, False)}</title><desc>{escape(description, False)}</desc>"
        return "\n".join([f"<svg{root}>", head, *table._parts, *self._parts, "</svg>"])
