"""Labelled questions about organisations' documents, each with the sentences that search finds for it.

A folder of questions holds `NAME/`, with documents, and `NAME.jsonl` beside it. Each line has a `question`,
the `evidence` (alternative words of the sentence that answers; none if nothing does), and may have the
question that it comes `after`.
"""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from pathlib import Path
from random import Random
from typing import Any

from admin.publish import load
from company.snapshot import Company
from company.versions import in_force
from core.store import Store
from core.text.characters import fold
from core.text.language import language_of
from eval_sets.cases import read_conversations
from eval_sets.runner import HERE as EVAL_SETS
from kb.clauses import without_links
from kb.library import Library
from kb.query import Query
from kb.ranking import Candidate, Context
from kb.reranking import TokenVectors
from kb.results import Hit
from kb.token_store import TokenStore

QUESTIONS = Path(__file__).with_name("questions")
CHAT = "off-topic"
_ROOT = Path(__file__).parents[1]
_WORK = _ROOT / "benchmarks" / "blind" / "work"
_CHAT_EACH = 40
_ABOUT_DOCUMENTS = {"policy", "table", "form", "audience", "version", "followup", "unknown"}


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
    query: Query = field(init=False)
    candidates: list[Candidate] = field(init=False)
    vectors: TokenVectors = field(init=False)

    def met_by(self, hits: Sequence[Hit]) -> bool:
        text = _letters(" ".join(hit.excerpt for hit in hits))
        cited = {(hit.file, label) for hit in hits for label in (hit.clause.label, None)}
        return (
            bool(self.needs)
            and all(any(_letters(option) in text for option in options) for options in self.needs)
            and all((cite["document"], cite.get("clause")) in cited for cite in self.cites)
        )

    def rests_on(self, candidate: Candidate) -> bool:
        """Whether the sentence is one that a right reply quotes."""
        text, file = _letters(candidate.sentence.text), candidate.entry.source.file
        places = {(cite["document"], cite.get("clause")) for cite in self.cites}
        is_cited = not places or bool(places & {(file, None), (file, candidate.entry.clause.label)})
        return is_cited and any(_letters(option) in text for options in self.needs for option in options)

    def without_its_answer(self) -> "Case":
        """The same question, had the documents left out the clauses that answer it: a near miss."""
        places = {candidate.entry.place for candidate in self.candidates if self.rests_on(candidate)}
        bereft = Case(self.organisation, self.suite, self.question)
        bereft.query, bereft.vectors = self.query, self.vectors
        bereft.candidates = [c for c in self.candidates if c.entry.place not in places]
        return bereft


def own_cases(store: Store) -> Iterator[Case]:
    """From all that the repository holds: long handbooks, and the demo, `eval_sets` and blind companies."""
    yield from folder_cases(store, QUESTIONS / "written", "handbooks")
    for folder in sorted(path for path in (_ROOT / "company" / "demo").iterdir() if path.is_dir()):
        cases = [_question(folder.name, "demo", row) for row in _rows(QUESTIONS / f"{folder.name}.jsonl")]
        yield from _searched(store, folder, cases, _own_conversations(folder.name))
    for folder in sorted((EVAL_SETS / "companies").iterdir()):
        yield from _searched(store, folder, [], _own_conversations(folder.name))
    for file in sorted(_WORK.glob("*.jsonl")):
        yield from _searched(store, file.with_suffix(""), list(_rulings(file)), [])


def folder_cases(store: Store, folder: Path, suite: str) -> Iterator[Case]:
    for file in sorted(folder.glob("*.jsonl")):
        cases = [_question(file.stem, suite, row) for row in _rows(file)]
        yield from _searched(store, file.with_suffix(""), cases, [])


def _searched(store: Store, folder: Path, cases: list[Case], talks: list[dict[str, Any]]) -> Iterator[Case]:
    company = load(store, folder, "training")
    library, name, public = Library(store, company), folder.name, _visible(company, date.max)
    tokens = TokenStore(store)
    for number, case in enumerate(cases):
        if number % 4 == 0:  # people change the subject without saying so
            case.after = case.after or cases[number - 7].question
    chat = _rows(QUESTIONS / "chat.jsonl") if cases else []
    chat = [row for row in chat if language_of(row["question"]) == company.profile.language]
    cases += [
        Case(name, CHAT, row["question"]) for row in Random(name).sample(chat, min(len(chat), _CHAT_EACH))
    ]
    cases += [case for row in talks for case in _turns(name, "conversations", row, company)]
    for case in cases:
        files = case.files or public
        if case.after:
            before = library.candidates(case.after, files, (), Context())[1][0].entry
            case.context = Context.of(case.after, [(before.source.file, before.cited.label)], "")
        query, found = library.candidates(case.question, files, (), case.context)
        case.candidates = [candidate for candidate in found if not candidate.entry.source.faq]
        # A conversation may expect an approved answer or an attachment, and no sentence.
        expects_other = (
            case.suite == "conversations" and case.needs and not any(map(case.rests_on, case.candidates))
        )
        if query and case.candidates and not expects_other:
            case.query, case.vectors = query, tokens.vectors
            yield case


def _own_conversations(name: str) -> list[dict[str, Any]]:
    paths = sorted((EVAL_SETS / "conversations" / name).glob("*.yaml"))
    rows = [case.model_dump(mode="json") for path in paths for case in read_conversations(path)]
    for turn in (turn for row in rows for turn in row["turns"]):
        turn["mentions"] = [mention.split(" OR ") for mention in turn["mentions"]]
        turn["cites"] = [
            dict(zip(("document", "clause"), cite.split("#"), strict=False)) for cite in turn["cites"]
        ]
    return rows


def _question(name: str, suite: str, row: dict[str, Any]) -> Case:
    return Case(
        name, suite, row["question"], [row["evidence"]] if row["evidence"] else [], after=row.get("after", "")
    )


def _rulings(file: Path) -> Iterator[Case]:
    """The opening questions of a month's work that a sentence answers, or that nothing does."""
    for row in _rows(file):
        turn = row["turns"][0]
        if "evidence" in turn or row["kind"] == "unanswerable":
            yield _question(file.stem, "work", {"question": turn["say"], "evidence": turn.get("evidence")})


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
        elif needs and (row["kind"] in ("policy", "form") or (cites and priced.isdisjoint(near))):
            yield Case(name, suite, turn["say"], needs, cites, context, files)
        context = Context.of(row["turns"][0]["say"], near, "")


def _visible(company: Company, day: date) -> frozenset[str]:
    return frozenset(file for file in in_force(company, day) if not company.documents[file].visible_to)


def _rows(file: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in file.read_text("utf-8").splitlines()] if file.exists() else []


def _letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", fold(without_links(text)))
