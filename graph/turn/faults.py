"""A fault that the asker can mend, as a reply."""

from core.answer import Answer, Outcome
from core.audience import only
from core.errors import UserError
from graph.wording import Words
from tools.gate import Context, NotFound, Refused, Unavailable, Unclear
from tools.people import finance_partner

_OUTCOMES: dict[type[UserError], Outcome] = {
    Unclear: "clarify",
    NotFound: "not_found",
    Refused: "denied",
    Unavailable: "failed",
}


def word_fault(fault: UserError, words: Words, asker: str) -> Answer:
    """A fault's options and values are the asker's alone, unless it names their audience."""
    outcome: Outcome = next((each for kind, each in _OUTCOMES.items() if isinstance(fault, kind)), "failed")
    options = fault.options if isinstance(fault, Unclear) else []
    unlabelled = fault.audience is None and bool(options or fault.values)
    audience = only("person", asker) if unlabelled else only("about", asker).union(fault.audience or ())
    return words.answer(words(fault.key, **fault.values), outcome=outcome, options=options, audience=audience)


def whom_to_ask(context: Context | None, words: Words) -> str:
    partner = None
    if context:
        with context.store.db.read() as connection:
            partner = finance_partner(connection, context.company, context.principal.person)
    return words("turn.ask_partner", name=partner.name) if partner else words("turn.ask_finance")
