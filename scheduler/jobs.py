"""All that happens on a schedule, in the order in which a tick runs it."""

from scheduler.access import tend_access
from scheduler.budget_alerts import alert_budgets
from scheduler.claim_notices import tell_of_claims
from scheduler.corrections import tell_of_changes
from scheduler.digest import send_digest
from scheduler.handoffs import chase_handoffs, tend_handoffs
from scheduler.leavers import hand_over_filings
from scheduler.monitoring import archive_old_entries, audit_daily, watch_model_budget, watch_verification
from scheduler.refreshes import refresh_live_tables
from scheduler.reminders import remind
from scheduler.runs import daily_lines, expire_decisions, read_mailbox
from scheduler.tick import Job

JOBS: list[Job] = [
    watch_verification,
    read_mailbox,
    expire_decisions,
    tend_access,
    refresh_live_tables,
    tend_handoffs,
    audit_daily,
    archive_old_entries,
]

MESSAGES: list[Job] = [
    tell_of_claims,
    alert_budgets,
    hand_over_filings,
    send_digest,
    remind,
    chase_handoffs,
    tell_of_changes,
    daily_lines,
    watch_model_budget,
]
"""Only where a channel can deliver them, or weeks of stale reminders would go out on the day one is added."""
