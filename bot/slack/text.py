"""Slack's encoding of text, in both directions."""

import html
import re
from collections.abc import Mapping
from typing import Any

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


def forwards(message: Mapping[str, Any]) -> list[Mapping[str, Any]]:
    """The messages forwarded with this one. Its other attachments are previews of web pages."""
    attachments = message.get("attachments") or ()
    return [each for each in attachments if each.get("is_share") or each.get("is_msg_unfurl")]


def with_forwards(comment: str, *forwarded: str) -> str:
    """Forwarded with no comment, a message is the question. Beside a comment it is a quotation."""
    theirs = "\n".join(filter(None, forwarded))
    return "\n".join([*(f"> {line}" for line in theirs.splitlines()), comment]) if comment else theirs


def inert(text: str) -> str:
    """For the one place where Slack takes no plain text: the line shown in a notification."""
    return html.escape(text, quote=False)
