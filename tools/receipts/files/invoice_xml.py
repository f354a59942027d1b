"""The XML of China's electronic invoices: 数电票, the earlier VAT e-invoice, and rail and air tickets.

Their signatures are not checked, and nothing is asked of the tax authority.
"""

import re
from datetime import date
from decimal import Decimal

from lxml import etree
from lxml.etree import _Element as Element

from core.errors import UserError
from tools.receipts.files.layout import at_most
from tools.receipts.receipt import Line, Receipt

_NUMBERS = (
    "InvoiceNumber",
    "InvoiceNo",
    "ElectronicInvoiceRailwayETicketNumber",
    "ElectronicInvoiceAirTransportReceiptNumber",
    "EIid",
)
_TOTALS = ("TotalTax-includedAmount", "TaxInclusiveTotalAmount", "TotalAmount", "Fare")
_TAXES = ("TotalTaxAm", "TaxTotalAmount", "VatTaxAmount", "TaxAmount")
_DAYS = ("TravelDate", "CarrierDate", "IssueTime", "IssueDate", "DateOfIssue", "RequestTime")
"""A ticket's expense falls on the day of travel."""
_TAX_NUMBERS = ("BuyerIdNum", "BuyerTaxID", "UnifiedSocialCreditCodeOfPurchaser")
_A_NUMBER = re.compile(rf"<(?:\w+:)?(?:{'|'.join(_NUMBERS)})[\s>]".encode())
NIGHTS = ("天", "晚", "夜", "间夜", "间/夜", "间/天", "间晚")


def is_invoice(content: bytes) -> bool:
    return bool(_A_NUMBER.search(content.replace(b"\0", b"")))


def parse(content: bytes) -> Element:
    parser = etree.XMLParser(resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True)
    try:
        root = etree.fromstring(content.lstrip(), parser)
    except etree.XMLSyntaxError:
        raise UserError("receipts.damaged") from None
    if root.getroottree().docinfo.doctype:  # no invoice has one, and its entities would read as blanks
        raise UserError("receipts.damaged")
    return root


def read(root: Element) -> Receipt:
    if len({each.text for each in root.iter("{*}InvoiceNumber", "{*}InvoiceNo") if each.text}) > 1:
        raise UserError("receipts.several_in_one")
    goods = at_most(root.iter("{*}IssuItemInformation", "{*}GoodsInfo"))
    lines = [
        Line(name=_text(each, "ItemName", "Item"), amount=net + (_amount(each, "ComTaxAm", "TaxAmount") or 0))
        for each in goods
        if (net := _amount(each, "Amount")) is not None
    ]
    stays = [each for each in goods if _text(each, "MeaUnits", "MeasurementDimension") in NIGHTS]
    route = "–".join(filter(None, (_text(root, "DepartureStation"), _text(root, "DestinationStation"))))
    number = _text(root, *_NUMBERS)
    return Receipt(
        merchant=_text(root, "SellerName", "NameOfSeller") or route,
        total=_amount(root, *_TOTALS),
        currency="CNY",
        day=_day(_text(root, *_DAYS)),
        tax=_amount(root, *_TAXES),
        count=int(sum(_amount(each, "Quantity") or 0 for each in stays)) or None,
        lines=lines,
        lines_come_to=sum((line.amount for line in lines), Decimal(0)) if lines else None,
        number=number if len(number) == 20 else _text(root, "InvoiceCode") + number,
        buyer=_text(root, "BuyerName", "NameOfPurchaser"),
        buyer_tax_number=_text(root, *_TAX_NUMBERS).upper(),
    )


def _text(within: Element, *names: str) -> str:
    """Of the first of these elements that has any."""
    texts = ((element.text or "").strip() for name in names for element in within.iter(f"{{*}}{name}"))
    return next(filter(None, texts), "")


def _amount(within: Element, *names: str) -> Decimal | None:
    found = re.fullmatch(r"[¥￥]?(-?\d{1,12}(?:\.\d+)?)", _text(within, *names).replace(",", ""))
    return Decimal(found[1]) if found else None


def _day(text: str) -> date | None:
    found = re.match(r"(\d{4})\D?(\d\d?)\D?(\d\d?)", text)
    try:
        return date(*map(int, found.groups())) if found else None
    except ValueError:
        return None
