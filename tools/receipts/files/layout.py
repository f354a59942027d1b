"""Pieces of text, wherever a file puts them, gathered into the rows that a person sees."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import TypeVar

from core.errors import UserError
from core.text.characters import normalised
from tools.receipts.receipt import Receipt

MAX_PAGES = 10
MAX_PIECES = 5_000
LONGEST_PIECE = 200
T = TypeVar("T")


@dataclass(frozen=True)
class Piece:
    text: str
    left: float
    middle: float
    """From the top of the page."""
    height: float
    score: float = 1
    """How sure OCR is of it."""
    width: float = 0
    """Known only from OCR, whose boxes can be taller than their rows."""

    def is_over(self, other: "Piece") -> bool:
        shared = min(self.left + self.width, other.left + other.width) - max(self.left, other.left)
        return shared > 0.6 * min(self.width, other.width)


@dataclass(frozen=True)
class Row:
    pieces: tuple[Piece, ...]

    @cached_property
    def cells(self) -> list[str]:
        return [normalised(piece.text[:LONGEST_PIECE]) for piece in self.pieces]

    @cached_property
    def text(self) -> str:
        return " ".join(self.cells)[: 2 * LONGEST_PIECE]

    def score_of(self, words: str) -> float:
        """Of the piece that holds these words."""
        scores = [piece.score for piece, cell in zip(self.pieces, self.cells, strict=True) if words in cell]
        return max(scores, default=min(piece.score for piece in self.pieces))


@dataclass(frozen=True)
class Opened:
    suffix: str
    pages: Sequence[Sequence[Row]] = ()
    by_ocr: bool = False
    data: Receipt | None = None
    """What an electronic invoice states of itself, which then needs no reading."""


def at_most(pieces: Iterable[T]) -> list[T]:
    """Stops at once when there are more than any receipt has."""
    taken = list(islice(pieces, MAX_PIECES + 1))
    if len(taken) > MAX_PIECES:
        raise UserError("receipts.too_much_text")
    return taken


def rows_of(pieces: Iterable[Piece]) -> list[Row]:
    written = sorted(at_most(piece for piece in pieces if piece.text.strip()), key=lambda piece: piece.middle)
    rows: list[list[Piece]] = []
    for piece in written:
        row = rows[-1] if rows else []
        level = sum(each.middle for each in row) / len(row) if row else 0
        is_level = row and piece.middle - level < 0.55 * min(piece.height, max(each.height for each in row))
        if is_level and not any(map(piece.is_over, row)):
            row.append(piece)
        else:
            rows.append([piece])
    return [Row(tuple(sorted(row, key=lambda piece: piece.left))) for row in rows]
