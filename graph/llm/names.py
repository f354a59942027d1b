"""The names in the books that a model is shown: only those that the asker may see, and never a row."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from core.audience import EVERYONE, Audience
from core.text.tokens import terms
from kb.passages import size
from llm.calls import Published
from permissions.scopes import visible_projects
from tools.gate import Context
from tools.queries import access, names
from tools.queries.request import BooksQuery, Source
from tools.queries.sources import BOOKS

_ROOM = {"projects": 900, "accounts": 1800, "expense_types": 300, "vendors": 900}
_SOURCES: tuple[Source, ...] = ("actuals", "invoices", "expenses")
Tree = dict[str, "Tree"]


@dataclass
class Names:
    evidence: dict[str, list[Published]] = field(default_factory=dict)
    private: list[str] = field(default_factory=list)
    """The projects and vendors among them. Words that repeat one are for `audience` alone."""
    audience: Audience = EVERYONE


def names_for(context: Context, text: str, *, of_the_books: bool) -> Names:
    """Where there are too many, those that share words with the text. Unless it may be a question
    of the books, no other vendors."""
    company, principal, said, found = context.company, context.principal, terms(text), Names()

    def fitting(kind: str, every: Iterable[str], *, others: bool = True) -> list[str]:
        shared = {name: len(said & terms(name)) for name in sorted(set(every))}
        kept, room = [], _ROOM[kind]
        for name in sorted(shared, key=lambda name: -shared[name]):
            room -= size(name.rpartition("\t")[2]) + 3
            if room > 0 and (others or shared[name]):
                kept.append(name)
        return sorted(kept)

    def show(kind: str, source: Source, shown: Iterable[str]) -> None:
        if shown := list(map(Published, shown)):
            found.evidence[kind] = list(dict.fromkeys([*found.evidence.get(kind, []), *shown]))
            found.audience |= access.audience(BooksQuery(source=source), context)

    projects = [company.projects[id] for id in visible_projects(company, principal) if id in company.projects]
    called = {" / ".join([project.name, *project.aliases]): project for project in projects}
    kept = [called[name] for name in fitting("projects", called)]
    parents = {project.id: project.name for project in kept}
    within = {id: f" (in {name})" for id, name in parents.items()}
    show("projects", "actuals", (" / ".join([p.name, *p.aliases]) + within.get(p.parent, "") for p in kept))
    found.private += parents.values()
    sources = sources_for(context)
    for source, kind, chart in (
        ("actuals", "accounts", company.accounts),
        ("expenses", "expense_types", company.expense_types),
    ):
        if source in sources and (of_the_books or source == "actuals"):
            posted = ("\t".join(chart.path(category)) for category in names.categories(context, source))
            show(kind, source, _outline(_tree(fitting(kind, posted))))
    for source in sources:
        others = of_the_books and source == sources[0]
        vendors = fitting("vendors", names.vendors(context, source), others=others)
        show("vendors", source, vendors if others else vendors[:8])
        found.private += vendors
    return found


def sources_for(context: Context) -> list[Source]:
    """Those that name vendors and accounts, and of which the asker may see something."""
    company, scopes = context.company, context.principal.scopes
    return [each for each in _SOURCES if company.batch(each) and scopes[BOOKS[each].access]]


def _tree(paths: Iterable[str]) -> Tree:
    tree: Tree = {}
    for path in paths:
        branch = tree
        for name in path.split("\t"):
            branch = branch.setdefault(name, {})
    return tree


def _outline(tree: Tree) -> list[str]:
    """`Travel [Airfare, Lodging]`."""
    return [f"{name} [{', '.join(_outline(under))}]" if under else name for name, under in tree.items()]
