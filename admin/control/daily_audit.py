"""Running the daily audit, and telling those who read the log what it found."""

from admin.control.notices import live_company, tell
from audit.daily.report import Report, run_audit, write_up
from core.store import Store
from permissions.principal import rules_of
from permissions.roles import ADMIN, FINANCE
from permissions.rules import EVERYONE


def run_daily_audit(store: Store, actor: str) -> Report:
    report, company = run_audit(store), live_company(store)
    rights = rules_of(company).grants["log"] if company else {}
    auditors = {role for role, given in rights.items() if "read" in given} - {EVERYONE, FINANCE}
    with store.db.write() as connection:
        if report.tampering:
            tell(store, connection, company, "records.tampered", roles={ADMIN, *auditors}, page="records")
        elif count := len(report.findings):
            tell(store, connection, company, "records.flagged", roles=auditors, page="records", count=count)
        write_up(store, connection, report, actor)
    return report
