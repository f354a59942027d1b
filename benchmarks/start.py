"""Commands that start, do one thing and exit."""

from benchmarks.measuring import Costs, Site, command
from benchmarks.questions import KINDS


def measure(site: Site) -> Costs:
    yield "askfin --help", command("--help", times=5)
    for kind in ("trip", "policy"):
        email, text = KINDS[kind]
        yield f"askfin ask, {kind}", command("ask", "--as", email, text, times=3)
