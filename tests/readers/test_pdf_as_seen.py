"""A PDF is read as a person sees it, however the file happens to draw it."""

import pypdf
import pytest
from pypdf.generic import ArrayObject, DictionaryObject, FloatObject, NameObject
from reportlab import platypus
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

from kb.readers import read_document

OPENING = "2.1 Parking is repaid up to "
AT = 72 + stringWidth(OPENING, "Helvetica", 10)
OLD = stringWidth("$45", "Helvetica", 10)
FARES = [["Zone", "Ticket", "Fare"], ["North", "Day pass", "14"], ["South", "Return", "9"]]
FARES += [["East", "Single", "5"]]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "policy.pdf"


@pytest.fixture
def page(path):
    page = Canvas(str(path))
    page.setFont("Helvetica", 10)
    return page


@pytest.fixture
def read(page, path):
    def read():
        page.save()
        return read_document(path)

    return read


def texts(document):
    return [clause.text for clause in document.clauses]


def doubts(document):
    return [doubt.key.removeprefix("readers.") for doubt in document.doubts]


def rows(document):
    (table,) = (table for clause in document.clauses for table in clause.tables)
    return [table.header, *table.rows]


def put(page, table, y=600):
    table.wrapOn(page, 500, 500)
    table.drawOn(page, 72, y)


@pytest.mark.parametrize(("mark", "size", "lift"), [("12", 5, 5), ("b", 7, 3), ("1,2", 8.5, 2), ("7", 10, 4)])
@pytest.mark.parametrize("way", ["rise", "moved", "drawn last"])
def test_a_raised_mark_stays_apart_from_its_amount(page, read, mark, size, lift, way):
    def draw_mark():
        text = page.beginText(AT + OLD, 700 if way == "rise" else 700 + lift)
        text.setFont("Helvetica", size)
        text.setRise(lift if way == "rise" else 0)
        text.textOut(mark)
        text.setRise(0)
        page.drawText(text)
        page.setFont("Helvetica", 10)

    page.drawString(72, 700, f"{OPENING}$45")
    if way != "drawn last":
        draw_mark()
    page.drawString(AT + OLD + stringWidth(mark, "Helvetica", size), 700, " a day.")
    page.drawString(72, 660, "2.2 Fines are yours.")
    if way == "drawn last":
        draw_mark()
    assert texts(read()) == [f"Parking is repaid up to $45[{mark}] a day.", "Fines are yours."]


def test_a_footnote_follows_its_rule_and_ordinals_and_areas_are_no_marks(path):
    style = getSampleStyleSheet()["BodyText"]
    summary = [
        platypus.Paragraph("2.1 Parking is repaid up to $45<super>1</super> a day.", style),
        platypus.Paragraph("2.2 Desks of 4 m<super>2</super> are billed on the 3<super>rd</super>.", style),
        platypus.Spacer(1, 500),
        platypus.Paragraph("<super>1</super> Not at airports.", style.clone("note", fontSize=8)),
    ]
    platypus.SimpleDocTemplate(str(path)).build(summary)
    assert texts(read_document(path)) == [
        "Parking is repaid up to $45[1] a day.\n[1] Not at airports.",
        "Desks of 4 m² are billed on the 3rd.",
    ]


@pytest.mark.parametrize(
    ("draw", "gone"),
    [
        (lambda page: page.line(AT, 703, AT + OLD, 703), True),
        (lambda page: page.rect(AT, 702.5, OLD, 0.6, stroke=0, fill=1), True),
        (lambda page: page.lines([(AT, 702, AT + OLD, 702), (AT, 704, AT + OLD, 704)]), True),
        (lambda page: page.line(AT, 698.5, AT + OLD, 698.5), False),
        (lambda page: (page.setStrokeGray(1), page.line(AT, 703, AT + OLD, 703)), False),
    ],
    ids=["line", "thin rectangle", "double", "underline", "white line"],
)
def test_struck_words_are_left_out_and_flagged(page, read, draw, gone):
    draw(page)
    page.drawString(72, 700, f"{OPENING}$45 $50 a day.")
    document = read()
    assert texts(document) == [f"Parking is repaid up to {'' if gone else '$45 '}$50 a day."]
    assert doubts(document) == ["struck_on_pages"] * gone


