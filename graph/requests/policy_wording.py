"""The reply to a policy question. The document's own words lead, and the bot draws no conclusion."""

from core.answer import SAY, Answer, Button
from graph.wording import Words
from tools.policies import Passages


def word_passages(words: Words, found: Passages) -> Answer:
    buttons, offer = _read_on(words, found), [words("policy.similar")] if found.similar else []
    if found.verdict == "not_found":
        answer = words.answer(
            words("policy.not_found"), outcome="not_found", options=found.similar, notes=offer
        )
        return answer.model_copy(update={"audience": found.audience})
    if found.verdict == "related":
        opening = words(f"policy.no_{found.lacks}" if found.lacks else "policy.related")
        return words.answer(
            opening,
            found,
            "related",
            details=found.approved,
            options=found.similar,
            buttons=buttons,
            notes=offer,
        )
    if found.only_for:
        opening = words("policy.only_for", audience=found.only_for)
        return words.answer(opening, found, details=found.approved, buttons=buttons)
    notes = [words("policy.approved", question=question) for question in found.approved_questions]
    return words.answer("".join(found.approved), found, notes=notes, buttons=buttons)


def _read_on(words: Words, found: Passages) -> list[Button]:
    """One tap to each clause of which only a part is quoted."""
    cited = [each for at, each in enumerate(found.citations) if at in found.shortened and each.clause]
    return [
        Button(
            action=SAY,
            label=words("policy.read_all", clause=each.clause),
            value=words("policy.show_clause", clause=each.clause, title=each.title),
        )
        for each in cited
    ]
