"""Who may read a piece of evidence, and so any answer, hand-off or log part built from it."""

from collections.abc import Iterable
from typing import Literal

# A reader must satisfy every label; `permissions.scopes.may_read` is the judge.
Audience = frozenset[str]
EVERYONE: Audience = frozenset()

Kind = Literal[
    "roles",  # holds one of these roles, joined by "|"
    "person",  # is this person
    "people",  # is one of these people, joined by tabs
    "about",  # no secret from a reviewer of the log, but personal: never for a channel
    "row",  # may see a row of this data with this owner, approver and project
    "all",  # may see every row of this kind of data
]


def only(kind: Kind, *keys: str) -> Audience:
    return frozenset(f"{kind}:{key}" for key in keys)


def any_role(roles: Iterable[str]) -> Audience:
    """The audience of a document's `visible_to`, where empty means everyone."""
    names = "|".join(sorted(roles))
    return only("roles", names) if names else EVERYONE


def restricting(audience: Iterable[str]) -> Audience:
    """The labels that can keep something from a reader of the log, who may always know who asked."""
    return frozenset(label for label in audience if not label.startswith("about:"))
