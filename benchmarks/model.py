"""Turns that ask a stand-in for a model, on loopback: one at a time, and a crowd that has to wait."""
# mypy: allow-untyped-calls

import os
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

from sqlalchemy import select

from benchmarks.companies import email
from benchmarks.console import Browser
from benchmarks.measuring import Costs, Site, timed, typical
from benchmarks.questions import KINDS
from benchmarks.slack import AT_ONCE, Workspace, mean_cost, serving
from benchmarks.turns import turn
from bot.cli.asking import open_assistant
from bot.console.app import create_console
from core.store import Store
from llm.exams import exams
from llm.faults import faults
from tests.support.fake_model import FakeModel, knows_the_exam

ASKER, QUESTION = KINDS["policy"][0], "Can I fly business class?"
RULING = {
    "steps": [{"kind": "ruling", "verdict": "depends", "text": "It depends on the flight.", "sentences": [1]}]
}
MODEL_SECONDS, SLACK_SECONDS = 3, 0.15
"""How long the model and each call of Slack's API take, for the crowd."""


def _after(seconds: float, request: object) -> Any:
    time.sleep(seconds)
    return RULING


def _through_slack(site: Site, model: FakeModel, store: Store) -> Costs:
    def is_examined() -> bool:
        with store.db.read() as connection:
            return bool(connection.scalar(select(exams.c.passed)))

    with Workspace() as slack, serving(slack, 1) as servers:
        for _ in range(1200):
            if is_examined():
                break
            time.sleep(0.1)
        asker = slack.add_user(ASKER)
        slack.converse(asker, [QUESTION] * 2)
        yield "Slack: with a model", mean_cost(servers, partial(slack.converse, asker, [QUESTION] * 10), 10)
        if not site.people:
            return
        crowd, slack.delay = [slack.add_user(email(person)) for person in range(2 * AT_ONCE)], SLACK_SECONDS

        def rush(people: list[str]) -> None:
            with ThreadPoolExecutor(AT_ONCE) as pool:
                list(pool.map(partial(slack.converse, texts=[QUESTION]), people))

        for seconds, people in ((0, crowd[:AT_ONCE]), (MODEL_SECONDS, crowd[AT_ONCE:])):
            model.requests.clear()
            model.will_say(partial(_after, seconds))
            cost = mean_cost(servers, partial(rush, people), 1)
            assert len(model.requests) == AT_ONCE, f"the model was asked {len(model.requests)} times"
            yield f"Slack: the last of {AT_ONCE}, a model of {seconds} s", cost


def measure(site: Site) -> Costs:
    with FakeModel() as model:
        model.will_say(knows_the_exam(RULING))
        os.environ.update(ASKFIN_MODEL="stand-in", ASKFIN_MODEL_URL=model.url)
        with open_assistant() as assistant:
            turn(assistant, ASKER, QUESTION)
            assert len(model.requests) == 1, [request.complaint for request in model.requests]
            yield "CLI: with a model", timed(partial(turn, assistant, ASKER, QUESTION), 7)
            browser = Browser(create_console(assistant), assistant.store, ASKER)
            yield "chat: with a model", typical(partial(browser.ask, QUESTION), 5)
            yield from _through_slack(site, model, assistant.store)
            with assistant.store.db.read() as connection:
                assert not (found := connection.execute(select(faults)).all()), found
