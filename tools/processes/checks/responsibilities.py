"""Check 4: every step has one owner, and duties that must be apart are apart."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from core.text.characters import caseless
from tools.processes.findings import Finding, found
from tools.processes.model import Step


def check(steps: Iterable[Step], doing: dict[str, list[Step]], approvals: list[Step]) -> Iterator[Finding]:
    tasks = [step for step in steps if step.kind == "task" and not step.automatic]
    if ownerless := [step.id for step in tasks if not step.owner]:
        yield found("no-owner", *ownerless)
    # Several people approving or checking the same thing is a control, not a duplicate.
    controls = {*approvals, *doing.get("check", [])}
    yield from _duplicated(step for step in tasks if step.owner and step.name and step not in controls)
    approvers = _by_owner(approvals)
    for act, rule in (("request", "requests-and-approves"), ("pay", "approves-and-pays")):
        for owner, own in _by_owner(doing.get(act, [])).items():
            if owner in approvers:
                yield found(
                    rule, *dict.fromkeys(step.id for step in own + approvers[owner]), owner=own[0].owner
                )


def _by_owner(steps: Iterable[Step]) -> dict[str, list[Step]]:
    owned = defaultdict(list)
    for step in steps:
        if step.owner and not step.automatic:
            owned[caseless(step.owner)].append(step)
    return owned


def _duplicated(tasks: Iterable[Step]) -> Iterator[Finding]:
    alike = defaultdict(list)
    for step in tasks:
        alike[step.name.casefold()].append(step)
    for steps in alike.values():
        if len(steps) > 1 and len(owners := _by_owner(steps)) > 1:
            named = " / ".join(own[0].owner for own in owners.values())
            yield found("duplicated-duty", *(step.id for step in steps), owners=named)
