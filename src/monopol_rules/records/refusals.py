"""The refusals that a `Match` adds to those of the rules."""

from monopol_rules.core.refusals import Refusal

WRONG_SEAT = Refusal("wrong_seat", "seat {seat} cannot act for seat {player}")
STALE_PROMPT = Refusal("stale_prompt", "that answers a question which is no longer open")
NOTHING_TO_UNDO = Refusal("nothing_to_undo", "there is no action to take back")
