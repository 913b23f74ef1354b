"""`monopol review`: the chances, the luck and the mistakes of a saved game, as text or a page."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from monopol_rules import analysis
from monopol_rules.cli import saves
from monopol_rules.cli.console import Display, Terminal
from monopol_rules.cli.jobs import pool_for
from monopol_rules.cli.players import language_of
from monopol_rules.cli.stopping import Mistake, Problem
from monopol_rules.core.errors import InvalidArgument
from monopol_rules.records.files import read_at_most, write_whole
from monopol_rules.text.voice import Voice


def review(
    terminal: Terminal,
    lang: str | None,
    words: Sequence[str],
    *,
    html: str | None,
    jobs: int | None,
) -> None:
    say = Voice(lang or "en")
    if html and not words and html.lower().endswith(".json"):  # As in `review --html game.json`.
        words, html = [html], ""
    if len(words) > 1:
        raise Mistake(say("review takes one file."))
    path, match = saves.named_or_latest(words, say, terminal.warn, unfinished=False)
    screen = Display(terminal, lang or language_of(match), match.names)
    say = screen.say
    page = None if html is None else _place_for_page(html or f"{path.stem}.html", say)
    with pool_for(jobs or 1, say) as pool, terminal.progress(say("Judging the moves")) as tick:
        found = analysis.review(match, executor=pool, progress=tick)
    if page is None:
        return terminal.show_unbroken(screen.styled(found.to_text(lang=say.lang)))
    try:
        write_whole(page, found.to_html(lang=say.lang))
    except (OSError, InvalidArgument) as error:
        raise saves.cannot_save(page, error, say) from None
    return terminal.show_unbroken(say("The review is in {file}", file=saves.shown(page)))


def _place_for_page(name: str, say: Voice) -> Path:
    """A page may replace an earlier page, but no other file, such as the saved game itself."""
    path = saves.read_path(name)
    with suppress(OSError):  # Writing to it will say what is wrong.
        start = read_at_most(path, 14).lower() if saves.is_file(path) else b""
        if start not in (b"", b"<!doctype html"):
            file = saves.shown(path)
            raise Problem(say("{file} is not a web page, so it is left as it is.", file=file))
    return path
