"""Importing this registers `monopol_bid` and `monopol_deck_board` with OpenSpiel.

Needs the extra `openspiel`. Load a game with `pyspiel.load_game("monopol_bid", {"players": 3})`.
"""

from array import array
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any, Final

from monopol_rules import registry, text
from monopol_rules.adapters.base import ENCODING_VERSION, Encoding, Ids
from monopol_rules.adapters.games import GAMES, get_encoding
from monopol_rules.adapters.history import History, Information, Step, chance_ids, replay
from monopol_rules.adapters.position import FAIR, Position, read_order, unstated_order
from monopol_rules.core.engine import AnyEngine
from monopol_rules.core.errors import InvalidArgument, needs_extra
from monopol_rules.core.options import Number, NumberFor, OneOf, options_of
from monopol_rules.core.seats import TABLE
from monopol_rules.core.values import brief, whole
from monopol_rules.registry import engine_for, get_engine

with needs_extra("openspiel", "The OpenSpiel adapter"):
    import numpy as np
    import pyspiel

__all__: list[str] = []

_CHANCE: Final = int(pyspiel.PlayerId.CHANCE)
_TERMINAL: Final = int(pyspiel.PlayerId.TERMINAL)


def _default_parameters(rules_type: type) -> dict[str, Any]:
    """The house rules as OpenSpiel's game parameters: plain numbers, switches and words."""
    parameters: dict[str, Any] = {}
    for option in options_of(rules_type):
        name, values, default = option.name, option.values, option.default
        if isinstance(values, NumberFor):
            parameters |= {_name(name, key): values.usual.get(key, key) for key in values.keys}
        elif isinstance(values, Number) and default is None:
            parameters[name] = _none(values)
        elif name != "manual_chance":  # In OpenSpiel, chance is always explicit.
            parameters[name] = default.value if isinstance(values, OneOf) else default
    return parameters


def _read_rules(rules_type: type, parameters: Mapping[str, Any]) -> Any:
    usual = _default_parameters(rules_type)
    given = {name: value for name, value in parameters.items() if value != usual.get(name)}
    changes: dict[str, Any] = {}
    for option in options_of(rules_type):
        name, values = option.name, option.values
        if isinstance(values, NumberFor):
            keys = [key for key in values.keys if _name(name, key) in given]
            changes |= {name: {key: given[_name(name, key)] for key in keys}} if keys else {}
        elif name in given:
            changes[name] = _read(values, given[name])
    return rules_type(**changes)


def _read(values: object, value: Any) -> Any:
    no_limit = isinstance(values, Number) and values.or_none and value == _none(values)
    return None if no_limit else value


def _none(values: Number) -> int:
    """A parameter cannot be `None`, so the number below the lowest stands for it."""
    return values.low - 1


def _name(option: str, key: Any) -> str:
    return f"{option}_{getattr(key, 'name', key)}".lower()


class _ViewObserver:
    """The encoding's observation. `dict` holds each feature, as a view of `tensor`."""

    def __init__(self, encoding: Encoding) -> None:
        self.tensor = np.zeros(encoding.observation_size, np.float32)
        self.dict = {}
        start = 0
        for feature in encoding.features:
            end = start + len(feature.limits)
            self.dict[feature.name] = self.tensor[start:end].reshape(feature.shape)
            start = end

    def set_from(self, state: Any, player: int) -> None:
        self.tensor[:] = _observe(state._history.position, state._read_seat(player))

    def string_from(self, state: Any, player: int) -> str:
        position: Position = state._history.position
        return position.encoding.describe(*position.known_to(state._read_seat(player)))


@lru_cache(maxsize=16)  # For each tensor, OpenSpiel also observes the first state, for its size.
def _observe(position: Position, seat: int) -> Sequence[float]:
    return array("f", position.numbers(seat))


class _RecallObserver:
    """A line for each step that a seat saw. A game can have thousands, so there is no tensor.

    It keeps the last text made for each seat, since the next is usually that and a few lines.
    """

    def __init__(self, information: Information) -> None:
        self.tensor = None
        self.dict: dict[str, Any] = {}
        self._information = information
        self._latest: dict[int, tuple[Step, str]] = {}

    def set_from(self, state: Any, player: int) -> None:
        """OpenSpiel calls this even when there is no tensor to set."""

    def string_from(self, state: Any, player: int) -> str:
        history, seat = state._history, state._read_seat(player)
        known, text = self._latest.get(seat, (None, ""))
        steps = [] if known is None else history.steps(since=known.number)
        if steps and steps[0] is known:
            del steps[0]
        else:
            steps, text = history.steps(), f"seat {seat}"
        encoding = history.position.encoding
        text += "".join([self._information.seen(encoding, step, seat) for step in steps])
        if history.last is not None:
            self._latest[seat] = (history.last, text)
        return text


def _rules_type(engine: AnyEngine) -> type:
    return registry.GAMES[engine.name].definition.rules_type


def _game_type(engine: AnyEngine) -> Any:
    return pyspiel.GameType(
        short_name=f"monopol_{engine.name}",
        long_name=GAMES[engine.name].title,
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
        # Deck-board hides nothing, but IS-MCTS refuses a game that says so.
        information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
        utility=pyspiel.GameType.Utility.ZERO_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        max_num_players=engine.player_counts[-1],
        min_num_players=engine.player_counts[0],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={
            "players": 2,
            "version": ENCODING_VERSION,
            "order": FAIR,
            **_default_parameters(_rules_type(engine)),
        },
    )


