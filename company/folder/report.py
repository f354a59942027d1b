"""The report of a load: problems, which stop it, and notes, which do not."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from rapidfuzz import fuzz, process, utils

from core.errors import Problem, Problems, UserError

SHOWN = 20
"""Of one kind in one file. A wrong column is wrong a million times."""


@dataclass
class Report:
    problems: list[Problem] = field(default_factory=list)
    notes: list[Problem] = field(default_factory=list)
    counts: Counter[tuple[str, str]] = field(default_factory=Counter)

    def problem(self, file: str, row: int | None, key: str, /, **values: object) -> None:
        self._add(self.problems, Problem(file, row, f"company.{key}", values))

    def note(self, file: str, row: int | None, key: str, /, **values: object) -> None:
        self._add(self.notes, Problem(file, row, f"company.{key}", values))

    @contextmanager
    def catching(self, file: str) -> Iterator[None]:
        """Record a refusal under this file's name, and go on to the next file."""
        try:
            yield
        except Problems as error:
            self.problems += [replace(problem, file=file) for problem in error.problems]
        except UserError as error:
            self.problems.append(Problem(file, None, error.key, error.values))

    def raise_problems(self) -> None:
        if self.problems:
            raise Problems(sorted(self.problems, key=lambda problem: problem.file))

    def _add(self, findings: list[Problem], finding: Problem) -> None:
        self.counts[finding.file, finding.key] += 1
        count = self.counts[finding.file, finding.key]
        if count <= SHOWN:
            findings.append(finding)
        elif count == SHOWN + 1:
            findings.append(Problem(finding.file, finding.row, "company.and_more"))


def nearest(word: str, choices: Iterable[str]) -> str | None:
    """What a slip of the pen may have meant."""
    found = process.extractOne(
        word, list(choices), scorer=fuzz.ratio, processor=utils.default_process, score_cutoff=82
    )
    return found[0] if found else None
