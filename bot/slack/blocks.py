"""An answer as Block Kit, within Slack's limits. Only plain and rich text are used, so no text is live."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import accumulate, chain, takewhile
from typing import Any

from bot.slack.text import inert
from core.answer import SAY, Answer, Bar, Button, Citation, Link, Sheet
from core.chunks import in_chunks
from core.messages import Language, say
from kb.links import Run, console_address, runs

Block = dict[str, Any]

MOST_BLOCKS = 50
MOST_IN_MESSAGE = 10_000
"""Slack does not document it. Messages have been refused from about 11,300 characters of text."""
BLOCK_WEIGHT = 40
MOST_TEXT = 3000
MOST_ROWS, MOST_COLUMNS = 100, 20
MOST_BUTTONS, LONGEST_LABEL, LONGEST_VALUE = 25, 75, 2000
BAR_WIDTH = 20

_NOT_CONTENT = ("type", "emoji", "style", "column_settings")
_FIGURE = re.compile(r"[^\w\s]*\d[\d,.]*%?(?: \w+)?")


def render(
    answer: Answer, *, table: bool = True, room: int = MOST_IN_MESSAGE, console: str = ""
) -> list[Block]:
    """The conclusion, then its workings, then its sources. Where `table` is off, sheets are lines of text."""
    language, piece = answer.language, min(MOST_TEXT, room // 4)
    text = [*paragraphs(answer.conclusion, piece), *paragraphs("\n".join(answer.details), piece)]
    chart, notes = _chart(answer.chart), small("\n".join(answer.notes), piece)
    sources = [block for citation in answer.citations for block in _citation(citation, language, console)]
    options = actions([Button(action=SAY, label=option, value=option) for option in answer.options])
    addresses, buttons = links(answer.links), actions(answer.buttons)

    def sheets(characters: int) -> list[list[Block]]:
        """A message may hold one table."""
        each = characters // max(1, len(answer.sheets))
        return [
            _sheet(sheet, language, each, as_table=table and place == 0)
            for place, sheet in enumerate(answer.sheets)
        ]

    after = [*chart, *sources, *notes, *addresses, *options, *buttons]
    whole = [*text, *chain(*sheets(max(room - weight([*text, *after]), room // 3))), *after]
    if len(whole) <= MOST_BLOCKS and weight(whole) <= room:
        return whole

    # Room is given out in order of need, and sources are only named.
    space = _Space(MOST_BLOCKS, room)
    names = "\n".join(dict.fromkeys(_source(citation, language) for citation in answer.citations))
    shortened, opening = space.take(small(say(language, "slack.shortened"))), space.take(text[:1])
    buttons, sources, notes, addresses, options = map(
        space.take, (buttons, small(names, piece), notes, addresses, options)
    )
    tables = [block for sheet in sheets(space.characters // 2) for block in space.take_whole(sheet)]
    body = [*opening, *space.take(text[1:]), *tables, *space.take_whole(chart)]
    return [*body, *sources, *shortened, *notes, *addresses, *options, *buttons]


def weight(blocks: list[Block]) -> int:
    """Their characters, and an allowance for each block."""

    def characters(node: Any) -> int:
        if isinstance(node, dict):
            return sum(characters(part) for name, part in node.items() if name not in _NOT_CONTENT)
        return sum(map(characters, node)) if isinstance(node, list) else len(str(node))

    return characters(blocks) + BLOCK_WEIGHT * len(blocks)


@dataclass
class _Space:
    blocks: int
    characters: int

    def take_whole(self, blocks: list[Block]) -> list[Block]:
        if len(blocks) > self.blocks or weight(blocks) > self.characters:
            return []
        self.blocks -= len(blocks)
        self.characters -= weight(blocks)
        return blocks

    def take(self, blocks: list[Block]) -> list[Block]:
        """As many as fit, from the first."""
        return list(takewhile(lambda block: self.take_whole([block]), blocks))


def notification(answer: Answer) -> str:
    """Shows on a lock screen, so it holds nothing that is not for everyone."""
    if answer.audience or not answer.conclusion:
        return say(answer.language, "slack.notification")
    return inert(_shorten(answer.conclusion, 300))


def plain(text: str) -> Block:
    return {"type": "plain_text", "text": text, "emoji": False}


def paragraphs(text: str, most: int = MOST_TEXT) -> list[Block]:
    return [{"type": "section", "text": plain(piece)} for piece in _pieces(text, most)]


def small(text: str, most: int = MOST_TEXT) -> list[Block]:
    return [{"type": "context", "elements": [plain(piece)]} for piece in _pieces(text, most)]


def heading(text: str) -> Block:
    return {"type": "header", "text": plain(text)}


def actions(buttons: Sequence[Button]) -> list[Block]:
    elements = [_button(button, place) for place, button in enumerate(buttons)]
    return [{"type": "actions", "elements": row} for row in in_chunks(elements, MOST_BUTTONS)]


def links(given: Iterable[Link]) -> list[Block]:
    lines = [
        {"type": "rich_text_section", "elements": [{"type": "link", "url": link.url, "text": link.label}]}
        for link in given
        if link.url.lower().startswith(("https://", "http://", "mailto:"))
    ]
    return [{"type": "rich_text", "elements": lines}] if lines else []


def _button(button: Button, place: int) -> Block:
    element = {
        "type": "button",
        "action_id": f"{place}:{button.action}",  # must differ within a block
        "text": plain(_shorten(button.label, LONGEST_LABEL)),
        "value": button.value[:LONGEST_VALUE],
        "style": button.style,
    }
    return {name: value for name, value in element.items() if value}


def _rich(kind: str, text: str) -> list[Block]:
    return [
        {"type": "rich_text", "elements": [{"type": kind, "elements": [{"type": "text", "text": piece}]}]}
        for piece in _pieces(text, MOST_TEXT)
    ]


def _citation(citation: Citation, language: Language, console: str) -> list[Block]:
    """A published document's addresses are live. With a console, the source opens the clause there."""
    pieces = _pieces(citation.quote, MOST_TEXT) if citation.shown else ()
    quote = [_linked("rich_text_quote", runs(piece)) for piece in pieces]
    source = _source(citation, language)
    if not console:
        return [*quote, *small(source)]
    return [*quote, _linked("rich_text_section", [Run(source, console_address(console, citation))])]


