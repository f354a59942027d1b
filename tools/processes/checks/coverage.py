"""Check 1: everything in the file was read, or is listed."""

from collections.abc import Iterator

from tools.processes.findings import Finding, found
from tools.processes.model import Unread


def check(unread: list[Unread]) -> Iterator[Finding]:
    for part in unread:
        yield found(part.rule, part.place, text=part.text)
