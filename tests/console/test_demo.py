"""The demo's console has a history, on the demo's own dates."""

import os
from datetime import date
from types import SimpleNamespace
from unittest.mock import patch

import pytest

from admin.overview import overview
from audit.verify import verify
from bot.cli.demo import demo_company
from tests.support.console import Console, words_of


@pytest.mark.parametrize(
    ("name", "who", "today", "requester"),
    [
        ("harborline", "tom.lindqvist", date(2026, 11, 10), "tom.lindqvist"),
        ("yuanqiao", "xu.wenjing", date(2025, 10, 20), "zhao.xiaoman"),
    ],
)
def test_the_demo_opens_on_weeks_of_history_with_something_to_do(name, who, today, requester):
    with patch.dict(os.environ), demo_company(name, "http://127.0.0.1:1", with_history=True) as assistant:
        seen = overview(assistant.context(f"{who}@example.com"), 30)
        assert seen.days[-1] == today and seen.turns > 50 and seen.trends["questions"].before
        assert all(seen.trends[each].now for each in ("right", "wrong", "unsettled", "handoffs", "drafts"))
        console = Console(SimpleNamespace(assistant=assistant, store=assistant.store))
        assert "RUN-" in words_of(console.visit(requester).get("/runs"))
        assert "/reports/" in console.visit(who).get("/reports").text.partition("<tbody>")[2]
        verify(assistant.store)
