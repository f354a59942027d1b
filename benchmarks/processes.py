"""Reading and checking a process diagram with a step for every ten people."""

from itertools import count, pairwise

from benchmarks.measuring import Costs, Site, timed
from tools.processes.review import review

STEPS_IN_A_STAGE = 14
ROLES = ("Requester", "Accountant", "Manager", "Director", "Treasury")


def stage(n: int) -> tuple[list[tuple[str, str, str, int]], list[tuple[str, str, str]]]:
    """Steps (id, tag, name, role) and flows: a request, two parallel checks, approval by amount, payment."""
    steps = [
        ("ask", "userTask", f"Submit the claim for lot {n}", 0),
        ("split", "parallelGateway", "", 1),
        ("match", "userTask", f"Match receipts to lot {n}", 1),
        ("tax", "userTask", f"Verify the tax on lot {n}", 1),
        ("join", "parallelGateway", "", 1),
        ("size", "exclusiveGateway", "Amount?", 1),
        ("small", "userTask", f"Approve lot {n}", 2),
        ("large", "userTask", f"Sign off lot {n}", 3),
        ("merge", "exclusiveGateway", "", 1),
        ("verdict", "exclusiveGateway", "Approved?", 1),
        ("post", "userTask", f"Post the journal for lot {n}", 1),
        ("pay", "userTask", f"Pay lot {n}", 4),
        ("tell", "sendTask", f"Notify the claimant of lot {n}", 4),
        ("file", "userTask", f"Archive the papers of lot {n}", 1),
    ]
    chains = [
        "ask split match join size",
        "split tax join",
        "small merge verdict",
        "large merge",
        "post pay tell file",
    ]
    flows = [(source, target, "") for chain in chains for source, target in pairwise(chain.split())]
    flows += [
        ("size", "small", f"up to {1000 + n}"),
        ("size", "large", f"over {1000 + n}"),
        ("verdict", "post", "Yes"),
    ]
    return (
        [(f"{id_}{n}", tag, name, role) for id_, tag, name, role in steps],
        [(f"{source}{n}", f"{target}{n}", label) for source, target, label in flows]
        + [(f"verdict{n}", "end", "No")],
    )


def bpmn(size: int) -> bytes:
    """With shapes and lines, as a modelling tool writes it."""
    stages = (size - 2) // STEPS_IN_A_STAGE
    steps = [("start", "startEvent", "Cost incurred", 0), ("end", "endEvent", "Closed", 1)]
    flows = [("start", "ask0", "")]
    for n in range(stages):
        more_steps, more_flows = stage(n)
        steps += more_steps
        flows += [*more_flows, (f"file{n}", f"ask{n + 1}" if n + 1 < stages else "end", "")]
    lanes = "".join(
        f'<lane id="{name}" name="{name}">'
        + "".join(f"<flowNodeRef>{id_}</flowNodeRef>" for id_, _, _, role in steps if role == number)
        + "</lane>"
        for number, name in enumerate(ROLES)
    )
    body = "".join(f'<{tag} id="{id_}" name="{name}"/>' for id_, tag, name, _ in steps) + "".join(
        f'<sequenceFlow id="f{number}" sourceRef="{source}" targetRef="{target}" name="{label}"/>'
        for number, (source, target, label) in enumerate(flows)
    )
    shapes = "".join(
        f'<BPMNShape bpmnElement="{id_}">'
        f'<Bounds x="{x}" y="{100 * role}" width="100" height="80"/></BPMNShape>'
        for x, (id_, _, _, role) in zip(count(0, 150), steps)
    ) + "".join(
        f'<BPMNEdge bpmnElement="f{number}"><waypoint x="0" y="0"/><waypoint x="50" y="0"/></BPMNEdge>'
        for number in range(len(flows))
    )
    diagram = f'<BPMNDiagram xmlns="http://www.omg.org/spec/BPMN/20100524/DI"><BPMNPlane>{shapes}</BPMNPlane>'
    return (
        '<definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL">'
        f'<process id="claims" name="Expense claim approval"><laneSet>{lanes}</laneSet>{body}</process>'
        f"{diagram}</BPMNDiagram></definitions>"
    ).encode()


def measure(site: Site) -> Costs:
    content = bpmn(max(30, site.people // 10))
    yield "process check", timed(lambda: review("claims.bpmn", content), 7)