@pytest.mark.parametrize("quads", [True, False])
def test_words_struck_by_a_reviewer(page, path, quads):
    page.drawString(72, 700, f"{OPENING}$45 $50 a day.")
    page.save()
    writer = pypdf.PdfWriter(clone_from=path)
    corners = {"/Rect": [AT, 698, AT + OLD, 709]}
    corners |= {"/QuadPoints": [AT, 709, AT + OLD, 709, AT, 698, AT + OLD, 698]} if quads else {}
    mark = {NameObject(key): ArrayObject(map(FloatObject, numbers)) for key, numbers in corners.items()}
    writer.add_annotation(0, DictionaryObject({**mark, NameObject("/Subtype"): NameObject("/StrikeOut")}))
    writer.write(path)
    assert texts(read_document(path)) == ["Parking is repaid up to $50 a day."]


@pytest.mark.parametrize("way", ["white", "unpainted", "transparent", "tiny", "blacked out", "off the page"])
def test_words_that_cannot_be_seen_are_left_out_and_flagged(page, read, way):
    page.drawString(72, 700, f"{OPENING}$45 a day.")
    page.setFillColorRGB(*[way == "white"] * 3, alpha=float(way != "transparent"))
    page.setFont("Helvetica", 1 if way == "tiny" else 10)
    page.drawString(72, -50 if way == "off the page" else 680, "Or $900.", mode=3 * (way == "unpainted"))
    if way == "blacked out":
        page.rect(70, 675, 100, 15, fill=1)
    document = read()
    assert (texts(document), doubts(document)) == (
        ["Parking is repaid up to $45 a day."],
        ["hidden_on_pages"],
    )


def test_a_figure_painted_over_gives_way_to_the_one_typed_on_top(page, read):
    page.drawString(72, 700, f"{OPENING}$45")
    page.setFillGray(1)
    page.rect(AT, 697, OLD, 12, stroke=0, fill=1)
    page.setFillGray(0)
    page.drawString(AT, 700, "$58")
    assert texts(read()) == ["Parking is repaid up to $58"]


def test_the_gaps_that_struck_words_leave_make_no_table(page, read):
    for y, number in ((700, "2.1"), (688, "2.2")):
        page.drawString(72, y, f"{number}{OPENING[3:]}$45 $50 a day.")
        page.line(AT, y + 3, AT + OLD, y + 3)
    assert texts(read()) == ["Parking is repaid up to $50 a day."] * 2


def test_white_words_on_a_dark_band_are_read(page, read):
    page.rect(60, 690, 400, 25, fill=1)
    page.setFillGray(1)
    page.drawString(72, 700, f"{OPENING}$45 a day.")
    assert texts(read()) == ["Parking is repaid up to $45 a day."]


@pytest.mark.parametrize(("font", "sign"), [("Symbol", "≤"), ("Symbol", "×"), ("ZapfDingbats", "✓")])
def test_signs_in_symbol_fonts(page, read, font, sign):
    page.drawString(72, 700, OPENING)
    page.setFont(font, 10)
    page.drawString(AT, 700, sign)
    assert texts(read()) == [f"Parking is repaid up to {sign}"]


@pytest.mark.parametrize("angle", [90, -90, 180, 45])
def test_a_turned_cell(page, read, angle):
    page.grid([72, 150, 250], [700, 680, 600])
    for x, y, words in [(76, 686, "Who"), (154, 686, "Limit"), (154, 640, "$45")]:
        page.drawString(x, y, words)
    page.translate(110, 640)
    page.rotate(angle)
    page.drawCentredString(0, 0, "Field staff")
    assert rows(read()) == [["Who", "Limit"], ["Field staff", "$45"]]


