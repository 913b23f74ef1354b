"""The server's own messages to players. All that is said about the games comes from the library."""

_WORDS = {
    "needs_a_person": (
        "A table needs at least one person: type a name.",
        "Minst én av spillerne må være en person. Skriv inn et navn.",
    ),
    "no_real_dice": (
        "This table rolls its own dice and deals its own cards.",
        "Dette bordet kaster terningene og deler ut kortene selv.",
    ),
    "full": ("All tables are in use.", "Alle bordene er i bruk."),
    "not_saved": (
        "The server could not save that, so nothing has changed. Try again.",
        "Serveren fikk ikke lagret dette, så ingenting er endret. Prøv igjen.",
    ),
    "only_watching": ("A spectator cannot play.", "En tilskuer kan ikke spille."),
}


def say(word: str, lang: str) -> str:
    english, norwegian = _WORDS[word]
    return norwegian if lang == "nb" else english


def read_language(asked_for: str | None) -> str:
    return "nb" if asked_for == "nb" else "en"
