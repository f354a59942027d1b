"""Builds a process from the loose notations, in which a label on an arrow is its condition."""

from collections import Counter

from tools.processes.model import Flow, Process, Scope
from tools.processes.words import means

WHOLE = "process"
"""The id of the process itself."""


def finish(process: Process, arrows: list[tuple[str, str, str]]) -> Process:
    """Adds the arrows, each a source, a target and a label."""
    seen: Counter[str] = Counter()
    for source, target, label in arrows:
        id_ = f"{source}->{target}"
        seen[id_] += 1
        default = bool(label) and means("otherwise", label)
        all_are_taken = source in process.steps and process.steps[source].kind == "parallel"
        condition = label if label and not default and not all_are_taken else None
        process.flows.append(
            Flow(id_ if seen[id_] == 1 else f"{id_}#{seen[id_]}", source, target, label, condition, default)
        )
    process.scopes.append(Scope(WHOLE, process.title))
    return process
