"""Links words to the accounts, vendors, projects, people and memos that the asker may see.

Only visible rows are ever candidates, so a hidden name and an absent one fare alike.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache, partial
from typing import Literal

from sqlalchemy import select

from company import tables
from company.schema import Vendor
from company.snapshot import Company, per_generation
from core.store import Store
from core.text.characters import HAN, normalised
from core.text.tokens import Phrase, chinese_words, phrase, tokenize
from graph.nlu.books import thesaurus
from graph.nlu.books.accounts import Account, Chart, chart_of
from graph.nlu.books.directory import Directory, directory_of
from graph.nlu.draft import options_for
from graph.nlu.vocabulary import vocabulary_of
from permissions.scopes import visible_projects
from tools.gate import Context, Unclear
from tools.queries import names
from tools.queries.request import BooksQuery
from tools.queries.selection import Selection
from tools.queries.sources import BOOKS, BUDGETS, LEDGER

Kind = Literal["projects", "categories", "vendors", "people", "memo"]
SAME_MEANING, LIKE_MEANING = 0.8, 0.55
"""By the encoder: an account this alike is taken, and one only that alike is offered."""
_MOST_WORDS, _MOST_PIECES = 24, 3


@dataclass(frozen=True)
class Link:
    kind: Kind
    keys: tuple[str, ...]
    words: str
    is_choice: bool = False
    """The asker must say which of the keys is meant, or whether the only one is."""
    is_reworded: bool = False
    accounts: tuple[Account, ...] = ()
    others: tuple[Account, ...] = ()


Finder = Callable[[str], Link | None]


@dataclass(frozen=True)
class Names:
    context: Context
    source: str
    _linked: dict[tuple[str, str], list[Link]] = field(default_factory=dict, compare=False)

    def one(self, kind: Kind, words: str) -> Link | None:
        """A name whose kind is known, as in a request that a model filled."""
        finders: dict[Kind, Sequence[Finder]] = {
            "projects": [self.project],
            "categories": [partial(self.account, or_memo=False), self.like_account],
            "vendors": [self.vendor, self.vendor_part],
            "people": [self.person],
            "memo": [self.memo],
        }
        return _first(finders[kind], words)

    def link(self, words: str, role: str) -> list[Link]:
        """All of the words, as one name or a few side by side. Empty unless each is explained."""
        if (words, role) not in self._linked:
            self._linked[words, role] = self._in_own_terms(words, role)
        return self._linked[words, role]

    def _in_own_terms(self, words: str, role: str) -> list[Link]:
        if len(phrase(words)) > _MOST_WORDS:
            return []
        if (means := self._glossary.get(phrase(words))) and (found := self._link(means, role)):
            return [replace(link, words=words, is_reworded=link.kind != "memo") for link in found]
        return self._link(words, role)

    def _link(self, words: str, role: str) -> list[Link]:
        surest: list[Finder] = [self._named_account, self.vendor, self.project, self.person, self.account]
        first: dict[str, list[Finder]] = {
            "unit": [self.project],
            "person": [self.person],
            "memo": [self.memo],
        }
        if found := _first([*first.get(role, ()), *surest, self.vendor_part], words):
            return [found]
        pieces: list[Finder] = [self._named_account, self.vendor, self._named_project, self.person]
        pieces = [self._named_project, *pieces] if role == "unit" else [*pieces, self.account]
        if links := self._cut(words, pieces):
            return links
        if role == "other":
            return []
        if found := self.memo(words):
            return [found]
        return self._cut(words, [self._named_project, self.memo]) or list(
            filter(None, [self.like_account(words)])
        )

    def _cut(self, words: str, finders: Sequence[Finder]) -> list[Link]:
        return next(filter(self._go_together, self._cuts(words, finders, _MOST_PIECES)), [])

    def project(self, words: str) -> Link | None:
        said, directory = phrase(words), self.projects
        if words in self.project_ids:
            return Link("projects", (words,), words)
        if len(words) < 2:
            return None
        for spelling in dict.fromkeys((said, directory.respelt(said))):
            for find in (directory.whole, directory.part, directory.opening, directory.alike):
                if keys := find(spelling):
                    return Link("projects", tuple(keys), words, len(keys) > 1, spelling != said)
        return None

    def _named_project(self, words: str) -> Link | None:
        """Beside another word, "program" is not the project called Programs."""
        return None if phrase(words) in thesaurus.listed("ordinary") else self.project(words)

    def person(self, words: str) -> Link | None:
        if "person" not in BOOKS[self.source].columns and not self.context.company.batch("expenses"):
            return None
        known, said = vocabulary_of(self.context.store, self.context.company), phrase(words)
        meanings = (meaning for each in (known.names, known.parts) for meaning in each.meanings.get(said, ()))
        keys = [words] if words in known.people else [m.key for m in meanings if m.kind == "person"]
        keys = list(dict.fromkeys(keys))
        return Link("people", tuple(keys), words, len(keys) > 1) if keys else None

    def account(self, words: str, *, or_memo: bool = True) -> Link | None:
        if exact := self.chart.exactly(words):
            return Link("categories", (words,), words, accounts=(exact,), others=self._fit_others(words))
        fit = self.chart.fit(phrase(words))
        if not fit.best:
            return None
        # Memos that say just this are closer than an account that holds it among other things.
        if or_memo and fit.closeness == "half" and len(_terms(words)) > 1 and (memo := self.memo(words)):
            return memo
        keys = tuple(account.name for account in fit.best)
        return Link("categories", keys, words, False, fit.closeness != "name", fit.best, fit.others)

    def _fit_others(self, words: str) -> tuple[Account, ...]:
        return self.chart.fit(phrase(words)).others

    def _named_account(self, words: str) -> Link | None:
        is_named = self.chart.exactly(words) or self.chart.fit(phrase(words)).closeness not in ("", "within")
        return self.account(words) if is_named else None

    def like_account(self, words: str) -> Link | None:
        """A word that the thesaurus knows has had its chance, so the encoder may only suggest."""
        alike = [pair for pair in self.chart.nearest(words)[:3] if pair[0] >= LIKE_MEANING]
        if not alike:
            return None
        likeness, account = alike[0]
        # "Foreign travel" is very like "Travel", and is not all of it.
        adds = any(
            thesaurus.holds(thesaurus.sense(phrase(words)), thesaurus.sense(n)) for n in account.spellings
        )
        if likeness >= SAME_MEANING and not adds and not thesaurus.is_known(phrase(words)):
            return Link("categories", (account.name,), words, False, True, (account,))
        return None if adds else Link("categories", tuple(each.name for _, each in alike), words, True)

    def vendor(self, words: str) -> Link | None:
        said, directory = phrase(words), self.vendors
        if words in self._vendor_names:
            return Link("vendors", (words,), words)
        if keys := directory.whole(said):
            return Link("vendors", tuple(keys), words)
        if thesaurus.is_known(said):
            return None
        for spelling in dict.fromkeys((said, directory.respelt(said))):
            if thesaurus.core(spelling) and (keys := directory.opening(spelling)):
                return self._vendors(keys, words, is_reworded=spelling != said)
        return None

    def vendor_part(self, words: str) -> Link | None:
        """An invoice has no account, so "the cleaning invoice" is that of the firm named for cleaning."""
        said = phrase(words)
        if thesaurus.is_known(said):
            keys = self.vendors.alike(said) if self.source == "invoices" else []
        else:
            keys = self.vendors.part(said)
        return self._vendors(keys, words, is_reworded=True) if keys else None

    def _vendors(self, keys: list[str], words: str, *, is_reworded: bool) -> Link:
        # A chain's branches are so many merchants on a card statement.
        return Link("vendors", tuple(keys), words, len(keys) > 1 and self.source != "expenses", is_reworded)

    def memo(self, words: str) -> Link | None:
        terms = _terms(words, *["record"] * (self.source == "claims"))
        if not terms or len("".join(terms)) < 2:
            return None
        found = names.in_some_memo(self.context, self.source, " ".join(terms))
        return Link("memo", (" ".join(terms),), words) if found else None

    def some_of_memo(self, words: str) -> Link | None:
        """For finding one record, whose reply shows its description: the words that any description has."""
        terms = [term for term in _terms(words, "record") if len(term) > 1 and self.memo(term)]
        return self.memo(" ".join(terms)) if terms else None

    def has_rows(self, **filters: list[str]) -> bool:
        selection = Selection(BooksQuery.model_validate({"source": self.source, **filters}), self.context)
        return bool(selection.rows(selection.book))

    def _cuts(self, words: str, finders: Sequence[Finder], most: int) -> Iterator[list[Link]]:
        """Each way to read the words as several names. A phrase that means one thing is never cut."""
        if most < 2 or thesaurus.is_known(phrase(words)):
            return
        for token in reversed(tokenize(words)[1:]):
            head, tail = words[: token.start].strip(), words[token.start :]
            if (
                thesaurus.core(phrase(head))
                and thesaurus.core(phrase(tail))
                and (one := _first(finders, head))
            ):
                if other := _first(finders, tail):
                    yield [one, other]
                yield from ([one, *rest] for rest in self._cuts(tail, finders, most - 1))

    def _go_together(self, links: list[Link]) -> bool:
        """Whether some row has them all. "Global travel" is not travel bought from Global Paper."""
        filters: dict[str, list[str]] = {}
        for link in links:
            if link.kind == "categories":
                posted = {name for account in (*link.accounts, *link.others) for name in account.posted}
                filters[link.kind] = [name for name in filters.get(link.kind, posted) if name in posted]
            elif link.kind == "projects" and link.kind in filters:
                filters[link.kind] = [key for key in filters[link.kind] if key in link.keys]
            elif link.kind in filters or (link.kind == "people" and BOOKS[self.source] is LEDGER):
                return False
            else:
                filters[link.kind] = list(link.keys)
        is_plain = filters.keys() <= {"projects", "categories", "people"}
        return all(filters.values()) and (is_plain or self.has_rows(**filters))

    @property
    def access(self) -> str:
        return BOOKS[self.source].access

    @cached_property
    def _glossary(self) -> dict[Phrase, str]:
        return {phrase(entry.term): entry.means for entry in self.context.company.glossary}

    @cached_property
    def chart(self) -> Chart:
        context, company = self.context, self.context.company
        visible = frozenset(names.categories(context, self.source))
        if BOOKS[self.source] is not LEDGER:
            return chart_of(company.expense_types, visible)
        return chart_of(company.accounts, visible | {*names.distinct(context, BUDGETS, "category")})

    @cached_property
    def _vendor_names(self) -> tuple[str, ...]:
        return names.vendors(self.context, self.source)

    @cached_property
    def vendors(self) -> Directory:
        return _vendor_directories(self.context.store, self.context.company)(self._vendor_names)

    @cached_property
    def project_ids(self) -> frozenset[str]:
        company, principal, book = self.context.company, self.context.principal, BOOKS[self.source]
        ids = visible_projects(company, principal) | visible_projects(company, principal, book.access)
        if book is not LEDGER and not principal.has(book.access, "all"):
            ids |= company.projects.keys() & names.distinct(self.context, book, "project")
        return ids

    @cached_property
    def projects(self) -> Directory:
        return _project_directories(self.context.company)(self.project_ids)


def options_of(context: Context, link: Link) -> list[str]:
    kind = {"projects": "project", "people": "person"}.get(link.kind, "")
    return list(options_for(context, kind, link.keys).values())


def which(context: Context, link: Link) -> Unclear:
    key = "ask.which_one" if len(link.keys) > 1 else "books.did_you_mean"
    return Unclear(key, link.kind, options_of(context, link), words=link.words)


@per_generation
def _vendor_directories(store: Store, company: Company) -> Callable[[tuple[str, ...]], Directory]:
    """By the vendors that someone may see. Each can be large, so only the latest few are kept."""
    with store.db.read() as connection:
        rows = connection.execute(select(tables.vendors).where(company.current(tables.vendors))).all()
    aliases = {row.name: company.model(Vendor, row).aliases for row in rows}

    def build(vendors: tuple[str, ...]) -> Directory:
        entries = ((name, each) for name in vendors for each in (name, *aliases.get(name, ())))
        return directory_of(tuple(entries), "company")

    return lru_cache(32)(build)


@per_generation
def _project_directories(company: Company) -> Callable[[frozenset[str]], Directory]:
    def build(ids: frozenset[str]) -> Directory:
        projects = map(company.projects.__getitem__, sorted(ids))
        return directory_of(
            tuple((p.id, name) for p in projects for name in (p.name, *p.aliases, p.id)), "unit"
        )

    return lru_cache(32)(build)


def _first(finders: Sequence[Finder], words: str) -> Link | None:
    return next(filter(None, (find(words.strip()) for find in finders)), None)


def _terms(words: str, *also: str) -> list[str]:
    """The words that a memo must hold, as they were typed."""
    text = normalised(words)
    pieces = chinese_words(text) if HAN.search(text) else [text[t.start : t.end] for t in tokenize(text)]
    return [piece.removesuffix("'s").removesuffix("’s") for piece in pieces if _tells(phrase(piece), also)]


def _tells(words: Phrase, also: tuple[str, ...]) -> bool:
    return bool(words) and all(words not in thesaurus.listed(name) for name in ("filler", *also))
