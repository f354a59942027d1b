"""Check 3: every split and join says what it does."""

from collections import defaultdict
from collections.abc import Iterator

from core.text.characters import caseless
from tools.processes.checks import joins
from tools.processes.decisions import Decisions
from tools.processes.findings import Finding, found
from tools.processes.flow_graph import FlowGraph, reach
from tools.processes.model import GATEWAYS, Flow, Step
from tools.processes.routes import Routes
from tools.processes.words import means, pattern


def check(graph: FlowGraph, decisions: Decisions, routes: Routes, *, draws_merges: bool) -> Iterator[Finding]:
    """`draws_merges` is for BPMN: a flowchart or a table rightly lets its branches meet at a step."""
    for step, exits in graph.exits.items():
        entries = graph.entries[step]
        if step.kind in GATEWAYS:
            yield from _gateway(step, entries, exits, draws_merges)
        else:
            yield from _step(step, entries, exits, draws_merges)
        if any(flow.default or flow.condition is not None for flow in exits):
            bare = (flow for flow in exits if flow.condition is None and not flow.default)
            yield from (found("conditional-flows", flow.id) for flow in bare)
    for step, exits in graph.choices.items():
        if step.kind != "event-based":
            yield from _conditions(step, exits, decisions)
    yield from _approvals_that_cannot_refuse(graph, decisions, routes)
    yield from joins.check(graph)


def _gateway(step: Step, entries: list[Flow], exits: list[Flow], draws_merges: bool) -> Iterator[Finding]:
    if len(entries) == len(exits) == 1:
        yield found("superfluous-gateway", step.id)
    elif len(exits) == 1 and step.kind != "parallel" and pattern("question").search(caseless(step.name)):
        yield found("one-exit-decision", step.id)
    if draws_merges and len(entries) > 1 and len(exits) > 1:
        yield found("no-gateway-join-fork", step.id)
    if step.kind == "event-based" and (len(exits) < 2 or any(flow.condition is not None for flow in exits)):
        yield found("event-based-gateway", step.id)


def _step(step: Step, entries: list[Flow], exits: list[Flow], draws_merges: bool) -> Iterator[Finding]:
    if draws_merges and len(entries) > 1:
        yield found("fake-join", step.id)
    if len(exits) > 1 and sum(flow.condition is None and not flow.default for flow in exits) > 1:
        yield found("no-implicit-split", step.id)
    if step.kind == "task" and pattern("question").search(caseless(step.name)):
        yield found("condition-as-activity", step.id)


def _conditions(step: Step, exits: list[Flow], decisions: Decisions) -> Iterator[Finding]:
    # Once any exit has an expression or is the default, `conditional-flows` speaks of the bare ones.
    bare = [flow.id for flow in exits if not flow.label]
    if bare and all(flow.condition is None and not flow.default for flow in exits):
        yield found("unlabelled-exit", step.id, *bare)
    alike = defaultdict(list)
    for flow in exits:
        if flow.label:
            alike[caseless(flow.condition or flow.name)].append(flow)
    for flows in alike.values():
        if step.kind != "inclusive" and len({flow.target for flow in flows}) > 1:
            yield found("duplicate-condition", step.id, *(flow.id for flow in flows), text=flows[0].label)
    covers_all = (
        step in decisions.by_amount  # Gaps between amounts are the risk check's.
        or {True, False} <= {decisions.answers[flow] for flow in exits}
        or any(flow.default or means("otherwise", flow.label) for flow in exits)
    )
    if not bare and not covers_all:
        yield found("no-default-flow", step.id)


def _approvals_that_cannot_refuse(
    graph: FlowGraph, decisions: Decisions, routes: Routes
) -> Iterator[Finding]:
    def can_refuse(step: Step) -> bool:
        # What another pool makes of a message is its own affair.
        return step in routes.receivers or (step in graph.choices and step not in decisions.by_amount)

    def earlier(step: Step) -> Iterator[Step]:
        return (other for other, _ in routes.before[step] if not can_refuse(other) and other.id != step.host)

    carried_through = reach([*graph.doing.get("pay", []), *routes.ends], earlier)
    for step in graph.doing.get("approve", []):
        raises = any(later.host and later.trigger in ("error", "escalation") for later in graph.after[step])
        if step in carried_through and not raises:
            yield found("no-rejection-path", step.id)
