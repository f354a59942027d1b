"""One module for each thing that people ask for: its schema, its plan and its wording."""

import pkgutil
from collections.abc import Mapping
from functools import cache
from importlib import import_module
from typing import Annotated, Any

from pydantic import BeforeValidator, PlainSerializer

from graph.requests.request import KINDS, Request


@cache
def request_kinds() -> Mapping[str, type[Request]]:
    """Importing the modules also declares their tools and their buttons."""
    for module in pkgutil.iter_modules(__path__):
        import_module(f"{__name__}.{module.name}")
    import_module(f"{__name__}.books.request")
    return KINDS


def logged_intents() -> list[str]:
    """Every intent under which a turn can be logged."""
    return sorted({name for kind in request_kinds().values() for name in kind.intents or [kind.kind]})


def _loaded(value: Any) -> Any:
    return (
        request_kinds()[value["kind"]].model_validate(value["fields"]) if isinstance(value, dict) else value
    )


def _dumped(request: Request) -> dict[str, Any]:
    return {"kind": request.kind, "fields": request.model_dump(mode="json", exclude_unset=True)}


AnyRequest = Annotated[Request, BeforeValidator(_loaded), PlainSerializer(_dumped)]
"""A field that holds a request of any kind, and stores it as plain JSON."""
