"""The ways in which an action can break this game's rules."""

from monopol_rules.bid.cards import Color
from monopol_rules.core.refusals import Nouns, Refusal

NOUNS: Nouns = {
    "card": str,
    "property": lambda color: f"{'an' if color is Color.ORANGE else 'a'} {color} property",
    "set": "the {} set".format,
}

CARD_NOT_IN_HAND = Refusal(
    "card_not_in_hand",
    "You need {needed} × {card:card}, but have only {have}",
    if_zero={"have": "You have no {card:card}"},
    nouns=NOUNS,
)
NOT_MONEY = Refusal(
    "not_money", "There is no money card worth {value}: name each card you bid, from 1 to 5"
)
CARD_NOT_IN_PILE = Refusal(
    "card_not_in_pile", "There is no {card:card} left in the draw pile", nouns=NOUNS
)
PROPERTY_NOT_IN_PILE = Refusal(
    "property_not_in_pile",
    "The unseen part of the pile does not hold {color:property}",
    nouns=NOUNS,
)
NO_SUCH_SET = Refusal("no_such_set", "{seat:who} has not started {color:set}", nouns=NOUNS)
SET_LOCKED = Refusal(
    "set_locked", "{seat:who} has completed {color:set}, so it is locked", nouns=NOUNS
)
NO_WILD_IN_SET = Refusal(
    "no_wild_in_set", "{seat:who} has no Wild to take in {color:set}", nouns=NOUNS
)
STEAL_FROM_SELF = Refusal("steal_from_self", "You cannot steal from yourself")
NOPE_WINDOW_OPEN = Refusal(
    "nope_window_open", "Offers must wait until everyone has answered the action card"
)
ONE_SIDED_TRADE = Refusal("one_sided_trade", "A trade needs at least one property each way")
COLOR_ON_BOTH_SIDES = Refusal(
    "color_on_both_sides", "You cannot both give and get {color:property} in one trade", nouns=NOUNS
)
NOT_ENOUGH_PROPERTIES = Refusal(
    "not_enough_properties",
    "{seat:who} can trade only {have} from {color:set}, not {needed}",
    if_zero={"have": "{seat:who} does not have {color:property} to trade"},
    nouns=NOUNS,
)
RESIGNED = Refusal("resigned", "{seat:who} has resigned, and is out of the game")
