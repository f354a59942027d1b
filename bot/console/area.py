"""An area is a set of pages under one address, one entry in the navigation and one rule of access."""

from collections.abc import Callable
from typing import Literal, get_args

from flask import Blueprint, abort, request

from bot.console.visitor import admit, refuse_forgery
from permissions.principal import Principal
from tools.gate import Context

Rule = Callable[[Principal], bool]
Group = Literal["work", "review", "finance", "admin"]
GROUPS = get_args(Group)
LARGEST_FORM = 200_000


def everyone(principal: Principal) -> bool:
    """Any active employee who has signed in."""
    return True


def roles(*names: str) -> Rule:
    return lambda principal: not principal.roles.isdisjoint(names)


def granted(data: str, scope: str) -> Rule:
    """Whoever `access.yaml` gives this scope."""
    return lambda principal: principal.has(data, scope)


class Area(Blueprint):
    """Served under `/NAME`, and entered at its view `index`. `label` is a catalogue key.

    `group` is its part of the menu, and `count` says how many things in it wait for the visitor.
    Before any view runs, the visitor is signed in and allowed, and a form has proved its origin.
    """

    def __init__(
        self,
        name: str,
        *,
        label: str,
        allowed: Rule,
        order: int,
        group: Group = "finance",
        count: Callable[[Context], int] = lambda context: 0,
        largest_request: int = LARGEST_FORM,
    ) -> None:
        super().__init__(name, __name__, url_prefix=f"/{name}")
        self.label, self.allowed, self.order, self._largest_request = label, allowed, order, largest_request
        self.group, self.count = group, count
        self.before_request(self._guard)

    def _guard(self) -> None:
        request.max_content_length = self._largest_request
        if not self.allowed(admit().principal):
            abort(403)
        refuse_forgery()
        # PostgreSQL can neither store nor look for this character, and no keyboard types it.
        if any("\0" in text for text in (request.path, *request.args.values(), *request.form.values())):
            abort(400)
