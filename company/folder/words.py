"""The word lists of `words.yaml`."""

import re
import unicodedata
from collections.abc import Mapping
from pathlib import Path

from core.data_files import read_yaml
from core.text.characters import caseless, narrow

WORDS = read_yaml(Path(__file__).with_name("words.yaml"))


def plain(text: str) -> str:
    """Full-width digits, non-breaking spaces and the like as their ordinary forms."""
    return narrow(text).strip()


def squash(text: str) -> str:
    return re.sub(r"[\s_*:.\-\ufeff\u200b]+", "", plain(text).casefold())


def file_name(text: str) -> str:
    """A path within the folder, the same from Windows, macOS and Linux."""
    return unicodedata.normalize("NFC", text).replace("\\", "/").removeprefix("./")


def fold(name: str) -> str:
    """Equal for names that differ only in capitals, width or spacing."""
    return caseless(name).rstrip(".。")


def spellings(names: Mapping[str, list[str]]) -> dict[str, str]:
    """From each squashed spelling to our own name for it."""
    others = {squash(other): name for name, others in names.items() for other in others}
    return others | {squash(name): name for name in names}
