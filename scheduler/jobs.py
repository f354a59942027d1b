"""All that happens on a schedule, in the order in which a tick runs it."""

from scheduler.budget_alerts import alert_budgets
from scheduler.claim_notices import tell_of_claims
from scheduler.digest import send_digest
from scheduler.leavers import hand_over_filings
from scheduler.refreshes import refresh_live_tables
from scheduler.reminders import remind
from scheduler.tick import Job

JOBS: list[Job] = [
    refresh_live_tables,
]

MESSAGES: list[Job] = [tell_of_claims, alert_budgets, hand_over_filings, send_digest, remind]
"""Only where a door can deliver them, or weeks of stale reminders would go out on the day one is added."""
