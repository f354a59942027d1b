import sys

import pypdf
import pypdfium2
import pytest
from reportlab import platypus
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.pdfgen.canvas import Canvas

from core.errors import Problems
from kb.readers import find_clause, limits, read_document
from kb.readers.pdf import ocr

STYLES = getSampleStyleSheet()
GRID = [("GRID", (0, 0), (-1, -1), 0.5, "black")]
STRIPES = [("ROWBACKGROUNDS", (0, 0), (-1, -1), ["lightgrey", None])]
RULE = "Rooms are repaid at cost, so long as the traveller books through the desk and keeps the bill. " * 3


def text(words, style="BodyText"):
    return platypus.Paragraph(words, STYLES[style])


def stationery(canvas, document):
    canvas.drawString(72, 810, "Fjord Works travel policy")
    canvas.drawString(72, 30, f"Issue 7, sheet {document.page}")
    canvas.saveState()
    canvas.rotate(40)
    canvas.drawString(400, 100, "DRAFT")
    canvas.restoreState()


def write(path, *summary, **options):
    document = platypus.SimpleDocTemplate(str(path), **options)
    document.build(list(summary), onFirstPage=stationery, onLaterPages=stationery)
    return path


@pytest.mark.parametrize("style", [GRID, STRIPES, []], ids=["ruled", "striped", "plain"])
@pytest.mark.parametrize("repeat", [0, 1])
def test_a_table_over_two_pages_is_one_table(tmp_path, style, repeat):
    rows = [
        ["City", "Junior", "Lead"],
        *([f"Town {n}", f"EUR {100 + n}", f"NOK {900 + n}"] for n in range(1, 61)),
    ]
    path = write(
        tmp_path / "policy.pdf",
        text("Travel", "Title"),
        text("3. Hotels", "Heading2"),
        text(f"<b>3.1 Limits.</b> {RULE}"),
        platypus.Table(rows, style=style, repeatRows=repeat),
        text("3.2 Tips are yours."),
    )
    document = read_document(path)
    limit, tips = document.clauses
    assert (document.title, limit.label, limit.headings) == ("Travel", "3.1", ("3. Hotels", "Limits"))
    assert limit.text.split("\n")[0] == RULE.strip()
    assert [[table.header, *table.rows] for table in limit.tables] == [rows]
    assert (limit.page, limit.page_of("Town 55"), tips.page) == (1, 2, 2)
    assert tips.text == "Tips are yours."


def test_merged_cells_are_filled_and_a_blank_is_flagged(tmp_path):
    rows = [["City", "Junior", "Lead"], ["Oslo", "100", "150"], ["Bergen", "", ""], ["Alta", "90", ""]]
    table = platypus.Table(rows, style=[*GRID, ("SPAN", (1, 1), (1, 2)), ("SPAN", (1, 3), (2, 3))])
    document = read_document(write(tmp_path / "policy.pdf", text("3.1 Limits are these."), table))
    filled = [["Oslo", "100", "150"], ["Bergen", "100", ""], ["Alta", "90", "90"]]
    assert find_clause(document.clauses, "3.1").tables[0].rows == filled
    assert '"Lead" is blank for Bergen' in document.doubts[0].message()


@pytest.mark.parametrize("alignment", ["TOP", "MIDDLE", "BOTTOM"])
def test_wrapped_cells_without_rules(tmp_path, alignment):
    rows = [
        ["Place", "Junior", "Lead or above, by the night"],
        ["Any other town in Norway", "", "150"],
        ["Oslo", "120", "170"],
    ]
    table = platypus.Table(
        [list(map(text, row)) for row in rows], 70, style=[("VALIGN", (0, 0), (-1, -1), alignment)]
    )
    document = read_document(write(tmp_path / "policy.pdf", text("3.1 Limits are these."), table))
    (found,) = find_clause(document.clauses, "3.1").tables
    assert [found.header, *found.rows] == rows


