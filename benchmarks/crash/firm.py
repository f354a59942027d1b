"""A company with people who ask, filers to remind, claimants, and the manager who approves their claims."""

from datetime import UTC, datetime, timedelta
from pathlib import Path

POLICY = """# Expenses

## 1. Taxis

A taxi ride needs a receipt.

## 2. Approval

An expense claim is approved by the Line Manager.
"""


def email(person: str) -> str:
    return f"{person.lower()}@example.com"


def write_firm(folder: Path, people: list[str], manager: str, filers: list[str]) -> Path:
    now = datetime.now(UTC)
    zone = f"Etc/GMT{now.hour - 12:+d}"  # where it is midday, so that the run sees one day's reminders
    due = now.date() + timedelta(days=1)
    files = {
        "company.yaml": [f"name: Example\ncountry: US\ncurrency: USD\nlanguage: en\ntimezone: {zone}"],
        "policies/expenses.md": [POLICY],
        "approvals.csv": [
            "kind,above,approver,document,clause",
            "expense claim,0,Line Manager,policies/expenses.md,2",
        ],
        "approvers.csv": ["approver,who", "Line Manager,manager"],
        "people.csv": [
            "id,name,email,manager",
            f"{manager},Person {manager},{email(manager)},",
            *(f"{id},Person {id},{email(id)},{manager}" for id in people),
        ],
        "claims.csv": [
            "id,employee,submitted,amount,status",
            *(f"C-{n},{id},2026-03-02,{100 + n},paid" for n, id in enumerate(people)),
        ],
        "filings.csv": ["filing,owner,due", *(f"Accruals {id},{id},{due}" for id in filers)],
    }
    (folder / "policies").mkdir(parents=True, exist_ok=True)
    for name, lines in files.items():
        (folder / name).write_text("\n".join(lines) + "\n", "utf-8")
    return folder
