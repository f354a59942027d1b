"""Reads a question for the documents."""

import re
from collections import defaultdict
from collections.abc import Sequence

from company.snapshot import Company, per_generation
from core.text.tokens import terms
from graph.nlu.draft import Draft
from graph.nlu.mentions import Amount, Distance, Duration, Entity, Period
from graph.nlu.reader import Reading
from graph.nlu.readers import BORNE_OUT, Reader
from graph.nlu.readers.sums.roles import Roles
from graph.requests.policy import OffTopic, Policy
from graph.turn.frames import Frame
from tools.gate import Context
from tools.policies import asks_to_read
from tools.rates import Window

SURELY_OFF_TOPIC = 0.97
SURELY_A_SUM = 0.9
_TOTAL = re.compile(r"(?i)(?:so |and )?total\b\D*|\D*(?:一共|总共|合计)[^\d吗]*")


def policy_of(reading: Reading, earlier: Sequence[Frame]) -> Policy:
    periods = [m for m in reading.mentions if isinstance(m, Period) and len(m.readings) == 1]
    period = periods[0] if len(periods) == 1 else None
    grades = [m for m in reading.mentions if isinstance(m, Entity) and m.kind == "grade" and not m.partial]
    asks_how = reading.has("link", "how")
    # After a reminder, "how do I fill this in?" must not find the notes of some other form.
    meant = earlier[-1].request.subjects() if earlier and asks_how and reading.has("link", "it") else []
    return Policy(
        question=" ".join([reading.text, *meant]),
        period=Window(**vars(period.readings[0])) if period else None,
        year_given=bool(period and period.year_given and period.grain != "week"),
        grade=grades[0].keys[0] if len(grades) == 1 else "",
        asks_how=asks_how,
    )


def _read(draft: Draft) -> Policy:
    request = policy_of(draft.reading, draft.earlier)
    if draft.reading.intent == "repeat" and draft.base:
        return draft.before(Policy)
    draft.set(question=request.question)
    grade = request.grade or draft.before(Policy).grade
    wants_a_sum = _asks_for_a_whole_trip(draft) or asks_for_a_sum(draft.reading, draft.context)
    return request.model_copy(update={"grade": grade, "wants_a_sum": wants_a_sum})


def asks_for_a_sum(reading: Reading, context: Context) -> bool:
    """It gives figures and asks what they come to."""
    if not any(isinstance(m, Amount | Distance | Duration) for m in reading.mentions):
        return False
    roles = Roles(Draft(reading, context, "worksheet"))
    chance = sum(roles.classes["ask"][ask] for ask in ("total", "claim", "gap", "rule_sum"))
    return chance > SURELY_A_SUM or bool(_TOTAL.fullmatch(roles.last_clause().words))


def _asks_for_a_whole_trip(draft: Draft) -> bool:
    """Such a question comes to the documents where the company has no rates."""
    if draft.reading.intent != "trip_allowance" or draft.entities("item") or draft.entities("allowances"):
        return False
    return Roles(Draft(draft.reading, draft.context, draft.intent)).best("ask") in ("claim", "total")


def _likeness_to_a_faq(reading: Reading, context: Context) -> float:
    """The share of words that the message has in common with the closest question of the FAQ."""
    said = terms(reading.text)
    index = _faq_by_word(context.company)
    near = {entry for word in said for entry in index.get(word, ())}
    visible = (words for words, document in near if not document or document in context.documents)
    return max((len(said & words) / len(said | words) for words in visible), default=0)


@per_generation
def _faq_by_word(company: Company) -> dict[str, list[tuple[frozenset[str], str]]]:
    index = defaultdict(list)
    for faq in company.faq:
        words = frozenset(terms(faq.question))
        for word in words:
            index[word].append((words, faq.document))
    return dict(index)


READERS = [
    Reader(
        Policy,
        _read,
        takes=lambda reading, top, context: (
            asks_to_read(context, reading.text) or _likeness_to_a_faq(reading, context) > 0.8
        ),
        borne_out=lambda reading, context: BORNE_OUT if _likeness_to_a_faq(reading, context) > 0.4 else 1,
    ),
    Reader(OffTopic, lambda draft: OffTopic(plainly=draft.reading.intents["off_topic"] >= SURELY_OFF_TOPIC)),
]
