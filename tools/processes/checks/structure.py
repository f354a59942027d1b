"""Check 2: the steps and flows make a whole."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from tools.processes.findings import Finding, found
from tools.processes.flow_graph import FlowGraph, reach
from tools.processes.model import GATEWAYS, Lane, Scope, Step


def check(graph: FlowGraph, scopes: list[Scope], lanes: list[Lane]) -> Iterator[Finding]:
    for scope in scopes:
        if not scope.ad_hoc:
            yield from _starts_and_ends(graph, scope)
    yield from _flows(graph)
    yield from _links(graph)
    yield from _loose_steps(graph)
    yield from _unreachable(graph)
    yield from _endless_loops(graph)
    yield from _labels(graph, lanes)


def _starts_and_ends(graph: FlowGraph, scope: Scope) -> Iterator[Finding]:
    members = graph.members.get(scope.id, [])
    starts = [step for step in members if step.kind == "start"]
    if not starts:
        yield found("start-event-required", scope.id)
    if not any(step.kind == "end" for step in members):
        yield found("end-event-required", scope.id)
    if len(blank := [step.id for step in starts if not step.trigger]) > 1:
        yield found("single-blank-start-event", *blank)
    sub_process = graph.steps.get(scope.id)
    if sub_process and not sub_process.on_demand:
        yield from (found("sub-process-blank-start-event", step.id) for step in starts if step.trigger)


def _flows(graph: FlowGraph) -> Iterator[Finding]:
    seen = set()
    for flow in graph.flows:
        if not flow.source:
            yield found("flow-without-source", flow.id)
        if not flow.target:
            yield found("flow-without-target", flow.id)
        for end in (flow.source, flow.target):
            if end and end not in graph.steps:
                yield found("undefined-step", flow.id, step=end)
        key = flow.source, flow.target, flow.condition or ""
        if key in seen and flow.source and flow.target:
            ends = (end for end in (flow.source, flow.target) if end in graph.steps)
            yield found("no-duplicate-sequence-flows", flow.id, *ends)
        seen.add(key)


def _links(graph: FlowGraph) -> Iterator[Finding]:
    links = [step for step in graph.steps.values() if step.trigger == "link"]
    counts = Counter((step.scope, step.link, step.kind) for step in links)
    for step in links:
        if (
            not step.link
            or counts[step.scope, step.link, "catch"] != 1
            or not counts[step.scope, step.link, "throw"]
        ):
            yield found("link-event", step.id)


def _loose_steps(graph: FlowGraph) -> Iterator[Finding]:
    for step, entries in graph.entries.items():
        exits = graph.exits[step]
        if (entries and exits) or step.on_demand:
            continue
        if not entries and not exits and not (step.kind == "boundary" and step.trigger == "compensate"):
            yield found("no-disconnected", step.id)
        if (
            not entries
            and step.kind not in ("start", "boundary")
            and (step.kind, step.trigger) != ("catch", "link")
        ):
            yield found("no-implicit-start", step.id)
        if not exits and step.kind != "end" and (step.kind, step.trigger) != ("throw", "link"):
            yield found("no-implicit-end", step.id)


def _unreachable(graph: FlowGraph) -> Iterator[Finding]:
    started = {step.scope for step in graph.steps.values() if step.kind == "start"}
    # Where the start itself is missing, that is the finding, not every step after it.
    seeds = (s for s in graph.steps.values() if s.kind == "start" or s.on_demand or s.scope not in started)
    reached = reach(seeds, graph.after.__getitem__)
    cut_off = (step for step in graph.steps.values() if step not in reached and graph.entries[step])
    yield from _by_scope("unreachable-step", cut_off)


def _endless_loops(graph: FlowGraph) -> Iterator[Finding]:
    last = (step for step, later in graph.after.items() if not later or step.kind == "end")
    trapped = set(graph.after) - reach(last, graph.before.__getitem__)
    # Peel off the steps that only lead into a loop.
    feeders = {step: sum(other in trapped for other in graph.before[step]) for step in trapped}
    outside = [step for step, count in feeders.items() if not count]
    for step in outside:
        for later in graph.after[step]:
            feeders[later] -= 1
            if not feeders[later]:
                outside.append(later)
    yield from _by_scope("endless-loop", (step for step in graph.steps.values() if feeders.get(step)))


def _by_scope(rule: str, steps: Iterable[Step]) -> Iterator[Finding]:
    grouped = defaultdict(list)
    for step in steps:
        grouped[step.scope].append(step.id)
    return (found(rule, *ids) for ids in grouped.values())


def _labels(graph: FlowGraph, lanes: list[Lane]) -> Iterator[Finding]:
    for step in graph.steps.values():
        if step.name or step.kind in ("sub-process", "parallel", "event-based"):
            continue
        if step.kind not in GATEWAYS or len(graph.exits[step]) > 1:
            yield found("label-required", step.id)
    yield from (
        found("label-required", flow.id)
        for flow in graph.flows
        if flow.condition is not None and not flow.name
    )
    yield from (found("label-required", lane.id) for lane in lanes if not lane.name)
