"""Scores the process checks. Run it with `python -m eval_sets.processes.runner`."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from pathlib import Path
from typing import Any

from core.answer import Citation
from core.data_files import read_yaml
from core.messages import Language
from tools.processes.amounts import hundredths
from tools.processes.review import Review, review
from tools.processes.rulebook import Rulebook, Tier

FOLDER = Path(__file__).parent


@dataclass(frozen=True)
class Case:
    file: str
    name: str
    language: Language
    text: str
    expected: list[tuple[str, str]]
    """Each a rule, and an element that its finding must name."""
    rulebook: Rulebook

    def review(self) -> Review:
        return review(self.file, self.text.encode(), self.rulebook)


@dataclass
class Score:
    cases: int = 0
    expected: int = 0
    reported: int = 0
    missed: list[str] = field(default_factory=list)
    unfounded: list[str] = field(default_factory=list)

    @property
    def recall(self) -> float:
        return 1 - len(self.missed) / self.expected

    @property
    def precision(self) -> float:
        return 1 - len(self.unfounded) / self.reported


def cases() -> Iterator[Case]:
    listed = read_yaml(FOLDER / "cases.yaml")
    for file, document in listed["documents"].items():
        sound = (FOLDER / "documents" / file).read_text("utf-8")
        rulebook = _rulebook(listed["policies"], document["language"])
        for name, case in document["cases"].items():
            text = sound
            for old, new in case.get("edits", {}).items():
                if old not in text:
                    raise ValueError(f"{file}, {name}: there is no {old!r} to replace")
                text = text.replace(old, new)
            expected = [
                (rule, element)
                for rule, _, element in (line.partition(" ") for line in case.get("expect", []))
            ]
            yield Case(file, name, document["language"], text, expected, rulebook)


def _rulebook(policies: dict[str, Any], language: Language) -> Rulebook:
    titles = policies["documents"]
    tiers = [
        Tier(
            kind,
            hundredths(Decimal(str(above))),
            approver,
            Citation(document=number, title=titles[number], clause="1", quote=""),
        )
        for kind, above, approver, number in policies["approvals"]
    ]
    return Rulebook(policies["currency"][language], tiers, list(titles.values()), list(titles))


def score() -> Score:
    total = Score()
    for case in cases():
        findings = case.review().findings
        named = [{(finding.rule, element) for element in finding.elements} for finding in findings]
        where = f"{case.file}, {case.name}"
        total.cases += 1
        total.expected += len(case.expected)
        total.reported += len(findings)
        total.missed += [
            f"{where}: {fault}" for fault in case.expected if not any(fault in pairs for pairs in named)
        ]
        total.unfounded += [f"{where}: {sorted(pairs)}" for pairs in named if pairs.isdisjoint(case.expected)]
    return total


if __name__ == "__main__":
    result = score()
    for kind, lines in (("missed", result.missed), ("unfounded", result.unfounded)):
        for line in lines:
            print(kind, line)
    print(
        f"cases={result.cases} faults={result.expected}",
        f"recall={result.recall:.1%} precision={result.precision:.1%}",
    )
