"""`askfin load`: the whole company, and again after a small change."""

from contextlib import closing

from admin.control.switches import SwitchPanel, tools
from benchmarks.measuring import Costs, Site, command
from core.store import Store


def measure(site: Site) -> Costs:
    yield "load", command("load", str(site.folder))
    with (site.folder / "policies" / "expenses.md").open("a", encoding="utf-8") as policy:
        policy.write("\n\nReceipts are kept for seven years.\n")
    yield "reload, one document changed", command("load", str(site.folder))
    # Each question is asked many times in a row, which is more than a person may.
    store = Store.open()
    with closing(store.db):
        for tool in tools():
            SwitchPanel(store, "benchmark").limit_tool(tool, 10_000)
