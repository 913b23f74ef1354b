"""Which game is played, and who has each seat."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Final

import attrs

from monopol_rules import bid, deck_board
from monopol_rules.bots import Bot, HeuristicBot, RandomBot, SearchBot
from monopol_rules.bots.search import MAX_ITERATIONS
from monopol_rules.cli.stopping import Mistake
from monopol_rules.cli.usage import number_from
from monopol_rules.cli.words import key, look_up, quote, whole_number
from monopol_rules.core.engine import AnyEngine
from monopol_rules.text import safe_name
from monopol_rules.text.voice import Voice

GAMES: Final[dict[str, AnyEngine]] = {
    "bid|monopol bid": bid,
    "deck-board|deck|board|deck-board monopol|kortstokk|kortstokk-monopol": deck_board,
}
PERSON: Final = "person"
USUAL_BOT: Final = "heuristic"

_KINDS: Final = {
    "random|RandomBot|tilfeldig": "random",
    "heuristic|HeuristicBot|bot|fornuftig": USUAL_BOT,
    "search|SearchBot|søk": "search",
}
_CLASSES: Final[dict[str, type[Bot]]] = {
    "random": RandomBot,
    USUAL_BOT: HeuristicBot,
    "search": SearchBot,
}
_NORWEGIAN_KINDS: Final = {"random": "tilfeldig", USUAL_BOT: "fornuftig", "search": "søk"}
_BOT_NAMES: Final = ("Ada", "Birk", "Cleo", "Dag", "Eir", "Finn")


@attrs.frozen
class Seat:
    """`kind` is `PERSON`, or a bot's kind as `read_kind` gives it."""

    name: str
    kind: str


def read_game(word: str, say: Voice) -> AnyEngine:
    engine = look_up(word, GAMES)
    if engine is None:
        typed = quote(word, say)
        raise Mistake(
            say(
                f"There is no game {typed}. Choose bid or deck-board.",
                f"Spillet {typed} finnes ikke. Velg bid eller kortstokk.",
            )
        )
    return engine


def game_title(engine: AnyEngine, say: Voice) -> str:
    return "Monopol Bid" if engine is bid else say("Deck-board Monopol", "Kortstokk-Monopol")


def read_kind(word: str, say: Voice) -> str | None:
    """`random`, `heuristic`, `search` or `search:50` for a word that names a bot, or `None`."""
    name, colon, budget = word.partition(":")
    kind = look_up(name, _KINDS)
    if kind is None or not colon:
        return kind
    if kind == "search":
        return f"search:{number_from(1, MAX_ITERATIONS, say)(budget)}"
    raise no_such_bot(word, say)


def no_such_bot(word: str, say: Voice) -> Mistake:
    typed = quote(word, say)
    return Mistake(
        say(
            f"There is no bot {typed}. Choose random, heuristic, search or search:N.",
            f"Boten {typed} finnes ikke. Velg tilfeldig, fornuftig, søk eller søk:N.",
        )
    )


def maker_of(kind: str) -> Callable[..., Bot]:
    name, _, budget = kind.partition(":")
    return partial(SearchBot, iterations=int(budget)) if budget else _CLASSES[name]


def kind_name(kind: str, say: Voice) -> str:
    name, colon, budget = kind.partition(":")
    return say(name, _NORWEGIAN_KINDS[name]) + colon + budget


def split_at_commas(words: Iterable[str]) -> list[str]:
    return [part.strip() for word in words for part in word.split(",") if part.strip()]


def seat_count(engine: AnyEngine, named: int, wanted: int | None, usual: int, say: Voice) -> int:
    """How many seats to fill: `--players`, or all who were named, or else `usual`."""
    count = wanted if wanted is not None else named if named > 1 else usual
    if count < named:
        raise Mistake(
            say(
                f"--players is {count}, but {named} players are named.",
                f"--players er {count}, men {named} spillere er nevnt.",
            )
        )
    if count not in (counts := engine.player_counts):
        game, low, high = game_title(engine, say), counts[0], counts[-1]
        raise Mistake(
            say(
                f"{game} is for {low} to {high} players, not {count}.",
                f"{game} er for {low} til {high} spillere, ikke {count}.",
            )
        )
    return count


def read_seats(
    engine: AnyEngine, words: Sequence[str], wanted: int | None, say: Voice
) -> list[Seat]:
    """A word that names no bot is a person's name. Bots fill the seats that are left."""
    words = split_at_commas(words) or [say("Player", "Spiller")]
    words += [USUAL_BOT] * (seat_count(engine, len(words), wanted, 3, say) - len(words))
    kinds = [read_kind(word, say) or PERSON for word in words]
    people = [_name(word, say) for word, kind in zip(words, kinds, strict=True) if kind == PERSON]
    # The board shows each player by an initial, so the bots take others than the people's.
    taken = {key(name)[:1] for name in people}
    bots, names = (name for name in _BOT_NAMES if key(name)[0] not in taken), iter(people)
    return [Seat(next(names if kind == PERSON else bots), kind) for kind in kinds]


def _name(word: str, say: Voice) -> str:
    name = safe_name(word)
    if not name or whole_number(name) is not None:
        typed = quote(word, say)
        raise Mistake(
            say(
                f"{typed} is not a name. For a number of players, use --players.",
                f"{typed} er ikke et navn. Bruk --players for å velge antall spillere.",
            )
        )
    return name
