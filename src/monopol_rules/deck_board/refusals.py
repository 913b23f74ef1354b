"""The ways in which an action can break this game's rules."""

from collections.abc import Callable

from monopol_rules.core.refusals import Nouns, Refusal


def _counted(noun: str) -> Callable[[int], str]:
    return lambda count: f"{count} {noun}{'' if count == 1 else 's'}"


NOUNS: Nouns = {
    "coins": _counted("coin"),
    "houses": _counted("house"),
    "certificates": _counted("insurance certificate"),
    "pair": "the lots of rank {}".format,
}

NO_SUCH_DIE = Refusal("no_such_die", "A die shows 1 to 6, not {value}")
NO_SUCH_RANK = Refusal("no_such_rank", "The lots go from ace (1) to 10, so there is no {rank}")
NOT_ENOUGH_COINS = Refusal(
    "not_enough_coins",
    "{seat:who} needs {needed:coins}, but has only {have}",
    if_zero={"have": "{seat:who} needs {needed:coins}, but has none"},
    nouns=NOUNS,
)
BID_TOO_LOW = Refusal("bid_too_low", "The bid must be at least {needed:coins}", nouns=NOUNS)
NOT_POOREST = Refusal(
    "not_poorest", "Top tax goes to an opponent with the fewest coins, and that is not {seat:who}"
)
INSURANCE_SOLD_OUT = Refusal("insurance_sold_out", "All {limit} insurance certificates are taken")
NOT_ENOUGH_INSURANCE = Refusal(
    "not_enough_insurance",
    "{seat:who} needs {needed:certificates}, but has only {have}",
    if_zero={"have": "{seat:who} needs {needed:certificates}, but has none"},
    nouns=NOUNS,
)
PAIR_NOT_OWNED = Refusal("pair_not_owned", "You do not own both of {rank:pair}", nouns=NOUNS)
HOUSE_LIMIT = Refusal(
    "house_limit",
    "There is no room on {rank:pair}: the limit is {limit:houses} on each",
    if_zero={"limit": "No houses can be built on {rank:pair}"},
    nouns=NOUNS,
)
NO_HOUSES = Refusal("no_houses", "There are no houses on {rank:pair}", nouns=NOUNS)
HOUSES_ON_FIRE = Refusal("houses_on_fire", "You cannot sell houses while they are on fire")
LOT_NOT_OWNED = Refusal("lot_not_owned", "{seat:who} does not own {lot}")
LOT_HAS_HOUSES = Refusal("lot_has_houses", "{lot} cannot change hands until its houses are sold")
BANKRUPT = Refusal("bankrupt", "{seat:who} is bankrupt and out of the game")
CAN_STILL_PAY = Refusal(
    "can_still_pay",
    "You are not bankrupt: you owe {needed:coins}, and can raise {have} by selling",
    nouns=NOUNS,
)
EMPTY_TRADE = Refusal("empty_trade", "A trade needs something on at least one side")
NEGATIVE_AMOUNT = Refusal("negative_amount", "An amount must be 0 or more, not {value}")
LOT_NAMED_TWICE = Refusal("lot_named_twice", "{lot} is named twice")
BID_NOT_COVERED = Refusal(
    "bid_not_covered",
    "{seat:who} has bid {needed:coins}, and would have only {have} after the trade",
    if_zero={"have": "{seat:who} has bid {needed:coins}, and would have none after the trade"},
    nouns=NOUNS,
)
DEBT_NOT_COVERED = Refusal(
    "debt_not_covered",
    "{seat:who} owes {needed:coins}, and could raise only {have} after the trade",
    nouns=NOUNS,
)
