"""What each channel may do, beyond asking. It is an allow-list: a channel that is not listed only reads."""

from collections.abc import Mapping
from dataclasses import dataclass

MCP, MCP_STDIO = "mcp", "mcp_stdio"
_PROPOSING = frozenset({"propose", "hand_off", "request_access"})
"""Each only puts something before a person."""


@dataclass(frozen=True, kw_only=True)
class Abilities:
    writes: bool = False
    """It may call any tool that writes. Otherwise, only those of `tools`."""
    tools: frozenset[str] = frozenset()
    decides: bool = False
    """It may approve, reject and sign off, so it must be the person's own hand."""
    signs_in: bool = False
    """It may be given a link to the console. The console is not, or a session could renew itself for ever."""
    unlimited: bool = False
    """No rate applies, since its user is an operator who holds the database."""


_CHANNELS: Mapping[str, Abilities] = {
    "slack": Abilities(writes=True, decides=True, signs_in=True),
    "console": Abilities(writes=True, decides=True),
    "queue": Abilities(writes=True),
    "cli": Abilities(writes=True, signs_in=True, unlimited=True),
    MCP: Abilities(tools=_PROPOSING),
    MCP_STDIO: Abilities(tools=_PROPOSING, unlimited=True),
}


def abilities(channel: str) -> Abilities:
    return _CHANNELS.get(channel, Abilities())
