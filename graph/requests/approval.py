"""Who approves an amount."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import Annotated, Literal

from company.snapshot import Company
from core.answer import Answer, Verdict
from core.messages import LANGUAGES, say
from core.money import Money
from core.text.tokens import terms
from graph.nlu.familiar import terms_meant
from graph.requests.currency import rate_notes
from graph.requests.request import AskDocuments, Call, Request, RequestContext, Slot
from graph.requests.travel import today
from graph.requests.worksheet import opening
from tools.calculators.approvals import ApprovalQuery, Approver, approval_rows, who_approves
from tools.gate import Context, Unclear
from tools.rates import Window


class Approval(Request, frozen=True):
    """Who must approve an amount, by the company's table of approval limits."""

    kind = "approval"
    amount: Annotated[Money | None, Slot(clears=("bound",))] = None
    """The whole amount, not the price of one."""
    bound: Literal["", "just over", "just under"] = ""
    """For "more than" or "less than" the amount."""
    spending: Annotated[str, Slot(ask="approval.which_kind")] = ""
    """What kind of spending it is, in the asker's words."""
    when: Window | None = None
    approver: str = ""
    """The one whom `question` is about, in the asker's words."""
    question: Literal["", "is that approver enough", "is that approver needed"] = ""

    @classmethod
    def is_available(cls, company: Company) -> bool:
        return bool(company.approvals)

    def plan(self, turn: RequestContext) -> Call:
        window = self.when or today(turn.context)
        kinds = kinds_of_spending(turn.context, window)
        if not kinds:
            raise AskDocuments
        if not self.amount:
            raise AskDocuments(Unclear("approval.how_much", "amount"))
        fitting = (
            [self.spending] if self.spending in kinds else closest_kinds(self.spending, kinds, turn.context)
        )
        if len(fitting := fitting or kinds) > 1:
            self.ask("spending", fitting)
        step = {"": 0, "just over": 1, "just under": -1}[self.bound]
        amount = self.amount + Money.from_minor(step, self.amount.currency) if step else self.amount
        return Call(who_approves, {"kind": fitting[0], "amount": amount, "window": window})

    def reply(self, found: Approver, arguments: ApprovalQuery, turn: RequestContext) -> Answer:
        words, conversion = turn.words, found.conversion
        amount = words.show(conversion.converted) + words.aside(
            [conversion.amount] if conversion.rates else []
        )
        if self.bound and not conversion.rates:
            key = "approval.just_over" if self.bound == "just over" else "approval.just_under"
            amount = words(key, amount=self.amount)
        lower = words(
            "approval.at_least" if found.includes_above else "approval.more_than", amount=found.above
        )
        upper = words(
            "approval.at_most" if found.includes_up_to else "approval.less_than", amount=found.up_to
        )
        band = words("approval.band" if found.up_to else "approval.top_band", lower=lower, upper=upper)
        finding = words("approval.approver", approver=found.approver, kind=found.kind, amount=amount)
        verdict = self._verdict(found, turn.context)
        return words.answer(
            opening(words, verdict, finding),
            found,
            verdict=verdict,
            details=[band],
            notes=rate_notes(words, conversion),
        )

    def _verdict(self, found: Approver, context: Context) -> Verdict | None:
        """The table does not say if someone higher may sign instead, nor if someone lower signs too."""
        said = terms_meant(self.approver, context.company)
        names = {found.approver, *found.lower, *found.higher}
        named = [
            name for name in names if terms(name) <= said or _initials(name) in self.approver.upper().split()
        ]
        if not self.question or len(named) != 1 or self.bound:
            return None
        if named == [found.approver]:
            return "yes"
        return "no" if (named[0] in found.lower) == (self.question == "is that approver enough") else None


def _initials(title: str) -> str:
    """CFO, of "Chief Financial Officer". Fewer than three letters could stand for too much."""
    letters = "".join(word[0] for word in title.split() if word[0].isupper())
    return letters if len(letters) > 2 else ""


def kinds_of_spending(context: Context, window: Window) -> list[str]:
    return list(dict.fromkeys(row.kind for row in approval_rows(context, window)))


@cache
def _synonyms() -> list[list[set[str]]]:
    lines = zip(*(say(language, "approval.synonyms").splitlines() for language in LANGUAGES), strict=True)
    return [[terms(word) for word in "|".join(pair).split("|")] for pair in lines]


def other_kind_in(text: str) -> str:
    """The words, if any, for a kind of spending that as a rule has approvers of its own."""
    said = terms(text)
    names = (name for language in LANGUAGES for name in say(language, "approval.own_rules").split("|"))
    return next((name for name in names if terms(name) <= said), "")


def closest_kinds(words: str, kinds: Sequence[str], context: Context) -> list[str]:
    """The kinds that share most with these words, which count for more than their synonyms."""
    said = terms_meant(words, context.company)
    groups = (group for group in _synonyms() if any(word <= said for word in group))
    implied = {term for group in groups for word in group for term in word}
    named = {kind: terms(kind) for kind in kinds}
    spread = Counter(term for name in named.values() for term in name)
    vague = terms(" ".join(say(language, "approval.vague") for language in LANGUAGES))
    scores = {
        kind: sum(
            (1 if term in said else 0.4) * (0.3 if term in vague else 1) / spread[term]
            for term in name & (said | implied)
        )
        + (name <= said)
        for kind, name in named.items()
    }
    best = max(scores.values(), default=0)
    return [kind for kind, score in scores.items() if best > 0.1 and score > 0.75 * best]
