"""The process as a graph: what leads where, and what each step does."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cached_property

from tools.processes import words
from tools.processes.model import ACTIVITIES, Flow, Step


def reach(seeds: Iterable[Step], onward: Callable[[Step], Iterable[Step]]) -> set[Step]:
    seen = set(seeds)
    waiting = list(seen)
    while waiting:
        for step in onward(waiting.pop()):
            if step not in seen:
                seen.add(step)
                waiting.append(step)
    return seen


def in_flow_order(roots: Iterable[Step], onward: Callable[[Step], Iterable[Step]]) -> list[Step]:
    """The steps reached from `roots`, each before its successors except where a loop goes back."""
    seen: set[Step] = set()
    finished: list[Step] = []
    path: list[Step] = []
    choices = [iter(roots)]
    while choices:
        for step in choices[-1]:
            if step not in seen:
                seen.add(step)
                path.append(step)
                choices.append(iter(onward(step)))
                break
        else:
            choices.pop()
            if path:
                finished.append(path.pop())
    return finished[::-1]


class FlowGraph:
    def __init__(self, steps: dict[str, Step], flows: list[Flow], messages: list[Flow]) -> None:
        self.steps = steps
        self.flows = flows
        self.messages = [flow for flow in messages if flow.source in steps and flow.target in steps]
        self.exits: dict[Step, list[Flow]] = {step: [] for step in steps.values()}
        self.entries: dict[Step, list[Flow]] = {step: [] for step in steps.values()}
        # Unlike the flows, these two also follow links, and lead from an activity to its boundary events.
        self.after: dict[Step, list[Step]] = {step: [] for step in steps.values()}
        self.before: dict[Step, list[Step]] = {step: [] for step in steps.values()}
        for flow in flows:
            source, target = steps.get(flow.source), steps.get(flow.target)
            if source:
                self.exits[source].append(flow)
            if target:
                self.entries[target].append(flow)
            if source and target:
                self._join(source, target)
        self.members: dict[str, list[Step]] = defaultdict(list)
        catches = {
            (step.scope, step.link): step for step in steps.values() if step.link and step.kind == "catch"
        }
        for step in steps.values():
            self.members[step.scope].append(step)
            if step.host in steps:
                self._join(steps[step.host], step)
            elif step.link and step.kind == "throw" and (step.scope, step.link) in catches:
                self._join(step, catches[step.scope, step.link])

    def _join(self, source: Step, target: Step) -> None:
        self.after[source].append(target)
        self.before[target].append(source)

    @cached_property
    def roots(self) -> list[Step]:
        return [step for step, earlier in self.before.items() if not earlier or step.kind == "start"]

    @cached_property
    def choices(self) -> dict[Step, list[Flow]]:
        """The steps at which a case takes some exits and not others, with those exits."""
        return {
            step: exits
            for step, exits in self.exits.items()
            if len(exits) > 1
            and step.kind != "parallel"
            and (
                step.kind in ("exclusive", "inclusive", "event-based")
                or any(flow.condition is not None for flow in exits)
            )
        }

    @cached_property
    def doing(self) -> dict[str, list[Step]]:
        """The activities that `approve`, `pay`, `request` and so on."""
        doers = defaultdict(list)
        for step in self.steps.values():
            # A sub-process that is drawn out is judged by its steps, not by its heading.
            if step.kind in ACTIVITIES and not self.members.get(step.id):
                for act in words.acts(step.name):
                    if act != "pay" or not words.means("payer_outside", step.owner):
                        doers[act].append(step)
        return doers

    @cached_property
    def dominators(self) -> dict[Step, Step | None]:
        """In flow order, each step with the last that all routes to it pass (Cooper, Harvey and Kennedy)."""
        order = in_flow_order(self.roots, self.after.__getitem__)
        rank = {step: number for number, step in enumerate(order, 1)}
        # Rank 0 stands before all roots. Taking the latest predecessor first keeps the walks short.
        earlier = [[0]] + [
            sorted((rank[other] for other in self.before[step] if other in rank), reverse=True)
            for step in order
        ]
        for root in self.roots:
            earlier[rank[root]] = [0]
        parent = {0: 0}
        changed = True
        while changed:
            changed = False
            for number in range(1, len(earlier)):
                common, *others = (other for other in earlier[number] if other in parent)
                for other in others:
                    while common != other:
                        common, other = (parent[common], other) if common > other else (common, parent[other])
                changed |= parent.get(number) != common
                parent[number] = common
        return {step: order[parent[number] - 1] if parent[number] else None for step, number in rank.items()}
