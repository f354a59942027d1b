"""What a model is told. For one company it is the same on every turn."""

from functools import cache
from pathlib import Path
from typing import Any

from core.data_files import read_yaml
from graph.llm.notation import describe
from graph.requests.request import Request


@cache
def prompts() -> Any:
    return read_yaml(Path(__file__).with_name("prompts.yaml"))


@cache
def instructions(kinds: tuple[type[Request], ...]) -> str:
    return str(prompts()["plan"]) + describe(kinds, prompts()["hints"])
