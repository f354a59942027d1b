"""The instructions and word lists of the model tier."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml


@cache
def prompts() -> Any:
    return yaml.safe_load(Path(__file__).with_name("prompts.yaml").read_text("utf-8"))
