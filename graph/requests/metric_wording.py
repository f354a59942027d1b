"""A metric's evidence in words."""

from typing import Any

from core.answer import Answer, Sheet
from graph.wording import Words
from tools.reports.questions import Change, Defined, Movement, Origins, Standing, Values
from tools.reports.wording import ReportWording


def _amount(words: Words, standing: Standing, value: object) -> str:
    return words.show(value) + ("" if standing.unit in ("", "%") else " ") + standing.unit


def _stated(words: Words, standing: Standing) -> str:
    about = {
        "name": standing.name,
        "heading": ReportWording(words.language).heading(standing.entity, standing.period),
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
    wording = ReportWording(words.language)
    return {
        "before": _amount(words, standing, change.before),
        "change": words("metric.points", change=wording.signed(change.change))
        if standing.unit == "%"
        else _amount(words, standing, wording.signed(change.change)),
        "percent": "" if standing.unit == "%" else wording.percent(change.percent),
    }


def _answer(words: Words, conclusion: str, found: Any, standings: list[Standing], **parts: Any) -> Answer:
    given = any(not standing.withheld for standing in standings)
    return words.answer(conclusion, found, "answered" if given else "not_found", **parts)


def word_values(words: Words, found: Values) -> Answer:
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


def word_movement(words: Words, found: Movement) -> Answer:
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


def word_origins(words: Words, found: Origins) -> Answer:
    sheet = Sheet(
        header=[words(f"report.{name}") for name in ("name", "value", "formula", "source")],
        rows=[
            ["· " * each.depth + each.name, words.show(each.value), each.formula, each.source]
            for each in found.chain
        ],
        omitted=found.omitted,
    )
    return words.answer(_stated(words, found.standing), found, sheets=[sheet])


def word_definition(words: Words, found: Defined) -> Answer:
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


def word_impact(words: Words, found: Defined) -> Answer:
    rows = [[words("report.metric"), name] for name in found.impact.metrics]
    rows += [[words("report.check"), name] for name in found.impact.checks]
    sheets = [Sheet(header=[words("metric.kind"), words("report.name")], rows=rows)] if rows else []
    lead = words("report.impact" if rows else "report.impact_none", name=found.name)
    return words.answer(lead, sheets=sheets, audience=found.audience)
