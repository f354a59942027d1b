"""Rewrites the parts of docs/architecture.md that are drawn from the code."""

import re
from collections import Counter
from pathlib import Path

from graph.requests import request_kinds
from graph.turn.wiring import build_graph
from tools.gate import REGISTRY

PAGE = Path(__file__).parents[1] / "docs" / "architecture.md"


def diagram() -> str:
    edges = sorted(build_graph().get_graph().edges, key=lambda edge: (edge.source, edge.target))
    ways = Counter(edge.source for edge in edges)
    lines = [
        f"  {edge.source} {'-.->' if ways[edge.source] > 1 else '-->'} {edge.target}"
        for edge in edges
        if not edge.source.startswith("_") and not edge.target.startswith("_")
    ]
    return "\n".join(["```mermaid", "flowchart LR", *lines, "```"])


def tool_table() -> str:
    request_kinds()  # importing the requests registers their tools
    rows = [
        f"| `{name}` | {tool.stage} | {tool.needs or ''} | {(tool.function.__doc__ or '').splitlines()[0]} |"
        for name, tool in sorted(REGISTRY.items())
    ]
    return "\n".join(["| Tool | Node | Needs | Does |", "| --- | --- | --- | --- |", *rows])


def described(page: str) -> str:
    for name, part in (("graph", diagram()), ("tools", tool_table())):
        before, _, after = re.split(f"<!-- /?{name} -->", page)
        page = f"{before}<!-- {name} -->\n{part}\n<!-- /{name} -->{after}"
    return page


if __name__ == "__main__":
    PAGE.write_text(described(PAGE.read_text("utf-8")), "utf-8")
