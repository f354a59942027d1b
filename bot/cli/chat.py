"""A conversation in the terminal."""

import sys
from dataclasses import dataclass, field

from rich.console import Console
from rich.markdown import Markdown
from rich.text import Text

from audit.log import new_id
from bot.cli.asking import Line, ask
from bot.cli.console_link import sign_in_link
from graph.assistant import Assistant
from graph.markdown import as_markdown
from graph.requests.small_talk import example_questions
from graph.wording import Words


@dataclass
class Terminal:
    assistant: Assistant
    email: str | None
    people: dict[str, str] = field(default_factory=dict)
    """Whom `/as` offers, each with a few words on who they are."""
    thread: str = field(default_factory=new_id)
    screen: Console = field(default_factory=lambda: Console(markup=False, highlight=False, emoji=False))

    @property
    def words(self) -> Words:
        return Words(self.assistant.companies.live().profile.language)

    def run(self) -> None:
        self.screen.print(self.words("chat.how"), style="dim")
        self.become(self.email)
        while (text := self._prompt()) not in (None, "/quit"):
            assert text is not None
            command, _, rest = text.partition(" ")
            if command == "/as":
                self._switch(rest.strip())
            elif command == "/console" and self.assistant.context(self.email, "cli"):
                self.screen.print(sign_in_link(self.assistant.store, self.email or ""), soft_wrap=True)
            elif command == "/new":
                self.thread = new_id()
            elif text:
                self.say(text)

    def become(self, email: str | None, *, suggest: bool = True) -> None:
        self.email = email
        context = self.assistant.context(email, "cli")
        if context is None:
            self.screen.print(self.words("chat.nobody"), style="yellow")
            return
        who = context.principal.person.name + self.words.aside([self.people.get(email or "")])
        self.screen.rule(Text(who))
        for question in example_questions(context, Words(context.principal.language)) if suggest else ():
            self.screen.print(f"  {question}", style="cyan")

    def say(self, text: str) -> None:
        reply = as_markdown(ask(self.assistant, Line(text=text, email=self.email, thread=self.thread)))
        self.screen.print(
            Markdown(reply) if self.screen.is_terminal else reply, soft_wrap=not self.screen.is_terminal
        )

    def _switch(self, who: str) -> None:
        fitting = [email for email in self.people if who and who.casefold() in email]
        if len(fitting) == 1 or "@" in who:
            self.become(fitting[0] if fitting else who)
            return
        self.screen.print(self.words("chat.as_whom"))
        for email, role in self.people.items():
            self.screen.print(f"  {email}  {role}", style="cyan")

    def _prompt(self) -> str | None:
        try:
            return input("\n» " if sys.stdin.isatty() else "").strip()
        except (EOFError, KeyboardInterrupt):
            return None
