"""A client is a model like any other, so what it is sent is masked.

Each person has one map of placeholders for all their calls, so that one from a result can go into the next.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from core.answer import Answer, Citation, Link, Sheet
from core.audience import EVERYONE
from core.channels import MCP
from graph.llm.names import sources_for
from graph.markdown import as_markdown
from graph.wording import Words
from llm.calls import strings_in, with_strings
from permissions.masking.masker import masker_for
from permissions.masking.placeholders import PLACEHOLDER, Placeholders, recall, remember
from permissions.scopes import visible_projects
from tools.gate import Context
from tools.queries.names import vendors


@dataclass
class Masking:
    context: Context
    _restored: dict[str, str] = field(default_factory=dict)
    """The originals that this call's placeholders stood for."""

    def restored(self, arguments: Mapping[str, Any]) -> Any:
        """Raises `UnknownPlaceholder`."""
        used = {found[0] for text in strings_in(arguments) for found in PLACEHOLDER.finditer(text)}
        if not used:
            return arguments
        names = recall(self.context.store, MCP, self.context.principal.id)
        self._restored = {each: names.restore(each) for each in used}
        return with_strings(arguments, names.restore)

    def masked(self, answer: Answer) -> Answer:
        """Built afresh from the parts that may leave, so that a part added to `Answer` stays behind."""
        store, person = self.context.store, self.context.principal.id
        with store.db.locks.alone(f"{MCP} placeholders {person}"):  # or two calls could give out one number
            names = recall(store, MCP, person)
            masked = self._rebuilt(answer, names)
            remember(store, MCP, person, names)
        return masked

    def _rebuilt(self, answer: Answer, names: Placeholders) -> Answer:
        """As in the gateway, documents and the tables' names count as published, and all else as typed."""
        masker, words = masker_for(self.context.store, self.context.company), Words(answer.language)
        metrics = "\n".join(each.metric for each in self.context.company.metrics)

        def published(text: str) -> str:
            return self._hidden(masker.mask(text, names, published=True, in_clear=metrics).text)

        citations = [Citation(**with_strings(each.model_dump(), published)) for each in answer.citations]
        quoted = (f"{each.title}\n{each.quote}" for each in citations)
        in_clear = "\n".join([*map(published, self._names_in(answer)), *quoted])

        known = visible_projects(self.context.company, self.context.principal)

        def cell(text: str) -> str:
            return self._hidden(masker.mask(text, names, in_clear=in_clear).text)

        def typed(text: str) -> str:
            """It may quote the asker, who could otherwise try codes and see which are masked."""
            return self._hidden(masker.mask(text, names, in_clear=in_clear, known=known).text)

        unsent = [words("mcp.not_attached", name=attachment.name) for attachment in answer.attachments]
        return Answer(
            **answer.model_dump(include={"id", "outcome", "intent", "language", "verdict", "model_calls"}),
            parameters=answer.parameters,
            conclusion=typed(answer.conclusion),
            details=list(map(typed, answer.details)),
            sheets=[
                Sheet(
                    **with_strings(each.model_dump(exclude={"header"}), cell),
                    header=[*map(published, each.header)],
                )
                for each in answer.sheets
            ],
            citations=citations,
            notes=list(map(typed, [*unsent, *answer.notes])),
            options=list(map(typed, answer.options)),
            links=[self._link(link, published) for link in answer.links if not link.secret],
        )

    def _names_in(self, answer: Answer) -> list[str]:
        """Those of the tables that it uses, which might otherwise be guessed to be a stranger's."""
        company, text = self.context.company, as_markdown(answer)
        names = [company.profile.name, *company.categories, *(each.metric for each in company.metrics)]
        names += (company.projects[id].name for id in visible_projects(company, self.context.principal))
        if answer.audience != EVERYONE:
            names += (name for source in sources_for(self.context) for name in vendors(self.context, source))
        return [name for name in names if name in text]

    def _link(self, link: Link, mask: Callable[[str], str]) -> Link:
        """The console's pages need a sign-in, and are where the person approves."""
        is_ours = link.url.startswith(f"{self.context.store.settings.console_url.rstrip('/')}/")
        return Link(label=mask(link.label), url=link.url if is_ours else mask(link.url))

    def _hidden(self, text: str) -> str:
        """A reply may quote the call's words where no recognizer would know a restored name among them."""
        for placeholder, original in self._restored.items():
            whole = rf"(?<![a-z\d<_]){re.escape(original)}(?![a-z\d>_])"
            text = re.sub(whole, placeholder, text, flags=re.IGNORECASE)
        return text
