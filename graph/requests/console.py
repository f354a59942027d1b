"""Asking for the way in to the console."""

from core.answer import Answer, Link
from graph.requests.topic import Call, Request, Topic
from tools.console_links import SignInLink, console_link


def plan_link(request: Request) -> Call[SignInLink] | Answer:
    words = request.words
    if request.context.door == "console":  # or a session could renew itself for ever
        return words.answer(words("console.already_here"))

    def word(made: SignInLink) -> Answer:
        link = Link(label=words("console.open"), url=made.url, secret=True)
        return words.answer(words("console.your_link", minutes=made.minutes), made, links=[link])

    return Call(console_link, {}, word)


TOPICS = {
    "console_link": Topic(
        plan=plan_link, acts=True, remembered=False, has_data=lambda company: company.has_people
    )
}
