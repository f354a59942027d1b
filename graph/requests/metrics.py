"""A governed metric: its value, its definition, why it moved and where it comes from."""

from functools import partial
from itertools import product
from typing import Any

from company.folder.words import fold
from core.answer import Answer, Sheet
from graph.nlu.mentions import Entity, Period
from graph.nlu.reader import Reading
from graph.requests.policy import policy_query
from graph.requests.topic import BORNE_OUT, MOST_OPTIONS, AskDocuments, Call, Request, Topic
from graph.wording import Words
from tools.gate import Context, NotFound, Refused, Unclear, run
from tools.policies import search_policies
from tools.rates import Window
from tools.reports import questions
from tools.reports.facts import entities_of, project_of
from tools.reports.questions import Change, Defined, Movement, Origins, Standing, Values
from tools.reports.wording import Teller

EVER = Window.model_validate({"first": "1900-01-01", "last": "9999-12-31"})
_NO_GAP = ("", " ", "-")


def plan_metric(request: Request) -> Call[Any]:
    subjects, frame = _subjects(request), request.frame
    aspect = next(
        (each for each in ("why", "impact", "source", "definition") if frame.has("aspect", each)), ""
    )
    if aspect and len(subjects) > 1:
        if aspect != "why":
            raise Unclear("metric.one_metric", "metric", [subject["name"] for subject in subjects])
        subjects = subjects[:1]  # "why did the margin fall when revenue rose?"
    if aspect in ("definition", "impact"):
        query = {"subject": subjects[0], "day": request.window_or_today().last}
        word = _word_definition if aspect == "definition" else _word_impact
        return Call(questions.metric_definition, query, partial(word, request.words))
    entities = entities_named(request, several=not aspect)
    windows = sorted(map(request.window, frame.all(Period)), key=lambda window: window.last)
    figures: dict[str, Any] = {"subjects": subjects, "entities": entities, "language": frame.language}
    if aspect == "why":
        figures["against"] = "year_before" if frame.keys("compare") else "previous"
        if len(windows) > 1 or (windows and frame.has("aspect", "since")):
            figures["against"] = windows.pop(0)
    if not windows and not aspect and frame.has("aspect", "history"):
        windows = [EVER]
    if not windows:
        request.notes.append(request.words("metric.latest"))
    figures["windows"] = windows
    if aspect == "why":
        return Call(questions.metric_movement, figures, partial(_word_movement, request.words))
    if aspect == "source":
        return Call(questions.metric_origins, figures, partial(_word_origins, request.words))
    return Call(questions.metric_value, figures, partial(_word_values, request.words))


def require_reports(request: Request) -> None:
    """Others are refused alike whatever they name, unless a document that they may read answers them."""
    if not request.context.principal.scopes["reports"]:
        if run(request.context, search_policies, policy_query(request)).verdict == "answered":
            raise AskDocuments
        raise Refused("gate.no_access")


def entities_named(request: Request, *, several: bool = False) -> list[str]:
    """With none named, the company itself, unless some word may be the name of another."""
    company, frame = request.context.company, request.frame
    known, named = entities_of(company), request.named("entity")
    if not named and (projects := frame.entities("project")):
        keys = {key for project in projects for key in project.keys}
        named = [entity for entity in known if project_of(company, entity) in keys]
        if not named:
            raise NotFound("report.no_entity", entity=projects[0].words)
    if len(named) == 1 or (named and several):
        return named
    if several and frame.has("aspect", "each_entity") and len(known) <= MOST_OPTIONS:
        return list(known)
    whole = [entity for entity in known if len(known) == 1 or fold(entity) == fold(company.profile.name)]
    others = ("place", "person", "amount", "vendor")
    elsewhere = request.strange or any(m.slot in others for m in request.reading.mentions)
    if named or elsewhere or not whole:
        raise Unclear("metric.which_entity", "entity", (named or list(known))[:MOST_OPTIONS])
    if len(known) > 1:
        request.notes.append(request.words("metric.whole_company", entity=whole[0]))
    return whole


def _subjects(request: Request) -> list[dict[str, str]]:
    require_reports(request)
    named = [(kind, name) for kind in ("metric", "fact") for name in request.named(kind)]
    if not named:
        unknown = NotFound("metric.unknown")
        raise unknown if _finds_another_metric(request) else AskDocuments(unknown)
    _refuse_variants(request)
    return [{"kind": "item" if kind == "fact" else kind, "name": name} for kind, name in named]


def _finds_another_metric(request: Request) -> bool:
    """The clause that defines "debt to equity" reads much like an answer about "return on equity"."""
    defining = {(row.document, row.clause) for row in request.context.company.metrics}
    found = run(request.context, search_policies, policy_query(request))
    return any((cited.document, cited.clause) in defining for cited in found.citations[:1])


def _refuse_variants(request: Request) -> None:
    """An "adjusted gross margin" or a "revenue backlog" is not the metric whose name it holds."""
    text, mentions = request.reading.text, request.reading.mentions
    names = [m for m in mentions if isinstance(m, Entity) and m.kind in ("metric", "fact")]
    apart = [m for m in mentions if not any(name.start < m.end and m.start < name.end for name in names)]
    if request.reading.has("aspect", "variant") or any(m.slot in ("category", "item") for m in apart):
        raise NotFound("metric.unknown")
    for name, word in product(names, request.strange):
        if word.end <= name.start and text[word.end : name.start] in _NO_GAP:
            raise NotFound("metric.unknown")
        if name.end <= word.start and text[name.end : word.start] in _NO_GAP:
            words = text[name.start : word.end]
            raise Unclear("metric.did_you_mean", name.kind, list(name.keys[:1]), words=words)


