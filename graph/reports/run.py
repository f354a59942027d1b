"""The graph of one report run. A step that fails stops it, and only a ready review reaches sign-off."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import cache
from typing import Any, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.runtime import Runtime

from tools.gate import Context
from tools.reports import checks, records
from tools.reports.accepted import book_in_use
from tools.reports.anomalies import Anomaly, find_anomalies
from tools.reports.definitions import Book, Rule, book_of
from tools.reports.facts import Facts, audience_of
from tools.reports.failures import explain_failures
from tools.reports.figures import Calculator, Key
from tools.reports.lineage import under
from tools.reports.review import CheckFailure, Review, lines_of

STEP_BUDGET = 10


@dataclass(frozen=True, kw_only=True)
class ReportRequest:
    context: Context
    entity: str
    period: date
    move_percent: Decimal
    keep: bool = False
    """Whether the review is stored and logged, as an effect of the context."""
    submit: bool = False
    """Whether a ready review is put to a second person."""


class Run(TypedDict, total=False):
    metrics: list[Key]
    book: Book
    rules: list[Rule]
    calculator: Calculator
    outcomes: list[checks.Outcome]
    findings: list[CheckFailure]
    anomalies: list[Anomaly]
    review: Review


def run_report(request: ReportRequest) -> Review:
    review: Review = _graph().invoke({}, {"recursion_limit": STEP_BUDGET}, context=request)["review"]
    return review


@cache
def _graph() -> CompiledStateGraph[Run, ReportRequest, Run, Run]:
    graph = StateGraph(Run, context_schema=ReportRequest)
    steps = split, fetch_definitions, fetch_facts, compute, cross_check, look_for_anomalies, write_review
    for step in (*steps, await_sign_off):
        graph.add_node(step.__name__, _node(step))
    graph.add_edge(START, "split")
    graph.add_edge("split", "fetch_definitions")
    graph.add_edge("fetch_definitions", "fetch_facts")
    graph.add_conditional_edges("fetch_facts", lambda run: "review" in run, {True: END, False: "compute"})
    graph.add_edge("compute", "cross_check")
    graph.add_edge("cross_check", "look_for_anomalies")
    graph.add_edge("look_for_anomalies", "write_review")
    graph.add_conditional_edges(
        "write_review", lambda run: run["review"].ready, {True: "await_sign_off", False: END}
    )
    # The wait is a row in the database, so it needs no checkpoint and survives a restart.
    return graph.compile(checkpointer=False)


def split(run: Run, request: ReportRequest) -> Run:
    holding = book_of(request.context.company).metrics_on(request.period)
    return {"metrics": [Key("metric", definition.name, request.period) for definition in holding]}


def fetch_definitions(run: Run, request: ReportRequest) -> Run:
    book = book_in_use(request.context)
    return {"book": book, "rules": book.checks_on(request.period)}


def fetch_facts(run: Run, request: ReportRequest) -> Run:
    facts = Facts(request.context, request.entity)
    if any(fact.value is not None for fact in facts.of(request.period).values()):
        return {"calculator": Calculator(run["book"], facts)}
    unchecked = [checks.Outcome(rule.name, rule.text, "failed", None, None, (), ()) for rule in run["rules"]]
    heading: dict[str, Any] = {
        "entity": facts.entity,
        "period": request.period,
        "move_percent": request.move_percent,
    }
    return {"review": Review(**heading, has_facts=False, checks=unchecked)}


def compute(run: Run, request: ReportRequest) -> Run:
    for key in run["metrics"]:
        run["calculator"].figure(key)
    return {"calculator": run["calculator"]}


def cross_check(run: Run, request: ReportRequest) -> Run:
    calculator, period = run["calculator"], request.period
    outcomes = [checks.cross_check(calculator, rule, period) for rule in run["rules"]]
    if all(outcome.state != "failed" for outcome in outcomes):
        return {"outcomes": outcomes, "findings": []}
    passed = records.last_passed(request.context, calculator.facts.entity, period)
    checked = list(zip(run["rules"], outcomes, strict=True))
    return {"outcomes": outcomes, "findings": explain_failures(calculator, period, checked, passed)}


def look_for_anomalies(run: Run, request: ReportRequest) -> Run:
    facts = run["calculator"].facts
    names = {*facts.of(request.period), *facts.of(facts.earlier("previous", request.period))}
    items = [Key("item", name, request.period) for name in sorted(names)]
    found = find_anomalies(run["calculator"], run["metrics"] + items, request.move_percent)
    return {"anomalies": sorted(found, key=lambda anomaly: anomaly.reason == "swing")}


def write_review(run: Run, request: ReportRequest) -> Run:
    context, calculator = request.context, run["calculator"]
    checked = [key for outcome in run["outcomes"] for key in outcome.inputs]
    items = [Key("item", name, request.period) for name in sorted(calculator.facts.of(request.period))]
    odd = [anomaly.key for anomaly in run["anomalies"]]
    review = Review(
        entity=calculator.facts.entity,
        period=request.period,
        move_percent=request.move_percent,
        lines=lines_of(calculator, run["metrics"], run["outcomes"]),
        checks=run["outcomes"],
        findings=run["findings"],
        anomalies=run["anomalies"],
        figures=[
            calculator.with_postings(figure)
            for figure in under([*run["metrics"], *checked, *items, *odd], calculator.known)
        ],
    )
    if request.keep:
        audience = audience_of(context.company)
        context.effects.append(lambda connection: records.keep(context, connection, review, audience))
    return {"review": review}


def await_sign_off(run: Run, request: ReportRequest) -> Run:
    context, review, audience = request.context, run["review"], audience_of(request.context.company)
    if request.submit:
        context.effects.append(lambda connection: records.ask_sign_off(context, connection, review, audience))
    return {}


def _node(step: Callable[[Run, ReportRequest], Run]) -> Any:
    def node(run: Run, runtime: Runtime[ReportRequest]) -> Run:
        return step(run, runtime.context)

    return node
