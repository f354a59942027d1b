"""Blocks into clauses, the same way for every format."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from core.text.characters import HAN
from kb.clauses import LINK, Clause, pipe_row, without_links
from kb.readers.blocks import Block, Content, Doubt, Grid, Heading, Paragraph
from kb.readers.characters import has_unreadable
from kb.readers.labels import Label, Style, ends_sentence, is_marker, label_of
from kb.readers.run_ins import numbered_run_ins
from kb.readers.table_checks import table_doubts

_CONTENTS_ENTRY = re.compile(r"(?:[.·…] ?){4}\s*\d{1,4}$")
_CONTINUED = re.compile(r"(?i)[(（](continued|cont['’]?d?\.?|续)[)）]$")
_CAPTION = re.compile(r"(?i)(table|figure|表|图)\s?[\d一二三四五六七八九]")
_BRACKETED_TITLE = re.compile(r"【([^】]{1,20})】\s*")


@dataclass
class _Section:
    """A heading or label, and the lines read under it so far."""

    label: Label | None = None
    title: str = ""
    context: str = ""
    """How it appears among the headings of the sections below it."""
    level: int | None = None
    """Of a heading that the format marks as one."""
    page: int | None = None
    above: tuple["_Section", ...] = ()
    lines: list[tuple[str, int | None]] = field(default_factory=list)
    has_children: bool = False

    @property
    def cited_as(self) -> str:
        labels = [section.label for section in (*self.above, self) if section.label]
        if len(labels) > 1 and labels[-1].style is Style.ITEM:
            return labels[-2].text + labels[-1].text
        return labels[-1].text if labels else ""


def cut(blocks: list[Block]) -> tuple[str, list[Clause], list[Doubt]]:
    """The document's title if it prints one, its clauses, and what is doubtful in them."""
    content = [block for block in blocks if isinstance(block, Content) and _has_words(block)]
    content = _with_labels_beside_titles(list(_with_links_under_headings(content)))
    title = _take_title(content)
    run_ins = numbered_run_ins(content)
    sections = [_Section()]
    doubts: list[Doubt] = []
    for index, block in enumerate(content):
        if isinstance(block, Grid):
            _add_table(sections[-1], block)
            doubts += table_doubts(block)
        elif section := _opened_by(block, sections[-1], content, index, index in run_ins):
            section.above = _parents(section, sections[-1])
            for parent in section.above:
                parent.has_children = True
            sections.append(section)
        else:
            sections[-1].lines.append((block.text, block.page))
    clauses = [clause for section in sections if (clause := _clause(section))]
    return title, clauses, [*doubts, *_repeated_labels(sections), *_unreadable(clauses)]


def _has_words(block: Content) -> bool:
    if isinstance(block, Grid):
        return any(map(any, block.rows))
    if isinstance(block, Heading) and _CONTINUED.search(block.text):
        return False
    return any(map(str.isalnum, block.text)) and not _CONTENTS_ENTRY.search(block.text)


def _with_links_under_headings(content: list[Content]) -> Iterator[Content]:
    """A heading is a name to cite, so it keeps its words, and its links become the first line under it."""
    for block in content:
        if isinstance(block, Heading) and (links := [found[0] for found in LINK.finditer(block.text)]):
            yield Heading(without_links(block.text), block.level, block.page)
            yield Paragraph(" ".join(links), page=block.page)
        else:
            yield block


def _with_labels_beside_titles(content: list[Content]) -> list[Content]:
    """`Article 4` on one line and `Lodging` on the next are one heading."""
    joined: list[Content] = []
    for block in content:
        last = joined[-1] if joined else None
        if (
            isinstance(last, Heading)
            and isinstance(block, Heading)
            and is_marker(last.text)
            and not label_of(block.text)
        ):
            joined[-1] = Heading(f"{last.text} {block.text}", min(last.level, block.level), last.page)
        else:
            joined.append(block)
    return joined


def _take_title(content: list[Content]) -> str:
    """An opening heading that outranks all others, or an opening line in bold."""
    headings = [block for block in content if isinstance(block, Heading)]
    first = next((block for block in headings[:1] if block in content[:3]), content[0] if content else None)
    if len(content) < 2 or not isinstance(first, Heading | Paragraph):
        return ""
    if (label := label_of(first.text, heading=True)) and not _numbers_the_document(label, content):
        return ""
    if isinstance(first, Paragraph):
        if first.bold != first.text or not _is_title(first.text):
            return ""
    elif first.level > 1:
        return ""
    elif any(other.level <= first.level for other in headings[1:]):
        return first.text if first is content[0] else ""  # It heads the first section too.
    content.remove(first)
    return first.text


def _numbers_the_document(label: Label, content: list[Content]) -> bool:
    """`FIN-101 Travel Policy` is a title, unless `FIN-102` follows it."""
    lines = (block.text for block in content if not isinstance(block, Grid))
    labels = filter(None, (label_of(line, heading=True) for line in lines))
    return label.is_coded and sum(other.is_coded and other.series == label.series for other in labels) == 1


def _is_title(text: str, words: int = 12) -> bool:
    short = len(text.split()) <= words and len(HAN.findall(text)) <= 2.5 * words
    return (
        short
        and not LINK.search(text)
        and not ends_sentence(text.rstrip("?？"))
        and not text.endswith((",", "，"))
        and not text.startswith("- ")
    )


