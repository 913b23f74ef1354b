"""The bot's own few words. All that is about the games comes from `monopol_rules.text`."""

COMMANDS = {
    "en": {word: word for word in ("new", "join", "start", "table", "stop", "help")},
    "nb": {"ny": "new", "bli": "join", "bord": "table", "stopp": "stop", "hjelp": "help"},
}
GAMES = {"bid": "bid", "deck": "deck_board", "kortstokk": "deck_board"}

_PHRASES = {
    "help": (
        "In a room, /new bid or /new deck opens a table. Then: /join, /start, /table, /stop.\n"
        "På norsk: /ny bid eller /ny kortstokk.",
        "I et rom åpner /ny bid eller /ny kortstokk et bord. Så: /bli med, /start, /bord, /stopp.",
    ),
    "seated": (
        "At the table: {names}. Type /join to play, and /start when everyone is in.",
        "Ved bordet: {names}. Skriv /bli med for å spille, og /start når alle er med.",
    ),
    "started": (
        "The game is on. Moves here begin with a slash. /help lists them; /table shows the table.",
        "Spillet er i gang. Trekk her i rommet begynner med skråstrek. Se /hjelp og /bord.",
    ),
    "taken": ("This room already has a table.", "Dette rommet har allerede et bord."),
    "busy": ("You are already at a table.", "Du sitter allerede ved et bord."),
    "full": ("There is no free seat.", "Det er ingen ledig plass."),
    "too_few": ("The game needs more players.", "Spillet trenger flere spillere."),
    "not_started": ("The game has not started.", "Spillet har ikke startet."),
    "closed": ("The table is closed.", "Bordet er stengt."),
    "vote": (
        "{name} wants to stop. The game is scored when more than half have typed /stop.",
        "{name} vil gi seg. Spillet gjøres opp når over halvparten har skrevet /stopp.",
    ),
    "late": (
        "That came too late: the game has moved on.",
        "Det kom for sent: spillet har gått videre.",
    ),
    "secret": (
        "Bids are secret, so that one does not count. Send me yours in a private message.",
        "Budene er hemmelige, så det der teller ikke. Send meg budet i en privat melding.",
    ),
    "timeout": ("{name} did not answer in time.", "{name} svarte ikke i tide."),
}


def phrase(key: str, lang: str, **facts: str) -> str:
    return _PHRASES[key][lang == "nb"].format(**facts)
