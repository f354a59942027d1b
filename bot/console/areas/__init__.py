"""One module for each area of the console. Each defines `area`, and keeps its pages in `templates/NAME/`."""

import pkgutil
from functools import cache
from importlib import import_module

from bot.console.area import Area


@cache
def areas() -> list[Area]:
    modules = (import_module(f"{__name__}.{module.name}") for module in pkgutil.iter_modules(__path__))
    return sorted((module.area for module in modules), key=lambda area: area.order)
