"""Talking to the real assistant over a demo company."""

import shutil
from datetime import UTC, datetime, timedelta
from pathlib import Path

import company
from admin.publish import load
from graph.assistant import Assistant, Click, Question
from graph.markdown import as_markdown

DEMO = Path(company.__file__).with_name("demo")
TODAY = {
    "harborline": datetime(2026, 11, 10, 16, tzinfo=UTC),
    "yuanqiao": datetime(2025, 10, 20, 2, tzinfo=UTC),
}


class TickingClock:
    """Starts on Harborline's day, and never reads the same twice."""

    def __init__(self):
        self.now = TODAY["harborline"]

    def __call__(self):
        self.now += timedelta(milliseconds=1)
        return self.now


class Chat:
    """People are named by the part of their email before the @."""

    def __init__(self, store, name="harborline", folder=None):
        self.store, self.now = store, TODAY[name]
        self.load(folder or DEMO / name)
        self.assistant = Assistant(store)

    def load(self, folder):
        return load(self.store, folder, "test")

    def ask(self, who, text, thread="thread", **fields):
        fields = {"channel": "cli", "now": self.now, **fields}
        return self.assistant.ask(Question(text=text, email=f"{who}@example.com", thread=thread, **fields))

    def text(self, who, text, **fields):
        return as_markdown(self.ask(who, text, **fields))

    def click(self, who, action, value="", **fields):
        fields = {"channel": "slack", "now": self.now, **fields}
        return self.assistant.click(Click(action=action, value=value, email=f"{who}@example.com", **fields))


def demo_copy(tmp_path, name="harborline"):
    """A demo folder that a test may change."""
    return Path(shutil.copytree(DEMO / name, tmp_path / name))
