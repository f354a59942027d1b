"""A company whose runs can be taken through weeks in a moment."""

import json
import re
import threading
from datetime import timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer
from io import BytesIO

import pytest
from pypdf import PdfWriter
from pypdf.generic import NameObject
from reportlab.pdfgen.canvas import Canvas
from sqlalchemy import select

from core.outbox import NOTICE, Dispatcher, outbox
from graph.workflows.runner import Runner
from tests.support.console import Console
from tools.actions import decisions, runs
from tools.actions.mailbox import fetch_replies
from tools.actions.senders import action_senders
from tools.actions.settings import ActionSettings
from tools.actions.work import ticket

DENISE = "denise.kowalski"
on_each_database = pytest.mark.parametrize("office", ["sqlite", "postgresql"], indirect=True)


def blank_w9():
    """A page with the field names of the IRS's form."""
    canvas = Canvas(drawn := BytesIO())
    canvas.drawString(50, 800, "Form W-9. Request for Taxpayer Identification Number and Certification.")
    for number in range(1, 16):
        canvas.acroForm.textfield(name=f"f1_{number:02}[0]", x=50, y=780 - 30 * number, width=300, height=20)
    for number in range(7):
        canvas.acroForm.checkbox(name=f"c1_1[{number}]", x=400, y=750 - 30 * number, fieldFlags="")
    canvas.save()
    writer = PdfWriter(clone_from=drawn)
    for number, box in enumerate(writer.pages[0]["/Annots"][15:], 1):
        looks = box.get_object()["/AP"]["/N"]
        looks[NameObject(f"/{number}")] = looks.pop("/Yes")
    writer.write(blank := BytesIO())
    return blank.getvalue()


def signed(form):
    return form + b"\n% signed\n"


class FinanceSystem(HTTPServer):
    """Takes webhooks. `statuses` are its next answers."""

    def __init__(self):
        self.requests, self.statuses = [], []
        system = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                system.requests.append(
                    (dict(self.headers), self.rfile.read(int(self.headers["content-length"])))
                )
                self.send_response(system.statuses.pop(0) if system.statuses else 200)
                self.end_headers()

            def log_message(self, *_):
                pass

        super().__init__(("127.0.0.1", 0), Handler)
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    @property
    def bodies(self):
        return [json.loads(body) for _, body in self.requests]


class Clock:
    def __init__(self, now):
        self.now = now

    def __call__(self):
        return self.now


def work(assistant):
    """All that a server would do, each time with parts that remember nothing."""
    store, settings = assistant.store, ActionSettings.from_environment()
    fetch_replies(store, settings)
    runner = Runner(assistant, settings)
    dispatcher = Dispatcher(store, action_senders(store, assistant.companies, settings))
    while runner.drain() + dispatcher.drain():
        pass


class Office:
    def __init__(self, chat):
        self.chat, self.store, self.console = chat, chat.store, Console(chat)

    def say(self, who, text, **fields):
        return self.chat.ask(who, text, **{"channel": "slack", "now": None, **fields})

    def work(self):
        work(self.chat.assistant)

    def later(self, **time):
        self.store.clock.now += timedelta(**time)
        self.work()

    @property
    def run(self):
        with self.store.db.read() as connection:
            return runs.where(connection, limit=1)[0]

    @property
    def status(self):
        return self.run.status["en"]

    @property
    def pending(self):
        with self.store.db.read() as connection:
            [decision] = [
                each for each in decisions.about(connection, self.run.id) if each.state == "pending"
            ]
        return decision

    @property
    def shown(self):
        shown = self.pending.shown
        return "\n".join(line["en"] for line in (shown["title"], *shown["lines"]))

    def decide(self, who=DENISE, action="approve_step", work=True):
        self.store.clock.now += timedelta(seconds=10)
        answer = self.chat.click(who, action, ticket(self.pending), now=None)
        if work:
            self.work()
        return answer

    def notices(self, person):
        with self.store.db.read() as connection:
            rows = connection.execute(select(outbox).where(outbox.c.kind == NOTICE).order_by(outbox.c.id))
            return [row.payload["answer"] for row in rows if row.payload and row.to["person"] == person]

    def vendor(self, letter):
        """A browser at the link in a letter."""
        return VendorBrowser(
            self.console.visit(), letter if isinstance(letter, str) else letter.get_content()
        )


class VendorBrowser:
    def __init__(self, client, words):
        self.client, self.path = client, re.search(r"/w9/[\w.-]+", words)[0]

    def get(self):
        return self.client.get(self.path)

    def post(self, **fields):
        return self.client.post(self.path, data=fields)

    def upload(self, content):
        return self.post(copy=(BytesIO(content), "w9.pdf"))
