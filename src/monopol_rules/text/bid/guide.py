"""The summary of Monopol Bid, and what each piece does, under the rules in force."""

from typing import Final

from monopol_rules.bid import Card, Color, Rules, Ties
from monopol_rules.text.bid import nouns
from monopol_rules.text.languages import message
from monopol_rules.text.narration import round_limit
from monopol_rules.text.voice import Voice

_CARDS: Final = {
    Card.DRAW_TWO: message("+2 lets the host draw two cards."),
    Card.STEAL: message(
        "Steal! lets the host take a property or a Wild from a set that is not complete."
    ),
    Card.WILD: message("Wild! stands for a missing property in a set that the host has started."),
    Card.NOPE: message("Nope! cancels an action card, even a Nope!, and anyone may play it."),
}
_TIES: Final = {
    Ties.ADD: message("The highest total wins. Players who tie add to their bids in secret."),
    Ties.UNDER: message("The highest total wins. A tie sends the property under the pile."),
    Ties.AGAIN: message(
        "The highest total wins. After a tie, all take their cards back and bid again."
    ),
}


def summary(rules: Rules, say: Voice) -> list[str]:
    goal = say.plural(
        "Be the first to complete {count} set of properties.",
        "Be the first to complete {count} sets of properties.",
        rules.sets_to_win,
    )
    turn = say(
        "In each round everyone draws a card, the host plays action cards, and then all bid in "
        "secret for a property."
    )
    hand = [say("You start with {cards}.", cards=nouns.cards(rules.starting_hand, say))]
    if rules.redeal_without_money:
        hand.append(say("A hand with no money is dealt again, once."))
    if rules.hand_limit:
        hand.append(say("With {cards} you draw no more.", cards=nouns.cards(rules.hand_limit, say)))
    sets = [say("A complete set is locked.")]
    if rules.max_offers != 0:
        sets.append(say("Properties in other sets can be traded."))
    return [
        f"{goal} {turn} {_who_pays(rules, say)}",
        " ".join(hand),
        say(_TIES[rules.ties]),
        *(say(sentence) for card, sentence in _CARDS.items() if rules.deck[card]),
        " ".join(sets),
        _the_end(rules, say),
        *round_limit(rules, say),
    ]


def explain(piece: Card | Color, rules: Rules, say: Voice) -> str:
    if isinstance(piece, Color):
        size, name = rules.set_sizes[piece], nouns.the_set(piece, say)
        cards, properties = nouns.cards(size, say), nouns.properties(piece, say, size)
        return say.sentence(
            say(
                "{set} is complete with {cards}, and the game has {properties}",
                set=name,
                cards=cards,
                properties=properties,
            )
        )
    if piece.money:
        worth = say("This money card counts as {value} in a bid.", value=piece.money)
        return f"{worth} {_who_pays(rules, say)}"
    if piece is Card.DRAW_TWO and rules.hand_limit:
        return say(
            "+2 lets the host draw two cards, up to a hand of {limit}.", limit=rules.hand_limit
        )
    return say(_CARDS[piece])


def _who_pays(rules: Rules, say: Voice) -> str:
    if rules.losers_keep_bids:
        return say("Only the winner pays.")
    return say("Every card that is bid is lost, even if you lose.")


def _the_end(rules: Rules, say: Voice) -> str:
    if not rules.overtime_laps:
        return say("When the properties run out, the most complete sets win.")
    return say.plural(
        "When the properties run out, each player is host once more. Then the most complete "
        "sets win.",
        "When the properties run out, each player is host {count} more times. Then the most "
        "complete sets win.",
        rules.overtime_laps,
    )
