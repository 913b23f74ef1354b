"""Why Monopol Bid refuses something, in a player's words."""

from typing import Final

from monopol_rules.core.messages import message
from monopol_rules.text.bid import nouns
from monopol_rules.text.voice import Wording

NOUNS: Final[dict[str, Wording]] = {
    "card": nouns.one_card,
    "property": nouns.properties,
    "set": nouns.the_set,
}
SENTENCES: Final = {
    "card_not_in_hand": message("You need {needed} × {card:card}, but have only {have}"),
    "card_not_in_hand, have=0": message("You have no {card:card}"),
    "not_money": message(
        "There is no money card worth {value}: name each card you bid, from 1 to 5"
    ),
    "card_not_in_pile": message("There is no {card:card} left in the draw pile"),
    "property_not_in_pile": message("The unseen part of the pile does not hold {color:property}"),
    "no_such_set": message("{seat:who} has not started {color:set}"),
    "set_locked": message("{seat:who} has completed {color:set}, so it is locked"),
    "no_wild_in_set": message("{seat:who} has no Wild to take in {color:set}"),
    "steal_from_self": message("You cannot steal from yourself"),
    "nope_window_open": message("Offers must wait until everyone has answered the action card"),
    "one_sided_trade": message("A trade needs at least one property each way"),
    "color_on_both_sides": message("You cannot both give and get {color:property} in one trade"),
    "not_enough_properties": message(
        "{seat:who} can trade only {have} from {color:set}, not {needed}"
    ),
    "not_enough_properties, have=0": message("{seat:who} does not have {color:property} to trade"),
    "resigned": message("{seat:who} has resigned, and is out of the game"),
    # How many there would be is left out, as it counts the cards in other hands.
    "too_many_cards": message("That is too many: the game has only {limit} × {card:card}"),
    "too_many_properties": message("That is too many: the game has only {limit} for {color:set}"),
    "set_too_large": message("{color:set} has room for {limit} cards, not {have}"),
    "hand_limit_too_low": message(
        "The hand limit ({limit}) cannot be lower than the starting hand ({hand})"
    ),
    "no_money_cards": message("The deck needs money cards, or no property can be won"),
    "deck_too_small": message(
        "A deck of {cards} is too small to deal {hand} each to {players} players"
    ),
}
