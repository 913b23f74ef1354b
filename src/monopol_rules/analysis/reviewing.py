"""Judging a whole game: the chances over time, each seat's mistakes, and its luck."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from contextlib import closing
from functools import partial
from itertools import pairwise
from math import sqrt
from random import Random
from typing import Any, Final, NamedTuple

import attrs

from monopol_rules.analysis import display, wording
from monopol_rules.analysis.advising import budget, candidate_moves, read_effort, sensible_answer
from monopol_rules.arena.executors import play_all
from monopol_rules.arena.runs import read_progress
from monopol_rules.bots.games import tactics_of
from monopol_rules.bots.search import Gap, Plan, Search, win_shares
from monopol_rules.core.chance import derive_seed, read_seed
from monopol_rules.core.common import Counter, Resign, TableAction, WithdrawTrade
from monopol_rules.core.errors import InvalidArgument
from monopol_rules.core.seats import TABLE
from monopol_rules.core.values import brief
from monopol_rules.records.match import Match, first_seat
from monopol_rules.records.record import Amend, Step
from monopol_rules.registry import engine_for
from monopol_rules.text.voice import Names

SMALLEST_MISTAKE: Final = 0.02
_SEARCH_EFFORT: Final = 0.35  # Of what `advise` spends. This search only names a suspect.
_CONFIRMING_GAMES: Final = (16, 48, 120, 250)
_CONFIRMING_MARGINS: Final = 1.4
"""A suspect gets several looks, and a game has many suspects, so its margin is widened to 99.5%."""


@attrs.frozen
class Mistake:
    """A move that lowered `seat`'s chance to win by `loss`, give or take `margin`.

    `played` is `match.actions[index]`, and `view` is what the player saw when choosing it.
    `better` is the best move that was found. It is `None` if the player was not being asked
    anything, and should have done nothing.
    """

    seat: int
    index: int
    played: Any
    better: Any
    loss: float
    margin: float
    view: Any = attrs.field(repr=False)

    def reason(self, *, lang: str = "en", names: Names = None) -> str:
        """Why `better` is better, as one sentence of facts that the player can check."""
        return wording.mistake_reason(self, lang, names)


@attrs.frozen(kw_only=True)
class Review:
    """What decided a game. Every figure is a share of the win, from 0 to 1.

    `chances` has a row by seat for `match.start`, and one after each of `match.actions`. `rounds`
    has the round of each row. `mistakes` are worst first. By seat, `lost` adds up its mistakes, and
    `luck` is what dice and cards have added to its chances. The seats' luck adds up to 0.

    While a game with hidden hands is still being played, `judged` is false: the chances are a
    spectator's, and there are no mistakes and no luck, as they would reveal the hands.

    After a correction, `earlier` is the review of the play before it, which `lost` and `luck`
    include. `view` is a spectator's view of the last position, and `names` are the match's.
    """

    chances: tuple[tuple[float, ...], ...] = attrs.field(repr=False)
    rounds: tuple[int, ...] = attrs.field(repr=False)
    mistakes: tuple[Mistake, ...]
    lost: tuple[float, ...]
    luck: tuple[float, ...]
    view: Any = attrs.field(repr=False)
    names: tuple[str, ...] | None
    judged: bool
    earlier: "Review | None" = attrs.field(repr=False)

    def to_text(self, *, lang: str = "en") -> str:
        """The review as plain text of at most 80 columns, as `monopol review` prints it."""
        return display.as_text(self, lang)

    def to_html(self, *, lang: str = "en") -> str:
        """The review as one web page that needs no other file."""
        return display.as_html(self, lang, page=True)

    def to_svg(self, *, lang: str = "en") -> str:
        """The graph of the chances, with the mistakes marked on it."""
        return display.graph(self, lang)

    def __str__(self) -> str:
        return self.to_text()

    def _repr_html_(self) -> str:
        return display.as_html(self, "en", page=False)


def review(
    match: Match,
    *,
    seed: int | None = 0,
    executor: Executor | None = None,
    effort: float = 1,
    progress: Callable[[int, int], object] | None = None,
) -> Review:
    """Go through a game, finished or not, and tell luck from mistakes. Undone moves do not count.

    Each move is judged by what its player could see at the time. A usual game takes some seconds,
    times `effort`. With an `executor`, as in `arena.simulate`, the moves are judged in parallel and
    the result is the same. `progress(done, total)` is called as they are judged.
    """
    if not isinstance(match, Match):
        raise InvalidArgument(f"match must be a Match, not {brief(match)}")
    seed, effort, progress = read_seed(seed), read_effort(effort), read_progress(progress)
    with match.lock:
        history, first = match.history(), first_seat(match)
        judged = match.outcome is not None or not tactics_of(match.state).HIDES_CARDS
    steps = list(history)
    decisions = list(_decisions(steps)) if judged else []
    found: dict[int, Mistake] = {}
    if decisions:
        judge = partial(_judge, decisions, seed, effort)
        with closing(play_all(judge, len(decisions), executor)) as verdicts:
            for done, (decision, mistake) in enumerate(zip(decisions, verdicts, strict=True), 1):
                found |= {decision.step: mistake} if mistake else {}
                progress(done, len(decisions))
    starts = [at for at, step in enumerate(steps) if at == 0 or isinstance(step.action, Amend)]
    latest = None
    for start, stop in pairwise([*starts, len(steps)]):
        mistakes = [found[at] for at in range(start, stop) if at in found]
        latest = _summed_up(steps[start:stop], mistakes, latest, judged, first, match.names)
    assert latest is not None
    return latest


def _summed_up(
    steps: Sequence[Step],
    mistakes: list[Mistake],
    earlier: Review | None,
    judged: bool,
    first: int,
    names: tuple[str, ...] | None,
) -> Review:
    """The review of `steps`, which go from the start or a correction to the next correction."""
    states = [step.state for step in steps]
    engine, seats = engine_for(states[0]), range(states[0].players)
    lost = list(earlier.lost) if earlier else [0.0 for _ in seats]
    luck = list(earlier.luck) if earlier else [0.0 for _ in seats]
    for mistake in mistakes:
        lost[mistake.seat] += mistake.loss
    for swing in _swings_of_luck(steps, first) if judged else ():
        luck = [total + own for total, own in zip(luck, swing, strict=True)]
    known = states if judged else [engine.view(state, None) for state in states]
    return Review(
        chances=tuple(tuple(win_shares(table)) for table in known),
        rounds=tuple(state.round for state in states),
        mistakes=tuple(sorted(mistakes, key=lambda mistake: -mistake.loss)),
        lost=tuple(lost),
        luck=tuple(luck),
        view=engine.view(states[-1], None),
        names=names,
        judged=judged,
        earlier=earlier,
    )


class _Decision(NamedTuple):
    step: int
    """Its place in the match's history."""
    index: int  # type: ignore[assignment]
    """Its place among the actions since the latest correction."""
    view: Any
    played: Any
    others: list[Any]


