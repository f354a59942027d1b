"""Questions that a policy, a form or an approved answer settles."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache, partial
from pathlib import PurePosixPath

from company.snapshot import Company
from core.answer import Answer, Attachment
from graph.nlu.familiar import is_everyday
from graph.nlu.mentions import Period
from graph.nlu.reader import Reading
from graph.nlu.tokens import terms
from graph.requests.topic import BORNE_OUT, AskDocuments, Call, Request, Topic
from graph.wording import Words
from permissions.scopes import document_audience
from tools.approved_answers import approved_for
from tools.gate import Context, NotFound
from tools.policies import Passages, PolicyQuery, search_policies, searchable

SURELY_OFF_TOPIC = 0.97


def plan_policy(request: Request) -> Call[Passages]:
    return Call(search_policies, policy_query(request).model_dump(), partial(_word_with_form, request))


def policy_query(request: Request) -> PolicyQuery:
    today = request.context.today
    periods = [
        period
        for period in request.reading.mentions
        if isinstance(period, Period) and len(period.readings) == 1
    ]
    dates = periods[0].readings[0] if len(periods) == 1 else None
    last = request.earlier[-1] if request.earlier else None
    grades = [entity for entity in request.frame.entities("grade") if not entity.partial]
    # After a reminder, "how do I fill this in?" must not find the notes of some other form.
    points_back = request.reading.has("link", "how") and request.reading.has("link", "it")
    meant = last.keys("filing") if last and points_back else []
    return PolicyQuery(
        question=" ".join([request.reading.text, *meant]),
        day=min(max(today, dates.first), dates.last) if dates else today,
        day_is_certain=bool(dates and periods[0].year_given and periods[0].grain != "week"),
        grade=grades[0].keys[0] if len(grades) == 1 else "",
        topic=" ".join([last.question, *last.keys("filing")]) if last else "",
        near=last.cited if last else [],
    )


def _word_with_form(request: Request, found: Passages) -> Answer:
    """Whoever asks about a form, or about the task that it is named for, is handed the form itself."""
    answer, context = word_passages(request.words, found), request.context
    if found.verdict == "not_found":
        return answer
    forms = [context.company.documents[file] for file in sorted(searchable(context, found.day))]
    cited = {citation.document for citation in found.citations[:1]}
    for form in filter(lambda document: document.kind == "form", forms):
        title = terms(form.title) - terms(form.number)
        named = request.reading.has("link", "how") and len(title & request.terms) > 0.6 * len(title)
        if (form.file in cited or named) and (content := context.library.original(form.file)):
            attachment = Attachment(name=PurePosixPath(form.file).name, content=content)
            audience = answer.audience | document_audience(context.company, form.file)
            return answer.model_copy(update={"attachments": [attachment], "audience": audience})
    return answer


def word_passages(words: Words, found: Passages) -> Answer:
    """The document's own words lead. The bot draws no conclusion of its own from them."""
    if found.verdict == "not_found":
        return words.answer(words("policy.not_found"), outcome="not_found")
    if found.verdict == "related":
        # Without its own question, an approved "Yes" would read as the answer to this one.
        entries = [
            text for entry in zip(found.approved_questions, found.approved, strict=True) for text in entry
        ]
        return words.answer(words("policy.related"), found, "related", details=entries)
    if found.only_for:
        return words.answer(words("policy.only_for", audience=found.only_for), found, details=found.approved)
    notes = [words("policy.approved", question=question) for question in found.approved_questions]
    return words.answer("".join(found.approved), found, notes=notes)


def asks_the_same(request: Request, questions: Iterable[str]) -> bool:
    """Whether one of these questions holds every telling word of the message."""
    telling = {term for term in terms(request.reading.text) if not is_everyday(term)}
    return bool(telling) and any(telling <= terms(question) for question in questions)


def was_answered_by_hand(request: Request) -> bool:
    """Whether finance has approved an answer to this very question, which a tool cannot answer."""
    context = request.context
    theirs = (faq for faq in context.company.faq if not faq.document or faq.document in context.documents)
    approved = approved_for(context, searchable(context, context.today))
    return asks_the_same(request, (faq.question for faq in (*approved, *theirs)))


def _likeness_to_a_faq(reading: Reading, context: Context) -> float:
    """The share of words that the message has in common with the closest question of the FAQ."""
    said = terms(reading.text)
    index = _faq_by_word(context.company)
    near = {entry for word in said for entry in index.get(word, ())}
    visible = (words for words, document in near if not document or document in context.documents)
    return max((len(said & words) / len(said | words) for words in visible), default=0)


@lru_cache(maxsize=4)
def _faq_by_word(company: Company) -> dict[str, list[tuple[frozenset[str], str]]]:
    index = defaultdict(list)
    for faq in company.faq:
        words = frozenset(terms(faq.question))
        for word in words:
            index[word].append((words, faq.document))
    return dict(index)


def plan_off_topic(request: Request) -> Call[Passages]:
    """Unless it is plainly something else, a clause that settles it is given the chance."""
    declined = NotFound("policy.off_topic")
    raise (
        declined
        if request.reading.intents.get("off_topic", 0) >= SURELY_OFF_TOPIC
        else AskDocuments(declined)
    )


TOPICS = {
    "policy": Topic(
        plan=plan_policy,
        slots=("grade",),
        takes=lambda reading, top, context: _likeness_to_a_faq(reading, context) > 0.8,
        borne_out=lambda reading, context: BORNE_OUT if _likeness_to_a_faq(reading, context) > 0.4 else 1,
    ),
    "off_topic": Topic(plan=plan_off_topic, remembered=False),
}
