"""Questions that a policy, a form or an approved answer settles."""

import re
from collections.abc import Iterable
from pathlib import PurePosixPath
from typing import Annotated

from core.answer import Answer, Attachment
from core.text.characters import fold
from core.text.tokens import terms
from graph.nlu.familiar import terms_meant
from graph.requests.policy_wording import word_passages
from graph.requests.request import AskDocuments, Call, Request, RequestContext, Slot
from kb import likeness
from kb.figures import figures
from kb.query import focus_of
from permissions.scopes import document_audience
from tools.approved_answers import approved_for
from tools.gate import Context, NotFound
from tools.policies import Passages, PolicyQuery, search_policies, searchable
from tools.rates import Window

_UNITS = (
    "night|晚|夜",
    "day|天",
    "hour|hr|小时|学时|课时",
    "month|个月|月",
    "people|person|head|guest|人|位",
    "mile|km|公里",
)
_COUNTED = r"(?:\d|\b(?:two|three|four|five|six|seven|eight|nine|ten)|[两三四五六七八九十])[ 个-]?(?:{})"
_PER = r"(?:\b(?:per|an?|each) |/|每)(?:{})"
_PRO_RATA = re.compile(r"(?i)\bpro[ -]?rat|按比例|折算")
_HOW_MUCH = re.compile(
    r"\bhow much\b|\bwhat(?:'?s| is) (?:the|my|that)\b|\bwhat (?:do|can|will) \w+ (?:get|pay|owe)"
    r"|多少|好多钱?\W*$"
)


class Policy(Request, frozen=True):
    """What the documents say: a rule, a procedure, or how to fill in a form."""

    kind = "policy"
    question: str = ""
    period: Window | None = None
    """The dates that the question is about, which decide the version that holds."""
    year_given: bool = False
    grade: str = ""
    """The grade that it is about, if not the asker's."""
    asks_how: bool = False
    """It asks how a task is done, so a form named for that task is attached."""
    wants_a_sum: Annotated[bool, Slot(local=True)] = False
    """It asks what its figures come to, or for all that a trip pays. No clause settles that."""

    def query(self, turn: RequestContext) -> PolicyQuery:
        today, last = turn.context.today, turn.last
        return PolicyQuery(
            question=self.question,
            day=min(max(today, self.period.first), self.period.last) if self.period else today,
            day_is_certain=bool(self.period and self.year_given),
            grade=self.grade,
            topic=" ".join([last.question, *last.request.subjects()]) if last else "",
            near=last.cited if last else [],
        )

    def plan(self, turn: RequestContext) -> Call:
        return Call(search_policies, self.query(turn))

    def reply(self, found: Passages, arguments: PolicyQuery, turn: RequestContext) -> Answer:
        """Whoever asks about a form, or about the task that it is named for, is handed the form itself."""
        if self.wants_a_sum or prices_what_is_counted(self.question, found):
            found = short_of_a_sum(found)
        answer, context = word_passages(turn.words, found), turn.context
        if found.verdict == "not_found":
            return answer
        forms = [context.company.documents[file] for file in sorted(searchable(context, found.day))]
        cited = {citation.document for citation in found.citations[:1]}
        for form in filter(lambda document: document.kind == "form", forms):
            title = terms(form.title) - terms(form.number)
            named = self.asks_how and len(title & terms_meant(turn.text, context.company)) > 0.6 * len(title)
            if (form.file in cited or named) and (content := context.library.original(form.file)):
                attachment = Attachment(name=PurePosixPath(form.file).name, content=content)
                audience = answer.audience | document_audience(context.company, form.file)
                return answer.model_copy(update={"attachments": [attachment], "audience": audience})
        return answer


class OffTopic(Request, frozen=True):
    """Something that has nothing to do with the company's money or rules."""

    kind = "off_topic"
    remembered = False
    plainly: Annotated[bool, Slot(local=True)] = True
    """If not, a clause that settles it is given the chance."""

    def plan(self, turn: RequestContext) -> Call:
        declined = NotFound("policy.off_topic")
        raise declined if self.plainly else AskDocuments(declined)


def prices_what_is_counted(question: str, found: Passages) -> bool:
    """It asks what four nights come to, and the rule gives a price for one, or a share to be taken."""
    text, rule = fold(question), fold(" ".join(found.leads[:1]))
    if not _HOW_MUCH.search(focus_of(text)) or not any(each.kind == "money" for each in figures(rule)):
        return False
    is_shared_out = any(each.kind == "share" for each in figures(rule)) and any(
        each.kind == "money" for each in figures(text)
    )
    if is_shared_out or (
        _PRO_RATA.search(" ".join(each.quote for each in found.citations[:1])) and figures(text)
    ):
        return True
    return any(
        re.search(_COUNTED.format(unit), text)
        and re.search(_PER.format(unit), rule)
        and not re.search(_PER.format(unit), text)
        for unit in _UNITS
    )


def short_of_a_sum(found: Passages) -> Passages:
    """Only finance's own answer may stand for a figure that has to be worked out."""
    is_a_rule = found.verdict == "answered" and not found.approved
    return found.model_copy(update={"verdict": "related", "lacks": "sum"}) if is_a_rule else found


def asks_the_same(text: str, questions: Iterable[str]) -> bool:
    return any(likeness.answers(question, "", text) for question in questions)


def was_answered_by_hand(text: str, context: Context) -> bool:
    """Whether finance has approved an answer to this very question, which a tool cannot answer."""
    theirs = (faq for faq in context.library.faq if not faq.document or faq.document in context.documents)
    approved = approved_for(context, searchable(context, context.today))
    return asks_the_same(text, (faq.question for faq in (*approved, *theirs)))