def _opened_by(
    block: Heading | Paragraph, current: _Section, content: list[Content], at: int, is_run_in: bool
) -> _Section | None:
    label = label_of(block.text, heading=isinstance(block, Heading) or block.bold == block.text)
    if label is None and isinstance(block, Paragraph) and (in_bold := label_of(block.bold, heading=True)):
        label = label_of(block.text, heading=True) if is_run_in or in_bold.style is Style.DECIMAL else None
    if isinstance(block, Heading):
        if _CAPTION.match(block.text):
            return None
        return _Section(label, label.rest if label else block.text, block.text, block.level, block.page)
    if label is None:
        # Inside a numbered clause a bold line is a caption, and must not part the clause from its table.
        if block.bold == block.text and _is_title(block.text) and not current.cited_as:
            return _Section(None, block.text, block.text, page=block.page)
        return None
    styles = {section.label.style for section in (*current.above, current) if section.label}
    opens = {
        Style.ITEM: False,
        Style.ORDINAL: Style.ARTICLE not in styles,
        Style.NUMBER: not styles & {Style.ARTICLE, Style.ORDINAL}
        and (is_run_in or _is_numbered_heading(label, content, at)),
    }
    return _labelled_paragraph(block, label) if opens.get(label.style, True) else None


def _is_numbered_heading(label: Label, content: list[Content], at: int) -> bool:
    """`4. Lodging` over `4.1`, or over a paragraph of its own, is a heading. Beside `3.` it is a list."""
    before, after = (_label_at(content, index) for index in (at - 1, at + 1))
    if after and after.text.startswith(f"{label.text}."):
        return True
    in_list = any(near and near.style is Style.NUMBER for near in (before, after))
    return not in_list and at + 1 < len(content) and _is_title(label.rest, words=6)


def _label_at(content: list[Content], index: int) -> Label | None:
    block = content[index] if 0 <= index < len(content) else None
    return label_of(block.text) if isinstance(block, Paragraph) else None


def _labelled_paragraph(block: Paragraph, label: Label) -> _Section:
    title, words = _run_in_title(block, label)
    lead_in = words if words.endswith((":", "：")) and len(words) <= 120 else ""
    printed = block.text.removesuffix(label.rest)
    context = printed + (title or lead_in) if title or lead_in or label.style is Style.PART else ""
    lines = [(words, block.page)] if words else []
    return _Section(label, title, context.strip(), page=block.page, lines=lines)


def _run_in_title(block: Paragraph, label: Label) -> tuple[str, str]:
    """Parts "Nightly limits." from the words after it. A figure is never a title: it must stay quotable."""
    if found := _BRACKETED_TITLE.match(label.rest):
        return found[1], label.rest[found.end() :]
    bold = label.rest[: max(0, len(block.bold) - len(block.text) + len(label.rest))]
    after = label.rest[len(bold) :].strip()
    if not after or not bold:
        whole_line = _is_title(label.rest, words=8) and (bold or not re.search(r"[\d，]", label.rest))
        if (
            bold.endswith((":", "："))
            and _is_title(name := bold[:-1], words=5)
            and not re.search(r"\d", name)
        ):
            return name, ""
        return (label.rest, "") if whole_line else ("", label.rest)
    title = bold.rstrip(".:。： ")
    stands_apart = title != bold or block.text[len(block.bold)] in " .:。：–—"
    if stands_apart and not after[0].islower() and _is_title(title) and not re.search(r"[$€£¥%]|\d元", title):
        return title, after.lstrip(".:。：–— ")
    return "", label.rest


def _parents(new: _Section, previous: _Section) -> tuple[_Section, ...]:
    chain = [section for section in (*previous.above, previous) if section.label or section.title]
    for depth, section in enumerate(chain):
        if _closes(new, section):
            return tuple(chain[:depth])
    return tuple(chain)


def _closes(new: _Section, old: _Section) -> bool:
    if new.level is not None and old.level is not None and old.level >= new.level:
        return True
    if new.label and old.label:
        if new.label.series == old.label.series:
            return new.level is None or old.level is None
        if new.label.style is Style.PART and old.label.style is not Style.PART:
            return old.level is None
        if new.label.style in (Style.DECIMAL, Style.NUMBER) and old.label.style is Style.DECIMAL:
            return not new.label.is_under(old.label)
        return False
    return old.level is None and (new.level is not None or not old.label)


def _add_table(section: _Section, grid: Grid) -> None:
    pages: list[int | None] = [*grid.pages] or [None] * len(grid.rows)
    lines = [(pipe_row(row), page) for row, page in zip(grid.rows, pages, strict=True)]
    if section.lines and section.lines[-1][0].startswith("|"):
        section.lines.append(("", pages[0]))
    section.lines += [lines[0], (pipe_row(["---"] * len(grid.rows[0])), pages[0]), *lines[1:]]


def _clause(section: _Section) -> Clause | None:
    lines = section.lines
    if not lines and section.title and not section.has_children:
        lines = [(section.title, section.page)]  # A heading over nothing may itself be the rule.
    if not lines:
        return None
    pages = tuple(page for _, page in lines if page)
    return Clause(
        label=section.cited_as,
        headings=tuple(filter(None, [*(parent.context for parent in section.above), section.title])),
        text="\n".join(line for line, _ in lines),
        page=pages[0] if pages else None,
        line_pages=pages if len(set(pages)) > 1 else (),
    )


def _repeated_labels(sections: list[_Section]) -> Iterator[Doubt]:
    counts = Counter(s.cited_as for s in sections if s.label and s.label.style is not Style.PART)
    if repeated := [label for label, count in counts.items() if count > 1]:
        yield Doubt("readers.repeated_labels", {"labels": ", ".join(repeated[:10])})


def _unreadable(clauses: list[Clause]) -> Iterator[Doubt]:
    lines = (line for clause in clauses for line in clause.text.split("\n") if has_unreadable(line))
    if line := next(lines, ""):
        yield Doubt("readers.unreadable_signs", {"line": line[:80]})
