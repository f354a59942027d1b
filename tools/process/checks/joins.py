"""Part of check 3: splits and joins that do not match, found without playing out every run."""

from collections import defaultdict
from collections.abc import Iterator

from tools.process.chart import Chart, reach
from tools.process.findings import Finding, found
from tools.process.model import Step


def check(chart: Chart) -> Iterator[Finding]:
    if not any(step.kind == "parallel" for step in chart.steps.values()):
        return
    ending_all = (
        step for step in chart.steps.values() if step.kind == "end" and step.trigger in ("terminate", "error")
    )
    can_abort = reach(ending_all, chart.before.__getitem__)
    for join, split in chart.dominators.items():
        if split is None or len(chart.before[join]) < 2:
            continue
        if join.kind == "parallel":
            if culprit := _starving(chart, split, join, can_abort):
                yield found("deadlock", culprit.id, join.id)
        elif split.kind == "parallel" and join.kind not in ("inclusive", "end"):
            yield from _runs_twice(chart, split, join)


def _runs_twice(chart: Chart, split: Step, merge: Step) -> Iterator[Finding]:
    # A flow that loops back to the merge brings the same case again, not a second one.
    if sum(not _dominates(chart, merge, earlier, split) for earlier in chart.before[merge]) > 1:
        yield found("runs-twice", split.id, merge.id)


def _dominates(chart: Chart, upper: Step, step: Step | None, limit: Step) -> bool:
    while step is not None and step is not limit and step is not upper:
        step = chart.dominators.get(step)
    return step is upper


def _starving(chart: Chart, split: Step, join: Step, can_abort: set[Step]) -> Step | None:
    """The step at which a case can go a way that brings the join some of its flows but not all."""

    def earlier(step: Step) -> list[Step]:
        if step is split or step is join:
            return []
        # An inner join is judged by itself, so the block it closes is passed over.
        opener = chart.dominators.get(step) if step.kind == "parallel" else None
        return [opener] if opener else chart.before[step]

    feeds: dict[Step, set[int]] = defaultdict(set)
    for number, source in enumerate(chart.before[join]):
        for step in reach([source], earlier):
            feeds[step].add(number)
    if join in feeds:
        return join
    for step, fed in feeds.items():
        chooses = step in chart.choices and step.kind != "inclusive"
        ways = [later for later in chart.after[step] if chooses or (later.host and later.interrupts)]
        for way in ways:
            if way is join:
                # The flow straight to the join feeds one entry only.
                starved = len(fed) > 1
            elif way in feeds and way is not split:
                starved = feeds[way] != fed
            else:
                starved = step is not split and way not in can_abort
            if starved:
                return step
    return split if split.kind == "inclusive" and split in chart.choices else None
