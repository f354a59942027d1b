"""All that a model is shown for one message. The same message in the same situation gives the same words."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from typing import Any

from company.snapshot import Company
from core.audience import Audience
from graph.llm import passages
from graph.llm.names import Names, names_for
from graph.llm.notation import describe
from graph.llm.prompts import prompts
from graph.nlu.reader import Reading
from graph.nlu.readers.policy import policy_of
from graph.requests import request_kinds
from graph.requests.request import Request, RequestContext
from graph.turn.frames import Frame
from graph.turn.state import Task
from graph.wording import Words
from llm.calls import Constant, Published, with_strings
from permissions.scopes import document_audience, may_read, visible_projects
from tools.citing import SentenceId
from tools.gate import Context
from tools.policies import PolicyQuery

ME = "me"
ASKED = "asked"
"""The reference under which a frame keeps the model's clarifying question."""
ALWAYS = ("off_topic", "personal_data", "help")
NEVER = ("policy", "worksheet", "cancel", "repeat", "receipts")
"""The first two have steps of their own, the next are moves, and only a file makes the last."""
WORTH_OFFERING = 0.15
MOST_FRAMES = 3
ROOM_FOR_RULES, ROOM_BESIDE_THE_BOOKS, ROOM_KEPT = 9_000, 2_000, 3_000
"""In English letters."""
_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_LANGUAGES = {"en": "English", "zh": "Chinese"}


def usual_kinds(company: Company) -> tuple[type[Request], ...]:
    """The requests that only look something up or work it out."""
    return tuple(
        kind
        for name, kind in sorted(request_kinds().items())
        if name in ALWAYS or (kind.remembered and not kind.acts and name not in (*NEVER, "run_status"))
        if kind.is_available(company)
    )


