"""A model's steps, checked and made into tasks. Whatever fails a check raises `Rejected`."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cache, cached_property
from typing import Any

from company.rates import PROVIDED_MEALS
from company.versions import in_force
from core.answer import Answer, Outcome
from core.audience import only
from core.errors import UserError
from graph.llm import prose
from graph.llm.briefing import ASKED, ME, Briefing
from graph.llm.figures import figures, values_in
from graph.llm.formulas import Compiler
from graph.llm.passages import Shown
from graph.llm.replies import Approved, Clarify, Reply, Ruling, Step, Unanswerable, Working
from graph.nlu.dialogue import Move
from graph.nlu.readers.policy import policy_of
from graph.requests.mileage import Mileage
from graph.requests.policy import Policy
from graph.requests.request import AskDocuments, Call, Request, RequestContext, leaves
from graph.requests.runs import Proposal
from graph.requests.trip import Trip
from graph.requests.worksheet import Worksheet
from graph.turn.faults import word_fault
from graph.turn.frames import MOST_MESSAGES, Frame
from graph.turn.state import Task
from graph.turn.verify import flaw_in
from llm.calls import Rejected, strings_in, with_strings
from tools.actions.requests import propose
from tools.citing import quote_sentences
from tools.gate import Refused
from tools.policies import Passages
from tools.rates import Window

LARGEST_COUNT = 400
"""A count up to this may be worked out from the words, as a fortnight is 14 days."""
LONGEST_NAME = 120


@cache
def _choices(kind: type[Request]) -> frozenset[str]:
    """The values that a request's own schema lists. They are no words of the model's."""

    def listed(part: object) -> Iterator[str]:
        if isinstance(part, dict):
            yield from part.get("enum", ())
        for each in part.values() if isinstance(part, dict) else part if isinstance(part, list) else ():
            yield from listed(each)

    return frozenset(listed(kind.model_json_schema()))


@dataclass
class Steps:
    brief: Briefing
    reply: Reply

    def tasks(self) -> list[Task]:
        own: dict[str, Callable[[Step], Task]] = {
            "ruling": self._ruling,
            "worksheet": self._worksheet,
            "unanswerable": self._unanswerable,
            "clarify": self._clarify,
            "approved": self._approved,
            "order": self._order,
        }
        tasks = [own.get(step.kind, self._request)(step) for step in self.reply.steps]
        if sum(task.frame.request.acts for task in tasks) > 1:
            raise Rejected("only one step may act")
        return tasks

    def _ruling(self, step: Step) -> Task:
        ruling, words = step.read(Ruling), self.brief.words
        cited = self._cited(ruling.sentences)
        text, verdict = prose.opened(self._checked(ruling.text, cited), ruling.verdict, words)
        if not text:
            raise Rejected("the `text` of a ruling has no words")
        answer = self._answer(text, "answered", cited, verdict=verdict, notes=[self._mark(text, cited)])
        return self._task(self._policy, answer=self._with_form(answer))

    def _with_form(self, answer: Answer) -> Answer:
        """The form that would go with these quotes, had the local search found them."""
        brief, nothing = (
            self.brief,
            dict.fromkeys(("approved", "approved_questions", "leads", "only_for"), ()),
        )
        found = {"verdict": "answered", "confidence": 1, "signals": {}, "day": brief.query.day, **nothing}
        passages = Passages.model_validate({**found, "citations": answer.citations})
        local = self._policy.reply(
            passages, brief.query, RequestContext(brief.context, brief.words, brief.text)
        )
        return answer.model_copy(
            update={"attachments": local.attachments, "audience": answer.audience | local.audience}
        )

    def _unanswerable(self, step: Step) -> Task:
        gap, words = step.read(Unanswerable), self.brief.words
        cited = self._cited(gap.sentences[:3])
        text, verdict = prose.opened(self._checked(gap.text, cited), None, words)
        if verdict:
            raise Rejected("`unanswerable` gives no verdict")
        text = words.sentences(words("model.unanswerable"), text)
        answer = self._answer(text, "related" if cited else "not_found", cited, notes=self._own(text, cited))
        return self._task(self._policy, answer=answer)

    def _clarify(self, step: Step) -> Task:
        asked, shown = step.read(Clarify), list(self.brief.sentences.values())
        text = self._checked(asked.text[: 1 + max(map(asked.text.rfind, "?？"))], [])
        if not text:
            raise Rejected("the `text` of `clarify` is one question, and ends with a question mark")
        options = [self._checked(option, []) for option in asked.options]
        answer = self._answer(text, "clarify", [], options=options, notes=self._own(text, shown))
        return self._task(self._policy, {ASKED: text}, answer=answer)

    def _approved(self, step: Step) -> Task:
        questions = dict(enumerate(self.brief.approved_questions, 1))
        if (question := questions.get(step.read(Approved).number)) is None:
            raise Rejected("`approved_questions` has no such number")
        return self._task(Policy(question=question))

    def _order(self, step: Step) -> Task:
        """Only the asker's own words hand it to finance, so the refusal tells them how."""
        refusal = word_fault(
            Refused("model.not_carried_out"), self.brief.words, self.brief.context.principal.id
        )
        return self._task(self._policy, answer=refusal)

    def _worksheet(self, step: Step) -> Task:
        working, context = step.read(Working), self.brief.context
        cited = self._cited(working.sentences)
        formulas = [
            line.model_copy(update={"label": self._checked(line.label, cited)}) for line in working.lines
        ]
        compiler = Compiler(self.brief.said, cited, context.company.profile.currency, context.today)
        lines = compiler.compile(formulas, compares=bool(working.question))
        day = self.brief.query.day
        day = day if {each.id.file for each in cited} <= in_force(context.company, day) else context.today
        request = Worksheet(lines=lines, question=working.question, when=Window(first=day, last=day))
        text, verdict = prose.opened(self._checked(working.text, cited), None, self.brief.words)
        details = [text] if text and not verdict else []  # the worksheet gives the verdict
        gloss = self._answer(formulas[-1].label, "answered", cited, details=details)
        task = self._task(request, gloss=gloss)
        planned = self._planned(task)
        try:
            assert isinstance(planned, Call)
            planned.tool.function(planned.tool.parameters.model_validate(planned.arguments), context)
        except (UserError, ValueError) as fault:
            raise Rejected(f"the worksheet cannot be worked out: {fault}"[:300]) from None
        return task

    def _request(self, step: Step) -> Task:
        kind = self.brief.kinds.get(step.kind)
        if kind is None:
            raise Rejected("a step is of no kind that is described")
        if local := kind.local_fields() & step.fields.keys():
            raise Rejected(f"`{step.kind}` has no field `{min(local)}`")
        agreed = next((task for task in self.brief.local if type(task.frame.request) is kind), None)
        if kind.acts and not issubclass(kind, Proposal):
            # It would be done at once, so a model can only confirm or veto what the asker's own words say.
            if agreed is None:
                raise Rejected(f"`{step.kind}` needs the asker to say so outright; ask them with `clarify`")
            return agreed
        me = self.brief.context.principal.id
        request = step.read(kind, with_strings(step.fields, lambda text: me if text == ME else text))
        self._check_values(request, step)
        if isinstance(request, Mileage | Trip):
            self._check_rates(request)
        task = self._task(request)
        planned = self._planned(task)
        if kind.acts and not agreed and isinstance(planned, Call) and planned.tool is not propose:
            return self._order(step)
        return task

    def _planned(self, task: Task) -> object:
        """A trial, so that the model can mend a request that no tool fits."""
        brief, references = self.brief, dict(task.frame.references)
        within = RequestContext(brief.context, brief.words, brief.reading.text, brief.earlier, [], references)
        try:
            return task.frame.request.plan(within)
        except AskDocuments:
            raise Rejected(
                f"the company's tables cannot answer that `{task.frame.request.kind}`; "
                "use a ruling, a worksheet or `unanswerable`"
            ) from None
        except UserError as fault:
            return fault

    def _check_values(self, request: Request, step: Step) -> None:
        """A reply repeats its request's words and figures, so those too must have a source."""
        said = " ".join(self.brief.said).casefold()
        before = [frame.request for frame in self.brief.earlier]
        known = {value for each in before for value in leaves(each)} | self._stated | {0}
        known |= _choices(type(request)) | self._statuses
        for value in leaves(request):
            if value in known:
                continue
            if isinstance(value, Decimal) or (isinstance(value, int) and abs(value) > LARGEST_COUNT):
                raise Rejected(f"{value} in `{step.kind}` is not a figure of the asker's; use a worksheet")
            if not isinstance(value, str) or value == self.brief.context.principal.id:
                continue
            is_shown = value.casefold() in said or any(value in name for name in self._known)
            if not is_shown and (len(value) > LONGEST_NAME or self._checked(value, []) != value):
                raise Rejected(f"a name in `{step.kind}` is not plain words")
        if str(getattr(request, "reason", "")).casefold() not in said:
            raise Rejected("`reason` is copied from the message")

    def _check_rates(self, request: Mileage | Trip) -> None:
        """The table may leave out a step or a deduction that the policy's prose gives."""
        context = self.brief.context
        rates = [rate for rate in context.company.rates if rate.document in context.documents]
        if isinstance(request, Mileage) and request.driven_before and not any(rate.after for rate in rates):
            raise Rejected(
                "the company's table has one rate for any distance; use a worksheet if the sentences give "
                "a step, or else leave out `driven_before`"
            )
        meals = request.provided.keys() & PROVIDED_MEALS if isinstance(request, Trip) else set()
        if unpriced := meals - {rate.item for rate in rates}:
            raise Rejected(
                f"the company's table has no price for {min(unpriced)}; use a worksheet or `unanswerable`"
            )

    def _cited(self, numbers: Sequence[int]) -> list[Shown]:
        if not self.brief.sentences.keys() >= set(numbers):
            raise Rejected("`sentences` has a number that is not in `documents`")
        return [self.brief.sentences[number] for number in dict.fromkeys(numbers)]

    def _sources(self, cited: Sequence[Shown]) -> prose.Sources:
        quoted = [text for each in cited for text in (each.text, each.context)]
        return prose.Sources(
            self.brief.said, quoted, self._known, self.brief.context.company.profile.currency
        )

    def _checked(self, text: str, cited: Sequence[Shown]) -> str:
        return prose.checked(text, self._sources(cited))

    def _own(self, text: str, cited: Sequence[Shown]) -> list[str]:
        own = list(dict.fromkeys(figure.words for figure in prose.askers_own(text, self._sources(cited))))
        return [self.brief.words("model.own_figures", figures=own)] if own else []

    def _mark(self, text: str, cited: Sequence[Shown]) -> str:
        return self.brief.words.sentences(self.brief.words("model.reading"), *self._own(text, cited))

    def _answer(self, text: str, outcome: Outcome, cited: Sequence[Shown], **parts: Any) -> Answer:
        brief, context = self.brief, self.brief.context
        written = " ".join([text, *parts.get("details", ()), *parts.get("options", ())]).casefold()
        heard = " ".join([brief.reading.text, *(each.text for each in cited)]).casefold()
        repeats = any(
            name in written and name not in heard for name in map(str.casefold, brief.names.private)
        )
        audience = brief.audience | (brief.names.audience if repeats else frozenset())
        if brief.asker.get("grade", "\0").casefold() in written:
            audience |= only("about", context.principal.id)
        citations = quote_sentences(context, [each.id for each in cited])
        answer = brief.words.answer(text, outcome=outcome, citations=citations, audience=audience, **parts)
        if flaw_in(answer, context, None):
            raise Rejected("a text has what looks like an account or ID number")
        return answer

    def _task(self, request: Request, references: dict[str, str] | None = None, **parts: Any) -> Task:
        brief, local = self.brief, self.brief.local[0]
        base = brief.earlier[-1] if brief.earlier and self.reply.follows_up else None
        move: Move = "new" if not base else "supply" if base.asking or ASKED in base.references else "vary"
        kept = {"run": base.references["run"]} if base and "run" in base.references else {}
        frame = Frame(
            request=request,
            question=base.question if base and move == "supply" else brief.reading.text,
            messages=[*(base.said if base else ()), brief.reading.text][-MOST_MESSAGES:],
            language=brief.words.language,
            parameters=(base.parameters if base else {}) | local.frame.parameters | request.parameters(),
            references={**kept, **self._figures_said(request), **(references or {})},
            by_model=True,
        )
        return Task(
            reading=brief.reading,
            move=move,
            frame=frame,
            confidence=local.confidence,
            policy_chance=0,
            may_be_an_order=False,
            notes=[],
            **parts,
        )

    def _figures_said(self, request: Request) -> dict[str, str]:
        """A worksheet checks the asker's figures against these."""
        return {} if isinstance(request, Policy) else {"figures": " ".join(map(str, sorted(self._stated)))}

    @cached_property
    def _policy(self) -> Policy:
        return policy_of(self.brief.reading, self.brief.earlier)

    @cached_property
    def _stated(self) -> set[Decimal]:
        found = (figure for text in self.brief.said for figure in figures(text))
        return {value for figure in found for value in (*figure.values, *values_in(figure))}

    @cached_property
    def _statuses(self) -> set[str]:
        """The company's own words, which may be "Approved" and report nothing."""
        company = self.brief.context.company
        return {*company.claim_statuses, *company.invoice_statuses}

    @cached_property
    def _known(self) -> list[str]:
        brief = self.brief
        return list(strings_in([brief.asker, brief.names.evidence, brief.company.get("rates", [])]))
