"""The ways in which an action can break this game's rules."""

from monopol_rules.core.refusals import Refusal

NO_SUCH_DIE = Refusal("no_such_die", "a die shows 1 to 6, not {value}")
NO_SUCH_RANK = Refusal("no_such_rank", "ranks go from 1 to 10, not {rank}")
NOT_ENOUGH_COINS = Refusal(
    "not_enough_coins", "seat {seat} has too few coins: needs {needed}, has {have}"
)
BID_TOO_LOW = Refusal("bid_too_low", "the bid must be at least {needed}, not {have}")
NOT_POOREST = Refusal("not_poorest", "seat {seat} is not an opponent with the fewest coins")
INSURANCE_SOLD_OUT = Refusal("insurance_sold_out", "all {limit} certificates are taken")
NOT_ENOUGH_INSURANCE = Refusal(
    "not_enough_insurance", "seat {seat} has too few certificates: needs {needed}, has {have}"
)
PAIR_NOT_OWNED = Refusal("pair_not_owned", "you do not own both lots of rank {rank}")
HOUSE_LIMIT = Refusal("house_limit", "a lot of rank {rank} holds no more houses than {limit}")
NO_HOUSES = Refusal("no_houses", "there are no houses on the lots of rank {rank}")
HOUSES_ON_FIRE = Refusal("houses_on_fire", "you cannot sell houses while they are on fire")
LOT_NOT_OWNED = Refusal("lot_not_owned", "seat {seat} does not own {lot}")
LOT_HAS_HOUSES = Refusal("lot_has_houses", "{lot} has houses on it, so it cannot change hands")
BANKRUPT = Refusal("bankrupt", "seat {seat} is bankrupt and out of the game")
CAN_STILL_PAY = Refusal("can_still_pay", "you owe {needed}, and can raise {have} by selling")
EMPTY_TRADE = Refusal("empty_trade", "a trade needs something on at least one side")
NEGATIVE_AMOUNT = Refusal("negative_amount", "an amount cannot be negative, as {value} is")
LOT_NAMED_TWICE = Refusal("lot_named_twice", "{lot} is named twice")
BID_NOT_COVERED = Refusal(
    "bid_not_covered", "seat {seat} has bid {needed}, and the trade would leave them {have}"
)
DEBT_NOT_COVERED = Refusal(
    "debt_not_covered", "seat {seat} owes {needed}, and the trade would leave them worth {have}"
)
