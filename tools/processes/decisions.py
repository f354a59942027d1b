"""What each exit of a decision stands for: a band of amounts, or a refusal."""

from dataclasses import dataclass, field

from core.text.characters import caseless
from tools.processes.amounts import Band, is_about_money, read_band
from tools.processes.conditions import band_of, is_expression, meaning
from tools.processes.flow_graph import FlowGraph, reach
from tools.processes.model import GATEWAYS, Flow, Step
from tools.processes.words import means, pattern


@dataclass
class Decisions:
    by_amount: dict[Step, dict[Flow, list[Band]]] = field(default_factory=dict)
    """Decisions that depend on the amount alone, with the amounts that take each exit."""
    unread: list[Step] = field(default_factory=list)
    """Decisions that name a sum of money, but whose exits cannot be read as amounts."""
    verdicts: set[Step] = field(default_factory=set)
    """Decisions that ask whether something was approved."""
    approvals: list[Step] = field(default_factory=list)
    """Steps that approve, and reviews that end in a verdict."""
    rejections: list[Flow] = field(default_factory=list)
    answers: dict[Flow, bool | None] = field(default_factory=dict)
    """Whether each exit is a yes or a no, where it is either."""

    @classmethod
    def of(cls, graph: FlowGraph) -> "Decisions":
        decisions = cls()
        # "Payment accepted?" straight after paying asks about the bank, not about an approval.
        after_paying = {later for step in graph.doing.get("pay", []) for later in graph.after[step]}
        for step, exits in graph.choices.items():
            decisions._read(step, exits, judges=step not in after_paying)
        approving = graph.doing.get("approve", [])
        asking = {step for step in decisions.verdicts if step.kind in GATEWAYS}
        reviews = [
            step
            for step in graph.doing.get("check", [])
            if step in decisions.verdicts
            or any(map(_grants, graph.exits[step]))
            or asking
            & reach(graph.after[step], lambda later: graph.after[later] if _merges(graph, later) else ())
        ]
        decisions.approvals = list(dict.fromkeys(approving + reviews))
        return decisions

    def _read(self, step: Step, exits: list[Flow], judges: bool) -> None:
        self.answers |= {flow: _answer(meaning(flow)) for flow in exits}
        if bands := self._bands(step, exits):
            self.by_amount[step] = bands
            return
        if pattern("sum_of_money").search(caseless(" ".join([step.name, *(flow.label for flow in exits)]))):
            self.unread.append(step)
        if judges:
            self._verdict(step, exits)

    def _verdict(self, step: Step, exits: list[Flow]) -> None:
        question = caseless(step.name)
        asks_if_rejected = bool(pattern("rejected").search(question))
        asks_if_accepted = bool(
            pattern("accepted").search(question) and not pattern("needed").search(question)
        )
        if asks_if_accepted or asks_if_rejected or any(map(_grants, exits)):
            self.verdicts.add(step)
        for flow in exits:
            refusing = pattern("rejected").search(caseless(meaning(flow)))
            answers_against = step in self.verdicts and self.answers[flow] is asks_if_rejected
            if refusing or (answers_against and not _grants(flow)):
                self.rejections.append(flow)

    def _bands(self, step: Step, exits: list[Flow]) -> dict[Flow, list[Band]] | None:
        asked = read_band(step.name)
        bands: dict[Flow, list[Band]] = {}
        others = []
        for flow in exits:
            if band := band_of(flow):
                bands[flow] = [band]
            elif is_expression(flow) and not flow.default:
                return None
            elif asked and self.answers[flow] is not None:
                bands[flow] = [asked] if self.answers[flow] else asked.outside()
            elif flow.default or means("otherwise", flow.label):
                others.append(flow)
            else:
                return None
        stated = [band for listed in bands.values() for band in listed]
        if not stated or not (any(band.monetary for band in stated) or is_about_money(step.name)):
            return None
        return _completed(bands, others)


def _grants(flow: Flow) -> bool:
    """As "Approved" does, and "Approved, send to finance"."""
    text = caseless(meaning(flow))
    doubted = pattern("rejected").search(text) or pattern("needed").match(text)
    return bool(pattern("granted").match(text)) and not doubted


def _merges(graph: FlowGraph, step: Step) -> bool:
    return step.kind in GATEWAYS and len(graph.after[step]) == 1


def _answer(label: str) -> bool | None:
    text = caseless(label)
    if pattern("no").fullmatch(text) or pattern("rejected").search(text):
        return False
    return True if pattern("yes").fullmatch(text) or pattern("accepted").search(text) else None


def _completed(bands: dict[Flow, list[Band]], others: list[Flow]) -> dict[Flow, list[Band]]:
    """A loose bound gives way to a firm one, and the default exits take whatever is left."""
    stated = [band for listed in bands.values() for band in listed]
    firm = {bound for band in stated for bound in (band.low, band.high) if bound not in band.loose}
    bands = {flow: [band.yielding_to(firm) for band in listed] for flow, listed in bands.items()}
    return bands | dict.fromkeys(others, _left_over([band for listed in bands.values() for band in listed]))


def _left_over(bands: list[Band]) -> list[Band]:
    rest = [Band()]
    for band in sorted(bands, key=lambda band: band.low):
        if rest and band.high >= rest[-1].low and band.low <= rest[-1].high:
            last = rest.pop()
            pieces = (Band(last.low, band.low - 1), Band(band.high + 1, last.high))
            rest += [piece for piece in pieces if piece.low <= piece.high]
    return rest