def test_two_columns_and_hanging_numbers(tmp_path):
    style = STYLES["BodyText"].clone("hanging", leftIndent=40)
    clauses = [platypus.Paragraph(RULE, style, bulletText=f"1.{n}") for n in range(1, 13)]
    frames = [platypus.Frame(left, 72, 230, 700) for left in (60, 310)]
    path = tmp_path / "policy.pdf"
    platypus.BaseDocTemplate(str(path), pageTemplates=[platypus.PageTemplate(frames=frames)]).build(clauses)
    assert [(c.label, c.text) for c in read_document(path).clauses] == [
        (f"1.{n}", RULE.strip()) for n in range(1, 13)
    ]


def test_a_table_written_line_by_line_under_a_chapter_on_each_page(tmp_path):
    canvas = Canvas(str(tmp_path / "policy.pdf"))
    for chapter in (1, 2, 3):
        canvas.drawString(72, 780, f"Chapter {chapter}")
        for y, cells in {700: ["Place", "Night"], 680: ["Any other", f"${chapter}0"], 666: ["town"]}.items():
            for x, cell in zip((72, 200), cells, strict=False):
                canvas.drawString(x, y, cell)
        canvas.showPage()
    canvas.save()
    clause = find_clause(read_document(tmp_path / "policy.pdf").clauses, "Chapter 2")
    assert [table.rows for table in clause.tables] == [[["Any other town", "$20"]]]


@pytest.fixture
def scan(tmp_path):
    canvas = Canvas(str(tmp_path / "typed.pdf"), pagesize=(400, 120))
    canvas.drawString(30, 70, "3.1 A room may cost up to $145 a night.")
    canvas.save()
    with pypdfium2.PdfDocument(tmp_path / "typed.pdf") as typed:
        typed[0].render(3).to_pil().save(tmp_path / "scan.pdf", resolution=216)
    return tmp_path / "scan.pdf"


def test_a_scan_is_refused_without_ocr(scan, monkeypatch):
    monkeypatch.setitem(sys.modules, "rapidocr", None)
    ocr._engine.cache_clear()
    with pytest.raises(Problems, match=r"scan.pdf: page 1 is a scan.*\[ocr\]"):
        read_document(scan)


def test_a_scan_is_read_with_ocr_and_flagged(scan):
    pytest.importorskip("rapidocr")
    document = read_document(scan)
    assert "$145" in find_clause(document.clauses, "3.1").text
    assert "read by OCR (1)" in document.doubts[0].message()


def test_a_password_is_named(tmp_path):
    with pytest.raises(Problems, match=r"locked.pdf: it is password-protected"):
        read_document(write(tmp_path / "locked.pdf", text(RULE), encrypt="secret"))


def test_a_download_cut_short_is_named(tmp_path):
    path = write(tmp_path / "half.pdf", text(RULE), platypus.PageBreak(), text(RULE))
    path.write_bytes(path.read_bytes()[:1500])
    with pytest.raises(Problems, match=r"half.pdf: it is damaged"):
        read_document(path)


def test_too_many_pages(tmp_path):
    with pypdfium2.PdfDocument.new() as pdf:
        for _ in range(limits.MAX_PAGES + 1):
            pdf.new_page(100, 100)
        pdf.save(tmp_path / "long.pdf")
    with pytest.raises(Problems, match="more than 1,000 pages"):
        read_document(tmp_path / "long.pdf")


@pytest.mark.parametrize(("pages", "megabytes"), [(1, 80), (3, 1)], ids=["in one piece", "in all"])
def test_pages_that_unpack_too_far_are_refused(tmp_path, monkeypatch, pages, megabytes):
    monkeypatch.setattr(limits, "MAX_PDF_CONTENT_MB", 2 * megabytes)
    writer = pypdf.PdfWriter()
    for _ in range(pages):
        content = pypdf.generic.DecodedStreamObject()
        content.set_data(b" " * megabytes * limits.MEGABYTE)
        writer.add_blank_page(100, 100).replace_contents(content.flate_encode())
    writer.write(tmp_path / "large.pdf")
    with pytest.raises(Problems) as refused:
        read_document(tmp_path / "large.pdf")
    assert [problem.key for problem in refused.value.problems] == ["readers.pdf_expands_too_far"]
