"""The games' random generator: keyed BLAKE2b over a counter.

The `random` module may shuffle differently in another Python version, and its state can be worked
out from its output. Here, draw number `n` of a seed is always the same, and reveals nothing about
the seed or the other draws.
"""

from functools import lru_cache
from hashlib import blake2b
from struct import Struct
from typing import Final, TypeVar

from monopol_rules.core.errors import InvalidArgument
from monopol_rules.core.values import brief, whole

T = TypeVar("T")

SEED_BITS: Final = 256
_KEY_BYTES: Final = SEED_BITS // 8 + 1  # The extra byte holds the sign.
_EIGHT_WORDS: Final = Struct("<8Q")


def read_seed(seed: object) -> int:
    """Check the seed that a caller gave, or make a secret one if it is `None`."""
    if seed is None:
        from secrets import randbits  # Slow to import, and a seeded game does not need it.

        return randbits(128)
    number = whole(seed)
    if number is None or number.bit_length() > SEED_BITS:
        raise InvalidArgument(
            f"seed must be None or a whole number of at most {SEED_BITS} bits, not {brief(seed)}"
        )
    return number


def _digest(seed: int, message: bytes, size: int) -> bytes:
    key = seed.to_bytes(_KEY_BYTES, "little", signed=True)
    return blake2b(message, key=key, digest_size=size).digest()


@lru_cache(maxsize=256)
def _eight_draws(seed: int, block: int) -> tuple[int, ...]:
    # One digest has room for eight draws, and a game asks for them one after another.
    return _EIGHT_WORDS.unpack(_digest(seed, block.to_bytes(8, "little"), _EIGHT_WORDS.size))


def draw_below(limit: int, seed: int, draw: int) -> int:
    """Draw number `draw` of `seed`, in `range(limit)`. With 64 bits, the bias is negligible."""
    return _eight_draws(seed, draw // 8)[draw % 8] % limit


def take_at_random(pile: list[T], count: int, seed: int, draw: int) -> list[T]:
    """Take up to `count` random items from `pile`, using the seed's draws from number `draw` on."""
    taken, words = [], _eight_draws(seed, draw // 8)
    while count and pile:
        taken.append(pile.pop(words[draw % 8] % len(pile)))
        count, draw = count - 1, draw + 1
        if count and not draw % 8:
            words = _eight_draws(seed, draw // 8)
    return taken


def derive_seed(seed: int, purpose: str) -> int:
    """A 128-bit seed that is independent of `seed`'s own draws and of other purposes."""
    return int.from_bytes(_digest(seed, b"derived seed:" + purpose.encode(), 16), "little")
