"""The local reader of each request. A module lists its own in `READERS`."""

import pkgutil
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from importlib import import_module

from company.snapshot import Company
from graph.nlu.draft import Draft
from graph.nlu.reader import Reading
from graph.requests.request import Request
from graph.turn.frames import Frame
from tools.gate import Context

BORNE_OUT = 3


@dataclass(frozen=True)
class Reader:
    request: type[Request]
    fill: Callable[[Draft], Request] | None = None
    """It may raise `AskDocuments` or a `UserError`. A request with no fields needs none."""
    intents: tuple[str, ...] = ()
    """The classifier's intents that lead to it, where those are not just the request's kind."""
    exact: bool = False
    """Its result depends on every quantity, so one that no field takes is left over."""
    looks_back: bool = False
    """A date with no year lies in the past."""
    fiscal: bool = False
    """A year is the fiscal year."""
    serves: Callable[[str, Company], bool] = lambda intent, company: True
    """Whether the company has the data for this one of its intents."""
    takes: Callable[[Reading, Frame | None, Context], bool] = lambda reading, top, context: False
    """Whether the message is certainly for it, whatever the classifier says. `top` is the newest frame."""
    borne_out: Callable[[Reading, Context], float] = lambda reading, context: 1
    """How many times likelier the company's own data makes this reading of a doubtful message."""


@cache
def readers() -> Mapping[str, Reader]:
    """By intent."""
    modules = (import_module(f"{__name__}.{module.name}") for module in pkgutil.iter_modules(__path__))
    found: list[Reader] = [reader for module in modules for reader in getattr(module, "READERS", ())]
    return {intent: reader for reader in found for intent in reader.intents or [reader.request.kind]}


def reader_of(request: Request) -> Reader:
    return next(reader for reader in readers().values() if reader.request is type(request))
