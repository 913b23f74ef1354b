"""A review as text, and as a page with a graph."""

from html import escape
from typing import Any


def as_text(review: Any, lang: str) -> str:
    return repr(review)


def as_html(review: Any, lang: str, *, page: bool) -> str:
    return f"<pre>{escape(as_text(review, lang))}</pre>"
