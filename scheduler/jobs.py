"""All that happens on a schedule, in the order in which a tick runs it."""

from scheduler.tick import Job

JOBS: list[Job] = []
