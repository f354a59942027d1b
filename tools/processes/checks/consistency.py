"""Check 7: the title, the purpose and the steps are about the same thing."""

from collections.abc import Collection, Iterator

from core.text.characters import caseless
from tools.processes.findings import Finding, found
from tools.processes.words import acts, mentions_any, pattern, subjects


def check(
    process: str, title: str, purpose: str, names: list[str], done: Collection[str]
) -> Iterator[Finding]:
    """`done` holds the acts that some step performs. Words that name no known subject decide nothing."""
    of_title, of_purpose = subjects(title), subjects(purpose)
    if of_title and of_purpose and not of_title & of_purpose:
        yield found("title-purpose-mismatch", process, title=title, purpose=purpose)
    steps = "; ".join(names)
    if (announced := of_title | of_purpose) and not mentions_any(announced, steps) and subjects(steps):
        yield found("heading-steps-mismatch", process, text=title or purpose)
    for text in (title, purpose):
        if (acts(pattern("title_filler").sub("", caseless(text))) & {"approve", "file"}).difference(done):
            yield found("promised-step-missing", process, text=text)
            return
