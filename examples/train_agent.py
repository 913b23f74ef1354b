"""Train an agent for two-player Monopol Bid, and test it against HeuristicBot.

The agent first learns to imitate that bot, and then to beat it, with masked PPO. The usual run
takes about five minutes on one CPU core. Needs the extra `train`.
"""

import argparse
import time
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

try:
    import numpy as np
    import torch
    from sb3_contrib import MaskablePPO
    from stable_baselines3.common.env_util import make_vec_env
    from stable_baselines3.common.torch_layers import FlattenExtractor
except ModuleNotFoundError as error:
    raise SystemExit(f"{error}. In a clone of the project, run: pip install '.[train]'") from None

from monopol_rules import bid
from monopol_rules.adapters import get_encoding
from monopol_rules.adapters.gymnasium import env
from monopol_rules.arena import play_game, simulate
from monopol_rules.bots import Bot, HeuristicBot, RandomBot

ENCODING = get_encoding("bid", 2)
NO_TRADING = bid.Rules(max_offers=0)  # Encoding 1 has no ids for offers.
LIMITS = torch.tensor([limit for feature in ENCODING.features for limit in feature.limits])


class Counts(FlattenExtractor):
    """An observation shows one card as 0.1 or less. A network learns faster if one card is 1."""

    def forward(self, observations: torch.Tensor) -> torch.Tensor:
        return (observations * LIMITS).sqrt()


def mask_of(legal_ids: list[int]) -> Any:
    mask = np.zeros(len(ENCODING.action_names), bool)
    mask[legal_ids] = True
    return mask


class TrainedBot(Bot):
    """A model as a `Bot`, which can sit at any table for two."""

    def __init__(self, model: MaskablePPO) -> None:
        super().__init__()
        self.model = model

    def choose(self, view: bid.View, actions: Sequence[bid.Action]) -> Any:
        return ENCODING.choose(view, self._policy)

    def _policy(self, observation: Sequence[float], legal_ids: list[int]) -> int:
        mask = mask_of(legal_ids)
        chosen, _ = self.model.predict(np.array(observation), action_masks=mask, deterministic=True)
        return int(chosen)


def questions_behind(view: bid.View, ids: Sequence[int]) -> list[tuple[Any, list[int], int]]:
    """What an agent would have been shown for each of an action's `ids`."""
    asked: list[tuple[Any, list[int], int]] = []

    def copy_the_bot(observation: Any, legal_ids: list[int]) -> int:
        chosen = ids[len(asked)]
        asked.append((np.frombuffer(observation, np.float32), legal_ids, chosen))
        return chosen

    ENCODING.choose(view, copy_the_bot)
    return asked


def demonstrations(games: int, seed: int) -> Iterator[tuple[Any, Any, int, float]]:
    """Each real choice that two HeuristicBots make: observation, mask, id and final reward."""
    for game in range(games):
        match = play_game(bid, [HeuristicBot] * 2, seed=seed * 10**9 + game, rules=NO_TRADING)
        rewards, state = ENCODING.rewards(match.outcome), match.start
        for action in match.actions:
            view, ids = bid.view(state, action.player), ENCODING.encode(state, action)
            for observation, legal, chosen in questions_behind(view, ids):
                if len(legal) > 1:
                    yield observation, mask_of(legal), chosen, rewards[action.player]
            state = bid.apply(state, action)


def imitate(model: MaskablePPO, games: int, seed: int, epochs: int = 6) -> None:
    """Teach the policy the bot's choices, and the value network how those games ended."""
    columns = zip(*demonstrations(games, seed), strict=True)
    observations, masks, ids, rewards = (torch.from_numpy(np.array(one)) for one in columns)
    batches = [rows for _ in range(epochs) for rows in torch.randperm(len(ids)).split(512)]
    optimizer = torch.optim.AdamW(model.policy.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 3e-3, total_steps=len(batches))
    for rows in batches:
        values, log_chances, _ = model.policy.evaluate_actions(
            observations[rows], ids[rows], masks[rows]
        )
        optimizer.zero_grad()
        ((values.flatten() - rewards[rows]).square().mean() - log_chances.mean()).backward()
        optimizer.step()
        schedule.step()


def report(when: str, model: MaskablePPO, games: int) -> None:
    for opponent in (RandomBot, HeuristicBot):
        bots = {"agent": partial(TrainedBot, model), "opponent": opponent}
        wins = simulate(bid, bots, games=games, seed=0).by_bot["agent"]
        print(f"{when}, it wins {wins} of {games:,} games against {opponent.__name__}")


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--imitate", type=positive, default=6_000, help="games to learn from")
    parser.add_argument("--steps", type=positive, default=300_000, help="of PPO")
    parser.add_argument("--games", type=positive, default=1_000, help="in each test")
    parser.add_argument("--seed", type=positive, default=1)
    parser.add_argument("--save", type=Path, metavar="FILE.zip", help="keep the trained model")
    options = parser.parse_args()
    torch.set_num_threads(1)  # The network is too small to gain from more.
    torch.distributions.Distribution.set_default_validate_args(False)

    model = MaskablePPO(
        "MlpPolicy",
        make_vec_env(lambda: env(bid, [HeuristicBot]), n_envs=64, seed=options.seed),
        policy_kwargs={
            "features_extractor_class": Counts,
            "net_arch": {"pi": [256, 128], "vf": [64]},
            "activation_fn": torch.nn.ReLU,
        },
        n_steps=128,
        batch_size=1024,
        n_epochs=2,
        learning_rate=lambda left: 4e-4 * max(left, 0),
        gae_lambda=0.9,
        gamma=1.0,  # The only reward comes at the end, and a slow win is as good as a quick one.
        seed=options.seed,
        device="cpu",
    )
    start = time.process_time()
    imitate(model, options.imitate, options.seed)
    print(f"Imitating took {time.process_time() - start:.0f} CPU seconds")
    report("After imitating", model, options.games)
    start = time.process_time()
    model.learn(options.steps)
    print(f"PPO took {time.process_time() - start:.0f} CPU seconds")
    if options.save:
        model.save(options.save)
    report("After PPO", model, options.games)


if __name__ == "__main__":
    main()
