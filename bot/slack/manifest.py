"""The Slack app, as the manifest from which an admin creates it."""

from typing import Any

from core.messages import Language, say

COMMAND = "/askfin"
EVENTS_PATH = "/slack/events"
EVENTS = ("app_home_opened", "app_mention", "message.im")
SCOPES = (
    "app_mentions:read",
    "assistant:write",
    "channels:read",
    "chat:write",
    "commands",
    "files:read",
    "files:write",
    "groups:read",
    "im:history",
    "im:write",
    "users:read",
    "users:read.email",
)
AGENT_SCOPE = "assistant:write"
PROMPTS = ("help", "expenses", "claims", "filings")


def prompts(language: Language) -> list[str]:
    """Questions that suit any company and give nothing away."""
    return [say(language, f"slack.prompt_{name}") for name in PROMPTS]


def manifest(language: Language, *, url: str | None = None, agent: bool = True) -> dict[str, Any]:
    """For Socket Mode, or for signed events sent to the server at `url`."""
    address = url and url.rstrip("/").removesuffix(EVENTS_PATH) + EVENTS_PATH
    sent_here = {"request_url": address} if address else {}
    about = say(language, "slack.about")
    command = {"command": COMMAND, "description": about, "should_escape": True}
    features: dict[str, Any] = {
        "bot_user": {"display_name": "askfin", "always_online": True},
        "app_home": {
            "home_tab_enabled": True,
            "messages_tab_enabled": True,
            "messages_tab_read_only_enabled": False,
        },
        "slash_commands": [command | ({"url": address} if address else {})],
    }
    if agent:
        suggested = [{"title": prompt, "message": prompt} for prompt in prompts(language)]
        features["agent_view"] = {"agent_description": about, "suggested_prompts": suggested}
    return {
        "display_information": {"name": "askfin", "description": about},
        "features": features,
        "oauth_config": {"scopes": {"bot": [scope for scope in SCOPES if agent or scope != AGENT_SCOPE]}},
        "settings": {
            "event_subscriptions": {"bot_events": list(EVENTS), **sent_here},
            "interactivity": {"is_enabled": True, **sent_here},
            "socket_mode_enabled": not address,
            "org_deploy_enabled": False,
            "token_rotation_enabled": False,
        },
    }
