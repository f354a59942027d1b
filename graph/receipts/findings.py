"""A finding in words, for the sender and for the approver."""

from collections.abc import Sequence

from core.messages import LANGUAGES
from graph.wording import Words
from tools.actions.texts import Text
from tools.receipts.checking import Finding

_NOT_AS_READ = ("_changed", "_typed", "_left_out")


def word_finding(words: Words, finding: Finding) -> str:
    values = {
        name: value[words.language] if isinstance(value, dict) else value
        for name, value in finding.values.items()
    }
    if values.get("unit") in ("night", "day", "head"):
        basis = words.quantity(values["count"], values["unit"])
        values["basis"] = words(
            f"receipts.basis{'_in' if values['place'] else ''}", basis=basis, place=values["place"]
        )
    return words(f"receipts.found_{finding.key}", **{"basis": ""} | values)


def remarks_for_approver(findings: Sequence[Finding]) -> list[Text]:
    """They name no document and nobody else's claim, which the approver may not be allowed to see."""
    return [
        {language: word_finding(Words(language), finding) for language in LANGUAGES}
        for finding in findings
        if (finding.effect != "none" or finding.key.endswith(_NOT_AS_READ)) and not finding.for_payables
    ]
