"""The instructions and word lists of the model tier."""

from functools import cache
from pathlib import Path
from typing import Any

from core.data_files import read_yaml


@cache
def prompts() -> Any:
    return read_yaml(Path(__file__).with_name("prompts.yaml"))
