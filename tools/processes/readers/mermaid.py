"""Mermaid flowcharts, alone or in a Markdown page. A subgraph, or `Role: action`, gives the owner."""

import re
from collections import defaultdict
from dataclasses import replace

from core.errors import UserError
from tools.processes.model import MAX_FLOWS, MAX_STEPS, Kind, Process, Step, Unread
from tools.processes.readers.flowchart import Flowchart, Link, Node, plain
from tools.processes.readers.sketch import WHOLE, finish
from tools.processes.words import acts, means

_HEADER = re.compile(
    r"^[ \t]*(?:flowchart(?:-elk)?|graph)(?:[ \t]+(?:T[BD]|BT|LR|RL))?[ \t]*(?=;|$|%%)", re.M
)
_FENCE = re.compile(r"^[ \t]*(?:```|~~~)", re.M)
_TITLE = re.compile(r"^[ \t]*(?:(?:%%[ \t]*)?(?:title|accTitle|标题)[ \t]*[:：]|# )(.+)", re.M | re.I)
_PURPOSE = re.compile(
    r"^[ \t]*(?:%%[ \t]*)?(?:(?:purpose|accDescr|目的)[ \t]*[:：](.+)|accDescr[ \t]*\{([^}]{0,2000})\})",
    re.M | re.I,
)
_ROLE = re.compile(r"([^\d:：]{1,40})[:：] ?(.+)")
# Mermaid's names and aliases for the shapes that mean something here. Any other is a task.
_SHAPES = {
    "decision": "diam diamond decision question",
    "terminal": "stadium terminal pill circle circ sm-circ small-circle start "
    "dbl-circ double-circle doublecircle fr-circ framed-circle stop",
    "parallel": "fork join",
    "store": "cyl cylinder db database datastore data-store h-cyl horizontal-cylinder das lin-cyl "
    "lined-cylinder disk bow-rect bow-tie-rectangle stored-data win-pane window-pane internal-storage "
    "folder bucket",
    "comment": "brace brace-l brace-r braces comment",
    "caption": "text picture",
    "junction": "f-circ filled-circle junction",
}
_MEANINGS: dict[str | None, str] = {
    name: meaning for meaning, names in _SHAPES.items() for name in names.split()
}


def read(text: str) -> Process:
    text += "\n"
    if not (header := _HEADER.search(text)):
        raise UserError("process.not_flowchart")
    fence = _FENCE.search(text, header.end())
    chart = text[: fence.start()] if fence else text
    parser = Flowchart(chart, header.end())
    parser.parse()
    if not parser.nodes:
        raise UserError("process.no_steps")
    process = Process("mermaid", lanes=parser.lanes, unread=parser.unread)
    if further := _HEADER.search(text, len(chart)):
        line = text.count("\n", 0, further.start()) + 1
        process.unread.append(Unread(f"line {line}", further[0].strip()))
    if titles := _TITLE.findall(chart):
        process.title = plain(titles[-1])
    if purpose := _PURPOSE.search(chart):
        process.purpose = plain(purpose[1] or purpose[2] or "")
    return _assemble(process, parser.nodes, _through_subgraphs(parser))


def _through_subgraphs(chart: Flowchart) -> list[Link]:
    """An arrow to a subgraph goes to its first step, and one from a subgraph leaves its last."""
    subgraphs = {lane.id for lane in chart.lanes}
    members: dict[str, list[str]] = defaultdict(list)
    for node in chart.nodes.values():
        if node.lane and not (node.id in subgraphs and node.label is None):
            members[node.lane.id].append(node.id)
    first: dict[str, str] = {}
    last: dict[str, str] = {}
    for lane in reversed(chart.lanes):  # one that holds only subgraphs takes their steps
        named, inside = chart.nodes.get(lane.id), members[lane.id]
        if named and named.label is None and inside:
            first[lane.id], last[lane.id] = inside[0], inside[-1]
            del chart.nodes[lane.id]
        if lane.id in chart.outer and not members[outer := chart.outer[lane.id]]:
            members[outer] = inside
    return [
        replace(link, source=last.get(link.source, link.source), target=first.get(link.target, link.target))
        for link in chart.links
    ]


def _assemble(process: Process, nodes: dict[str, Node], links: list[Link]) -> Process:
    meaning = {node.id: _MEANINGS.get(node.shape, "task") for node in nodes.values()}
    notes = _notes(meaning, links)
    process.remarks = {id_: label for id_, node in nodes.items() if id_ in notes and (label := node.label)}
    no_steps = notes | {id_ for id_, shape in meaning.items() if shape == "junction"}
    links = _past(no_steps, [link for link in links if link.firm or not notes & {link.source, link.target}])
    _add_steps(process, [node for node in nodes.values() if node.id not in no_steps], meaning, links)
    between_steps = [link for link in links if link.source in process.steps and link.target in process.steps]
    return finish(process, [(link.source, link.target, link.label) for link in between_steps])


def _add_steps(process: Process, nodes: list[Node], meaning: dict[str, str], links: list[Link]) -> None:
    storing = {link.source for link in links if meaning[link.target] == "store"}
    sources, targets = {link.source for link in links}, {link.target for link in links}
    for node in nodes:
        entered, left, is_store = node.id in targets, node.id in sources, meaning[node.id] == "store"
        # A database in the line of flow is a step; one at the side only holds records.
        if is_store and not (entered and left):
            process.remarks[node.id] = node.label or ""
        else:
            process.steps[node.id] = step = _step(node, meaning[node.id], entered, left)
            step.stores, step.automatic = node.id in storing, is_store


def _notes(meaning: dict[str, str], links: list[Link]) -> set[str]:
    """Comments, and the captions that no solid arrow touches."""
    in_the_flow = {end for link in links if link.firm for end in (link.source, link.target)}
    return {
        id_
        for id_, shape in meaning.items()
        if shape == "comment" or (shape == "caption" and id_ not in in_the_flow)
    }


def _past(left_out: set[str], links: list[Link]) -> list[Link]:
    """The links without these nodes. Whatever flowed through one is joined up."""
    onward: dict[str, list[Link]] = defaultdict(list)
    for link in links:
        onward[link.source].append(link)
    kept, followed = [], 0
    for first in (link for link in links if link.source not in left_out):
        ways, passed = [first], set()
        for way in ways:
            if way.target not in left_out:
                kept.append(way)
            elif way.target not in passed:
                passed.add(way.target)
                ways += [
                    replace(way, target=on.target, label=way.label or on.label) for on in onward[way.target]
                ]
        if (followed := followed + len(ways)) > 2 * MAX_FLOWS:
            raise UserError("process.too_many", steps=MAX_STEPS, flows=MAX_FLOWS)
    return kept


def _step(node: Node, shape: str, entered: bool, left: bool) -> Step:
    name = node.id if node.label is None else node.label
    owner = node.lane.name if node.lane else ""
    kind: Kind = "task"
    if shape == "parallel" or means("parallel", name):
        kind = "parallel"
    elif shape == "decision":
        kind = "exclusive"
    elif means("start", name) or (shape == "terminal" and not entered and not means("end", name)):
        kind = "start"
    elif not left and (shape == "terminal" or means("end", name)):
        kind = "end"
    # "Approve: over 5,000" names an act and its object, not a role.
    elif not owner and (role := _ROLE.fullmatch(name)) and (acts(role[2]) or not acts(role[1])):
        owner, name = role[1].strip(), role[2]
    return Step(node.id, name, kind, WHOLE, owner)
