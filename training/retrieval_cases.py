"""Labelled questions about organisations' documents, each with the passages that search finds for it.

A folder of material holds `handbooks/NAME/` and `companies/NAME/` with `NAME.jsonl` beside each, and
`public/out_of_scope/*.jsonl`. Further folders hold `NAME.jsonl`, with more questions, and may hold more
organisations as `SUITE/NAME/` with `SUITE/NAME.jsonl`. The companies of `eval_sets` are always added.
"""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from pathlib import Path
from typing import Any

from admin.publish import load
from company.snapshot import Company
from company.versions import in_force
from core.store import Store
from eval_sets.cases import read_conversations
from eval_sets.runner import HERE as EVAL_SETS
from kb.finding import Hit
from kb.library import Library
from kb.query import Query
from kb.ranking import Candidate, Context
from kb.words import fold

PRINTED = 1200
"""How much of a reply a person is taken to read."""
_SOURCE_LINE = 60
_ABOUT_DOCUMENTS = {"policy", "table", "faq", "form", "audience", "version", "followup", "unknown"}


@dataclass
class Case:
    organisation: str
    suite: str
    question: str
    needs: list[list[str]] = field(default_factory=list)
    """A right reply has one string of each list. Empty where nothing answers."""
    cites: list[dict[str, str]] = field(default_factory=list)
    context: Context = field(default_factory=Context)
    files: frozenset[str] = frozenset()
    after: str = ""
    """The question before it."""
    sources: dict[str, str] = field(default_factory=dict)
    query: Query = field(init=False)
    candidates: list[Candidate] = field(init=False)

    def met_by(self, hits: Sequence[Hit]) -> bool:
        text = _letters(
            "".join(hit.excerpt + self.sources.get(hit.file, "").ljust(_SOURCE_LINE) for hit in hits)[
                : PRINTED - _SOURCE_LINE
            ]
        )
        cited = {(hit.file, label) for hit in hits for label in (hit.clause.label, None)}
        return (
            bool(self.needs)
            and all(any(_letters(option) in text for option in options) for options in self.needs)
            and all((cite["document"], cite.get("clause")) in cited for cite in self.cites)
        )


def gather(store: Store, material: Path, more: Sequence[Path]) -> Iterator[Case]:
    chat = [row["text"] for file in material.glob("public/out_of_scope/*.jsonl") for row in _rows(file)]
    sets = sorted(file for folder in (material, *more) for file in folder.glob("*/*.jsonl"))
    for file, rows in [*((file, _rows(file)) for file in sets), *_own_conversations()]:
        company = load(store, file.with_suffix(""), "training")
        library, name = Library(store, company), file.stem
        if "turns" in rows[0]:
            cases = [case for row in rows for case in _turns(name, file.parent.name, row, company)]
        else:
            cases = [_question(name, file.parent.name, row) for row in rows]
        cases += [_question(name, "more", row) for folder in more for row in _rows(folder / file.name)]
        if company.profile.language == "en" and file.is_relative_to(material):
            cases += [Case(name, "off-topic", text) for text in chat[len(name) % 2 :: 2]]
        sources = {d.file: f"{d.title} {d.number}" for d in company.documents.values()}
        public = next((case.files for case in cases if case.files), _visible(company, date.max))
        for number, case in enumerate(cases):
            files = case.files or public
            if case.suite == "more" and number % 3 == 0:  # people change the subject without saying so
                case.after = case.after or cases[number - 7].question
            if case.after:
                last = library.candidates(case.after, files, (), Context())[1][0].entry
                case.context = Context.of(case.after, [(last.source.file, last.cited.label)], "")
            query, case.candidates = library.candidates(case.question, files, (), case.context)
            if query and case.candidates:
                case.query, case.sources = query, sources
                yield case


def _own_conversations() -> Iterator[tuple[Path, list[dict[str, Any]]]]:
    """Those of the companies in `eval_sets`, in the form of the material."""
    for folder in sorted((EVAL_SETS / "companies").iterdir()):
        paths = sorted((EVAL_SETS / "conversations" / folder.name).glob("*.yaml"))
        rows = [case.model_dump(mode="json") for path in paths for case in read_conversations(path)]
        for turn in (turn for row in rows for turn in row["turns"]):
            turn["mentions"] = [mention.split(" OR ") for mention in turn["mentions"]]
            turn["cites"] = [
                dict(zip(("document", "clause"), cite.split("#"), strict=False)) for cite in turn["cites"]
            ]
        yield folder.with_suffix(".jsonl"), rows


def _question(name: str, suite: str, row: dict[str, Any]) -> Case:
    return Case(
        name, suite, row["question"], [row["evidence"]] if row["evidence"] else [], after=row.get("after", "")
    )


def _turns(name: str, suite: str, row: dict[str, Any], company: Company) -> Iterator[Case]:
    """The turns of a conversation that documents answer, and not a calculator or a query."""
    priced = {(rule.document, rule.clause) for rule in company.rates}
    priced |= {(rule.document, rule.clause) for rule in company.approvals}
    day = datetime.fromisoformat(row["now"]).date()
    files = _visible(company, day) | {
        cite["document"] for turn in row["turns"] for cite in turn.get("cites", [])
    }
    context = Context()
    for turn in row["turns"] if row["kind"] in _ABOUT_DOCUMENTS else []:
        cites = turn.get("cites", [])
        near = [(cite["document"], cite.get("clause", "")) for cite in cites]
        needs = turn.get("mentions", []) + [[number] for number in turn.get("numbers", [])]
        if row["kind"] == "unknown":
            if not turn.get("never") and not re.search(r"\d", turn["say"]):
                yield Case(name, suite, turn["say"], files=files)
        elif row["kind"] in ("policy", "faq", "form") or (cites and priced.isdisjoint(near)):
            yield Case(name, suite, turn["say"], needs, cites, context, files)
        context = Context.of(row["turns"][0]["say"], near, "")


def _visible(company: Company, day: date) -> frozenset[str]:
    return frozenset(file for file in in_force(company, day) if not company.documents[file].visible_to)


def _rows(file: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in file.read_text("utf-8").splitlines()] if file.exists() else []


def _letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", fold(text))
