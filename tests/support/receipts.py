"""Made-up receipts and invoices, in the forms in which people get them."""

from decimal import Decimal
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pypdfium2
from PIL import Image
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfgen.canvas import Canvas

from graph.turn.state import Upload

BUYER, BUYERS_NUMBER = "远桥建设集团有限公司", "91330100MA0EXAMPL1"
NUMBER = "25332000000012345678"


def uploads(*contents):
    return [Upload(f"scan-{at}.pdf", content) for at, content in enumerate(contents, 1)]


def pdf(*pages, font="Courier", width=260, unseen=""):
    """A row is a text, or a text with the figure at its right, or cells by their distance from the left."""
    pdfmetrics.registerFont(UnicodeCIDFont("STSong-Light"))
    height = 16 * max(map(len, pages)) + 40
    canvas = Canvas(drawn := BytesIO(), pagesize=(width, height), invariant=True)
    for rows in pages:
        canvas.setFont(font, 10)
        for at, row in enumerate(rows):
            y = height - 28 - 16 * at
            cells = row if isinstance(row, dict) else {12: row if isinstance(row, str) else row[0]}
            for left, text in cells.items():
                canvas.drawString(left, y, text)
            if isinstance(row, tuple):
                canvas.drawRightString(width - 12, y, row[1])
        canvas.setFillColorRGB(1, 1, 1)
        canvas.drawString(12, 6, unseen)
        canvas.showPage()
    canvas.save()
    return drawn.getvalue()


def photo(rows, *, lying=0, noted=False, tilt=0):
    """`lying` turns it to the left, and `noted` is whether the camera says so."""
    image = pypdfium2.PdfDocument(pdf(rows))[0].render(2).to_pil()
    image = image.rotate(lying + tilt, Image.Resampling.BICUBIC, expand=True, fillcolor="white")
    exif = Image.Exif()
    exif[0x0112] = {90: 6, 180: 3, 270: 8}[lying] if noted else 1
    image.save(saved := BytesIO(), "JPEG", exif=exif)
    return saved.getvalue()


def taxi(day="11/08/2026", fare="40.20"):
    total = Decimal(fare) + 8
    return [
        "Lakeside Cab Co",
        f"Date: {day} 18:42",
        ("Airport ride", f"${fare}"),
        ("Tip", "$8.00"),
        ("Total", f"${total}"),
        ("Visa", f"${total}"),
    ]


def hotel(rate, tax="0.00", town="Denver, CO"):
    total = 2 * Decimal(rate) + Decimal(tax)
    stay = [{12: "Arrival", 140: "Departure"}, {12: "11/03/2026", 140: "11/05/2026"}]
    return [
        "Quillon Inn",
        town,
        *stay,
        *[("Room charge", rate)] * 2,
        ("Occupancy tax", tax),
        ("Total", f"${total}"),
        ("Balance due", "$0.00"),
    ]


def till(lines):
    items = [(f"Item {chr(65 + at % 26)}{chr(65 + at // 26 % 26)}", "2.50") for at in range(lines)]
    return ["Corner Office Supply", "Date: 11/02/2026", *items, ("Total", f"${Decimal('2.50') * lines}")]


def fapiao_rows(buyer=BUYER):
    """A fully digital invoice, with its two parties side by side."""
    code = "统一社会信用代码/纳税人识别号："
    return [
        {180: "电子发票（普通发票）", 400: f"发票号码：{NUMBER}"},
        {400: "开票日期：2025年10月12日"},
        {12: "购", 40: f"名称：{buyer}", 300: "销", 325: "名称：杭州云栖宾馆有限公司"},
        {12: "买", 40: code + BUYERS_NUMBER, 300: "售", 325: code + "91330100MA0EXAMPL2"},
        {12: "项目名称", 160: "单位", 210: "数量", 280: "单价", 360: "金额", 430: "税率/征收率", 530: "税额"},
        {12: "*住宿服务*住宿费", 160: "天", 210: "2", 280: "250.00", 360: "500.00", 430: "6%", 530: "30.00"},
        {60: "合", 100: "计", 360: "¥500.00", 530: "¥30.00"},
        {12: "价税合计（大写）", 160: "伍佰叁拾圆整", 400: "（小写）¥530.00"},
    ]


def fapiao_pdf(buyer=BUYER):
    return pdf(fapiao_rows(buyer), font="STSong-Light", width=600)


def fapiao_xml(buyer=BUYER, item="*办公用品*打印纸", sign=""):
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<EInvoice><Header><EIid>{NUMBER}</EIid></Header><EInvoiceData>
<SellerInformation><SellerName>杭州云栖宾馆有限公司</SellerName></SellerInformation>
<BuyerInformation><BuyerIdNum>{BUYERS_NUMBER}</BuyerIdNum><BuyerName>{buyer}</BuyerName></BuyerInformation>
<BasicInformation><TotalTaxAm>{sign}30.00</TotalTaxAm><TotalTax-includedAmount>{sign}530.00</TotalTax-includedAmount></BasicInformation>
<IssuItemInformation><ItemName>{item}</ItemName><MeaUnits>天</MeaUnits><Quantity>2</Quantity><Amount>{sign}500.00</Amount><ComTaxAm>{sign}30.00</ComTaxAm></IssuItemInformation>
</EInvoiceData><TaxSupervisionInfo><InvoiceNumber>{NUMBER}</InvoiceNumber><IssueTime>2025-10-12</IssueTime></TaxSupervisionInfo></EInvoice>""".encode()


def zipped(parts):
    with ZipFile(packed := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return packed.getvalue()


def ofd(rows, attached=None):
    """Its first row lies in a template, as a form's labels do."""

    def page(rows, start, extra=""):
        texts = "".join(
            f'<ofd:TextObject Boundary="{left / 3} {6 * at} 80 5" Size="3.2"><ofd:TextCode X="0" Y="3">{text}</ofd:TextCode></ofd:TextObject>'
            for at, row in enumerate(rows, start)
            for left, text in row.items()
        )
        return f'<ofd:Page xmlns:ofd="http://www.ofdspec.org/2016">{extra}<ofd:Content>{texts}</ofd:Content></ofd:Page>'

    parts = {
        "OFD.xml": "<OFD/>",
        "Doc_0/Document.xml": '<Document><TemplatePage ID="1" BaseLoc="Tpls/Tpl_0/Content.xml"/></Document>',
        "Doc_0/Tpls/Tpl_0/Content.xml": page(rows[:1], 0),
        "Doc_0/Pages/Page_0/Content.xml": page(rows[1:], 1, '<ofd:Template TemplateID="1"/>'),
    }
    return zipped(parts | ({"Doc_0/Attachs/original_invoice.xml": attached} if attached else {}))
