"""What a load balancer, a monitor and a log collector get from a server."""

import json
import logging
import os
import subprocess
import sys
import threading
import time
from contextlib import closing

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families

from admin.publish import load
from bot.health import preload
from bot.logs import ROOT, JsonLines
from bot.serve import Server
from bot.slack import socket_mode
from core.encoders.models import for_search
from core.settings import Settings
from core.store import Store
from graph.assistant import Assistant
from kb.library import library_of
from tests.support.chat import DEMO
from tests.support.postgres import Postgres, programs

TOKEN = "a-token-for-prometheus"
QUESTION = "Add 10% tax to 250 USD"


def get(origin, path, token=""):
    return httpx.get(origin + path, headers={"Authorization": f"Bearer {token}".strip()}, trust_env=False)


def scraped(origin):
    families = text_string_to_metric_families(get(origin, "/metrics", TOKEN).text)
    return {(each.name, *each.labels.values()): each.value for family in families for each in family.samples}


def test_metrics_are_off_without_a_token(harborline, serve):
    serve(harborline)
    assert [get(serve.origin, path).status_code for path in ("/healthz", "/readyz", "/metrics")] == [
        200,
        200,
        404,
    ]


def test_metrics_need_the_token_and_name_nobody(slack, harborline, serve):
    bot = serve(harborline, ASKFIN_METRICS_TOKEN=TOKEN)
    slack.ask(bot.user("ana.petrov"), QUESTION)
    bot.settle()
    assert [get(serve.origin, "/metrics", token).status_code for token in ("", "wrong")] == [401, 401]
    figures = scraped(serve.origin)
    assert figures["askfin_turn_seconds_count", "slack", "answered"] == figures["askfin_generation",] == 1
    assert figures["askfin_queue_due", "inbox"] == figures["askfin_messages_troubled",] == 0
    assert not any(word in str(figures).lower() for word in ("petrov", "e10", "harborline"))


def test_a_server_is_ready_once_warm_and_warms_each_generation(harborline, monkeypatch):
    began, go_on, warmed, warm = threading.Event(), threading.Event(), threading.Semaphore(0), preload.warm

    def slowly(store, company):
        began.set()
        go_on.wait(30)
        warm(store, company)
        warmed.release()

    def probe():
        began.wait(30)
        seen.extend(get(f"http://127.0.0.1:{server.web.port}", path).text for path in ("/healthz", "/readyz"))
        go_on.set()

    monkeypatch.setattr(preload, "warm", slowly)
    with closing(Assistant(harborline)) as assistant:
        server, seen = Server(harborline, assistant, "127.0.0.1", 0), []
        threading.Thread(target=probe).start()
        with server.running():
            assert seen == ["alive\n", "starting\n"] and warmed.acquire(blocking=False)
            load(harborline, DEMO / "harborline", "test")
            assert warmed.acquire(timeout=30)
            assert library_of(harborline, assistant.companies.live())._collection is not None


@pytest.mark.skipif(not programs(), reason="no PostgreSQL")
def test_without_its_database_a_server_is_alive_but_not_ready_until_that_is_back(serve):
    with Postgres() as postgres:
        store = Store.open(Settings(database_url=postgres.url))
        serve(store, ASKFIN_METRICS_TOKEN=TOKEN)
        postgres.crash()
        assert [get(serve.origin, path).status_code for path in ("/healthz", "/readyz")] == [200, 503]
        assert scraped(serve.origin)["askfin_database_up",] == 0
        postgres.start()
        assert get(serve.origin, "/readyz").text == "ready\n"
        serve.running.close()
        store.db.close()


def test_a_server_that_loses_its_socket_says_why_and_is_not_ready_until_that_is_back(
    slack, harborline, serve, monkeypatch, caplog
):
    def soon(happened):
        assert any(happened() or time.sleep(0.05) for _ in range(400))

    monkeypatch.setattr(socket_mode, "CHECK_SECONDS", 0.2)
    bot = serve(harborline, signed=False)
    slack.refuses_sockets = True
    slack.sockets[0].close()
    soon(lambda: "handshake refused" in caplog.text)
    assert ((ready := get(serve.origin, "/readyz")).status_code, ready.text) == (503, "no slack\n")
    slack.fail("apps.connections.open", "token_revoked")
    soon(lambda: "Socket Mode did not open (token_revoked)" in caplog.text)
    slack.refuses_sockets = False
    soon(lambda: slack.sockets and get(serve.origin, "/readyz").status_code == 200)
    assert "275" in slack.ask(bot.user("ana.petrov"), QUESTION).text


@pytest.mark.parametrize(("damaged", "remedy"), [(False, "HF_ENDPOINT"), (True, "Delete that folder")])
def test_without_an_encoder_operators_get_the_cause_and_employees_a_plain_notice(
    harborline, tmp_path, damaged, remedy
):
    def askfin(*arguments):
        offline = {
            "ASKFIN_ENCODERS": str(tmp_path / "none"),
            "HF_HOME": str(tmp_path / "hub"),
            "HF_HUB_OFFLINE": "1",
        }
        command = [sys.executable, "-c", "from bot.cli.main import askfin; askfin()", *arguments]
        return subprocess.run(command, env=os.environ | offline, capture_output=True, text=True)

    for model in for_search("en") if damaged else ():
        (tmp_path / "none" / model.folder.name).mkdir(parents=True)
    asked = askfin(
        "ask", "--as", "ana.petrov@example.com", "--json", "May my partner come along to a conference?"
    )
    assert json.loads(asked.stdout)["outcome"] == "failed" and remedy in asked.stderr
    assert str(tmp_path) not in asked.stdout and remedy not in asked.stdout
    doctor = askfin("doctor")
    assert doctor.returncode == 1 and remedy in doctor.stdout


def line(path, message, *values, error=None):
    fault = error and (type(error), error, error.__traceback__)
    return JsonLines().format(logging.LogRecord("any", logging.ERROR, str(path), 7, message, values, fault))


def test_a_logged_error_keeps_its_type_and_stack_and_loses_its_words():
    try:
        try:
            int("Ana Petrov earns 91,000")
        except ValueError as cause:
            raise RuntimeError(f"about {cause}") from cause
    except RuntimeError as error:
        written = line(ROOT / "graph" / "turn.py", "turn %s failed: %s", "abc", error, error=error)
    logged = json.loads(written)
    assert "Petrov" not in written and logged["message"] == "turn abc failed: RuntimeError"
    assert [each["type"] for each in logged["errors"]] == ["RuntimeError", "ValueError"]
    assert logged["errors"][1]["stack"][0].startswith("tests/operations/test_serving.py:")


def test_a_librarys_message_is_reduced_to_where_it_came_from():
    logged = json.loads(
        line("/venv/site-packages/slack_bolt/app.py", "Unhandled request (Ana asked about pay)")
    )
    assert logged["at"] == "slack_bolt/app.py:7" and "message" not in logged
