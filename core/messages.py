"""User-facing words. `catalogues/AREA.yaml` gives each message in every language, side by side."""

from functools import cache
from pathlib import Path
from typing import Any, Literal

from core.data_files import read_yaml

Language = Literal["en", "zh"]
LANGUAGES: tuple[Language, ...] = ("en", "zh")
CATALOGUES = Path(__file__).with_name("catalogues")


@cache
def catalogue(area: str) -> dict[str, dict[str, Any]]:
    return read_yaml(CATALOGUES / f"{area}.yaml")


def say(language: Language, key: str, /, **values: object) -> str:
    """The message `AREA.NAME`. One with `one` and `other` forms is chosen by the value `count`."""
    area, name = key.split(".", 1)
    template = catalogue(area)[name][language]
    if isinstance(template, dict):
        template = template["one" if values["count"] == 1 else "other"]
    return str(template).format(**values)
