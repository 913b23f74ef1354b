"""Monopol Bid as text of at most 80 columns. The picture uses the same captions."""

from typing import Final

from monopol_rules import bid
from monopol_rules.bid.rounds import in_overtime, overtime_left
from monopol_rules.text.bid import nouns
from monopol_rules.text.bid.narration import situation
from monopol_rules.text.languages import message
from monopol_rules.text.printing import WIDTH, wrap
from monopol_rules.text.tabletop import Overview, listing
from monopol_rules.text.voice import Voice

TITLE: Final = message("Monopol Bid")


def overview_of(view: bid.View, say: Voice) -> Overview:
    def role(seat: int) -> str:
        if view.resigned[seat]:
            return say("resigned")
        return say("host") if seat == view.host and view.outcome is None else ""

    goal = say.plural(
        "First to {count} complete set wins",
        "First to {count} complete sets wins",
        view.rules.sets_to_win,
    )
    return Overview(view, say, say(TITLE), goal, situation(view, say), role)


def holdings(view: bid.View, seat: int, say: Voice) -> list[str]:
    if view.resigned[seat]:
        return []
    done, needed = bid.complete_sets(view, seat), view.rules.sets_to_win
    sets = say("{done}/{needed} sets", done=done, needed=needed)
    held, limit = view.hand_sizes[seat], view.rules.hand_limit
    cards = say("{held}/{limit} cards", held=held, limit=limit) if limit else nouns.cards(held, say)
    return [cards, sets]


def bid_status(view: bid.View, seat: int, say: Voice) -> list[str]:
    """What `seat` has shown and sealed in this auction."""
    facts, phase = [], view.phase
    if total := bid.bid_totals(view)[seat]:
        facts.append(say("has shown {total}", total=total))
    if isinstance(phase, bid.Bidding) and seat in phase.bidders and seat not in phase.waiting:
        facts.append(say("bid is in"))
    return facts


def sealed_bid(view: bid.View, say: Voice) -> str:
    if view.sealed_bid is None:
        return ""
    return say("Your secret bid: {money}", money=nouns.money(view.sealed_bid, say))


def set_caption(group: bid.PropertySet, rules: bid.Rules, say: Voice) -> str:
    held, size = group.properties + group.wilds, rules.set_sizes[group.color]
    text = f"{nouns.color(group.color, say)} {held}/{size}"
    if group.wilds:
        text = say.plural("{set} ({count} Wild)", "{set} ({count} Wilds)", group.wilds, set=text)
    return say("[{set} locked]", set=text) if group.complete else text


def under_pile(view: bid.View, say: Voice) -> str:
    colors = ", ".join(nouns.color(color, say) for color in view.under_pile)
    return colors and say("Under the property pile: {colors}", colors=colors)


def overtime(view: bid.View, say: Voice) -> str:
    if not in_overtime(view) or view.outcome is not None:
        return ""
    left = overtime_left(view)
    return say.plural(
        "No more auctions: {count} round left", "No more auctions: {count} rounds left", left
    )


def draw(view: bid.View, say: Voice) -> str:
    overview = overview_of(view, say)
    lines = [*wrap(f"{overview.game} · {overview.round} · {overview.goal}", WIDTH), ""]
    for seat in range(view.players):
        facts = holdings(view, seat, say) + bid_status(view, seat, say)
        lines += overview.name_lines(seat, facts)
        if sets := [set_caption(group, view.rules, say) for group in view.sets[seat]]:
            lines += listing("      " + ", ".join(sets), "      ")
    piles = say(
        "Draw pile {cards} · Discards {discards} · Property pile {properties}",
        cards=view.draw_pile_size,
        discards=len(view.discards),
        properties=view.property_pile_size,
    )
    lines += ["", *wrap(piles, WIDTH)]
    for note in filter(None, (under_pile(view, say), overtime(view, say))):
        lines += listing(note)
    if view.spent:
        lines += listing(say("Played this round: {cards}", cards=nouns.tally(view.spent, say)))
    if view.on_auction is not None:
        lines.append(say("On auction: {color}", color=nouns.color(view.on_auction, say)))
    if view.viewer is not None:
        money = nouns.tally([card for card in view.hand if card.money], say)
        cards = nouns.tally([card for card in view.hand if not card.money], say)
        lines += ["", *listing(say("Your money cards: {cards}", cards=money))]
        lines += listing(say("Your action cards: {cards}", cards=cards))
        if sealed := sealed_bid(view, say):
            lines += wrap(sealed, WIDTH)
    return overview.screen(lines)
