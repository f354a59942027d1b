"""A file's bytes as rows of text, or as an invoice's own data. Its content says what it is, not its name."""

from core.errors import UserError
from tools.actions.attachments import kind_of
from tools.receipts.files import invoice_xml, ofd, pdf, pictures
from tools.receipts.files.layout import Opened
from tools.receipts.receipt import MAX_MEGABYTES


def open_file(content: bytes) -> Opened:
    """Raises `UserError` with the cause and the remedy."""
    if len(content) > MAX_MEGABYTES * 10**6:
        raise UserError("receipts.too_large", limit=MAX_MEGABYTES)
    if not content.strip():
        raise UserError("receipts.empty")
    kind = "webp" if content[8:12] == b"WEBP" else kind_of(content.lstrip())
    if kind == "pdf":
        return pdf.read(content)
    if kind:
        return Opened(kind, [pictures.read(content)], by_ocr=True)
    if content.startswith(b"PK"):
        return ofd.read(content)
    if invoice_xml.is_invoice(content):
        return Opened("xml", data=invoice_xml.read(invoice_xml.parse(content)))
    raise UserError("receipts.heic" if content[4:8] == b"ftyp" else "receipts.unknown_type")
