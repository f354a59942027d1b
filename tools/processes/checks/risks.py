"""Check 5: no money leaves without approval, every amount has one route, and records are kept."""

from collections.abc import Iterator

from tools.processes.decisions import Decisions
from tools.processes.findings import Finding, found
from tools.processes.flow_graph import FlowGraph, reach
from tools.processes.model import Step
from tools.processes.routes import Routes


def check(graph: FlowGraph, decisions: Decisions, routes: Routes) -> Iterator[Finding]:
    if payments := graph.doing.get("pay", []):
        yield from _payments(graph, decisions, routes, payments)
    if decisions.by_amount:
        yield from _thresholds(decisions, routes)
    yield from _records(graph, routes, payments)


def _payments(
    graph: FlowGraph, decisions: Decisions, routes: Routes, payments: list[Step]
) -> Iterator[Finding]:
    controls = {*decisions.approvals, *decisions.verdicts}
    unapproved = routes.arrivals(avoiding=controls)
    for step in payments:
        if unapproved[step] and step not in controls:
            yield found("payment-without-approval", step.id, amounts=routes.first_band(unapproved[step]))
    unchecked = reach(
        payments, lambda step: (other for other, _ in routes.before[step] if other not in controls)
    )
    for flow in decisions.rejections:
        target = graph.steps.get(flow.target)
        if target in unchecked and target not in controls:
            yield found("payment-after-rejection", flow.id)


def _thresholds(decisions: Decisions, routes: Routes) -> Iterator[Finding]:
    arriving = routes.arrivals()
    for step, exits in decisions.by_amount.items():
        covered = twice = 0
        for flow in exits:
            twice |= covered & routes.admits[flow] if not flow.default else 0
            covered |= routes.admits[flow]
        # Only amounts that an earlier decision lets through count.
        if gap := arriving[step] & ~covered:
            yield found("threshold-gap", step.id, amounts=routes.first_band(gap))
        if (overlap := arriving[step] & twice) and step.kind != "inclusive":
            sharing = (flow.id for flow in exits if routes.admits[flow] & overlap)
            yield found("threshold-overlap", step.id, *sharing, amounts=routes.first_band(overlap))


def _records(graph: FlowGraph, routes: Routes, payments: list[Step]) -> Iterator[Finding]:
    makers = dict.fromkeys([*payments, *(step for step in graph.steps.values() if step.produces)])
    if not makers:
        return

    def earlier(step: Step) -> list[Step]:
        return [other for other, _ in routes.before[step]] + routes.senders.get(step, [])

    filed_later = reach(
        [*graph.doing.get("file", []), *(step for step in graph.steps.values() if step.stores)], earlier
    )
    splits = (step for step in filed_later if step.kind == "parallel" and len(routes.after[step]) > 1)
    filed_alongside = reach(
        splits, lambda step: (other for other in routes.after[step] if other.kind != "parallel")
    )
    for step in makers:
        if step not in filed_later and step not in filed_alongside:
            yield found("record-not-filed", step.id)
