"""Follows cases through the whole process, into sub-processes and between pools, for all amounts at once.

The thresholds cut the amounts into slices, and a set of amounts is an integer with one bit for each slice.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Iterable
from copy import copy
from heapq import heappop, heappush

from tools.processes.amounts import SMALLEST, UNLIMITED, Band
from tools.processes.decisions import Decisions
from tools.processes.flow_graph import FlowGraph, in_flow_order
from tools.processes.model import Flow, Step


class Routes:
    def __init__(self, graph: FlowGraph, decisions: Decisions, also_cut_at: Iterable[int] = ()) -> None:
        bands = {flow: listed for exits in decisions.by_amount.values() for flow, listed in exits.items()}
        edges = {edge for listed in bands.values() for band in listed for edge in (band.low, band.high + 1)}
        self._cuts = sorted({SMALLEST, UNLIMITED + 1, *(edge for edge in (*edges, *also_cut_at) if edge > 0)})
        self.any_amount = self.amounts([Band()])
        self.admits: dict[Flow | None, int] = {flow: self.amounts(listed) for flow, listed in bands.items()}
        self.after: dict[Step, list[Step]] = defaultdict(list)
        self.before: dict[Step, list[tuple[Step, Flow | None]]] = defaultdict(list)
        self.senders: dict[Step, list[Step]] = defaultdict(list)
        self.receivers: dict[Step, list[Step]] = defaultdict(list)
        self._connect(graph)
        self._starts = {step for step in graph.roots if not self.before[step]}
        self.ends = [
            step for step in graph.steps.values() if step.kind == "end" and step.scope not in graph.steps
        ]
        self._order = in_flow_order([*graph.roots, *graph.steps.values()], self.onward)
        self._rank = {step: number for number, step in enumerate(self._order)}

    def onward(self, step: Step) -> list[Step]:
        return self.after[step] + self.receivers[step] if step in self.receivers else self.after[step]

    def amounts(self, bands: Iterable[Band]) -> int:
        found = 0
        for band in bands:
            if band.low <= band.high:
                found |= (1 << bisect_left(self._cuts, band.high + 1)) - (
                    1 << bisect_left(self._cuts, band.low)
                )
        return found

    def first_band(self, amounts: int) -> Band:
        """The lowest unbroken run of these amounts."""
        lowest = amounts & -amounts
        beyond = (amounts + lowest) & ~amounts
        return Band(self._cuts[lowest.bit_length() - 1], self._cuts[beyond.bit_length() - 1] - 1)

    def arrivals(self, avoiding: Collection[Step] = (), closed: Collection[Flow] = ()) -> dict[Step, int]:
        """The amounts that can reach each step without finishing a step or taking a flow of those given."""
        arrived: dict[Step, int] = defaultdict(int)
        waiting = [(0, number) for number in range(len(self._order))]
        queued = set(self._order)
        while waiting:
            sweep, number = heappop(waiting)
            queued.remove(step := self._order[number])
            amounts = self._arriving(step, arrived, avoiding, closed)
            if amounts != arrived[step]:
                arrived[step] = amounts
                for later in self.onward(step):
                    if later not in queued:
                        queued.add(later)
                        # What loops back waits for the next sweep, so that many loops cost one visit.
                        heappush(waiting, (sweep + (self._rank[later] <= number), self._rank[later]))
        return arrived

    def _arriving(
        self, step: Step, arrived: dict[Step, int], avoiding: Collection[Step], closed: Collection[Flow]
    ) -> int:
        waits_for_all = step.kind == "parallel" and bool(self.before[step])
        amounts = self.any_amount if waits_for_all or step in self._starts else 0
        for earlier, flow in self.before[step]:
            # A boundary event leaves its activity unfinished: an approval that times out is no approval.
            barred = flow in closed or (earlier in avoiding and step.host != earlier.id)
            brought = 0 if barred else arrived[earlier] & self.admits.get(flow, self.any_amount)
            amounts = amounts & brought if waits_for_all else amounts | brought
        # A step that sends as well as receives asks first, so it does not wait for the other side to begin.
        if step in self.senders and step not in self.receivers:
            sent = 0
            for sender in self.senders[step]:
                sent |= 0 if sender in avoiding else arrived[sender]
            amounts &= sent
        return amounts

    def _connect(self, graph: FlowGraph) -> None:
        # A sub-process that is drawn out is entered as itself and left through a double of itself.
        finished = {step: copy(step) for step in graph.steps.values() if graph.members.get(step.id)}
        for step, exits in graph.exits.items():
            for flow in exits:
                if flow.target in graph.steps:
                    self._join(finished.get(step, step), graph.steps[flow.target], flow)
            self._join_undrawn(step, graph, finished)
        for message in graph.messages:
            sender, receiver = graph.steps[message.source], graph.steps[message.target]
            self.senders[receiver].append(sender)
            self.receivers[sender].append(receiver)

    def _join_undrawn(self, step: Step, graph: FlowGraph, finished: dict[Step, Step]) -> None:
        """What no arrow shows: to a boundary or link event, and into and out of a sub-process."""
        if (step.host or step.link) and not graph.entries[step]:
            for earlier in graph.before[step]:
                self._join(earlier, step)
        if (parent := graph.steps.get(step.scope)) is None:
            return
        if not graph.before[step]:
            self._join(parent, step)
        if not graph.after[step] and step.trigger not in ("error", "cancel"):
            self._join(finished.get(step, step), finished[parent])

    def _join(self, source: Step, target: Step, flow: Flow | None = None) -> None:
        self.after[source].append(target)
        self.before[target].append((source, flow))