class _Game(pyspiel.Game):  # type: ignore[misc]
    """`encoding` is the game's `Encoding`."""

    _engine: AnyEngine
    _type: Any

    def __init__(self, params: Mapping[str, Any]) -> None:
        rules = _read_rules(_rules_type(self._engine), params)
        version = params.get("version", 1)  # A pickle from 0.1 has none.
        encoding = get_encoding(self._engine, params["players"], rules=rules, version=version)
        order = read_order(params.get("order", unstated_order(encoding)))
        # OpenSpiel adds the two in 32 bits.
        moves, self._most_chance_nodes = (min(most, 10**9) for most in encoding._longest_game())
        info = pyspiel.GameInfo(
            num_distinct_actions=len(encoding.action_names),
            max_chance_outcomes=len(chance_ids(encoding).actions),
            num_players=encoding.players,
            min_utility=encoding._loss,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=moves,
        )
        super().__init__(self._type, info, {**params, "order": order})
        self.encoding = encoding
        # OpenSpiel makes an initial state for every clone, so that has to be cheap.
        self._start = replay(encoding, order=order)

    def __reduce__(self) -> tuple[Any, ...]:
        # OpenSpiel's own pickling drops a Python game's attributes.
        return _load, (self._engine.name, self.get_parameters())

    def new_initial_state(self) -> "_State":
        return _State(self, self._start)

    def max_chance_nodes_in_history(self) -> int:
        return self._most_chance_nodes

    def make_py_observer(
        self, iig_obs_type: Any = None, params: Mapping[str, Any] | None = None
    ) -> _ViewObserver | _RecallObserver | None:
        """`None`, as OpenSpiel asks, for anything but what one seat sees."""
        if isinstance(iig_obs_type, Mapping):  # From C++, with no type, `params` comes first.
            iig_obs_type, params = None, iig_obs_type
        if params:
            raise InvalidArgument("the observers take no parameters")
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        if not kind.public_info or kind.private_info != pyspiel.PrivateInfoType.SINGLE_PLAYER:
            return None
        if kind.perfect_recall:
            return _RecallObserver(GAMES[self._engine.name].information)
        return _ViewObserver(self.encoding)


class _State(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: _Game, history: History) -> None:
        super().__init__(game)
        self._history = history

    def __reduce__(self) -> tuple[Any, ...]:
        # The game's pickle imports this module, which a fresh process needs in order to load it.
        return _state_after, (self.get_game(), self.history())

    def __deepcopy__(self, memo: dict[int, Any]) -> Any:
        return self.clone()

    def get_game(self) -> _Game:
        game: _Game = super().get_game()
        order = self._history.position.order
        if order == game._start.position.order:
            return game
        # The state was read from text that names no order, so OpenSpiel gave its game the default.
        return _load(game._engine.name, {**game.get_parameters(), "order": order})

    @property
    def game_state(self) -> Any:
        """The engine's state, with manual chance, for scripted opponents. It holds every secret."""
        return self._history.position.state

    def current_player(self) -> int:
        seat = self._history.position.seat
        return _TERMINAL if seat is None else _CHANCE if seat == TABLE else seat

    def is_terminal(self) -> bool:
        return self._history.position.seat is None

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return self._history.chance_outcomes()

    def returns(self) -> list[float]:
        encoding = self._history.position.encoding
        outcome = encoding.engine.outcome(self.game_state)
        return [0.0] * encoding.players if outcome is None else encoding.rewards(outcome)

    def observation_tensor(self, player: int | None = None) -> list[float]:
        # The same as OpenSpiel's own, without the cost of copying each feature through C++.
        seat = self._read_seat(self.current_player() if player is None else player)
        position = self._history.position
        return array("f", position.numbers(seat)).tolist()

    def resample_from_infostate(
        self, player_id: int, probability_sampler: Callable[[], float]
    ) -> Any:
        """A state with a whole history of its own, which the player cannot tell from this one."""
        information = GAMES[self._history.position.encoding.engine.name].information
        ids = information.resample(self._history, self._read_seat(player_id), probability_sampler)
        return self.clone() if ids is None else _state_after(self.get_game(), ids)

    def _legal_actions(self, player: int) -> list[int]:
        return self._history.position.legal_ids()

    def _apply_action(self, action: int) -> None:
        self._history = self._history.after(action)

    def _action_to_string(self, player: int, action: int) -> str:
        encoding = self._history.position.encoding
        names = chance_ids(encoding).names if player == _CHANCE else encoding.action_names
        if not 0 <= action < len(names):
            raise InvalidArgument(f"there is no action {action}: ids are 0 to {len(names) - 1}")
        return names[action]

    def _read_seat(self, player: object) -> int:
        seat, players = whole(player), self._history.position.encoding.players
        if seat is None or not 0 <= seat < players:
            raise InvalidArgument(
                f"there is no player {brief(player)}: they are 0 to {players - 1}"
            )
        return seat

    def __str__(self) -> str:
        return _with_secrets(self.game_state, self._history.position.draft)


@lru_cache(maxsize=8)  # OpenSpiel compares a state with its clones by their text.
def _with_secrets(state: Any, draft: Ids) -> str:
    engine = engine_for(state)
    secrets = GAMES[engine.name].information.secrets(state, draft)
    return "\n".join([text.render(engine.view(state, None)), *secrets])


def _state_after(game: _Game, ids: list[int]) -> _State:
    state = game.new_initial_state()
    for id_ in ids:
        state.apply_action(id_)
    return state


def _register(engine: AnyEngine) -> type[_Game]:
    class Game(_Game):
        _engine = engine
        _type = _game_type(engine)

    pyspiel.register_game(Game._type, Game)
    return Game


def _load(name: str, parameters: Mapping[str, Any]) -> _Game:
    return _REGISTERED[name](parameters)


_REGISTERED: Final = {name: _register(get_engine(name)) for name in GAMES}
_BidGame, _DeckBoardGame = _REGISTERED["bid"], _REGISTERED["deck_board"]  # Old pickles name these.
