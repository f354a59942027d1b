"""A governed metric: its value, its definition, why it moved and where it comes from."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any, Literal

from company.folder.words import fold
from company.snapshot import Company
from core.answer import Answer
from graph.requests import metric_wording as wording
from graph.requests.names import linked
from graph.requests.request import MOST_OPTIONS, AskDocuments, Call, Request, RequestContext, Slot
from graph.wording import Words
from tools.gate import Context, NotFound, Refused, Unclear
from tools.policies import Passages
from tools.rates import Window
from tools.reports import questions
from tools.reports.facts import entities_of, project_of

EVER = Window.model_validate({"first": "1900-01-01", "last": "9999-12-31"})
_WORDINGS: dict[str, Callable[[Words, Any], Answer]] = {
    "definition": wording.word_definition,
    "impact": wording.word_impact,
    "why": wording.word_movement,
    "source": wording.word_origins,
}


class Metric(Request, frozen=True):
    """A reported figure or a metric computed from such figures, as in a regulatory report."""

    kind = "metric"
    metrics: Annotated[list[str], Slot(ask="metric.one_metric")] = []
    entities: Annotated[list[str], Slot(clears=("each_entity",))] = []
    """With none, the company itself."""
    each_entity: Annotated[bool, Slot(clears=("entities",))] = False
    periods: list[Window] = []
    """With none, the latest."""
    aspect: Literal["value", "history", "definition", "why", "source", "impact"] = "value"
    against: Window | Literal["previous", "year_before"] = "previous"
    """What a movement is measured from."""

    @classmethod
    def is_available(cls, company: Company) -> bool:
        return bool(company.batch("facts"))

    def is_settled_by(self, found: Passages, context: Context) -> bool:
        """The clause that defines "debt to equity" reads much like an answer about "return on equity"."""
        defining = {(row.document, row.clause) for row in context.company.metrics}
        return not context.principal.scopes["reports"] or not any(
            (cited.document, cited.clause) in defining for cited in found.citations[:1]
        )

    def plan(self, turn: RequestContext) -> Call:
        context, several = turn.context, self.aspect in ("value", "history")
        require_reports(context)
        subjects = [_subject(context, words) for words in self.metrics or [""]]
        if len(subjects) > 1 and not several:
            if self.aspect != "why":
                self.ask("metrics", [subject["name"] for subject in subjects])
            subjects = subjects[:1]  # "why did the margin fall when revenue rose?"
        windows = sorted(self.periods, key=lambda window: window.last)
        if self.aspect in ("definition", "impact"):
            day = windows[-1].last if windows else context.today
            return Call(questions.metric_definition, {"subject": subjects[0], "day": day})
        everyone = entities_of(context.company) if self.each_entity and several else []
        entities = entities_named(self.entities or everyone, turn, most=MOST_OPTIONS if several else 1)
        figures: dict[str, Any] = {
            "subjects": subjects,
            "entities": entities,
            "language": turn.words.language,
        }
        if self.aspect == "why":
            figures["against"] = windows.pop(0) if len(windows) > 1 else self.against
        figures["windows"] = windows or ([EVER] if self.aspect == "history" else [])
        if not figures["windows"]:
            turn.notes.append(turn.words("metric.latest"))
        tools = {"why": questions.metric_movement, "source": questions.metric_origins}
        return Call(tools.get(self.aspect, questions.metric_value), figures)  # type: ignore[arg-type]

    def reply(self, found: Any, arguments: Any, turn: RequestContext) -> Answer:
        return _WORDINGS.get(self.aspect, wording.word_values)(turn.words, found)


def require_reports(context: Context) -> None:
    """Others are refused alike whatever they name, unless a document that they may read answers them."""
    if not context.principal.scopes["reports"]:
        raise AskDocuments(Refused("gate.no_access"))


def entities_named(names: Sequence[str], turn: RequestContext, most: int = 1) -> list[str]:
    company = turn.context.company
    known = list(entities_of(company))
    named = [_entity(words, known, turn.context) for words in names]
    whole = [entity for entity in known if len(known) == 1 or fold(entity) == fold(company.profile.name)]
    if len(named) > most or not (named or whole):
        raise Unclear("metric.which_entity", "entities", (named or known)[:MOST_OPTIONS])
    if not named and len(known) > 1:
        turn.notes.append(turn.words("metric.whole_company", entity=whole[0]))
    return named or whole


def _entity(words: str, known: list[str], context: Context) -> str:
    if entity := words if words in known else linked(context, "entity", words):
        return entity
    if not (project := linked(context, "project", words)):
        raise Unclear("metric.which_entity", "entities", known[:MOST_OPTIONS])
    for entity in known:
        if project_of(context.company, entity) == project:
            return entity
    raise NotFound("report.no_entity", entity=context.company.projects[project].name)


def _subject(context: Context, words: str) -> dict[str, str]:
    for kind, called in (("metric", "metric"), ("fact", "item")):
        if name := linked(context, kind, words):
            return {"kind": called, "name": name}
    raise AskDocuments(NotFound("metric.unknown"))
