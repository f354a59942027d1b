"""Gives a demo company a few weeks of history, by running the real assistant on an earlier clock."""

import random
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from admin.drafts import records, release, uploads
from audit.log import new_id
from audit.reviews import Judgement, judge
from audit.search.entries import Reader
from bot.handoffs import handoff_reply
from core.answer import Answer
from core.clock import utc_now
from core.spreadsheets import as_csv
from eval_sets.drafts import without_model
from graph.assistant import Assistant, Click, Question
from tools.actions.requests import find_runs
from tools.gate import Context, run
from tools.handoffs.queue import Reply

WEEKS = 5


class DemoClock:
    """Runs at the usual pace from wherever it was last set."""

    def __init__(self, now: datetime) -> None:
        self.set(now)

    def set(self, now: datetime) -> None:
        self._behind = utc_now() - now

    def __call__(self) -> datetime:
        return utc_now() - self._behind


@dataclass
class History:
    assistant: Assistant
    clock: DemoClock
    today: datetime
    script: Mapping[str, Any]
    work: Callable[[], object]
    """Moves requests on, as a server would."""

    def play(self) -> None:
        self.assistant, self._chance = without_model(self.assistant), random.Random(1)
        for when, scene in sorted(self._scenes(), key=lambda pair: pair[0]):
            self.clock.set(max(when, self.clock()))
            self._play(scene)
        self.clock.set(self.today)

    def _scenes(self) -> Iterator[tuple[datetime, Mapping[str, Any]]]:
        def during(day: datetime) -> datetime:
            return day + timedelta(minutes=self._chance.randint(-60, 400))

        for back in range(1, 7 * WEEKS):
            if (day := self.today - timedelta(back)).weekday() < 5:
                for scene in self._chance.sample(self.script["everyday"], self._chance.randint(2, 5)):
                    rating = self._chance.choice(["helpful", "", ""])
                    review = {"verdict": "right"} if self._chance.random() < 0.15 else None
                    yield during(day), {**scene, "rating": rating, "review": review}
        for scene in self.script["events"]:
            yield during(self.today - timedelta(scene["days_ago"])), scene

    def _play(self, scene: Mapping[str, Any]) -> None:
        who, thread, finance = scene["as"], new_id(), self.script["reviewer"]
        if "draft" in scene:
            self._draft(who, scene["draft"], scene["glossary"])
            return
        for text in scene["say"]:
            self._pass(minutes=1)
            answer = self.assistant.ask(Question(text=text, email=who, channel="console", thread=thread))
        if scene.get("rating"):
            self._click(who, scene["rating"], answer.id)
        if scene.get("to_a_person"):
            self._click(who, "ask_a_person", answer.id)
        for person in scene.get("approved_by", ()):
            self._pass(minutes=12)
            for ticket, _ in list(run(self._context(person), find_runs, {}).waiting.values())[:1]:
                self._click(person, "approve_step", ticket)
            self.work()
        if "reply" in scene:
            self._pass(minutes=35)
            reply = Reply(handoff=answer.id, text=scene["reply"])
            self._click(finance, handoff_reply.__name__, reply.model_dump_json())
        if review := scene.get("review"):
            self._review(finance, answer, Judgement(**review))

    def _review(self, who: str, answer: Answer, judgement: Judgement) -> None:
        context = self._context(who)
        reader = Reader(context.store, context.company, context.principal)
        turn, fits = reader.entry(answer.id), judgement.verdict == "wrong" or answer.outcome == "answered"
        if turn and fits and "question" in turn.parts:
            judge(reader, turn, judgement)

    def _draft(self, who: str, title: str, terms: Mapping[str, str]) -> None:
        context = self._context(who)
        rows = [
            ("term", "means"),
            *((row.term, row.means) for row in context.company.glossary),
            *terms.items(),
        ]
        id = records.start(context, title)
        uploads.add_table(context, id, "glossary", ("glossary.csv", as_csv(rows)))
        release.submit(context, id)

    def _click(self, who: str, action: str, value: str) -> None:
        self.assistant.click(Click(email=who, channel="console", action=action, value=value))

    def _context(self, who: str) -> Context:
        context = self.assistant.context(who)
        assert context, "the script names only the demo's own people"
        return context

    def _pass(self, minutes: int) -> None:
        self.clock.set(self.clock() + timedelta(minutes=minutes))
