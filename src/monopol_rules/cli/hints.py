"""What a sensible bot would do in a person's seat. It sees only what the person sees."""

from typing import Any

from monopol_rules.bots import HeuristicBot
from monopol_rules.cli.display import Display
from monopol_rules.cli.table import Table
from monopol_rules.core.common import Offer


def hint(display: Display, table: Table, seat: int) -> list[str]:
    match, say = table.match, display.say
    view, played = match.view(seat), match.actions
    bot = HeuristicBot(seed=table.seed_for(f"hint {len(played)}"))

    def advice(opening: str, action: Any) -> str:
        typed = say.quoted(display.command(action))
        return f"{opening}: {display.describe(action)} ({say('type', 'skriv')} {typed})"

    proposal = bot.propose(view)
    if proposal is not None and not isinstance(proposal, Offer):
        return [advice("Hint", proposal)]
    lines = [advice("Hint", bot.choose(view, match.engine.legal_actions(match.state, seat)))]
    if proposal is not None and proposal not in played:
        lines.append(advice(say("But first, you could try", "Men først kan du prøve"), proposal))
    return lines
