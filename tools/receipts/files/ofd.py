"""OFD (GB/T 33190), a zip archive of XML, and the plain archive in which an invoice's XML is downloaded."""

import re
import zlib
from collections.abc import Iterator
from io import BytesIO
from zipfile import BadZipFile, ZipFile

from lxml.etree import _Element as Element

from core.errors import UserError
from tools.receipts.files import invoice_xml
from tools.receipts.files.layout import MAX_PAGES, Opened, Piece, at_most, rows_of

MAX_UNPACKED_MEGABYTES = 20
_OTHER = re.compile(r"(?!__macosx/|\w+/media/|docprops/).*\.(pdf|ofd|jpe?g|png|zip)$")
_PAGE = re.compile(r"pages/page_(\d+)/content\.xml$")


def read(content: bytes) -> Opened:
    """An invoice's own data is taken where it is attached. A fully digital one has only its pages."""
    parts, others = _xml_parts(content)
    suffix = "ofd" if "ofd.xml" in parts else "zip"
    attached = [
        part
        for name, part in parts.items()
        if (suffix == "zip" or "/attachs/" in name) and invoice_xml.is_invoice(part)
    ]
    is_a_bundle = len(attached) > 1 or len(others) > len(set(others)) or (others and not attached)
    if suffix == "zip" and is_a_bundle:  # whereas one invoice may come as XML, PDF and OFD together
        raise UserError("receipts.unpack")
    if len(attached) == 1:
        return Opened(suffix, data=invoice_xml.read(invoice_xml.parse(attached[0])))
    if suffix == "zip":
        raise UserError("receipts.unknown_type")
    pages = sorted((int(found[1]), name) for name in parts if (found := _PAGE.search(name)))
    if len(pages) > MAX_PAGES:
        raise UserError("readers.too_many_pages", limit=MAX_PAGES)
    templates = _templates(parts)
    return Opened(suffix, [rows_of(_page(parts[name], templates)) for _, name in pages])


def _xml_parts(content: bytes) -> tuple[dict[str, bytes], list[str]]:
    """With the suffix of each other member that may be a receipt."""
    try:
        with ZipFile(BytesIO(content)) as archive:
            members = [each for each in archive.infolist() if each.filename.lower().endswith(".xml")]
            if sum(member.file_size for member in members) > MAX_UNPACKED_MEGABYTES * 10**6:
                raise UserError("readers.expands_too_far", limit=MAX_UNPACKED_MEGABYTES)
            parts = {each.filename.lower(): archive.open(each).read(each.file_size) for each in members}
            return parts, [found[1] for name in archive.namelist() if (found := _OTHER.match(name.lower()))]
    except (BadZipFile, RuntimeError, NotImplementedError, EOFError, ValueError, zlib.error):
        raise UserError("receipts.damaged") from None


def _templates(parts: dict[str, bytes]) -> dict[str | None, list[Piece]]:
    """The printed form that lies under a page, by its id."""
    document = next((part for name, part in parts.items() if name.endswith("/document.xml")), b"<none/>")
    listed = list(invoice_xml.parse(document).iter("{*}TemplatePage"))[:MAX_PAGES]
    places = {each.get("ID"): each.get("BaseLoc", "").lower().lstrip("/") for each in listed}
    return {
        id: at_most(_pieces(invoice_xml.parse(part)))
        for id, place in places.items()
        for part in [part for name, part in parts.items() if place and name.endswith(place)][:1]
    }


def _page(content: bytes, templates: dict[str | None, list[Piece]]) -> Iterator[Piece]:
    page = invoice_xml.parse(content)
    for id in {used.get("TemplateID") for used in page.iter("{*}Template")}:
        yield from templates.get(id, ())
    yield from _pieces(page)


def _pieces(page: Element) -> Iterator[Piece]:
    for text in at_most(page.iter("{*}TextObject")):
        if text.get("Visible") == "false":
            continue
        try:
            left, top = map(float, text.get("Boundary", "").split()[:2])
            wide, _, _, tall, across, down = map(float, text.get("CTM", "1 0 0 1 0 0").split())
            size = float(text.get("Size", "3")) * tall
            for code in text.iter("{*}TextCode"):
                x, y = float(code.get("X", "0")) * wide + across, float(code.get("Y", "0")) * tall + down
                yield Piece(code.text or "", left + x, top + y - 0.3 * size, 1.2 * size)
        except ValueError:
            raise UserError("receipts.damaged") from None
