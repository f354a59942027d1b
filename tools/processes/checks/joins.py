"""Part of check 3: splits and joins that do not match, found without playing out every run."""

from collections import deque
from collections.abc import Iterator

from tools.processes.findings import Finding, found
from tools.processes.flow_graph import FlowGraph, reach
from tools.processes.model import Step


def check(graph: FlowGraph) -> Iterator[Finding]:
    if not any(step.kind == "parallel" for step in graph.steps.values()):
        return
    aborts = (
        step for step in graph.steps.values() if step.kind == "end" and step.trigger in ("terminate", "error")
    )
    can_abort = reach(aborts, graph.before.__getitem__)
    rank = {step: number for number, step in enumerate(graph.dominators)}
    for join, split in graph.dominators.items():
        if split is None or len(graph.before[join]) < 2:
            continue
        if join.kind == "parallel":
            if culprit := _starving(graph, split, join, _feeds(graph, split, join, rank), can_abort):
                yield found("deadlock", culprit.id, join.id)
        elif split.kind == "parallel" and join.kind not in ("inclusive", "end"):
            # A flow that loops back brings the same case again, not a second one.
            onward = [step for step in graph.before[join] if rank.get(step, len(rank)) < rank[join]]
            if len(onward) > 1:
                yield found("runs-twice", split.id, join.id)


def _feeds(graph: FlowGraph, split: Step, join: Step, rank: dict[Step, int]) -> dict[Step, int]:
    """For each step between the two, the join's entries that it can lead to, one bit for each."""

    def earlier(step: Step) -> list[Step]:
        if step is split or step is join:
            return []
        # An inner join is judged by itself, so the block that it closes is passed over.
        opener = graph.dominators.get(step) if step.kind == "parallel" else None
        return [opener] if opener else graph.before[step]

    between = sorted(reach(graph.before[join], earlier), key=lambda step: (-rank.get(step, 0), step.id))
    feeds = dict.fromkeys(between, 0)
    for number, source in enumerate(graph.before[join]):
        feeds[source] |= 1 << number
    waiting, queued = deque(between), set(between)
    while waiting:
        queued.remove(step := waiting.popleft())
        for other in earlier(step):
            if feeds[step] & ~feeds[other]:
                feeds[other] |= feeds[step]
                if other not in queued:
                    queued.add(other)
                    waiting.append(other)
    return feeds


def _starving(
    graph: FlowGraph, split: Step, join: Step, feeds: dict[Step, int], can_abort: set[Step]
) -> Step | None:
    """The step at which a case can go a way that brings the join some of its flows but not all."""
    if join in feeds:
        return join
    for step, fed in feeds.items():
        chooses = step in graph.choices and step.kind != "inclusive"
        for way in (later for later in graph.after[step] if chooses or (later.host and later.interrupts)):
            if way is join:
                starved = fed.bit_count() > 1
            elif way in feeds and way is not split:
                starved = feeds[way] != fed
            else:
                starved = step is not split and way not in can_abort
            if starved:
                return step
    return split if split.kind == "inclusive" and split in graph.choices else None