@pytest.mark.parametrize("angle", [90, -90])
def test_a_page_set_sideways(page, read, angle):
    page.translate(300, 400)
    page.rotate(angle)
    page.drawString(72, 150, "2.1 Fares are these.")
    put(page, platypus.Table(FARES, style=[("GRID", (0, 0), (-1, -1), 0.5, "black")]), y=50)
    assert rows(read()) == FARES


@pytest.mark.parametrize("height", [12, 18], ids=["tight", "airy"])
@pytest.mark.parametrize("body", [FARES, [row[:2] for row in FARES]], ids=["figures", "words"])
@pytest.mark.parametrize(
    "style",
    [
        [("BOX", (0, 0), (-1, -1)), ("LINEBEFORE", (0, 0), (-1, -1)), ("LINEBELOW", (0, 0), (-1, 0))],
        [("BOX", (0, 0), (-1, -1)), ("LINEBEFORE", (0, 0), (-1, -1))],
        [("BOX", (0, 0), (-1, -1)), ("GRID", (0, 0), (-1, 0))],
        [("INNERGRID", (0, 0), (-1, -1))],
        [("LINEBELOW", (0, 0), (-1, -1))],
    ],
    ids=["columns and header", "columns", "header only", "inside only", "rows"],
)
def test_rows_stay_apart_whichever_rules_are_drawn(page, read, style, body, height):
    page.drawString(72, 720, "2.1 Fares are these.")
    rules = [(*rule, 0.5, "black") for rule in style]
    put(page, platypus.Table(body, 90, height, style=[*rules, ("VALIGN", (0, 0), (-1, -1), "MIDDLE")]))
    assert rows(read()) == body


def test_a_table_drawn_column_by_column(page, read):
    page.drawString(72, 720, "2.1 Fares are these.")
    for column in range(3):
        for number, row in enumerate(FARES):
            page.drawString(72 + 100 * column, 690 - 18 * number, row[column])
    assert rows(read()) == FARES


@pytest.mark.parametrize("style", [[("GRID", (0, 0), (-1, -1), 0.5, "black")], []], ids=["ruled", "plain"])
@pytest.mark.parametrize("order", [(0, 2, 1), (1, 0, 2), (2, 1, 0)])
def test_a_table_belongs_to_the_clause_above_it_whenever_it_is_drawn(page, read, style, order):
    parts = [
        lambda: page.drawString(20, 700, "2.1 Fares:"),
        lambda: put(page, platypus.Table(FARES, style=style)),
        lambda: page.drawString(20, 570, "2.2 Tips."),
    ]
    for part in order:
        parts[part]()
    assert [(c.label, len(c.tables)) for c in read().clauses] == [("2.1", 1), ("2.2", 0)]


@pytest.mark.parametrize("alignment", ["TOP", "MIDDLE", "BOTTOM"])
def test_wrapped_and_worded_rows_with_rules_only_between_columns(page, read, alignment):
    body = [
        ["Zone", "Fare", "Note"],
        ["North", "$14", "None"],
        ["Far South", "$9", "Only on days with no night bus"],
    ]
    body += [["Any other zone", "At cost", "Ask first"], ["East", "$5", ""]]
    style = getSampleStyleSheet()["BodyText"]
    rules = [(name, (0, 0), (-1, -1), 0.5, "black") for name in ("BOX", "LINEBEFORE")]
    cells = [[platypus.Paragraph(cell, style) for cell in row] for row in body]
    put(page, platypus.Table(cells, 90, style=[*rules, ("VALIGN", (0, 0), (-1, -1), alignment)]))
    assert rows(read()) == body


def test_a_turned_cell_with_no_rules_joins_its_row_and_is_flagged(page, read):
    for x, y, words in [(72, 690, "Who"), (150, 690, "Limit"), (150, 660, "$45")]:
        page.drawString(x, y, words)
    page.translate(85, 640)
    page.rotate(90)
    page.drawString(0, 0, "Field staff")
    document = read()
    assert (rows(document), doubts(document)) == (
        [["Who", "Limit"], ["Field staff", "$45"]],
        ["turned_words"],
    )