def _linked(kind: str, given: Iterable[Run]) -> Block:
    elements = [
        {"type": "link", "url": target, "text": text} if target else {"type": "text", "text": text}
        for text, target in given
    ]
    return {"type": "rich_text", "elements": [{"type": kind, "elements": elements}]}


def _source(citation: Citation, language: Language) -> str:
    page = say(language, "slack.page", page=citation.page) if citation.page else ""
    parts = (citation.title, citation.number, citation.version, citation.clause, page)
    return say(language, "slack.source", source=" · ".join(filter(None, parts)))


def _sheet(sheet: Sheet, language: Language, room: int, *, as_table: bool) -> list[Block]:
    """Whole rows or none of them: the header and the total always stay, and what is left out is counted."""
    totals = [sheet.total] if sheet.total else []
    width = max(map(len, [sheet.header, *sheet.rows, *totals]))

    def size(row: list[str]) -> int:
        return sum(map(len, row)) + 3 * width

    fixed = sum(map(size, [sheet.header, *totals]))
    as_table = as_table and 0 < width <= MOST_COLUMNS
    room = (room if as_table else min(room, MOST_TEXT)) - fixed - 3 * BLOCK_WEIGHT  # with the count
    kept = sum(used <= room for used in accumulate(map(size, sheet.rows[: MOST_ROWS - 2])))
    rows = [sheet.header, *sheet.rows[:kept], *totals]
    shown = (
        [_table(rows, width)] if as_table else _rich("rich_text_section", "\n".join(map(" | ".join, rows)))
    )
    omitted = sheet.omitted + len(sheet.rows) - kept
    return [*shown, *small(say(language, "slack.omitted", count=omitted) if omitted else "")]


def _table(rows: list[list[str]], width: int) -> Block:
    full = [[*row, *[""] * (width - len(row))] for row in rows]
    figures = [
        all(_FIGURE.fullmatch(row[column]) for row in full[1:] if row[column]) for column in range(width)
    ]
    return {
        "type": "table",
        "column_settings": [{"align": "right"} if figure else {"is_wrapped": True} for figure in figures],
        "rows": [[{"type": "raw_text", "text": cell or " "} for cell in row] for row in full],
    }


def _chart(bars: Sequence[Bar]) -> list[Block]:
    """Drawn in characters: a picture would need an image host, and the figures would leave Slack."""
    width = max((len(bar.figure) + 1 for bar in bars), default=0)

    def line(bar: Bar) -> str:
        filled = int(min(max(bar.percent, Decimal(0)), Decimal(100)) * BAR_WIDTH / 100)
        over = "▶" if bar.percent > 100 else " "
        return f"{'█' * filled}{'░' * (BAR_WIDTH - filled)}{over}{bar.figure:>{width}}  {bar.label}"

    return _rich("rich_text_preformatted", "\n".join(map(line, bars)))


def _pieces(text: str, most: int) -> Iterator[str]:
    """Text in lengths that Slack takes, parted at a line or between words so that no amount is cut."""
    text = text.strip()
    while text:
        end = len(text) if len(text) <= most else _last_break(text[:most])
        yield text[:end].rstrip()
        text = text[end:].lstrip()


def _last_break(text: str) -> int:
    for gap in ("\n", "。", " ", "，"):
        if (found := text.rfind(gap)) >= len(text) // 2:
            return found + 1
    return len(text.rstrip("0123456789,.")) or len(text)


def _shorten(text: str, most: int) -> str:
    return text if len(text) <= most else f"{next(_pieces(text, most - 1))}…"