def _decisions(steps: Sequence[Step]) -> Iterator[_Decision]:
    """Each move that a player could have made differently."""
    start = 0
    for at, (before, step) in enumerate(pairwise(steps), 1):
        played = step.action
        if isinstance(played, Amend):
            start = at
        elif not isinstance(played, TableAction | WithdrawTrade):
            view = engine_for(before.state).view(before.state, played.player)
            answers = played.player in view.to_act and _is_answer(view, played)
            moves = candidate_moves(view) if answers else [None]
            if others := [move for move in moves if move != played]:
                yield _Decision(at, at - start - 1, view, played, others)


def _is_answer(view: Any, action: Any) -> bool:
    """A sale or an offer is not, since the question remains. It is compared with leaving it out."""
    answers = engine_for(view).legal_actions(view, view.viewer)
    return isinstance(action, Counter | Resign) or action in answers


def _judge(decisions: Sequence[_Decision], seed: int, effort: float, number: int) -> Mistake | None:
    """Find the best other move, and then confirm in fresh games that it really is better.

    The best of several noisy estimates is too high, so the search's own figure is never reported.
    """
    step, index, view, played, others = decisions[number]
    rng = Random(derive_seed(seed, f"review {step}"))
    better = others[0]
    if others[1:]:
        search = Search(view, [played, *others], rng)
        playouts = budget(view, effort * _SEARCH_EFFORT, len(others) + 1)
        search.race(playouts, precision=SMALLEST_MISTAKE)
        better = search.contenders[0]
        if better == played or search.gap(better, played).size < SMALLEST_MISTAKE:
            return None
    loss = _confirmed(Search(view, [better, played], rng), effort)
    if loss and better is not None and _is_asked_again(view, played):
        # Nothing is lost yet if the better move can still be made afterwards.
        loss = _confirmed(Search(view, [better, played, Plan(played, better)], rng), effort)
    if loss is None:
        return None
    if better is None and view.viewer in view.to_act:
        better = sensible_answer(view)
    return Mistake(played.player, index, played, better, loss.size, loss.margin, view)


