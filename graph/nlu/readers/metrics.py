"""Reads a question about a metric, or a request to prepare a report."""

from graph.nlu.draft import Draft
from graph.nlu.mentions import Period
from graph.nlu.reader import Reading
from graph.nlu.readers import BORNE_OUT, Reader
from graph.nlu.readers.tagging import projects_in, stretches, tagged
from graph.nlu.tagger import Tagged
from graph.requests.metrics import Metric
from graph.requests.reports import Report
from tools.gate import Context, NotFound


def _read_metric(draft: Draft) -> Metric:
    named = [*draft.entities("metric"), *draft.entities("fact")]
    found = tagged(draft)
    draft.left_over = [each for each in draft.left_over if all(each.words != name.words for name in named)]
    # An "adjusted gross margin" or a "revenue backlog" is not the metric whose name it holds.
    others = [*draft.left_over, *stretches(draft, found, "name")]
    if any(other.gap(name) <= 1 and other.words != name.words for other in others for name in named):
        raise NotFound("metric.unknown")
    draft.set(metrics=list(dict.fromkeys(name.keys[0] for name in sorted(named, key=lambda m: m.start))))
    draft.set(metrics=[] if named else [name.words for name in stretches(draft, found, "name")])
    draft.set(aspect=found.best("aspect"), against=found.best("against"))
    draft.set(each_entity=bool(found.best("entities")) or None)
    _read_entities(draft, found)
    periods = draft.take(Period)
    since = [period for period in periods if any(period.gap(span) < 0 for span in found.of("since"))]
    with draft.filling("periods"):
        is_movement = draft.build(Metric).aspect == "why"
        draft.set(against=draft.window(since[0]) if since and is_movement else None)
        draft.set(periods=[draft.window(each) for each in periods if not (is_movement and each in since)])
    return draft.build(Metric)


def _read_report(draft: Draft) -> Report:
    _read_entities(draft, tagged(draft))
    with draft.filling("period"):
        draft.set(period=draft.one_window())
    return draft.build(Report)


def _read_entities(draft: Draft, found: Tagged) -> None:
    with draft.filling("entities"):
        draft.set(entities=draft.named("entity") or projects_in(draft, found))


def _names_a_metric(reading: Reading, context: Context) -> bool:
    """An item named with a project that reports no facts is a question about its budget."""
    kinds = {mention.slot for mention in reading.mentions}
    return "metric" in kinds or ("fact" in kinds and ("entity" in kinds or "project" not in kinds))


READERS = [
    Reader(
        Metric,
        _read_metric,
        exact=True,
        looks_back=True,
        fiscal=True,
        borne_out=lambda reading, context: BORNE_OUT if _names_a_metric(reading, context) else 1,
    ),
    Reader(Report, _read_report, exact=True, looks_back=True, fiscal=True),
]
