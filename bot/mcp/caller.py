"""Who an MCP client acts for."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Caller:
    """The person for whom a client asks. It comes from the transport, never from a call's arguments."""

    email: str
    channel: str
    operator: str
    """For the log: the system user, or the token."""
