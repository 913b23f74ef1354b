"""Both games for reinforcement learning.

The submodules `gymnasium`, `pettingzoo` and `openspiel` each need the extra of that name. They
share the encodings that are exported here, which need none.
"""

from monopol_rules.adapters.base import ENCODING_VERSION, Encoding
from monopol_rules.adapters.games import get_encoding
from monopol_rules.adapters.observations import Feature

__all__ = ["ENCODING_VERSION", "Encoding", "Feature", "get_encoding"]
