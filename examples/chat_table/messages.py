"""All that the bot knows of a chat service."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Incoming:
    id: str
    """The same each time this message is delivered, and unlike this user's others."""
    user: str
    name: str
    text: str
    room: str | None
    """`None` for a private message to the bot."""
    sent_at: float
    """When the user sent it, not when it arrived, in seconds since 1970."""
    prompt: str | None = None
    """From the `Outgoing` that it answers, if the service has buttons or replies."""
    thread: str | None = None
    """Where in the room it was written, if the service has threads or topics."""


@dataclass(frozen=True)
class Outgoing:
    to: str
    """A user if the message is `private`, and else a room."""
    private: bool
    text: str
    """Plain text, best shown in a fixed-width font."""
    prompt: str | None = None
    """Given with a question, whose last line lists answers to type."""
    thread: str | None = None
    """Where in the room to send it."""
