"""The short facts that the text screens and the pictures both show."""

import unicodedata
from collections import Counter
from collections.abc import Iterable

from monopol_rules import bid, deck_board
from monopol_rules.text.shared_narration import AnyView
from monopol_rules.text.voice import Voice


def game_name(view: AnyView, say: Voice) -> str:
    if isinstance(view, bid.View):
        return "Monopol Bid"
    return say("Deck-board Monopol", "Kortstokk-Monopol")


def round_caption(view: AnyView, say: Voice) -> str:
    return f"{say('Round', 'Runde')} {view.round}"


def goal(view: AnyView, say: Voice) -> str:
    if isinstance(view, bid.View):
        sets = say.count(
            view.rules.sets_to_win, "complete set/complete sets", "komplett sett/komplette sett"
        )
        return say(f"First to {sets} wins", f"Førstemann til {sets} vinner")
    target = view.rules.target_fortune
    if target is None:
        return say("The last player left wins", "Den siste som er igjen, vinner")
    return say(f"A fortune of {target} wins", f"En formue på {target} vinner")


def initials(players: int, say: Voice) -> list[str]:
    """A one-column mark for each seat: a letter of its name that is free, or else its number."""
    marks: list[str] = []
    for seat in range(players):
        letters = filter(_is_plain_letter, say.roster.labels.get(seat, "").upper())
        marks.append(next((letter for letter in letters if letter not in marks), str(seat)))
    return marks


def _is_plain_letter(char: str) -> bool:
    narrow = unicodedata.east_asian_width(char) not in "WF"
    return char.isalpha() and narrow and unicodedata.bidirectional(char) == "L"


def roles(view: AnyView, seat: int, say: Voice) -> list[str]:
    tags = [say("you", "du")] if seat == view.viewer else []
    if view.outcome is not None and seat in view.outcome.winners:
        tags.append(say("winner", "vinner"))
    elif isinstance(view, deck_board.View):
        if view.bankrupt[seat]:
            tags.append(say("bankrupt", "konkurs"))
        elif seat == view.turn and view.outcome is None:
            tags.append(say("has the dice", "har terningene"))
    elif seat == view.host and view.outcome is None:
        tags.append(say("host", "vert"))
    return tags


def bid_status(view: bid.View, seat: int, say: Voice) -> list[str]:
    """What `seat` has shown and sealed in this auction."""
    facts = []
    if view.shown[seat]:
        facts.append(f"{say('has shown', 'har vist')} {sum(view.shown[seat])}")
    phase = view.phase
    if isinstance(phase, bid.Bidding) and seat in phase.bidders and seat not in phase.waiting:
        facts.append(say("bid is in", "har bydd"))
    return facts


def sealed_bid(view: bid.View, say: Voice) -> str:
    if view.sealed_bid is None:
        return ""
    return f"{say('Your secret bid', 'Ditt hemmelige bud')}: {say.money(view.sealed_bid)}"


def complete_sets(view: bid.View, seat: int) -> int:
    return sum(group.complete for group in view.sets[seat])


def set_caption(group: bid.PropertySet, rules: bid.Rules, say: Voice) -> str:
    text = (
        f"{say.color(group.color)} {group.properties + group.wilds}/{rules.set_sizes[group.color]}"
    )
    if group.wilds:
        text += f" ({say.count(group.wilds, 'Wild/Wilds', 'Wild')})"
    return f"[{text} {say('locked', 'låst')}]" if group.complete else text


def tally(cards: Iterable[bid.Card], say: Voice) -> str:
    """Cards by their faces, with a count where there are many alike."""
    faces = []
    for card, count in Counter(cards).items():
        face = str(card.money or card)
        faces += [face] * count if count <= 3 else [f"{face} (×{count})"]
    return ", ".join(faces) or say("none", "ingen")


def under_pile(view: bid.View, say: Voice) -> str:
    if not view.under_pile:
        return ""
    colors = ", ".join(map(say.color, view.under_pile))
    return f"{say('Under the property pile', 'Underst i eiendomsbunken')}: {colors}"


def overtime(view: bid.View, say: Voice) -> str:
    if view.property_pile_size or view.on_auction is not None or view.outcome is not None:
        return ""
    left = view.rules.overtime_laps * view.players - view.overtime
    rounds = say.count(left, "round/rounds", "runde/runder")
    return say(f"No more auctions: {rounds} left", f"Ingen flere auksjoner: {rounds} igjen")


def rent(view: deck_board.View, lot: deck_board.Lot) -> int:
    """What an opponent who lands on `lot` pays (D7)."""
    owner = view.owners[lot]
    return 1 + view.houses[lot] if owner is not None and owner == view.owners[lot.twin] else 0
