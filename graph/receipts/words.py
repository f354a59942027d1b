"""The patterns of `words.yaml`."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from core.data_files import read_yaml


@cache
def section(name: str) -> dict[str, Any]:
    found: dict[str, Any] = read_yaml(Path(__file__).with_name("words.yaml"))[name]
    return found


@cache
def pattern(key: str) -> re.Pattern[str]:
    """`SECTION.NAME`. A word in Latin letters matches only whole, and a space matches one or none."""
    name, entry = key.split(".")
    phrases = section(name)[entry].strip().replace(" ", r"\s?")
    return re.compile(rf"(?:(?<![a-z])|(?![a-z]))(?:{phrases})(?:(?![a-z])|(?<![a-z]))", re.IGNORECASE)
