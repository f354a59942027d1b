"""Slack's documented limits on Block Kit, and what a person would see of a message."""

import re

from slack_sdk.errors import SlackObjectFormationError
from slack_sdk.models.blocks import Block

LIVE_ELEMENTS = {"broadcast", "user", "usergroup", "channel", "link"}
LONGEST = {"section": 3000, "context": 3000, "header": 150}


def walk(node):
    if isinstance(node, dict):
        yield node
        node = list(node.values())
    if isinstance(node, list):
        for child in node:
            yield from walk(child)


def of_type(node, *types):
    return [each for each in walk(node) if each.get("type") in types]


def words(node):
    return [each["text"] for each in walk(node) if isinstance(each.get("text"), str)]


def faults(blocks, most):
    """Every reason for which Slack would answer `invalid_blocks`."""
    if len(blocks) > most:
        yield "too many blocks"
    if "" in words(blocks):
        yield "empty text"
    if any(each.get("elements") == [] for each in walk(blocks)):
        yield "no elements"
    if len(of_type(blocks, "table")) > (1 if most == 50 else 0):
        yield "too many tables"
    ids = [block["block_id"] for block in blocks if "block_id" in block]
    if len(ids) != len(set(ids)):
        yield "repeated block_id"
    for block in blocks:
        yield from _block_faults(block)


def too_long(blocks, most):
    """Slack does not publish this limit. Its users have met it between 11,300 and 13,300 characters."""
    return sum(map(len, words(blocks))) > most


def _block_faults(block):
    try:
        Block.parse(block).to_dict()
    except (SlackObjectFormationError, AttributeError, TypeError) as error:
        yield f"{block.get('type')}: {error}"
    if any(len(text) > LONGEST.get(block["type"], 12_000) for text in words(block)):
        yield "text too long"
    if block["type"] == "table":
        if sum(map(len, words(block))) > 10_000:
            yield "table too long"
        if len({len(row) for row in block["rows"]}) > 1:
            yield "ragged table"
    buttons = of_type(block, "button")
    if len({button["action_id"] for button in buttons}) != len(buttons):
        yield "repeated action_id"
    if any(len(button["text"]["text"]) > 75 or button.get("value") == "" for button in buttons):
        yield "bad button"


def live_parts(message):
    """Whatever in a message would notify someone or could be followed."""
    found = [each.get("url", each["type"]) for each in of_type(message.get("blocks"), *LIVE_ELEMENTS)]
    found += re.findall(r"<[^>]*>", message.get("text", ""))
    for each in of_type(message.get("blocks"), "mrkdwn", "markdown"):
        found += re.findall(
            r"<[^>]*>" if each.get("verbatim") else r"<[^>]*>|[@#]\w+|https?://\S+", each["text"]
        )
    return found
