"""Importing a ledger of ten rows for each person, and drafting a rate for every ten people from a policy."""

import random
from contextlib import closing
from io import BytesIO

from benchmarks.companies import actuals, made_up_name
from benchmarks.console import Browser
from benchmarks.measuring import Costs, Site, command, timed
from bot.console.app import create_console
from core.store import Store
from graph.assistant import Assistant

FINANCE = "priya.raman@example.com"


def ledger(size: int) -> str:
    """With an accounting system's own headers."""
    lines = (
        f"{row['date']},{row['id']},{row['category']},P-101,{row['vendor']},{row['memo']},{row['amount']}"
        for row in actuals(random.Random(size), size, 50)
    )
    return "\n".join(["Date,Num,Account,Class,Name,Memo/Description,Amount", *lines])


def policy(size: int) -> str:
    dice = random.Random(size)
    rows = (
        f"| {made_up_name(dice)} {made_up_name(dice)} | ${dice.randrange(90, 300)} |" for _ in range(size)
    )
    opening = ["# Hotel Policy", "", "2.1 A hotel may cost this much per night.", ""]
    return "\n".join([*opening, "| City | Hotel per night |", "| --- | --- |", *rows])


def measure(site: Site) -> Costs:
    export, document = site.root / "General Ledger.csv", site.root / "hotels.md"
    export.write_text(ledger(max(500, 10 * site.people)), "utf-8")
    document.write_text(policy(max(5, site.people // 10)), "utf-8")
    yield "askfin import", command("import", str(export), "--into", str(site.root / "imported"))
    yield "askfin rates draft", command("rates", "draft", str(document), "--to", str(site.root / "drafted"))
    assert len((site.root / "drafted" / "rates.csv").read_text("utf-8").splitlines()) > site.people // 10
    with closing(Assistant(Store.open())) as assistant:
        browser = Browser(create_console(assistant), assistant.store, FINANCE)

        def upload() -> None:
            page = browser.post("/imports", files=(BytesIO(export.read_bytes()), export.name))
            assert "Import of actuals" in page.text

        def draft() -> None:
            path = browser.post("/publishing", title="Hotels").request.path
            file = BytesIO(document.read_bytes()), document.name
            browser.post(f"{path}/document", file=file, kind="policy", effective="2026-01-01")
            assert "lodging" in browser.get(f"{path}/rules?file=policies/{document.name}").text

        yield "console: import", timed(upload)
        yield "console: draft rates", timed(draft, 3)
