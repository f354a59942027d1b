"""Trying a draft on the company's eval set: what is answered rightly now, and would not be."""

from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass

from audit.log import new_id
from company.snapshot import Companies, Company, per_generation
from core.answer import Answer
from core.store import Store
from eval_sets import company_set
from eval_sets.cases import Conversation
from eval_sets.judging import judge
from graph.assistant import Assistant, Question
from llm.gateway import Gateway
from llm.settings import ModelSettings
from permissions.scopes import may_read
from tools.gate import Context


@dataclass(frozen=True)
class Regression:
    question: str
    before: Answer
    after: Answer


@dataclass(frozen=True)
class Trial:
    turns: int
    regressions: list[Regression]


def try_draft(assistant: Assistant, context: Context, drafted: Company) -> Trial:
    """Only what this person may read is listed or counted: a case's verdict could tell a hidden figure."""
    cases, person = company_set.conversations(context), context.principal
    found = _regressions(
        assistant, context.company, drafted.generation, tuple(map(Conversation.model_dump_json, cases))
    )
    readable = [
        each for each in found if may_read(person, each.before.audience | each.after.audience, reviewing=True)
    ]
    return Trial(sum(len(case.turns) for case in cases), readable)


def without_model(assistant: Assistant) -> Assistant:
    """The same assistant, for many turns that should cost nothing and come out the same each time."""
    local = copy(assistant)
    local.gateway = Gateway(assistant.store, ModelSettings.model_construct())
    local.on_turn = lambda channel, outcome, seconds: None
    return local


@per_generation
def _regressions(
    assistant: Assistant, company: Company, drafted: int, cases: tuple[str, ...]
) -> list[Regression]:
    old, new = without_model(assistant), without_model(assistant)
    old.companies, new.companies = (_Pinned(assistant.store, each) for each in (company.generation, drafted))
    return [
        each for case in map(Conversation.model_validate_json, cases) for each in _compared(old, new, case)
    ]


def _compared(old: Assistant, new: Assistant, case: Conversation) -> Iterator[Regression]:
    after = _answers(new, case)
    failing = [judge(turn, answer, case.kind).faults for turn, answer in zip(case.turns, after, strict=True)]
    before = _answers(old, case) if any(failing) else []
    # A later turn rests on the earlier ones, and is shown only to those who may read them too.
    audience = frozenset(label for answer in (*before, *after) for label in answer.audience)
    for turn, was, now, faults in zip(case.turns, before, after, failing, strict=False):
        if faults and not judge(turn, was, case.kind).faults:
            yield Regression(turn.say, was.model_copy(update={"audience": audience}), now)


def _answers(assistant: Assistant, case: Conversation) -> list[Answer]:
    thread = new_id()
    return [
        assistant.ask(
            Question(
                text=turn.say,
                email=case.email,
                thread=thread,
                now=case.now,
                channel="cli",
                dry_run=True,
                logged=False,
            )
        )
        for turn in case.turns
    ]


class _Pinned(Companies):
    """Takes one generation for the live one."""

    def __init__(self, store: Store, generation: int) -> None:
        super().__init__(store)
        self._latest = self._pinned = self.at(generation)

    def live(self) -> Company:
        return self._pinned
