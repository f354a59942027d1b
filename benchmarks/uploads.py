"""A turn with receipts through each interface: one of 20 lines, ten times that, and a photo."""
# mypy: allow-untyped-calls

import json
from collections.abc import Sequence
from functools import partial
from importlib.util import find_spec
from io import BytesIO
from itertools import count
from pathlib import Path

from benchmarks.companies import NOW
from benchmarks.measuring import Costs, Site, timed
from benchmarks.slack import Workspace, mean_cost, serving
from bot.cli.asking import answer_line, open_assistant
from bot.console.app import create_console
from graph.assistant import Assistant
from tests.support.console import Visitor, link_for
from tests.support.receipts import pdf, photo, till

ASKER, QUESTION = "ana.petrov", "Can I claim this?"
TIMES = 5


def _at_the_command_line(assistant: Assistant, paths: Sequence[Path]) -> None:
    line = {"text": QUESTION, "now": NOW.isoformat(), "files": list(map(str, paths))}
    answer = answer_line(assistant, json.dumps(line).encode(), f"{ASKER}@example.com")
    assert answer.outcome == "answered", answer.conclusion


def measure(site: Site) -> Costs:
    usual = pdf(till(20))
    kinds = {
        "a receipt": [usual],
        "a receipt of 200 lines": [pdf(till(200))],
        "10 receipts": [pdf(till(lines)) for lines in range(15, 25)],
    } | ({"a photo of a receipt": [photo(till(20))]} if find_spec("rapidocr") else {})
    with open_assistant() as assistant:
        for kind, contents in kinds.items():
            paths = [site.root / f"receipt-{at}" for at in range(len(contents))]
            for path, content in zip(paths, contents, strict=True):
                path.write_bytes(content)
            _at_the_command_line(assistant, paths)
            yield f"CLI: {kind}", timed(partial(_at_the_command_line, assistant, paths), TIMES)
        browser, sent = Visitor(create_console(assistant)), count()
        browser.get(link_for(assistant.store, ASKER))

        def in_the_console() -> None:
            files = [(BytesIO(usual), "till.pdf")]
            assert "50.00 USD" in browser.submit("/chat", text=QUESTION, sent=next(sent), files=files).text

        yield "console: a receipt", timed(in_the_console, TIMES)
    with Workspace() as slack, serving(slack, 1) as servers:
        ask = partial(slack.converse, slack.add_user(f"{ASKER}@example.com"), subtype="file_share")
        ask = partial(ask, files=[slack.add_file("till.pdf", usual)])
        ask([QUESTION])
        yield "Slack: a receipt", mean_cost(servers, partial(ask, [QUESTION] * TIMES), TIMES)