def _amount(words: Words, standing: Standing, value: object) -> str:
    return words.show(value) + ("" if standing.unit in ("", "%") else " ") + standing.unit


def _stated(words: Words, standing: Standing) -> str:
    about = {
        "name": standing.name,
        "heading": Teller(words.language).heading(standing.entity, standing.period),
    }
    if standing.withheld:
        return words.sentences(words("metric.withheld", **about), *standing.withheld)
    return words.sentences(words("metric.value", value=_amount(words, standing, standing.value), **about))


def _basis(words: Words, standing: Standing) -> list[str]:
    if standing.formula:
        return [words("metric.computed", formula=standing.formula)]
    return [] if standing.withheld else [words("metric.is_item", source=standing.source)]


def _changed(words: Words, standing: Standing, change: Change) -> dict[str, str]:
    """A percentage of a percentage would only mislead."""
    tell = Teller(words.language)
    return {
        "before": _amount(words, standing, change.before),
        "change": words("metric.points", change=tell.signed(change.change))
        if standing.unit == "%"
        else _amount(words, standing, tell.signed(change.change)),
        "percent": "" if standing.unit == "%" else tell.percent(change.percent),
    }


def _answer(words: Words, conclusion: str, found: Any, standings: list[Standing], **parts: Any) -> Answer:
    given = any(not standing.withheld for standing in standings)
    return words.answer(conclusion, found, "answered" if given else "not_found", **parts)


def _word_values(words: Words, found: Values) -> Answer:
    standings = found.standings
    if len(standings) == 1:
        [one] = standings
        changes = [words("metric.against", period=c.period, **_changed(words, one, c)) for c in found.changes]
        return _answer(words, _stated(words, one), found, standings, details=changes + _basis(words, one))
    sheet = Sheet(
        header=[words(f"report.{name}") for name in ("name", "entity", "period", "value")],
        rows=[
            [
                each.name,
                each.entity,
                words.show(each.period),
                words("report.no_value") if each.withheld else _amount(words, each, each.value),
            ]
            for each in standings
        ],
    )
    lead = words("metric.values", names=list(dict.fromkeys(each.name for each in standings)))
    reasons = list(dict.fromkeys(reason for each in standings for reason in each.withheld))
    return _answer(words, lead, found, standings, sheets=[sheet], notes=reasons)


def _word_movement(words: Words, found: Movement) -> Answer:
    one, change = found.standing, found.change
    if change is None:
        details = [] if one.withheld else [words("metric.no_earlier")]
        return _answer(words, _stated(words, one), found, [one], details=details)
    moved = words(
        "metric.moved",
        name=one.name,
        entity=one.entity,
        then=change.period,
        now=one.period,
        value=_amount(words, one, one.value),
        **_changed(words, one, change),
    )
    rows = [
        [
            words("metric.definition_row", name=share.name) if share.kind == "definition" else share.name,
            *map(words.show, (share.before, share.after)),
            f"{share.effect:+,f}",
        ]
        for share in found.shares
    ]
    header = [*map(words, ("report.name", "metric.before", "metric.after", "report.effect"))]
    mostly = [words("metric.mostly", driver=share.said) for share in found.shares[:1]]
    sheets = [Sheet(header=header, rows=rows)] if rows else []
    return words.answer(words.sentences(moved), found, details=mostly + _basis(words, one), sheets=sheets)


def _word_origins(words: Words, found: Origins) -> Answer:
    sheet = Sheet(
        header=[words(f"report.{name}") for name in ("name", "value", "formula", "source")],
        rows=[
            ["· " * each.depth + each.name, words.show(each.value), each.formula, each.source]
            for each in found.chain
        ],
        omitted=found.omitted,
    )
    return words.answer(_stated(words, found.standing), found, sheets=[sheet])


def _word_definition(words: Words, found: Defined) -> Answer:
    if found.version is None:
        return words.answer(words("report.not_a_metric", name=found.name), found)
    since = [words("metric.since", day=found.version.effective)] if found.version.effective else []
    sheet = Sheet(
        header=[words(f"report.{name}") for name in ("effective", "expires", "formula")],
        rows=[
            [words.show(each.effective), words.show(each.expires), each.formula] for each in found.versions
        ],
    )
    defined = words("metric.defined", name=found.name, day=found.day, formula=found.version.formula)
    return words.answer(defined, found, details=since, sheets=[sheet] if len(found.versions) > 1 else [])


def _word_impact(words: Words, found: Defined) -> Answer:
    rows = [[words("report.metric"), name] for name in found.impact.metrics]
    rows += [[words("report.check"), name] for name in found.impact.checks]
    sheets = [Sheet(header=[words("metric.kind"), words("report.name")], rows=rows)] if rows else []
    lead = words("report.impact" if rows else "report.impact_none", name=found.name)
    return words.answer(lead, sheets=sheets, audience=found.audience)


def _names_a_metric(reading: Reading, context: Context) -> bool:
    """An item named with a project that reports no facts is a question about its budget."""
    kinds = {mention.slot for mention in reading.mentions}
    return "metric" in kinds or ("fact" in kinds and ("entity" in kinds or "project" not in kinds))


TOPICS = {
    "metric": Topic(
        plan=plan_metric,
        slots=("metric", "fact", "entity", "project", "period", "aspect", "compare"),
        subject=("metric", "fact"),
        probes=("aspect",),
        looks_back=True,
        fiscal=True,
        has_data=lambda company: company.batch("facts"),
        borne_out=lambda reading, context: BORNE_OUT if _names_a_metric(reading, context) else 1,
    )
}
