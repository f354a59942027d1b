"""How far a PDF unpacks. pdfminer sets no bound on it, where pypdf stops at 75 MB a stream."""

import logging
from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate
from pathlib import Path

from pypdf import PdfReader
from pypdf.errors import LimitReachedError
from pypdf.generic import IndirectObject, StreamObject

from core.errors import UserError
from kb.readers import limits

logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # What is damaged is reported by the reader proper.


def check_expansion(path: Path) -> None:
    try:
        with path.open("rb") as file:
            sizes = accumulate(_unpacked_sizes(PdfReader(file)))
            fits = all(size <= limits.MAX_PDF_CONTENT_MB * limits.MEGABYTE for size in sizes)
    except LimitReachedError:
        fits = False
    except Exception as error:  # pypdf meets a damaged file with any kind of error
        raise UserError("readers.corrupt", format="PDF") from error
    if not fits:
        raise UserError("readers.pdf_expands_too_far")


def _unpacked_sizes(pdf: PdfReader) -> Iterator[int]:
    """Of all but pictures, which pdfminer leaves packed."""
    for generation, numbers in list(pdf.xref.items()):
        for number in list(numbers):
            stream = IndirectObject(number, generation, pdf).get_object()
            if isinstance(stream, StreamObject) and stream.get("/Subtype") != "/Image":
                with suppress(NotImplementedError):  # a filter that pdfminer does not know either
                    yield len(stream.get_data())
