"""BPMN 2.0 XML, as modelling tools export it."""

from functools import partial

from lxml import etree
from lxml.etree import _Element as Element

from core.errors import UserError
from tools.processes.model import Flow, Kind, Lane, Process, Scope, Step, Unread
from tools.processes.readers.bpmn_layout import read_layout

MODEL = "{http://www.omg.org/spec/BPMN/20100524/MODEL}"
MAX_NESTING = 256
"""Of XML elements. This is libxml2's own limit."""

_AUTOMATIC = ("serviceTask", "scriptTask", "businessRuleTask")
_TASKS = ("task", "userTask", "manualTask", "sendTask", "receiveTask", "callActivity", *_AUTOMATIC)
_KINDS: dict[str, Kind] = {
    **dict.fromkeys(_TASKS, "task"),
    **dict.fromkeys(("subProcess", "transaction", "adHocSubProcess"), "sub-process"),
    "startEvent": "start",
    "endEvent": "end",
    "intermediateCatchEvent": "catch",
    "intermediateThrowEvent": "throw",
    "boundaryEvent": "boundary",
    "exclusiveGateway": "exclusive",
    "inclusiveGateway": "inclusive",
    "complexGateway": "inclusive",
    "parallelGateway": "parallel",
    "eventBasedGateway": "event-based",
}
_DATA = ("dataObjectReference", "dataStoreReference", "dataObject", "dataStore")
_PERFORMERS = ("performer", "humanPerformer", "potentialOwner", "resourceRole")
# Declarations and details of execution: they hold no step, flow or owner.
_WITHOUT_BEARING = frozenset(
    """
    documentation extensionElements extension import relationship itemDefinition message signal error
    escalation category group resource interface endPoint partnerEntity partnerRole correlationProperty
    correlationKey correlationSubscription globalTask globalUserTask globalManualTask globalScriptTask
    globalBusinessRuleTask ioSpecification ioBinding property auditing monitoring supports
    supportedInterfaceRef incoming outgoing categoryValueRef dataInputAssociation dataOutputAssociation
    completionCondition multiInstanceLoopCharacteristics standardLoopCharacteristics
    """.split()  # noqa: SIM905
).union(_PERFORMERS)
_TRUE = ("true", "1")
_INCOMING, _OUTGOING = MODEL + "incoming", MODEL + "outgoing"


def read(content: bytes) -> Process:
    parser = etree.XMLParser(
        resolve_entities=False, no_network=True, load_dtd=False, remove_comments=True, remove_pis=True
    )
    try:
        root = etree.fromstring(content.lstrip(), parser)
    except etree.XMLSyntaxError as error:
        if "depth" in error.msg:
            raise UserError("process.too_deep", limit=MAX_NESTING) from None
        raise UserError("process.bad_xml", why=error.msg) from None
    if root.getroottree().docinfo.doctype:
        raise UserError("process.doctype")
    if root.tag != MODEL + "definitions":
        raise UserError("process.not_bpmn", root=etree.QName(root).localname)
    return _Reader(root).read()


def _tag(element: Element) -> str:
    return str(element.tag).removeprefix(MODEL)


def _tidy(text: str | None) -> str:
    return " ".join(text.split()) if text else ""


def _id(element: Element) -> str:
    return element.get("id") or f"{etree.QName(element).localname}:{element.sourceline}"


def _reference(name: str | None) -> str:
    """Some tools write a reference with a namespace prefix."""
    return name.strip().rpartition(":")[2] if name else ""


