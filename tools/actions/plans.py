"""The compiler: a recipe and its parameters become a frozen plan, a question or a refusal."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from functools import cache
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from core.data_files import read_yaml
from core.money import Money
from permissions.principal import Principal
from tools.actions.contracts import CONTRACTS, NOTHING
from tools.actions.decisions import digest_of
from tools.actions.texts import Shown, Text

MOST_ROUNDS = 5


class Attached(BaseModel, frozen=True):
    """A receipt on a claim, as its claimant confirmed it."""

    id: str
    suffix: str
    sha256: str
    merchant: str
    day: date
    total: Money
    tax: Decimal | None = None
    is_a_copy: bool = False
    """Another file holds the same invoice."""
    remarks: list[Text] = []


_TYPES: dict[str, TypeAdapter[Any]] = {
    "money": TypeAdapter(Money),
    "date": TypeAdapter(date),
    "name": TypeAdapter(Annotated[str, Field(min_length=1, max_length=200)]),
    "text": TypeAdapter(Annotated[str, Field(min_length=1, max_length=2000)]),
    "receipts": TypeAdapter(list[Attached]),
}


class Step(BaseModel, frozen=True, extra="forbid"):
    id: str = ""
    action: str
    uses: str = ""
    on_deadline: Literal["follow_up", "stop"] = "stop"


class Recipe(BaseModel, frozen=True, extra="forbid"):
    name: str
    version: int
    role: str = ""
    needs: str
    """The kind of data, as in `access.yaml`, on which the requester must hold some scope."""
    parameters: dict[str, str]
    optional: list[str] = []
    steps: dict[str, Step]

    def open_to(self, principal: Principal) -> bool:
        return bool(principal.scopes[self.needs]) and (not self.role or self.role in principal.roles)


class Parameter(BaseModel, frozen=True):
    value: Any
    words: str = ""
    """Those of the request that it was read from. Empty where it was looked up or assumed."""


class Plan(BaseModel, frozen=True):
    recipe: str
    version: int
    requester: str
    role: str
    parameters: dict[str, Parameter]
    steps: list[Step]
    wait_minutes: int
    summary: Shown | None = None
    round: int = 1
    parent: str = ""
    """The digest of the plan that this one follows up."""

    @property
    def wait(self) -> timedelta:
        return timedelta(minutes=self.wait_minutes)

    def value(self, name: str) -> Any:
        return self.parameters[name].value if name in self.parameters else ""

    @property
    def receipts(self) -> list[Attached]:
        return [Attached.model_validate(each) for each in self.value("receipts")]

    def terms(self) -> dict[str, Any]:
        """What a person approves: the same for a plan and all its follow-ups, and across upgrades."""
        return self.model_dump(mode="json", exclude={"round", "parent"}, exclude_defaults=True)

    def child(self) -> "Plan | None":
        if self.round >= MOST_ROUNDS:
            return None
        return self.model_copy(update={"round": self.round + 1, "parent": digest_of(self)})


@dataclass(frozen=True)
class NeedsClarification:
    parameter: str


@dataclass(frozen=True)
class Rejected:
    reason: Literal["beyond_rights", "unknown_action", "cycle", "wrong_wiring"]


@cache
def recipes() -> dict[str, Recipe]:
    written = read_yaml(Path(__file__).with_name("recipes.yaml"))
    return {name: Recipe(name=name, **recipe) for name, recipe in written.items()}


def compile_plan(
    recipe: Recipe, given: Mapping[str, Parameter], requester: Principal, wait_minutes: int
) -> Plan | NeedsClarification | Rejected:
    if not recipe.open_to(requester):
        return Rejected("beyond_rights")
    steps = _steps(recipe)
    if isinstance(steps, Rejected):
        return steps
    if not given.keys() <= recipe.parameters.keys():
        return Rejected("wrong_wiring")
    parameters = {}
    for name, kind in recipe.parameters.items():
        if name in given or name not in recipe.optional:
            try:
                value = _TYPES[kind].dump_python(_TYPES[kind].validate_python(given[name].value), mode="json")
            except (KeyError, ValidationError):
                return NeedsClarification(name)
            parameters[name] = Parameter(value=value, words=given[name].words)
    return Plan(
        recipe=recipe.name,
        version=recipe.version,
        requester=requester.id,
        role=recipe.role,
        parameters=parameters,
        steps=steps,
        wait_minutes=wait_minutes,
    )


def _steps(recipe: Recipe) -> list[Step] | Rejected:
    written = recipe.steps
    if any(step.action not in CONTRACTS for step in written.values()):
        return Rejected("unknown_action")
    try:
        order = list(TopologicalSorter({id: [step.uses] for id, step in written.items()}).static_order())
    except CycleError:
        return Rejected("cycle")
    gives = {NOTHING: NOTHING} | {id: CONTRACTS[step.action].gives for id, step in written.items()}
    if any(gives.get(step.uses) not in CONTRACTS[step.action].takes for step in written.values()):
        return Rejected("wrong_wiring")
    steps: list[Step] = []
    ends = {NOTHING: NOTHING}
    for id in filter(None, order):
        step = written[id]
        steps.append(step.model_copy(update={"id": id, "uses": ends[step.uses]}))
        for action in CONTRACTS[step.action].then:
            steps.append(
                Step(id=f"{id}.{action}", action=action, uses=steps[-1].id, on_deadline=step.on_deadline)
            )
        ends[id] = steps[-1].id
    told = any(step.action == "notify" for step in steps)
    return steps if told else [*steps, Step(id="notify", action="notify")]
