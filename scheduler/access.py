"""The ends of grants, and of requests for access that were not granted."""

from datetime import datetime, timedelta

from core.messages import say
from graph.assistant import Assistant
from scheduler.notifications import ACTOR, open_company
from scheduler.once import first_time, take_turn
from tools.access import grants, requests
from tools.access.approvers import employee
from tools.access.notices import asked_name, tell

NOT_GRANTED = "access not granted"
WORTH_TELLING = timedelta(days=7)


def tend_access(assistant: Assistant, now: datetime) -> None:
    """A grant has ended whether or not this has run. This logs it, and tells the grantee."""
    store, company = assistant.store, open_company(assistant)
    if company is None or not take_turn(store, "access", timedelta(minutes=5), now):
        return
    with store.db.write() as connection:
        for request in requests.not_granted(connection, now - WORTH_TELLING, now):
            asker = employee(connection, company, request.requester, now)
            if asker and first_time(connection, NOT_GRANTED, request.id, now):
                wanted = requests.wanted_in(request)
                what = asked_name(wanted.data, wanted.words, asker.language)
                news = say(asker.language, "grants.not_granted", what=what)
                tell(store, connection, asker, f"closed {request.id}", news)
        grants.tend(store, connection, company, now, ACTOR)
