"""One module for each thing that people ask about. Each maps its intents to topics in `TOPICS`."""

import pkgutil
from functools import cache
from importlib import import_module

from graph.requests.topic import Topic


@cache
def topics() -> dict[str, Topic]:
    modules = (import_module(f"{__name__}.{module.name}") for module in pkgutil.iter_modules(__path__))
    return {intent: topic for module in modules for intent, topic in getattr(module, "TOPICS", {}).items()}
