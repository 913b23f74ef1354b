"""Putting a seat's menu together, from the same checks that judge its actions."""

from functools import cache
from typing import Any, Final

from monopol_rules.core.common import AcceptTrade, RejectTrade, Resign, WithdrawTrade
from monopol_rules.core.definition import Definition, Question, Timing
from monopol_rules.core.drafts import unfrozen
from monopol_rules.core.immutable import by_seat
from monopol_rules.core.menu import Choice, Menu

_RESIGN: Final = by_seat(Resign)
_UnfrozenMenu = unfrozen(Menu)
_UnfrozenChoice = unfrozen(Choice)


class MenuMaker:
    """Makes the menus of one game."""

    def __init__(self, game: Definition[Any, Any, Any, Any, Any]) -> None:
        self._in_game, self._questions = game.in_game, game.questions
        self._name, self._menus = game.name, game.menus
        self._nothing: Menu[Any] = Menu()
        object.__setattr__(self._nothing, "_game", game.name)
        # An optional action, such as a sale, gets a button only when it is legal.
        self._checks = {
            move.action: None if move.timing is Timing.UNASKED else move.check
            for move in game.moves
        }

    def menu(self, view: Any) -> Menu[Any]:
        seat, menus = view.viewer, self._menus
        if view.outcome is not None or seat not in self._in_game(view):
            return self._nothing
        menu = _UnfrozenMenu()
        menu.choices = ()
        menu.picker = menu.trade = menu.forced = menu.routine = None
        menu.resign = _RESIGN[seat]
        question = self._questions.get(type(view.phase))
        if view.offer is not None and seat != view.offer.to:
            menu.choices = _withdraw(seat) if seat == view.offer.player else ()
        elif question is not None:
            if view.offers_left[seat] != 0:
                menu.trade = menus.trade(view, seat)
            if view.offer is not None:
                menu.choices = _accept_or_reject(seat)
            else:
                menu.choices = menus.unasked(view, seat)
                if seat in view.to_act:
                    self._add_answers(menu, view, seat, question)
        menu._game = self._name
        menu.__class__ = Menu
        return menu  # type: ignore[no-any-return]

    def _add_answers(self, menu: Any, view: Any, seat: int, question: Question[Any, Any]) -> None:
        default, cost, unasked = question.default(view, seat), self._menus.cost, menu.choices
        answers, possible = [], []
        for action in (question.buttons or question.answers)(view, seat):
            check = question.buttons and self._checks[type(action)]
            choice = _UnfrozenChoice()
            choice.action, choice.asked, choice.cost = action, True, cost(view, action)
            choice.default = action is default or (
                type(action) is type(default) and action == default
            )
            choice.violation = violation = check and check(view, action)
            choice.__class__ = Choice
            answers.append(choice)
            if violation is None:
                possible.append(action)
        menu.choices = (*answers, *unasked)
        menu.picker = question.picker and question.picker(view, seat)
        if len(possible) == 1 and menu.picker is None:
            forced, routine = self._menus.judge_only_answer(view, answers, unasked, menu.trade)
            menu.forced = possible[0] if forced else None
            menu.routine = possible[0] if routine else None


@cache
def _accept_or_reject(seat: int) -> tuple[Choice[Any], ...]:
    return (
        Choice(AcceptTrade(seat), None, asked=True, default=False, cost=0),
        Choice(RejectTrade(seat), None, asked=True, default=True, cost=0),
    )


@cache
def _withdraw(seat: int) -> tuple[Choice[Any], ...]:
    return (Choice(WithdrawTrade(seat), None, asked=False, default=False, cost=0),)
