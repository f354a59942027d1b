"""A small company on a simulated clock, with the scheduler's real jobs and the messages they queue."""

from dataclasses import replace
from datetime import datetime

from sqlalchemy import select

from admin.publish import load
from core.answer import Answer
from core.outbox import outbox
from graph.assistant import Assistant, Click, Question
from graph.markdown import as_markdown
from scheduler.housekeeping import housekeeping
from scheduler.jobs import JOBS, MESSAGES
from tests.support.folders import write_folder

PEOPLE = """
    id,name,email,manager,roles,delegate,away_until,language,timezone,active
    ann,Ann Reed,ann@example.com,max,,,,,,yes
    bob,Bob Stone,bob@example.com,max,,,,,,yes
    li,Li Na,li@example.com,max,,,,zh,Asia/Shanghai,yes
    max,Max Hale,max@example.com,top,,,,,,yes
    top,Tia Page,top@example.com,,admin,,,,,yes
    fin,Fay Moss,fin@example.com,top,group_finance,,,,,yes
"""
PROJECTS = """
    id,name,manager,parent
    D1,Works,top,
    P1,Quarry Road,ann,D1
    P2,Mill Dam,bob,D1
"""


def profile(**reminders):
    settings = {"digest_to": [], "escalate_after_days": 0} | reminders
    return f"timezone: America/New_York\ncurrency: USD\nlanguage: en\ncontact: fin\nreminders: {settings}\n"


def filings(*rows):
    return "\n".join(["filing,owner,due,project,submitted,link,repeat", *rows]) + "\n"


class Office:
    def __init__(self, store, folder):
        self.now, self.folder, self._read = datetime.fromisoformat("2027-03-01T00:00Z"), folder, set()
        self.store = replace(store, clock=lambda: self.now)
        self.assistant = Assistant(self.store)
        write_folder(folder, {"company.yaml": profile(), "people.csv": PEOPLE, "projects.csv": PROJECTS})

    def load(self, company=None, **tables):
        files = {f"{name}.csv": text for name, text in tables.items()}
        write_folder(self.folder, files | ({"company.yaml": company} if company else {}))
        return load(self.store, self.folder, "test")

    def tick(self, when=None):
        """Run every job, letting a fault through, and give the new messages."""
        self.now = datetime.fromisoformat(when) if when else self.now
        for job in (*JOBS, *MESSAGES, housekeeping()):
            job(self.assistant, self.now)
        return self.mail()

    def mail(self):
        with self.store.db.read() as connection:
            rows = connection.execute(select(outbox).order_by(outbox.c.id)).all()
        new = [Mail(row) for row in rows if row.key not in self._read]
        self._read |= {row.key for row in rows}
        return sorted(new, key=lambda mail: mail.to)

    def told(self, when=None):
        return [mail.to for mail in self.tick(when)]

    def ask(self, who, text, thread="thread"):
        question = Question(text=text, email=f"{who}@example.com", thread=thread, channel="cli")
        return as_markdown(self.assistant.ask(question))

    def click(self, who, answer, label):
        [button] = [button for button in answer.buttons if button.label == label]
        click = Click(action=button.action, value=button.value, email=f"{who}@example.com", channel="slack")
        return self.assistant.click(click)


class Mail:
    def __init__(self, row):
        self.to, self.thread = row.to["person"], row.payload["thread"]
        self.answer = Answer.model_validate(row.payload["answer"])
        self.text = as_markdown(self.answer)