def _confirmed(trial: Search, effort: float) -> Gap | None:
    """The lead of the trial's first move over the best of the others, if it is beyond doubt."""
    better, *others = trial.contenders
    for games in _CONFIRMING_GAMES:
        trial.play(max(round(games * effort), _CONFIRMING_GAMES[0]) - len(trial.scores[better]))
        loss, margin = min(trial.gap(better, other) for other in others)
        last_margin = _CONFIRMING_MARGINS * margin * sqrt(games / _CONFIRMING_GAMES[-1])
        if loss + margin / 2 < max(last_margin, SMALLEST_MISTAKE) or loss < 0:
            return None  # More games would hardly confirm it.
        if margin < max(loss / 3, SMALLEST_MISTAKE / 2):
            break
    margin *= _CONFIRMING_MARGINS
    return Gap(loss, margin) if loss > max(margin, SMALLEST_MISTAKE) else None


def _is_asked_again(view: Any, played: Any) -> bool:
    """Whether the same question comes back after `played`, as it does after building."""
    engine = engine_for(view)
    state = engine.sample_state(view, seed=0)
    question = engine.question(state, view.viewer)
    state = engine.apply(state, played)
    while (others := set(engine.to_act(state)) - {view.viewer}) and state.round == view.round:
        state = engine.apply(state, engine.default_action(state, min(others)))
    return question is not None and engine.question(state, view.viewer) == question


def _swings_of_luck(steps: Sequence[Step], first: int) -> Iterator[list[float]]:
    """For each roll and each card, by seat: the chances after it, less their average beforehand.

    A game that rolls by itself is played again with manual chance, which stops before each draw.
    """
    start = steps[0].state
    engine, manual = engine_for(start), attrs.evolve(start.rules, manual_chance=True)
    if steps[0].action is None and steps[0].events and not start.rules.manual_chance:
        undealt = engine.new_game(start.players, seed=start.seed, rules=manual, first=first)
        yield from _draws(undealt)
    for before, step in pairwise(steps):
        if step.state.draws == before.state.draws:
            continue
        if step.action.player == TABLE:
            yield _swing(before.state, step.state)
        elif not start.rules.manual_chance:
            yield from _draws(engine.apply(attrs.evolve(before.state, rules=manual), step.action))


def _draws(state: Any) -> Iterator[list[float]]:
    engine = engine_for(state)
    while engine.to_act(state) == (TABLE,):
        before, state = state, engine.apply(state, engine.default_action(state, TABLE))
        yield _swing(before, state)


def _swing(before: Any, after: Any) -> list[float]:
    engine, swing = engine_for(before), win_shares(after)
    for outcome, probability in engine.chance_outcomes(before):
        other, weight = win_shares(engine.apply(before, outcome)), float(probability)
        swing = [own - weight * expected for own, expected in zip(swing, other, strict=True)]
    return swing