class _Reader:
    def __init__(self, root: Element) -> None:
        self.root = root
        self.process = Process("bpmn", layout=partial(read_layout, root))
        self.declared = {element.get("id", ""): element for element in root}
        self.pools: dict[str, str] = {}
        self.owners: dict[str, str] = {}
        self.defaults: set[str] = set()
        self.stores: set[str] = set()
        self.outputs: list[tuple[Step, str]] = []
        self.associated: set[str] = set()
        self.flow_ids: set[str] = set()
        self.empty_lanes: list[Lane] = []

    def read(self) -> Process:
        models = []
        for element in self.root:
            tag = _tag(element)
            if tag == "process":
                models.append(element)
            elif tag == "collaboration":
                self._describe(element)
                self._contents(element, "", "")
            elif not tag.endswith(("}BPMNDiagram", "EventDefinition")):
                self._other(element, tag)
        if not models:
            raise UserError("process.no_process")
        for model in models:
            self._model(model)
        # Tools write an empty process for a pool that is drawn as a black box.
        filled = {step.scope for step in self.process.steps.values()}
        tops = [Scope(_id(model), _tidy(model.get("name"))) for model in models]
        self.process.scopes[:0] = [scope for scope in tops if scope.id in filled] or tops
        self._describe(self.root)
        self._resolve()
        return self.process

    def _describe(self, element: Element) -> None:
        self.process.title = self.process.title or _tidy(element.get("name"))
        self.process.purpose = self.process.purpose or _tidy(element.findtext(MODEL + "documentation"))

    def _model(self, model: Element) -> None:
        self._describe(model)
        # A pool with lanes names an organisation, which owns no step.
        lanes = model.iterfind(f"{MODEL}laneSet/{MODEL}lane")
        divided = any(_tidy(lane.get("name")) for lane in lanes)
        self._contents(model, _id(model), "" if divided else self.pools.get(_id(model), ""))

    def _contents(self, container: Element, scope: str, owner: str) -> None:
        for lanes in container.iterchildren(MODEL + "laneSet"):
            self._lanes(lanes, "")
        ad_hoc = _tag(container) == "adHocSubProcess"
        for element in container:
            tag = _tag(element)
            if tag == "sequenceFlow":
                self._flow(element)
            elif tag in _KINDS:
                self._step(element, tag, scope, owner, ad_hoc)
            elif tag != "laneSet":
                self._other(element, tag)

    def _lanes(self, lanes: Element, outer: str) -> None:
        for element in lanes.iterchildren(MODEL + "lane"):
            lane = Lane(_id(element), _tidy(element.get("name")))
            self.process.lanes.append(lane)
            members = [_reference(member.text) for member in element.iterchildren(MODEL + "flowNodeRef")]
            self.owners |= dict.fromkeys(members, lane.name or outer)
            if not members:
                self.empty_lanes.append(lane)
            for inner in element.iterchildren(MODEL + "childLaneSet"):
                self._lanes(inner, lane.name or outer)

    def _step(self, element: Element, tag: str, scope: str, owner: str, ad_hoc: bool) -> None:
        given = dict(element.items())
        id_ = given.get("id") or _id(element)
        step = Step(id_, _tidy(given.get("name")), _KINDS[tag], scope, self.owners.get(id_) or owner)
        if id_ in self.process.steps:
            self.process.unread.append(Unread(id_, step.name or tag, "duplicate-id"))
            return
        self.process.steps[id_] = step
        step.automatic = tag in _AUTOMATIC
        step.on_demand = (
            ad_hoc or given.get("isForCompensation") in _TRUE or given.get("triggeredByEvent") in _TRUE
        )
        if step.kind == "boundary":
            step.host = _reference(given.get("attachedToRef"))
            step.interrupts = given.get("cancelActivity") not in ("false", "0")
        if "default" in given:
            self.defaults.add(given["default"])
        for child in element:
            if child.tag != _INCOMING and child.tag != _OUTGOING:
                self._detail(step, child, _tag(child))
        if step.kind == "sub-process":
            self.process.scopes.append(Scope(id_, step.name, ad_hoc=tag == "adHocSubProcess"))
            self._contents(element, id_, step.owner)

    def _detail(self, step: Step, child: Element, tag: str) -> None:
        if tag == "eventDefinitionRef":
            child = self.declared.get(_reference(child.text), child)
            tag = _tag(child)
        if tag.endswith("EventDefinition"):
            step.trigger = "multiple" if step.trigger else tag.removesuffix("EventDefinition")
            if step.trigger == "link":
                step.link = _tidy(child.get("name")) or step.name
        elif tag == "documentation":
            step.note = _tidy(child.text)
        elif tag == "dataOutputAssociation":
            self.outputs.append((step, _reference(child.findtext(MODEL + "targetRef"))))
        elif tag in _PERFORMERS and step.id not in self.owners:
            resource = self.declared.get(_reference(child.findtext(MODEL + "resourceRef")) or "-", child)
            step.owner = _tidy(resource.get("name")) or step.owner

    def _flow(self, element: Element) -> None:
        flow = Flow(
            _id(element),
            element.get("sourceRef", ""),
            element.get("targetRef", ""),
            _tidy(element.get("name")),
        )
        if flow.id in self.flow_ids:
            self.process.unread.append(Unread(flow.id, flow.name or "sequenceFlow", "duplicate-id"))
            return
        self.flow_ids.add(flow.id)
        if len(element) and (expression := element.find(MODEL + "conditionExpression")) is not None:
            flow.condition = _tidy(expression.text)
        self.process.flows.append(flow)

    def _other(self, element: Element, tag: str) -> None:
        id_, name = _id(element), _tidy(element.get("name"))
        source, target = _reference(element.get("sourceRef")), _reference(element.get("targetRef"))
        if tag == "participant":
            self.process.lanes.append(Lane(id_, name))
            self.pools[_reference(element.get("processRef"))] = name
        elif tag == "messageFlow":
            self.process.messages.append(Flow(id_, source, target, name))
        elif tag == "association":
            self.associated.add(source)
        elif tag == "textAnnotation":
            self.process.remarks[id_] = _tidy(element.findtext(MODEL + "text"))
        elif tag in _DATA:
            self.process.remarks[id_] = name
            if tag.startswith("dataStore"):
                self.stores.add(id_)
        elif tag not in _WITHOUT_BEARING:
            self.process.unread.append(Unread(id_, f"<{etree.QName(element).localname}> {name}".strip()))

    def _resolve(self) -> None:
        """Settle the references, which may point forward in the file."""
        steps = self.process.steps
        for flow in self.process.flows:
            flow.default = flow.id in self.defaults
        for step, target in self.outputs:
            step.stores |= target in self.stores
            step.produces |= target in self.process.remarks and target not in self.stores
        for source in self.associated & steps.keys():
            if steps[source].trigger == "compensate" and steps[source].kind == "boundary":
                steps[source].on_demand = True
        if self.empty_lanes and any(not step.owner for step in steps.values()):
            self._own_by_position()

    def _own_by_position(self) -> None:
        """Some tools leave a lane's members to be seen from the drawing."""
        boxes = self.process.layout().boxes
        drawn = [(boxes[lane.id], lane.name) for lane in reversed(self.empty_lanes) if lane.id in boxes]
        for step in self.process.steps.values():
            if not step.owner and step.id in boxes:
                step.owner = next((name for box, name in drawn if box.holds(boxes[step.id].centre)), "")
