"""Slack's encoding of text, in both directions."""

import html
import re

MENTION = re.compile(r"<@([UW][A-Z0-9]+)>")
_TOKEN = re.compile(r"<([^<>|]*)(?:\|([^<>]*))?>")


def typed(text: str, bot_user: str) -> str:
    """What the person typed, without their mention of the bot. Other mentions stay as `<@ID>`."""

    def unwrap(token: re.Match[str]) -> str:
        target, label = token.groups()
        if target.startswith("@"):
            return "" if target[1:] == bot_user else f"<{target}>"
        return label or target.removeprefix("mailto:").removeprefix("tel:").lstrip("!")

    return _TOKEN.sub(unwrap, text).replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&").strip()


def inert(text: str) -> str:
    """For the one place where Slack takes no plain text: the line shown in a notification."""
    return html.escape(text, quote=False)