@dataclass
class Briefing:
    context: Context
    text: str
    local: Sequence[Task]
    """What the local reader made of the message."""
    frames: Sequence[Frame]
    searched: Sequence[str] = ()
    found_before: Sequence[SentenceId] = field(default_factory=list)

    @cached_property
    def reading(self) -> Reading:
        first = self.local[0].reading
        return first if len(self.local) == 1 else replace(first, text=self.text, mentions=[])

    @cached_property
    def words(self) -> Words:
        return Words(self.local[0].frame.language)

    @cached_property
    def earlier(self) -> list[Frame]:
        """A role that has been taken away takes its frames with it."""
        readable = (f for f in self.frames if may_read(self.context.principal, f.audience))
        return list(readable)[-MOST_FRAMES:]

    @cached_property
    def said(self) -> list[str]:
        return [*(text for frame in self.earlier for text in frame.said), self.reading.text]

    @cached_property
    def kinds(self) -> dict[str, type[Request]]:
        return {kind.kind: kind for kind in (*usual_kinds(self.context.company), *self._further_kinds)}

    @cached_property
    def query(self) -> PolicyQuery:
        within = RequestContext(self.context, self.words, self.reading.text, self.earlier)
        return policy_of(self.reading, self.earlier).query(within)

    @cached_property
    def sentences(self) -> dict[int, passages.Shown]:
        if self.searched:
            plain = self.query.model_copy(update={"topic": "", "near": []})
            queries = [plain.model_copy(update={"question": each}) for each in self.searched]
            found = {*passages.find(self.context, queries, ROOM_FOR_RULES - ROOM_KEPT), *self.found_before}
            return passages.numbered(self.context, sorted(found))
        room = ROOM_BESIDE_THE_BOOKS if self._chance_of_books > 0.95 else ROOM_FOR_RULES
        return passages.numbered(self.context, passages.find(self.context, self._queries, room))

    @cached_property
    def names(self) -> Names:
        follows_books = any(frame.request.kind == "books" for frame in self.earlier[-1:])
        of_the_books = follows_books or self._chance_of_books > 0.2
        return names_for(self.context, " ".join(self.said), of_the_books=of_the_books)

    @cached_property
    def approved_questions(self) -> list[str]:
        return list(dict.fromkeys(each for found in self._searches for each in found.similar))

    @cached_property
    def audience(self) -> Audience:
        """Of the passages and the conversation, any of which a model's words might repeat."""
        files = {each.id.file for each in self.sentences.values()}
        return document_audience(self.context.company, *files).union(
            *(found.audience for found in self._searches if found.similar),
            *(frame.question_audience for frame in self.earlier),
        )

    def again(self, queries: Sequence[str]) -> "Briefing":
        kept = passages.find(self.context, self._queries, ROOM_KEPT)
        return replace(self, searched=queries, found_before=kept)

    @cached_property
    def evidence(self) -> dict[str, Any]:
        """What varies least comes first, and the message last."""
        parts = {
            "company": self.company,
            "asker": self.asker,
            "names": self.names.evidence,
            "documents": passages.as_evidence(self.context, self.sentences),
            "approved_questions": {str(n): Published(q) for n, q in enumerate(self.approved_questions, 1)},
            "already_searched": list(self.searched),
            "more_kinds": Constant(describe(self._further_kinds, prompts()["hints"])),
            "earlier": list(map(self._frame, self.earlier)),
            "reply_in": Constant(_LANGUAGES[self.words.language]),
            "message": self.reading.text,
        }
        return {name: part for name, part in parts.items() if part}

    @cached_property
    def company(self) -> dict[str, Any]:
        company, today = self.context.company, self.context.today
        facts: dict[str, Any] = {
            "today": Constant(f"{today} {_WEEKDAYS[today.weekday()]}"),
            "currency": Constant(company.profile.currency),
            "country": Constant(company.profile.country),
        }
        if company.batch("actuals") or company.batch("budgets") or company.batch("facts"):
            fiscal, (year, _) = company.fiscal, company.fiscal.quarter_of(today)
            spans = {f"FY{each}": fiscal.year(each) for each in (year - 1, year)}
            spans |= {f"FY{year} Q{quarter}": fiscal.quarter(year, quarter) for quarter in (1, 2, 3, 4)}
            facts["fiscal"] = {name: _span(*days) for name, days in spans.items()}
        for name, table, column in (
            ("rates", company.rates, "item"),
            ("approvals", company.approvals, "kind"),
        ):
            seen = {getattr(row, column) for row in table if row.document in self.context.documents}
            facts |= {name: list(map(Published, sorted(seen)))} if seen else {}
        return facts

    @cached_property
    def asker(self) -> dict[str, Any]:
        person, projects = self.context.principal.person, self.context.company.projects.values()
        facts = {name: getattr(person, name) for name in ("department", "grade", "region", "country")}
        seen = visible_projects(self.context.company, self.context.principal)
        managed = sorted(each.name for each in projects if each.manager == person.id and each.id in seen)
        facts["manages"] = ", ".join(managed[:8])
        return {name: Published(value) for name, value in facts.items() if value}

    def step_of(self, request: Request) -> dict[str, Any]:
        """An earlier request, as the model would have written it."""
        if request.kind not in self.kinds:
            return {}
        fields = request.model_dump(mode="json", exclude_defaults=True, exclude=set(request.local_fields()))
        me, projects = self.context.principal.id, self.context.company.projects
        seen = visible_projects(self.context.company, self.context.principal) & projects.keys()

        def named(text: str) -> str:
            return Constant(ME) if text == me else Published(projects[text].name) if text in seen else text

        return {"kind": Constant(request.kind), **with_strings(fields, named)}

    def _frame(self, frame: Frame) -> dict[str, Any]:
        parts = {
            "messages": frame.said,
            "step": self.step_of(frame.request),
            "you_asked": frame.references.get(ASKED) or Constant(frame.asking),
            "options": frame.options,
        }
        return {name: part for name, part in parts.items() if part}

    @cached_property
    def _queries(self) -> list[PolicyQuery]:
        """A follow-up may say little by itself."""
        together = (" ".join([*frame.said, self.reading.text]) for frame in self.earlier[-1:])
        return [self.query, *(self.query.model_copy(update={"question": each}) for each in together)]

    @cached_property
    def _searches(self) -> list[Any]:
        found = (each for task in self.local for each in (task.evidence, task.passages))
        return [each for each in found if hasattr(each, "similar")]

    @cached_property
    def _chance_of_books(self) -> float:
        books = request_kinds()["books"]
        return self._chance(books) if books.is_available(self.context.company) else 0

    def _chance(self, kind: type[Request]) -> float:
        names = {kind.kind, *kind.intents}
        return max(sum(task.reading.intents.get(name, 0) for name in names) for task in self.local)

    @cached_property
    def _further_kinds(self) -> list[type[Request]]:
        """Nothing that acts is on offer unless the asker's own words suggest it, whatever a document says."""
        company = self.context.company
        suggested = {
            frame.request.kind for frame in (*(task.frame for task in self.local), *self.earlier[-1:])
        }
        return [
            kind
            for name, kind in sorted(request_kinds().items())
            if kind not in usual_kinds(company) and name not in NEVER
            if kind.is_available(company) and (name in suggested or self._chance(kind) >= WORTH_OFFERING)
        ]


def _span(first: date, last: date) -> Constant:
    return Constant(f"{first} to {last}")
