"""Each kind of turn as `askfin ask --jsonl` takes it, from the line read to the line written."""

import json
from functools import partial

from benchmarks.companies import NOW
from benchmarks.measuring import Costs, Site, timed
from benchmarks.questions import EVERY_KIND
from bot.cli.asking import answer_line, open_assistant
from graph.assistant import Assistant
from graph.markdown import as_json


def turn(assistant: Assistant, email: str, text: str) -> None:
    answer = answer_line(assistant, json.dumps({"text": text, "now": NOW.isoformat()}).encode(), email)
    json.dumps(as_json(answer))
    is_soundly_read = answer.outcome == "answered" or answer.intent != "books"
    assert is_soundly_read and answer.outcome in ("answered", "related", "denied"), (
        f"{text} {answer.conclusion}"
    )


def measure(site: Site) -> Costs:
    with open_assistant() as assistant:
        for kind, (email, text) in EVERY_KIND.items():
            turn(assistant, email, text)
            yield f"CLI: {kind}", timed(partial(turn, assistant, email, text), 11)
