"""`/askfin stop` and `/askfin resume`: the stop switch, for admins."""

from admin.control.stop import StopRequest, stop_or_resume
from bot.slack.events import KIND
from bot.slack.job import Job
from graph.wording import Words
from permissions.roles import ADMIN
from tools.gate import Context


def switch(job: Job, context: Context) -> None:
    principal, words = context.principal, Words(context.principal.language)
    if ADMIN not in principal.roles:
        refusal = words.answer(words("slack.admins_only"), outcome="denied")
        job.close(refusal, entry=job.entry(job.event.type, principal.id, "denied"))
        return
    request = StopRequest(kind=job.event.type, actor=principal.id, channel=KIND, id=job.id)
    with job.store.db.write() as connection:
        news = stop_or_resume(job.store, connection, context.company, request)
        job.deliver(connection, words.answer(words(news, name=principal.person.name)))
