"""Whether the closest clause settles a question that the local tier could only call related."""

from typing import Any, Literal

from pydantic import BaseModel, create_model

from company.versions import in_force
from graph.llm.prompts import prompts
from kb.clauses import Clause
from kb.passages import sentences
from kb.words import data
from llm.calls import Call, Unsettled
from llm.gateway import Consultation
from tools.gate import Context
from tools.policies import Passages

_WITHIN = 0.1


def close_calls() -> tuple[float, float]:
    """The local chances that a model may lift. Further down, most of the closest clauses are wrong."""
    threshold = data("weights")["thresholds"]["answered"]
    return threshold - _WITHIN, threshold


def judged(model: Consultation, question: str, found: Passages, context: Context) -> Passages:
    """Lifted to `answered` only if the model points at a sentence that the local tier also leads with."""
    # Above the threshold it is `related` for some other reason, which is not the model's to overrule.
    least, threshold = close_calls()
    close = least <= found.confidence < threshold
    if found.verdict != "related" or not close or found.approved or not found.citations:
        return found
    best = found.citations[0]
    if best.document not in in_force(context.company, found.day):
        return found
    # In the order of their letters, so that always choosing the first earns a model nothing.
    shown = sorted({sentence for citation in found.citations for sentence in _sentences(citation.quote)})
    numbered = {str(number): sentence for number, sentence in enumerate(shown, 1)}

    def settles(reply: BaseModel) -> bool:
        choice = reply.model_dump()["sentence"]
        if choice == "unsure":
            raise Unsettled
        return numbered.get(choice) in _sentences(found.leads[0])

    vocabulary: Any = Literal[(*numbered, "none", "unsure")]
    call = Call(
        name="judge",
        instructions=prompts()["judge"],
        evidence={
            "question": question,
            "sentences": [f"({number}) {text}" for number, text in numbered.items()],
        },
        reply=create_model("Judged", __config__={"extra": "forbid"}, sentence=(vocabulary, ...)),
        check=settles,
    )
    if not model.ask(call):
        return found
    return found.model_copy(update={"verdict": "answered", "citations": [best], "leads": found.leads[:1]})


def _sentences(quote: str) -> list[str]:
    """A table's row comes with its header."""
    parts = sentences(Clause(label="", headings=(), text=quote.replace("…", "\n")))
    return [text for part in parts if (text := f"{part.header}\n{part.text}".strip())]
