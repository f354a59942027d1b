"""Background work that runs more often than the tick."""

from audit.search.index import catch_up
from core.store import Store
from graph.workflows.runner import Runner
from scheduler.tick import Poll


def workflow_runs(runner: Runner) -> Poll:
    return Poll("the workflow runner", 1, runner.drain)


def log_index(store: Store) -> Poll:
    """So that a search finds little left to do."""
    return Poll("the log's indexer", 5, lambda stopping: catch_up(store, stopping))
