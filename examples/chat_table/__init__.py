"""Both games in any chat. See README.md."""

from .bot import ChatBot
from .messages import Incoming, Outgoing

__all__ = ["ChatBot", "Incoming", "Outgoing"]
