"""Finds the claim's line that a charge in another export has become."""

from collections import defaultdict

from company.folder.records import Record
from core.text.tokens import terms


class ClaimLines:
    def __init__(self) -> None:
        self._lines: dict[tuple[object, ...], list[tuple[str, Record]]] = defaultdict(list)

    def add(self, page: str, line: Record) -> None:
        self._lines[_key(line)].append((page, line))

    def take(self, page: str, charge: Record) -> bool:
        """Each line accounts for one charge. Two rows of the same page are two expenses."""
        alike = self._lines.get(_key(charge), [])
        for at, (source, line) in enumerate(alike):
            if source != page and _is_same(line, charge):
                del alike[at]
                return True
        return False


def _key(record: Record) -> tuple[object, ...]:
    return tuple(record[name] for name in ("employee", "date", "amount", "currency"))


def _is_same(line: Record, charge: Record) -> bool:
    """A card charge that is also claimed as the employee's own money stays, to be found as a duplicate."""
    ours, theirs = terms(line["merchant"]), terms(charge["merchant"])
    return line["paid_with"] == charge["paid_with"] and bool(ours & theirs or not (ours and theirs))
