"""Turns off LangSmith tracing, which would send out every input and output if the environment asked."""

import os

import langsmith


def switch_off() -> None:
    """Call before any graph or model runs, with or without a model configured."""
    langsmith.configure(enabled=False)
    # LangChain raises on these older switches when it finds tracing off.
    for name in ("LANGCHAIN_TRACING", "LANGCHAIN_HANDLER"):
        os.environ.pop(name, None)
