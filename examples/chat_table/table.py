"""A room's table: who sits at it, and what they have been told."""

import re
from dataclasses import dataclass, field
from typing import Any

from monopol_rules import Match, bid, get_engine, loads, text
from monopol_rules.hosting import Room

from .messages import Outgoing
from .words import PHRASES

IDLE_TIMEOUT = 3600
"""For a lobby, and for the offer of a rematch."""

# What would make a command or a mention of a name, when the bot says it.
_SIGNS = re.compile(r"^[\s!./@]+|[/@]")


@dataclass
class Table:
    room: str
    game: str = ""
    lang: str = "en"
    opened_at: float = 0
    deadline: float = 0
    """When the table is given up, if nobody is playing at it."""
    users: list[str | None] = field(default_factory=list)
    """By seat, with `None` for a bot. A table with no user is closed."""
    names: list[str] = field(default_factory=list)
    play: Room | None = None
    told: int = 0
    """How many of the match's events have been narrated."""
    prompts: list[list[tuple[float, str]]] = field(default_factory=list)
    """By seat: its latest prompts, each with the time from which it held."""
    asked: list[str | None] = field(default_factory=list)
    """By seat: the prompt of the question that it has been sent and has yet to answer."""
    stop_votes: list[int] = field(default_factory=list)
    resigning: list[int] = field(default_factory=list)
    rematch_votes: list[int] = field(default_factory=list)
    house_rules: str | None = None
    thread: str | None = None
    """Where in the room the latest move was made, and so where the game is told."""
    damaged: bool = False
    """What was stored cannot be read. It stays as it is until a player types `/stop`."""
    outbox: list[Outgoing] = field(default_factory=list)

    @property
    def match(self) -> Match | None:
        return self.play and self.play.match

    @property
    def rules(self) -> Any:
        return loads(self.house_rules) if self.house_rules else get_engine(self.game).Rules()

    @property
    def over(self) -> bool:
        return bool(self.match and self.match.outcome)

    @property
    def has_secrets(self) -> bool:
        return self.game == bid.name

    @property
    def voice(self) -> dict[str, Any]:
        return {"lang": self.lang, "names": [_SIGNS.sub(" ", name).strip() for name in self.names]}

    @property
    def people(self) -> dict[int, str]:
        """The users who are still in the game, by seat."""
        if self.damaged:
            return {}
        match = self.match
        seats = match.engine.in_game(match.state) if match else range(len(self.users))
        return {seat: self.users[seat] for seat in seats if self.users[seat] and not self.over}

    @property
    def present(self) -> dict[int, str]:
        """Those of them who are not away. Only they vote, or are kept from other tables."""
        away = self.play.away if self.play else ()
        return {seat: user for seat, user in self.people.items() if seat not in away}

    def name(self, seat: int) -> str:
        return text.name_of(seat, **self.voice)

    def picture(self, seat: int | None) -> str:
        return text.render(self.match.view(seat), **self.voice)

    def phrase(self, key: str, **facts: str) -> str:
        return PHRASES[key][self.lang].format(**facts)

    def post(self, words: str | None, user: str | None = None, prompt: str | None = None) -> None:
        """To the room, or in private to `user`."""
        if words:
            thread = None if user else self.thread
            self.outbox.append(Outgoing(user or self.room, bool(user), words, prompt, thread))

    def tell(self, key: str, **facts: str) -> None:
        self.post(self.phrase(key, **facts))

    def unseat(self, seat: int) -> None:
        del self.users[seat], self.names[seat]

    def show_lobby(self, now: float) -> None:
        self.deadline = now + IDLE_TIMEOUT
        names = ", ".join(map(self.name, range(len(self.users))))
        self.tell("seated", names=names, rules=text.describe(self.rules, lang=self.lang))

    def close(self) -> None:
        if not self.over:
            self.tell("closed")
        self.users, self.play, self.damaged = [], None, False
